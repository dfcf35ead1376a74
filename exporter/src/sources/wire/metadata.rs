//! Of a ConfigMap or a Secret: when its data was written, and the labels by which Helm numbers its revisions.
//!
//! No annotation is named here, since one of them may hold the data, and neither is any key of the data.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::meta::Present;
use super::{Decoded, Keep, first_value};
use crate::facts::{self, Fact, HelmStatus, Key, Kind, Name};

wire_types! {
    // The API's answer does not tell which kind it is about, so whoever asks puts that in.
    pub struct Config {
        kind: String,
        metadata: ConfigMetadata,
    }

    struct ConfigMetadata {
        namespace: Name,
        name: Name,
        creation_timestamp: Option<Timestamp>,
        managed_fields: Vec<Entry>,
    }

    struct Entry {
        manager: Name,
        time: Option<Timestamp>,
        fields_v1: Fields,
    }

    struct Fields {
        #[serde(rename = "f:data")]
        data: Option<Present>,
        #[serde(rename = "f:binaryData")]
        binary_data: Option<Present>,
        #[serde(rename = "f:stringData")]
        string_data: Option<Present>,
    }

    pub struct Release {
        metadata: ReleaseMetadata,
    }

    struct ReleaseMetadata {
        namespace: Name,
        name: Name,
        creation_timestamp: Option<Timestamp>,
        labels: ReleaseLabels,
    }

    struct ReleaseLabels {
        name: Name,
        version: String,
        status: String,
        modified_at: String,
    }
}

/// Unlike an `Object`, it has not even the annotations that are kept of every other kind.
pub trait Bare: DeserializeOwned + Serialize {
    fn key(&self) -> Key;

    fn scrub(&mut self) {}

    fn fact(&self) -> Option<Box<dyn Fact>>;
}

pub fn decode<B: Bare>(_: &Kind, json: &[u8], keep: Keep, _: Timestamp) -> serde_json::Result<(Decoded, usize)> {
    let (mut object, length) = first_value::<B>(json)?;
    object.scrub();
    let entry = facts::Entry { key: object.key(), fact: object.fact(), mute: None, owner: None };
    let json = (keep == Keep::FactAndJson).then(|| serde_json::value::to_raw_value(&object)).transpose()?;
    Ok((Decoded { entry, resource_version: String::new(), json }, length))
}

impl Bare for Config {
    fn key(&self) -> Key {
        let key = Key::new(&self.metadata.namespace, &self.metadata.name);
        facts::ConfigWrite::key_of(&Kind::new("v1", &self.kind).at(&key))
    }

    fn scrub(&mut self) {
        self.metadata.managed_fields.retain(|entry| entry.fields_v1 != Fields::default());
    }

    fn fact(&self) -> Option<Box<dyn Fact>> {
        let created = self.metadata.creation_timestamp?;
        let last = self.metadata.managed_fields.iter().max_by_key(|entry| entry.time);
        let time = last.and_then(|entry| entry.time).unwrap_or(created).max(created);
        let manager = last.map(|entry| entry.manager.clone()).filter(|manager| !manager.is_empty());
        Some(Box::new(facts::ConfigWrite { time, manager, is_creation: time.duration_since(created).as_secs() <= 1 }))
    }
}

impl Bare for Release {
    fn key(&self) -> Key {
        Key::new(&self.metadata.namespace, &self.metadata.name)
    }

    fn fact(&self) -> Option<Box<dyn Fact>> {
        let ReleaseMetadata { namespace, creation_timestamp, labels, .. } = &self.metadata;
        let created = (*creation_timestamp)?;
        let modified = labels.modified_at.parse().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
        Some(Box::new(facts::HelmRevision {
            release: Key::new(namespace, &labels.name),
            number: labels.version.parse().ok()?,
            status: match &*labels.status {
                "deployed" => HelmStatus::Deployed,
                "superseded" => HelmStatus::Superseded,
                other if other.starts_with("pending") => HelmStatus::Pending,
                _ => HelmStatus::Failed,
            },
            created,
            // An upgrade can inherit this label from the revision before it.
            finished: modified.filter(|modified| *modified >= created),
        }))
    }
}
