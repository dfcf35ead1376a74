//! Which differences between two revisions can explain which way of being stuck.

use crate::diagnosis::model::{FailingContainer, Stuck, Symptom};
use crate::diagnosis::shared::restarts::{RestartReason, restart_reason};
use crate::diagnosis::shared::revisions::Comparison;
use crate::facts::Aspect::{self, *};
use crate::facts::messages::endings::{CertificateFault, ExitReason, Host};
use crate::facts::{
    Alteration, ContainerState, Difference, EvictionReason, Obstacle, Owner, Pod, Refusal, Signal, StartFailure, View,
    Violation, Waiting,
};
use crate::measures::pending::Stage;

/// What decides which code runs, and with which settings.
const PROGRAM: &[Aspect] = &[Image, Command, Arguments, Env, EnvFrom];
/// What that code finds around it.
const SURROUNDINGS: &[Aspect] = &[Mount, Volume, Security, ServiceAccount, Container];
const RESOLVER: [&str; 4] = ["dnsPolicy", "dnsConfig", "hostAliases", "hostNetwork"];

pub fn can_explain(view: &View, symptom: &Symptom, comparison: &Comparison) -> bool {
    let is_about_room =
        matches!(symptom.stuck, Stuck::Pending(_, Stage::Scheduler | Stage::NewNode) | Stuck::Refused(_));
    // A checksum stands for a ConfigMap or a Secret, which only Helm's rollback restores.
    let is_new_config = |difference: &Difference| {
        difference.aspect == Checksum
            && matches!(symptom.stuck, Stuck::Container(_))
            && matches!(view.owner(&symptom.object), Some(Owner::Helm { .. }))
    };
    // A template that works in one pod is not why another fails, unless there is no room for the other.
    (is_about_room || !comparison.has_working_pod)
        && comparison.differences.iter().any(|one| explains(view, &symptom.stuck, one) || is_new_config(one))
}

fn explains(view: &View, stuck: &Stuck, difference: &Difference) -> bool {
    let is = |aspects: &[Aspect]| aspects.contains(&difference.aspect);
    match stuck {
        Stuck::Pending(pod, Stage::Scheduler | Stage::NewNode) => keeps_off_nodes(view, pod, difference),
        Stuck::Pending(_, Stage::Gate) => difference.name == "schedulingGates",
        Stuck::Pending(_, Stage::Volume) => is(&[Volume]),
        Stuck::Pending(_, Stage::Sandbox) => is(&[Placement, Security]) || lowers(difference, "memory"),
        Stuck::Pending(_, Stage::Image) => is(&[Image, Container]),
        Stuck::Pending(_, Stage::Init | Stage::Container) => is(PROGRAM) || is(SURROUNDINGS),
        Stuck::CannotStart(failing) => concerns(*failing, difference) && keeps_from_starting(*failing, difference),
        Stuck::Container(failing) => concerns(*failing, difference) && makes_fail(view, *failing, difference),
        Stuck::Evicted(evicted) => match evicted.eviction {
            EvictionReason::VolumeLimit(..) => is(PROGRAM) || is(&[Volume]),
            EvictionReason::StorageLimit => is(PROGRAM) || lowers(difference, "ephemeral-storage"),
            EvictionReason::Pressure(_) => is(PROGRAM),
            EvictionReason::Rejected(_) => is(&[Placement, Security]) || takes_more(difference),
        },
        Stuck::Unready(_) => difference.name == "readinessGates",
        Stuck::Refused(refused) => is_refused_for(refused.refusal(), difference),
        _ => false,
    }
}

fn concerns(failing: FailingContainer, difference: &Difference) -> bool {
    difference.aspect == Container || difference.container.as_ref().is_none_or(|name| *name == failing.container.name)
}

fn lowers(difference: &Difference, resource: &str) -> bool {
    difference.aspect == Limit && difference.name == resource && difference.is_lowered()
}

fn takes_more(difference: &Difference) -> bool {
    difference.is_raised() || (difference.aspect, difference.action) == (Container, Alteration::Added)
}

fn keeps_off_nodes<'a>(view: &View<'a>, pod: &'a Pod, difference: &Difference) -> bool {
    let obstacles = view.observations(pod).into_iter().find_map(|observation| match &observation.signal {
        Signal::Unschedulable(obstacles) => Some(obstacles),
        _ => None,
    });
    let is_for = |obstacle: &Obstacle| match obstacle {
        Obstacle::Insufficient(resource) => {
            // A limit counts only where it stands in for the request.
            let is_the_request = || {
                let request = pod.spec.requests.get(resource);
                difference.aspect == Request || request == pod.spec.limits.get(resource)
            };
            takes_more(difference)
                && (difference.aspect == Container || difference.name == *resource && is_the_request())
        }
        Obstacle::Claim | Obstacle::VolumePlacement | Obstacle::VolumeLimit | Obstacle::VolumeInUse => {
            difference.aspect == Volume
        }
        _ => difference.aspect == Placement,
    };
    obstacles.map_or(difference.name == "schedulerName", |obstacles| obstacles.iter().any(is_for))
}

fn keeps_from_starting(failing: FailingContainer, difference: &Difference) -> bool {
    let is = |aspects: &[Aspect]| aspects.contains(&difference.aspect);
    if failing.status.state == ContainerState::Waiting(Waiting::ImageFailed) {
        let is_an_image_volume = failing.pod.spec.image_volumes.iter().any(|(volume, _)| *volume == difference.name);
        return is(&[Image, Pull, ServiceAccount, Container]) || (is(&[Volume]) && is_an_image_volume);
    }
    match failing.start_failure().map(|(failure, _)| failure) {
        Some(StartFailure::Program(_)) => is(&[Image, Command, Arguments, Mount, Container]),
        Some(StartFailure::ExecFormat) => is(&[Image, Command, Placement, Container]),
        Some(StartFailure::OutOfMemory) => is(&[Container]) || lowers(difference, "memory"),
        Some(StartFailure::RootUser | StartFailure::NamedUser) => is(&[Image, Security, Container]),
        Some(StartFailure::DiskFull) => false,
        Some(StartFailure::Hook | StartFailure::Other) => {
            is(PROGRAM) || is(SURROUNDINGS) || difference.name == "lifecycle"
        }
        // A ConfigMap, a Secret or a key is missing.
        None => is(&[Env, EnvFrom, Container]),
    }
}

fn makes_fail<'a>(view: &View<'a>, failing: FailingContainer<'a>, difference: &Difference) -> bool {
    let is = |aspects: &[Aspect]| aspects.contains(&difference.aspect);
    let is_its_code = is(PROGRAM) || is(SURROUNDINGS) || difference.name == "workingDir";
    let words = failing.last_words(view).filter(|words| words.ending.is_last_word);
    if let Some(reason) = words.as_ref().and_then(|words| words.ending.reason.as_ref()) {
        return leads_to(reason, difference);
    }
    match restart_reason(view, failing).map(|(reason, _)| reason) {
        Some(RestartReason::OutOfMemory) => is(PROGRAM) || is(&[Container]) || lowers(difference, "memory"),
        Some(RestartReason::SandboxLost(_)) => false,
        Some(RestartReason::HookFailed(_)) => is_its_code || difference.name == "lifecycle",
        // A runtime may size its heap by the limit, and give up by itself.
        Some(RestartReason::Crash(_)) => is_its_code || lowers(difference, "memory"),
        Some(RestartReason::KilledByProbe { .. }) | None => {
            is_its_code || is(&[Probe, Port]) || (is(&[Limit]) && difference.is_lowered())
        }
    }
}

/// New code may need anything that the old did not. But a new image is no reason for a server to turn it away.
fn leads_to(reason: &ExitReason, difference: &Difference) -> bool {
    let is = |aspects: &[Aspect]| aspects.contains(&difference.aspect);
    let is_a_setting = is(PROGRAM) || is(&[Container]);
    let redirects = is(&[Command, Arguments, EnvFrom, Container]) || (is(&[Env]) && may_redirect(difference));
    let is_loopback = |host: &Host| &**host == "localhost" || host.ip().is_some_and(|ip| ip.is_loopback());
    match reason {
        // Going back gives no room, and renews no server's certificate.
        ExitReason::DiskFull { .. } => is(&[Mount, Volume]),
        ExitReason::BadCertificate { fault: CertificateFault::Expired, .. } => redirects || is(&[Mount, Volume]),
        ExitReason::MissingFile { .. } if difference.name == "automountServiceAccountToken" => true,
        // New code that does not find its setting falls back on its own pod.
        ExitReason::ConnectionRefused { .. } if is(&[Image]) => reason.host().is_some_and(is_loopback),
        ExitReason::NameNotResolved { .. } if is(&[Env]) => redirects,
        ExitReason::AuthenticationRefused { .. } if is(&[Env]) => redirects || may_log_in(difference),
        ExitReason::MissingVariable { name: Some(name) } if is(&[Env]) => *difference.name == **name,
        ExitReason::MissingVariable { .. } | ExitReason::BadFlag { .. } | ExitReason::MigrationFailed { .. } => {
            is_a_setting
        }
        ExitReason::MissingSetting { .. }
        | ExitReason::MissingFile { .. }
        | ExitReason::MissingCommand { .. }
        | ExitReason::MissingModule { .. }
        | ExitReason::BadConfig { .. }
        | ExitReason::BadCertificate { .. }
        | ExitReason::IncompatibleData
        | ExitReason::VersionMismatch
        | ExitReason::FolderNotEmpty { .. }
        | ExitReason::FolderForFile { .. }
        | ExitReason::MissingInterpreter { .. }
        | ExitReason::OldRuntime => is_a_setting || is(&[Mount, Volume]) || difference.name == "workingDir",
        ExitReason::NameNotResolved { .. } => is_a_setting || RESOLVER.contains(&&*difference.name),
        // The old pods may only be living on a connection that they made in time, so it takes a change of settings.
        ExitReason::ConnectionRefused { .. }
        | ExitReason::ConnectionTimedOut { .. }
        | ExitReason::ConnectionFailed { .. } => redirects,
        ExitReason::MissingDatabase { .. } | ExitReason::MissingApiKind { .. } => is_a_setting,
        ExitReason::ServiceLink => is_a_setting || difference.name == "enableServiceLinks",
        ExitReason::AuthenticationRefused { .. } => is(&[Command, Arguments, EnvFrom, Mount, Volume, ServiceAccount]),
        ExitReason::TooManyConnections { .. } | ExitReason::OutOfWatches => false,
        ExitReason::PermissionDenied { .. }
        | ExitReason::NotPermitted { .. }
        | ExitReason::PrivilegedPort { .. }
        | ExitReason::ReadOnlyFilesystem { .. } => is_a_setting || is(&[Security, Mount, Volume]),
        ExitReason::AddressInUse { .. } => is_a_setting || difference.name == "hostNetwork",
        ExitReason::Forbidden(_) => is_a_setting || is(&[ServiceAccount]),
        ExitReason::OutOfMemory { .. } => is_a_setting || lowers(difference, "memory"),
        ExitReason::WrongArchitecture => is(&[Image, Placement, Container]),
    }
}

/// Whether a variable may say where to connect.
fn may_redirect(variable: &Difference) -> bool {
    let name = variable.name.to_ascii_lowercase();
    let has_an_address = variable.before.is_some() || variable.after.is_some();
    has_an_address
        || ["host", "port", "addr", "url", "uri", "proxy", "endpoint", "server", "broker", "dsn"]
            .iter()
            .any(|word| name.contains(word))
}

/// Whether a variable may say who it is.
fn may_log_in(variable: &Difference) -> bool {
    let name = variable.name.to_ascii_lowercase();
    let words =
        ["user", "pass", "pw", "secret", "token", "key", "auth", "cred", "login", "client", "db", "database", "conn"];
    words.iter().any(|word| name.contains(word))
}

fn is_refused_for(refusal: &Refusal, difference: &Difference) -> bool {
    let is = |aspects: &[Aspect]| aspects.contains(&difference.aspect);
    match refusal {
        Refusal::QuotaExceeded { .. } => takes_more(difference),
        Refusal::QuotaRequires { .. }
        | Refusal::OutOfRange { .. }
        | Refusal::Rule(
            Violation::BoundUnset { .. } | Violation::RatioExceeded { .. } | Violation::RequestAboveLimit { .. },
        ) => is(&[Limit, Request, Container]),
        Refusal::Rule(Violation::PodSecurity { .. } | Violation::SecurityContextConstraints) => {
            is(&[Security, Volume, Placement, Container])
        }
        Refusal::Rule(Violation::Missing(object)) => difference.after.as_ref() == Some(&object.key.name),
        Refusal::Rule(Violation::QuotaScopeMissing { .. }) => difference.name == "priorityClassName",
        Refusal::Rule(Violation::DeniedByWebhook(_) | Violation::DeniedByPolicy(_)) => !is(&[Restart, Checksum]),
        _ => false,
    }
}
