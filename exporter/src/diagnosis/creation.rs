//! Why a workload's pods are not being created. A refused pod leaves no object behind.

use jiff::SignedDuration;

use super::symptom::Refused;
use super::{Certainty, Step, Verdict, kubectl};
use crate::facts::{
    Key, Kind, Lookup, Name, ObjectRef, Observation, Origin, Quota, Refusal, Shortage, Signal, Source, View, Violation,
    Workload,
};

/// Controllers back off for at most 1,000 seconds, and a busy event is written five minutes late.
pub const LONGEST_BACKOFF: SignedDuration = SignedDuration::from_mins(22);

const MOST_RETRIES: usize = 5;
pub const POD_SECURITY_LABEL: &str = "pod-security.kubernetes.io/enforce";
const INSTALL_LAG: SignedDuration = SignedDuration::from_secs(30);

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

/// Every workload whose pods are refused, in one namespace or in all.
pub fn all_refused<'a>(view: &View<'a>, namespace: Option<&Name>) -> impl Iterator<Item = Refused<'a>> {
    let workloads = Source::CONTROLLERS.into_iter().flat_map(|source| view.source(source).troubled::<Workload>());
    workloads
        .filter(move |workload| namespace.is_none_or(|namespace| workload.object.key.namespace == *namespace))
        .filter(|workload| workload.is_short() && speaks_for_itself(view, workload))
        .filter_map(|workload| refused(view, workload))
}

pub fn retry_steps<'a>(refused: impl Iterator<Item = Refused<'a>>) -> Vec<Step> {
    let mut steps: Vec<Step> = refused.take(MOST_RETRIES).map(|refused| refused.retry_step()).collect();
    steps.iter_mut().skip(1).for_each(|step| step.text = "And the next".into());
    steps
}

impl<'a> Refused<'a> {
    pub fn refusal(&self) -> &'a Refusal {
        match &self.observation.signal {
            Signal::Refused(refusal) => refusal,
            _ => &Refusal::Other,
        }
    }

    pub fn violation(&self) -> Option<&'a Violation> {
        let Refusal::Rule(violation) = self.refusal() else { return None };
        Some(violation)
    }

    /// A verdict on the workload that rests on the message alone. A condition keeps its first message, however old.
    pub fn verdict(&self, view: &View, summary: String, fix: Vec<Step>) -> Verdict {
        Verdict {
            object: self.workload.known_as().clone(),
            subject: Name::default(),
            certainty: Certainty::confirmed_if(view.age(self.observation.last) < LONGEST_BACKOFF),
            conclusive: true,
            summary,
            evidence: vec![self.observation.to_string()],
            fix,
        }
    }

    /// The same for something that the pods name and that does not exist. An install may create it a moment later.
    pub fn verdict_on_missing(&self, view: &View, object: &ObjectRef, mut fix: Vec<Step>) -> Verdict {
        fix.extend(self.retry_steps_for_all(view));
        let summary = format!("{object} does not exist, so the pods that name it cannot be created");
        Verdict {
            object: object.clone(),
            conclusive: view.age(self.since) >= INSTALL_LAG,
            ..self.verdict(view, summary, fix)
        }
    }

    /// For each workload that breaks the same rule.
    pub fn retry_steps_for_all(&self, view: &View) -> Vec<Step> {
        let is_global = matches!(self.violation(), Some(Violation::Missing(object)) if object.key.namespace.is_empty());
        let namespace = Some(&self.workload.object.key.namespace).filter(|_| !is_global);
        let alike = || all_refused(view, namespace).filter(|other| other.refusal() == self.refusal());
        view.remember((namespace.cloned(), self.violation().cloned()), || retry_steps(alike()))
    }

    /// The level that the namespace's label enforces, if it has one.
    pub fn pod_security_level(&self, view: &View<'a>) -> Option<&'a Name> {
        view.namespace(&self.workload.object.key.namespace).found()?.labels.get(POD_SECURITY_LABEL)
    }

    /// The quota of that name. OpenShift words a ClusterResourceQuota's refusal the same way.
    pub fn quota(&self, view: &View<'a>, name: &Name) -> Lookup<&'a Quota> {
        let own = view.source(Source::ResourceQuotas).get(&self.workload.object.key.sibling(name));
        match (own, view.source(Source::ClusterResourceQuotas).get(&Key::global(name))) {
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
