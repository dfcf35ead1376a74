//! A NetworkPolicy that denies what a caller needs.
//!
//! Many clusters enforce no policy, or allow more by policies of other kinds. So a denial counts only once it hurts.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use super::callers::{Caller, PATIENCE, add_link, complaining_pods, follows};
use super::suspects::{as_things_stand, denied_to_ready_pods};
use crate::diagnosis::model::{
    Callee, Certainty, Denial, Dependent, NetworkFault, Outlook, Relation, Severity, Sign, Stuck, Symptom, Symptoms,
    evidence,
};
use crate::diagnosis::network::denials::Attempt;
use crate::diagnosis::shared::calls::{calls_from, calls_to};
use crate::diagnosis::shared::complaints::{Complaint, read_log_of};
use crate::diagnosis::shared::dns::asks_cluster_dns;
use crate::diagnosis::shared::reasons::addresses::Target;
use crate::diagnosis::shared::workload::INSTALL_LAG;
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Key, Kind, NetworkPolicy, ObjectRef, Source, SourceSet, View};

/// The policy that allows something may be applied after the one that denies all.
const TIME_TO_INSTALL: SignedDuration = SignedDuration::from_mins(2);
const LONG_STANDING: SignedDuration = SignedDuration::from_hours(24);

/// What one policy is seen to do.
#[derive(Default)]
struct Harm<'a> {
    /// Empty if it denies nothing any more.
    denials: Vec<Denial<'a>>,
    outlook: Option<Outlook>,
    /// With whether that is an estimate.
    since: Option<(Timestamp, bool)>,
    complaining: Vec<Dependent>,
    inputs: SourceSet,
}

pub fn denying_policies<'a>(found: &mut Symptoms<'_, 'a>, callers: &mut Vec<Caller<'a>>) {
    let view = found.view;
    view.take_inputs();
    if view.namespaces_with(Source::NetworkPolicies).next().is_none() {
        return;
    }
    let mut idle = BTreeMap::<&Key, Vec<Denial>>::new();
    for (denial, is_needed) in denied_to_ready_pods(view) {
        read_log_of(view, denial.caller, denial.barrier.policy.changed());
        if is_needed {
            idle.entry(&denial.barrier.policy.key).or_default().push(denial);
        }
    }
    let idle_inputs = view.take_inputs();

    let mut harms = BTreeMap::<&Key, Harm>::new();
    callers.retain(|caller| {
        view.take_inputs();
        let symptom = &mut found.all[caller.index];
        let denial_at = |time| of_failing(Attempt { view, caller: caller.failing.pod, time }, caller, symptom, &idle);
        let Some(met) = denial_at(caller.tried(view)) else { return true };
        let lasting = denial_at(Timestamp::MAX);
        let policy = lasting.as_ref().unwrap_or(&met).barrier.policy;
        let link = caller.link(view, Kind::NetworkPolicy.at(&policy.key), &met.sign);
        let harm = harms.entry(&policy.key).or_default();
        if let Some(denial) = lasting {
            let since = symptom.since.map(|since| (since.max(policy.created), symptom.since_is_estimate));
            harm.add(denial, caller.outlook(view, symptom, &link), since);
        }
        add_link(view, symptom, link);
        harm.inputs = harm.inputs.union(symptom.inputs);
        false
    });
    for (pod, complaint) in complaining_pods(view) {
        view.take_inputs();
        let Some(mut denial) = by_log(as_things_stand(view, pod), &complaint.call.reason) else { continue };
        let policy = denial.barrier.policy;
        if complaint.call.last < policy.changed()
            || may_be_passed_on(view, &denial, &complaint.workload)
            || is_shut_in_on_purpose(view, &denial, &complaint)
        {
            continue;
        }
        // This keeps the log under watch, to see the complaint end.
        read_log_of(view, pod, policy.changed());
        denial.sign.evidence = evidence![complaint.statement(view)];
        let harm = harms.entry(&policy.key).or_default();
        let outlook = Outlook::after(view, policy.changed().max(pod.changed), PATIENCE);
        harm.add(denial, outlook, Some((complaint.call.first.max(policy.created), true)));
        harm.complaining.push(Dependent { object: complaint.workload, relation: Relation::NeedsNetwork });
        harm.inputs = harm.inputs.union(view.take_inputs());
    }

    idle.retain(|policy, _| !harms.contains_key(policy));
    found.all.extend(harms.into_iter().map(|(policy, harm)| harm.symptom(policy)));
    let warnings = idle.into_values().filter_map(|denials| of_idle(view, denials));
    found.all.extend(warnings.map(|symptom| Symptom { inputs: idle_inputs, ..symptom }));
}

impl<'a> Harm<'a> {
    fn add(&mut self, denial: Denial<'a>, outlook: Outlook, since: Option<(Timestamp, bool)>) {
        self.denials.push(denial);
        self.outlook = self.outlook.max(Some(outlook));
        self.since = self.since.into_iter().chain(since).min();
    }

    fn symptom(mut self, policy: &Key) -> Symptom<'a> {
        self.complaining.sort_by(|a, b| a.object.cmp(&b.object));
        self.complaining.dedup_by(|a, b| a.object == b.object);
        let fault =
            if self.denials.is_empty() { NetworkFault::DeniesNoLonger } else { NetworkFault::Denies(self.denials) };
        Symptom {
            since: self.since.map(|(since, _)| since),
            since_is_estimate: self.since.is_some_and(|(_, is_estimate)| is_estimate),
            outlook: self.outlook.unwrap_or(Outlook::NORMAL),
            impact: (!self.complaining.is_empty()).then_some(Severity::Warning),
            dependents: self.complaining,
            inputs: self.inputs,
            ..Symptom::of(Kind::NetworkPolicy.at(policy), Stuck::Network(Box::new(fault)))
        }
    }
}

/// A pod may log the error of one that it calls, about a server that it is rightly kept from itself.
fn may_be_passed_on(view: &View, denial: &Denial, workload: &ObjectRef) -> bool {
    match denial.callee {
        Callee::Dns => false,
        Callee::Outside(_) => true,
        Callee::Service(service) => {
            let calls = calls_to(view, &service.key);
            !calls.is_empty() && calls.iter().all(|call| call.caller.known_as() != workload)
        }
    }
}

/// A program that has long been kept from all names goes on looking up those of its maker, for updates or statistics.
fn is_shut_in_on_purpose(view: &View, denial: &Denial, complaint: &Complaint) -> bool {
    let installed = view.workload(&complaint.workload).found().map_or(denial.caller.created, |it| it.created);
    matches!(denial.callee, Callee::Dns)
        && complaint.service.is_none()
        && view.age(denial.barrier.policy.changed().max(installed)) > LONG_STANDING
}

fn of_idle<'a>(view: &View<'a>, denials: Vec<Denial<'a>>) -> Option<Symptom<'a>> {
    let policy = denials.first()?.barrier.policy;
    let mut callers = Vec::from_iter(denials.iter().map(|denial| view.workload_of(denial.caller)));
    callers.sort();
    callers.dedup();
    (view.age(policy.changed()) >= TIME_TO_INSTALL).then(|| Symptom {
        impact: Some(Severity::Info),
        dependents: callers.into_iter().map(|object| Dependent { object, relation: Relation::NeedsNetwork }).collect(),
        ..Symptom::of(Kind::NetworkPolicy.at(&policy.key), Stuck::Network(Box::new(NetworkFault::MayDeny(denials))))
    })
}

/// `idle` has what each policy denies to pods that are ready all the same.
fn of_failing<'a>(
    attempt: Attempt<'_, 'a>,
    caller: &Caller<'a>,
    symptom: &Symptom<'a>,
    idle: &BTreeMap<&Key, Vec<Denial>>,
) -> Option<Denial<'a>> {
    let (view, pod) = (attempt.view, attempt.caller);
    if let Some(denial) = caller.reason.as_ref().and_then(|reason| by_log(attempt, reason)) {
        return Some(Denial { sign: caller.sign(view, denial.sign.certainty), ..denial });
    }
    let since = symptom.since.filter(|_| caller.names_no_host())?;
    let began_with = |policy: &NetworkPolicy| {
        let installed = view.workload(&symptom.object).found().map_or(pod.created, |workload| workload.created);
        follows(since, policy.changed()) && policy.changed().duration_since(installed) > INSTALL_LAG
    };
    // It never worked under the policy, and nor does any other that the policy denies something.
    let never_worked_under = |policy: &NetworkPolicy| {
        let mut others = idle.get(&policy.key).into_iter().flatten();
        follows(since, policy.created.max(pod.created)) && others.all(|other| other.caller.owner == pod.owner)
    };
    let lookup = lookup(attempt).filter(|denial| {
        let policy = denial.barrier.policy;
        began_with(policy) || (never_worked_under(policy) && !caller.names_to_resolve(view, &symptom.object).is_empty())
    });
    let call = || {
        let calls = calls_from(view, &symptom.object).into_iter().filter_map(|call| {
            attempt.call(view.service(&call.service).found().filter(|service| !service.selects(pod))?, call.port)
        });
        calls.into_iter().find(|denial| began_with(denial.barrier.policy) || never_worked_under(denial.barrier.policy))
    };
    let is_a_lookup = matches!(caller.reason, Some(ExitReason::NameNotResolved { .. }));
    let denial = if is_a_lookup { lookup } else { lookup.or_else(call) }?;
    caller.all_fail_unexplained(view, symptom).then(|| Denial { sign: caller.sign(view, Certainty::Likely), ..denial })
}

fn lookup<'a>(attempt: Attempt<'_, 'a>) -> Option<Denial<'a>> {
    asks_cluster_dns(attempt.view, attempt.caller).then(|| attempt.lookup())?
}

/// The denial that would give this error, with how well it fits.
fn by_log<'a>(attempt: Attempt<'_, 'a>, reason: &ExitReason) -> Option<Denial<'a>> {
    let target = reason.host().map_or(Target::Unknown, |host| Target::of(attempt.view, attempt.caller, host));
    let port = reason.address().and_then(|address| address.port);
    let call = || match target {
        Target::Service(service) => attempt.call(service, port),
        Target::PodOf(service) => attempt.call_pods_of(service, port?),
        _ => None,
    };
    // Many clients report a lookup that gets no answer as a connection that times out.
    let is_by_name = reason.host().is_some_and(|host| host.ip().is_none());
    let (denial, is_exact) = match (reason, &target) {
        // No rule would make these work.
        (_, Target::MissingService(_) | Target::Loopback) => return None,
        (ExitReason::NameNotResolved { .. }, _) => (lookup(attempt)?, matches!(target, Target::Service(_))),
        (ExitReason::ConnectionTimedOut { .. }, _) => {
            let outside = || attempt.call_outside((**reason.host()?).into(), port?);
            let direct = if matches!(target, Target::Outside) { outside() } else { call() };
            let denial = direct.or_else(|| lookup(attempt).filter(|_| is_by_name))?;
            let is_exact = matches!(denial.callee, Callee::Service(_));
            (denial, is_exact)
        }
        (ExitReason::ConnectionFailed { .. }, _) => (call()?, false),
        // Some plugins reject what they deny. But so does a pod that does not listen there.
        (ExitReason::ConnectionRefused { .. }, _) => {
            let listens = |denial: &Denial| {
                denial.server.is_some_and(|pod| pod.spec.ports.iter().any(|(_, declared)| *declared == denial.port))
            };
            (call().filter(listens)?, false)
        }
        _ => return None,
    };
    Some(Denial { sign: Sign { certainty: Certainty::confirmed_if(is_exact), ..Sign::default() }, ..denial })
}
