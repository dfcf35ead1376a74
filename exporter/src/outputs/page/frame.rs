//! What surrounds every page: which cluster it is of, how fresh it is, and what cannot be seen.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use ring::digest::{SHA256, digest};

use super::COPY_SCRIPT;
use super::inline::with_code;
use super::links::Links;
use crate::facts::Source;
use crate::outputs::prose;
use crate::report::Report;

/// As often as the report is renewed in a quiet cluster.
const REFRESH_SECONDS: u32 = 5;
/// Without one, a browser asks for `/favicon.ico`.
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E\
                    %3Crect width='24' height='24' rx='6' fill='%23172236'/%3E\
                    %3Cpath d='M7 7v10h10M7 12h10' fill='none' stroke='%23fff' stroke-width='2'/%3E\
                    %3Ccircle cx='7' cy='7' r='3.5' fill='%23ff7a6e'/%3E%3C/svg%3E";

pub struct Frame<'a> {
    title: &'a str,
    links: Links<'a>,
    /// None on the pages that anyone may read, which say nothing of the cluster.
    report: Option<&'a Report>,
    refresh_seconds: u32,
}

impl<'a> Frame<'a> {
    pub fn new(title: &'a str, links: Links<'a>, report: Option<&'a Report>) -> Self {
        Self { title, links, report, refresh_seconds: REFRESH_SECONDS }
    }

    pub fn refreshed_every(self, refresh_seconds: u32) -> Self {
        Self { refresh_seconds, ..self }
    }

    pub fn around(&self, content: Markup) -> String {
        let script = self.links.served("page.js");
        let live = self.report.filter(|_| script.is_some());
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    @if script.is_none() { meta http-equiv="Content-Security-Policy" content=(policy_of_a_file()); }
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title {
                        (self.title.trim_end_matches('.').replace('`', ""))
                        @if let Some(cluster) = self.report.and_then(|report| report.cluster.as_ref()) { " · " (cluster) }
                        " · kubecause"
                    }
                    link rel="icon" href=(ICON);
                    style { (PreEscaped(include_str!("page.css"))) }
                    @match &script {
                        Some(address) => script type="module" src=(address) {},
                        None => script type="module" { (PreEscaped(COPY_SCRIPT)) },
                    }
                }
                body data-time=[live.map(|report| report.time)] data-refresh=[live.map(|_| self.refresh_seconds)] {
                    a.skip href="#content" { "Skip to the content" }
                    (self.bar(live.is_some()))
                    @if live.is_some() { div #contact role="alert" data-scripted {} }
                    main #content { (content) }
                    footer {
                        "kubecause " (env!("CARGO_PKG_VERSION"))
                        @for (name, path) in [("JSON", "api/v1/findings"), ("Metrics", "metrics")] {
                            @if let Some(address) = self.links.served(path) { " · " a href=(address) { (name) } }
                        }
                    }
                    div #toast role="status" data-scripted {}
                    div #news.unseen role="status" data-scripted {}
                }
            }
        };
        page.into_string()
    }

    fn bar(&self, is_live: bool) -> Markup {
        html! {
            header.bar {
                span.brand { img src=(ICON) alt="" width="24" height="24"; span { "kubecause" } }
                @if let Some(report) = self.report {
                    span #cluster { span.unseen { "Cluster: " } (report.cluster.as_deref().unwrap_or("unnamed cluster")) }
                }
                @if let Links::Served(root) = self.links {
                    nav aria-label="Pages" { a href=(root) { "Findings" } a href={ (root) "runbooks/" } { "Runbooks" } }
                }
                @if let Some(report) = self.report {
                    div #freshness {
                        @if is_live { span #pulse.needs-script data-scripted {} }
                        @if report.time != Report::default().time {
                            span { "As of " time #as-of { span { (report.time.strftime("%F ")) } (report.time.strftime("%T UTC")) } }
                        }
                        @if is_live {
                            span.without-script { "Reload for news" }
                            button #pause.needs-script type="button" data-scripted { "Pause" }
                        }
                    }
                }
            }
        }
    }
}

/// A file has no headers to carry it.
fn policy_of_a_file() -> String {
    let hash = BASE64_STANDARD.encode(digest(&SHA256, COPY_SCRIPT.as_bytes()));
    format!("default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-{hash}'")
}

/// What kubecause cannot see: a warning if that is a fault, and a note if it is meant so.
pub fn sight(report: &Report) -> Markup {
    let sentences = prose::blind_spots(report);
    let alarm = match () {
        () if !report.is_ready => Some("kubecause has not read the cluster yet"),
        () if !report.can_see(Source::Pods) => Some("kubecause cannot see pods, so it can miss any fault"),
        () => report.faulty_sources().next().map(|_| "kubecause cannot see everything, so it can miss a fault"),
    };
    let list = html! { ul { @for sentence in &sentences { li { (with_code(sentence)) } } } };
    html! {
        @if let Some(alarm) = alarm {
            div #sight.notice.blind { p { b { (alarm) "." } } @if !sentences.is_empty() { (list) } }
        } @else if !sentences.is_empty() {
            div #sight.notice { p { b { "What kubecause does not see" } } (list) }
        }
    }
}
