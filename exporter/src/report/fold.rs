//! Walks the links between symptoms to their far ends, and makes one finding of each root.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::{SignedDuration, Timestamp};
use petgraph::Direction;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::Finding;
use crate::diagnosis::{Certainty, Outlook, Severity, Symptom, Verdict, causes, owner_note, unexplained};
use crate::facts::{ObjectRef, SourceSet, View};

const MOST_LINKS_SHOWN: usize = 6;
const MOST_EVIDENCE: usize = 14;
const LONG_BEFORE: SignedDuration = SignedDuration::from_mins(15);

/// A finding as one evaluation sees it, before it is settled against the previous one.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub finding: Finding,
    /// It is not overdue and its cause is not conclusive, so it is no news by itself.
    pub tentative: bool,
    /// What is stuck at the root, in a sentence.
    pub statement: String,
    /// The objects whose symptoms are the root.
    pub roots: BTreeSet<ObjectRef>,
    pub inputs: SourceSet,
    /// None if the root is a state, which holds now.
    pub last_occurred: Option<Timestamp>,
}

type Links<'s, 'a> = DiGraph<&'s Symptom<'a>, ()>;

/// Candidates by finding id.
pub fn fold<'a>(view: &View<'a>, symptoms: &[Symptom<'a>]) -> BTreeMap<String, Candidate> {
    let links = link(symptoms);
    let mut candidates = BTreeMap::<String, Candidate>::new();
    let mut roots = kosaraju_scc(&links);
    roots.iter_mut().for_each(|cycle| cycle.sort());
    roots.sort();
    for cycle in roots {
        let waits_on_another =
            cycle.iter().flat_map(|node| links.neighbors(*node)).any(|next| cycle.binary_search(&next).is_err());
        let Some(candidate) = (!waits_on_another).then(|| candidate(view, &links, &cycle)).flatten() else { continue };
        match candidates.entry(candidate.finding.id.clone()) {
            Entry::Vacant(entry) => drop(entry.insert(candidate)),
            Entry::Occupied(entry) => entry.into_mut().absorb(candidate),
        }
    }
    for candidate in candidates.values_mut() {
        let mut seen = HashSet::new();
        candidate.finding.affects.retain(|object| seen.insert(object.clone()));
    }
    candidates
}

fn link<'s, 'a>(symptoms: &'s [Symptom<'a>]) -> Links<'s, 'a> {
    let mut links = Links::new();
    let mut by_object = HashMap::<&ObjectRef, Vec<NodeIndex>>::new();
    for symptom in symptoms {
        let node = links.add_node(symptom);
        if symptom.outlook != Outlook::NotStuck {
            by_object.entry(&symptom.object).or_default().push(node);
        }
    }
    for waiter in links.node_indices() {
        let awaited: BTreeSet<&ObjectRef> = links[waiter].waits_on.iter().collect();
        for node in awaited.into_iter().filter_map(|object| by_object.get(object)).flatten() {
            if links[waiter].can_wait_on(links[*node]) {
                links.add_edge(waiter, *node, ());
            }
        }
    }
    links
}

/// `cycle` is a root: one symptom, or several that all wait on each other.
fn candidate<'a>(view: &View<'a>, links: &Links<'_, 'a>, cycle: &[NodeIndex]) -> Option<Candidate> {
    view.take_inputs();
    let (root, cause, verdict) = match causes::best_explanation(view, cycle.iter().map(|node| links[*node])) {
        Some(explained) => explained,
        None => {
            let root = cycle.iter().map(|node| links[*node]).find(|symptom| symptom.outlook != Outlook::NotStuck)?;
            (root, &unexplained::CAUSE, unexplained::verdict(view, root))
        }
    };
    let (chain, guessed) = held_up_by(links, cycle);
    // Every pod is unready while it starts, so naming a Service that has long been dead shows nothing yet.
    let is_only_starting = |place: &usize, symptom: &Symptom| {
        let lag = symptom.since.zip(root.since).map(|(own, root)| own.duration_since(root));
        guessed.contains_key(place) && symptom.outlook != Outlook::Overdue && lag > Some(LONG_BEFORE)
    };
    let is_hurt = |(place, symptom): &(usize, &Symptom)| symptom.impact.is_some() && !is_only_starting(place, symptom);
    // What is meant to wait has no impact, and is not held up.
    let hurt: Vec<&Symptom> = chain.iter().copied().enumerate().filter(is_hurt).map(|(_, symptom)| symptom).collect();
    let impact = hurt.iter().filter_map(|symptom| symptom.impact).max()?;
    let is_stuck_workload = |symptom: &&&Symptom| symptom.has_stuck_pods();
    let owners: BTreeSet<_> =
        chain.iter().filter(is_stuck_workload).filter_map(|symptom| owner_note(view, &symptom.object)).collect();
    let inputs = chain.iter().fold(view.take_inputs(), |inputs, symptom| inputs.union(symptom.inputs));
    let since = root.since.or_else(|| chain.iter().filter_map(|symptom| symptom.since).min());

    let Verdict { object, subject, certainty, conclusive, summary, mut evidence, fix } = verdict;
    evidence.truncate(MOST_EVIDENCE - MOST_LINKS_SHOWN);
    evidence.extend(owners.iter().take(2).map(|(_, note)| note.clone()));
    let mut shown = HashSet::new();
    let is_news = |(place, symptom): &(usize, &&Symptom)| {
        *place >= cycle.len() || (guessed.contains_key(place) && symptom.object != root.object)
    };
    let consequences = chain.iter().enumerate().filter(is_news).filter(|(_, symptom)| shown.insert(&symptom.object));
    evidence.extend(consequences.take(MOST_LINKS_SHOWN).map(|(place, symptom)| match guessed.get(&place) {
        Some(service) => format!("Probably as a result: {}, and its settings name {service}", symptom.statement()),
        None => format!("As a result: {}", symptom.statement()),
    }));
    let sufferers = hurt.iter().flat_map(|symptom| symptom.sufferers());
    let sufferers = sufferers.chain(owners.iter().flat_map(|(owner, _)| owner));
    let affects = sufferers.filter(|sufferer| **sufferer != object || sufferer.kind.is_workload()).cloned().collect();
    let finding = Finding {
        id: Finding::id_of(cause, &object, &subject),
        cause,
        family: cause.family,
        severity: if cause.wait.is_some() { impact } else { Severity::Info },
        certainty: if guessed.is_empty() { certainty } else { certainty.min(Certainty::Likely) },
        object,
        subject,
        since: since.unwrap_or(view.now).min(view.now),
        onset_known: since.is_some(),
        stale: false,
        recovering: false,
        muted_by: None,
        summary,
        evidence,
        fix,
        affects,
        audience: Default::default(),
    };
    Some(Candidate {
        finding,
        tentative: !conclusive && !cycle.iter().any(|node| links[*node].outlook == Outlook::Overdue),
        statement: root.statement(),
        last_occurred: root.last_occurred(),
        roots: cycle.iter().map(|node| links[*node].object.clone()).collect(),
        inputs,
    })
}

/// The root's symptoms, then all that wait on them, nearest first. With them, by their places, those
/// that are only guessed to wait, each with the Service that it names.
fn held_up_by<'s, 'a>(
    links: &Links<'s, 'a>,
    cycle: &[NodeIndex],
) -> (Vec<&'s Symptom<'a>>, HashMap<usize, &'s ObjectRef>) {
    let mut order = cycle.to_vec();
    let mut seen: HashSet<NodeIndex> = cycle.iter().copied().collect();
    let mut next = 0;
    while let Some(node) = order.get(next) {
        let mut waiters: Vec<_> =
            links.neighbors_directed(*node, Direction::Incoming).filter(|waiter| seen.insert(*waiter)).collect();
        waiters.sort();
        order.extend(waiters);
        next += 1;
    }
    let guess = |(place, node): (usize, &NodeIndex)| {
        let awaited = links.neighbors(*node).filter(|next| seen.contains(next)).map(|next| links[next]);
        Some((
            place,
            awaited.filter(|awaited| links[*node].only_guesses_at(awaited)).map(|awaited| &awaited.object).min()?,
        ))
    };
    (order.iter().map(|node| links[*node]).collect(), order.iter().enumerate().filter_map(guess).collect())
}

impl Candidate {
    pub fn is_explained(&self) -> bool {
        self.finding.certainty != Certainty::Unknown
    }

    /// Merges two roots with one identity: the pods of a workload, or the claims of a class.
    /// The worse one keeps its words.
    fn absorb(&mut self, mut other: Self) {
        let weight = |candidate: &Self| (!candidate.tentative, candidate.finding.severity, candidate.finding.certainty);
        if weight(&other) > weight(self) {
            std::mem::swap(self, &mut other);
        }
        // A pod that is merely starting adds nothing to one that is stuck.
        if other.tentative && !self.tentative {
            return;
        }
        let (finding, other_finding) = (&mut self.finding, other.finding);
        finding.since = finding.since.min(other_finding.since);
        finding.affects.extend(other_finding.affects);
        let is_another_object = !other.roots.is_subset(&self.roots);
        if is_another_object && finding.evidence.len() < MOST_EVIDENCE {
            finding.evidence.push(format!("Also: {}", other.statement));
        }
        self.last_occurred = self.last_occurred.zip(other.last_occurred).map(|(own, other)| own.max(other));
        self.roots.extend(other.roots);
        self.inputs = self.inputs.union(other.inputs);
    }
}
