//! Outages: roots that share a fault become one finding, before any of them is explained.

mod extent;
mod roll;
mod sort;
pub mod teams;

pub use extent::Extent;
pub use roll::{Memory, Roll};

use hashbrown::HashSet;

use super::explain::StuckPart;
use super::fold::{Candidate, candidate};
use super::graph::{Graph, Root};
use super::mute;
use crate::diagnosis::{Member, Outlook, Symptom};
use crate::facts::{ObjectRef, View};
use extent::Reach;
use sort::Group;

/// The objects that someone asks about.
pub type Focus<'f> = Option<&'f dyn Fn(&ObjectRef) -> bool>;

/// So many of the members that were asked about are explained, to find one that counts.
const MOST_TRIED: usize = 20;

/// The outages, and the members that keep alerts of their own. It leaves in `roots` those that are faults by themselves.
pub fn take_outages<'a>(
    view: &View<'a>,
    graph: &Graph<'_, 'a>,
    roots: &mut Vec<Root>,
    memory: &mut Memory,
    focus: Focus,
) -> Vec<Candidate> {
    let stuck = |root| graph.only_symptom_of(root).filter(|symptom| symptom.outlook != Outlook::NotStuck);
    let symptoms = Vec::from_iter(roots.iter().map(stuck));
    let alone = |root: usize| candidate(view, graph, &roots[root]);
    let is_muted = |root: usize| {
        symptoms[root].is_some_and(|symptom| mute::is_annotated(view, &symptom.object))
            && alone(root).is_some_and(|mut own| {
                mute::apply(view, own.finding_mut());
                own.finding.muted_by.is_some()
            })
    };
    let is_asked_about = |member: &Member| {
        let held_up = || graph.held_up_by(&roots[member.root]).into_iter().flat_map(|held| held.symptom.affected());
        focus.is_some_and(|is_asked| held_up().any(is_asked))
    };

    let (mut is_taken, mut found, mut called) = (vec![false; roots.len()], Vec::new(), HashSet::new());
    for group in sort::groups(view, &symptoms, memory, is_muted) {
        let has_formed = group.has_formed();
        let stays_apart = |member: &Member| {
            group.cannot_wait(view, member)
                || memory.reported.contains(&member.symptom.object)
                || is_asked_about(member)
        };
        let taken = Vec::from_iter(group.outage.roots().filter(|member| has_formed || !stays_apart(member)).copied());
        taken.iter().for_each(|member| is_taken[member.root] = true);
        let alerted = if has_formed && focus.is_none() { alerted_before(&group, memory, alone) } else { Vec::new() };
        let reach = Reach::of(graph, roots, &taken);
        if let Some(mut outage) = extent::candidate(view, graph, &group, &reach, &alerted) {
            let asked = taken.iter().filter(|member| is_asked_about(member)).take(MOST_TRIED);
            if let Some(own) = asked.filter_map(|member| alone(member.root)).min_by_key(|own| own.tentative) {
                outage.tailor(own);
            }
            found.push(outage);
        }
        found.extend(alerted);
        if has_formed {
            memory.rolls.entry(group.id.clone()).or_default().call(reach.symptoms(), view);
            called.insert(group.id);
        }
    }
    for (_, roll) in memory.rolls.iter_mut().filter(|(id, _)| !called.contains(*id)) {
        roll.call(std::iter::empty(), view);
    }
    for (symptom, is_taken) in symptoms.iter().zip(&mut is_taken).filter(|(_, is_taken)| !**is_taken) {
        *is_taken = symptom.is_some_and(|symptom| take_straggler(view, symptom, memory, &mut found));
    }
    let mut is_taken = is_taken.into_iter();
    roots.retain(|_| is_taken.next() == Some(false));
    found
}

/// The findings of the members whose own alerts have fired. To take their series away would announce them as fixed.
fn alerted_before(group: &Group, memory: &Memory, alone: impl Fn(usize) -> Option<Candidate>) -> Vec<Candidate> {
    let came_too_late_for = group.came_too_late_for();
    let own_alert = |member: &Member| {
        let must_have_fired = member.counts && came_too_late_for(member);
        let mut own = (must_have_fired || memory.alerted_roots.contains(&member.symptom.object))
            .then(|| alone(member.root))??;
        own.finding_mut().part_of = Some(group.id.clone());
        (must_have_fired || memory.alerted.contains(&*own.finding.id)).then_some(own)
    };
    group.outage.roots().filter_map(own_alert).collect()
}

fn take_straggler(view: &View, symptom: &Symptom, memory: &mut Memory, found: &mut [Candidate]) -> bool {
    let Some(id) = memory.claim_straggler(view, symptom) else { return false };
    if let Some(outage) = found.iter_mut().find(|outage| outage.finding.id == id) {
        let finding = outage.finding_mut();
        finding.affects.push(symptom.object.clone());
        finding.stuck_parts.extend(StuckPart::all_in([symptom].into_iter()));
    }
    true
}
