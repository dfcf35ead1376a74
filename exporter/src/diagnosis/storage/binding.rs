//! What the causes share that explain a Pending claim: who is to give it a volume, and why that does not happen.

use crate::diagnosis::model::{Stuck, Symptom};
use crate::facts::{Claim, Lookup, StorageClass, StorageFailure, View, Volume};
use crate::measures::claims::ClaimFault;
use crate::text::list;

pub fn pending_claim<'a>(symptom: &Symptom<'a>) -> Option<&'a Claim> {
    match symptom.stuck {
        Stuck::Claim(claim, ClaimFault::Pending) => Some(claim),
        _ => None,
    }
}

/// The class that is to make a new volume for the claim.
pub fn provisioning_class<'a>(view: &View<'a>, claim: &Claim) -> Option<&'a StorageClass> {
    view.class(claim.class.as_ref().filter(|_| claim.volume.is_none())?).found().filter(|class| class.provisions())
}

/// The volumes that the claim could be given. None if one is to be made for it, or if that is unknown.
pub fn existing_volumes<'a>(view: &View<'a>, claim: &Claim) -> Option<Vec<&'a Volume>> {
    if let Some(name) = &claim.volume {
        let volume = view.volume(name);
        return (!volume.is_unknown()).then(|| volume.found().into_iter().collect());
    }
    match claim.class.as_ref().map(|class| view.class(class)) {
        Some(Lookup::Unknown) => None,
        Some(Lookup::Found(class)) if class.provisions() => None,
        _ => view.volumes_of_class(&claim.class.clone().unwrap_or_default()).known(),
    }
}

/// Why the volume does not suit the claim, even if it were free.
pub fn mismatch(claim: &Claim, volume: &Volume) -> Option<String> {
    if let Some((_, size)) = claim.size.zip(volume.size).filter(|(wanted, size)| size < wanted) {
        return Some(format!("has only {size}"));
    }
    if !claim.modes.iter().all(|mode| volume.modes.contains(mode)) {
        return Some(format!("offers only {}", list(&volume.modes, 4)));
    }
    if claim.class != volume.class {
        return Some(volume.class.as_ref().map_or("has no class".into(), |class| format!("is of class {class}")));
    }
    if claim.raw_block != volume.raw_block {
        return Some("has the other volumeMode".into());
    }
    let is_selected =
        claim.volume.is_some() || claim.selector.as_ref().is_none_or(|selector| selector.matches(&volume.labels));
    (!is_selected).then(|| "lacks the labels that the claim selects".into())
}

/// How a driver fails, as the end of a sentence.
pub fn manner(failure: &StorageFailure) -> &'static str {
    match failure {
        StorageFailure::AttachLimit => ": the machine takes no more disks",
        StorageFailure::Exhausted => ": a quota or the capacity is used up",
        StorageFailure::Denied => ": permission is denied",
        StorageFailure::InvalidRequest => ": the request is rejected as invalid",
        StorageFailure::NoAnswer => ": the storage does not answer",
        StorageFailure::PathMissing => ": something that it names does not exist",
        StorageFailure::FileSystem => ": the file system is damaged, or its type or options are wrong",
        StorageFailure::DriverUnregistered(_) | StorageFailure::Other => "",
    }
}
