//! Makes one finding of a group. Only an example is explained, so the cost of each member is small.

use std::cmp::Reverse;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use jiff::Timestamp;
use serde::Serialize;

use super::sort::Group;
use super::teams::Team;
use crate::diagnosis::{
    EvidenceItem, FEWEST_MEMBERS, Member, Severity, SharedCause, Symptom, Verdict, enrich, unexplained,
};
use crate::facts::{ObjectRef, View};
use crate::report::Finding;
use crate::report::chain::Chain;
use crate::report::explain::StuckPart;
use crate::report::fold::{Candidate, consequences};
use crate::report::graph::{Graph, HeldUp, Root};
use crate::text::count;

const MOST_OWN_EVIDENCE: usize = 7;
const MOST_CONSEQUENCES: usize = 3;
const MOST_IN_CHAIN: usize = 100;

/// How far an outage reaches.
#[derive(Clone, Debug, Serialize)]
pub struct Extent {
    /// The nodes or workloads that share the fault.
    pub members: usize,
    /// What it holds up.
    pub workloads: usize,
    pub namespaces: usize,
    /// The ids of the findings that had alerted before it formed. Their series stay until they are fixed.
    pub alerted_before: Vec<String>,
    #[serde(skip)]
    pub teams: Vec<Team>,
    #[serde(skip)]
    pub shared: &'static SharedCause,
    /// Worst first. The policy takes them.
    #[serde(skip)]
    pub sufferers: Vec<Sufferer>,
}

#[derive(Clone, Debug)]
pub struct Sufferer {
    pub object: ObjectRef,
    pub impact: Severity,
    pub since: Timestamp,
    /// It is not merely a root that is too young to count.
    pub counts: bool,
    /// An alert of its own tells of it.
    pub has_alerted: bool,
    symptoms: u32,
}

/// The group's roots, and all that waits on them.
pub struct Reach<'s, 'a> {
    counting: Vec<HeldUp<'s, 'a>>,
    young: Vec<HeldUp<'s, 'a>>,
}

impl<'s, 'a> Reach<'s, 'a> {
    pub fn of(graph: &Graph<'s, 'a>, roots: &[Root], members: &[Member]) -> Self {
        let held_up = |counts: bool| {
            let chosen = members.iter().filter(|member| member.counts == counts);
            graph.held_up_by(&Root::union(chosen.map(|member| &roots[member.root])))
        };
        Self { counting: held_up(true), young: held_up(false) }
    }

    pub fn symptoms(&self) -> impl Iterator<Item = &'s Symptom<'a>> {
        self.counting.iter().chain(&self.young).map(|held| held.symptom)
    }

    /// Worst first.
    fn sufferers(&self, began: Timestamp, alerted: &[Candidate]) -> Vec<Sufferer> {
        let told: HashSet<&ObjectRef> = alerted.iter().flat_map(|own| &own.finding.affects).collect();
        let (mut sufferers, mut places) = (Vec::<Sufferer>::new(), HashMap::new());
        for (counts, held_up) in [(true, &self.counting), (false, &self.young)] {
            for HeldUp { symptom, is_of_root, .. } in held_up {
                let Some(impact) = symptom.impact else { continue };
                // What a root holds up passes through several symptoms, each with an onset of its own.
                let since = symptom.since.filter(|_| *is_of_root).unwrap_or(began);
                for object in symptom.affected() {
                    let place = *places.entry(object).or_insert(sufferers.len());
                    if place == sufferers.len() {
                        let has_alerted = told.contains(object);
                        sufferers.push(Sufferer {
                            object: object.clone(),
                            impact,
                            since,
                            counts,
                            has_alerted,
                            symptoms: 0,
                        });
                    }
                    let known = &mut sufferers[place];
                    known.symptoms += 1;
                    if known.counts == counts {
                        (known.impact, known.since) = (known.impact.max(impact), known.since.min(since));
                    }
                }
            }
        }
        // The sort is stable, and the order of the symptoms depends only on the facts.
        sufferers.sort_by_key(|one| Reverse((one.counts, one.object.kind.is_workload(), one.impact, one.symptoms)));
        sufferers
    }
}

/// None if it holds up nothing. `alerted` are the findings of the members that keep their own alerts.
pub fn candidate<'s, 'a>(
    view: &View<'a>,
    graph: &Graph<'s, 'a>,
    group: &Group<'s, 'a>,
    reach: &Reach<'s, 'a>,
    alerted: &[Candidate],
) -> Option<Candidate> {
    let Group { id, shared, outage, .. } = group;
    // It pages when the first member would have that has not.
    let has_alerted: HashSet<&ObjectRef> = alerted.iter().flat_map(|own| &own.roots).collect();
    let first = outage.members.iter().find(|member| !has_alerted.contains(&member.symptom.object));
    let first = first.or(outage.members.first())?;
    let sufferers = reach.sufferers(first.since, alerted);
    let worst = sufferers.iter().filter(|one| one.counts == sufferers[0].counts).map(|one| one.impact).max()?;

    view.take_inputs();
    let Verdict { certainty, summary, mut evidence, fix, .. } = verdict(view, group)?;
    let examples = Vec::from_iter(outage.symptoms().take(FEWEST_MEMBERS));
    let changes = enrich(view, &examples).changes;
    let inputs = reach.symptoms().fold(view.take_inputs().union(group.inputs), |all, one| all.union(one.inputs));

    let mut chain = Chain::default();
    for root in reach.counting.iter().chain(&reach.young).filter(|held| held.is_of_root).take(MOST_IN_CHAIN) {
        let room @ 1.. = MOST_IN_CHAIN.saturating_sub(chain.entries().len()) else { break };
        chain.append(graph.chain_within(root, room));
    }
    let mut seen = HashSet::new();
    let members =
        Vec::from_iter(outage.symptoms().map(|symptom| &symptom.object).filter(|object| seen.insert(*object)));
    let workloads = || sufferers.iter().filter(|one| one.object.kind.is_workload());
    let mut extent = Extent {
        members: members.len(),
        workloads: workloads().count(),
        namespaces: HashSet::<_>::from_iter(workloads().map(|one| &one.object.key.namespace)).len(),
        alerted_before: alerted.iter().map(|own| own.finding.id.clone()).collect(),
        teams: Vec::new(),
        shared,
        sufferers: Vec::new(),
    };
    extent.alerted_before.sort();
    extent.alerted_before.dedup();
    evidence.truncate(MOST_OWN_EVIDENCE);
    evidence.extend(extent.sentences(workloads().filter(|one| one.impact == Severity::Critical).count()));
    evidence.extend(consequences(&reach.counting, first.symptom, &chain).take(MOST_CONSEQUENCES));
    let hurt = sufferers.iter().map(|one| &one.object);
    let affects = hurt.chain(members.into_iter().filter(|member| !member.kind.is_workload())).cloned().collect();
    extent.sufferers = sufferers;

    let mut finding = Finding {
        id: id.clone(),
        cause: shared.cause,
        family: shared.cause.family,
        severity: worst,
        certainty,
        object: outage.object.clone(),
        subject: outage.subject.clone(),
        since: first.since,
        onset_known: first.symptom.since.is_some() && !first.symptom.since_is_estimate,
        stale: false,
        recovering: false,
        muted_by: None,
        summary,
        outage: Some(Box::new(extent)),
        part_of: None,
        reason: None,
        rollout: None,
        changes: Vec::new(),
        evidence,
        excerpt: None,
        owner: None,
        fix,
        affects,
        chain,
        stuck_parts: StuckPart::all_in(reach.symptoms().filter(|symptom| symptom.impact.is_some())),
        audience: Default::default(),
    };
    finding.add_changes(changes);
    let mut roots = Vec::from_iter(group.outage.roots().map(|member| &member.symptom.object));
    roots.dedup();
    Some(Candidate {
        finding: Arc::new(finding),
        tentative: !group.has_formed() || !outage.members.iter().any(|member| member.counts),
        overdue_at: overdue_at(group),
        statement: first.symptom.statement(),
        roots: roots.into_iter().cloned().collect(),
        inputs,
        trials: Default::default(),
        sequel: None,
        last_occurred: None,
    })
}

/// What is left of an outage is told by its oldest member, since what was said of the whole is no longer true.
fn verdict<'a>(view: &View<'a>, Group { shared, outage, is_waning, .. }: &Group<'_, 'a>) -> Option<Verdict> {
    if let Some(verdict) = (!is_waning).then(|| (shared.explain)(view, outage)).flatten() {
        return Some(verdict);
    }
    let oldest = outage.symptoms().next()?;
    let own = (outage.explain_alone)(view, oldest).map_or_else(|| unexplained::verdict(view, oldest), |(_, own)| own);
    Some(Verdict { summary: format!("{} has not fully recovered. {}", outage.object, own.summary), ..own })
}

fn overdue_at(Group { outage, .. }: &Group) -> Option<Timestamp> {
    let mut seen = HashSet::new();
    let different = outage.symptoms().filter(|symptom| seen.insert(&symptom.object));
    different.take(FEWEST_MEMBERS).filter_map(|symptom| symptom.outlook.overdue_at()).max()
}

impl Extent {
    fn sentences(&self, critical: usize) -> impl Iterator<Item = String> + use<> {
        let Self { workloads, namespaces, alerted_before, .. } = self;
        let critical =
            if critical > 0 { format!(", {critical} of them with no pod that serves") } else { String::new() };
        let size =
            format!("It holds up {} in {}{critical}", count(*workloads, "workload"), count(*namespaces, "namespace"));
        let before = count(alerted_before.len(), "alert");
        let before = (!alerted_before.is_empty())
            .then(|| format!("{before} had fired before it spread, and will keep firing until fixed"));
        (*workloads > 0).then_some(size).into_iter().chain(before)
    }
}

impl Candidate {
    /// An outage as it is for someone who asks about one of its members, whose own finding would be `own`.
    pub fn tailor(&mut self, own: Self) {
        self.tentative = own.tentative || own.finding.severity == Severity::Info;
        (self.statement, self.overdue_at, self.roots) = (own.statement, own.overdue_at, own.roots);
        let (finding, own) = (self.finding_mut(), Arc::unwrap_or_clone(own.finding));
        (finding.since, finding.onset_known) = (own.since, own.onset_known);
        finding.evidence.push(EvidenceItem::Sentence(format!("For what you asked about: {}", own.summary)));
        let shared = std::mem::take(&mut finding.fix);
        // A workload's own steps are the quicker way. A node's only follow those for all of the nodes.
        finding.fix = match own.object.kind.is_workload() {
            true => [own.fix, shared],
            false => [shared.into_iter().take(1).collect(), own.fix],
        }
        .concat();
        let mut commands = HashSet::new();
        finding.fix.retain(|step| step.command.clone().is_none_or(|line| commands.insert(line)));
        (finding.owner, finding.rollout, finding.changes) = (own.owner, own.rollout, own.changes);
    }
}
