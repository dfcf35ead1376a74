//! The pages under `/runbooks/`.

use std::collections::BTreeMap;

use maud::html;

use super::command::Command;
use super::filter::CAUSE;
use super::frame::Frame;
use super::inline::with_code;
use super::links::Links;
use crate::diagnosis::placeholders;
use crate::outputs::alerts::runbook::{Block, Runbook};
use crate::outputs::alerts::{self, Alert};
use crate::text::capitalized;

const LINKS: Links = Links::Served("../");

pub fn runbooks() -> String {
    let mut groups = BTreeMap::<(bool, String), Vec<Runbook>>::new();
    for alert in alerts::all() {
        let group = match alert {
            Alert::Finding(cause) => (false, capitalized(cause.family.to_string()).replace("Grpc", "gRPC")),
            Alert::AnyFinding | Alert::Watch(_) => (true, "Health metrics, and kubecause itself".into()),
        };
        groups.entry(group).or_default().push(Runbook::of(alert));
    }
    let content = html! {
        h1 { "Runbooks" }
        p.quiet { "One for each alert: what it means, how to confirm and fix it, and when to ignore it." }
        nav.actions aria-label="Families" {
            @for (number, (_, title)) in groups.keys().enumerate() { a.button href={ "#family-" (number) } { (title) } }
        }
        @for (number, ((_, title), runbooks)) in groups.iter().enumerate() {
            section.card id={ "family-" (number) } {
                h2 { (title) }
                dl.runbooks { @for Runbook { name, title, .. } in runbooks { dt { a href=(name) { (name) } } dd { (with_code(title)) } } }
            }
        }
    };
    Frame::new("Runbooks", LINKS, None).around(content)
}

pub fn runbook(alert: Alert) -> String {
    let Runbook { name, title, sections } = Runbook::of(alert);
    let findings = if let Alert::Finding(cause) = alert { LINKS.filtered(CAUSE, cause.id) } else { None };
    let mut numbers = 1..;
    let mut command = |line: &str| {
        let name = format!("command {}", numbers.next().unwrap_or(0));
        Command { line, blanks: placeholders(line), is_destructive: false, name, context: html! {} }.render()
    };
    let content = html! {
        p #back { a href="./" { span aria-hidden="true" { "← " } "All runbooks" } }
        div.prose {
            h1 { (with_code(title)) "." }
            p.quiet { "The runbook of the alert " code { (name) } }
            @if let Some(address) = findings { p.actions { a.button href=(address) { "Findings of this cause now" } } }
            @for (heading, blocks) in sections {
                section.card {
                    h2 { (heading) }
                    @for block in blocks {
                        @match block {
                            Block::Text(text) => p { (with_code(&text)) },
                            Block::Command(line) => (command(&line)),
                        }
                    }
                }
            }
        }
    };
    Frame::new(&name, LINKS, None).around(content)
}
