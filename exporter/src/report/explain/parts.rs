//! Findings name a pod, or a CronJob's Job, by its workload. Other people's alerts name it by itself.

use crate::diagnosis::{Stuck, Symptom, Terminating, Undone};
use crate::facts::{Kind, Name, ObjectRef, Pod};

/// A pod or a Job that shows a finding's fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StuckPart {
    pub object: ObjectRef,
    /// Empty unless the fault is in one container.
    pub container: Name,
}

impl StuckPart {
    pub fn all_in<'s, 'a: 's>(symptoms: impl Iterator<Item = &'s Symptom<'a>>) -> Vec<Self> {
        let mut parts = Vec::new();
        symptoms.for_each(|symptom| add(symptom, &mut parts));
        parts.shrink_to_fit();
        parts
    }

    fn whole(object: ObjectRef) -> Self {
        Self { object, container: Name::default() }
    }
}

fn add(symptom: &Symptom, parts: &mut Vec<StuckPart>) {
    let job_of = |pod: &Pod| pod.owner.clone().filter(|owner| owner.kind == Kind::Job);
    let job = match &symptom.stuck {
        Stuck::Container(failing) | Stuck::CannotStart(failing) | Stuck::ProbeCannotRun(failing) => {
            parts.push(StuckPart { object: failing.pod.object(), container: failing.status.name.clone() });
            job_of(failing.pod)
        }
        Stuck::Pending(pod, _) | Stuck::Unready(pod) | Stuck::Terminating(Terminating::Pod(pod, _)) => {
            parts.push(StuckPart::whole(pod.object()));
            job_of(pod)
        }
        Stuck::Evicted(evicted) => {
            parts.extend(evicted.pods.iter().map(|pod| StuckPart::whole(pod.object())));
            evicted.pods.first().copied().and_then(job_of)
        }
        Stuck::Refused(refused) => Some(refused.workload.object.clone()),
        Stuck::TooFewPods(workload) => Some(workload.object.clone()),
        Stuck::Undone(undone) => {
            let failed = undone.failed_container();
            parts.extend(failed.map(|it| StuckPart { object: it.pod.object(), container: it.status.name.clone() }));
            // An earlier run may have failed for another reason.
            match &**undone {
                Undone::JobFailed { last, .. } | Undone::RunsFail { last: Some(last), .. } => {
                    Some(last.job.object.clone())
                }
                Undone::Blocked { run, .. } => Some(run.object.clone()),
                Undone::RunsFail { last: None, .. } | Undone::NotStarted(..) => None,
            }
        }
        _ => None,
    };
    parts.extend(job.filter(|job| job.kind == Kind::Job && *job != symptom.object).map(StuckPart::whole));
}
