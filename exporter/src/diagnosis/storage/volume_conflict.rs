//! What the ReadWriteOnce causes share: a disk that one node holds and a pod on another needs.

use serde_json::json;

use crate::diagnosis::model::{Certainty, Evidence, Step, Stuck, Symptom, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{AccessMode, Claim, Kind, Lookup, Name, ObjectRef, Observation, Phase, Pod, Signal, View};
use crate::measures::pending::Stage;

pub struct Conflict<'a> {
    pub claim: &'a Claim,
    pub mode: AccessMode,
    pub waiter: &'a Pod,
    pub holder: &'a Pod,
    pub holder_node: &'a Name,
    pub certainty: Certainty,
    event: Option<&'a Observation>,
}

impl<'a> Conflict<'a> {
    /// Goes by state: the one Multi-Attach event expires after an hour.
    pub fn of(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Self> {
        let Stuck::Pending(waiter, Stage::Volume) = symptom.stuck else { return None };
        let Some(own_node) = &waiter.node else { return Self::over_a_single_pod_claim(view, waiter) };
        let event =
            view.events(&waiter.object(), waiter.uid).into_iter().find(|event| event.signal == Signal::MultiAttach);
        view.claims_of(waiter).into_iter().find_map(|claim| {
            let volume = view.volume(claim.volume.as_ref()?).found();
            let modes = volume.map_or(&claim.modes, |volume| &volume.modes);
            if **modes != [AccessMode::ReadWriteOnce] {
                return None;
            }
            let attachments = view.attachments(claim.volume.as_ref()?);
            let is_attached_to = |node: &Name| matches!(&attachments, Lookup::Found(all) if all.iter().any(|one| one.attached && one.node == *node));
            let (holder, holder_node) = view.pods_of(&claim.object()).seen().into_iter().find_map(|pod| {
                let node = pod.node.as_ref().filter(|node| *node != own_node)?;
                (pod.is_active() && (pod.phase == Phase::Running || is_attached_to(node))).then_some((pod, node))
            })?;
            // Volumes that need no attaching, such as NFS, work on two nodes whatever their mode.
            let certainty = match &attachments {
                _ if is_attached_to(own_node) => return None,
                _ if is_attached_to(holder_node) => Certainty::Confirmed,
                Lookup::Unknown if event.is_some() => Certainty::Confirmed,
                Lookup::Unknown if volume.is_some_and(|volume| volume.disk.is_some()) => Certainty::Likely,
                _ => return None,
            };
            Some(Self { claim, mode: AccessMode::ReadWriteOnce, waiter, holder, holder_node, certainty, event })
        })
    }

    /// The scheduler itself keeps a second pod off such a claim.
    fn over_a_single_pod_claim(view: &View<'a>, waiter: &'a Pod) -> Option<Self> {
        let mode = AccessMode::ReadWriteOncePod;
        view.claims_of(waiter).into_iter().filter(|claim| claim.modes.contains(&mode)).find_map(|claim| {
            let users = view.pods_of(&claim.object()).seen();
            let (holder, holder_node) =
                users.into_iter().filter(|pod| pod.is_active()).find_map(|pod| Some((pod, pod.node.as_ref()?)))?;
            Some(Self {
                claim,
                mode,
                waiter,
                holder,
                holder_node,
                certainty: Certainty::Confirmed,
                event: waiter.complaints.first(),
            })
        })
    }

    /// Whether the holder is an earlier revision of the waiter's own Deployment.
    pub fn is_within_rollout(&self, view: &View) -> bool {
        let workload = view.workload_of(self.waiter);
        workload.kind == Kind::Deployment
            && workload == view.workload_of(self.holder)
            && self.waiter.owner != self.holder.owner
    }

    pub fn evidence(&self) -> Evidence {
        let rule = match &self.waiter.node {
            Some(node) => format!("on node {node}. It is ReadWriteOnce: one node at a time"),
            None => "too. It is ReadWriteOncePod: one pod at a time".into(),
        };
        let state = format!(
            "Pod {} holds {} on node {}, and pod {} needs it {rule}",
            self.holder.key.name,
            self.claim.object(),
            self.holder_node,
            self.waiter.key.name,
        );
        evidence![state].then(Evidence::from_iter(self.event))
    }
}

pub fn recreate_strategy_step(deployment: &ObjectRef) -> Step {
    Step::run(
        "Set `strategy: Recreate`, here and in its manifest. Each rollout then stops the old pod first, and is down for a moment",
        kubectl::patch(deployment, &json!({"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}}})),
    )
}
