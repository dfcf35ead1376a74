//! The messages of provisioners, attachers and the kubelet's volume manager.

use crate::facts::{Name, Signal, StorageFailure, VolumeError, VolumeStep};
use crate::text::between;

pub fn provisioning_failure(message: &str) -> Signal {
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
        return Signal::ClassNotFound(class.into());
    }
    let error = message.split_once("with StorageClass \"").and_then(|(_, rest)| rest.split_once('"'));
    let error = error.map_or(message, |(_, error)| error);
    let lowered = error.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| lowered.contains(phrase));
    if says(&ABOUT_MODES) && says(&REJECTING) {
        Signal::AccessModeRejected
    } else {
        Signal::ProvisioningFailed(why(error))
    }
}

pub fn external_provisioning(message: &str) -> Signal {
    let name = between(message, "provisioner \"", "\"").or_else(|| between(message, "provisioner '", "'"));
    name.map_or(Signal::Other, |name| Signal::AwaitsProvisioner(name.into()))
}

/// Drivers word their errors freely, so this goes by gRPC's codes and by what many of them share.
fn why(error: &str) -> StorageFailure {
    use StorageFailure::*;
    const PHRASES: [(StorageFailure, &[&str]); 7] = [
        (
            AttachLimit,
            &[
                "maximum number of data disks",
                "attachmentlimitexceeded",
                "attachment limit",
                "maximum_persistent_disks",
                "too many disks",
                "maximum number of volumes",
                "no more names available",
            ],
        ),
        (Exhausted, &["resourceexhausted", "quota", "limitexceeded", "not enough", "insufficient", "no space left"]),
        (
            Denied,
            &[
                "permissiondenied",
                "permission denied",
                "unauthenticated",
                "unauthorized",
                "not authorized",
                "authorizationfailed",
                "access denied",
                "accessdenied",
                "credentials",
            ],
        ),
        (PathMissing, &["hostpath type check failed", "no such file or directory", "does not exist"]),
        (FileSystem, &["wrong fs type", "bad superblock", "fsck", "unknown filesystem type", "bad option"]),
        (InvalidRequest, &["invalidargument", "invalidparameter", "outofrange", "invalid option", "not supported"]),
        (
            NoAnswer,
            &[
                "deadlineexceeded",
                "deadline exceeded",
                "timed out",
                "connection refused",
                "no route to host",
                "failed to resolve",
                "code = unavailable",
            ],
        ),
    ];
    let unregistered = between(error, "driver name ", " not found in the list of registered")
        .or_else(|| error.split_once(" does not contain driver ")?.1.split_whitespace().next());
    if let Some(driver) = unregistered {
        return DriverUnregistered(driver.into());
    }
    let error = error.to_lowercase();
    let fitting = PHRASES.into_iter().find(|(_, phrases)| phrases.iter().any(|phrase| error.contains(phrase)));
    fitting.map_or(Other, |(failure, _)| failure)
}

fn volume_error(step: VolumeStep, message: &str) -> Signal {
    let error = message.split_once("\" : ").map_or(message, |(_, error)| error);
    let volume = between(message, "failed for volume \"", "\"").map(Name::from);
    Signal::VolumeError(VolumeError { step, volume, why: why(error) })
}

pub fn attach_failure(message: &str) -> Signal {
    if message.starts_with("Multi-Attach error") || message.starts_with("Waiting for detach") {
        return Signal::MultiAttach;
    }
    let error = message.split_once("\" : ").map_or(message, |(_, error)| error);
    if names_a_missing_disk(&error.to_lowercase()) {
        return Signal::DiskNotFound(between(message, "failed for volume \"", "\"").map(Name::from));
    }
    volume_error(if message.starts_with("MapVolume") { VolumeStep::Mount } else { VolumeStep::Attach }, message)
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
        error
            .match_indices(phrase)
            .take(super::MOST_LISTED)
            .any(|(at, _)| last(&error[..at], &DISKS) > last(&error[..at], &OTHERS))
    })
}

pub fn mount_failure(message: &str) -> Signal {
    let is_config = ["configmap", "secret"].iter().any(|kind| message.contains(kind));
    if is_config && message.starts_with("MountVolume.SetUp") {
        Signal::ConfigNotMounted
    } else {
        storage_not_mounted(message)
    }
}

fn storage_not_mounted(message: &str) -> Signal {
    if message.starts_with("MountVolume.") { volume_error(VolumeStep::Mount, message) } else { Signal::VolumeFailed }
}
