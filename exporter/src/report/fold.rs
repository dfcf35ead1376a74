//! Makes one finding of each root that is no part of an outage.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hashbrown::HashSet;
use jiff::{SignedDuration, Timestamp};

use super::Finding;
use super::chain::Chain;
use super::explain::StuckPart;
use super::graph::{Graph, HeldUp, Root};
use super::group::{Focus, Memory, take_outages};
use super::replacements::Trials;
use super::sequels::Sequel;
use crate::diagnosis::{
    Certainty, EvidenceItem, Outlook, Severity, Symptom, Verdict, causes, enrich, name_hook, offer_rollback,
    send_to_owner, unexplained,
};
use crate::facts::{ObjectRef, SourceSet, View};

const MOST_CONSEQUENCES: usize = 6;
const MOST_EVIDENCE: usize = 14;
const LONG_BEFORE: SignedDuration = SignedDuration::from_mins(15);

/// A finding as one evaluation sees it, before it is settled against the previous one.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// Reports share it, since a storm has thousands.
    pub finding: Arc<Finding>,
    /// It is not overdue and its cause is not conclusive, so it is no news by itself.
    pub tentative: bool,
    /// When it stops being tentative at the latest, if time alone brings that about.
    pub overdue_at: Option<Timestamp>,
    /// What is stuck at the root, in a sentence.
    pub statement: String,
    /// The objects whose symptoms are the root.
    pub roots: BTreeSet<ObjectRef>,
    pub inputs: SourceSet,
    pub trials: Trials,
    pub sequel: Option<Box<Sequel>>,
    /// None if the root is a state, which holds now.
    pub last_occurred: Option<Timestamp>,
}

/// Candidates by finding id.
pub fn fold<'a>(view: &View<'a>, symptoms: &[Symptom<'a>]) -> BTreeMap<String, Candidate> {
    fold_with(view, symptoms, &mut Memory::default(), None)
}

/// The same, but an outage that holds up something which `is_asked` about has the fix and the onset for that.
pub fn fold_for<'a>(
    view: &View<'a>,
    symptoms: &[Symptom<'a>],
    is_asked: &dyn Fn(&ObjectRef) -> bool,
) -> BTreeMap<String, Candidate> {
    fold_with(view, symptoms, &mut Memory::default(), Some(is_asked))
}

pub(super) fn fold_with<'a>(
    view: &View<'a>,
    symptoms: &[Symptom<'a>],
    memory: &mut Memory,
    focus: Focus,
) -> BTreeMap<String, Candidate> {
    let graph = Graph::new(symptoms);
    let mut roots = Vec::from_iter(graph.roots());
    let outages = take_outages(view, &graph, &mut roots, memory, focus);
    let mut candidates = BTreeMap::<String, Candidate>::new();
    for candidate in outages.into_iter().chain(roots.into_iter().filter_map(|root| candidate(view, &graph, &root))) {
        match candidates.entry(candidate.finding.id.clone()) {
            Entry::Vacant(entry) => drop(entry.insert(candidate)),
            Entry::Occupied(entry) => entry.into_mut().absorb(candidate),
        }
    }
    for candidate in candidates.values_mut() {
        candidate.trials.merge_repeats();
        let finding = candidate.finding_mut();
        let mut seen = HashSet::new();
        finding.affects.retain(|object| seen.insert(object.clone()));
        finding.affects.shrink_to_fit();
        finding.stuck_parts.shrink_to_fit();
        finding.evidence.shrink_to_fit();
        finding.chain.drop_repeats();
        let stuck = finding.chain.entries().iter().filter(|entry| entry.statement.is_some());
        finding.rollout.take_if(|rollout| rollout.plays_down(stuck.map(|entry| &entry.object)));
    }
    candidates
}

pub(super) fn candidate<'a>(view: &View<'a>, graph: &Graph<'_, 'a>, root: &Root) -> Option<Candidate> {
    view.take_inputs();
    let (explained, cause, mut verdict) = causes::best_explanation(view, graph.symptoms_of(root)).or_else(|| {
        let stuck = graph.symptoms_of(root).find(|symptom| symptom.outlook != Outlook::NotStuck)?;
        Some((stuck, &unexplained::CAUSE, unexplained::verdict(view, stuck)))
    })?;
    let held_up = graph.held_up_by(root);
    let symptoms: Vec<&Symptom> = held_up.iter().map(|held| held.symptom).collect();
    let hurt = || held_up.iter().filter(|held| is_hurt(held, explained)).map(|held| held.symptom);
    let impact = hurt().filter_map(|symptom| symptom.impact).max()?;
    let chain = graph.chain_from(held_up.iter().find(|held| std::ptr::eq(held.symptom, explained))?);
    let enrichment = enrich(view, &symptoms);
    name_hook(view, explained, &symptoms, &mut verdict);
    let inputs = symptoms.iter().fold(view.take_inputs(), |inputs, symptom| inputs.union(symptom.inputs));
    let onset_of = |symptom: &Symptom| Some((symptom.since?, symptom.since_is_estimate));
    let onset = onset_of(explained).or_else(|| symptoms.iter().copied().filter_map(onset_of).min());

    let Verdict { object, subject, certainty, conclusive, summary, mut evidence, mut fix } = verdict;
    offer_rollback(view, explained, &object, &mut fix);
    fix.extend(enrichment.steps);
    let reason = evidence.logged_reason().map(|logged| Box::new(logged.reason.clone()));
    evidence.truncate(MOST_EVIDENCE - MOST_CONSEQUENCES);
    let owned = send_to_owner(view, &object, fix);
    let mut evidence = evidence.then(enrichment.evidence);
    evidence.extend(owned.note);
    evidence.extend(consequences(&held_up, explained, &chain));
    let affected = hurt().flat_map(Symptom::affected).chain(&enrichment.affects);
    let affects = affected.filter(|affected| **affected != object || affected.kind.is_workload()).cloned().collect();
    let outlook = graph.symptoms_of(root).map(|symptom| symptom.outlook).max()?;
    let has_a_guess = held_up.iter().any(|held| held.guess.is_some());
    let mut finding = Finding {
        id: Finding::id_of(cause, &object, &subject),
        cause,
        family: cause.family,
        severity: if cause.wait.is_some() { impact } else { Severity::Info },
        certainty: if has_a_guess { certainty.min(Certainty::Likely) } else { certainty },
        object,
        subject,
        since: onset.map_or(view.now, |(since, _)| since.min(view.now)),
        onset_known: onset.is_some_and(|(_, is_estimate)| !is_estimate),
        stale: false,
        recovering: false,
        muted_by: None,
        summary,
        outage: None,
        part_of: None,
        reason,
        rollout: enrichment.rollout,
        changes: Vec::new(),
        evidence,
        excerpt: enrichment.excerpt,
        owner: owned.owner,
        fix: owned.steps,
        affects,
        chain,
        stuck_parts: StuckPart::all_in(hurt()),
        audience: Default::default(),
    };
    finding.add_changes(enrichment.changes);
    Some(Candidate {
        finding: Arc::new(finding),
        tentative: !conclusive && outlook != Outlook::Overdue,
        overdue_at: outlook.overdue_at(),
        statement: explained.statement(),
        last_occurred: explained.last_occurred(),
        roots: graph.symptoms_of(root).map(|symptom| symptom.object.clone()).collect(),
        inputs,
        trials: Trials::of(&symptoms),
        sequel: Sequel::of(explained),
    })
}

/// What is meant to wait has no impact, and is not hurt.
fn is_hurt(HeldUp { symptom, guess, .. }: &HeldUp, root: &Symptom) -> bool {
    // Every pod is unready while it starts, so naming a Service that has long been dead shows nothing yet.
    let lag = symptom.since.zip(root.since).map(|(own, root)| own.duration_since(root));
    let is_only_starting = guess.is_some() && symptom.outlook != Outlook::Overdue && lag > Some(LONG_BEFORE);
    symptom.impact.is_some() && !is_only_starting
}

/// Those nearest to the root, in the order of the chain.
pub(super) fn consequences(held_up: &[HeldUp], root: &Symptom, chain: &Chain) -> impl Iterator<Item = EvidenceItem> {
    let mut shown = HashSet::new();
    let is_news = |held: &&HeldUp| !held.is_of_root || (held.guess.is_some() && held.symptom.object != root.object);
    let news = held_up.iter().filter(is_news).filter(|held| shown.insert(&held.symptom.object));
    let mut nearest: Vec<&HeldUp> = news.take(MOST_CONSEQUENCES).collect();
    // The root's own object is first in the chain, but what follows for it comes after the rest.
    let place = |held: &&HeldUp| chain.entries().iter().skip(1).position(|entry| entry.object == held.symptom.object);
    nearest.sort_by_cached_key(|held| place(held).unwrap_or(usize::MAX));
    let consequence = |held: &HeldUp| EvidenceItem::Consequence {
        statement: held.symptom.statement(),
        guessed_from: held.guess.cloned(),
        is_by_log: held.guess.zip(held.symptom.pod()).is_some_and(|(named, pod)| !pod.spec.calls.contains(&named.key)),
    };
    nearest.into_iter().map(consequence)
}

impl Candidate {
    pub fn finding_mut(&mut self) -> &mut Finding {
        Arc::make_mut(&mut self.finding)
    }

    pub fn is_explained(&self) -> bool {
        self.finding.certainty != Certainty::Unknown
    }

    /// Merges two roots with one identity: the pods of a workload, or the claims of a class.
    /// The worse one keeps its words.
    fn absorb(&mut self, mut other: Self) {
        let weight = |Self { tentative, finding, .. }: &Self| {
            (!tentative, finding.severity, finding.certainty, finding.reason.is_some())
        };
        if weight(&other) > weight(self) {
            std::mem::swap(self, &mut other);
        }
        // A pod that is merely starting adds nothing to one that is stuck.
        if other.tentative && !self.tentative {
            return;
        }
        let (finding, other_finding) = (Arc::make_mut(&mut self.finding), Arc::unwrap_or_clone(other.finding));
        finding.date_back_to(&other_finding);
        finding.part_of = finding.part_of.take().filter(|_| other_finding.part_of.is_some());
        finding.add_changes(other_finding.changes);
        finding.rollout = finding.rollout.take().into_iter().chain(other_finding.rollout).min();
        finding.affects.extend(other_finding.affects);
        finding.stuck_parts.extend(other_finding.stuck_parts);
        finding.chain.append(other_finding.chain);
        let is_another_object = !other.roots.is_subset(&self.roots);
        if is_another_object && finding.evidence.len() < MOST_EVIDENCE {
            finding.evidence.push(EvidenceItem::AlsoStuck { statement: other.statement });
        }
        self.last_occurred = self.last_occurred.zip(other.last_occurred).map(|(own, other)| own.max(other));
        self.overdue_at = self.overdue_at.into_iter().chain(other.overdue_at).min();
        self.roots.extend(other.roots);
        self.trials.append(other.trials);
        self.inputs = self.inputs.union(other.inputs);
    }
}
