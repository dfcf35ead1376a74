//! Whether a young crash loop is already past hope. An alert can afford to wait and see, and a pipeline cannot.

use jiff::SignedDuration;

use crate::diagnosis::model::{FailingContainer, Stuck, Symptom};
use crate::facts::messages::endings::ExitReason;
use crate::facts::{ContainerState, Kind, Pod, View};

/// With the kubelet's pauses of 0, 10 and 20 s, a program that exits at once has four tries in this time.
const TIME_TO_STUMBLE: SignedDuration = SignedDuration::from_secs(30);
/// A pod that has not got going in this time is not on its way.
const LONGEST_START: SignedDuration = SignedDuration::from_mins(15);
/// A shell cannot run the command, or the process dies of SIGILL.
const BROKEN_PROGRAM_EXITS: [i32; 3] = [126, 127, 132];

/// What would have to change for the next run to go better.
enum Remedy {
    ItsOwnTemplate,
    /// Such as a migration that has yet to run.
    PerhapsItsRelease,
    /// Which may be anywhere, and come up at any time.
    AServer,
}

pub fn will_not_heal<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> bool {
    let Stuck::Container(failing @ FailingContainer { status, restarting: true, .. }) = symptom.stuck else {
        return false;
    };
    let Some(last) = status.last_run.as_deref() else { return false };
    let failures = status.restarts.saturating_add((!matches!(status.state, ContainerState::Running { .. })).into());
    let words = failing.last_words(view);
    let remedy = match words.as_ref().and_then(|words| words.ending.reason.as_ref()) {
        _ if last.out_of_memory => return true,
        Some(reason) => remedy_for(reason),
        None if BROKEN_PROGRAM_EXITS.contains(&last.exit_code) => Remedy::ItsOwnTemplate,
        None => Remedy::PerhapsItsRelease,
    };
    let may_be_awaited = |other: &&Pod| {
        let is_on_its_way = other.is_active()
            && (!other.ready || !other.spec.restarts_always)
            && view.age(other.created) < LONGEST_START
            && other.containers.iter().all(|status| status.restarts == 0);
        let has_just_arrived = other.changed >= last.started && other.ready == other.is_active();
        let workload = view.workload_of(other);
        (is_on_its_way || has_just_arrived) && workload != symptom.object && workload.kind != Kind::CronJob
    };
    match remedy {
        Remedy::ItsOwnTemplate => failures >= 2,
        Remedy::PerhapsItsRelease => {
            failures >= 2
                && last.finished.duration_since(failing.pod.started) >= TIME_TO_STUMBLE
                && !view.visible_in::<Pod>(&failing.pod.key.namespace).iter().any(may_be_awaited)
        }
        Remedy::AServer => false,
    }
}

fn remedy_for(reason: &ExitReason) -> Remedy {
    use ExitReason::*;
    match reason {
        NameNotResolved { .. }
        | ConnectionRefused { .. }
        | ConnectionTimedOut { .. }
        | ConnectionFailed { .. }
        | TooManyConnections { .. } => Remedy::AServer,
        MissingVariable { .. }
        | MissingSetting { .. }
        | MissingCommand { .. }
        | MissingModule { .. }
        | MissingInterpreter { .. }
        | BadFlag { .. }
        | BadConfig { .. }
        | PrivilegedPort { .. }
        | ReadOnlyFilesystem { .. }
        | OutOfMemory { .. }
        | FolderForFile { .. }
        | NotPermitted { .. }
        | WrongArchitecture
        | IncompatibleData
        | OldRuntime
        | ServiceLink => Remedy::ItsOwnTemplate,
        _ => Remedy::PerhapsItsRelease,
    }
}
