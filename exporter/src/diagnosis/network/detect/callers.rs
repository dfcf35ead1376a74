//! The callers that may suffer from the network: failing containers, and ready pods whose logs complain.

use std::cell::OnceCell;

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{
    Certainty, FailingContainer, Link, Outlook, Relation, Sign, Symptom, Symptoms, evidence,
};
use crate::diagnosis::shared::blame::{
    HasOwnReason, PROBE_GRACE, RESTART_GRACE, SLOWEST_TO_NOTICE, TIME_TO_SPREAD, has_a_broken_program,
    has_a_well_replica, needs_it,
};
use crate::diagnosis::shared::calls::calls_from;
use crate::diagnosis::shared::complaints::{Complaint, known_complaints};
use crate::diagnosis::shared::reasons::addresses::ready_since;
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Key, ObjectRef, Pod, View};

/// Onsets are dated to within this.
const SLACK: SignedDuration = SignedDuration::from_mins(1);
/// For how long a ready pod must complain.
pub const PATIENCE: SignedDuration = SignedDuration::from_mins(1);

pub struct Caller<'a> {
    /// Its place among the symptoms.
    pub index: usize,
    pub failing: FailingContainer<'a>,
    /// The failed lookup or connection that its log ends on, if it does.
    pub reason: Option<ExitReason>,
    has_own_reason: HasOwnReason,
    is_unexplained: OnceCell<bool>,
}

/// Not those whose logs tell of something else, nor those that are known to wait for a node or a Service.
pub fn failing_callers<'a>(found: &Symptoms<'_, 'a>, has_own_reason: HasOwnReason) -> Vec<Caller<'a>> {
    let caller = |(index, symptom): (usize, &Symptom<'a>)| {
        let failing = symptom.logging_container()?;
        let reason = failing.last_words(found.view).and_then(|words| words.ending.reason.clone());
        let is_held_up = symptom.waits_on.iter().any(|link| {
            link.certainty == Certainty::Confirmed
                && matches!(link.relation, Relation::CallsService | Relation::NeedsNode)
        });
        (!is_held_up && reason.as_ref().is_none_or(is_of_the_network)).then(|| Caller {
            index,
            failing,
            reason,
            has_own_reason,
            is_unexplained: OnceCell::new(),
        })
    };
    found.all.iter().enumerate().filter_map(caller).collect()
}

/// The repeated complaints of ready pods, but for those from before their Service had a ready pod.
pub fn complaining_pods<'a>(view: &View<'a>) -> Vec<(&'a Pod, Complaint)> {
    let was_served = |complaint: &Complaint| {
        let served = complaint.service.as_ref().and_then(|key| ready_since(view, view.service(key).found()?));
        served.is_none_or(|served| complaint.call.last.duration_since(served) > TIME_TO_SPREAD)
    };
    let repeated = known_complaints(view).into_iter().filter(|it| it.call.is_repeated() && was_served(it));
    repeated.filter_map(|it| Some((view.pod(&it.pod).found().filter(|pod| pod.ready)?, it))).collect()
}

fn is_of_the_network(reason: &ExitReason) -> bool {
    matches!(
        reason,
        ExitReason::NameNotResolved { .. }
            | ExitReason::ConnectionRefused { .. }
            | ExitReason::ConnectionTimedOut { .. }
            | ExitReason::ConnectionFailed { .. }
    )
}

/// Whether trouble that began at `onset` can have come from something that happened at `time`.
pub fn follows(onset: Timestamp, time: Timestamp) -> bool {
    (-SLACK..=SLOWEST_TO_NOTICE).contains(&onset.duration_since(time))
}

impl<'a> Caller<'a> {
    /// When it last met the network, at the earliest.
    pub fn tried(&self, view: &View) -> Timestamp {
        let ago = |time| view.now.checked_sub(time).unwrap_or(Timestamp::MIN);
        self.failing.last_tried().map_or(ago(PROBE_GRACE), |tried| tried.max(ago(RESTART_GRACE)))
    }

    /// Whether its log leaves open whom it fails to reach.
    pub fn names_no_host(&self) -> bool {
        self.reason.as_ref().is_none_or(|reason| reason.host().is_none())
    }

    /// Whether it is more than starting, and nothing else says why it fails. Only then is a guess made.
    pub fn is_unexplained(&self, view: &View<'a>, symptom: &Symptom<'a>) -> bool {
        *self.is_unexplained.get_or_init(|| {
            (self.failing.restarting || symptom.outlook == Outlook::Overdue)
                && symptom.waits_on.iter().all(|link| link.relation != Relation::CallsService)
                && !has_a_broken_program(symptom)
                && !(self.has_own_reason)(view, symptom)
        })
    }

    /// The same, for a fault that would hit every replica alike.
    pub fn all_fail_unexplained(&self, view: &View<'a>, symptom: &Symptom<'a>) -> bool {
        self.is_unexplained(view, symptom) && !has_a_well_replica(view, symptom)
    }

    /// The Services that its pod's settings name, an injected container's included, and that it must look up.
    pub fn names_to_resolve(&self, view: &View<'a>, workload: &ObjectRef) -> Vec<&'a Key> {
        let calls = calls_from(view, workload);
        let is_aliased = |key: &Key| calls.iter().any(|call| call.is_aliased && call.service == *key);
        // For a namespace that is out of sight. `db.corp` is as likely a host outside.
        let is_plainly_a_service = |key: &Key| {
            key.namespace.ends_with("-system")
                || calls.iter().any(|call| call.service == *key && call.host.contains(".svc"))
        };
        let is_needed = |key: &&Key| match view.service(key).found() {
            Some(service) => key.namespace != self.failing.pod.key.namespace || !service.selects(self.failing.pod),
            None => view.service(key).is_unknown() && is_plainly_a_service(key),
        };
        self.failing.pod.spec.calls.iter().filter(|key| !is_aliased(key)).filter(is_needed).collect()
    }

    /// What its log says, if anything.
    pub fn sign(&self, view: &View<'a>, certainty: Certainty) -> Sign {
        let Some(logged) = self.failing.logged_reason(view) else { return Sign::default() };
        let host = logged.reason.host().map_or("a server", |host| host);
        let failure = match logged.reason {
            ExitReason::NameNotResolved { .. } => format!("cannot resolve the name of {host}"),
            ExitReason::ConnectionTimedOut { .. } => format!("times out as it connects to {host}"),
            _ => format!("cannot connect to {host}"),
        };
        Sign { certainty, evidence: evidence![format!("{} {failure}", view.workload_of(self.failing.pod)), logged] }
    }

    /// One that merely stays unready may be retrying something that it can do without.
    pub fn link(&self, view: &View<'a>, to: ObjectRef, sign: &Sign) -> Link {
        let certainty = sign.certainty.min(Certainty::confirmed_if(needs_it(view, self.failing)));
        Link { certainty, ..Relation::NeedsNetwork.to(to) }
    }

    /// That of a fault which holds it up and cannot pass by itself.
    pub fn outlook(&self, view: &View, symptom: &Symptom, link: &Link) -> Outlook {
        let is_settled = link.certainty == Certainty::Confirmed && self.failing.keeps_failing(view);
        if is_settled { Outlook::Overdue } else { symptom.outlook }
    }
}

/// Gives a symptom a link, and notes what has been read since the last `take_inputs`.
pub fn add_link(view: &View, symptom: &mut Symptom, link: Link) {
    symptom.waits_on.push(link);
    symptom.inputs = symptom.inputs.union(view.take_inputs());
}
