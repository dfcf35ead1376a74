//! Who is told of an outage: it pages once, and each team that it holds up hears of its own workloads.

use std::collections::BTreeMap;

use super::extent::Sufferer;
use crate::diagnosis::Severity;
use crate::facts::{Name, ObjectRef, View};
use crate::report::{Audience, Finding, Policy, mute};
use crate::text::list;

const MOST_NAMED: usize = 10;

/// The workloads of an outage that have the same copied labels.
#[derive(Clone, Debug)]
pub struct Team {
    pub audience: Audience,
    /// The worst few.
    named: Vec<ObjectRef>,
    workloads: usize,
    /// One of them has been held up for as long as its own alert would have waited.
    is_due: bool,
}

impl Team {
    /// Its worst workloads, and the number of the others.
    pub fn names(&self) -> String {
        let others = self.workloads - self.named.len();
        let others = (others > 0).then(|| format!("{others} more"));
        list(self.named.iter().map(ToString::to_string).chain(others), usize::MAX)
    }
}

/// Gives an outage's finding its severity and its audience. What is muted, or may not page, adds nothing that it would
/// not have added by itself.
pub fn apply(policy: &Policy, view: &View, finding: &mut Finding) {
    let Some(extent) = &mut finding.outage else { return };
    let (shared, mut sufferers) = (extent.shared, std::mem::take(&mut extent.sufferers));
    let mut muted_by = None;
    if view.has_mutes() {
        let holder = |object: &ObjectRef| mute::holder(view, object, &[shared.cause.id, shared.alone]);
        let of_the_root = holder(&finding.object);
        sufferers.retain(|one| {
            let holder = of_the_root.clone().or_else(|| holder(&one.object));
            let is_muted = holder.is_some();
            muted_by = muted_by.take().or(holder);
            !is_muted
        });
    }
    // A route cannot be muted for its workload's sake, so the workloads decide.
    if muted_by.is_some() && sufferers.iter().all(|one| !one.object.kind.is_workload()) {
        (finding.severity, finding.muted_by) = (Severity::Info, muted_by);
        return;
    }
    if sufferers.iter().any(|one| one.counts) {
        sufferers.retain(|one| one.counts);
    }
    let home = |one: &Sufferer| Some(one.object.key.namespace.clone()).filter(|name| !name.is_empty());
    let mut paging = BTreeMap::<Name, bool>::new();
    for namespace in sufferers.iter().filter_map(home) {
        paging.entry(namespace).or_insert_with_key(|namespace| policy.may_page(view, namespace));
    }
    finding.audience.paging = paging.is_empty() || paging.values().any(|may_page| *may_page);
    let may_page = |one: &Sufferer| paging.get(&one.object.key.namespace).copied().unwrap_or(finding.audience.paging);
    let severity = |one: &Sufferer| if may_page(one) { one.impact } else { one.impact.min(Severity::Warning) };
    finding.severity = sufferers.iter().map(severity).fold(Severity::Info, Ord::max);
    if policy.copied_labels.is_empty() {
        return;
    }

    let (mut teams, mut all_labels) = (BTreeMap::<_, Team>::new(), Vec::new());
    for one in sufferers.iter().filter(|one| one.object.kind.is_workload()) {
        let labels = policy.copy(view, &one.object.key.namespace, &[&one.object]);
        if all_labels.len() < 2 && !all_labels.contains(&labels) {
            all_labels.push(labels.clone());
        }
        if labels.is_empty() || one.has_alerted {
            continue;
        }
        let team = teams.entry(labels).or_insert_with_key(|labels| Team {
            audience: Audience { paging: false, labels: labels.clone() },
            named: Vec::new(),
            workloads: 0,
            is_due: false,
        });
        team.audience.paging |= may_page(one);
        team.named.extend((team.workloads < MOST_NAMED).then(|| one.object.clone()));
        team.workloads += 1;
        team.is_due |= shared.cause.wait.is_some_and(|wait| view.age(one.since) >= wait);
    }
    extent.teams = teams.into_values().collect();
    if shared.may_be_one_teams && all_labels.len() == 1 {
        finding.audience.labels = all_labels.remove(0);
    }
}

/// A team that has been told stays so while it has a workload in the outage. If some `may_be_missing`, because they
/// cannot be seen or are still recovering, it need not have one.
pub fn keep(finding: &mut Finding, earlier: &Finding, may_be_missing: bool) {
    let Some((now, before)) = finding.outage.as_mut().zip(earlier.outage.as_ref()) else { return };
    let (teams, earlier) = (&mut now.teams, &before.teams);
    let labels = |team: &Team| team.audience.labels.clone();
    let mut told = BTreeMap::from_iter(earlier.iter().filter(|old| old.is_due).map(|old| (labels(old), old)));
    for team in teams.iter_mut() {
        if let Some(old) = told.remove(&team.audience.labels) {
            (team.is_due, team.audience.paging) = (true, team.audience.paging || old.audience.paging);
        }
    }
    teams.extend(told.into_values().filter(|_| may_be_missing).cloned());
}

impl Finding {
    /// The teams that are to hear of this outage, and that its own alert does not go to.
    pub fn teams_to_tell(&self) -> impl Iterator<Item = &Team> {
        let teams = self.outage.iter().filter(|_| self.severity > Severity::Info).flat_map(|extent| &extent.teams);
        teams.filter(|team| team.is_due && team.audience.labels != self.audience.labels)
    }
}
