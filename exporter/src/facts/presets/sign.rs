//! Something in a custom resource that shows how it is.

use serde::Deserialize;
use serde_json::Value;

use super::Field;

/// A condition or a field, with the values that count.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    pub condition: Option<String>,
    pub field: Option<Field>,
    /// A condition's status, by default `True`, or a field's value, by default any.
    #[serde(default)]
    is: Vec<String>,
    /// A condition's reason, by default any. `*` at either end stands for any text.
    #[serde(default)]
    reason: Vec<String>,
    /// Another sign that must hold too.
    pub and: Option<Box<Sign>>,
    #[serde(default)]
    pub means: Meaning,
    /// Follows the resource's name in a summary.
    pub says: Option<String>,
    /// For a field, the others that have its message and its time.
    pub message: Option<Field>,
    pub since: Option<Field>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Meaning {
    /// It is not meant to be ready: suspended, idle or finished.
    Resting,
    Progressing,
    #[default]
    Failing,
    /// Its operator has given up.
    Stalled,
}

impl Sign {
    /// The condition or the field's value, if the sign holds.
    pub fn found_in<'v>(&self, object: &'v Value) -> Option<&'v Value> {
        let found = match (&self.condition, &self.field) {
            (Some(name), _) => {
                let conditions = object["status"]["conditions"].as_array()?;
                conditions.iter().find(|condition| condition["type"] == **name && self.fits(condition))?
            }
            (None, field) => Some(field.as_ref()?.get(object)).filter(|value| match value {
                Value::Null | Value::Array(_) | Value::Object(_) => false,
                Value::String(text) => !text.is_empty() && is_any_of(&self.is, text),
                other => is_any_of(&self.is, &other.to_string()),
            })?,
        };
        self.and.as_ref().is_none_or(|other| other.found_in(object).is_some()).then_some(found)
    }

    fn fits(&self, condition: &Value) -> bool {
        // Argo CD's conditions have no status: they are there or not.
        let status = condition.get("status").map_or("True", |status| status.as_str().unwrap_or_default());
        let has_status = if self.is.is_empty() { status == "True" } else { is_any_of(&self.is, status) };
        has_status && is_any_of(&self.reason, condition["reason"].as_str().unwrap_or_default())
    }

    /// Itself, and all that must hold with it.
    pub fn with_others(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |sign| sign.and.as_deref())
    }
}

/// In any case. No patterns at all match anything.
fn is_any_of(patterns: &[String], text: &str) -> bool {
    let matches = |pattern: &String| {
        let (word, text) = (pattern.trim_matches('*').as_bytes(), text.as_bytes());
        let Some(last) = text.len().checked_sub(word.len()) else { return false };
        let may_begin_at =
            |at: &usize| (*at == 0 || pattern.starts_with('*')) && (*at == last || pattern.ends_with('*'));
        (0..=last).filter(may_begin_at).any(|at| text[at..at + word.len()].eq_ignore_ascii_case(word))
    };
    patterns.is_empty() || patterns.iter().any(matches)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_text_at_its_own_end() {
        let matching = |pattern: &str| {
            ["Paused", "ReconcilePaused", "PausedByUser", "Pause"].map(|text| is_any_of(&[pattern.into()], text))
        };
        assert_eq!(matching("paused"), [true, false, false, false]);
        assert_eq!(matching("*Paused"), [true, true, false, false]);
        assert_eq!(matching("Paused*"), [true, false, true, false]);
        assert_eq!(matching("*Paused*"), [true, true, true, false]);
    }
}
