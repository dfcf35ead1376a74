//! The tap's HTTP routes.

use anyhow::Result;
use http::StatusCode;
use prometheus_client::encoding::prometheus_text;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use serde::Serialize;

use super::tally::Row;
use super::{State, Tap};
use crate::access::secret::{Secret, Signature};
use crate::server::Request;
use crate::server::answer::{Answer, json, plain, rendered};

pub fn answer(request: &Request, tap: &Tap, secret: Option<&Secret>) -> Answer {
    match request.head.uri.path() {
        "/readyz" if tap.state().servers.is_none() => {
            plain(StatusCode::SERVICE_UNAVAILABLE, "not ready: the exporter has not listed the gRPC ports")
        }
        "/healthz" | "/readyz" => plain(StatusCode::OK, "ok"),
        "/metrics" => rendered(prometheus_text::CONTENT_TYPE, metrics(&tap.state())),
        "/api/v1/connections" => match Signature::of(&request.head.headers, secret, &request.local.to_string()) {
            Signature::Right(seal) => json(connections(&tap.state()), Some(&seal)),
            // Both ends, because a mesh's proxy connects from loopback on behalf of anyone.
            _ if request.peer.ip().is_loopback() && request.local.ip().is_loopback() => {
                json(connections(&tap.state()), None)
            }
            _ => plain(
                StatusCode::FORBIDDEN,
                "who connected is told only on loopback (kubectl port-forward), and to an exporter with the same \
                 KUBECAUSE_TAP_SECRET",
            ),
        },
        _ => plain(StatusCode::NOT_FOUND, "not found: try /metrics or /api/v1/connections"),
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
