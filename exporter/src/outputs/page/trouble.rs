//! The pages for a request that cannot be answered. Each has a way on.

use maud::{Markup, html};

use super::frame::Frame;
use super::inline::with_code;
use super::links::Links;
use crate::outputs::alerts::{self, Alert};
use crate::text::nearest;

const MOST_NAME_CHARS: usize = 100;

pub fn not_found(path: &str) -> String {
    let Some(name) = path.strip_prefix("/runbooks/") else {
        return page(path, "No such page", html! { p { "kubecause has no page at this address." } });
    };
    let names = || alerts::all().map(Alert::name);
    let meant = names().find(|known| known.eq_ignore_ascii_case(name.trim_end_matches('/')));
    // What all names begin with would make any two look alike.
    let own_part = |name: &str| name.strip_prefix("Kubecause").map(str::to_owned);
    let wanted = own_part(name).filter(|name| name.len() <= MOST_NAME_CHARS);
    let near = || Some(format!("Kubecause{}", nearest(&wanted?, names().filter_map(|name| own_part(&name)))?));
    let content = html! {
        p { "kubecause has a runbook for each of its own alerts, and none of this name." }
        @if let Some(meant) = meant.or_else(near) {
            p { "Did you mean " a href={ (root_of(path)) "runbooks/" (meant) } { (meant) } "?" }
        }
    };
    page(path, "No such runbook", content)
}

/// `text` is what a program would get: paragraphs, of which an indented one is a command.
pub fn refusal(path: &str, title: &str, text: &str) -> String {
    let content = html! {
        @for paragraph in text.split("\n\n") {
            @match paragraph.strip_prefix("  ") {
                Some(command) => div.command { pre { (command) } },
                None => p { (with_code(paragraph)) },
            }
        }
    };
    page(path, title, content)
}

fn page(path: &str, title: &str, content: Markup) -> String {
    let root = root_of(path);
    Frame::new(title, Links::Served(&root), None).around(html! {
        div.prose {
            h1 { (title) }
            (content)
            p.actions { a.button href=(root) { "All findings" } a.button href={ (root) "runbooks/" } { "All runbooks" } }
        }
    })
}

fn root_of(path: &str) -> String {
    match path.matches('/').count() {
        0 | 1 => "./".into(),
        slashes => "../".repeat(slashes - 1),
    }
}
