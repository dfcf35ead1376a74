//! The nodes of one evaluation, and the sets of them that their labels make.

use std::hash::Hash;
use std::rc::Rc;

use hashbrown::HashMap;

use super::node_set::{NodeSet, Seat};
use crate::facts::{Labels, Name, Node, NodeSelector, NodeTerm, Pod, Test, View};

#[derive(Clone)]
pub struct Nodes<'v, 'a> {
    pub view: &'v View<'a>,
    roster: Rc<Roster>,
}

struct Roster {
    names: Vec<Name>,
    seats: HashMap<Name, Seat>,
}

/// The nodes by their values of one label.
pub struct Topology {
    pub labelled: NodeSet,
    values: Vec<Option<Name>>,
    seats: HashMap<Name, Vec<Seat>>,
}

impl<'v, 'a> Nodes<'v, 'a> {
    /// None if they are unknown, or there are none.
    pub fn of(view: &'v View<'a>) -> Option<Self> {
        #[derive(PartialEq, Eq, Hash)]
        struct AllNodes;
        let roster = view.remember(AllNodes, || {
            let names = Vec::from_iter(view.all::<Node>().found()?.into_iter().map(|node| node.name.clone()));
            Some(Rc::new(Roster { seats: names.iter().cloned().zip(0..).collect(), names }))
        })?;
        Some(Self { view, roster })
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.roster.names[seat]
    }

    pub fn seat(&self, name: &Name) -> Option<Seat> {
        self.roster.seats.get(name).copied()
    }

    pub fn set(&self, seats: impl IntoIterator<Item = Seat>) -> NodeSet {
        NodeSet::of(self.roster.names.len(), seats)
    }

    pub fn all(&self) -> NodeSet {
        self.set([]).others()
    }

    pub fn each(&self, set: &NodeSet) -> impl Iterator<Item = &'a Node> {
        set.seats().filter_map(|seat| self.view.node(self.name(seat)).found())
    }

    pub fn first(&self, set: &NodeSet) -> Option<&'a Node> {
        self.each(set).next()
    }

    pub fn filter(&self, set: &NodeSet, passes: impl Fn(&'a Node) -> bool) -> NodeSet {
        self.set(set.seats().filter(|seat| self.view.node(self.name(*seat)).found().is_some_and(&passes)))
    }

    /// The nodes that pass a test, which is made once for all who ask the same `question`.
    pub fn that<Q: Eq + Hash + 'static>(&self, question: Q, passes: impl Fn(&'a Node) -> bool) -> NodeSet {
        self.view.remember(question, || self.filter(&self.all(), passes))
    }

    pub fn topology(&self, key: &Name) -> Rc<Topology> {
        #[derive(PartialEq, Eq, Hash)]
        struct TopologyOf(Name);
        #[derive(PartialEq, Eq, Hash)]
        struct OfAnUnusedKey;
        let topology = || {
            let values = Vec::from_iter(self.each(&self.all()).map(|node| node.labels.get(key).cloned()));
            let mut seats = HashMap::<Name, Vec<Seat>>::new();
            for (seat, value) in values.iter().enumerate().filter_map(|(seat, value)| Some((seat, value.as_ref()?))) {
                seats.entry(value.clone()).or_default().push(seat);
            }
            Rc::new(Topology { labelled: self.set(seats.values().flatten().copied()), values, seats })
        };
        self.view.remember(TopologyOf(key.clone()), || match topology() {
            // Pods can make up any number of keys.
            unused if unused.labelled.is_empty() => self.view.remember(OfAnUnusedKey, || unused),
            used => used,
        })
    }

    /// By its node selector and its node affinity.
    pub fn selected_by(&self, pod: &Pod) -> NodeSet {
        self.labelled(&pod.spec.node_selector).and(&self.matching(&pod.spec.placement.affinity))
    }

    pub fn matching(&self, selector: &NodeSelector) -> NodeSet {
        #[derive(PartialEq, Eq, Hash)]
        struct Matching(NodeSelector);
        if selector.is_empty() {
            return self.all();
        }
        self.view.remember(Matching(selector.clone()), || {
            let candidates = selector.0.iter().fold(self.set([]), |all, term| all.or(&self.candidates_for(term)));
            self.filter(&candidates, |node| selector.matches(node))
        })
    }

    fn labelled(&self, selector: &Labels) -> NodeSet {
        #[derive(PartialEq, Eq, Hash)]
        struct Labelled(Labels);
        self.view.remember(Labelled(selector.clone()), || {
            let having = |(key, value): &(Name, Name)| self.set(self.topology(key).seats_in(value));
            selector.pairs().iter().fold(self.all(), |all, pair| all.and(&having(pair)))
        })
    }

    /// Each daemon pod and each local volume has a term of its own, which names one node.
    fn candidates_for(&self, term: &NodeTerm) -> NodeSet {
        let named = term.fields.expressions.iter().filter_map(|(_, test)| match test {
            Test::In(names) => Some(self.set(names.iter().filter_map(|name| self.seat(name)))),
            _ => None,
        });
        let labelled = term.labels.exact_values().map(|(key, value)| self.set(self.topology(key).seats_in(value)));
        named.chain(labelled).fold(self.all(), |all, set| all.and(&set))
    }
}

impl Topology {
    pub fn value_at(&self, seat: Seat) -> Option<&Name> {
        self.values.get(seat)?.as_ref()
    }

    pub fn seats_in(&self, value: &Name) -> impl Iterator<Item = Seat> {
        self.seats.get(value).into_iter().flatten().copied()
    }
}
