//! Failed calls to webhooks and aggregated APIs, in every known wording.

use strum::VariantArray;

use super::tests::signal;
use super::*;
use crate::facts::{CallFailure, Refusal};

#[test]
fn a_failed_call_says_how_it_failed() {
    use CallFailure::*;
    let cases = [
        (r#"service "hook" not found"#, NoBackend),
        (r#"no endpoints available for service "hook""#, NoBackend),
        (r#"no service port 8443 found for service "hook""#, NoSuchPort),
        ("dial tcp 10.96.3.36:443: connect: connection refused", Refused),
        ("EOF", Refused),
        ("dial tcp 10.2.0.3:8443: i/o timeout", Timeout),
        ("context deadline exceeded", Timeout),
        (
            "net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)",
            Timeout,
        ),
        ("Address is not allowed", NoRoute),
        ("No agent available", NoRoute),
        ("http: server gave HTTP response to HTTPS client", NotTls),
        ("tls: failed to verify certificate: x509: certificate signed by unknown authority", Untrusted),
        (r#"x509: certificate signed by unknown authority (possibly because of "x509: invalid signature")"#, Untrusted),
        (
            "x509: certificate has expired or is not yet valid: current time 2021-12-01T06:46:58Z is after 2021-12-01T02:05:16Z",
            Expired,
        ),
        ("x509: certificate is valid for hook.default.svc, not hook.ops.svc", WrongName),
        ("the server could not find the requested resource", BadAnswer),
        ("something new", Other),
    ];
    for (tail, wanted) in cases {
        let message = format!(
            r#"Error creating: Internal error occurred: failed calling webhook "w": failed to call webhook: Post "https://hook.ops.svc:443/v?timeout=10s": {tail}"#
        );
        let parsed = signal("FailedCreate", &message);
        assert!(
            matches!(parsed, Signal::Refused(Refusal::WebhookFailed { failure, .. }) if failure == wanted),
            "{tail}: {parsed:?}"
        );
    }
    let proxied = "failing or missing response from https://10.254.0.226:443/apis/metrics.k8s.io/v1beta1: Get https://10.254.0.226:443/apis/metrics.k8s.io/v1beta1: Forbidden";
    assert_eq!(call_failure(proxied), NoRoute);
    let unnamed =
        "Error creating: Timeout: request did not complete within requested timeout - context deadline exceeded";
    assert_eq!(signal("FailedCreate", unnamed), Signal::Refused(Refusal::TimedOut));
}

#[test]
fn a_restated_failure_parses_to_itself() {
    for failure in CallFailure::VARIANTS {
        assert_eq!(call_failure(calls::restate(*failure)), *failure);
    }
}
