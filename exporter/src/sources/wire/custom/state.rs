//! How a custom resource is, by the first of its kind's signs that holds.

use jiff::Timestamp;
use serde_json::Value;

use super::{conditions, text, time};
use crate::facts::messages::endings;
use crate::facts::presets::{KindRules, Meaning, Sign};
use crate::facts::{CustomState, Name, StatusComplaint};
use crate::text::is_identifier;

const MOST_MESSAGE_CHARS: usize = 500;

/// Operators quote addresses with their passwords, and whole manifests.
pub fn masked(message: &str) -> String {
    endings::quotable(message, MOST_MESSAGE_CHARS)
}

/// The sign that counts, and the condition or the value that shows it.
pub fn deciding<'r, 'v>(rules: &'r KindRules, object: &'v Value) -> Option<(&'r Sign, &'v Value)> {
    let holding = rules.signs().filter_map(|sign| Some((sign, sign.found_in(object)?)));
    holding.min_by_key(|(sign, _)| sign.means != Meaning::Resting)
}

pub fn of(rules: &KindRules, object: &Value, created: Timestamp) -> CustomState {
    match deciding(rules, object) {
        Some((sign, _)) if sign.means == Meaning::Resting => CustomState::Resting,
        Some((sign, found)) => CustomState::Unwell(complaint(rules, object, sign, found, created).into()),
        None if !rules.operator.is_empty() && !has_status(object) => CustomState::Untouched,
        None => CustomState::Well,
    }
}

/// A CRD may give each new object an `observedGeneration` of -1.
pub fn has_status(object: &Value) -> bool {
    let is_written = |(name, value): (&String, &Value)| name != "observedGeneration" || value.as_i64() > Some(0);
    object["status"].as_object().is_some_and(|status| status.iter().any(is_written))
}

pub fn is_behind(rules: &KindRules, object: &Value, generation: i64) -> bool {
    let observed = |value: &Value| value["observedGeneration"].as_i64().filter(|observed| *observed > 0);
    let seen = match deciding(rules, object) {
        // Some operators note the generation in the status only once it has succeeded.
        Some(_) => conditions(object).iter().filter_map(observed).max(),
        None => conditions(object).iter().chain([&object["status"]]).filter_map(observed).max(),
    };
    seen.is_some_and(|seen| seen < generation)
}

fn complaint(rules: &KindRules, object: &Value, sign: &Sign, found: &Value, created: Timestamp) -> StatusComplaint {
    let (says, label, reason, message, changed) = match &sign.condition {
        Some(name) => {
            let (status, reason) = (found["status"].as_str().unwrap_or("True"), text(&found["reason"]));
            let says = if status == "True" { format!("reports {name}") } else { format!("is not {name}") };
            let label = if reason.is_empty() { format!("{name}={status}") } else { masked(reason) };
            (says, label, reason, text(&found["message"]), time(&found["lastTransitionTime"]))
        }
        None => {
            let value = found.as_str().map_or_else(|| found.to_string(), masked);
            let says = if is_identifier(&value) { format!("reports {value}") } else { "reports a failure".into() };
            let message = sign.message.as_ref().map_or("", |field| text(field.get(object)));
            (says, value, "", message, sign.since.as_ref().and_then(|field| time(field.get(object))))
        }
    };
    let reason = if is_identifier(reason) && label == reason { reason.into() } else { Name::default() };
    let words = if message.is_empty() { label } else { format!("{label}: {}", masked(message)) };
    let has_never_succeeded = object["status"]["observedGeneration"] == -1;
    let since = changed.map_or(created, |changed| if has_never_succeeded { changed.min(created) } else { changed });
    StatusComplaint {
        meaning: sign.means,
        says: sign.says.as_deref().unwrap_or(&says).into(),
        reason,
        explanation: rules.explain(&words),
        words: words.as_str().into(),
        since,
        is_undated: changed.is_none(),
        failing_since: (sign.means != Meaning::Progressing).then_some(since),
    }
}
