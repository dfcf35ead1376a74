//! The messages of the scheduler, cluster-autoscaler and Karpenter.

use crate::facts::{CloudFault, Obstacle, ScaleUp, Signal};
use crate::text::between;

/// Some versions list each taint by itself, and a taint can have another value on each node.
const MOST_OBSTACLES: usize = 1000;

pub fn failure(message: &str) -> Signal {
    // Karpenter uses the scheduler's reason, with a grammar of its own.
    if let Some(detail) = message.strip_prefix("Failed to schedule pod") {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| detail.contains(phrase));
        return Signal::ScaleUp(if says(&["exceed limits for nodepool", "limits have been exhausted"]) {
            ScaleUp::AtLimit
        } else if says(&[
            "has the required offering",
            ", had a required offering",
            "requirements or had a required offering",
        ]) {
            ScaleUp::Failed(CloudFault::NoOffering)
        } else if says(&[
            "no instance type has enough resources",
            "no instance type had enough resources",
            "requirements had enough resources",
            "requirements or had enough resources",
            "had the required resources",
        ]) {
            ScaleUp::NoTypeIsLargeEnough
        } else {
            ScaleUp::WouldNotHelp
        });
    }
    if let Some((pods, minimum)) = group_size(message).filter(|(pods, minimum)| pods < minimum) {
        return Signal::Unschedulable(vec![Obstacle::GroupTooSmall { pods, minimum }].into());
    }
    let body = message.split_once(" nodes are available: ").map_or(message, |(_, body)| body);
    // What follows the first sentence is about preemption, and never the cause.
    let body = body.split_once(". ").map_or(body, |(body, _)| body).trim_end_matches('.');
    Signal::Unschedulable(Vec::from_iter(entries(body).take(MOST_OBSTACLES).map(obstacle)).into())
}

/// How many pods a gang has and needs, as the coscheduling plugin or Volcano says it.
fn group_size(message: &str) -> Option<(u32, u32)> {
    let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let after = |words| number(message.split_once(words)?.1);
    if let Some(tally) = message.strip_prefix("pod group is not ready, ") {
        let (minimum, states): (Vec<_>, Vec<_>) =
            tally.split(';').next()?.split(", ").partition(|entry| entry.contains("minAvailable"));
        return Some((states.into_iter().filter_map(number).fold(0, u32::saturating_add), number(minimum.first()?)?));
    }
    after("current pods number: ").zip(after("minMember of group: "))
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
        "Nominated" => match message.split_once("nodeclaim/")?.1.split_once(", node/") {
            Some((_, node)) => return Some(Signal::NodeDelivered(node.trim().into())),
            None => ScaleUp::Triggered,
        },
        "FailedScaleUp" => ScaleUp::Failed(cloud_fault(message)),
        _ if message.contains("in backoff after failed scale-up") => ScaleUp::Failed(CloudFault::Unstated),
        _ if LIMITS.iter().any(|phrase| message.contains(phrase)) => ScaleUp::AtLimit,
        _ if message.contains("not ready for scale-up") => ScaleUp::Failed(CloudFault::GroupUnhealthy),
        _ => ScaleUp::WouldNotHelp,
    };
    Some(Signal::ScaleUp(outcome))
}

fn cloud_fault(message: &str) -> CloudFault {
    const PHRASES: [(&str, CloudFault); 7] = [
        ("quota", CloudFault::Quota),
        ("vcpulimitexceeded", CloudFault::Quota),
        ("out of resources", CloudFault::OutOfStock),
        ("resource_pool_exhausted", CloudFault::OutOfStock),
        ("insufficientinstancecapacity", CloudFault::OutOfStock),
        ("allocationfailed", CloudFault::OutOfStock),
        ("ip space exhausted", CloudFault::Addresses),
    ];
    let message = message.to_lowercase();
    PHRASES.into_iter().find(|(phrase, _)| message.contains(phrase)).map_or(CloudFault::Unstated, |(_, fault)| fault)
}

/// The scheduler's message without its remarks on preemption, which are never the cause.
pub fn without_preemption(message: &str) -> &str {
    let tail = message.find("preemption: ").and_then(|at| message[..at].rfind(". "));
    tail.filter(|_| message.starts_with("0/")).map_or(message, |at| &message[..at])
}
