//! What operators and gRPC servers log. A line that is recognised is restated from its parsed
//! fields, and only that restatement, which parses to the same signal, is kept.

use std::borrow::Cow;

use super::refusals;
use crate::facts::{Attempt, Name, Quantity, Refusal, Shortage, Signal, WrongOpening, telling_path};
use crate::text::between;

const MOST_PATH_CHARS: usize = 100;
const MOST_SHORTAGES: usize = 8;

/// A line's signal, in plain, klog or JSON form. Each known message is whole on one line, even
/// where it is part of a stack trace.
pub fn parse(line: &str) -> Option<Signal> {
    const CLUES: [&str; 7] = [
        "is forbidden: ",
        "failed calling webhook",
        "HTTP/1.x",
        "preface string",
        "bogus greeting",
        "TLS",
        "Connect string",
    ];
    if !CLUES.iter().any(|clue| line.contains(clue)) {
        return None;
    }
    let line = unescape(line);
    wrong_opening(&line).map(Signal::WrongOpening).or_else(|| refusal(&line))
}

/// Quotes are escaped once for each logger that the message has passed through.
fn unescape(line: &str) -> Cow<'_, str> {
    if !line.contains('\\') {
        return line.into();
    }
    let mut pieces = line.split('\\').filter(|piece| !piece.is_empty());
    let mut text = if line.starts_with('\\') { String::new() } else { pieces.next().unwrap_or_default().to_owned() };
    for piece in pieces {
        match piece.split_at_checked(1) {
            Some(("n" | "r" | "t", rest)) => text.extend([" ", rest]),
            Some(("\"" | "/", _)) => text.push_str(piece),
            _ => text.extend(["\\", piece]),
        }
    }
    text.into()
}

/// Anything else in a field's place could be the application's own data.
fn is_name(name: &str) -> bool {
    (1..=253).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || "-./".contains(c))
}

fn refusal(line: &str) -> Option<Signal> {
    let refusal = refusals::parse(line);
    let is_well_formed = match &refusal {
        Refusal::QuotaExceeded { quota, shortages } => {
            is_name(quota)
                && shortages.len() <= MOST_SHORTAGES
                && shortages.iter().all(|shortage| is_name(&shortage.resource))
        }
        Refusal::WebhookFailed { webhook, service, .. } => {
            is_name(webhook) && service.iter().all(|service| is_name(&service.name) && is_name(&service.namespace))
        }
        Refusal::OutOfRange { resource, .. } => is_name(resource),
        Refusal::QuotaRequires { quota, fields } => {
            is_name(quota)
                && fields.len() <= MOST_SHORTAGES
                && fields
                    .iter()
                    .all(|(field, containers)| is_name(field) && containers.iter().all(|name| is_name(name)))
        }
        Refusal::Rule(_) | Refusal::TimedOut | Refusal::Other => false,
    };
    let attempt = line.split_once("\" is forbidden: ").and_then(|(before, _)| {
        let (before, name) = before.rsplit_once(" \"")?;
        let resource = before.rsplit([' ', '"', '=', '[']).next()?;
        (is_name(resource) && is_name(name)).then(|| Attempt { resource: resource.into(), name: name.into() })
    });
    is_well_formed.then_some(Signal::LoggedRefusal(refusal, attempt.map(Box::new)))
}

fn wrong_opening(line: &str) -> Option<WrongOpening> {
    let after = |phrase| line.split_once(phrase).map(|(_, rest)| rest);
    if let Some(request) = after("Unexpected HTTP/1.x request: ") {
        return Some(
            request_line(request).unwrap_or(WrongOpening::Http1 { method: Name::default(), path: Name::default() }),
        );
    }
    if let Some(greeting) = after("bogus greeting from client: \"") {
        return Some(request_line(greeting).unwrap_or(if greeting.starts_with("\\x16\\x03") {
            WrongOpening::Tls
        } else {
            WrongOpening::Other
        }));
    }
    if let Some(hex) = after("preface string missing or corrupt. Hex dump for received bytes: ") {
        // No bytes at all is a TCP health check.
        return hex.starts_with(|c: char| c.is_ascii_hexdigit()).then_some(if hex.starts_with("1603") {
            WrongOpening::Tls
        } else {
            WrongOpening::Other
        });
    }
    // Any TLS client or server may log these words; the rest of the line shows a gRPC server.
    let is_grpc_go = between(line, "ServerHandshake(", "first record does not look like a TLS handshake").is_some();
    if is_grpc_go || line.contains("NotSslRecordException: not an SSL/TLS record") {
        return Some(WrongOpening::Plaintext);
    }
    if line.contains("Expected HTTP/2 but received HTTP/1.x") {
        return Some(WrongOpening::Http1 { method: Name::default(), path: Name::default() });
    }
    line.contains("Connect string mismatch: expected").then_some(WrongOpening::Other)
}

fn request_line(text: &str) -> Option<WrongOpening> {
    let (method, target) = text.split_once(' ')?;
    let is_method = (3..=7).contains(&method.len()) && method.chars().all(|c| c.is_ascii_uppercase());
    let path: String = target
        .chars()
        .take_while(|c| c.is_ascii_alphanumeric() || "/._-*".contains(*c))
        .take(MOST_PATH_CHARS)
        .collect();
    is_method.then(|| WrongOpening::Http1 { method: method.into(), path: telling_path(&path) })
}

/// The signal in words of ours, and its topic: what stays the same while the trouble does.
pub fn restate(signal: &Signal) -> Option<(String, String)> {
    let (topic, message) = match signal {
        Signal::LoggedRefusal(refusal, attempt) => {
            let (topic, reason) = restate_refusal(refusal)?;
            match attempt.as_deref() {
                Some(Attempt { resource, name }) => {
                    (format!("{topic} {resource}"), format!("{resource} \"{name}\" is forbidden: {reason}"))
                }
                None if matches!(refusal, Refusal::WebhookFailed { .. }) => (topic, reason),
                None => (topic, format!("something is forbidden: {reason}")),
            }
        }
        Signal::WrongOpening(opening) => {
            let message = match opening {
                WrongOpening::Http1 { method, path } => format!("Unexpected HTTP/1.x request: {method} {path}"),
                WrongOpening::Tls => {
                    "HTTP/2 client preface string missing or corrupt. Hex dump for received bytes: 1603".into()
                }
                WrongOpening::Plaintext => "NotSslRecordException: not an SSL/TLS record".into(),
                WrongOpening::Other => "Connect string mismatch: expected HTTP/2".into(),
            };
            (message.clone(), message)
        }
        _ => return None,
    };
    Some((topic, message))
}

fn restate_refusal(refusal: &Refusal) -> Option<(String, String)> {
    Some(match refusal {
        Refusal::QuotaExceeded { quota, shortages } => {
            let list = |amount: fn(&Shortage) -> Quantity| {
                shortages
                    .iter()
                    .map(|shortage| format!("{}={}", shortage.resource, amount(shortage)))
                    .collect::<Vec<_>>()
                    .join(",")
            };
            let figures = format!(
                "requested: {}, used: {}, limited: {}",
                list(|s| s.requested),
                list(|s| s.used),
                list(|s| s.hard)
            );
            (format!("quota {quota}"), format!("exceeded quota: {quota}, {figures}"))
        }
        Refusal::QuotaRequires { quota, fields } => {
            let field = |(field, containers): &(Name, Vec<Name>)| match containers.as_slice() {
                [] => field.to_string(),
                _ => format!("{field} for: {}", containers.iter().map(|name| &**name).collect::<Vec<_>>().join(",")),
            };
            (
                format!("fields {quota}"),
                format!(
                    "failed quota: {quota}: must specify {}",
                    fields.iter().map(field).collect::<Vec<_>>().join("; ")
                ),
            )
        }
        Refusal::WebhookFailed { webhook, service, failure } => {
            let how = super::calls::restate(*failure);
            let url =
                service.as_ref().map(|service| format!(" at https://{}.{}.svc:", service.name, service.namespace));
            (
                format!("webhook {webhook}"),
                format!("failed calling webhook \"{webhook}\"{} {how}", url.unwrap_or_default()).trim_end().into(),
            )
        }
        Refusal::OutOfRange { resource, is_minimum, bound, given } => {
            let (side, field) = if *is_minimum { ("minimum", "request") } else { ("maximum", "limit") };
            (
                format!("range {resource}"),
                format!("{side} {resource} usage per object is {bound}, but {field} is {given}"),
            )
        }
        Refusal::Rule(_) | Refusal::TimedOut | Refusal::Other => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const KOURIER: &str = r#"failed to apply kourier manifest: services "kourier" is forbidden: exceeded quota: loadbalancer-quota, requested: services.loadbalancers=1, used: services.loadbalancers=0, limited: services.loadbalancers=0"#;

    /// Each line, with its restatement.
    const LINES: [(&str, &str); 10] = [
        (
            KOURIER,
            r#"services "kourier" is forbidden: exceeded quota: loadbalancer-quota, requested: services.loadbalancers=1, used: services.loadbalancers=0, limited: services.loadbalancers=0"#,
        ),
        (
            r#"Internal error occurred: failed calling webhook "webhook.serving.knative.dev": failed to call webhook: Post "https://webhook.knative-serving.svc:443/?timeout=10s": no endpoints available"#,
            r#"failed calling webhook "webhook.serving.knative.dev" at https://webhook.knative-serving.svc: no endpoints available"#,
        ),
        (
            r#"Error preparing issuer: pods "solver-rp8bp" is forbidden: [minimum cpu usage per Container is 100m, but request is 10m., minimum memory usage per Container is 128Mi, but request is 64Mi.]"#,
            r#"pods "solver-rp8bp" is forbidden: minimum cpu usage per object is 100m, but request is 10m"#,
        ),
        (
            r#"pods "a" is forbidden: failed quota: q: must specify limits.cpu for: x,y"#,
            r#"pods "a" is forbidden: failed quota: q: must specify limits.cpu for: x,y"#,
        ),
        (
            "io.netty.handler.codec.http2.Http2Exception: Unexpected HTTP/1.x request: OPTIONS /?key=hunter2 ",
            "Unexpected HTTP/1.x request: OPTIONS /",
        ),
        (
            r#"connection error: desc = "transport: http2Server.HandleStreams received bogus greeting from client: \"GET /metrics HTTP/1.1\\r\\nH\"""#,
            "Unexpected HTTP/1.x request: GET /metrics",
        ),
        (
            r#"received bogus greeting from client: "\x16\x03\x01\x02""#,
            "HTTP/2 client preface string missing or corrupt. Hex dump for received bytes: 1603",
        ),
        (
            "HTTP/2 client preface string missing or corrupt. Hex dump for received bytes: 0300002f",
            "Connect string mismatch: expected HTTP/2",
        ),
        (
            r#"desc = "ServerHandshake(\"10.2.1.25:37784\") failed: tls: first record does not look like a TLS handshake""#,
            "NotSslRecordException: not an SSL/TLS record",
        ),
        (
            "Possible incorrect HTTP version detected. Expected HTTP/2 but received HTTP/1.x.",
            "Unexpected HTTP/1.x request:  ",
        ),
    ];

    fn restated(line: &str) -> Option<String> {
        Some(restate(&parse(line)?)?.1)
    }

    #[test]
    fn every_form_of_a_line_gives_the_same_restatement() {
        for (line, restatement) in LINES {
            let json = serde_json::json!({"error": format!("{line}\nmain.run\n\t/main.go:12"), "token": "hunter2"})
                .to_string();
            let klog = format!(
                "E1225 09:00:00.000000 1 controller.go:329] \"Reconciler error\" err={line:?} token=\"hunter2\""
            );
            let twice_encoded = serde_json::json!({ "log": json }).to_string();
            for form in [line, &json, &klog, &twice_encoded] {
                assert_eq!(restated(form).as_deref(), Some(restatement), "{form}");
            }
        }
    }

    #[test]
    fn health_checks_and_other_programs_tls_errors_are_no_signal() {
        for line in [
            "transport: http2Server.HandleStreams failed to receive the preface from client: EOF",
            "HTTP/2 client preface string missing or corrupt. Hex dump for received bytes: ",
            "Get \"https://db:80\": tls: first record does not look like a TLS handshake",
            "secrets \"a\" is forbidden: User \"b\" cannot get resource",
            "failed calling webhook \"the password is hunter2\"",
        ] {
            assert_eq!(parse(line), None, "{line}");
        }
    }

    /// What is kept must mean what the line meant, or a recording would replay differently.
    fn restatement_is_faithful(line: &str) -> bool {
        parse(line).is_none_or(|signal| restate(&signal).and_then(|(_, message)| parse(&message)) == Some(signal))
    }

    #[test]
    fn every_truncation_is_ignored_or_restated_faithfully() {
        for (line, _) in LINES {
            for cut in 0..=line.len() {
                assert!(
                    restatement_is_faithful(&line[..cut]) && restatement_is_faithful(&line[cut..]),
                    "{line} at {cut}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn so_is_a_line_with_random_bytes_in_it(line in 0..LINES.len(), at in any::<prop::sample::Index>(), noise in prop::collection::vec(any::<u8>(), 0..8)) {
            let mut bytes = LINES[line].0.as_bytes().to_vec();
            let at = at.index(bytes.len());
            bytes.splice(at..at, noise);
            prop_assert!(restatement_is_faithful(&String::from_utf8_lossy(&bytes)));
        }
    }
}
