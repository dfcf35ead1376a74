//! Turns Kubernetes' messages into signals. Wording differs between versions and gets
//! backported, so every known spelling is accepted everywhere, and the rest is `Other`.

pub mod autoscaling;
mod calls;
pub mod endings;
mod images;
pub mod logs;
mod namespaces;
mod nodes;
mod probes;
mod programs;
mod refusals;
mod scheduling;
pub mod starts;
mod violations;
mod volumes;

pub use calls::failure as call_failure;
pub use probes::{back_off, without_output as without_probe_output};
pub use scheduling::without_preemption;
pub use volumes::attach_failure;

use super::{NodeFault, Signal, StartFailure};
use crate::text::between;

const COMBINED_PREFIX: &str = "(combined from similar events): ";
/// Of a list in a message, which anyone who may create an event can make as long as they like.
const MOST_LISTED: usize = 64;

/// The signal in an event or a condition. None for routine news.
pub fn parse(reason: &str, message: &str, is_warning: bool) -> Option<Signal> {
    let message = message.strip_prefix(COMBINED_PREFIX).unwrap_or(message);
    let signal = match reason {
        "Unschedulable" | "FailedScheduling" => Some(scheduling::failure(message)),
        "TriggeredScaleUp" | "Nominated" | "NotTriggerScaleUp" | "FailedScaleUp" => {
            scheduling::scale_up(reason, message)
        }
        "Unhealthy" => probes::failure(message),
        "Killing" => probes::kill(message),
        "BackOff" if message.starts_with("Back-off restarting") => Some(Signal::RestartDelayed),
        // A passed probe, and OpenShift's duplicates of Unhealthy, which quote the response.
        "ProbeWarning" | "ProbeError" | "TerminatingPodProbeError" => return None,
        "FailedCreate" | "ReplicaSetCreateError" => Some(Signal::Refused(refusals::parse(message))),
        "ProvisioningFailed" => Some(volumes::provisioning_failure(message)),
        "ExternalProvisioning" => Some(volumes::external_provisioning(message)),
        "Provisioning" => Some(Signal::Provisioning),
        "DiscoveryFailed" | "ContentDeletionFailed" | "SomeResourcesRemain" | "SomeFinalizersRemain" => {
            namespaces::leftover(reason, message)
        }
        "FailedAttachVolume" | "FailedMapVolume" => Some(volumes::attach_failure(message)),
        "FailedKillPod" => Some(Signal::NotStopped),
        "ClaimLost" => Some(Signal::ClaimLost),
        "FailedMount" => starts::missing_config(message).or_else(|| Some(volumes::mount_failure(message))),
        "FailedCreatePodSandBox" | "NetworkNotReady" => Some(Signal::SandboxFailed(starts::sandbox_failure(message))),
        "KubeletNotReady" => Some(nodes::not_ready(message)),
        "SandboxChanged" => Some(Signal::SandboxChanged),
        "Failed" if message.starts_with("Failed to pull image") => images::failure(reason, message),
        "FailedToRetrieveImagePullSecret" => Some(images::missing_secrets(message)),
        "FailedPostStartHook" => Some(Signal::CannotStart(StartFailure::Hook)),
        "FailedDaemonPod" | "RecreatingFailedPod" => Some(Signal::FailedPodReplaced),
        "ReadinessGatesNotReady" => starts::closed_gate(message),
        "SuccessfulDelete" if message.contains(" in StatefulSet ") => {
            between(message, "elete Pod ", " ").map(|pod| Signal::PodDeleted(pod.into()))
        }
        "ScalingReplicaSet" | "SuccessfulCreate" | "SuccessfulDelete" => Some(Signal::Scaled),
        "UnknownTimeZone" => Some(Signal::UnknownTimeZone),
        "NodeStatusUnknown" => Some(Signal::NodeDown(NodeFault::Silent)),
        "NodeStatusNeverUpdated" => Some(Signal::NodeDown(NodeFault::NeverReported)),
        "Pulling" => Some(Signal::Pulling),
        "Pulled" if !message.contains("already present") => Some(Signal::Pulled),
        // Normal events, but often all that a stuck claim or Service has to say.
        "FailedBinding" | "EnsuringLoadBalancer" => Some(Signal::Other),
        _ => starts::rejection(reason, message).map(Signal::Evicted),
    };
    signal.or(is_warning.then_some(Signal::Other))
}

#[cfg(test)]
mod admission_tests;
#[cfg(test)]
mod call_tests;
#[cfg(test)]
mod namespace_tests;
#[cfg(test)]
mod property_tests;
#[cfg(test)]
mod start_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod volume_tests;
