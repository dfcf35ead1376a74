//! The nodes, by what their taints mean for one set of tolerations.

use std::rc::Rc;

use super::node_set::NodeSet;
use super::nodes::Nodes;
use super::recency::{Outage, Recency};
use super::taints::{self, is_newer_than_its_pods, is_transient, untolerated};
use crate::facts::{Name, Node, Pod, Taint, Toleration};

/// All pods with the same tolerations share these answers.
pub struct Access<'v, 'a> {
    nodes: Nodes<'v, 'a>,
    pod: &'a Pod,
    /// Those with a taint that the pod does not tolerate.
    pub barred: NodeSet,
}

#[derive(PartialEq, Eq, Hash)]
enum Question {
    Barred,
    BarredForGood,
    BarredBesides(Taint),
    Reserved,
    NewlyTainted,
    Closed(Recency),
    OutOfService(Recency, Outage),
}

/// A taint, and the nodes that have it.
pub type Holders = (Taint, Rc<[Name]>);

fn tolerations(pod: &Pod) -> Box<[Toleration]> {
    pod.spec.placement.tolerations.clone()
}

impl<'v, 'a> Access<'v, 'a> {
    pub fn of(nodes: &Nodes<'v, 'a>, pod: &'a Pod) -> Self {
        let barred = nodes.that((Question::Barred, tolerations(pod)), |node| untolerated(pod, node).next().is_some());
        Self { nodes: nodes.clone(), pod, barred }
    }

    /// By a taint that does not pass with the node's state.
    pub fn barred_for_good(&self) -> NodeSet {
        self.barred_that(Question::BarredForGood, |node| !untolerated(self.pod, node).all(is_transient))
    }

    pub fn barred_besides(&self, taint: &Taint) -> NodeSet {
        let question = Question::BarredBesides(taint.clone());
        self.barred_that(question, |node| untolerated(self.pod, node).any(|other| other != taint))
    }

    pub fn reserved(&self) -> NodeSet {
        self.barred_that(Question::Reserved, |node| taints::is_reserved_or_leaving(self.nodes.view, self.pod, node))
    }

    /// All that keeps the pod off are lasting taints that came after the node's pods.
    pub fn newly_tainted(&self) -> NodeSet {
        self.barred_that(Question::NewlyTainted, |node| {
            let is_new = |taint: &Taint| !is_transient(taint) && is_newer_than_its_pods(self.nodes.view, node, taint);
            untolerated(self.pod, node).all(is_new)
        })
    }

    /// Those that are reserved, or have long been barred.
    pub fn closed(&self, recency: Recency) -> NodeSet {
        let view = self.nodes.view;
        self.reserved().or(&self.barred_that(Question::Closed(recency), |node| {
            untolerated(self.pod, node).any(|taint| match is_transient(taint) {
                true => recency.outage(view, node) != Outage::Recent,
                false => !is_newer_than_its_pods(view, node, taint),
            })
        }))
    }

    /// Those that are barred, and whose going out of service is dated in this way.
    pub fn out_of_service(&self, recency: Recency, outage: Outage) -> NodeSet {
        let question = Question::OutOfService(recency, outage);
        self.barred_that(question, |node| recency.outage(self.nodes.view, node) == outage)
    }

    /// What sets these nodes aside for others.
    pub fn lasting_taint(&self, set: NodeSet) -> Option<Holders> {
        #[derive(PartialEq, Eq, Hash)]
        struct LastingTaint(NodeSet, Box<[Toleration]>);
        self.nodes.view.remember(LastingTaint(set.clone(), tolerations(self.pod)), || {
            taints::commonest(self.pod, &Vec::from_iter(self.nodes.each(&set)), |taint| !is_transient(taint))
        })
    }

    /// What keeps these nodes out of service. They come in the order of [`Node::outage_rank`].
    pub fn outage_taint(&self, set: NodeSet) -> Option<Holders> {
        #[derive(PartialEq, Eq, Hash)]
        struct OutageTaint(NodeSet, Box<[Toleration]>);
        self.nodes.view.remember(OutageTaint(set.clone(), tolerations(self.pod)), || {
            let mut idle = Vec::from_iter(self.nodes.each(&set));
            idle.sort_by_key(|node| node.outage_rank());
            // A node that is down is often cordoned too, and uncordoning it would not help.
            let unhealthy = taints::commonest(self.pod, &idle, |taint| taint != Taint::cordon());
            unhealthy.or_else(|| taints::commonest(self.pod, &idle, |_| true))
        })
    }

    fn barred_that(&self, question: Question, passes: impl Fn(&'a Node) -> bool) -> NodeSet {
        if self.barred.is_empty() {
            return self.barred.clone();
        }
        self.nodes.view.remember((question, tolerations(self.pod)), || self.nodes.filter(&self.barred, passes))
    }
}
