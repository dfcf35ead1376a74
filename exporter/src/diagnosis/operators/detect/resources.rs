//! Custom resources that are not well by their own account, and what each waits on.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::missing;
use super::operator::{Operator, Operators};
use super::parts::{StuckParts, last_change_of_parts};
use super::secrets::link_pods_to_makers;
use crate::diagnosis::model::{
    Link, Outlook, Relation, Severity, Stuck, Symptom, Symptoms, TroubledResource, Unreconciled,
};
use crate::diagnosis::shared::operator_logs;
use crate::facts::presets::{KindRole, Meaning};
use crate::facts::{CustomResource, Kind, ObjectRef, Reference, Refusal, Signal, Source, View, messages};

/// A Challenge is three below its Certificate. Nothing keeps owner references from forming a circle.
const MOST_OWNERS: usize = 5;

/// A resource, then each owner that it is only a part or an attempt of.
pub struct Lineage<'a>(Vec<&'a CustomResource>);

pub fn failing_resources(found: &mut Symptoms) {
    let view = found.view;
    let makers = link_pods_to_makers(found).into_iter().filter(|maker| !maker.is_unwell() && !maker.is_behind);
    let troubled = view.troubled::<CustomResource>().chain(makers);
    let lineages = Vec::from_iter(troubled.filter_map(|resource| Lineage::of(view, resource)));
    if lineages.is_empty() {
        return;
    }
    let unwell = lineages.iter().map(Lineage::resource).filter(|resource| resource.is_unwell());
    let parts = StuckParts::new(view, &found.all, &Vec::from_iter(unwell));
    let operators = Operators::new(&found.all);
    let mut awaited_operators = BTreeMap::new();
    for lineage in &lineages {
        found.add([Source::CustomResources], || {
            let operator = operators.of(view, lineage.resource());
            let symptom = detect(view, lineage, &operator, &parts)?;
            if let Some(own) = operator.symptom(view, lineage.resource()) {
                awaited_operators.entry(own.object.clone()).or_insert(own);
            }
            Some(symptom)
        });
    }
    found.add([Source::CustomResources, Source::Deployments], || awaited_operators.into_values());
    found.add([Source::CustomResources], || missing::detect(view, &lineages));
}

fn detect<'a>(
    view: &View<'a>,
    lineage: &Lineage<'a>,
    operator: &Operator<'a>,
    parts: &StuckParts,
) -> Option<Symptom<'a>> {
    let (resource, known_as) = (lineage.resource(), lineage.known_as());
    let needed = Vec::from_iter(lineage.blamed_references().map(|(_, reference)| reference.to.clone()));
    let mut waits_on = Vec::from_iter(operator.link(resource, lineage.since()));
    // A status that lags behind its spec shows nothing by itself.
    if waits_on.is_empty() && !resource.is_unwell() {
        return None;
    }
    let outlook = outlook(view, lineage, &needed);
    waits_on.extend(Relation::DependsOn.to_each(needed));
    waits_on.extend(parts.of(resource));
    waits_on.extend(refusers(view, resource));
    let is_unused = resource.rules.role == KindRole::Provider && view.customs_mentioning(&resource.object).is_empty();
    let troubled = TroubledResource { resource, known_as, operator: operator.workload() };
    Some(Symptom {
        since: lineage.since(),
        since_is_estimate: known_as.complaint().is_some_and(|complaint| complaint.is_undated),
        outlook,
        // The owner stands for its parts.
        impact: lineage.is_its_own().then_some(if is_unused { Severity::Info } else { Severity::Warning }),
        waits_on,
        ..Symptom::of(resource.object.clone(), Stuck::Unreconciled(Unreconciled::Resource(troubled).into()))
    })
}

fn outlook(view: &View, lineage: &Lineage, needed: &[ObjectRef]) -> Outlook {
    let resource = lineage.resource();
    let Some(since) = lineage.since().filter(|_| !lineage.is_behind()) else { return Outlook::NORMAL };
    let failing = resource.complaint().filter(|complaint| complaint.meaning != Meaning::Progressing);
    // An operator takes a while to notice that what it waited on has recovered.
    let recoveries = needed.iter().filter_map(|object| view.custom(object).found()?.ready_since);
    let recovered = recoveries.chain(last_change_of_parts(view, resource)).max();
    let after = |since: Timestamp, patience| Outlook::after(view, since.max(recovered.unwrap_or(since)), patience);
    match failing.and_then(|complaint| complaint.failing_since) {
        Some(own) if lineage.is_its_own() => after(own, resource.rules.may_fail_for()),
        Some(_) => after(since, resource.rules.may_fail_for()),
        None => after(since, resource.rules.may_progress_for()),
    }
}

/// The webhook that its message names, or the operator whose log shows the same refusal.
fn refusers(view: &View, resource: &CustomResource) -> Vec<Link> {
    let refusal = resource.complaint().and_then(|complaint| messages::parse("FailedCreate", &complaint.words, true));
    match refusal {
        Some(Signal::Refused(Refusal::WebhookFailed { service: Some(service), .. })) => {
            vec![Relation::CallsWebhook.to(Kind::Service.at(&service))]
        }
        Some(Signal::Refused(Refusal::QuotaExceeded { quota, .. })) => {
            let blocked = operator_logs::blocked(view).filter(
                |blocked| matches!(blocked.refusal, Refusal::QuotaExceeded { quota: same, .. } if *same == quota),
            );
            Relation::DependsOn.to_each(BTreeSet::from_iter(blocked.map(|one| view.workload_of(one.pod)))).collect()
        }
        _ => Vec::new(),
    }
}

impl<'a> Lineage<'a> {
    /// None if it is left over: its owner is well, or has made a newer attempt.
    fn of(view: &View<'a>, resource: &'a CustomResource) -> Option<Self> {
        let mut lineage = vec![resource];
        while let Some(&last) = lineage.last().filter(|_| lineage.len() <= MOST_OWNERS) {
            let role = role_of(view, last);
            match (role, &last.owner) {
                (KindRole::Attempt, None) => return None,
                (KindRole::Part | KindRole::Attempt, Some(owner)) => {
                    let is_replaced = role == KindRole::Attempt && !is_newest(view, last, owner);
                    lineage.push(view.custom(owner).found().filter(|owner| owner.is_unwell() && !is_replaced)?);
                }
                _ => break,
            }
        }
        Some(Self(lineage))
    }

    pub fn resource(&self) -> &'a CustomResource {
        self.0[0]
    }

    fn known_as(&self) -> &'a CustomResource {
        self.0[self.0.len() - 1]
    }

    fn is_its_own(&self) -> bool {
        self.0.len() == 1
    }

    /// Whether the spec has been changed since the operator said all this.
    pub fn is_behind(&self) -> bool {
        self.0.iter().any(|resource| resource.is_behind)
    }

    /// That of the owner, which outlasts its attempts.
    pub fn since(&self) -> Option<Timestamp> {
        let known_as = self.known_as();
        known_as.complaint().map(|complaint| complaint.since).or(known_as.is_unwell().then_some(known_as.created))
    }

    /// A part needs what its owner needs. With each reference, the resource that has it.
    pub fn blamed_references(&self) -> impl Iterator<Item = (&'a CustomResource, &'a Reference)> {
        self.0.iter().flat_map(|&user| {
            let blamed = user.references.iter().filter(move |one| user.complains_of(&user.need_of(one).only_if));
            blamed.map(move |reference| (user, reference))
        })
    }
}

/// Of a kind that nobody has described, a child with its owner's name and a number or a hash is taken for a part.
fn role_of(view: &View, resource: &CustomResource) -> KindRole {
    let is_numbered = |owner: &ObjectRef| {
        let suffix = resource.object.key.name.strip_prefix(&*owner.key.name).and_then(|rest| rest.strip_prefix('-'));
        suffix.is_some_and(|suffix| suffix.contains(|c: char| c.is_ascii_digit()))
            && view.custom(owner).found().is_some()
    };
    match &resource.owner {
        Some(owner) if !resource.rules.is_described() && is_numbered(owner) => KindRole::Part,
        _ => resource.rules.role,
    }
}

fn is_newest(view: &View, attempt: &CustomResource, owner: &ObjectRef) -> bool {
    #[derive(PartialEq, Eq, Hash)]
    struct NewestAttempt(ObjectRef, Kind);
    let newest = view.remember(NewestAttempt(owner.clone(), attempt.object.kind.clone()), || {
        let attempts = view.customs_mentioning(owner).into_iter().filter(|one| one.object.kind == attempt.object.kind);
        attempts.max_by_key(|one| (one.created, &one.object.key.name)).map(|one| one.object.key.name.clone())
    });
    newest.as_ref() == Some(&attempt.object.key.name)
}
