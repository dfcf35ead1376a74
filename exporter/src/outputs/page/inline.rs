//! The small parts that stand within a line on any page.

use jiff::Timestamp;
use maud::{Markup, html};

use crate::diagnosis::Severity;
use crate::facts::ObjectRef;
use crate::text::capitalized;

/// Our own text, in which code stands between backticks.
pub fn with_code(text: &str) -> Markup {
    let are_paired = text.matches('`').count().is_multiple_of(2);
    html! {
        @for (index, part) in text.split(|c| c == '`' && are_paired).enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// A link, if there is somewhere to go.
pub fn maybe_link(address: Option<String>, text: Markup) -> Markup {
    html! { @if let Some(address) = address { a href=(address) { (text) } } @else { (text) } }
}

pub fn heading(level: u8, text: Markup) -> Markup {
    html! { @match level { 1 => h1 { (text) }, 2 => h2 { (text) }, _ => h3 { (text) } } }
}

pub fn badge(severity: Severity) -> Markup {
    html! { span.badge.(severity) { (capitalized(severity.to_string())) } }
}

pub fn object(object: &ObjectRef) -> Markup {
    html! { span.object { span.kind { (object.kind) } " " b { (object.key) } } }
}

/// With its date, unless that is the date of `now`.
pub fn clock(time: Timestamp, now: Timestamp) -> Markup {
    let date = |time: Timestamp| time.strftime("%F").to_string();
    html! { time datetime=(time.strftime("%FT%TZ")) { @if date(time) != date(now) { (date(time)) " " } (time.strftime("%T UTC")) } }
}
