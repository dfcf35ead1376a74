//! The custom resources that own stuck workloads, and what they say of themselves.

use std::collections::BTreeSet;

use super::Enrichment;
use crate::diagnosis::model::{EvidenceItem, OwnerNote, OwnerState, Symptom};
use crate::facts::{Kind, ObjectRef, View};

const MOST_NOTES: usize = 2;

pub fn enrich(view: &View, symptoms: &[&Symptom], enrichment: &mut Enrichment) {
    let workloads = symptoms.iter().filter(|symptom| symptom.has_stuck_pods());
    let notes: BTreeSet<OwnerNote> = workloads.filter_map(|symptom| note(view, &symptom.object)).collect();
    enrichment.affects.extend(notes.iter().map(|note| note.owner.clone()));
    enrichment.evidence.extend(notes.into_iter().take(MOST_NOTES).map(|note| EvidenceItem::Owner(note.into())));
}

fn note(view: &View, workload: &ObjectRef) -> Option<OwnerNote> {
    let owner = match workload.kind {
        Kind::Other(_) => workload,
        _ => view.workload(workload).found()?.owner.as_ref().filter(|owner| matches!(owner.kind, Kind::Other(_)))?,
    };
    let resource = view.custom(owner).found()?;
    let state = match resource.ready_since {
        Some(_) => OwnerState::Ready,
        None => OwnerState::NotReady { words: resource.complaint()?.words.clone() },
    };
    Some(OwnerNote { owner: owner.clone(), workload: workload.clone(), state })
}
