//! The web pages. They need no outside asset, and work without their script.

mod address;
mod card;
mod explain;
mod findings;
mod runbooks;

pub use address::one_finding;
pub use explain::explanation;
pub use findings::findings;
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use runbooks::{runbook, runbooks};

pub const SCRIPT: &str = include_str!("page.js");

/// The findings as one file.
pub fn document(report: &crate::report::Report) -> String {
    findings(report, "")
}

/// Links are relative, so that the pages work under a proxy's prefix. `root` leads to `/`.
fn layout(title: &str, root: &str, content: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " - kubecause" }
                style { (PreEscaped(include_str!("page.css"))) }
                script defer src={ (root) "page.js" } {}
            }
            body {
                nav {
                    a href=(root) { b { "kubecause" } }
                    a href={ (root) "runbooks/" } { "runbooks" }
                    a href={ (root) "metrics" } { "metrics" }
                    a href={ (root) "api/v1/findings" } { "JSON" }
                }
                main { (content) }
            }
        }
    };
    page.into_string()
}

fn command(text: &str) -> Markup {
    html! { div.command.placeholder[crate::diagnosis::has_placeholder(text)] { pre { (text) } button hidden type="button" { "Copy" } } }
}

/// Our own text, in which code stands between backticks.
fn with_code(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// One parameter of a query string, or nothing.
fn parameter(query: &str, name: &str) -> String {
    form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name).unwrap_or_default().1.into_owned()
}
