//! For each object that an alert can name, the findings that hold it up.

use std::sync::Arc;

use hashbrown::HashSet;

use super::can_explain;
use super::naming::{NAMINGS, Subject, TARGETS};
use super::services::{Behind, Fronts};
use crate::diagnosis::Family;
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
    IsInvolved,
    /// Its fault is not seen now, but neither is recovery.
    WasStuck,
}

/// An object, or a part of it that has other findings than the whole.
pub struct Explained<'i> {
    pub object: &'i ObjectRef,
    pub part: &'i Name,
    /// The place of the worst.
    pub finding: usize,
    pub has_more: bool,
}

impl Index {
    pub fn new(findings: &[Arc<Finding>], fronts: &Fronts) -> Self {
        let (mut entries, whole, targets) = (Vec::new(), Name::default(), Name::from(TARGETS));
        for (place, finding) in findings.iter().enumerate().filter(|(_, finding)| can_explain(finding)) {
            let mut add = |object: &ObjectRef, part: &Name, is_stuck: bool| {
                let hold = if is_stuck { Hold::IsStuck } else { Hold::IsInvolved };
                let hold = if finding.recovering { Hold::WasStuck } else { hold };
                entries.push(Entry { object: object.clone(), part: part.clone(), hold, finding: place });
            };
            let stuck = finding.chain.entries().iter().filter(|entry| entry.statement.is_some());
            let stuck = HashSet::<&ObjectRef>::from_iter(stuck.map(|entry| &entry.object));
            // A workload that is in the chain alone is not hurt. A node that only keeps pods off is well.
            let links = stuck.iter().copied().filter(|object| !object.kind.is_workload());
            let is_well = |it: &ObjectRef| it.kind == Kind::Node && finding.family == Family::Scheduling;
            for object in finding.concerns().filter(|object| !is_well(object)).chain(links) {
                if NAMINGS.iter().any(|naming| naming.kind == object.kind) {
                    // An outage's chain has only the first of what is stuck.
                    let is_left_out = finding.outage.is_some() && object.kind.is_workload();
                    add(object, &whole, is_left_out || stuck.contains(object));
                }
                if object.kind == Kind::Service {
                    add(object, &targets, stuck.contains(object));
                }
            }
            for part in &finding.stuck_parts {
                add(&part.object, &whole, true);
                add(&part.object, &part.container, true);
            }
            for (service, behind) in fronts.of_finding(finding) {
                let service = Kind::Service.at(service);
                add(&service, &targets, *behind != Behind::Workload);
                if *behind != Behind::ExtraPod {
                    add(&service, &whole, *behind != Behind::Workload);
                }
            }
        }
        entries.sort_unstable();
        entries.dedup_by(|next, kept| next.is_about_the_same(kept) && (next.hold > kept.hold || next == kept));
        Self(entries)
    }

    /// The places of the findings, worst first.
    pub fn holding_up(&self, subject: &Subject) -> impl Iterator<Item = usize> {
        let Subject { kind, namespace, name, part } = *subject;
        let found = [part, ""].map(|part| self.find((kind, namespace, name, part)));
        found.into_iter().find(|entries| !entries.is_empty()).unwrap_or_default().iter().map(|entry| entry.finding)
    }

    pub fn all(&self) -> impl Iterator<Item = Explained<'_>> {
        fn explained(entries: &[Entry]) -> Option<Explained<'_>> {
            let Entry { object, part, finding, .. } = entries.first()?;
            Some(Explained { object, part, finding: *finding, has_more: entries.len() > 1 })
        }
        self.0.chunk_by(|a, b| a.object == b.object).flat_map(|entries| {
            let parts = || entries.chunk_by(Entry::is_about_the_same).filter_map(explained);
            let whole = parts().next().filter(|it| it.part.is_empty()).map(|it| (it.finding, it.has_more));
            parts().filter(move |it| it.part.is_empty() || Some((it.finding, it.has_more)) != whole)
        })
    }

    fn find(&self, wanted: (&Kind, &str, &str, &str)) -> &[Entry] {
        let from = &self.0[self.0.partition_point(|entry| entry.key() < wanted)..];
        &from[..from.partition_point(|entry| entry.key() == wanted)]
    }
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
