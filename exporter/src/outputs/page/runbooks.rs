//! The pages under `/runbooks/`.

use maud::html;

use super::{command, layout, with_code};
use crate::outputs::alerts::runbook::{Block, Runbook};
use crate::outputs::alerts::{self, Alert};

pub fn runbooks() -> String {
    let content = html! {
        h1 { "Runbooks" }
        ul {
            @for Runbook { name, title, .. } in alerts::all().map(Runbook::of) {
                li { a href=(name) { (name) } ": " (with_code(title)) }
            }
        }
    };
    layout("Runbooks", "../", content)
}

pub fn runbook(alert: Alert) -> String {
    let Runbook { name, title, sections } = Runbook::of(alert);
    let content = html! {
        h1 { (name) }
        p { (with_code(title)) "." }
        @if let Alert::Finding(cause) = alert { p { a href={ "../?q=" (cause.id) } { "Findings of this cause now" } } }
        @for (heading, blocks) in sections {
            h3 { (heading) }
            @for block in blocks {
                @match block {
                    Block::Text(text) => p { (with_code(&text)) },
                    Block::Command(text) => (command(&text)),
                }
            }
        }
    };
    layout(&name, "../", content)
}
