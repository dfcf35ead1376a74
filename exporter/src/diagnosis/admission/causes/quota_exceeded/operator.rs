//! A quota that refuses an operator. It is one finding whether the log, the missing object or both show it.

use super::raise_step;
use crate::diagnosis::model::{Certainty, Incomplete, RefusedOperator, Step, Symptom, Verdict};
use crate::diagnosis::shared::operator_logs;
use crate::diagnosis::shared::refusals::still_short;
use crate::facts::{Name, Quantity, Quota, Refusal, Shortage, View};

pub fn explain_blocked<'a>(view: &View<'a>, blocked: RefusedOperator<'a>) -> Option<Verdict> {
    let Refusal::QuotaExceeded { shortages, .. } = blocked.refusal else { return None };
    let quota = blocked.refusing_quota(view).found()?;
    let shortages: Vec<_> = shortages.iter().filter_map(|shortage| still_short(quota, shortage)).collect();
    let mut verdict = verdict(quota, &shortages)?;
    verdict.summary += &format!(", so {} cannot create {}", view.workload_of(blocked.pod), blocked.attempted());
    verdict.evidence.push(blocked.record);
    Some(Verdict { certainty: Certainty::Confirmed, conclusive: blocked.record.count >= 3, ..verdict })
}

pub fn explain_incomplete<'a>(view: &View<'a>, symptom: &Symptom, incomplete: &Incomplete<'a>) -> Option<Verdict> {
    let quotas = incomplete.quotas(view);
    let refusals = operator_logs::blocked(view).filter(|blocked| incomplete.is_attempted_by(blocked));
    let logged = refusals
        .filter_map(|blocked| explain_blocked(view, blocked))
        .find(|verdict| quotas.iter().any(|quota| quota.object == verdict.object));
    let product = incomplete.places.first()?;
    let mut verdict = logged.or_else(|| {
        let mut verdict = quotas.iter().find_map(|quota| {
            let one = |resource: &Name| Shortage {
                resource: resource.clone(),
                requested: Quantity::ONE,
                used: Quantity::ZERO,
                hard: Quantity::ZERO,
            };
            verdict(
                quota,
                &incomplete
                    .product
                    .quota
                    .iter()
                    .filter_map(|resource| still_short(quota, &one(resource)))
                    .collect::<Vec<_>>(),
            )
        })?;
        verdict.summary += &format!(", which is likely why {} {} is missing", product.kind, product.key.name);
        verdict
            .evidence
            .push("No refusal has been seen. Only the operator's log would show one: see --pod-logs.namespace");
        Some(verdict)
    })?;
    verdict.summary += &format!("; {} says Ready all the same", symptom.object);
    verdict.evidence.push(symptom.statement());
    verdict.fix.extend(incomplete.product.workaround.iter().map(Step::say));
    Some(verdict)
}

fn verdict(quota: &Quota, shortages: &[Shortage]) -> Option<Verdict> {
    let Shortage { resource, hard, .. } = shortages.first()?;
    let state = if *hard == Quantity::ZERO {
        format!("allows no {resource}")
    } else {
        format!("has too little {resource} left")
    };
    Some(Verdict {
        object: quota.object.clone(),
        subject: resource.clone(),
        certainty: Certainty::Likely,
        conclusive: false,
        summary: format!("{} {state}", quota.object),
        evidence: shortages
            .iter()
            .map(|Shortage { resource, used, hard, .. }| format!("{resource}: {used} of {hard} is used"))
            .collect(),
        fix: vec![
            raise_step(&quota.object, shortages, |shortage| shortage.requested),
            Step::say("The operator tries again by itself, within 17 minutes; restarting it is quicker"),
        ],
    })
}
