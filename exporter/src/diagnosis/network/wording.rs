//! What the causes about NetworkPolicies say and advise.

use std::collections::BTreeSet;

use super::allowance::allowing;
use super::policies::{NAME_LABEL, rules_of};
use crate::diagnosis::model::{
    Barrier, Callee, Certainty, Denial, Direction, Evidence, Step, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Kind, Name, PolicyPeer, PolicyPorts, PolicyRule, View};
use crate::text::list;

const MOST_DENIALS: usize = 5;
const MOST_NAMED: usize = 3;

/// One for each workload and what it calls, in an order that holds still. Lookups come first, as calls need them.
pub fn distinct<'d, 'a>(view: &View, denials: &'d [Denial<'a>]) -> Vec<&'d Denial<'a>> {
    let identity = |denial: &Denial| (!is_a_lookup(denial), view.workload_of(denial.caller), callee(denial));
    let mut sorted = Vec::from_iter(denials);
    sorted.sort_by_cached_key(|denial| (identity(denial), denial.sign.certainty != Certainty::Confirmed));
    let mut seen = BTreeSet::new();
    sorted.into_iter().filter(|denial| seen.insert(identity(denial))).take(MOST_DENIALS).collect()
}

pub fn is_a_lookup(denial: &Denial) -> bool {
    matches!(denial.callee, Callee::Dns)
}

/// "NetworkPolicy shop/db does not let Deployment shop/api reach Service shop/db on port 5432"
pub fn sentence(view: &View, denial: &Denial) -> String {
    let policy = Kind::NetworkPolicy.at(&denial.barrier.policy.key);
    format!("{policy} does not let {} reach {}", view.workload_of(denial.caller), callee(denial))
}

fn callee(denial: &Denial) -> String {
    let name = match &denial.callee {
        Callee::Dns => "the cluster's DNS".into(),
        Callee::Service(service) => Kind::Service.at(&service.key).to_string(),
        Callee::Outside(host) => host.to_string(),
    };
    format!("{name} on port {}", denial.called_port)
}

/// `lead` introduces the change, as in "If that is not meant".
pub fn verdict<'a>(
    view: &View<'a>,
    symptom: &Symptom,
    denials: &[&Denial<'a>],
    summary: String,
    lead: &str,
) -> Option<Verdict> {
    let (first, others) = denials.split_first()?;
    let mut evidence = first.sign.evidence.clone().then(reasons(view, first));
    evidence.extend(others.iter().map(|other| format!("Also: {}", sentence(view, other))));
    let (with_pods, without): (Vec<&Denial>, Vec<&Denial>) =
        denials.iter().partition(|denial| is_a_lookup(denial) || denial.server.is_some());
    let mut fix = Vec::new();
    match allowing(view, &with_pods) {
        Some(command) => fix.push(Step::run(format!("{lead}, allow it, here and in its manifest"), command)),
        None if with_pods.is_empty() => {}
        None => fix.push(Step::say(format!("{lead}, give the caller's pods a label, and allow the call by that"))),
    }
    fix.extend(without.first().map(|denial| allow_by_address(denial, lead)));
    fix.push(Step::run(
        "To see all the policies of its namespace, which add up",
        format!("{} describe networkpolicies", kubectl::within(&symptom.object.key.namespace)),
    ));
    Some(Verdict::on(symptom.object.clone(), summary, evidence, fix))
}

/// For a denial that hurts.
pub fn as_proven(verdict: Verdict, denials: &[&Denial]) -> Verdict {
    match denials.iter().any(|denial| denial.sign.certainty == Certainty::Confirmed) {
        true => verdict,
        false => verdict.with_rival(
            "it fails for another reason: not every network plugin enforces policies, and policies of other kinds may allow more",
        ),
    }
}

/// No selector can match the API server or a host outside.
fn allow_by_address(denial: &Denial, lead: &str) -> Step {
    let rule = format!("{lead}, add an egress rule for port {}, with an ipBlock for the addresses of", denial.port);
    match &denial.callee {
        Callee::Outside(host) => Step::say(format!("{rule} {host}")),
        _ => {
            Step::run(format!("{rule} the API server. To see them"), "kubectl -n default get endpointslice/kubernetes")
        }
    }
}

fn reasons(view: &View, denial: &Denial) -> Evidence {
    let Denial { caller, server, port, called_port, transport, barrier, .. } = denial;
    let mut evidence = evidence![allowed_by(*barrier)];
    let other_end = if barrier.direction == Direction::Ingress { Some(*caller) } else { *server };
    if let Some(pod) = other_end.filter(|_| !is_a_lookup(denial)) {
        let labels = if pod.labels.is_empty() { "no labels".into() } else { pod.labels.to_string() };
        evidence.push(format!("Pod {} has {labels}", pod.key));
    }
    if let Some(home) = other_end.map(|pod| &pod.key.namespace).filter(|home| **home != barrier.policy.key.namespace) {
        evidence.extend(unmet_namespace_label(view, *barrier, home));
    }
    if port != called_port {
        evidence.push(format!(
            "A policy sees the targetPort, which is {transport} {port}, and not the Service's {called_port}"
        ));
    }
    evidence.extend(denial.second_barrier.map(|second| format!("The other end denies it too. {}", allowed_by(second))));
    evidence
}

/// The commonest slip is a label that the namespace was never given.
fn unmet_namespace_label(view: &View, barrier: Barrier, home: &Name) -> Option<String> {
    let labels = &view.namespace(home).found()?.labels;
    let peers = rules_of(&barrier.policy.terms, barrier.direction)?.iter().flat_map(|rule| &rule.peers);
    let selectors = peers.filter_map(|peer| match peer {
        PolicyPeer::Pods { namespaces, .. } => namespaces.as_ref(),
        PolicyPeer::Addresses => None,
    });
    let mut wanted = selectors.flat_map(|selector| selector.requirements()).filter(|wanted| wanted.key != NAME_LABEL);
    let unmet = wanted.find(|wanted| !wanted.test.passes(labels.get(&wanted.key)))?;
    Some(format!("Namespace {home} does not match {unmet}"))
}

fn allowed_by(Barrier { policy, direction }: Barrier) -> String {
    let pods = &policy.terms.pods;
    let pods = if pods.is_empty() { "all pods of its namespace".into() } else { format!("pods with {pods}") };
    let object = Kind::NetworkPolicy.at(&policy.key);
    match rules_of(&policy.terms, direction).unwrap_or_default() {
        [] => format!("{object} selects {pods}, and allows no {direction}"),
        rules => {
            let rules = list(rules.iter().map(|rule| rule_in_words(rule, direction)), MOST_NAMED);
            format!("{object} selects {pods}, and allows {direction} only {rules}")
        }
    }
}

fn rule_in_words(rule: &PolicyRule, direction: Direction) -> String {
    let peer = |peer: &PolicyPeer| match peer {
        PolicyPeer::Addresses => "an ipBlock".into(),
        PolicyPeer::Pods { namespaces, pods } => {
            let pods = if pods.is_empty() { "all pods".into() } else { format!("pods with {pods}") };
            match namespaces {
                None => format!("{pods} in its own namespace"),
                Some(all) if all.is_empty() => format!("{pods} in any namespace"),
                Some(chosen) => format!("{pods} in namespaces with {chosen}"),
            }
        }
    };
    let ports = rule.ports.iter().map(|(transport, ports)| match ports {
        PolicyPorts::Named(name) => format!("{transport} port {name}"),
        PolicyPorts::Range(0, u16::MAX) => format!("any {transport} port"),
        PolicyPorts::Range(first, last) if first == last => format!("{transport} {first}"),
        PolicyPorts::Range(first, last) => format!("{transport} {first}-{last}"),
    });
    let way = if direction == Direction::Ingress { "from" } else { "to" };
    let peers = if rule.peers.is_empty() { "anywhere".into() } else { list(rule.peers.iter().map(peer), MOST_NAMED) };
    let ports = if rule.ports.is_empty() { String::new() } else { format!(" on {}", list(ports, MOST_NAMED)) };
    format!("{way} {peers}{ports}")
}
