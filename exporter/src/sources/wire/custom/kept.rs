//! What a recording keeps of a custom resource: no more than gives the same fact again.

use serde_json::{Value, json};

use super::state::{deciding, has_status, masked};
use super::{CONVENTIONAL_CONDITIONS, CustomResource, conditions, references, text};
use crate::facts::presets::{Field, Meaning, Sign};

pub fn fields(resource: &CustomResource) -> Value {
    let (whole, rules) = (&resource.whole, resource.rules());
    let mut kept = json!({"apiVersion": text(&whole["apiVersion"]), "kind": text(&whole["kind"])});
    kept["metadata"] = json!(resource.metadata);
    if let Some(switches) = resource.switches() {
        kept["spec"] = switches;
    }
    let decided = deciding(rules, whole);
    let signs = Vec::from_iter(decided.iter().flat_map(|(sign, _)| sign.with_others()));
    let complaint = decided.filter(|(sign, _)| sign.means != Meaning::Resting);
    if has_status(whole) {
        let is_read = |condition: &&Value| {
            let name = text(&condition["type"]);
            CONVENTIONAL_CONDITIONS.contains(&name) || signs.iter().any(|sign| sign.condition.as_deref() == Some(name))
        };
        let is_quoted = |condition| complaint.is_some_and(|(_, found)| std::ptr::eq(found, condition));
        let read = conditions(whole).iter().filter(is_read).map(|one| condition(one, is_quoted(one)));
        kept["status"] = json!({"conditions": Value::from_iter(read)});
    }
    if let Some(generation) = whole["status"]["observedGeneration"].as_i64() {
        kept["status"]["observedGeneration"] = generation.into();
    }
    let mut keep = |field: &Field, trim: &dyn Fn(&Value) -> Value| match trim(field.get(whole)) {
        Value::Null => {}
        value => field.set(&mut kept, value),
    };
    for field in signs.iter().filter_map(|sign| sign.field.as_ref()) {
        keep(field, &|value| value.as_str().map_or_else(|| value.clone(), |text| masked(text).into()));
    }
    if let Some((Sign { message, since, .. }, _)) = complaint {
        [message, since]
            .into_iter()
            .flatten()
            .for_each(|field| keep(field, &|value| value.as_str().map(masked).into()));
    }
    for field in rules.makes_secret.iter().chain(&rules.parts.namespace) {
        keep(field, &|value| value.as_str().into());
    }
    for need in &rules.needs {
        keep(&need.at, &|value| references::kept(need, value));
    }
    kept
}

fn condition(whole: &Value, is_quoted: bool) -> Value {
    let keys = ["type", "status", "reason", "lastTransitionTime", "observedGeneration", "message"].into_iter();
    let value_of = |key| match (key, whole.get(key)?) {
        ("observedGeneration", number) => number.as_i64().map(Value::from),
        ("message", _) if !is_quoted => None,
        ("reason" | "message", words) => Some(masked(text(words)).into()),
        (_, other) => Some(text(other).into()),
    };
    keys.filter_map(|key| Some((key, value_of(key)?))).collect()
}
