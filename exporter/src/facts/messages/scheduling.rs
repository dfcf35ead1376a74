//! The messages of the scheduler, cluster-autoscaler and Karpenter.

use crate::facts::{Obstacle, ScaleUp, Signal};
use crate::text::between;

/// Some versions list each taint by itself, and a taint can have another value on each node.
const MOST_OBSTACLES: usize = 1000;

pub fn failure(message: &str) -> Signal {
    // Karpenter uses the scheduler's reason, with a grammar of its own.
    if let Some(detail) = message.strip_prefix("Failed to schedule pod") {
        let says = |phrases: [&str; 2]| phrases.iter().any(|phrase| detail.contains(phrase));
        return Signal::ScaleUp(if says(["exceed limits for nodepool", "limits have been exhausted"]) {
            ScaleUp::AtLimit
        } else if says(["no instance type has enough resources", "requirements had enough resources"]) {
            ScaleUp::NoTypeIsLargeEnough
        } else {
            ScaleUp::WouldNotHelp
        });
    }
    let body = message.split_once(" nodes are available: ").map_or(message, |(_, body)| body);
    // What follows the first sentence is about preemption, and never the cause.
    let body = body.split_once(". ").map_or(body, |(body, _)| body).trim_end_matches('.');
    Signal::Unschedulable(entries(body).take(MOST_OBSTACLES).map(obstacle).collect())
}

fn obstacle(entry: &str) -> Obstacle {
    const PHRASES: [(&str, Obstacle); 29] = [
        ("unbound immediate PersistentVolumeClaims", Obstacle::Claim),
        ("persistentvolumeclaim \"", Obstacle::Claim),
        ("persistentvolume \"", Obstacle::Claim),
        ("non-existent pv", Obstacle::Claim),
        ("available persistent volumes to bind", Obstacle::Claim),
        ("enough free storage", Obstacle::Claim),
        ("binding volumes", Obstacle::Claim),
        ("volume node affinity conflict", Obstacle::VolumePlacement),
        ("PersistentVolume's node affinity", Obstacle::VolumePlacement),
        ("no available volume zone", Obstacle::VolumePlacement),
        ("max volume count", Obstacle::VolumeLimit),
        ("no available disk", Obstacle::VolumePlacement),
        ("ReadWriteOncePod", Obstacle::VolumeInUse),
        (" taint", Obstacle::Taint),
        ("were unschedulable", Obstacle::Cordon),
        ("node affinity", Obstacle::Selector),
        ("node selector", Obstacle::Selector),
        ("requested node name", Obstacle::Selector),
        // These are node affinity terms, despite the words.
        ("pod affinity terms conflict", Obstacle::Selector),
        ("[NodeAffinity]", Obstacle::Selector),
        ("plugin NodeAffinity", Obstacle::Selector),
        ("anti-affinity", Obstacle::AntiAffinity),
        ("pod affinity rules", Obstacle::PodAffinity),
        ("topology spread", Obstacle::Spread),
        ("free ports", Obstacle::HostPort),
        ("cannot allocate all claims", Obstacle::Device(None)),
        ("resourceclaim", Obstacle::Device(None)),
        ("ResourceClaim", Obstacle::Device(None)),
        ("no nodes available", Obstacle::NoNodes),
    ];
    let reason = entry.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
    if let Some(driver) = reason.strip_suffix(" CSI driver is not installed on the node") {
        return Obstacle::VolumeDriver(driver.into());
    }
    if let Some(class) = between(reason, "device class ", " does not exist") {
        return Obstacle::Device(Some(class.into()));
    }
    match reason.strip_prefix("Insufficient ") {
        Some(resource) => Obstacle::Insufficient(resource.into()),
        None if reason == "Too many pods" => Obstacle::Insufficient("pods".into()),
        None => {
            PHRASES.into_iter().find(|(phrase, _)| reason.contains(phrase)).map_or(Obstacle::Other, |(_, kind)| kind)
        }
    }
}

/// Reasons hold commas too, so a new one begins only at a count.
fn entries(body: &str) -> impl Iterator<Item = &str> {
    let starts_with_count = |rest: &str| rest.split_once(' ').is_some_and(|(count, _)| count.parse::<u32>().is_ok());
    let starts = body.match_indices(", ").map(|(at, _)| at).filter(move |at| starts_with_count(&body[at + 2..]));
    let mut from = 0;
    starts.chain([body.len()]).map(move |to| &body[std::mem::replace(&mut from, to + 2)..to])
}

pub fn scale_up(reason: &str, message: &str) -> Option<Signal> {
    const LIMITS: [&str; 4] = ["max node group size reached", "limit reached", "max total nodes", "exceeded quota"];
    let outcome = match reason {
        "TriggeredScaleUp" => ScaleUp::Triggered,
        // Karpenter also nominates nodes that exist already.
        "Nominated" => message.contains("nodeclaim/").then_some(ScaleUp::Triggered)?,
        "FailedScaleUp" => ScaleUp::Failed,
        _ if message.contains("in backoff after failed scale-up") => ScaleUp::Failed,
        _ if LIMITS.iter().any(|phrase| message.contains(phrase)) => ScaleUp::AtLimit,
        _ => ScaleUp::WouldNotHelp,
    };
    Some(Signal::ScaleUp(outcome))
}

/// The scheduler's message without its remarks on preemption, which are never the cause.
pub fn without_preemption(message: &str) -> &str {
    let tail = message.find("preemption: ").and_then(|at| message[..at].rfind(". "));
    tail.filter(|_| message.starts_with("0/")).map_or(message, |at| &message[..at])
}
