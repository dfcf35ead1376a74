//! An alert, as it is posted to Alertmanager and listed by it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize};

pub type Labels = BTreeMap<String, String>;

#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Alert {
    pub labels: Labels,
    #[serde(default, deserialize_with = "or_empty")]
    pub annotations: Labels,
    #[serde(default, deserialize_with = "unless_zero", skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<Timestamp>,
    #[serde(default, deserialize_with = "unless_zero", skip_serializing_if = "Option::is_none")]
    pub ends_at: Option<Timestamp>,
    #[serde(rename = "generatorURL", skip_serializing_if = "Option::is_none")]
    pub generator_url: Option<String>,
}

fn or_empty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Labels, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

/// Go writes a time that is not set as the year 1. Alertmanager lists times in milliseconds.
fn unless_zero<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Timestamp>, D::Error> {
    let time = Option::<Timestamp>::deserialize(deserializer)?.filter(|time| *time > Timestamp::UNIX_EPOCH);
    Ok(time.and_then(|time| Timestamp::from_millisecond(time.as_millisecond()).ok()))
}
