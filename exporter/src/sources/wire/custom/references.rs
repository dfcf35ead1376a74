//! The other custom resources that one names.

use serde_json::Value;

use super::{CustomResource, text};
use crate::facts::presets::Need;
use crate::facts::{Key, Kind, ObjectRef, Reference};

const MOST_IN_A_LIST: usize = 32;

pub fn of(resource: &CustomResource) -> Vec<Reference> {
    let mut references = Vec::new();
    for (place, need) in resource.rules().needs.iter().enumerate() {
        let value = need.at.get(&resource.whole);
        let targets = entries(value).filter_map(|entry| target(resource, need, entry));
        references.extend(targets.map(|to| Reference {
            is_described: resource.catalog.rules_of(&to.kind).is_described(),
            to,
            need: place,
            can_be_patched: value.is_object(),
        }));
    }
    references
}

/// The value without what is no part of a reference.
pub fn kept(need: &Need, value: &Value) -> Value {
    match value {
        Value::Array(_) => entries(value).map(|entry| kept(need, entry)).collect(),
        Value::Object(fields) => {
            let keys = [name_key(need), "namespace", "kind", "group", "apiVersion"].into_iter();
            keys.filter_map(|key| Some((key, fields.get(key)?.as_str()?))).collect()
        }
        other => other.as_str().into(),
    }
}

fn entries(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().take(MOST_IN_A_LIST)
}

fn name_key(need: &Need) -> &str {
    need.name_key.as_deref().unwrap_or("name")
}

fn target(resource: &CustomResource, need: &Need, entry: &Value) -> Option<ObjectRef> {
    let (namespace, name) = match entry {
        Value::String(both) => both.split_once('/').unwrap_or(("", both)),
        _ => (text(&entry["namespace"]), text(&entry[name_key(need)])),
    };
    let kind = Some(text(&entry["kind"])).filter(|kind| !kind.is_empty()).or(need.kinds.first().map(|kind| &**kind))?;
    let kind = match text(&entry["apiVersion"]).split_once('/').map_or(text(&entry["group"]), |(group, _)| group) {
        "" => need.kind_named(resource.rules(), kind),
        group => Kind::new(&format!("{group}/"), kind),
    };
    let rules = resource.catalog.rules_of(&kind);
    // An issuer of another group is known only by its kind, such as AWSPCAClusterIssuer.
    let is_global = rules.cluster_scoped
        || need.cluster_scoped
        || (!rules.is_described() && text(&entry["kind"]).contains("Cluster"));
    let key = match namespace {
        _ if is_global => Key::global(&name.into()),
        "" => resource.object.key.sibling(&name.into()),
        namespace => Key::new(&namespace.into(), &name.into()),
    };
    (!name.is_empty()).then(|| kind.at(&key))
}
