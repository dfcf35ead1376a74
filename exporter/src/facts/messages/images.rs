//! Why an image cannot be pulled, in the words of containerd, CRI-O and Docker.

use crate::facts::{Outage, PullFailure, Signal};

/// The first that fits counts: a registry that denies access often adds that the image may not exist.
const PHRASES: [(PullFailure, &[&str]); 8] = [
    (
        PullFailure::WrongPlatform,
        &["no match for platform", "no matching manifest for", "no image found in manifest", "no image found in image"],
    ),
    (PullFailure::RateLimited, &["too many requests", "toomanyrequests", "pull rate limit"]),
    (
        PullFailure::Denied,
        &[
            "401 unauthorized",
            "403 forbidden",
            "403 (forbidden)",
            "statuscode: 403",
            " unauthorized: ",
            ": denied: ",
            "access denied",
            "access to the resource is denied",
            "authorization failed",
            "authentication required",
            "no basic auth credentials",
            "invalid username/password",
        ],
    ),
    (PullFailure::Unreachable(Outage::Name), &["no such host", ": lookup "]),
    (PullFailure::Unreachable(Outage::Tls), &["x509: ", " tls: ", "http response to https client"]),
    (
        PullFailure::Unreachable(Outage::Connection),
        &["dial tcp", "tls handshake timeout", "client.timeout exceeded", "connection reset by peer"],
    ),
    (
        PullFailure::Unreachable(Outage::ServerError),
        &["500 internal server error", "502 bad gateway", "503 service unavailable", "504 gateway time"],
    ),
    (PullFailure::NotFound, &["manifest unknown", "name unknown", "404 not found", "was deleted or has expired"]),
];

/// From a waiting container's status, or from the event about a failed pull.
pub fn failure(reason: &str, message: &str) -> Option<Signal> {
    let is_bare_back_off = message.is_empty() || (message.ends_with('"') && !message.contains("\": "));
    let failure = match reason {
        "ErrImageNeverPull" => PullFailure::NotOnNode,
        "InvalidImageName" => PullFailure::InvalidName,
        "ImagePullBackOff" if is_bare_back_off => PullFailure::Unstated,
        _ if reason == "RegistryUnavailable" || message.contains("RegistryUnavailable") => {
            classify(message).unwrap_or(PullFailure::Unreachable(Outage::Connection))
        }
        _ => classify(message)?,
    };
    Some(Signal::PullFailed(failure))
}

fn classify(message: &str) -> Option<PullFailure> {
    // CRI-O lists what its mirrors said before the registry's own answer.
    let error = message.rsplit("]): ").next()?.to_lowercase();
    let known = PHRASES.iter().find(|(_, phrases)| phrases.iter().any(|phrase| error.contains(phrase)));
    // A node's damaged store says "not found" too, of a layer.
    let is_unresolved = ["failed to resolve ", "manifest for "].iter().any(|phrase| error.contains(phrase));
    let is_absent = is_unresolved && error.contains(" not found");
    known.map(|(failure, _)| *failure).or(is_absent.then_some(PullFailure::NotFound))
}
