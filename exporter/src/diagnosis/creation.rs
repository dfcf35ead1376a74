//! Why a workload's pods are not being created. A refused pod leaves no object behind.

use jiff::SignedDuration;

use super::symptom::Refused;
use super::{Step, kubectl};
use crate::facts::{
    Key, Kind, Lookup, Name, ObjectRef, Observation, Origin, Quota, Refusal, Shortage, Signal, Source, View, Workload,
};

/// Controllers back off for at most 1,000 seconds, and a busy event is written five minutes late.
pub const LONGEST_BACKOFF: SignedDuration = SignedDuration::from_mins(22);

/// False for a ReplicaSet whose Deployment can be seen, and is judged in its place.
pub fn speaks_for_itself(view: &View, workload: &Workload) -> bool {
    let owner = workload
        .owner
        .as_ref()
        .filter(|owner| workload.object.kind == Kind::ReplicaSet && owner.kind == Kind::Deployment);
    owner.is_none_or(|owner| view.workload(owner).found().is_none())
}

/// How many pods its controller is trying to create, and failing to.
pub fn missing_pods(view: &View, workload: &Workload) -> u32 {
    let lack = |workload: &Workload| workload.pods.desired.saturating_sub(workload.pods.existing);
    view.pod_owners(&workload.object).into_iter().map(lack).fold(0, u32::saturating_add).max(lack(workload))
}

/// The refusal that holds the workload back now, if one has been seen.
pub fn refused<'a>(view: &View<'a>, workload: &'a Workload) -> Option<Refused<'a>> {
    let mut creators = view.pod_owners(&workload.object);
    creators.retain(|creator| creator.lacks_pods() && creator.object != workload.object);
    let missing_pods = missing_pods(view, workload);
    let newest_pod = view.replicas(&workload.object).iter().map(|pod| pod.created).max();
    let is_current = |observation: &&Observation| match observation.origin {
        Origin::Condition => true,
        Origin::Event | Origin::Log { .. } => {
            missing_pods > 0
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
    Some(Refused { workload, missing_pods: missing_pods.max(1), observation, since })
}

impl<'a> Refused<'a> {
    pub fn refusal(&self) -> &'a Refusal {
        match &self.observation.signal {
            Signal::Refused(refusal) => refusal,
            _ => &Refusal::Other,
        }
    }

    /// The quota of that name. OpenShift words a ClusterResourceQuota's refusal the same way.
    pub fn quota(&self, view: &View<'a>, name: &Name) -> Lookup<&'a Quota> {
        let own = view.get(Source::ResourceQuotas, &self.workload.object.key.sibling(name));
        match (own, view.get(Source::ClusterResourceQuotas, &Key::global(name))) {
            (Lookup::Found(quota), _) | (_, Lookup::Found(quota)) => Lookup::Found(quota),
            (Lookup::Absent, Lookup::Absent) => Lookup::Absent,
            _ => Lookup::Unknown,
        }
    }

    /// The quota to name when it cannot be looked up. None if it is known not to be a ResourceQuota.
    pub fn unseen_quota(&self, view: &View, name: &Name) -> Option<ObjectRef> {
        Some(Kind::ResourceQuota.at(&self.workload.object.key.sibling(name)))
            .filter(|quota| view.exists(quota).is_unknown())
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
