//! A quota that refuses a workload's pods.

use std::collections::BTreeMap;

use super::raise_step;
use crate::diagnosis::admission::quota_use;
use crate::diagnosis::admission::refused::{all_refused, retry_steps};
use crate::diagnosis::model::{Certainty, Evidence, Refused, Step, Symptom, Verdict};
use crate::diagnosis::shared::refusals::still_short;
use crate::facts::{Lookup, Name, ObjectRef, Phase, Quantity, Quota, Refusal, Shortage, Source, View};
use crate::measures::pod_room;
use crate::text::count;

pub fn explain<'a>(view: &View<'a>, symptom: &Symptom, refused: Refused<'a>) -> Option<Verdict> {
    let Refusal::QuotaExceeded { quota: name, shortages } = refused.refusal() else { return None };
    let quota = refused.quota(view, name);
    let (object, shortages): (ObjectRef, Vec<Shortage>) = match quota {
        Lookup::Found(quota) => {
            (quota.object.clone(), shortages.iter().filter_map(|shortage| still_short(quota, shortage)).collect())
        }
        Lookup::Unknown => (refused.unseen_quota(view, name)?, shortages.clone()),
        Lookup::Absent => return None,
    };
    let first = shortages.first()?;
    if quota.found().is_some_and(|quota| shortages.iter().all(|short| quota_use::recount(view, quota, short).is_some()))
    {
        return None;
    }
    let mut evidence: Evidence = shortages
        .iter()
        .map(|Shortage { resource, requested, used, hard }| {
            format!(
                "{resource}: {used} of {hard} is used, and {} needs {requested} more for each of {}",
                symptom.object,
                count(refused.missing_pods, "missing pod")
            )
        })
        .collect();
    evidence.push(refused.observation);
    let is_moving = view
        .replicas(&refused.workload.object)
        .iter()
        .any(|pod| pod.phase != Phase::Finished && (!pod.is_active() || !pod.ready));
    Some(Verdict {
        summary: format!("{object} has too little {} left, so {} cannot create pods", first.resource, symptom.object),
        subject: first.resource.clone(),
        certainty: Certainty::confirmed_if(!quota.is_unknown()),
        conclusive: !is_moving && !view.pods_of(&refused.workload.object).is_unknown() && !may_make_room(refused),
        evidence,
        fix: fix(view, &object, &shortages, refused),
        object,
    })
}

/// A rolling update that may take an old pod down first is refused only until it has.
fn may_make_room(refused: Refused) -> bool {
    refused.workload.pods.rolling_out && refused.workload.pods.ready > 0 && !refused.workload.surges_first()
}

/// Every workload that the quota refuses, with what it lacks. One patch must make room for all.
fn victims<'a>(view: &View<'a>, quota: &ObjectRef) -> Vec<(Refused<'a>, &'a [Shortage])> {
    let victim = |refused: Refused<'a>| match refused.refusal() {
        Refusal::QuotaExceeded { quota: name, shortages } if *name == quota.key.name => {
            Some((refused, shortages.as_slice()))
        }
        _ => None,
    };
    let namespace = Some(&quota.key.namespace).filter(|namespace| !namespace.is_empty());
    all_refused(view, namespace).filter_map(victim).collect()
}

fn fix(view: &View, quota: &ObjectRef, shortages: &[Shortage], refused: Refused) -> Vec<Step> {
    #[derive(PartialEq, Eq, Hash)]
    struct RoomForAll(ObjectRef, Name, Vec<(Name, Quantity, Quantity)>);
    let namespace = &refused.workload.object.key.namespace;
    let limits = shortages.iter().map(|short| (short.resource.clone(), short.used, short.hard)).collect();
    // A quota may refuse thousands of workloads, and each of them asks this.
    let question = RoomForAll(quota.clone(), namespace.clone(), limits);
    let mut steps = view.remember(question, || room_for_all(view, quota, shortages, namespace));
    if refused.workload.pods.rolling_out && refused.workload.surges_first() {
        steps.push(Step::say(
            "Or keep the limit, and let the rollout replace pods one by one: maxSurge 0 and maxUnavailable 1",
        ));
    }
    steps
}

fn room_for_all(view: &View, quota: &ObjectRef, shortages: &[Shortage], namespace: &Name) -> Vec<Step> {
    let victims = victims(view, quota);
    let stated = |shortage: &Shortage| {
        let lacking = victims.iter().flat_map(|(victim, theirs)| {
            theirs
                .iter()
                .filter(|theirs| theirs.resource == shortage.resource)
                .map(|theirs| theirs.requested * victim.missing_pods)
        });
        Shortage { requested: lacking.sum(), ..shortage.clone() }
    };
    let mut own: Vec<Shortage> = shortages.iter().map(stated).collect();
    let mut later_steps = Vec::new();
    // A refusal names only the first quota, and the limits that the very next pod would exceed.
    let neighbours = view.source(Source::ResourceQuotas).in_namespace::<Quota>(namespace).seen();
    for other in neighbours {
        let short = short_for_all(view, other, &victims);
        if other.object != *quota {
            let text = format!("{} would refuse the pods next, so raise that too", other.object);
            later_steps.extend(
                (!short.is_empty())
                    .then(|| Step { text, ..raise_step(&other.object, &short, |short| short.requested) }),
            );
            continue;
        }
        for short in short {
            match own.iter_mut().find(|known| known.resource == short.resource) {
                Some(known) => known.requested = known.requested.max(short.requested),
                None => own.push(short),
            }
        }
    }
    let mut steps = vec![raise_step(quota, &own, |short| short.requested)];
    steps.extend(later_steps);
    steps.extend(retry_steps(victims.iter().map(|(victim, _)| *victim)));
    steps
}

/// The limits of a quota that the missing pods of all victims together would exceed.
fn short_for_all(view: &View, quota: &Quota, victims: &[(Refused, &[Shortage])]) -> Vec<Shortage> {
    let mut needed = BTreeMap::<&Name, Quantity>::new();
    for (victim, _) in
        victims.iter().filter(|(victim, _)| victim.workload.object.key.namespace == quota.object.key.namespace)
    {
        for (resource, charge) in pod_room::charges(view, victim.workload, quota) {
            let total = needed.entry(resource).or_default();
            *total = *total + charge * victim.missing_pods;
        }
    }
    let shortage = |(resource, requested): (&Name, Quantity)| {
        let (used, hard) = (quota.used.get(resource)?, quota.hard.get(resource)?);
        (requested > Quantity::ZERO && used + requested > hard).then(|| Shortage {
            resource: resource.clone(),
            requested,
            used,
            hard,
        })
    };
    needed.into_iter().filter_map(shortage).collect()
}
