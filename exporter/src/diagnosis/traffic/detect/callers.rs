//! A Service that cannot work, and that failing pods wait on: surely if their logs say so, and probably if their settings
//! name it.

use std::collections::BTreeMap;
use std::rc::Rc;

use hashbrown::{HashMap, HashSet};
use jiff::Timestamp;

use super::{PATIENCE, dead_webhook_services};
use crate::diagnosis::model::{
    Backends, Certainty, Link, NeededService, Obstacle, Outlook, PortProof, Relation, Stuck, Symptom, Symptoms,
};
use crate::diagnosis::shared::blame::{
    HasOwnReason, PROBE_GRACE, RESTART_GRACE, SLOWEST_TO_NOTICE, TIME_TO_SPREAD, has_a_broken_program,
    has_a_well_replica, needs_it,
};
use crate::diagnosis::shared::dns::needed_dns;
use crate::diagnosis::shared::loops::serves;
use crate::diagnosis::shared::reasons::addresses::{needed_services, ready_since};
use crate::diagnosis::traffic::obstacles::Obstacles;
use crate::facts::{EndpointSlice, Key, Kind, ObjectRef, Pod, Service, View};
use crate::measures::pending::Stage;

/// A Service's latest time without endpoints.
struct Outage {
    /// The earliest that it can have begun.
    onset: Timestamp,
    lost: Option<Timestamp>,
    regained: Option<Timestamp>,
}

/// A symptom that may come from a Service.
struct Caller {
    /// Its place among the symptoms.
    index: usize,
    /// Its log ends on a failure to reach the Service. Otherwise, only its settings name it.
    is_logged: bool,
    /// The port in its log.
    port: Option<u16>,
}

pub fn called_services(found: &mut Symptoms, has_own_reason: HasOwnReason) {
    let view = found.view;
    let reported = dead_webhook_services(found);
    for (key, callers) in callers(view, &found.all) {
        view.take_inputs();
        let Some((symptom, held_up)) = detect_called(view, key, &found.all, &callers, has_own_reason) else { continue };
        let inputs = view.take_inputs();
        for (index, certainty) in held_up {
            let caller = &mut found.all[index];
            caller.waits_on.push(Link { certainty, ..Relation::CallsService.to(symptom.object.clone()) });
            caller.inputs = caller.inputs.union(inputs);
        }
        if !reported.contains(key) {
            found.all.push(Symptom { inputs, ..symptom });
        }
    }
}

fn callers<'a>(view: &View<'a>, symptoms: &[Symptom<'a>]) -> BTreeMap<&'a Key, Vec<Caller>> {
    let mut callers = BTreeMap::<_, Vec<_>>::new();
    for (index, symptom) in symptoms.iter().enumerate() {
        let Some(pod) = started_pod(symptom) else { continue };
        let words = symptom.logging_container().and_then(|failing| failing.last_words(view));
        let reason = words.as_ref().and_then(|words| words.ending.reason.as_ref());
        let logged = reason.map(|reason| needed_services(view, pod, reason)).unwrap_or_default();
        let port = reason.and_then(|reason| reason.address()?.port);
        for service in &logged {
            callers.entry(&service.key).or_default().push(Caller { index, is_logged: true, port });
        }
        let named = pod.spec.calls.iter().chain(needed_dns(view, pod).filter(|_| reason.is_none()));
        for key in named.filter(|key| logged.iter().all(|service| service.key != **key)) {
            callers.entry(key).or_default().push(Caller { index, is_logged: false, port: None });
        }
    }
    callers
}

/// The Service's symptom, with those of `callers` that it holds up, and how certain that is.
fn detect_called<'a>(
    view: &View<'a>,
    key: &Key,
    symptoms: &[Symptom<'a>],
    callers: &[Caller],
    has_own_reason: HasOwnReason,
) -> Option<(Symptom<'a>, Vec<(usize, Certainty)>)> {
    let service = view.service(key).found().filter(|service| !service.selector.is_empty() && !service.external)?;
    let slices = view.mentioning::<EndpointSlice>(&Kind::Service.at(key)).known()?;
    let obstacle = Obstacles::of_service(view, key).into_iter().find(|obstacle| {
        obstacle.port().is_none()
            || callers.iter().any(|caller| meets_dead_port(view, service, obstacle, symptoms, caller))
    });
    let has_a_dead_port = obstacle.as_deref().and_then(Obstacle::port).is_some();
    let retargeted = service.ports.iter().filter_map(|port| port.retargeted).max();
    let is_serving = slices.iter().any(|slice| slice.has_ready_endpoint)
        && !has_a_dead_port
        && !is_between_failures(view, service, symptoms)
        && !has_only_unready_pods(view, service);
    let lost = if has_a_dead_port { retargeted } else { slices.iter().filter_map(|slice| slice.unready_since).min() };
    let is_recent = |at: &Timestamp| is_serving && view.age(*at) < RESTART_GRACE;
    let regained = slices.iter().filter_map(|slice| slice.regained).chain(retargeted).max().filter(is_recent);
    // If it came back before we began to watch, only its pods show that, and only a log shows that it was down.
    let regained_unseen = (slices.iter().filter_map(|slice| slice.changed_unseen).max().filter(is_recent))
        .filter(|_| callers.iter().any(|caller| caller.is_logged))
        .and_then(|_| ready_since(view, service).filter(is_recent));
    if is_serving && regained.or(regained_unseen).is_none() {
        return None;
    }
    let backends = Backends::of(view, Some(service));
    let servers = backends.servers(view);
    // A server's crash loop passes through Ready, and is older than the endpoints' last loss.
    let servers_failed = servers.iter().filter_map(|server| stuck_since(view, symptoms, server));
    let onset = servers_failed.fold(lost.unwrap_or(service.created), Ord::min);
    let outage = Outage { onset, lost, regained };
    let certainty = |it @ &Caller { index, is_logged, .. }: &Caller| {
        if has_a_dead_port && !meets_dead_port(view, service, obstacle.as_ref()?, symptoms, it) {
            return None;
        }
        let caller = &symptoms[index];
        let pod = started_pod(caller).filter(|pod| !service.selects(pod))?;
        if let Some(failing) = caller.logging_container().filter(|failing| is_logged && needs_it(view, *failing)) {
            let has_failed_since =
                |back| failing.last_tried().is_some_and(|tried| tried.duration_since(back) > TIME_TO_SPREAD);
            return (!regained.or(regained_unseen).is_some_and(has_failed_since)).then_some(Certainty::Confirmed);
        }
        // A pod that names a dead Service, or logs that it cannot reach one, need not be failing because of that.
        let is_held_up = (!is_serving || regained.is_some())
            && outage.fits(view, caller, pod)
            && !has_a_well_replica(view, caller)
            && !has_a_broken_program(caller)
            && !has_own_reason(view, caller);
        is_held_up.then_some(Certainty::Likely)
    };
    let held_up: Vec<_> = callers.iter().filter_map(|caller| Some((caller.index, certainty(caller)?))).collect();
    let worst = held_up.iter().map(|(index, _)| symptoms[*index].outlook).max()?;
    let settled = Outlook::after(view, backends.last_change().or(lost).unwrap_or(service.created), PATIENCE);
    // It was no fault until something needed it.
    let first = held_up.iter().map(|(index, _)| &symptoms[*index]).min_by_key(|caller| caller.since)?;
    let guessed = held_up.iter().find(|(_, certainty)| *certainty < Certainty::Confirmed);
    let caller = guessed.and_then(|(index, _)| started_pod(&symptoms[*index]));
    let has_failed_calls = held_up.iter().any(|(_, certainty)| *certainty == Certainty::Confirmed);
    let needed =
        NeededService { caller, is_back: is_serving, has_failed_calls, ..NeededService::new(service, obstacle) };
    let symptom = Symptom {
        since: first.since,
        since_is_estimate: first.since_is_estimate,
        outlook: if is_serving { Outlook::NORMAL } else { worst.min(settled) },
        // No pod, however well, would mend a port.
        waits_on: Relation::NeedsPods.to_each(servers).filter(|_| !has_a_dead_port).collect(),
        ..Symptom::of(Kind::Service.at(key), Stuck::NoEndpoints(needed))
    };
    Some((symptom, held_up))
}

/// The earliest onset among the symptoms of a workload's pods.
fn stuck_since(view: &View, symptoms: &[Symptom], workload: &ObjectRef) -> Option<Timestamp> {
    #[derive(PartialEq, Eq, Hash)]
    struct Onsets;
    let onsets = view.remember(Onsets, || {
        let mut onsets = HashMap::<ObjectRef, Timestamp>::new();
        for symptom in symptoms.iter().filter(|symptom| symptom.has_stuck_pods()) {
            let Some(since) = symptom.since else { continue };
            onsets.entry(symptom.object.clone()).and_modify(|onset| *onset = since.min(*onset)).or_insert(since);
        }
        Rc::new(onsets)
    });
    onsets.get(workload).copied()
}

/// A port that is merely undeclared counts only if a log shows that calls fail while the pods behind it are ready.
fn meets_dead_port<'a>(
    view: &View<'a>,
    service: &Service,
    obstacle: &Obstacle,
    symptoms: &[Symptom<'a>],
    caller: &Caller,
) -> bool {
    let fails_all_the_same = || {
        let tried = symptoms[caller.index].logging_container().and_then(|failing| failing.last_tried());
        let lag = tried.zip(ready_since(view, service)).map(|(tried, ready)| tried.duration_since(ready));
        caller.is_logged && lag > Some(TIME_TO_SPREAD)
    };
    !service.is_headless
        && obstacle.stops(service, caller.port)
        && obstacle.port().is_some_and(|dead| dead.proof >= PortProof::Likely || fails_all_the_same())
}

fn has_only_unready_pods(view: &View, service: &Service) -> bool {
    service.publishes_unready
        && Backends::of(view, Some(service)).pods.is_some_and(|pods| !pods.iter().any(|pod| pod.ready))
}

/// Whether its only ready pods are ones that keep failing.
fn is_between_failures(view: &View, service: &Service, symptoms: &[Symptom]) -> bool {
    let ready_in_a_loop = view.remember(ReadyInALoop, || {
        let pods = symptoms.iter().filter_map(Symptom::pod).filter(|pod| pod.ready && !serves(view, pod));
        Rc::new(HashSet::<_>::from_iter(pods.map(|pod| pod.key.namespace.clone())))
    });
    ready_in_a_loop.contains(&service.key.namespace) && {
        let backends = Backends::of(view, Some(service));
        backends.seen_pods().iter().any(|pod| pod.ready) && !backends.seen_pods().iter().any(|pod| serves(view, pod))
    }
}

/// The namespaces that have such a pod.
#[derive(PartialEq, Eq, Hash)]
struct ReadyInALoop;

fn started_pod<'a>(symptom: &Symptom<'a>) -> Option<&'a Pod> {
    match symptom.stuck {
        Stuck::Container(failing) => Some(failing.pod),
        Stuck::Pending(pod, Stage::Init) => Some(pod),
        _ => Some(symptom.undone()?.failed_container()?.pod),
    }
}

impl Outage {
    /// Whether the caller's trouble began with it, and has not outlasted it.
    fn fits(&self, view: &View, caller: &Symptom, pod: &Pod) -> bool {
        let Some(since) = caller.since else { return false };
        let stays_up = matches!(caller.stuck, Stuck::Container(failing) if !failing.restarting);
        let was_well_without =
            self.lost.is_some_and(|lost| since.duration_since(lost.max(pod.created)) > SLOWEST_TO_NOTICE);
        let may_yet_recover =
            |regained: Timestamp| since <= regained && (!stays_up || view.age(regained) < PROBE_GRACE);
        self.onset.duration_since(since) <= PATIENCE && !was_well_without && self.regained.is_none_or(may_yet_recover)
    }
}
