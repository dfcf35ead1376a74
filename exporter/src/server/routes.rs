//! Answers one HTTP request from the last report, for those who may have it.

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Result;
use http::header::{CONTENT_ENCODING, HOST, VARY};
use http::uri::Authority;
use http::{HeaderMap, HeaderValue, StatusCode};
use hyper::body::Bytes;
use tokio::sync::watch;

use super::Request;
use super::answer::{self, Answer, HTML, JSON, Refusal, plain, respond};
use super::explain::Explaining;
use super::renderer::Renderer;
use super::{admission, negotiate};
use crate::access::secret::{Seal, Secret, Signature};
use crate::access::tokens::Tokens;
use crate::outputs::explanation::Explanation;
use crate::outputs::sidecar_metrics::Tally;
use crate::outputs::{alerts, page, prose};
use crate::report::Report;

const GRPC_PORTS: &str = "/api/v1/grpc-ports";
const ONLY_LOCALHOST: &str = "On loopback and without --web.auth, the findings are served only for the host localhost or an IP \
                              address: under any other name, a web site could read them through your browser (DNS \
                              rebinding). Open them at localhost, or have your proxy send that as the Host header.";

/// The routes of one listener.
#[derive(Clone)]
pub struct Routes {
    pub reports: watch::Receiver<Arc<Report>>,
    /// How to reach the findings, if this listener does not serve them.
    pub findings_elsewhere: Option<Arc<str>>,
    pub is_on_loopback: bool,
    pub tokens: Option<Arc<Tokens>>,
    pub tap_secret: Option<Secret>,
    pub renderer: Arc<Renderer>,
    pub explaining: Arc<Explaining>,
    pub sidecar: Option<watch::Receiver<Tally>>,
}

impl Routes {
    pub async fn answer(mut self, Request { head, peer, .. }: Request) -> Answer {
        if self.is_on_loopback && self.tokens.is_none() && !head.headers.get(HOST).is_none_or(is_ip_or_localhost) {
            self.findings_elsewhere.get_or_insert_with(|| ONLY_LOCALHOST.into());
        }
        let (path, query) = (head.uri.path(), head.uri.query().unwrap_or_default().to_owned());
        match path {
            "/healthz" => return plain(StatusCode::OK, "ok"),
            "/readyz" => return self.readiness(),
            GRPC_PORTS => match Signature::of(&head.headers, self.tap_secret.as_ref(), &format!("{path}?{query}")) {
                Signature::Right(seal) => return grpc_ports(&self.report(), &query, Some(&seal)),
                Signature::Absent if self.tap_secret.is_none() || self.tokens.is_some() => {}
                _ => {
                    return plain(StatusCode::FORBIDDEN, "the tap and the exporter need the same KUBECAUSE_TAP_SECRET");
                }
            },
            _ => {}
        }
        if let Some(tokens) = &self.tokens
            && let Err(refusal) = admission::check(tokens, &head.headers, path, peer.ip()).await
        {
            return refusal;
        }
        self.route(path, query, &head.headers).await.unwrap_or_else(|refusal| refusal.answer(path, &head.headers))
    }

    async fn route(&self, path: &str, query: String, headers: &HeaderMap) -> Result<Answer, Refusal> {
        let gzip = negotiate::accepts_gzip(headers);
        Ok(match path {
            "/metrics" => {
                let format = negotiate::metrics_format(headers);
                let newest = || (self.report(), self.sidecar.as_ref().map(|tally| tally.borrow().clone()));
                encoded(format.content_type(), gzip, self.renderer.metrics(newest, format, gzip).await)
            }
            GRPC_PORTS => grpc_ports(&self.report(), &query, None),
            "/page.js" => respond(StatusCode::OK, "text/javascript; charset=utf-8", page::SCRIPT),
            "/findings" => answer::redirect("./", &query),
            "/findings/" => answer::redirect("../", &query),
            "/runbooks" => answer::redirect("runbooks/", ""),
            "/runbooks/" => respond(StatusCode::OK, HTML, page::runbooks()),
            path if let Some(alert) = path.strip_prefix("/runbooks/").and_then(alerts::named) => {
                respond(StatusCode::OK, HTML, page::runbook(alert))
            }
            "/api/v1/findings" => self.findings(JSON, gzip, |report| Ok(serde_json::to_string(report)?)).await?,
            "/api/v1/explain" => self.explain(JSON, gzip, &query, |it| Ok(serde_json::to_string(it)?)).await?,
            "/explain" => self.explain(HTML, gzip, &query, |it| Ok(page::explanation(it))).await?,
            "/" => self.findings(HTML, gzip, move |report| Ok(page::findings(report, &query))).await?,
            path if let Some(id) = path.strip_prefix("/findings/").filter(|id| !id.contains('/')) => {
                self.check_findings_are_here()?;
                let (id, firing) = (id.to_owned(), self.explaining.firing(self.report()).await);
                self.findings(HTML, gzip, move |report| Ok(page::one_finding(report, &id, &query, &firing))).await?
            }
            path if path.starts_with("/api/") => {
                plain(StatusCode::NOT_FOUND, "not found: try /api/v1/findings or /api/v1/explain")
            }
            path => respond(StatusCode::NOT_FOUND, HTML, page::not_found(path)),
        })
    }

    fn report(&self) -> Arc<Report> {
        self.reports.borrow().clone()
    }

    /// Whoever may not read the findings must not make us ask Alertmanager either, so this comes before that too.
    fn check_findings_are_here(&self) -> Result<(), Refusal> {
        self.findings_elsewhere.as_deref().map_or(Ok(()), |directions| {
            Err(Refusal { status: StatusCode::FORBIDDEN, title: "Not served at this address", text: directions.into() })
        })
    }

    /// Every route that quotes the cluster's own words goes through here.
    async fn findings(
        &self,
        content_type: &'static str,
        gzip: bool,
        render: impl FnOnce(&Report) -> Result<String> + Send + 'static,
    ) -> Result<Answer, Refusal> {
        self.check_findings_are_here()?;
        let this = self.clone();
        Ok(encoded(content_type, gzip, self.renderer.page(gzip, move || render(&this.report())).await))
    }

    async fn explain(
        &self,
        content_type: &'static str,
        gzip: bool,
        query: &str,
        render: fn(&Explanation) -> Result<String>,
    ) -> Result<Answer, Refusal> {
        self.check_findings_are_here()?;
        let question = self.explaining.clone().question(query).await?;
        self.findings(content_type, gzip, move |report| render(&question.answer(report))).await
    }

    fn readiness(&self) -> Answer {
        let report = self.report();
        if report.is_ready {
            return plain(StatusCode::OK, "ok");
        }
        // Anyone may ask, and a server's error can name any object.
        let reasons = match self.tokens.is_some() || self.findings_elsewhere.is_some() {
            true => report.blind.iter().map(|blind| format!("{}: {}", blind.source, blind.blindness.why)).collect(),
            false => prose::blind_spots(&report),
        };
        plain(StatusCode::SERVICE_UNAVAILABLE, &format!("not ready\n{}", reasons.join("\n")))
    }
}

fn is_ip_or_localhost(host: &HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let host = authority.host();
        host.eq_ignore_ascii_case("localhost") || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    })
}

/// What a node's tap should watch. Being blind is an error, so that the tap keeps its last list.
fn grpc_ports(report: &Report, query: &str, seal: Option<&Seal>) -> Answer {
    let node = query.split('&').find_map(|pair| pair.strip_prefix("node="));
    match (node, &report.measures.grpc_ports) {
        (None, _) => plain(StatusCode::BAD_REQUEST, "name a node: ?node=NAME"),
        (_, None) => plain(StatusCode::SERVICE_UNAVAILABLE, "pods cannot be seen"),
        (Some(node), Some(by_node)) => {
            let ports = by_node.get(&node.into()).map_or(&[][..], Vec::as_slice);
            answer::json(Ok(serde_json::json!({ "ports": ports }).to_string()), seal)
        }
    }
}

fn encoded(content_type: &'static str, gzip: bool, body: Result<Bytes>) -> Answer {
    let mut answer = answer::rendered(content_type, body);
    answer.headers_mut().insert(VARY, HeaderValue::from_static("Accept, Accept-Encoding"));
    if gzip && answer.status().is_success() {
        answer.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    answer
}
