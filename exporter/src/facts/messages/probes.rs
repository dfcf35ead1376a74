//! The kubelet's messages about probes.

use super::COMBINED_PREFIX;
use crate::facts::{ProbeFailure, Signal};
use crate::text::between;

const HTTP_STATUS: &str = "HTTP probe failed with statuscode: ";

pub fn failure(message: &str) -> Option<Signal> {
    let (kind, detail) = message.split_once(" probe failed:")?;
    Some(Signal::ProbeFailed(kind.parse().ok()?, classify(detail.trim_start())))
}

pub fn kill(message: &str) -> Option<Signal> {
    Some(Signal::KilledByProbe(between(message, " failed ", " probe")?.parse().ok()?))
}

fn classify(detail: &str) -> ProbeFailure {
    const TIMEOUTS: [&str; 5] =
        ["deadline exceeded", "i/o timeout", "timed out", "timeout: failed to connect", "timeout: health rpc"];
    let status = detail.strip_prefix(HTTP_STATUS).and_then(|rest| rest.get(..3)?.parse().ok());
    match status {
        Some(status) => ProbeFailure::HttpStatus(status),
        None if is_http2_answer(detail) => ProbeFailure::Http2Answer,
        None if detail.contains("connection refused") => ProbeFailure::ConnectionRefused,
        None if TIMEOUTS.iter().any(|phrase| detail.contains(phrase)) => ProbeFailure::Timeout,
        None => ProbeFailure::Other,
    }
}

/// Go quotes the server's first frames: from their start, where a short length has two zero bytes,
/// or, if they hold a byte that reads as a space, from after that, up to a WINDOW_UPDATE's header.
fn is_http2_answer(detail: &str) -> bool {
    let from_the_middle =
        detail.split_once("malformed HTTP status code \"").is_some_and(|(_, bytes)| bytes.contains(r"\x00\x00\x04\b"));
    detail.starts_with("Get \"") && (from_the_middle || detail.contains(r#"malformed HTTP response "\x00\x00"#))
}

/// An `Unhealthy` message with only the kubelet's own words left. A command's output, the command
/// itself and a URL's query can all hold secrets. The result parses to the same signal.
pub fn without_output(message: &str) -> String {
    const KUBELET_WORDS: [&str; 5] =
        ["Get \"", "dial tcp ", "timeout: ", "service unhealthy ", "error: this server does not implement"];
    let message = message.strip_prefix(COMBINED_PREFIX).unwrap_or(message);
    let Some((kind, detail)) = message.split_once(" probe failed:") else {
        // "Errored" quotes the runtime, which may quote the command.
        let kind = message.split(' ').next().unwrap_or_default();
        return match between(message, "exec: \"", "\": executable file not found") {
            Some(program) if !program.contains(' ') => {
                format!("{kind} probe errored: exec: \"{program}\": executable file not found")
            }
            _ => format!("{kind} probe errored (details left out)"),
        };
    };
    let detail = detail.trim();
    let is_kubelets = KUBELET_WORDS.iter().any(|start| detail.starts_with(start)) && !detail.contains('\n');
    let kept = match classify(detail) {
        ProbeFailure::HttpStatus(status) => format!("{HTTP_STATUS}{status:03}"),
        ProbeFailure::Http2Answer => {
            let url = between(detail, "Get \"", "\"").and_then(|url| url.split('?').next()).unwrap_or_default();
            format!(r#"Get "{url}": malformed HTTP response "\x00\x00…" (HTTP/2 frames)"#)
        }
        _ if is_kubelets => without_query(detail),
        ProbeFailure::ConnectionRefused => "connection refused (output left out)".into(),
        ProbeFailure::Timeout => "timed out (output left out)".into(),
        ProbeFailure::Other => "(output left out)".into(),
    };
    format!("{kind} probe failed: {kept}")
}

fn without_query(detail: &str) -> String {
    match between(detail, "Get \"", "\"").and_then(|url| Some((url, url.split_once('?')?.0))) {
        Some((url, path)) => detail.replace(url, path),
        None => detail.to_owned(),
    }
}
