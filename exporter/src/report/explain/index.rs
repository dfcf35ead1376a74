//! For each object that an alert can name, the findings that hold it up.

use std::sync::Arc;

use hashbrown::HashSet;

use super::naming::{NAMINGS, Subject, TARGETS};
use super::services::{Behind, Fronts};
use super::{Causes, can_explain};
use crate::diagnosis::{Certainty, Family};
use crate::facts::{Kind, Name, ObjectRef};
use crate::report::Finding;

/// Sorted. It is made when someone asks, so that no evaluation pays for it.
pub struct Index(Vec<Entry>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    object: ObjectRef,
    part: Name,
    hold: Hold,
    /// Its place among the findings, which are worst first.
    finding: usize,
}

/// Only the firmest counts: what keeps an object's pods down explains more than a Service that they cannot call.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hold {
    IsStuck,
    /// It is a Service, whose other pods may be well.
    HasStuckPod,
    IsInvolved,
    /// Its fault is not seen now, but neither is recovery.
    WasStuck,
}

/// What holds up an object, or one part of it. It is never empty.
#[derive(Clone, Copy)]
pub struct Held<'i>(&'i [Entry]);

impl<'i> Held<'i> {
    pub fn object(self) -> &'i ObjectRef {
        &self.0[0].object
    }

    pub fn part(self) -> &'i Name {
        &self.0[0].part
    }

    /// Worst first. `all` are those that the index was made of.
    pub fn causes(self, all: &[Arc<Finding>]) -> Causes<'_> {
        let findings = Vec::from_iter(self.0.iter().map(|entry| &all[entry.finding]));
        // That the fault is real does not show that it is why an object which is not stuck has an alert.
        let certainty = findings[0].certainty.min(Certainty::confirmed_if(self.0[0].hold == Hold::IsStuck));
        Causes { findings, certainty }
    }

    /// Worst first, but for outages and pods, which may be thousands.
    pub fn rank(self, all: &[Arc<Finding>]) -> impl Ord + use<> {
        let finding = self.0[0].finding;
        (all[finding].outage.is_some(), self.object().kind == Kind::Pod, finding)
    }

    fn reads_like(self, other: Self) -> bool {
        let told = |Self(entries): Self| (entries[0].finding, entries[0].hold, entries.len() > 1);
        told(self) == told(other)
    }
}

impl Index {
    pub fn new(findings: &[Arc<Finding>], fronts: &Fronts) -> Self {
        Self::with_most_parts(findings, fronts, usize::MAX)
    }

    /// With no more than so many of each finding's pods. Sorting those of a lost zone would take most of a scrape.
    pub fn with_most_parts(findings: &[Arc<Finding>], fronts: &Fronts, most_parts: usize) -> Self {
        let (mut entries, whole, targets) = (Vec::new(), Name::default(), Name::from(TARGETS));
        // What is stuck for a reason that we do not tell must not be put down to a fault that it only touches.
        let is_untold = |it: &&Arc<Finding>| it.certainty == Certainty::Unknown || it.muted_by.is_some();
        let untold = findings.iter().filter(is_untold).flat_map(|finding| stuck_in(finding));
        let untold = HashSet::<&ObjectRef>::from_iter(untold);
        for (place, finding) in findings.iter().enumerate().filter(|(_, finding)| can_explain(finding)) {
            let mut add = |object: &ObjectRef, part: &Name, hold: Hold| {
                let hold = if finding.recovering { Hold::WasStuck } else { hold };
                if hold == Hold::IsStuck || !untold.contains(object) {
                    entries.push(Entry { object: object.clone(), part: part.clone(), hold, finding: place });
                }
            };
            let stuck = HashSet::<&ObjectRef>::from_iter(stuck_in(finding));
            // A workload that is in the chain alone is not hurt. A node that only keeps pods off is well.
            let links = stuck.iter().copied().filter(|object| !object.kind.is_workload());
            let is_well = |it: &ObjectRef| it.kind == Kind::Node && finding.family == Family::Scheduling;
            for object in finding.concerns().filter(|object| !is_well(object)).chain(links) {
                // An outage's chain has only the first of what is stuck.
                let is_member_node = object.kind == Kind::Node && *object != finding.object;
                let is_left_out = finding.outage.is_some() && (object.kind.is_workload() || is_member_node);
                let hold = if is_left_out || stuck.contains(object) { Hold::IsStuck } else { Hold::IsInvolved };
                if NAMINGS.iter().any(|naming| naming.kind == object.kind) {
                    add(object, &whole, hold);
                }
                if object.kind == Kind::Service {
                    add(object, &targets, hold);
                }
            }
            for part in finding.stuck_parts.iter().take(most_parts) {
                add(&part.object, &whole, Hold::IsStuck);
                if !part.container.is_empty() {
                    add(&part.object, &part.container, Hold::IsStuck);
                }
            }
            for (service, behind) in fronts.of_finding(finding) {
                let service = Kind::Service.at(service);
                let hold = if *behind == Behind::Workload { Hold::IsInvolved } else { Hold::HasStuckPod };
                add(&service, &targets, hold);
                if *behind != Behind::ExtraPod {
                    add(&service, &whole, hold);
                }
            }
        }
        entries.sort_unstable();
        entries.dedup_by(|next, kept| next.is_about_the_same(kept) && (next.hold > kept.hold || next == kept));
        Self(entries)
    }

    pub fn get(&self, &Subject { kind, namespace, name, part }: &Subject) -> Option<Held<'_>> {
        [part, ""].into_iter().map(|part| self.find((kind, namespace, name, part))).find(|it| !it.is_empty()).map(Held)
    }

    /// Each object, and each part that has another answer than the whole.
    pub fn all(&self) -> impl Iterator<Item = Held<'_>> {
        self.0.chunk_by(|a, b| a.object == b.object).flat_map(|entries| {
            let parts = || entries.chunk_by(Entry::is_about_the_same).map(Held);
            let whole = parts().next().filter(|it| it.part().is_empty());
            parts().filter(move |it| it.part().is_empty() || whole.is_none_or(|whole| !it.reads_like(whole)))
        })
    }

    fn find(&self, wanted: (&Kind, &str, &str, &str)) -> &[Entry] {
        let from = &self.0[self.0.partition_point(|entry| entry.key() < wanted)..];
        &from[..from.partition_point(|entry| entry.key() == wanted)]
    }
}

fn stuck_in(finding: &Finding) -> impl Iterator<Item = &ObjectRef> {
    finding.chain.entries().iter().filter(|entry| entry.statement.is_some()).map(|entry| &entry.object)
}

impl Entry {
    /// It sorts as the entries do.
    fn key(&self) -> (&Kind, &str, &str, &str) {
        (&self.object.kind, &self.object.key.namespace, &self.object.key.name, &self.part)
    }

    fn is_about_the_same(&self, other: &Self) -> bool {
        self.object == other.object && self.part == other.part
    }
}
