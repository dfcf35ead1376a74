//! A finding's tree, drawn from the root to those who suffer, and folded where it is wide.

use std::cell::Cell;
use std::collections::HashMap;

use maud::{Markup, html};

use super::inline::object;
use crate::diagnosis::{Certainty, Relation};
use crate::facts::ObjectRef;
use crate::report::{ChainEntry, Finding, Report};
use crate::text::count;

/// With more side by side than `MOST_UNFOLDED`, only `SHOWN_OF_MANY` stay outside the fold.
const MOST_UNFOLDED: usize = 4;
const SHOWN_OF_MANY: usize = 2;
const MOST_DRAWN: usize = 300;
const DEEPEST: usize = 24;
const ROOT: usize = 0;

struct Node<'a> {
    object: &'a ObjectRef,
    entry: Option<&'a ChainEntry>,
    /// The places of those that wait on it.
    waiting: Vec<usize>,
    /// Itself, and all that it holds up.
    size: usize,
}

pub struct Tree<'a> {
    nodes: Vec<Node<'a>>,
    report: &'a Report,
    drawn: Cell<usize>,
}

impl<'a> Tree<'a> {
    /// What the chain leaves out, as that of an outage does, hangs from the root.
    pub fn of(finding: &'a Finding, report: &'a Report) -> Self {
        let node = |object, entry| Node { object, entry, waiting: Vec::new(), size: 1 };
        let entries = finding.chain.entries();
        let own_entry = entries.iter().find(|entry| entry.object == finding.object);
        let (mut nodes, mut parents) = (vec![node(&finding.object, own_entry)], vec![ROOT]);
        let mut places = HashMap::from([(&finding.object, ROOT)]);
        let linked = entries.iter().map(|entry| (&entry.object, Some(entry)));
        for (object, entry) in linked.chain(finding.affects.iter().map(|object| (object, None))) {
            if !places.contains_key(object) {
                let parent = entry.and_then(|entry| places.get(&entry.link.as_ref()?.waits_on));
                parents.push(parent.copied().unwrap_or(ROOT));
                places.insert(object, nodes.len());
                nodes.push(node(object, entry));
            }
        }
        for place in (1..nodes.len()).rev() {
            nodes[parents[place]].size += nodes[place].size;
            nodes[parents[place]].waiting.push(place);
        }
        Self { nodes, report, drawn: Cell::new(0) }
    }

    pub fn holds_up_anything(&self) -> bool {
        self.nodes.len() > 1
    }

    pub fn render(&self) -> Markup {
        html! { ul.chain { (self.branch(ROOT, ROOT, 0)) } }
    }

    fn branch(&self, place: usize, parent: usize, depth: usize) -> Markup {
        self.drawn.set(self.drawn.get() + 1);
        let Node { object: own, entry, waiting, .. } = &self.nodes[place];
        let link = entry.and_then(|entry| entry.link.as_ref()).filter(|_| place != ROOT);
        let link = link.filter(|link| link.waits_on == *self.nodes[parent].object);
        let is_guess = link.is_some_and(|link| link.certainty < Certainty::Confirmed);
        let statement = entry.and_then(|entry| entry.statement.as_deref());
        let labels = self.report.audiences.get(*own).map(|audience| &audience.labels);
        let mut waiting = waiting.clone();
        waiting.sort_by_key(|place| (std::cmp::Reverse(self.nodes[*place].size), *place));
        html! {
            li.guess[is_guess] {
                @if place != ROOT {
                    span.relation { @if let Some(link) = link { @if is_guess { "probably " } (phrase(link.relation)) } }
                }
                div.node.root[place == ROOT] {
                    @if place == ROOT { span.tag { "Root" } " " }
                    (object(own))
                    @if let Some(statement) = statement {
                        @match statement.strip_prefix(&format!("{own} ")) {
                            Some(predicate) => { " " (predicate) },
                            None => span.statement { (statement) },
                        }
                    }
                    @for (name, value) in labels.into_iter().flatten() { " " span.tag { (name) " " (value) } }
                }
                @if !waiting.is_empty() { ul.forks[waiting.len() > 1] { (self.branches(&waiting, place, depth + 1)) } }
            }
        }
    }

    fn branches(&self, places: &[usize], parent: usize, depth: usize) -> Markup {
        let (shown, folded) = places.split_at(if places.len() > MOST_UNFOLDED { SHOWN_OF_MANY } else { places.len() });
        html! {
            (self.as_many_as_fit(shown, parent, depth))
            @if !folded.is_empty() {
                li.fold {
                    details {
                        summary { (self.describe(folded)) }
                        ul.forks { (self.as_many_as_fit(folded, parent, depth)) }
                    }
                }
            }
        }
    }

    fn as_many_as_fit(&self, places: &[usize], parent: usize, depth: usize) -> Markup {
        let fits = |_: &&usize| self.drawn.get() < MOST_DRAWN && depth <= DEEPEST;
        let drawn = Vec::from_iter(places.iter().take_while(fits).map(|place| self.branch(*place, parent, depth)));
        let rest = &places[drawn.len()..];
        html! {
            @for branch in drawn { (branch) }
            @if !rest.is_empty() { li.fold { p.quiet { (self.describe(rest)) ": the JSON lists them" } } }
        }
    }

    /// "48 more of kind PersistentVolumeClaim, holding up 48 objects"
    fn describe(&self, places: &[usize]) -> String {
        let nodes = || places.iter().map(|place| &self.nodes[*place]);
        let kind = nodes().next().map(|first| &first.object.kind);
        let kind = kind.filter(|kind| nodes().all(|node| node.object.kind == **kind));
        let kind = kind.map(|kind| format!(" of kind {kind}")).unwrap_or_default();
        match nodes().map(|node| node.size - 1).sum::<usize>() {
            0 => format!("{} more{kind}", places.len()),
            behind => format!("{} more{kind}, holding up {}", places.len(), count(behind, "object")),
        }
    }
}

/// Reads downwards: "Claim ... is used by ... Deployment".
fn phrase(relation: Relation) -> &'static str {
    match relation {
        Relation::NeedsNode => "needed as a node by",
        Relation::UsesClaim => "used by",
        Relation::WritesTo => "written to by",
        Relation::CallsWebhook => "called as a webhook for",
        Relation::CallsService => "called by",
        Relation::RoutesTo => "routed to by",
        Relation::NeedsApi => "needed as an API by",
        Relation::NeedsNetwork => "in the way of calls from",
        Relation::NeedsAddress => "the address of",
        Relation::NeedsPods => "its pods are needed by",
        Relation::NeedsNewPods => "its new pods are needed by",
        Relation::AwaitsDeletion => "its deletion is awaited by",
        Relation::DependsOn => "needed by",
    }
}
