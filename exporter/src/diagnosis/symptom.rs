//! A symptom says that an object is stuck, at which stage, and what it waits on.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::Severity;
use super::backend::Backend;
use super::failing_webhook::FailingWebhook;
use super::misdirection::Misdirected;
use super::operators::{Blocked, Incomplete};
use super::symptoms::{Needed, Terminating, UnavailableApi};
use crate::facts::{
    Claim, Container, ContainerState, ContainerStatus, Name, Node, ObjectRef, Observation, Ousting, Pod, Service,
    SourceSet, View, Waiting, Workload,
};
use crate::measures::claims::ClaimFault;
use crate::measures::pending::Stage;
use crate::measures::pod_room::Room;
use crate::measures::webhooks::Health;
use crate::text::{count, list};

#[derive(Debug)]
pub struct Symptom<'a> {
    /// An owned pod is named by its workload.
    pub object: ObjectRef,
    pub stuck: Stuck<'a>,
    /// Its onset by the cluster's timestamps, if they tell.
    pub since: Option<Timestamp>,
    pub outlook: Outlook,
    /// None if it only matters through what waits on it.
    pub impact: Option<Severity>,
    /// The links: objects whose symptoms, if they have any, hold this one up.
    pub waits_on: Vec<ObjectRef>,
    pub inputs: SourceSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// Nothing waits on it, and it is reported only if a cause has something to say.
    NotStuck,
    /// No longer than a rollout or an install may take.
    Normal,
    Overdue,
}

impl Outlook {
    pub fn after(view: &View, since: Timestamp, patience: SignedDuration) -> Self {
        if view.age(since) >= patience { Self::Overdue } else { Self::Normal }
    }
}

#[derive(Debug)]
pub enum Stuck<'a> {
    Pending(&'a Pod, Stage),
    Container(Unwell<'a>),
    /// Its image cannot be pulled, or the kubelet or the runtime cannot start it.
    Unstarted(Unwell<'a>),
    /// It is ready, but its liveness probe cannot be run.
    Unprobed(Unwell<'a>),
    Ousted(Ousted<'a>),
    /// The pod is not ready although its containers say that they are.
    Unready(&'a Pod),
    Refused(Refused<'a>),
    /// It has too few ready pods, and none of its pods shows why.
    Short(&'a Workload),
    NextRollout(&'a Workload, Risk),
    Claim(&'a Claim, ClaimFault<'a>),
    /// With the oldest pod that uses it.
    ClaimMissing(&'a Pod),
    Backend(Backend<'a>),
    Webhook(FailingWebhook<'a>),
    Api(UnavailableApi<'a>),
    /// It has no ready endpoint, or has only just got one back.
    Service(Needed<'a>),
    NoAddress(&'a Service),
    Terminating(Terminating<'a>),
    NodeDown(&'a Node),
    Blocked(Blocked<'a>),
    Incomplete(Incomplete<'a>),
    Misdirected(Misdirected<'a>),
}

/// What may keep a rollout from getting its extra pod.
#[derive(Debug)]
pub enum Risk {
    SharedClaim,
    OwnPods,
    Quota(Arc<Room>),
}

/// A container that does not start, is not ready, or does not stay up.
#[derive(Clone, Copy, Debug)]
pub struct Unwell<'a> {
    pub pod: &'a Pod,
    pub container: &'a Container,
    pub status: &'a ContainerStatus,
    /// Its last run was short, and this one has not yet outlasted it.
    pub cycling: bool,
}

/// Pods that kubelets have evicted or rejected, one after another.
#[derive(Debug)]
pub struct Ousted<'a> {
    /// Newest first.
    pub pods: Vec<&'a Pod>,
    pub attempts: u32,
    pub ousting: &'a Ousting,
    pub complaint: &'a Observation,
}

impl Ousted<'_> {
    fn nodes(&self) -> BTreeSet<&Name> {
        self.pods.iter().filter_map(|pod| pod.node.as_ref()).collect()
    }

    pub fn only_node(&self) -> Option<ObjectRef> {
        let nodes = self.nodes();
        nodes.first().filter(|_| nodes.len() == 1).map(|node| ObjectRef::node(node))
    }

    pub fn evidence(&self) -> Vec<String> {
        let tally = format!("It has lost {} in a row, on {}", count(self.attempts, "pod"), list(self.nodes(), 3));
        vec![self.complaint.to_string(), tally]
    }
}

/// A workload whose pods the API server will not create.
#[derive(Clone, Copy, Debug)]
pub struct Refused<'a> {
    pub workload: &'a Workload,
    pub missing_pods: u32,
    /// The newest refusal.
    pub observation: &'a Observation,
    pub since: Timestamp,
}

impl Symptom<'_> {
    /// What is stuck, as a sentence that stays the same while the symptom lasts.
    pub fn statement(&self) -> String {
        let object = &self.object;
        match &self.stuck {
            Stuck::Pending(pod, stage) => {
                let subject = if pod.owner.is_some() { format!("{object} has a pod that") } else { object.to_string() };
                format!("{subject} waits for {}", awaited(*stage))
            }
            Stuck::Container(Unwell { container, cycling: true, .. }) => {
                format!("Container {} of {object} keeps restarting", container.name)
            }
            Stuck::Container(Unwell { container, .. }) => {
                format!("Container {} of {object} is not ready", container.name)
            }
            Stuck::Unstarted(Unwell { container, status, .. }) => match status.state {
                ContainerState::Waiting(Waiting::ImageFailed) => {
                    format!("Container {} of {object} waits for an image", container.name)
                }
                _ => format!("Container {} of {object} cannot be started", container.name),
            },
            Stuck::Unprobed(Unwell { container, .. }) => {
                format!("The liveness probe of container {} of {object} cannot be run", container.name)
            }
            Stuck::Ousted(_) => format!("{object} keeps losing its pods to eviction or rejection"),
            Stuck::Unready(pod) if pod.owner.is_some() => format!("{object} has a pod that is not ready"),
            Stuck::Unready(_) => format!("{object} is not ready"),
            Stuck::Refused(_) => format!("{object} cannot create pods"),
            Stuck::Short(_) => format!("{object} does not have the ready, up-to-date pods that it wants"),
            Stuck::NextRollout(..) => format!("{object} is healthy until its next rollout"),
            Stuck::Claim(..) => format!("{object} has no usable volume"),
            Stuck::Backend(Backend { health: Health::Missing, .. }) => {
                format!("{object} serves webhooks and does not exist")
            }
            Stuck::Backend(_) => format!("{object} serves webhooks and has no ready endpoint"),
            Stuck::ClaimMissing(_) => format!("{object} does not exist"),
            Stuck::Webhook(_) => format!("Calls to the webhooks of {object} fail"),
            Stuck::Api(_) => format!("{object} is unavailable"),
            Stuck::Service(_) => format!("{object} has no ready endpoint"),
            Stuck::NoAddress(_) => format!("{object} has no address"),
            Stuck::Terminating(Terminating::Pod(_, workload)) if workload != object => {
                format!("{workload} has a pod that is stuck Terminating")
            }
            Stuck::Terminating(_) => format!("{object} is stuck Terminating"),
            Stuck::Blocked(blocked) => format!("{object} logs that it cannot create {}", blocked.attempted()),
            Stuck::Incomplete(Incomplete { product, places, .. }) => {
                format!(
                    "{object} says that it is Ready, but its {} {} does not exist",
                    product.kind, places[0].key.name
                )
            }
            Stuck::Misdirected(misdirected) => format!("Traffic that is not gRPC is aimed at {}", misdirected.target()),
            Stuck::NodeDown(_) => format!("{object} is not ready"),
        }
    }

    /// For a symptom that is known only from things that have happened, when one last did.
    pub fn last_occurred(&self) -> Option<Timestamp> {
        match &self.stuck {
            Stuck::Blocked(blocked) => Some(blocked.record.last),
            Stuck::Misdirected(misdirected) => misdirected.proofs.iter().map(|proof| proof.recurrence().last).max(),
            _ => None,
        }
    }

    /// The pod that shows it, if one does.
    pub fn pod(&self) -> Option<&Pod> {
        match &self.stuck {
            Stuck::Ousted(ousted) => ousted.pods.first().copied(),
            Stuck::Pending(pod, _) | Stuck::Unready(pod) => Some(pod),
            Stuck::Container(unwell) | Stuck::Unstarted(unwell) | Stuck::Unprobed(unwell) => Some(unwell.pod),
            _ => None,
        }
    }

    pub fn has_stuck_pods(&self) -> bool {
        matches!(
            self.stuck,
            Stuck::Pending(..)
                | Stuck::Container(_)
                | Stuck::Unstarted(_)
                | Stuck::Ousted(_)
                | Stuck::Unready(_)
                | Stuck::Refused(_)
                | Stuck::Short(_)
        )
    }

    /// What is held up when this symptom is. For a backend, that is the webhooks that call it.
    pub fn sufferers(&self) -> Vec<&ObjectRef> {
        match &self.stuck {
            Stuck::Backend(backend) => backend.configurations().into_iter().map(|set| &set.object).collect(),
            Stuck::Webhook(failing) => failing.configurations.iter().map(|set| &set.object).collect(),
            Stuck::Service(needed) => needed.ingresses.iter().collect(),
            Stuck::Terminating(Terminating::Pod(_, workload)) => vec![workload],
            _ => vec![&self.object],
        }
    }

    /// A link names an object, and not every symptom of that object holds this one up.
    pub fn can_wait_on(&self, other: &Self) -> bool {
        match (&self.stuck, &other.stuck) {
            (_, Stuck::NoAddress(_)) => false,
            // Whatever is wrong with the old pods, new ones could not replace them.
            (Stuck::Backend(backend), _) if !backend.locked_out.is_empty() => {
                matches!(other.stuck, Stuck::Refused(_) | Stuck::Short(_))
            }
            (Stuck::Backend(_) | Stuck::Service(_) | Stuck::Api(_), _) if other.object.kind.is_workload() => {
                other.has_stuck_pods()
            }
            (Stuck::Terminating(_), Stuck::Claim(..)) => false,
            (Stuck::Terminating(_), _) if other.has_stuck_pods() => false,
            (_, Stuck::Service(_)) => self.only_guesses_at(other),
            _ => true,
        }
    }

    /// A pod that names a dead Service need not be unwell because of it.
    pub fn only_guesses_at(&self, awaited: &Self) -> bool {
        matches!(self.stuck, Stuck::Container(_) | Stuck::Pending(..))
            && matches!(awaited.stuck, Stuck::Service(_) | Stuck::Backend(_))
    }
}

fn awaited(stage: Stage) -> &'static str {
    match stage {
        Stage::Gate => "its scheduling gates to be removed",
        Stage::Scheduler => "a node that it fits on",
        Stage::NewNode => "a new node",
        Stage::Volume => "a volume",
        Stage::Sandbox => "its sandbox",
        Stage::Image => "an image",
        Stage::Init => "an init container",
        Stage::Container => "a container to be created",
    }
}
