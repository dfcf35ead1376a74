//! The only memory between evaluations. It holds findings still, so that each fault is one alert.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Deref;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::fold::{Candidate, fold_with};
use super::group::{Memory, Roll, teams};
use super::{Finding, Suspected, sequels};
use crate::diagnosis::{Certainty, Severity, Symptom};
use crate::facts::{BlindSpot, Kind, ObjectRef, Source, SourceSet, View};

/// How long a finding outlives the last sight of its cause, while its object is still starting.
const HOLD: SignedDuration = SignedDuration::from_mins(13);
/// A finding that arrives with an old onset would page at its first scrape. Watches lag each other,
/// and a fix passes through odd states, so it must first last this long.
const PROBATION: SignedDuration = SignedDuration::from_secs(30);
/// A Job's pod may be seen to go before the Job is seen to fail.
const JOB_STATUS_LAG: SignedDuration = SignedDuration::from_secs(5);
const UNEXPLAINED_PROBATION: SignedDuration = SignedDuration::from_mins(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Tentative,
    OnProbation { since: Timestamp },
    Reported { last_confirmed: Timestamp },
}

#[derive(Clone, Debug)]
struct Tracked {
    candidate: Candidate,
    standing: Standing,
    /// Since when a reported finding has been worse than it says, while that is on probation.
    worsening: Option<Timestamp>,
    first_seen: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct Settled {
    tracked: BTreeMap<String, Tracked>,
    /// What was blind. None before the first evaluation.
    blind: Option<SourceSet>,
    /// Of the outages among those findings.
    rolls: BTreeMap<String, Roll>,
}

impl Settled {
    /// The next candidates. An outage that stands keeps its members, and a member whose alert has fired keeps that.
    pub fn fold<'a>(&mut self, view: &View<'a>, symptoms: &[Symptom<'a>]) -> BTreeMap<String, Candidate> {
        let mut memory = Memory { rolls: std::mem::take(&mut self.rolls), ..Memory::default() };
        let reported = self.tracked.values().filter(|old| old.last_confirmed().is_some()).map(|old| &old.candidate);
        for Candidate { finding, roots, .. } in reported.filter(|old| old.finding.outage.is_none()) {
            memory.reported.extend(roots);
            if finding.severity > Severity::Info
                && finding.cause.wait.is_some_and(|wait| view.age(finding.since) >= wait)
            {
                memory.alerted.insert(&finding.id);
                memory.alerted_roots.extend(roots);
            }
        }
        let fresh = fold_with(view, symptoms, &mut memory, None);
        self.rolls = memory.rolls;
        fresh
    }

    /// Worst first. Those on probation are only of use to someone who asks once and does not page.
    pub fn findings(&self, with_probation: bool) -> Vec<Arc<Finding>> {
        let is_shown = |tracked: &&Tracked| match tracked.standing {
            Standing::Tentative => false,
            Standing::OnProbation { .. } => with_probation,
            Standing::Reported { .. } => true,
        };
        let mut findings: Vec<Arc<Finding>> =
            self.tracked.values().filter(is_shown).map(|tracked| tracked.candidate.finding.clone()).collect();
        let is_in_view = |id: &String| self.tracked.get(id).is_some_and(|outage| is_shown(&outage));
        for part in findings.iter_mut().filter(|finding| finding.part_of.as_ref().is_some_and(|id| !is_in_view(id))) {
            Arc::make_mut(part).part_of = None;
        }
        findings.sort_by(|a, b| a.rank().cmp(&b.rank()));
        findings
    }

    /// What may still pass. Those with a cause first, then the oldest.
    pub fn suspected(&self, with_probation: bool) -> Vec<Suspected> {
        let suspicion = |Tracked { candidate, standing, .. }: &Tracked| {
            let counts_at = match *standing {
                Standing::Tentative => candidate.overdue_at,
                Standing::OnProbation { since } if with_probation => {
                    since.checked_add(probation(candidate)).ok().filter(|_| candidate.last_occurred.is_none())
                }
                Standing::OnProbation { .. } | Standing::Reported { .. } => return None,
            };
            Some(Suspected { finding: candidate.finding.clone(), counts_at })
        };
        let mut suspected = Vec::from_iter(self.tracked.values().filter_map(suspicion));
        suspected.sort_by_key(|Suspected { finding, .. }| (finding.certainty == Certainty::Unknown, finding.since));
        suspected
    }
}

pub fn settle(
    previous: Settled,
    mut fresh: BTreeMap<String, Candidate>,
    blind: SourceSet,
    spots: &[BlindSpot],
    view: &View,
) -> Settled {
    let now = view.now;
    let Settled { tracked: mut before, blind: was_blind, mut rolls } = previous;
    let reported = before.values().filter(|old| old.last_confirmed().is_some()).map(|old| &old.candidate);
    sequels::continue_findings(&mut fresh, reported, |id| before.get(id).and_then(Tracked::last_confirmed).is_some());
    let troubled: HashSet<ObjectRef> = fresh.values().flat_map(concerns).cloned().collect();

    let is_stale = |id: &String, old: &mut Tracked| {
        let is_confirmed = fresh.get(id).is_some_and(|candidate| !candidate.tentative);
        old.last_confirmed().is_some()
            && !is_confirmed
            && is_unknown_now(&old.candidate, old.lost_inputs(blind, spots), &troubled)
    };
    let mut tracked: BTreeMap<String, Tracked> = before.extract_if(.., is_stale).collect();
    for Tracked { candidate, standing, .. } in tracked.values_mut() {
        candidate.finding_mut().stale = true;
        rolls.get_mut(&candidate.finding.id).into_iter().for_each(Roll::pause);
        *standing = Standing::Reported { last_confirmed: now };
    }
    let mut held_up_by_stale: HashSet<ObjectRef> =
        tracked.values().flat_map(|stale| concerns(&stale.candidate)).cloned().collect();

    for (id, candidate) in fresh.iter_mut().filter(|(_, candidate)| candidate.is_explained()) {
        // Its cause is still seen, but some of the links to what it holds up may not be.
        let Some(old) =
            before.get(id).filter(|old| !old.lost_inputs(blind, spots).is_empty()).map(|old| &old.candidate)
        else {
            continue;
        };
        let seen: HashSet<&ObjectRef> = candidate.finding.affects.iter().collect();
        let unseen: Vec<_> = old.finding.affects.iter().filter(|object| !seen.contains(object)).cloned().collect();
        held_up_by_stale.extend(unseen.iter().chain(&old.roots).cloned());
        candidate.finding_mut().chain.keep_paths_to(&unseen, &old.finding.chain);
        candidate.finding_mut().affects.extend(unseen);
        candidate.inputs = candidate.inputs.union(old.inputs);
        teams::keep(candidate.finding_mut(), &old.finding, true);
        rolls.get_mut(id).into_iter().for_each(Roll::pause);
    }

    let has_ended = |(id, old): &(&String, &Tracked)| !fresh.contains_key(*id) && old.standing != Standing::Tentative;
    let just_freed: HashSet<ObjectRef> =
        before.iter().filter(has_ended).flat_map(|(_, old)| concerns(&old.candidate)).cloned().collect();

    for (id, mut candidate) in fresh {
        if tracked.contains_key(&id) {
            continue;
        }
        // A stale finding's symptoms, explained anew from what can still be seen, are not a second fault.
        let is_new = before.get(&id).is_none_or(|old| old.last_confirmed().is_none());
        candidate.tentative |= is_new && candidate.roots.iter().all(|root| held_up_by_stale.contains(root));
        let follows_a_fix = now.duration_since(candidate.finding.since) > PROBATION
            && candidate.roots.iter().any(|root| just_freed.contains(root));
        if let Some(old) = before.get(&id).filter(|_| rolls.get(&id).is_some_and(|roll| roll.has_stragglers)) {
            teams::keep(candidate.finding_mut(), &old.candidate.finding, true);
        }
        // The findings that an outage takes in have been watched already.
        let takes_over = is_new
            && candidate.finding.outage.is_some()
            && candidate.roots.iter().any(|root| just_freed.contains(root));
        let is_suspect = candidate.finding.severity > Severity::Info
            && !takes_over
            && (follows_a_fix || would_page_unannounced(&candidate, was_blind, now));
        let next = advance(before.remove(&id), candidate, is_suspect, now);
        tracked.insert(id, next);
    }

    let holds = holds(&tracked);
    let judged = LazyCell::new(|| {
        let reported = tracked.values().filter(|current| current.last_confirmed().is_some());
        reported.flat_map(|current| concerns(&current.candidate)).collect()
    });
    let is_held = |old: &Tracked| {
        awaits_recovery(old, &holds, now)
            || awaits_replacements(old, &judged, view)
            || awaits_its_job(old, &judged, now)
            || (old.last_confirmed().is_some()
                && rolls.get(&old.candidate.finding.id).is_some_and(|roll| roll.has_stragglers))
    };
    let held: Vec<_> = before.into_iter().filter(|(_, old)| is_held(old)).collect();
    drop(judged);
    for (id, mut old) in held {
        old.candidate.finding_mut().stale = false;
        old.candidate.finding_mut().recovering = true;
        tracked.insert(id, old);
    }
    rolls.retain(|id, _| tracked.get(id).is_some_and(|outage| outage.standing != Standing::Tentative));
    Settled { tracked, blind: Some(blind), rolls }
}

fn concerns(candidate: &Candidate) -> impl Iterator<Item = &ObjectRef> {
    candidate.finding.concerns().chain(&candidate.roots)
}

/// Whether a finding that is no longer confirmed may only be hidden by blindness.
fn is_unknown_now(old: &Candidate, lost: SourceSet, troubled: &HashSet<ObjectRef>) -> bool {
    // Events only ever explain. Without them, recovery can still be seen.
    let only_events = lost == SourceSet::default().with(Source::Events);
    !lost.is_empty() && (!only_events || concerns(old).any(|object| troubled.contains(object)))
}

/// If it `is_suspect`, it becomes news only after probation.
fn advance(old: Option<Tracked>, mut candidate: Candidate, is_suspect: bool, now: Timestamp) -> Tracked {
    let last_confirmed = old
        .as_ref()
        .and_then(Tracked::last_confirmed)
        .filter(|last| !candidate.tentative || now.duration_since(*last) < HOLD);
    if let Some(old) = old.as_ref().map(|old| &old.candidate.finding) {
        let is_tentative = candidate.tentative;
        let finding = candidate.finding_mut();
        if last_confirmed.is_some() || !finding.onset_known {
            finding.date_back_to(old);
        }
        if last_confirmed.is_some() {
            // What was merely untidy does not page for something that may still pass.
            if is_tentative && old.severity == Severity::Info {
                finding.severity = Severity::Info;
            }
            if finding.muted_by.is_none() {
                finding.severity = finding.severity.max(old.severity);
            }
            finding.audience.keep(&old.audience);
            keep_alert(finding, old, is_tentative);
        }
    }
    // A replacement that is still starting does not show how the pods before it failed.
    if let Some(old) = old.as_ref().filter(|_| last_confirmed.is_some() && candidate.tentative) {
        candidate.trials = old.candidate.trials.clone();
    }
    let milder = old.as_ref().map(|old| (old.candidate.finding.severity, old.worsening));
    let milder =
        milder.filter(|(severity, _)| is_suspect && last_confirmed.is_some() && *severity < candidate.finding.severity);
    let worsening = milder.map(|(_, since)| since.unwrap_or(now)).filter(|since| !has_served(&candidate, *since, now));
    if let Some((severity, _)) = milder.filter(|_| worsening.is_some()) {
        candidate.finding_mut().severity = severity;
    }
    let first_seen = old.as_ref().map_or(now, |old| old.first_seen);
    let standing = match (last_confirmed, old.map(|old| old.standing)) {
        (Some(last_confirmed), _) if candidate.tentative => Standing::Reported { last_confirmed },
        (None, _) if candidate.tentative => Standing::Tentative,
        (None, Some(Standing::OnProbation { since })) if !has_served(&candidate, since, now) => {
            Standing::OnProbation { since }
        }
        (None, None | Some(Standing::Tentative)) if is_suspect => Standing::OnProbation { since: now },
        _ => Standing::Reported { last_confirmed: now },
    };
    Tracked { candidate, standing, worsening, first_seen }
}

/// As an outage's members come and go, neither it nor one of its parts may become another alert.
fn keep_alert(finding: &mut Finding, old: &Finding, is_tentative: bool) {
    if finding.muted_by.is_some() || old.severity == Severity::Info {
        return;
    }
    if finding.part_of.is_some() || (finding.outage.is_some() && is_tentative) {
        (finding.severity, finding.audience) = (old.severity, old.audience.clone());
    }
    if finding.outage.is_some() {
        finding.audience.labels.clone_from(&old.audience.labels);
        teams::keep(finding, old, false);
    }
}

/// Traffic and log lines linger in their windows after a fix, so they must go on happening.
fn has_served(candidate: &Candidate, probation_began: Timestamp, now: Timestamp) -> bool {
    candidate.last_occurred.unwrap_or(now).duration_since(probation_began) >= probation(candidate)
}

fn probation(candidate: &Candidate) -> SignedDuration {
    if candidate.is_explained() { PROBATION } else { UNEXPLAINED_PROBATION }
}

fn would_page_unannounced(candidate: &Candidate, was_blind: Option<SourceSet>, now: Timestamp) -> bool {
    let Finding { cause, since, .. } = *candidate.finding;
    // An old fault is no surprise to eyes that have just opened.
    let could_not_have_seen =
        was_blind.is_none_or(|blind| candidate.is_explained() && !blind.intersection(candidate.inputs).is_empty());
    let would_page_soon = cause.wait.is_some_and(|wait| now.duration_since(since) + probation(candidate) > wait);
    would_page_soon && !could_not_have_seen
}

/// For each root that is stuck and has no verdict yet, how long its earlier finding may outlive its cause.
fn holds(current: &BTreeMap<String, Tracked>) -> HashMap<&ObjectRef, SignedDuration> {
    let mut holds = HashMap::new();
    for successor in current.values() {
        let hold = match successor.standing {
            Standing::Tentative => HOLD,
            Standing::OnProbation { .. } => PROBATION,
            Standing::Reported { .. } => continue,
        };
        for root in &successor.candidate.roots {
            holds.entry(root).and_modify(|longest| *longest = hold.max(*longest)).or_insert(hold);
        }
    }
    holds
}

/// Whether a reported finding that is gone from this evaluation stays, because its object has
/// neither recovered nor been given another verdict.
fn awaits_recovery(old: &Tracked, holds: &HashMap<&ObjectRef, SignedDuration>, now: Timestamp) -> bool {
    let Some(unconfirmed_for) = old.last_confirmed().map(|last| now.duration_since(last)) else { return false };
    old.candidate.finding.severity > Severity::Info
        && old.candidate.roots.iter().filter_map(|root| holds.get(root)).any(|hold| unconfirmed_for < *hold)
}

/// The same for one whose failing pods have been replaced. `judged` has the objects of the findings that stand.
fn awaits_replacements<'t>(old: &Tracked, judged: &impl Deref<Target = HashSet<&'t ObjectRef>>, view: &View) -> bool {
    let Candidate { finding, trials, .. } = &old.candidate;
    finding.severity > Severity::Info
        && old.last_confirmed().is_some_and(|last| view.age(last) < HOLD)
        && trials.undecided(view).any(|workload| !judged.contains(workload))
}

fn awaits_its_job<'t>(old: &Tracked, judged: &impl Deref<Target = HashSet<&'t ObjectRef>>, now: Timestamp) -> bool {
    let Candidate { finding, roots, sequel, .. } = &old.candidate;
    finding.severity > Severity::Info
        && sequel.is_none()
        && old.last_confirmed().is_some_and(|last| now.duration_since(last) < JOB_STATUS_LAG)
        && roots.iter().all(|root| matches!(root.kind, Kind::Job | Kind::CronJob) && !judged.contains(root))
}

impl Tracked {
    /// What was found in spite of a blind spot does not rest on it.
    fn lost_inputs(&self, blind: SourceSet, spots: &[BlindSpot]) -> SourceSet {
        let hides_it = |spot: &&BlindSpot| {
            spot.since > self.first_seen && concerns(&self.candidate).any(|object| spot.concerns(object))
        };
        let partly_blind = spots.iter().filter(hides_it).map(|spot| spot.source).collect();
        self.candidate.inputs.intersection(blind.union(partly_blind))
    }

    fn last_confirmed(&self) -> Option<Timestamp> {
        match self.standing {
            Standing::Reported { last_confirmed } => Some(last_confirmed),
            Standing::Tentative | Standing::OnProbation { .. } => None,
        }
    }
}
