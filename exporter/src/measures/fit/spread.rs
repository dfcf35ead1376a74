//! Topology spread, as the scheduler counts it.

use std::collections::BTreeSet;
use std::rc::Rc;

use hashbrown::HashMap;

use super::node_set::{NodeSet, Seat};
use super::nodes::Topology;
use super::survey::Survey;
use crate::facts::{Name, Pod, Source, Spread};

#[derive(Clone, Debug)]
pub struct Imbalance {
    pub constraint: Spread,
    /// The pods in each domain. None if the node lacks the topology label.
    pub counts: Option<Vec<(Name, u32)>>,
}

pub struct Tally<'a> {
    constraint: &'a Spread,
    topology: Rc<Topology>,
    /// Those that count.
    domains: Rc<BTreeSet<Name>>,
    /// Of the domains that have a pod.
    counts: HashMap<Name, u32>,
    pub ruled_out: NodeSet,
}

impl<'a> Tally<'a> {
    pub fn of(survey: &Survey<'_, 'a>, constraint: &'a Spread) -> Self {
        #[derive(PartialEq, Eq, Hash)]
        struct Domains(Name, NodeSet);
        let Survey { view, pod, nodes, .. } = survey;
        let (topology, counted) = (nodes.topology(&constraint.topology), counted_nodes(survey, constraint));
        let domains = view.remember(Domains(constraint.topology.clone(), counted.clone()), || {
            Rc::new(BTreeSet::from_iter(counted.seats().filter_map(|seat| topology.value_at(seat)).cloned()))
        });
        let is_counted = |other: &Pod| {
            let shares = |key: &Name| pod.labels.get(key).is_none_or(|own| other.labels.get(key) == Some(own));
            constraint.pods.as_ref().is_some_and(|pods| pods.matches(&other.labels))
                && constraint.same_labels.iter().all(shares)
        };
        let selected = |pods| view.source(Source::Pods).selected_by::<Pod>(&pod.key.namespace, pods).seen();
        let others = constraint.pods.iter().flat_map(selected).filter(|other| other.is_placed() && is_counted(other));
        let seats = others.filter_map(|other| nodes.seat(other.node.as_ref()?)).filter(|seat| counted.has(*seat));
        let mut counts = HashMap::<Name, u32>::new();
        for domain in seats.filter_map(|seat| topology.value_at(seat)) {
            *counts.entry(domain.clone()).or_default() += 1;
        }
        let has_none_empty = counts.len() == domains.len() && domains.len() >= constraint.min_domains as usize;
        let fewest = counts.values().copied().min().filter(|_| has_none_empty).unwrap_or(0);
        let ceiling = constraint.max_skew.saturating_add(fewest).saturating_sub(is_counted(pod).into());
        let mut ruled_out = topology.labelled.clone().others();
        for (domain, _) in counts.iter().filter(|(_, count)| **count > ceiling) {
            ruled_out.extend(topology.seats_in(domain));
        }
        Self { constraint, topology, domains, counts, ruled_out }
    }

    pub fn imbalance(&self, seat: Seat) -> Option<Imbalance> {
        let count = |domain: &Name| (domain.clone(), self.counts.get(domain).copied().unwrap_or(0));
        self.ruled_out.has(seat).then(|| Imbalance {
            constraint: self.constraint.clone(),
            counts: self.topology.value_at(seat).map(|_| self.domains.iter().map(count).collect()),
        })
    }
}

fn counted_nodes(survey: &Survey, constraint: &Spread) -> NodeSet {
    let selected = if constraint.counts_unselected_nodes { survey.nodes.all() } else { survey.selected.clone() };
    let tolerated = if constraint.counts_tainted_nodes { selected } else { selected.without(&survey.access.barred) };
    let keys = survey.pod.spec.placement.spread.iter().map(|spread| &spread.topology);
    keys.fold(tolerated, |counted, key| counted.and(&survey.nodes.topology(key).labelled))
}
