//! The messages of the scheduler, cluster-autoscaler and Karpenter.

use crate::facts::{Obstacle, ScaleUp, Signal};

pub fn failure(message: &str) -> Signal {
    // Karpenter uses the scheduler's reason, with a grammar of its own.
    if let Some(detail) = message.strip_prefix("Failed to schedule pod") {
        let at_limit = ["exceed limits for nodepool", "limits have been exhausted"].iter().any(|p| detail.contains(p));
        return Signal::ScaleUp(if at_limit { ScaleUp::AtLimit } else { ScaleUp::WouldNotHelp });
    }
    let body = message.split_once(" nodes are available: ").map_or(message, |(_, body)| body);
    // What follows the first sentence is about preemption, and never the cause.
    let body = body.split_once(". ").map_or(body, |(body, _)| body).trim_end_matches('.');
    Signal::Unschedulable(body.split(", ").map(obstacle).collect())
}

fn obstacle(entry: &str) -> Obstacle {
    const CLAIM: [&str; 7] = [
        "unbound immediate PersistentVolumeClaims",
        "persistentvolumeclaim \"",
        "persistentvolume \"",
        "non-existent pv",
        "available persistent volumes to bind",
        "enough free storage",
        "binding volumes",
    ];
    const PLACEMENT: [&str; 6] = [
        "volume node affinity conflict",
        "PersistentVolume's node affinity",
        "no available volume zone",
        "max volume count",
        "no available disk",
        "ReadWriteOncePod",
    ];
    let reason = entry.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| reason.contains(phrase));
    match reason.strip_prefix("Insufficient ") {
        Some(resource) => Obstacle::Insufficient(resource.into()),
        None if reason == "Too many pods" => Obstacle::Insufficient("pods".into()),
        None if says(&CLAIM) => Obstacle::Claim,
        None if says(&PLACEMENT) => Obstacle::VolumePlacement,
        None => Obstacle::Other,
    }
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
