//! An address that leads to no Service, or to a port that its Service lacks.
//!
//! Many are optional, and have never led anywhere. So one counts only if it worked until a change, or if a log complains
//! of it and the cluster shows what it should lead to.

mod guess;
mod suspects;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{
    Certainty, DeadAddress, Dependent, Evidence, Guess, Link, Outlook, Relation, Severity, Stuck, Symptom, Symptoms,
};
use crate::diagnosis::shared::blame::{HasOwnReason, has_a_broken_program, has_a_well_replica, needs_it};
use crate::diagnosis::shared::calls::{Call, calls_to};
use crate::diagnosis::shared::complaints::{Complaint, complaints_about, glance_at_callers, known_complaints};
use crate::diagnosis::shared::reasons::addresses::Target;
use crate::diagnosis::shared::revisions::{Health, NEWS, compare};
use crate::facts::messages::endings::{ExitReason, Server};
use crate::facts::{AddressForm, Aspect, Key, Kind, ObjectRef, View};
use crate::text::span;
use suspects::DeadEnd;

/// The objects of an install come in any order.
const PATIENCE: SignedDuration = SignedDuration::from_mins(2);
/// Of the callers of one address, only those that have changed last are looked into.
const MOST_CALLERS: usize = 3;
const MOST_DEPENDENTS: usize = 50;

/// The symptoms of the failing pods that have to do with an address, by their places among all.
#[derive(Default)]
struct Failing {
    /// Their logs end on it.
    logging: Vec<usize>,
    /// Their settings have it, and no log says why they fail.
    naming: Vec<usize>,
    /// A route to it has a symptom too.
    is_routed: bool,
    /// That route pages.
    is_missed_by_a_route: bool,
}

pub fn dead_addresses(found: &mut Symptoms, has_own_reason: HasOwnReason) {
    let view = found.view;
    let mut suspects =
        BTreeMap::from_iter(suspects::in_settings(view).into_iter().map(|end| (end, Failing::default())));
    for complaint in known_complaints(view).iter().filter(|complaint| complaint.call.is_repeated()) {
        if let Some(end) = logged_end(view, &complaint.pod, &complaint.call.reason) {
            suspects.entry(end).or_default();
        }
    }
    add_failing_pods(view, &found.all, &mut suspects);
    for route in &found.all {
        let routed = route.waits_on.iter().filter(|link| link.relation == Relation::RoutesTo);
        for link in routed.filter(|link| link.to.kind == Kind::Service && view.service(&link.to.key).is_absent()) {
            let failing = suspects.entry(DeadEnd { service: link.to.key.clone(), port: None }).or_default();
            failing.is_routed = true;
            failing.is_missed_by_a_route |= route.impact > Some(Severity::Info);
        }
    }
    let reported = super::dead_webhook_services(found);
    for (end, failing) in suspects.iter().filter(|(end, _)| !reported.contains(&end.service)) {
        view.take_inputs();
        let Some((symptom, held_up)) = detect(view, end, &found.all, failing, has_own_reason) else { continue };
        let inputs = view.take_inputs();
        for (index, certainty) in held_up {
            let caller = &mut found.all[index];
            caller.waits_on.push(Link { certainty, ..Relation::CallsService.to(symptom.object.clone()) });
            caller.inputs = caller.inputs.union(inputs);
        }
        found.all.push(Symptom { inputs, ..symptom });
    }
}

/// A name that is no Service's may resolve all the same, so only a failure to resolve it shows that it does not.
fn logged_end(view: &View, pod: &Key, reason: &ExitReason) -> Option<DeadEnd> {
    let end = DeadEnd::of(view, &pod.namespace, reason.host()?, reason.address().and_then(|address| address.port))?;
    let is_unresolved = matches!(reason, ExitReason::NameNotResolved { .. });
    (reason.is_a_failure_to_reach() && is_unresolved == end.port.is_none()).then_some(end)
}

fn add_failing_pods<'a>(view: &View<'a>, symptoms: &[Symptom<'a>], suspects: &mut BTreeMap<DeadEnd, Failing>) {
    for (index, symptom) in symptoms.iter().enumerate() {
        let Some(failing) = symptom.logging_container() else { continue };
        match failing.last_words(view).and_then(|words| words.ending.reason.clone()) {
            Some(reason) => {
                if let Some(end) = logged_end(view, &failing.pod.key, &reason) {
                    suspects.entry(end).or_default().logging.push(index);
                }
            }
            None => {
                for service in &failing.pod.spec.calls {
                    let from = DeadEnd { service: service.clone(), port: None };
                    let ends = suspects.range_mut(from..).take_while(|(end, _)| end.service == *service);
                    ends.for_each(|(_, failing)| failing.naming.push(index));
                }
            }
        }
    }
}

/// The address's symptom, with the failing pods that it holds up, and how certain that is.
fn detect<'a>(
    view: &View<'a>,
    end: &DeadEnd,
    symptoms: &[Symptom<'a>],
    failing: &Failing,
    has_own_reason: HasOwnReason,
) -> Option<(Symptom<'a>, Vec<(usize, Certainty)>)> {
    let service = view.service(&end.service).found();
    let mut calls = calls_to(view, &end.service);
    calls.retain(|call| end.is_end_of(*call));
    calls.sort_by(|one, other| one.caller.object.cmp(&other.caller.object));
    let workloads = |places: &[usize]| BTreeSet::from_iter(places.iter().map(|at| &symptoms[*at].object));
    let (logging, unwell) = (workloads(&failing.logging), workloads(&failing.naming));
    let mut working = calls.clone();
    working.retain(|call| !logging.contains(call.caller.known_as()) && !unwell.contains(call.caller.known_as()));
    working.sort_by_key(|call| Reverse(call.caller.changed));
    working.truncate(MOST_CALLERS);

    let port = end.port.or(calls.iter().find_map(|call| call.port));
    // The route's own finding says all but that a quota keeps the Service out.
    let is_only_routed = failing.is_routed && calls.is_empty() && logging.is_empty();
    if is_only_routed && guess::full_quota(view, &end.service.namespace).is_none() {
        return None;
    }
    let mut guess = if service.is_some() { Guess::default() } else { guess::guess(view, &end.service, &calls, port) };
    let is_kept_out = guess.full_quota.is_some() && (guess.is_server_unreachable || !logging.is_empty());
    if is_only_routed && !is_kept_out {
        return None;
    }
    let mut signs = Evidence::default();
    let lost = lost_at(view, end, &mut signs);
    let changed = working.iter().find_map(|call| changed_at(view, *call, &mut guess, &mut signs));
    // There is something that it should lead to. A database is seldom optional.
    let has_a_lead = service.is_some()
        || guess.meant.is_some()
        || guess.server.is_some()
        || lost.is_some()
        || port.is_some_and(Server::has_usual_port);

    let suspected = lost.or(calls.iter().map(|call| call.caller.created).min()).unwrap_or(Timestamp::UNIX_EPOCH);
    let mut complaints = match working.is_empty() && !logging.is_empty() {
        true => Vec::new(),
        false if has_a_lead => complaints_about(view, &end.service, suspected),
        false => glance_at_callers(view, &end.service, suspected),
    };
    if service.is_none() && complaints.iter().any(shows_that_it_resolves) {
        return None;
    }
    complaints.retain(|complaint| end.port.is_none_or(|port| is_about_port(complaint, port, &calls)));
    signs.extend(complaints.iter().take(2).map(|complaint| complaint.statement(view)));

    // A Service that has gone together with its workload was meant to go, unless someone misses it.
    let has_stopped_working = changed.is_some() || (lost.is_some() && (service.is_some() || guess.server.is_some()));
    let is_missed = has_a_lead && !complaints.is_empty();
    // Were it left to the route until a log complains, the one fault would page under two causes.
    let is_plain =
        ((has_stopped_working || failing.is_missed_by_a_route) && !calls.is_empty()) || is_kept_out || is_missed;
    let mut held_up = match is_plain || logging.len() > 1 {
        true => held_up(view, symptoms, failing, has_own_reason, lost.or(changed)),
        false => Vec::new(),
    };
    // One that merely stays unready may be retrying something that it can do without.
    let is_blocked = |(index, certainty): &&(usize, Certainty)| {
        *certainty == Certainty::Confirmed || (has_a_lead && failing.logging.binary_search(index).is_ok())
    };
    let blocked = BTreeSet::from_iter(held_up.iter().filter(is_blocked).map(|(index, _)| &symptoms[*index].object));
    // A single workload that fails for it is a finding of its own, which says why.
    let hurts = is_plain || blocked.len() > 1;
    held_up.retain(|_| hurts);

    let failures = held_up.iter().filter_map(|(index, _)| symptoms[*index].since);
    let began = (calls.iter().take(MOST_CALLERS).map(|call| in_use_since(view, *call)))
        .chain(failures.chain(complaints.iter().map(|complaint| complaint.call.first)))
        .min();
    // The last of these to come may be of an install that is not over.
    let made = service.map(|service| service.created).or(guess.server.map(|server| server.created));
    let since = [began, lost, changed, made].into_iter().flatten().max()?;
    let mut outlook = Outlook::after(view, since, PATIENCE);
    if !is_plain && let Some(worst) = held_up.iter().map(|(index, _)| symptoms[*index].outlook).max() {
        outlook = outlook.min(worst);
    }
    let is_untidy = (service.is_some() || guess.meant.is_some() || guess.server.is_some() || !complaints.is_empty())
        && logging.is_empty()
        && !failing.is_routed
        && outlook == Outlook::Overdue;

    let dead = DeadAddress {
        lacking: service.zip(end.port),
        callers: calls.iter().map(|call| (call.caller, call.address)).collect(),
        guess,
        hurts,
        is_logged: !complaints.is_empty() || !logging.is_empty(),
        signs,
    };
    let symptom = Symptom {
        since: Some(since),
        since_is_estimate: lost.or(changed).is_none(),
        // Even with no impact, it has its callers' pasts read.
        outlook: if hurts || is_untidy { outlook } else { Outlook::NotStuck },
        impact: if hurts { Some(Severity::Warning) } else { is_untidy.then_some(Severity::Info) },
        dependents: dependents(&calls, &complaints),
        ..Symptom::of(Kind::Service.at(&end.service), Stuck::DeadAddress(Box::new(dead)))
    };
    Some((symptom, held_up))
}

/// A log may only be passing on another's error, so its workload counts only where no settings show a caller.
fn dependents(calls: &[Call], complaints: &[Complaint]) -> Vec<Dependent> {
    let logging = complaints.iter().filter(|_| calls.is_empty()).map(|complaint| &complaint.workload);
    let callers = BTreeSet::from_iter(calls.iter().map(|call| call.caller.known_as()).chain(logging));
    let dependent = |object: &ObjectRef| Dependent { object: object.clone(), relation: Relation::CallsService };
    callers.into_iter().take(MOST_DEPENDENTS).map(dependent).collect()
}

/// `broke` is when the address stopped working, if it ever worked.
fn held_up<'a>(
    view: &View<'a>,
    symptoms: &[Symptom<'a>],
    failing: &Failing,
    has_own_reason: HasOwnReason,
    broke: Option<Timestamp>,
) -> Vec<(usize, Certainty)> {
    let is_needed = |index: usize| symptoms[index].logging_container().is_some_and(|failing| needs_it(view, failing));
    let may_be_held_up = |index: &&usize| {
        let caller = &symptoms[**index];
        let failed_before = broke.zip(caller.since).is_some_and(|(broke, own)| broke.duration_since(own) > PATIENCE);
        caller.outlook == Outlook::Overdue
            && !failed_before
            && !has_a_well_replica(view, caller)
            && !has_a_broken_program(caller)
            && !has_own_reason(view, caller)
    };
    let by_log = failing.logging.iter().filter(|index| is_needed(**index) || !has_own_reason(view, &symptoms[**index]));
    let by_log = by_log.map(|index| (*index, Certainty::confirmed_if(is_needed(*index))));
    by_log.chain(failing.naming.iter().filter(may_be_held_up).map(|index| (*index, Certainty::Likely))).collect()
}

fn shows_that_it_resolves(complaint: &Complaint) -> bool {
    let reason = &complaint.call.reason;
    reason.host().is_some()
        && matches!(reason, ExitReason::ConnectionRefused { .. } | ExitReason::ConnectionTimedOut { .. })
}

/// A log need not say which port it was.
fn is_about_port(complaint: &Complaint, port: u16, calls: &[Call]) -> bool {
    let is_of_a_caller = || calls.iter().any(|call| *call.caller.known_as() == complaint.workload);
    !matches!(complaint.call.reason, ExitReason::NameNotResolved { .. })
        && complaint.port().map_or_else(is_of_a_caller, |logged| logged == port)
}

/// When the Service was seen to be deleted, or to lose the port.
fn lost_at(view: &View, end: &DeadEnd, signs: &mut Evidence) -> Option<Timestamp> {
    let former = view.former_service(&end.service).filter(|it| end.port.is_none_or(|port| it.ports.contains(&port)))?;
    let ago = span(view.age(former.until));
    signs.push(match end.port {
        Some(port) => format!("The Service had port {port} until {ago} ago"),
        None => format!("The Service was deleted {ago} ago"),
    });
    Some(former.until)
}

/// When the caller got this address in place of one that still leads to a Service. That one is then what is meant.
fn changed_at(view: &View, call: Call, guess: &mut Guess, signs: &mut Evidence) -> Option<Timestamp> {
    let comparison = compare(view, &call.caller.object).filter(|it| it.health != Health::Failed)?;
    let mut variables = comparison.differences.iter().filter(|difference| difference.aspect == Aspect::Env);
    let before = variables.find(|variable| variable.name == call.setting)?.before.as_ref()?;
    let (host, port) = before.split_once(':').map_or((&**before, None), |(host, port)| (host, port.parse().ok()));
    let target = Target::of_host(view, &call.caller.object.key.namespace, host);
    let worked = target.service().filter(|_| target.without_port(port).is_none())?;
    // A URL without a port may have led nowhere too.
    if worked.key == call.service && port.is_none() && call.form == AddressForm::Other {
        return None;
    }
    if worked.key != call.service && !guess.is_server_unreachable {
        guess.meant = Some(worked.key.clone());
    }
    signs
        .push(format!("In revision {} of {}, {} named {before}", comparison.earlier, call.caller.object, call.setting));
    // What nobody has missed for so long is not needed.
    (comparison.has_working_pod && view.seen_for(comparison.time) <= NEWS).then_some(comparison.time)
}

/// Since when pods have had the caller's present template, as far as those that are left show it.
fn in_use_since(view: &View, call: Call) -> Timestamp {
    let pods = view.replicas(&call.caller.object).into_iter().filter(|pod| pod.is_active() && !view.is_outdated(pod));
    pods.map(|pod| pod.created).min().unwrap_or(call.caller.changed)
}
