//! The tap's HTTP routes.

use anyhow::Result;
use http::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use http::request::Parts;
use http::{HeaderValue, Method, Response, StatusCode};
use http_body_util::Full;
use hyper::body::Bytes;
use prometheus_client::encoding::prometheus_text;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use serde::Serialize;

use super::tally::Row;
use super::{State, Tap};

const PLAIN: &str = "text/plain; charset=utf-8";

type Answer = Response<Full<Bytes>>;

pub fn answer(request: &Parts, tap: &Tap) -> Answer {
    if request.method != Method::GET && request.method != Method::HEAD {
        let mut answer = respond(StatusCode::METHOD_NOT_ALLOWED, PLAIN, "only GET and HEAD are allowed\n");
        answer.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
        return answer;
    }
    match request.uri.path() {
        "/readyz" if tap.state().servers.is_none() => {
            respond(StatusCode::SERVICE_UNAVAILABLE, PLAIN, "not ready: the exporter has not listed the gRPC ports\n")
        }
        "/healthz" | "/readyz" => respond(StatusCode::OK, PLAIN, "ok\n"),
        "/metrics" => rendered(prometheus_text::CONTENT_TYPE, metrics(&tap.state())),
        "/api/v1/connections" => rendered("application/json", connections(&tap.state())),
        _ => respond(StatusCode::NOT_FOUND, PLAIN, "not found: try /metrics or /api/v1/connections\n"),
    }
}

fn connections(state: &State) -> Result<String> {
    #[derive(Serialize)]
    struct Table<'a> {
        connections: Vec<Row<'a>>,
    }
    Ok(serde_json::to_string(&Table { connections: state.tally.rows() })?)
}

fn metrics(state: &State) -> Result<String> {
    let mut registry = Registry::with_prefix("kubecause_tap");
    let connections = Family::<[(&str, String); 3], Counter>::default();
    for (&(port, protocol, outcome), &total) in &state.tally.totals {
        let (protocol, outcome) = (<&str>::from(protocol).to_owned(), <&str>::from(outcome).to_owned());
        connections
            .get_or_create(&[("port", port.to_string()), ("protocol", protocol), ("outcome", outcome)])
            .inc_by(total);
    }
    registry.register("connections", "Connections to the watched ports, by what the client spoke", connections);
    for (name, help, total) in [
        ("packets", "Packets that the kernel's filter passed to the tap", state.packets),
        ("dropped_packets", "Packets that were lost because the tap did not keep up", state.dropped_packets),
        (
            "evicted_connections",
            "Connections that were judged early because too many were undecided",
            state.tracker.evicted,
        ),
        (
            "anonymous_connections",
            "Connections counted without their client because the table was full",
            state.tally.anonymous,
        ),
    ] {
        registry.register(name, help, ConstCounter::new(total));
    }
    if let Some(is_up) = state.exporter_is_up {
        let help = "Whether the exporter answered the last request for this node's gRPC ports";
        registry.register("exporter_up", help, ConstGauge::new(i64::from(is_up)));
    }
    let mut text = String::new();
    prometheus_text::encode(&mut text, &registry)?;
    Ok(text)
}

fn rendered(content_type: &'static str, body: Result<String>) -> Answer {
    match body {
        Ok(body) => respond(StatusCode::OK, content_type, body),
        Err(error) => {
            tracing::error!(%error, "cannot render the counts");
            respond(StatusCode::INTERNAL_SERVER_ERROR, PLAIN, "cannot render the counts\n")
        }
    }
}

fn respond(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Answer {
    let mut answer = Response::new(Full::new(body.into()));
    *answer.status_mut() = status;
    let headers = [(CONTENT_TYPE, content_type), (CACHE_CONTROL, "no-store"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    answer.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    answer
}
