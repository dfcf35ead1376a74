//! The fields of API objects that kubecause reads, and their conversion into facts.
//!
//! These types are the allow-list. A field that is not named here, such as a variable's `value`
//! or a `command`, is skipped while decoding, so it reaches neither memory nor a recording.

/// Declares wire types in which every field may be missing or null, as Go and people write them.
macro_rules! wire_types {
    ($($visibility:vis struct $name:ident { $($(#[$attribute:meta])* $field_visibility:vis $field:ident: $type:ty,)* })*) => {$(
        #[derive(Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        $visibility struct $name {$(
            $(#[$attribute])*
            #[serde(deserialize_with = "super::meta::or_default", skip_serializing_if = "super::meta::is_default")]
            $field_visibility $field: $type,
        )*}
    )*};
}

mod api_service;
mod ca_bundle;
mod called_services;
mod container;
mod container_status;
mod crash_log;
mod cron_job;
mod custom;
mod driver;
mod environment;
mod event;
mod gateway;
mod heap;
mod job;
mod launch;
mod log;
mod mesh;
mod meta;
mod metadata;
mod namespace;
mod network;
mod network_policy;
mod node;
mod owner;
pub mod past;
mod placement;
mod pod;
mod pod_spec;
mod quota;
mod routing;
mod scaling;
mod setup;
mod storage;
mod template;
mod webhook;
mod workload;

use internment::ArcIntern;
use jiff::Timestamp;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::facts::presets::Catalog;
use crate::facts::{Entry, Fact, Key, Kind, Owner, Source, Unreadable};
use crate::kinds::with_table;
pub use crash_log::{decode_caller_log, decode_crash_log};
pub use custom::is_judged;
use meta::Metadata;

/// A namespace, a slash and a name.
const MOST_KEY_CHARS: usize = 63 + 1 + 253;

trait Object: DeserializeOwned + Serialize {
    fn metadata(&mut self) -> &mut Metadata;

    fn key(&mut self) -> Key {
        self.metadata().key()
    }

    fn owner(&mut self, kind: &Kind) -> Option<Owner> {
        owner::owner(kind, self.metadata())
    }

    /// Takes from the whole text what is worth a second pass for only a few objects.
    fn look_again(&mut self, _kind: &Kind, _json: &[u8]) {}

    /// Removes what is private from fields that are otherwise needed.
    fn scrub(&mut self) {}

    /// `now` stands in for timestamps that are missing.
    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>>;
}

type Decoder = fn(&Kind, &[u8], Keep, Timestamp) -> serde_json::Result<(Decoded, usize)>;

macro_rules! decoders {
    (
        watched {$(
            $kind:ident = $order:literal { row: $row:expr, source: $source:ident, wire: $wire:ty, $($rest:tt)* }
        )*}
        unwatched $unwatched:tt
    ) => {
        fn decoder(source: Source) -> Option<(Kind, Decoder)> {
            match source {
                $(Source::$source => Some((Kind::$kind, decode_as::<$wire>)),)*
                // These know their own kinds.
                Source::CustomResources => Some((Kind::Pod, decode_as::<custom::CustomResource>)),
                Source::Logs => Some((Kind::Pod, decode_as::<log::LogRecord>)),
                Source::Pasts => Some((Kind::Pod, decode_as::<past::PastRecord>)),
                Source::CrashLogs => Some((Kind::Pod, decode_as::<crash_log::CrashLog>)),
                Source::ConfigWrites => Some((Kind::ConfigMap, metadata::decode::<metadata::Config>)),
                Source::HelmRevisions => Some((Kind::Secret, metadata::decode::<metadata::Release>)),
                _ => None,
            }
        }
    };
}
with_table!(decoders);

/// Whether to keep the allow-listed JSON beside the fact, for a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Fact,
    FactAndJson,
}

#[derive(Debug)]
pub struct Decoded {
    pub entry: Entry,
    pub resource_version: String,
    pub json: Option<Box<RawValue>>,
}

impl Serialize for Decoded {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(serializer)
    }
}

/// Shrinks one object. If only its name can be read, it becomes [`Unreadable`].
pub fn decode(source: Source, json: &str, keep: Keep, now: Timestamp) -> serde_json::Result<Decoded> {
    Ok(decode_first(source, json.as_bytes(), keep, now)?.0)
}

/// The same for the object that `json` begins with, and that object's length.
pub fn decode_first(source: Source, json: &[u8], keep: Keep, now: Timestamp) -> serde_json::Result<(Decoded, usize)> {
    let Some((kind, decode)) = decoder(source) else {
        return Err(serde::de::Error::custom(format!("{source} has no objects")));
    };
    decode(&kind, json, keep, now).or_else(|error| {
        if error.is_eof() {
            return Err(error);
        }
        let (mut decoded, length) = decode_as::<NameOnly>(&kind, json, Keep::Fact, now)?;
        let object = crate::text::one_line(&decoded.entry.key.to_string(), MOST_KEY_CHARS).into_owned();
        // serde's own text would quote the value.
        tracing::warn!(%source, %object, column = error.column(), "cannot decode an object");
        if keep == Keep::FactAndJson {
            // No kind decodes this, so that a replay is as unsure of the object as we are.
            let metadata = serde_json::json!({"namespace": decoded.entry.key.namespace, "name": decoded.entry.key.name, "uid": false});
            decoded.json = Some(serde_json::value::to_raw_value(&serde_json::json!({ "metadata": metadata }))?);
        }
        Ok((decoded, length))
    })
}

/// The same, with a custom resource read by what the configuration file says of its kind.
pub fn decode_first_by(
    catalog: Catalog,
    source: Source,
    json: &[u8],
    keep: Keep,
    now: Timestamp,
) -> serde_json::Result<(Decoded, usize)> {
    if source == Source::CustomResources
        && let Ok((mut resource, length)) = first_value::<custom::CustomResource>(json)
    {
        resource.catalog = catalog;
        return Ok((shrink(resource, &Kind::Pod, keep, now)?, length));
    }
    decode_first(source, json, keep, now)
}

/// Only the name and version of an object, as a deletion or a bookmark needs.
pub fn identify_first(json: &[u8]) -> serde_json::Result<(Decoded, usize)> {
    decode_as::<NameOnly>(&Kind::Pod, json, Keep::Fact, Timestamp::UNIX_EPOCH)
}

/// The value that `json` begins with, and its length.
pub fn first_value<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<(T, usize)> {
    let mut deserializer = serde_json::Deserializer::from_slice(json);
    let value = T::deserialize(&mut deserializer)?;
    Ok((value, deserializer.into_iter::<IgnoredAny>().byte_offset()))
}

fn decode_as<O: Object>(kind: &Kind, json: &[u8], keep: Keep, now: Timestamp) -> serde_json::Result<(Decoded, usize)> {
    let (mut object, length) = first_value::<O>(json)?;
    object.look_again(kind, &json[..length]);
    Ok((shrink(object, kind, keep, now)?, length))
}

fn shrink<O: Object>(mut object: O, kind: &Kind, keep: Keep, now: Timestamp) -> serde_json::Result<Decoded> {
    object.scrub();
    object.metadata().forget_idle_finalizers();
    let resource_version = std::mem::take(&mut object.metadata().resource_version);
    let mute = meta::non_empty(&object.metadata().annotations.mute);
    object.metadata().managed_fields.retain(owner::Manager::is_a_tool);
    let owner = object.owner(kind).map(ArcIntern::new);
    let entry = Entry { key: object.key(), fact: object.fact(kind, now), mute, owner };
    let json = match keep {
        Keep::FactAndJson if entry.fact.is_some() => Some(serde_json::value::to_raw_value(&object)?),
        _ => None,
    };
    Ok(Decoded { entry, resource_version, json })
}

#[derive(Serialize, Deserialize)]
struct NameOnly {
    #[serde(deserialize_with = "meta::names_only")]
    metadata: Metadata,
}

impl Object for NameOnly {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        Some(Box::new(Unreadable))
    }
}

#[cfg(test)]
mod tests;
