//! Each symptom as a sentence.

use super::{FailingContainer, Incomplete, Stuck, Symptom, Terminating};
use crate::facts::{ContainerState, Waiting};
use crate::measures::pending::Stage;
use crate::measures::webhooks::Health;

impl Symptom<'_> {
    /// What is stuck, as a sentence that stays the same while the symptom lasts.
    pub fn statement(&self) -> String {
        let object = &self.object;
        match &self.stuck {
            Stuck::Pending(pod, stage) => {
                let subject = if pod.owner.is_some() { format!("{object} has a pod that") } else { object.to_string() };
                format!("{subject} waits for {}", awaited(*stage))
            }
            Stuck::Container(FailingContainer { container, restarting: true, .. }) => {
                format!("Container {} of {object} keeps restarting", container.name)
            }
            Stuck::Container(FailingContainer { container, .. }) => {
                format!("Container {} of {object} is not ready", container.name)
            }
            Stuck::CannotStart(FailingContainer { container, status, .. }) => match status.state {
                ContainerState::Waiting(Waiting::ImageFailed) => {
                    format!("Container {} of {object} waits for an image", container.name)
                }
                _ => format!("Container {} of {object} cannot be started", container.name),
            },
            Stuck::ProbeCannotRun(FailingContainer { container, .. }) => {
                format!("The liveness probe of container {} of {object} cannot be run", container.name)
            }
            Stuck::Evicted(_) => format!("{object} keeps losing its pods to eviction or rejection"),
            Stuck::Unready(pod) if pod.owner.is_some() => format!("{object} has a pod that is not ready"),
            Stuck::Unready(_) => format!("{object} is not ready"),
            Stuck::Refused(_) => format!("{object} cannot create pods"),
            Stuck::TooFewPods(_) => format!("{object} does not have the ready, up-to-date pods that it wants"),
            Stuck::NextRollout(..) => format!("{object} is healthy until its next rollout"),
            Stuck::Undone(undone) => undone.statement(object),
            Stuck::Claim(..) => format!("{object} has no usable volume"),
            Stuck::DeadWebhook(dead) if matches!(dead.health, Health::Missing) => {
                format!("{object} serves webhooks and does not exist")
            }
            Stuck::DeadWebhook(_) => format!("{object} serves webhooks and has no ready endpoint"),
            Stuck::ClaimMissing(_) => format!("{object} does not exist"),
            Stuck::ClaimFull(_) => format!("{object} has no room left"),
            Stuck::FailingWebhook(_) => format!("Calls to the webhooks of {object} fail"),
            Stuck::ApiUnavailable(_) => format!("{object} is unavailable"),
            Stuck::NoEndpoints(needed) => needed.statement(object),
            Stuck::Route(broken) => broken.statement(object),
            Stuck::Scaling(stuck) => stuck.statement(object),
            Stuck::DeadAddress(dead) => dead.statement(object),
            Stuck::NoAddress(_) => format!("{object} has no address"),
            Stuck::Terminating(Terminating::Pod(_, workload)) if workload != object => {
                format!("{workload} has a pod that is stuck Terminating")
            }
            Stuck::Terminating(_) => format!("{object} is stuck Terminating"),
            Stuck::OperatorRefused(blocked) => format!("{object} logs that it cannot create {}", blocked.attempted()),
            Stuck::Incomplete(Incomplete { product, places, .. }) => {
                format!(
                    "{object} says that it is Ready, but its {} {} does not exist",
                    product.kind, places[0].key.name
                )
            }
            Stuck::Unreconciled(unreconciled) => unreconciled.statement(object),
            Stuck::WrongTraffic(wrong_traffic) => {
                format!("Traffic that is not gRPC is aimed at {}", wrong_traffic.target())
            }
            Stuck::Network(fault) => fault.statement(object),
            Stuck::NodeDown(_) => format!("{object} is not ready"),
        }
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
