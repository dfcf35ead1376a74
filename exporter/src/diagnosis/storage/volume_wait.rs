//! What the causes share that explain a pod which waits for a volume that it already has.

use jiff::SignedDuration;

use crate::diagnosis::model::{Stuck, Symptom};
use crate::facts::{Claim, Name, Observation, Pod, Signal, View, VolumeError, VolumeStep};
use crate::measures::pending::Stage;
use crate::measures::reach::volumes_of;

/// Long enough for a replaced node to join, and for its drivers to register.
const SETTLING: SignedDuration = SignedDuration::from_mins(3);

pub fn waiting_pod<'a>(symptom: &Symptom<'a>) -> Option<&'a Pod> {
    match symptom.stuck {
        Stuck::Pending(pod, Stage::Volume) => Some(pod),
        _ => None,
    }
}

/// A known error need not be given as long as a volume that is merely slow.
pub fn has_settled(view: &View, symptom: &Symptom) -> bool {
    symptom.since.is_some_and(|since| view.age(since) >= SETTLING)
}

/// An error that still stands between a pod and one of its volumes.
pub struct Failure<'a> {
    pub error: &'a VolumeError,
    pub observation: &'a Observation,
    /// None for a volume that the pod's spec describes by itself.
    pub claim: Option<&'a Claim>,
}

/// The newest error of the first volume that has one, so that two volumes do not take turns.
pub fn failure<'a>(view: &View<'a>, pod: &Pod) -> Option<Failure<'a>> {
    let volumes = volumes_of(view, pod);
    let here = |volume: &Name| {
        view.attachments(volume).seen().into_iter().find(|attachment| pod.node.as_ref() == Some(&attachment.node))
    };
    let by_state = volumes.iter().filter_map(|(claim, volume)| {
        let observation = here(&volume.name)?.error.as_deref()?;
        let Signal::VolumeError(error) = &observation.signal else { return None };
        Some(Failure { error, observation, claim: Some(claim) })
    });
    let by_event = view.events(&pod.object(), pod.uid).into_iter().filter_map(|observation| {
        let Signal::VolumeError(error) = &observation.signal else { return None };
        let volume = error.volume.as_ref()?;
        let is_past = error.step == VolumeStep::Attach && here(volume).is_some_and(|attachment| attachment.attached);
        let claim = view.claims_of(pod).into_iter().find(|claim| claim.volume.as_ref() == Some(volume));
        // It may belong to a claim that cannot be seen.
        let is_placed = claim.is_some() || view.claims_of(pod).len() == pod.claims.len();
        (is_placed && !is_past).then_some(Failure { error, observation, claim })
    });
    by_state
        .chain(by_event)
        .min_by_key(|failure| failure.claim.map_or(failure.error.volume.as_ref(), |claim| claim.volume.as_ref()))
}
