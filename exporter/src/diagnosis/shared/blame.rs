//! What speaks for or against blaming a failing container on something that it calls.

use jiff::SignedDuration;

use crate::diagnosis::model::{FailingContainer, Stuck, Symptom};
use crate::facts::{ObjectRef, Pod, Role, View};

/// Once the way is clear, a crashed caller still has to sit out the kubelet's back-off.
pub const RESTART_GRACE: SignedDuration = SignedDuration::from_mins(6);
pub const PROBE_GRACE: SignedDuration = SignedDuration::from_mins(1);
/// For new endpoints to reach each node's proxy, and for cached DNS answers and begun connections to run out.
pub const TIME_TO_SPREAD: SignedDuration = SignedDuration::from_secs(30);
/// A pod may live on connections that it has made before.
pub const SLOWEST_TO_NOTICE: SignedDuration = SignedDuration::from_mins(15);
/// A shell cannot run the command, or the process dies of SIGILL or SIGSEGV.
const BROKEN_PROGRAM_EXITS: [i32; 4] = [126, 127, 132, 139];

/// Whether some cause says why the symptom is there.
pub type HasOwnReason = for<'a> fn(&View<'a>, &Symptom<'a>) -> bool;

/// Whether the call that its log ends on is what it fails by. One that merely stays unready may be retrying something that
/// it can do without.
pub fn needs_it<'a>(view: &View<'a>, failing: FailingContainer<'a>) -> bool {
    failing.gives_up(view) || (failing.container.role == Role::Init && !failing.restarting)
}

/// Such a replica does without the Service, so a new version that fails is more likely at fault itself.
pub fn has_a_well_replica(view: &View, caller: &Symptom) -> bool {
    let is_well = |pod: &&Pod| pod.is_active() && pod.ready && pod.containers.iter().all(|status| status.restarts == 0);
    let well_since = view.remember(HasAWellReplica(caller.object.clone()), || {
        view.replicas(&caller.object).into_iter().filter(is_well).map(|pod| pod.changed).min()
    });
    // A new pod is ready until its first crash.
    let proof = match caller.stuck {
        Stuck::Container(failing) => failing.time_to_recover(),
        _ => SignedDuration::ZERO,
    };
    well_since.is_some_and(|since| view.seen_for(since) >= proof)
}

#[derive(PartialEq, Eq, Hash)]
struct HasAWellReplica(ObjectRef);

pub fn has_a_broken_program(caller: &Symptom) -> bool {
    let Stuck::Container(failing) = caller.stuck else { return false };
    failing.restarting
        && failing
            .status
            .last_run
            .as_ref()
            .is_some_and(|run| run.out_of_memory || BROKEN_PROGRAM_EXITS.contains(&run.exit_code))
}
