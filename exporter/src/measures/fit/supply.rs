//! What the nodes have of one resource, and have left.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use hashbrown::HashMap;

use super::node_set::{NodeSet, Seat};
use super::nodes::Nodes;
use crate::facts::{Kind, Name, Node, Place, Pod, Quantity, Summary, View};

/// The resource of which each pod takes one.
pub static PODS: LazyLock<Name> = LazyLock::new(|| "pods".into());

pub struct Supply {
    pub allocatable: Ranking,
    pub beside_daemons: Ranking,
    pub free: Ranking,
}

/// An amount for each node.
pub struct Ranking {
    amounts: Vec<Quantity>,
    most_first: Vec<Seat>,
    /// The sets of the first few, by their number. Many requests come to the same one.
    leaders: RefCell<HashMap<usize, NodeSet>>,
}

/// By resource, what a node's pods request, and what its daemon pods do.
#[derive(Debug, PartialEq)]
struct Load(Vec<(Name, Quantity, Quantity)>);

impl Summary for Load {}

pub fn is_daemon(pod: &Pod) -> bool {
    pod.owner.as_ref().is_some_and(|owner| owner.kind == Kind::DaemonSet)
}

/// Whether some node lists it as allocatable.
pub fn is_offered(view: &View, resource: &Name) -> bool {
    #[derive(PartialEq, Eq, Hash)]
    struct IsOffered(Name);
    let has_some = |node: &Node| node.allocatable.get(resource) > Some(Quantity::ZERO);
    view.remember(IsOffered(resource.clone()), || view.visible::<Node>().any(has_some))
}

/// None if no node is tainted, or the nodes are unknown.
pub fn least_free_on_tainted(view: &View, resource: &Name) -> Option<Quantity> {
    #[derive(PartialEq, Eq, Hash)]
    struct LeastFreeOnTainted(Name);
    view.remember(LeastFreeOnTainted(resource.clone()), || {
        let nodes = Nodes::of(view)?;
        let (tainted, supply) =
            (nodes.filter(&nodes.all(), |node| !node.taints.is_empty()), Supply::of(&nodes, resource));
        tainted.seats().map(|seat| supply.free.at(seat)).min()
    })
}

impl Supply {
    pub fn of(nodes: &Nodes, resource: &Name) -> Rc<Self> {
        #[derive(PartialEq, Eq, Hash)]
        struct SupplyOf(Option<Name>);
        // Those that no node offers share one: a pod can make up any number of them.
        let offered = Some(resource).filter(|resource| is_offered(nodes.view, resource));
        nodes.view.remember(SupplyOf(offered.cloned()), || {
            let amounts = |node: &Node| offered.map_or([Quantity::ZERO; 3], |it| amounts(nodes.view, node, it));
            let all = Vec::from_iter(nodes.each(&nodes.all()).map(amounts));
            let [allocatable, beside_daemons, free] =
                [0, 1, 2].map(|column| Ranking::new(all.iter().map(|amounts| amounts[column]).collect()));
            Rc::new(Self { allocatable, beside_daemons, free })
        })
    }
}

/// In the order of the fields of [`Supply`].
fn amounts(view: &View, node: &Node, resource: &Name) -> [Quantity; 3] {
    let (load, allocatable) = (load(view, &node.name), node.allocatable.get(resource).unwrap_or_default());
    let taken = load.0.iter().find(|(name, ..)| name == resource);
    let (by_all, by_daemons) = taken.map(|(_, all, daemons)| (*all, *daemons)).unwrap_or_default();
    [allocatable, allocatable - by_daemons, (allocatable - by_all).max(Quantity::ZERO)]
}

/// Pods that are being deleted do not count: what only waits for them is not short of room.
fn load(view: &View, node: &Name) -> Arc<Load> {
    view.summary(Place::Node(node.clone()), || {
        let mut load = BTreeMap::<Name, (Quantity, Quantity)>::new();
        for pod in view.pods_on(node).into_iter().filter(|pod| pod.is_active()) {
            let resizing = pod.spec.requests_while_resizing();
            for (resource, amount) in
                resizing.as_ref().unwrap_or(&pod.spec.requests).iter().chain([(&*PODS, Quantity::ONE)])
            {
                let (all, daemons) = load.entry(resource.clone()).or_default();
                (*all, *daemons) = (*all + amount, *daemons + if is_daemon(pod) { amount } else { Quantity::ZERO });
            }
        }
        Load(load.into_iter().map(|(resource, (all, daemons))| (resource, all, daemons)).collect())
    })
}

impl Ranking {
    fn new(amounts: Vec<Quantity>) -> Self {
        let mut most_first = Vec::from_iter(0..amounts.len());
        most_first.sort_by_key(|seat| Reverse(amounts[*seat]));
        Self { amounts, most_first, leaders: RefCell::default() }
    }

    pub fn at(&self, seat: Seat) -> Quantity {
        self.amounts[seat]
    }

    /// Equals are in the order of their names.
    pub fn most_first(&self) -> impl Iterator<Item = Seat> {
        self.most_first.iter().copied()
    }

    pub fn count_with(&self, least: Quantity) -> usize {
        self.most_first.partition_point(|seat| self.at(*seat) >= least)
    }

    pub fn with(&self, least: Quantity) -> NodeSet {
        let (count, mut leaders) = (self.count_with(least), self.leaders.borrow_mut());
        leaders.entry(count).or_insert_with(|| NodeSet::of(self.amounts.len(), self.most_first().take(count))).clone()
    }
}
