//! A Job that fails ends its pod's symptom, but not the fault. The finding that has paged for that goes on.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Finding;
use super::fold::Candidate;
use crate::diagnosis::{Attempt, Severity, Step, Symptom};
use crate::facts::ObjectRef;

/// Of a candidate about runs that have ended in failure.
#[derive(Clone, Debug)]
pub struct Sequel {
    /// The cause that its last pod shows, if that is left.
    pod_cause: Option<&'static str>,
    /// The finding that it continues, as that last was by itself.
    forerunner: Option<Arc<Finding>>,
}

impl Sequel {
    pub fn of(symptom: &Symptom) -> Option<Box<Self>> {
        let pod_cause = match symptom.undone()?.attempt()? {
            Attempt::Exited(_, explained) => explained.as_ref().map(|(cause, _)| cause.id),
            Attempt::Evicted(..) | Attempt::Gone => None,
        };
        Some(Box::new(Self { pod_cause, forerunner: None }))
    }
}

/// Gives each sequel in `fresh` the identity of the `reported` finding that it follows on.
pub fn continue_findings<'r>(
    fresh: &mut BTreeMap<String, Candidate>,
    reported: impl Iterator<Item = &'r Candidate>,
    is_reported: impl Fn(&str) -> bool,
) {
    let is_news = |(id, it): &(&String, &Candidate)| {
        it.sequel.is_some() && it.finding.severity > Severity::Info && !is_reported(id)
    };
    let with_root = |(id, it): (&String, &Candidate)| Some((it.roots.first()?.clone(), id.clone()));
    let sequels: HashMap<ObjectRef, String> = fresh.iter().filter(is_news).filter_map(with_root).collect();
    for old in reported.filter(|old| !sequels.is_empty() && old.finding.severity > Severity::Info) {
        let Some(id) = old.roots.first().filter(|_| old.roots.len() == 1).and_then(|root| sequels.get(root)) else {
            continue;
        };
        let forerunner = old.sequel.as_ref().and_then(|sequel| sequel.forerunner.as_ref()).unwrap_or(&old.finding);
        let pod_cause = fresh.get(id).and_then(|new| new.sequel.as_ref()?.pod_cause);
        let is_another_fault = pod_cause.is_some_and(|cause| cause != forerunner.cause.id);
        if is_another_fault || fresh.get(&forerunner.id).is_some_and(|same| !same.tentative) {
            continue;
        }
        let Some(mut new) = fresh.remove(id) else { continue };
        take_over(new.finding_mut(), forerunner, pod_cause.is_some());
        new.sequel = Some(Box::new(Sequel { pod_cause, forerunner: Some(forerunner.clone()) }));
        fresh.insert(forerunner.id.clone(), new);
    }
}

fn take_over(new: &mut Finding, old: &Finding, shows_the_cause: bool) {
    (new.id, new.cause, new.family) = (old.id.clone(), old.cause, old.family);
    (new.object, new.subject) = (old.object.clone(), old.subject.clone());
    if shows_the_cause {
        return;
    }
    // The pod is gone, so only the earlier finding has the reason.
    let end = std::mem::replace(&mut new.summary, old.summary.clone());
    new.evidence = old.evidence.clone();
    new.evidence.push(format!("That was seen in a pod that is gone. {end}"));
    (new.certainty, new.recovering) = (old.certainty, true);
    (new.reason, new.excerpt) = (old.reason.clone(), old.excerpt.clone());
    let rerun = new.fix.pop().filter(|step| !old.fix.contains(step));
    let needs_the_pod = |step: &Step| step.command.as_ref().is_some_and(|command| command.contains(" pod/"));
    new.fix = old.fix.iter().filter(|step| !needs_the_pod(step)).cloned().chain(rerun).collect();
}
