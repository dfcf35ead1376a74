//! How the API server's call to a webhook or an aggregated API failed.

use crate::facts::CallFailure;

/// The first that fits wins. Each one's first phrase is also how it is restated.
const PHRASES: [(CallFailure, &[&str]); 10] = [
    (CallFailure::NoBackend, &["no endpoints available", "service \""]),
    (CallFailure::NoSuchPort, &["no service port", "is not listening on port"]),
    (CallFailure::Expired, &["x509: certificate has expired or is not yet valid"]),
    (
        CallFailure::WrongName,
        &[
            "x509: certificate is valid for other names",
            "certificate is valid for",
            "not valid for any names",
            "legacy Common Name",
        ],
    ),
    (
        CallFailure::Untrusted,
        &["x509: certificate signed by unknown authority", "x509: ", "unable to load root certificates"],
    ),
    (CallFailure::NotTls, &["HTTP response to HTTPS client", "does not look like a TLS handshake"]),
    (
        CallFailure::NoRoute,
        &[
            "no route to host",
            "Address is not allowed",
            "network is unreachable",
            "No agent available",
            "no such host",
            ": Forbidden",
        ],
    ),
    (CallFailure::Refused, &["connection refused", "connection reset", ": EOF"]),
    (
        CallFailure::Timeout,
        &["context deadline exceeded", "i/o timeout", "Timeout exceeded", "handshake timeout", "timed out"],
    ),
    (
        CallFailure::BadAnswer,
        &[
            "received invalid webhook response",
            "bad status from",
            "the server could not find",
            "an error on the server",
            "the server is currently unable",
            "couldn't get version/kind",
        ],
    ),
];

pub fn failure(message: &str) -> CallFailure {
    // It ends in `for service "name"`, as the words for a missing backend do.
    if message.contains("no service port") {
        return CallFailure::NoSuchPort;
    }
    let fitting = PHRASES.iter().find(|(_, phrases)| phrases.iter().any(|phrase| message.contains(phrase)));
    fitting.map_or(CallFailure::Other, |(failure, _)| *failure)
}

/// Words that parse to the same failure.
pub fn restate(failure: CallFailure) -> &'static str {
    PHRASES
        .iter()
        .find(|(known, _)| *known == failure)
        .and_then(|(_, phrases)| phrases.first())
        .map_or("", |words| words)
}
