//! The messages of provisioners, attachers and the kubelet's volume manager.

use crate::facts::{Name, Signal};
use crate::text::between;

pub fn provisioning_failure(message: &str) -> Option<Signal> {
    const ABOUT_MODES: [&str; 8] = [
        "access mode",
        "accessmode",
        "access_mode",
        "multi_node_",
        "multi writer",
        "readwritemany",
        "capabilit",
        "only support readwriteonce",
    ];
    const REJECTING: [&str; 4] = ["invalid", "not support", "unsupported", "only support"];
    if let Some(class) = between(message, "storageclass.storage.k8s.io \"", "\" not found") {
        return Some(Signal::ClassNotFound(class.into()));
    }
    let message = message.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    (says(&ABOUT_MODES) && says(&REJECTING)).then_some(Signal::AccessModeRejected)
}

pub fn attach_failure(message: &str) -> Signal {
    if message.starts_with("Multi-Attach error") || message.starts_with("Waiting for detach") {
        return Signal::MultiAttach;
    }
    let error = message.split_once("\" : ").map_or(message, |(_, error)| error);
    if names_a_missing_disk(&error.to_lowercase()) {
        return Signal::DiskNotFound(between(message, "failed for volume \"", "\"").map(Name::from));
    }
    Signal::VolumeFailed
}

/// Drivers answer NotFound for a missing machine too, so what counts is the noun that the error
/// is about: the last one before the words "not found".
fn names_a_missing_disk(error: &str) -> bool {
    const DISKS: [&str; 3] = ["volume", "disk", "vol-"];
    const OTHERS: [&str; 9] =
        ["instance", "node", "machine", "server", "host", "vm ", "secret", "attachment", "driver"];
    let last = |text: &str, nouns: &[&str]| nouns.iter().filter_map(|noun| text.rfind(noun)).max();
    if let Some((_, sought)) = error.split_once("could not find ") {
        return DISKS.iter().any(|noun| sought.starts_with(noun));
    }
    let mut phrases = ["not found", "notfound", "does not exist", "not be found"].into_iter();
    phrases.any(|phrase| {
        error.match_indices(phrase).any(|(at, _)| last(&error[..at], &DISKS) > last(&error[..at], &OTHERS))
    })
}

pub fn mount_failure(message: &str) -> Signal {
    let is_config = ["configmap", "secret"].iter().any(|kind| message.contains(kind));
    if is_config && message.starts_with("MountVolume.SetUp") { Signal::ConfigNotMounted } else { Signal::VolumeFailed }
}
