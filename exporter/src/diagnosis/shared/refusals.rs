//! Why a workload's pods are not being created. A refused pod leaves no object behind.

use std::cell::LazyCell;

use jiff::SignedDuration;

use super::kubectl;
use super::workload::missing_pods;
use crate::diagnosis::model::{Refused, Step};
use crate::facts::{Observation, Origin, Quota, Refusal, Shortage, Signal, View, Workload};

/// Controllers back off for at most 1,000 seconds, and a busy event is written five minutes late.
pub const LONGEST_BACKOFF: SignedDuration = SignedDuration::from_mins(22);

/// The refusal that holds the workload back now, if one has been seen.
pub fn current<'a>(view: &View<'a>, workload: &'a Workload) -> Option<Refused<'a>> {
    let mut creators = view.pod_owners(&workload.object);
    creators.retain(|creator| creator.lacks_pods() && creator.object != workload.object);
    let missing_pods = LazyCell::new(|| missing_pods(view, workload));
    let newest_pod = LazyCell::new(|| view.replicas(&workload.object).iter().map(|pod| pod.created).max());
    let is_current = |observation: &&Observation| match observation.origin {
        Origin::Condition => true,
        Origin::Event | Origin::Log { .. } => {
            *missing_pods > 0
                && view.age(observation.last) < LONGEST_BACKOFF
                && newest_pod.is_none_or(|created| observation.last >= created)
        }
    };
    let refusals: Vec<&Observation> = [workload]
        .into_iter()
        .chain(creators)
        .flat_map(|creator| creator.complaints.iter().chain(view.events(&creator.object, creator.uid)))
        .filter(|observation| matches!(observation.signal, Signal::Refused(_)))
        .filter(is_current)
        .collect();
    // A condition's message is frozen at the first error, so at equal times an event knows better.
    let observation = *refusals.iter().max_by_key(|refusal| (refusal.last, refusal.origin == Origin::Event))?;
    let since = refusals.iter().map(|refusal| refusal.first).min()?;
    Some(Refused { workload, missing_pods: (*missing_pods).max(1), observation, since })
}

impl<'a> Refused<'a> {
    pub fn refusal(&self) -> &'a Refusal {
        match &self.observation.signal {
            Signal::Refused(refusal) => refusal,
            _ => &Refusal::Other,
        }
    }

    /// Any change to the object makes its controller try again, and this one restarts nothing.
    pub fn retry_step(&self) -> Step {
        let command =
            format!("{} --overwrite retried-at=\"$(date +%s)\"", kubectl::on("annotate", &self.workload.object));
        Step::run("Its controller waits up to 17 minutes between attempts. Make it try again now", command)
    }
}

/// The shortage by the quota's present figures. None if the request would fit now.
pub fn still_short(quota: &Quota, shortage: &Shortage) -> Option<Shortage> {
    let hard = quota.hard.get(&shortage.resource)?;
    let used = quota.used.get(&shortage.resource).unwrap_or(shortage.used);
    (used + shortage.requested > hard).then(|| Shortage { used, hard, ..shortage.clone() })
}
