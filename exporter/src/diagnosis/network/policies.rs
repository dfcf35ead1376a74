//! Whether NetworkPolicies let a connection through. Whatever cannot be told counts as allowed.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::diagnosis::model::{Barrier, Direction};
use crate::facts::{
    Name, NetworkPolicy, Pod, PolicyPeer, PolicyPorts, PolicyRule, PolicyTerms, Selector, Test, Transport, View,
};

/// Every namespace has it.
pub const NAME_LABEL: &str = "kubernetes.io/metadata.name";

#[derive(Clone, Copy)]
pub struct Connection<'a> {
    pub from: &'a Pod,
    pub to: Party<'a>,
    pub transport: Transport,
    pub port: u16,
}

#[derive(Clone, Copy)]
pub enum Party<'a> {
    Pod(&'a Pod),
    /// Some pod of another namespace.
    Unseen,
    /// A host outside, or the API server.
    NoPod,
}

impl<'a> Connection<'a> {
    /// What drops it at that end, going by the policies as they were at `time`. Policies add up, so all that select the
    /// pod are to blame alike. This is the one that comes nearest to allowing it.
    pub fn barrier(self, view: &View<'a>, direction: Direction, time: Timestamp) -> Option<Barrier<'a>> {
        let (own, other) = match (direction, self.to) {
            (Direction::Egress, to) => (self.from, to),
            (Direction::Ingress, Party::Pod(to)) => (to, Party::Pod(self.from)),
            (Direction::Ingress, _) => return None,
        };
        // Plugins differ on the host's network, and all let a pod talk to itself and to its node.
        let is_exempt = |pod: &Pod| pod.spec.host_network || pod.key == self.from.key;
        if self.from.spec.host_network || matches!(self.to, Party::Pod(to) if is_exempt(to)) {
            return None;
        }
        let mut nearest = None;
        for policy in policies_for(view, own)? {
            let terms = policy.terms_at(time).filter(|terms| terms.pods.matches(&own.labels));
            let Some((terms, rules)) = terms.and_then(|terms| Some((terms, rules_of(terms, direction)?))) else {
                continue;
            };
            let fit = |rule| (may_admit(view, rule, &own.key.namespace, other), self.may_use_port_of(rule));
            let best_fit = rules.iter().map(fit).max();
            if best_fit == Some((true, true)) {
                return None;
            }
            let rank = (best_fit, !terms.pods.is_empty(), Reverse(&policy.key));
            if nearest.as_ref().is_none_or(|(best, _)| rank > *best) {
                nearest = Some((rank, policy));
            }
        }
        nearest.map(|(_, policy)| Barrier { policy, direction })
    }

    fn may_use_port_of(self, rule: &PolicyRule) -> bool {
        let has_it = |ports: &PolicyPorts| match (ports, self.to) {
            (PolicyPorts::Range(first, last), _) => (*first..=*last).contains(&self.port),
            (PolicyPorts::Named(name), Party::Pod(to)) => {
                to.spec.declared_ports().any(|declared| declared == (name, self.port, self.transport))
            }
            (PolicyPorts::Named(_), to) => matches!(to, Party::Unseen),
        };
        rule.ports.is_empty()
            || rule.ports.iter().any(|(transport, ports)| *transport == self.transport && has_it(ports))
    }
}

pub fn rules_of(terms: &PolicyTerms, direction: Direction) -> Option<&[PolicyRule]> {
    match direction {
        Direction::Ingress => terms.ingress.as_deref(),
        Direction::Egress => terms.egress.as_deref(),
    }
}

/// The one with the narrowest choice of pods.
pub fn limiting_egress<'a>(view: &View<'a>, pod: &Pod) -> Option<&'a NetworkPolicy> {
    let limiting = policies_for(view, pod)?.into_iter();
    let limiting = limiting.filter(|policy| policy.terms.egress.is_some() && policy.terms.pods.matches(&pod.labels));
    limiting.min_by_key(|policy| (policy.terms.pods.is_empty(), &policy.key))
}

/// Those that may select the pod. None unless all of its namespace's are known.
fn policies_for<'a>(view: &View<'a>, pod: &Pod) -> Option<Vec<&'a NetworkPolicy>> {
    let asking_for = |value: &Name| view.mentioning(&NetworkPolicy::index_of(&pod.key.namespace, value));
    let mut policies = asking_for(&Name::default()).known()?;
    policies.extend(pod.labels.values().flat_map(|value| asking_for(value).seen()));
    Some(policies)
}

/// `home` is the policy's namespace.
fn may_admit(view: &View, rule: &PolicyRule, home: &Name, party: Party) -> bool {
    let may_be = |peer: &PolicyPeer| match (peer, party) {
        (PolicyPeer::Addresses, _) => true,
        (PolicyPeer::Pods { .. }, Party::NoPod) => false,
        (PolicyPeer::Pods { namespaces, .. }, Party::Unseen) => namespaces.is_some(),
        (PolicyPeer::Pods { namespaces, pods }, Party::Pod(pod)) => {
            let theirs = &pod.key.namespace;
            pods.matches(&pod.labels)
                && namespaces.as_ref().map_or(theirs == home, |selector| may_select(view, selector, theirs))
        }
    };
    rule.peers.is_empty() || rule.peers.iter().any(may_be)
}

fn may_select(view: &View, selector: &Selector, namespace: &Name) -> bool {
    let labels = view.namespace(namespace).found().map(|namespace| &namespace.labels);
    let may_pass = |key: &Name, test: &Test| match *key == NAME_LABEL {
        true => test.passes(Some(namespace)),
        false => labels.is_none_or(|labels| test.passes(labels.get(key))),
    };
    selector.requirements().all(|wanted| may_pass(&wanted.key, &wanted.test))
}
