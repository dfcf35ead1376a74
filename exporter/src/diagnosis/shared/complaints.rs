//! What the recent logs of ready pods say about the Services that they call.
//!
//! To ask is to suspect: a detector that calls [`complaints_about`] or [`read_log_of`] has those logs read, and a later evaluation
//! has the answer. So ask only about what the objects already show to be amiss, and from a detector, not from a cause.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::calls::{calls_from, calls_to};
use super::reasons::addresses::{Target, ready_since};
use crate::facts::messages::endings::{ExitReason, FailedCall};
use crate::facts::{CallerLog, FailedRun, Key, Kind, Name, ObjectRef, Pod, Role, Source, View, Workload};
use crate::text::{count, span};

/// Most of what looks amiss in an install has passed by then. From there, the time between looks doubles.
const FIRST_LOOK: SignedDuration = SignedDuration::from_secs(30);
/// While a log complains, it is read this often, to see that end.
const NEXT_LOOK: SignedDuration = SignedDuration::from_mins(2);
/// The next look ends a complaint much sooner, unless logs cannot be read any more.
const LONGEST_UNRENEWED: SignedDuration = SignedDuration::from_mins(30);
/// From a pod's readiness to its being reached through its Service.
const TIME_TO_SPREAD: SignedDuration = SignedDuration::from_secs(10);
const MOST_CALLERS: usize = 3;
/// Of a namespace in which no workload's settings name the Service.
const MOST_NEIGHBOURS: usize = 5;
/// For all suspicions together.
const MOST_LOGS: usize = 60;

/// A call that a ready pod's log says has failed. The pod may only be passing on the error of one that it calls.
#[derive(Clone, Debug)]
pub struct Complaint {
    pub workload: ObjectRef,
    pub pod: Key,
    pub container: Name,
    /// The Service that the address stands for, which need not exist.
    pub service: Option<Key>,
    pub call: FailedCall,
}

impl Complaint {
    pub fn port(&self) -> Option<u16> {
        self.call.reason.address()?.port
    }

    /// A sentence for the evidence.
    pub fn statement(&self, view: &View) -> String {
        let FailedCall { reason, count: lines, last, .. } = &self.call;
        let host = reason.host().map_or("a server", |host| host);
        let address = self.port().map_or(host.into(), |port| format!("{host} on port {port}"));
        let failure = match reason {
            ExitReason::NameNotResolved { .. } => format!("the name of {address} does not resolve"),
            ExitReason::ConnectionRefused { .. } => format!("connections to {address} are refused"),
            ExitReason::ConnectionTimedOut { .. } => format!("connections to {address} time out"),
            _ => format!("calls to {address} fail"),
        };
        let age = span(view.age(*last).max(SignedDuration::ZERO));
        format!("Pod {} logs that {failure}: {}, the last {age} ago", self.pod, count(*lines, "line"))
    }
}

/// Logged failures to reach or resolve `service`, which has looked broken since `since`. Those of known callers come
/// first, and some may have been logged only once. An empty answer proves nothing.
///
/// It has the logs of a few callers read, ever more seldom from `since` on, and again and again while they complain.
pub fn complaints_about(view: &View, service: &Key, since: Timestamp) -> Vec<Complaint> {
    let mut found = glance_at_callers(view, service, since);
    found.retain(|complaint| is_current(view, complaint));
    found.iter().take(MOST_CALLERS).for_each(|complaint| renew(view, complaint));
    found
}

/// What the last look found, however long ago. It keeps no log under watch, so it suits what is merely untidy.
pub fn glance_at_callers(view: &View, service: &Key, since: Timestamp) -> Vec<Complaint> {
    let calls = calls_to(view, service);
    let of_callers = calls.iter().filter_map(|call| Some((ready_pod(view, call.caller)?, &call.address.container)));
    let of_callers = Vec::from_iter(of_callers.take(MOST_CALLERS));
    of_callers.iter().for_each(|(pod, container)| ask(view, pod, Some(container), since));
    if calls.is_empty() {
        let own = view.service(service).found();
        let pods = neighbours(view, &service.namespace);
        let others = pods.iter().filter_map(|pod| view.pod(pod).found());
        let others = others.filter(|pod| own.is_none_or(|service| !service.selects(pod)));
        others.take(MOST_NEIGHBOURS).for_each(|pod| ask(view, pod, None, since));
    }
    let mut found = Vec::from_iter(at_hand(view).iter().filter(|it| it.service.as_ref() == Some(service)).cloned());
    if !found.is_empty() {
        // Every caller fails while the Service's pods start.
        let served = view.service(service).found().and_then(|service| ready_since(view, service));
        let is_later = |last: Timestamp| served.is_none_or(|served| last.duration_since(served) > TIME_TO_SPREAD);
        found.retain(|complaint| complaint.call.last >= since && is_later(complaint.call.last));
        found.sort_by_key(|complaint| calls.iter().all(|call| *call.caller.known_as() != complaint.workload));
    }
    found
}

/// For a suspicion about a caller, and not about one Service: has a ready pod's log read, and gives all its complaints.
pub fn read_log_of(view: &View, pod: &Pod, since: Timestamp) -> Vec<Complaint> {
    ask(view, pod, None, since);
    let mut found = Vec::from_iter(at_hand(view).iter().filter(|complaint| complaint.pod == pod.key).cloned());
    found.retain(|complaint| complaint.call.last >= since && is_current(view, complaint));
    found.iter().for_each(|complaint| renew(view, complaint));
    found
}

/// Those of all the logs that have been read, which in a dump are all that it has. This has nothing read.
pub fn known_complaints(view: &View) -> Vec<Complaint> {
    at_hand(view).iter().filter(|complaint| is_current(view, complaint)).cloned().collect()
}

/// For someone who asks about a workload or a pod by name, and so suspects it. None if it is not ready, or has been read.
pub fn unread_log_of(view: &View, object: &ObjectRef) -> Option<FailedRun> {
    let pod = match object.kind {
        Kind::Pod => view.pod(&object.key).found().filter(|pod| pod.ready)?,
        _ => ready_pod(view, view.workload(object).found()?)?,
    };
    FailedRun::of_caller(pod, first_container(pod)?).filter(|run| view.answer::<CallerLog>(&run.alike).is_none())
}

fn first_container(pod: &Pod) -> Option<&Name> {
    pod.spec.containers.iter().find(|container| container.role == Role::Main).map(|container| &container.name)
}

fn is_current(view: &View, complaint: &Complaint) -> bool {
    view.seen_for(complaint.call.last) <= LONGEST_UNRENEWED
}

fn at_hand(view: &View) -> Rc<[Complaint]> {
    #[derive(PartialEq, Eq, Hash)]
    struct AtHand;
    view.remember(AtHand, || {
        let mut all = Vec::new();
        for log in view.answers::<CallerLog>().filter(|log| !log.failed_calls.is_empty()) {
            let Some(pod) = view.pod(&log.pod).found().filter(|pod| pod.is_active()) else { continue };
            if FailedRun::of_caller(pod, &log.container).is_some_and(|run| run.started == log.run_started) {
                all.extend(log.failed_calls.iter().map(|call| Complaint {
                    workload: view.workload_of(pod),
                    pod: pod.key.clone(),
                    container: log.container.clone(),
                    service: service_of(view, pod, &call.reason),
                    call: call.clone(),
                }));
            }
        }
        all.into()
    })
}

fn service_of(view: &View, pod: &Pod, reason: &ExitReason) -> Option<Key> {
    let Some(host) = reason.host() else {
        // A client's library may name only the kind of server. The pod's settings may have just one on its port.
        let port = reason.server()?.usual_port();
        let calls = calls_from(view, &view.workload_of(pod));
        let mut services = calls.iter().filter(|call| call.port == Some(port)).map(|call| &call.address.service);
        return services.next().filter(|first| services.all(|other| other == *first)).cloned();
    };
    match Target::of(view, pod, host) {
        Target::MissingService(key) => Some(key),
        target => target.service().map(|service| service.key.clone()),
    }
}

/// The one that has been there longest, so that the choice holds still.
pub fn ready_pod<'a>(view: &View<'a>, workload: &Workload) -> Option<&'a Pod> {
    #[derive(PartialEq, Eq, Hash)]
    struct ReadyPod(ObjectRef);
    let key = view.remember(ReadyPod(workload.object.clone()), || {
        let ready = view.replicas(&workload.object).into_iter().filter(|pod| pod.ready && pod.is_active());
        let is_rolling = workload.is_short();
        let rank = |pod: &&'a Pod| (is_rolling && view.is_outdated(pod), pod.created, &pod.key);
        ready.min_by_key(rank).map(|pod| pod.key.clone())
    });
    view.pod(&key?).found()
}

/// A ready pod of each of the namespace's first few Deployments and StatefulSets. One of them may be the callee.
fn neighbours(view: &View, namespace: &Name) -> Rc<[Key]> {
    #[derive(PartialEq, Eq, Hash)]
    struct Neighbours(Name);
    view.remember(Neighbours(namespace.clone()), || {
        let sources = [Source::Deployments, Source::StatefulSets].into_iter();
        let workloads = sources.flat_map(|source| view.source(source).visible_in::<Workload>(namespace));
        let pods = workloads.filter(|workload| workload.pods.ready > 0).filter_map(|it| ready_pod(view, it));
        pods.take(MOST_NEIGHBOURS + 1).map(|pod| pod.key.clone()).collect()
    })
}

/// The logs that this evaluation has asked about, each with the time of the latest look that is due.
fn asked(view: &View) -> Rc<RefCell<BTreeMap<Key, FailedRun>>> {
    #[derive(PartialEq, Eq, Hash)]
    struct Asked;
    view.remember(Asked, Rc::default)
}

/// With no container named, it is the pod's first.
fn ask(view: &View, pod: &Pod, container: Option<&Name>, since: Timestamp) {
    let lasts = |name: &&Name| pod.spec.containers.iter().any(|it| it.name == **name && it.role != Role::Init);
    if let Some(container) = container.filter(lasts).or(first_container(pod))
        && let Some(due) = last_look(since.max(pod.changed), view.now)
    {
        want(view, pod, container, due);
    }
}

fn renew(view: &View, complaint: &Complaint) {
    if let Some(pod) = view.pod(&complaint.pod).found() {
        let now = view.now.as_second();
        want(view, pod, &complaint.container, now - now % NEXT_LOOK.as_secs());
    }
}

fn want(view: &View, pod: &Pod, container: &Name, due: i64) {
    let node = pod.node.as_ref().and_then(|node| view.node(node).found());
    let run = FailedRun::of_caller(pod, container).filter(|_| node.is_none_or(|node| node.down.is_none()));
    if let Some(run) = run {
        let asked = asked(view);
        let mut asked = asked.borrow_mut();
        let run = asked.entry(run.alike.clone()).or_insert(run);
        run.look = run.look.max(due.try_into().unwrap_or_default());
    }
}

/// In seconds since 1970. None before the first.
fn last_look(since: Timestamp, now: Timestamp) -> Option<i64> {
    let doublings = (now.duration_since(since).as_secs() / FIRST_LOOK.as_secs()).checked_ilog2()?;
    Some(since.as_second() + (FIRST_LOOK.as_secs() << doublings))
}

/// The logs that the detectors have asked about, each with its run unless that has been read.
pub fn logs_to_read(view: &View) -> impl Iterator<Item = (Key, Option<FailedRun>)> {
    let mut runs = Vec::from_iter(asked(view).borrow().values().cloned());
    let known = |run: &FailedRun| view.answer::<CallerLog>(&run.alike);
    // What complains stays, so that no finding loses it. Then come the newest suspicions.
    runs.sort_by_cached_key(|run| (known(run).is_none_or(|log| log.failed_calls.is_empty()), Reverse(run.look)));
    runs.into_iter().take(MOST_LOGS).map(move |run| {
        let is_open = !known(&run).is_some_and(|log| log.answers(&run));
        (run.alike.clone(), is_open.then_some(run))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_suspicion_that_stands_for_a_year_costs_about_twenty_reads() {
        let look = |seconds| last_look(Timestamp::UNIX_EPOCH, Timestamp::from_second(seconds).unwrap());
        assert_eq!([-60, 29, 30, 59, 60, 200].map(look), [None, None, Some(30), Some(30), Some(60), Some(120)]);
        assert_eq!(BTreeSet::from_iter((0..365 * 86_400).step_by(30).filter_map(look)).len(), 21);
    }
}
