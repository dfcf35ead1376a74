//! A custom resource, read by the rules of its kind. An unknown spec can hold anything, so what they do not name is dropped.

mod kept;
mod references;
mod state;
mod switches;

use jiff::Timestamp;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::Object;
use super::meta::Metadata;
use crate::facts::presets::{Catalog, KindRole, KindRules};
use crate::facts::{self, CustomState, Fact, Key, Kind, Name, ObjectRef};
pub use state::masked;

const CONVENTIONAL_CONDITIONS: [&str; 5] = ["Ready", "Stalled", "Synced", "Degraded", "Available"];

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct CustomResource {
    object: ObjectRef,
    metadata: Metadata,
    /// It is dropped with this value. Only [`kept`] is ever written.
    whole: Value,
    pub catalog: Catalog,
}

impl TryFrom<Value> for CustomResource {
    type Error = serde_json::Error;

    fn try_from(whole: Value) -> serde_json::Result<Self> {
        let metadata: Metadata = super::meta::or_default(&whole["metadata"])?;
        Ok(Self { object: kind_of(&whole).at(&metadata.key()), metadata, whole, catalog: Catalog::default() })
    }
}

impl Serialize for CustomResource {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        kept::fields(self).serialize(serializer)
    }
}

/// Whether anything can be said of it.
pub fn is_judged(catalog: Catalog, object: &Value) -> bool {
    let rules = catalog.rules_of(&kind_of(object));
    let is_conventional = |condition: &Value| CONVENTIONAL_CONDITIONS.contains(&text(&condition["type"]));
    rules.role != KindRole::Ignored && (rules.is_described() || conditions(object).iter().any(is_conventional))
}

impl CustomResource {
    fn rules(&self) -> &'static KindRules {
        self.catalog.rules_of(&self.object.kind)
    }

    /// Of the spec, only the switches that are on, if an expectation may ask for them.
    fn switches(&self) -> Option<Value> {
        self.catalog.wants_switches_of(&self.object.kind).then(|| switches::those_on(&self.whole["spec"]))?
    }
}

impl Object for CustomResource {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn key(&mut self) -> Key {
        facts::CustomResource::key_of(&self.object)
    }

    fn owner(&mut self, _: &Kind) -> Option<facts::Owner> {
        super::owner::owner(&self.object.kind, &self.metadata)
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { object, metadata, whole, catalog } = self;
        if !is_judged(*catalog, whole) {
            return None;
        }
        let (rules, created) = (self.rules(), metadata.created(now));
        let is_deleted = metadata.deletion_timestamp.is_some();
        let ready = conditions(whole).iter().find(|one| one["type"] == "Ready" && one["status"] == "True");
        let name_at = |value: &Value| value.as_str().filter(|name| !name.is_empty()).map(Name::from);
        let secret = rules.makes_secret.iter().find_map(|field| name_at(field.get(whole)));
        let parts_namespace = rules.parts.namespace.as_ref().and_then(|field| name_at(field.get(whole)));
        Some(Box::new(facts::CustomResource {
            object: object.clone(),
            uid: metadata.uid(),
            created,
            rules,
            owner: metadata.controller(),
            ready_since: ready.filter(|_| !is_deleted).map(|one| time(&one["lastTransitionTime"]).unwrap_or(created)),
            state: if is_deleted { CustomState::Resting } else { state::of(rules, whole, created) },
            is_behind: state::is_behind(rules, whole, metadata.generation),
            references: references::of(self).into(),
            makes: secret.map(|name| Kind::Secret.at(&object.key.sibling(&name)).into()),
            parts_namespace: parts_namespace.unwrap_or_else(|| object.key.namespace.clone()),
            enabled: self.switches().map(|spec| switches::paths(&spec, "spec")).unwrap_or_default().into(),
        }))
    }
}

fn kind_of(object: &Value) -> Kind {
    Kind::new(text(&object["apiVersion"]), text(&object["kind"]))
}

fn conditions(object: &Value) -> &[Value] {
    object["status"]["conditions"].as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn time(value: &Value) -> Option<Timestamp> {
    value.as_str()?.parse().ok()
}
