//! Answers one HTTP request from the last report, calling nothing.

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use http::header::{
    ALLOW, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use http::request::Parts;
use http::{HeaderValue, Method, Response, StatusCode};
use http_body_util::Full;
use hyper::body::Bytes;

use super::{alerts, metrics, negotiate, page, prose};
use crate::report::Report;

const PLAIN: &str = "text/plain; charset=utf-8";
const HTML: &str = "text/html; charset=utf-8";

pub type Answer = Response<Full<Bytes>>;

pub async fn answer(request: Parts, report: Arc<Report>) -> Answer {
    if request.method != Method::GET && request.method != Method::HEAD {
        let mut answer = respond(StatusCode::METHOD_NOT_ALLOWED, PLAIN, "only GET and HEAD are allowed\n");
        answer.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
        return answer;
    }
    let format = negotiate::metrics_format(&request.headers);
    let gzip = negotiate::accepts_gzip(&request.headers);
    let query = request.uri.query().unwrap_or_default().to_owned();
    match request.uri.path() {
        "/healthz" => respond(StatusCode::OK, PLAIN, "ok\n"),
        "/readyz" if report.is_ready => respond(StatusCode::OK, PLAIN, "ok\n"),
        "/readyz" => respond(
            StatusCode::SERVICE_UNAVAILABLE,
            PLAIN,
            format!("not ready\n{}\n", prose::blind_spots(&report).join("\n")),
        ),
        "/metrics" => rendered(format.content_type(), gzip, move || Ok(metrics::render(report, format)?)).await,
        "/api/v1/findings" => rendered("application/json", gzip, move || Ok(serde_json::to_string(&*report)?)).await,
        "/api/v1/grpc-ports" => grpc_ports(&report, request.uri.query()),
        "/" => rendered(HTML, gzip, move || Ok(page::findings(&report, &query))).await,
        "/page.js" => respond(StatusCode::OK, "text/javascript; charset=utf-8", page::SCRIPT),
        "/runbooks/" => respond(StatusCode::OK, HTML, page::runbooks()),
        path if let Some(alert) = path.strip_prefix("/runbooks/").and_then(alerts::named) => {
            respond(StatusCode::OK, HTML, page::runbook(alert))
        }
        path if let Some(id) = path.strip_prefix("/findings/").filter(|id| !id.contains('/')) => {
            let id = id.to_owned();
            rendered(HTML, gzip, move || Ok(page::one_finding(&report, &id, &query))).await
        }
        _ => respond(StatusCode::NOT_FOUND, PLAIN, "not found: try /, /runbooks/, /metrics or /api/v1/findings\n"),
    }
}

/// What a node's tap should watch. Being blind is an error, so that the tap keeps its last list.
fn grpc_ports(report: &Report, query: Option<&str>) -> Answer {
    let node = query.unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("node="));
    match (node, &report.measures.grpc_ports) {
        (None, _) => respond(StatusCode::BAD_REQUEST, PLAIN, "name a node: ?node=NAME\n"),
        (_, None) => respond(StatusCode::SERVICE_UNAVAILABLE, PLAIN, "pods cannot be seen\n"),
        (Some(node), Some(by_node)) => {
            let ports = by_node.get(&node.into()).map_or(&[][..], Vec::as_slice);
            respond(StatusCode::OK, "application/json", serde_json::json!({ "ports": ports }).to_string())
        }
    }
}

/// Renders and compresses off the async workers, so that the health routes stay quick.
async fn rendered(
    content_type: &'static str,
    gzip: bool,
    render: impl FnOnce() -> Result<String> + Send + 'static,
) -> Answer {
    let work = move || -> Result<Vec<u8>> {
        let text = render()?;
        if !gzip {
            return Ok(text.into_bytes());
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(text.as_bytes())?;
        Ok(encoder.finish()?)
    };
    match tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| Err(error.into())) {
        Ok(body) => {
            let mut answer = respond(StatusCode::OK, content_type, body);
            answer.headers_mut().insert(VARY, HeaderValue::from_static("Accept, Accept-Encoding"));
            if gzip {
                answer.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            }
            answer
        }
        Err(error) => {
            tracing::error!(%error, "cannot render the report");
            respond(StatusCode::INTERNAL_SERVER_ERROR, PLAIN, "cannot render the report\n")
        }
    }
}

fn respond(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Answer {
    let mut answer = Response::new(Full::new(body.into()));
    *answer.status_mut() = status;
    let headers = [
        (CONTENT_TYPE, content_type),
        (CACHE_CONTROL, "no-store"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (
            CONTENT_SECURITY_POLICY,
            "default-src 'none'; style-src 'unsafe-inline'; script-src 'self'; form-action 'self'",
        ),
    ];
    answer.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    answer
}
