//! The rules that depend on where other pods are: host ports, affinity, anti-affinity and spread.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};

use super::demand::suspects_others;
use super::excluders;
use super::node_set::{NodeSet, Seat};
use super::nodes::Nodes;
use super::spread::{Imbalance, Tally};
use super::survey::Survey;
use crate::facts::{HostPort, Key, Name, Pod, PodTerm, Source, View};

/// Why a node's other pods rule it out. A holder is a pod.
#[derive(Clone, Debug)]
pub enum Objection {
    PortTaken {
        port: HostPort,
        holder: Key,
    },
    AntiAffinity {
        term: PodTerm,
        holder: Key,
        is_holders_rule: bool,
    },
    /// `exists` if a companion runs somewhere, though not where the pod may go.
    AffinityUnmet {
        term: PodTerm,
        exists: bool,
    },
    Skewed(Imbalance),
}

impl Objection {
    pub fn holder<'a>(&self, view: &View<'a>) -> Option<&'a Pod> {
        match self {
            Self::PortTaken { holder, .. } | Self::AntiAffinity { holder, .. } => view.pod(holder).found(),
            Self::AffinityUnmet { .. } | Self::Skewed(_) => None,
        }
    }

    /// Whether what stands in the way is an earlier revision of the pod's own workload.
    pub fn is_by_older_sibling(&self, view: &View, pod: &Pod) -> bool {
        self.holder(view)
            .is_some_and(|holder| holder.owner != pod.owner && view.workload_of(holder) == view.workload_of(pod))
    }
}

/// A topology key and one of its values.
type Domain<'a> = (&'a Name, &'a Name);

pub struct Neighbours<'v, 'a> {
    nodes: Nodes<'v, 'a>,
    pod: &'a Pod,
    /// Each of its host ports, with the nodes on which that is taken.
    ports_taken: Vec<(&'a HostPort, NodeSet)>,
    /// By topology key, and by its value.
    repelled: BTreeMap<&'a Name, HashMap<&'a Name, Repulsion<'a>>>,
    /// None if it needs no companion, or they cannot all be seen.
    affinity_domains: Option<HashSet<Domain<'a>>>,
    tallies: Vec<Tally<'a>>,
    /// The nodes that some one pod rules out.
    held: NodeSet,
    pub ruled_out: NodeSet,
}

#[derive(Clone, Copy)]
struct Repulsion<'a> {
    term: &'a PodTerm,
    holder: &'a Pod,
    is_holders_rule: bool,
}

impl<'v, 'a> Neighbours<'v, 'a> {
    /// The rule behind `waived` is left out.
    pub fn of(survey: &Survey<'v, 'a>, waived: Option<&Objection>) -> Self {
        let (view, pod, nodes) = (survey.view, survey.pod, survey.nodes.clone());
        let placement = &pod.spec.placement;
        let repelled = repelled(view, pod, waived);
        let host_ports = placement.host_ports.iter();
        let host_ports =
            host_ports.filter(|own| !matches!(waived, Some(Objection::PortTaken { port, .. }) if port == *own));
        let ports_taken = Vec::from_iter(host_ports.map(|port| (port, where_taken(&nodes, port))));
        let mut held = ports_taken.iter().fold(nodes.set([]), |held, (_, taken)| held.or(taken));
        for (key, values) in &repelled {
            let topology = nodes.topology(key);
            held.extend(values.keys().flat_map(|value| topology.seats_in(value)));
        }

        let spreads = placement
            .spread
            .iter()
            .filter(|spread| !matches!(waived, Some(Objection::Skewed(by)) if by.constraint == **spread));
        let tallies = Vec::from_iter(spreads.map(|spread| Tally::of(survey, spread)));
        let mut ruled_out = tallies.iter().fold(held.clone(), |all, tally| all.or(&tally.ruled_out));

        let needs_no_companion =
            matches!(waived, Some(Objection::AffinityUnmet { .. })) && placement.pod_affinity.len() == 1;
        let affinity_domains = affinity_domains(view, pod).filter(|_| !needs_no_companion);
        for (term, domains) in placement.pod_affinity.iter().zip(affinity_domains.iter().cycle()) {
            let (topology, own) =
                (nodes.topology(&term.topology), domains.iter().filter(|(key, _)| term.topology == *key));
            ruled_out = ruled_out.or(&nodes.set(own.flat_map(|(_, value)| topology.seats_in(value))).others());
        }
        Self { nodes, pod, ports_taken, repelled, affinity_domains, tallies, held, ruled_out }
    }

    /// That of the first of `nodes` where an older sibling is in the way, or else of the first of all.
    pub fn main_objection(&self, nodes: &NodeSet) -> Option<Objection> {
        let held = nodes.and(&self.held);
        let mut objections = held.seats().filter_map(|seat| self.objection(seat));
        let by_a_sibling = objections.find(|objection| objection.is_by_older_sibling(self.nodes.view, self.pod));
        by_a_sibling.or_else(|| nodes.seats().find_map(|seat| self.objection(seat)))
    }

    fn objection(&self, seat: Seat) -> Option<Objection> {
        let node = self.nodes.view.node(self.nodes.name(seat)).found()?;
        let port_taken = self.ports_taken.iter().filter(|(_, taken)| taken.has(seat)).find_map(|(port, _)| {
            let holder = self.nodes.view.pods_on(&node.name).into_iter().find(|other| holds(other, port))?;
            Some(Objection::PortTaken { port: (*port).clone(), holder: holder.key.clone() })
        });
        let unmet_affinity = || {
            let domains = self.affinity_domains.as_ref()?;
            let is_met = |term: &PodTerm| {
                node.labels.get(&term.topology).is_some_and(|value| domains.contains(&(&term.topology, value)))
            };
            let term = self.pod.spec.placement.pod_affinity.iter().find(|term| !is_met(term))?;
            Some(Objection::AffinityUnmet { term: term.clone(), exists: !domains.is_empty() })
        };
        let conflict = || {
            let Repulsion { term, holder, is_holders_rule } =
                *self.repelled.iter().find_map(|(key, values)| values.get(node.labels.get(*key)?))?;
            Some(Objection::AntiAffinity { term: term.clone(), holder: holder.key.clone(), is_holders_rule })
        };
        let skew = || self.tallies.iter().find_map(|tally| tally.imbalance(seat)).map(Objection::Skewed);
        port_taken.or_else(unmet_affinity).or_else(conflict).or_else(skew)
    }
}

fn holds(pod: &Pod, port: &HostPort) -> bool {
    pod.is_active() && pod.spec.placement.host_ports.iter().any(|theirs| theirs.clashes_with(port))
}

fn where_taken(nodes: &Nodes, port: &HostPort) -> NodeSet {
    #[derive(PartialEq, Eq, Hash)]
    struct Taken(u16, Name, Option<Name>);
    nodes.view.remember(Taken(port.port, port.protocol.clone(), port.address.clone()), || {
        let holders = excluders::on_host_port(nodes.view, port.port).into_iter().filter(|pod| holds(pod, port));
        nodes.set(holders.filter_map(|holder| nodes.seat(holder.node.as_ref()?)))
    })
}

fn repelled<'a>(
    view: &View<'a>,
    pod: &'a Pod,
    waived: Option<&Objection>,
) -> BTreeMap<&'a Name, HashMap<&'a Name, Repulsion<'a>>> {
    let mut repelled = BTreeMap::<_, HashMap<_, _>>::new();
    let mut repel = |term: &'a PodTerm, holder: &'a Pod, is_holders_rule: bool| {
        let is_waived = matches!(waived, Some(Objection::AntiAffinity { term: rule, holder: by, is_holders_rule: is_theirs })
            if rule == term && *is_theirs == is_holders_rule
                && (!is_holders_rule || view.pod(by).found().is_some_and(|by| by.owner == holder.owner)));
        if let Some((key, value)) = domain(view, holder, term).filter(|_| !is_waived) {
            repelled.entry(key).or_default().entry(value).or_insert(Repulsion { term, holder, is_holders_rule });
        }
    };
    for term in &pod.spec.placement.anti_affinity {
        matching(view, pod, term).into_iter().for_each(|holder| repel(term, holder, false));
    }
    // The pods whose own rules repel this one are looked for only on suspicion.
    if suspects_others(pod) {
        for holder in excluders::that_may_repel(view, pod) {
            let terms = holder.spec.placement.anti_affinity.iter().filter(|term| covers(view, holder, term, pod));
            terms.for_each(|term| repel(term, holder, true));
        }
    }
    repelled
}

/// A pod that satisfies the affinity must match all of the terms.
fn affinity_domains<'a>(view: &View<'a>, pod: &'a Pod) -> Option<HashSet<Domain<'a>>> {
    let terms = &pod.spec.placement.pod_affinity;
    let reach_is_seen = |term: &PodTerm| match &term.namespace_labels {
        Some(_) => view.sees_all_of(Source::Pods) && view.can_see(Source::Namespaces),
        None => term.namespaces.iter().all(|name| !view.in_namespace::<Pod>(name).is_unknown()),
    };
    let suits = |other: &Pod| terms.iter().all(|term| covers(view, pod, term, other));
    let found = matching(view, pod, terms.first()?).into_iter().filter(|other| suits(other));
    let domains: HashSet<_> =
        found.flat_map(|other| terms.iter().filter_map(move |term| domain(view, other, term))).collect();
    // The first of a group that seeks its own kind may go anywhere.
    (terms.iter().all(reach_is_seen) && !(domains.is_empty() && suits(pod))).then_some(domains)
}

fn domain<'a>(view: &View<'a>, pod: &Pod, term: &'a PodTerm) -> Option<Domain<'a>> {
    Some((&term.topology, view.node(pod.node.as_ref()?).found()?.labels.get(&term.topology)?))
}

/// Whether a term of `owner` is about `other`.
fn covers(view: &View, owner: &Pod, term: &PodTerm, other: &Pod) -> bool {
    let namespace = &other.key.namespace;
    let is_selected = || {
        let selector = term.namespace_labels.as_ref()?;
        Some(selector.is_empty() || selector.matches(&view.namespace(namespace).found()?.labels))
    };
    let is_own = !term.reaches_other_namespaces() && *namespace == owner.key.namespace;
    term.selects(&other.labels) && (is_own || term.namespaces.contains(namespace) || is_selected() == Some(true))
}

fn matching<'a>(view: &View<'a>, pod: &Pod, term: &PodTerm) -> Vec<&'a Pod> {
    let (Some(selector), all) = (&term.pods, view.source(Source::Pods)) else { return Vec::new() };
    let mut pods: Vec<&Pod> = match &term.namespace_labels {
        Some(_) => view.namespaces_with(Source::Pods).flat_map(|it| all.visible_selected_by(it, selector)).collect(),
        None => {
            let namespaces = term.namespaces.iter().chain([&pod.key.namespace]);
            namespaces.flat_map(|namespace| all.selected_by(namespace, selector).seen()).collect()
        }
    };
    pods.retain(|other| other.is_placed() && covers(view, pod, term, other));
    pods
}
