//! An operator that is refused, and a custom resource that is Ready without what it must produce.

use jiff::SignedDuration;

use crate::diagnosis::model::{Incomplete, Outlook, RefusedOperator, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::{operator_logs, webhook_calls};
use crate::facts::{CustomResource, Kind, Refusal, Source, View};

/// Every clean install logs refusals for a minute, and says Ready a little early.
const INSTALL_PATIENCE: SignedDuration = SignedDuration::from_mins(2);

pub fn failing_operators(found: &mut Symptoms) {
    let view = found.view;
    for blocked in operator_logs::blocked(view) {
        found.add([Source::Logs, Source::Pods], || detect_blocked(view, blocked));
    }
    for resource in operator_logs::with_expectations(view) {
        found.add([Source::CustomResources], || detect_incomplete(view, resource));
    }
}

fn detect_blocked<'a>(view: &View<'a>, blocked: RefusedOperator<'a>) -> Option<Symptom<'a>> {
    let RefusedOperator { pod, record, refusal, .. } = blocked;
    let waits_on = match refusal {
        Refusal::QuotaExceeded { .. } if blocked.refusing_quota(view).is_absent() => return None,
        Refusal::WebhookFailed { webhook, service, .. }
            if webhook_calls::recovery(view, webhook, service.as_ref(), record).is_some() =>
        {
            return None;
        }
        Refusal::WebhookFailed { service, .. } => {
            service.iter().map(|service| Relation::CallsWebhook.to(Kind::Service.at(service))).collect()
        }
        _ => Vec::new(),
    };
    // Any busy webhook times out now and then.
    let least_count = if matches!(refusal, Refusal::WebhookFailed { .. }) { 10 } else { 3 };
    let has_lasted = record.count >= least_count && record.last.duration_since(record.first) >= INSTALL_PATIENCE;
    Some(Symptom {
        since: Some(record.first),
        outlook: if has_lasted { Outlook::Overdue } else { Outlook::NORMAL },
        impact: Some(Severity::Warning),
        waits_on,
        ..Symptom::of(view.workload_of(pod), Stuck::OperatorRefused(blocked))
    })
}

fn detect_incomplete<'a>(view: &View<'a>, resource: &'a CustomResource) -> Vec<Symptom<'a>> {
    let Some(ready_since) = resource.ready_since else { return Vec::new() };
    let symptom = |incomplete: Incomplete<'a>| {
        // A quota is named from either side, and so needs no link.
        let refused_otherwise = operator_logs::blocked(view).filter(|blocked| {
            incomplete.is_attempted_by(blocked) && !matches!(blocked.refusal, Refusal::QuotaExceeded { .. })
        });
        Symptom {
            waits_on: refused_otherwise.map(|blocked| Relation::DependsOn.to(view.workload_of(blocked.pod))).collect(),
            since: Some(ready_since),
            outlook: Outlook::after(view, ready_since, INSTALL_PATIENCE),
            impact: Some(Severity::Critical),
            ..Symptom::of(resource.object.clone(), Stuck::Incomplete(incomplete))
        }
    };
    operator_logs::incomplete(view, resource).into_iter().map(symptom).collect()
}
