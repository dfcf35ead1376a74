//! Claims that have no usable volume.

use std::collections::HashSet;

use jiff::Timestamp;

use super::pending;
use crate::facts::{Claim, ClaimPhase, Key, Lookup, Name, Observation, Phase, Pod, Signal, View, Volume};

#[derive(Clone, Debug)]
pub struct UnboundClaim {
    pub key: Key,
    pub class: Option<Name>,
    pub since: Timestamp,
}

#[derive(Clone, Copy, Debug)]
pub enum ClaimFault<'a> {
    Pending,
    /// Its PersistentVolume no longer exists, whether or not the claim says Lost yet.
    VolumeMissing,
    /// It says Lost although the volume exists, which then belongs to another claim.
    Misbound,
    VolumeDeleting(&'a Volume),
    /// Every object is in order, but attaching says that the disk does not exist.
    DiskMissing(&'a Observation),
}

pub fn unbound_claims(view: &View) -> Vec<UnboundClaim> {
    let awaited = awaited_claims(view);
    let unbound = |claim: &Claim| {
        let (_, since) = fault(view, claim, &awaited)?;
        Some(UnboundClaim { key: claim.key.clone(), class: claim.class.clone(), since })
    };
    let mut claims: Vec<_> = view.visible().filter_map(unbound).collect();
    claims.sort_by_key(|claim| claim.since);
    claims
}

/// The claims of Pending pods.
pub fn awaited_claims(view: &View) -> HashSet<Key> {
    pending::pending_pods(view).flat_map(|pod| pod.claims.iter().map(|claim| pod.key.sibling(claim))).collect()
}

/// The Pending pods that use a claim.
pub fn waiting_pods<'a>(view: &View<'a>, claim: &Claim) -> Vec<&'a Pod> {
    let mut pods = view.pods_of(&claim.object()).seen();
    pods.retain(|pod| pod.is_active() && pod.phase == Phase::Pending);
    pods
}

/// What is wrong with a claim, and since when.
pub fn fault<'a>(view: &View<'a>, claim: &Claim, awaited: &HashSet<Key>) -> Option<(ClaimFault<'a>, Timestamp)> {
    if claim.deleted.is_some() {
        return None;
    }
    let volume = || claim.volume.as_ref().map_or(Lookup::Absent, |volume| view.volume(volume));
    match claim.phase {
        ClaimPhase::Pending => Some((ClaimFault::Pending, pending_since(view, claim)?)),
        ClaimPhase::Lost if volume().found().is_some() => Some((ClaimFault::Misbound, lost_since(view, claim))),
        ClaimPhase::Lost => Some((ClaimFault::VolumeMissing, lost_since(view, claim))),
        ClaimPhase::Bound => match volume() {
            Lookup::Absent => Some((ClaimFault::VolumeMissing, lost_since(view, claim))),
            Lookup::Found(volume @ Volume { deleted: Some(deleted), .. }) => {
                Some((ClaimFault::VolumeDeleting(volume), *deleted))
            }
            _ if awaited.contains(&claim.key) => {
                missing_disk(view, claim).map(|error| (ClaimFault::DiskMissing(error), error.first))
            }
            _ => None,
        },
    }
}

/// Whether the claim is bound only once a pod needs it. None if that cannot be told.
pub fn waits_for_consumer(view: &View, claim: &Claim) -> Option<bool> {
    let Some(class) = claim.class.as_ref().filter(|_| claim.volume.is_none()) else { return Some(false) };
    match view.class(class) {
        Lookup::Found(class) => Some(class.waits_for_consumer),
        Lookup::Absent => Some(false),
        Lookup::Unknown => {
            let events = view.events(&claim.object(), claim.uid);
            events.iter().any(|event| matches!(event.signal, Signal::ClassNotFound(_))).then_some(false)
        }
    }
}

fn pending_since(view: &View, claim: &Claim) -> Option<Timestamp> {
    if waits_for_consumer(view, claim) == Some(false) {
        return Some(claim.created);
    }
    let wanted_since = waiting_pods(view, claim).iter().map(|pod| pod.created).min();
    match wanted_since {
        Some(wanted) => Some(wanted.max(claim.created)),
        None => (claim.node_selected && view.pods_of(&claim.object()).is_unknown()).then_some(claim.created),
    }
}

fn lost_since(view: &View, claim: &Claim) -> Timestamp {
    let by_event = view
        .events(&claim.object(), claim.uid)
        .iter()
        .find(|event| event.signal == Signal::ClaimLost)
        .map(|event| event.first);
    let by_pod = || waiting_pods(view, claim).iter().map(|pod| pod.created).min();
    by_event.or_else(by_pod).map_or(claim.phase_seen, |since| since.min(claim.phase_seen))
}

fn missing_disk<'a>(view: &View<'a>, claim: &Claim) -> Option<&'a Observation> {
    let volume = claim.volume.as_ref()?;
    let attachments = view.attachments(volume).seen();
    if !attachments.is_empty() {
        let mut errors = attachments.iter().filter_map(|attachment| attachment.error.as_deref());
        return errors.find(|error| matches!(error.signal, Signal::DiskNotFound(_)));
    }
    let mut events = waiting_pods(view, claim).into_iter().flat_map(|pod| view.events(&pod.object(), pod.uid));
    events.find(|event| matches!(&event.signal, Signal::DiskNotFound(Some(named)) if named == volume))
}
