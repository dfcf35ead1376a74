//! Turns what `kubectl get -o json` or `-o yaml` printed into one frame.

use anyhow::{Result, anyhow, bail};
use jiff::Timestamp;
use serde_json::Value;

use super::Batch;
use super::coverage::Coverage;
use super::recording::Frame;
use super::wire::{self, ApiKind, Keep};
use crate::facts::{Change, Sight, Source};

const HOW_TO_DUMP: &str =
    "pass the output of `kubectl get ... -o yaml` or `-o json`, or of `kubecause diagnose --save`";

/// The fields that record when something was seen. `deletionTimestamp` can be in the future.
const OBSERVED_AT: [&str; 11] = [
    "creationTimestamp",
    "deprecatedLastTimestamp",
    "eventTime",
    "finishedAt",
    "lastHeartbeatTime",
    "lastObservedTime",
    "lastTimestamp",
    "lastTransitionTime",
    "lastUpdateTime",
    "renewTime",
    "startedAt",
];

#[derive(Default)]
pub struct Dump {
    objects: Vec<(Source, String)>,
    coverage: Coverage,
    newest: Option<Timestamp>,
}

impl Dump {
    pub fn add(&mut self, text: &str) -> Result<()> {
        if text.trim_start().starts_with(['{', '[']) {
            let mut documents = serde_json::Deserializer::from_str(text).into_iter::<Value>().peekable();
            // YAML in flow style starts with a brace too.
            if !matches!(documents.peek(), Some(Err(error)) if error.is_syntax() && !text.trim_start_matches(['{', '[', ' ', '\t', '\r', '\n']).starts_with('"'))
            {
                return documents.try_for_each(|document| {
                    self.add_document(
                        document.map_err(|error| anyhow!("it is cut short or not valid JSON: {error}"))?,
                        None,
                    );
                    Ok(())
                });
            }
        }
        for document in yaml_documents(text)? {
            self.add_document(document, None);
        }
        Ok(())
    }

    /// Items of a typed list, such as a PodList, have no kind of their own.
    fn add_document(&mut self, mut document: Value, listed_as: Option<Source>) {
        let text = |field: &str| document[field].as_str().unwrap_or_default();
        let (api_version, kind) = (text("apiVersion"), text("kind"));
        let item_source = kind.strip_suffix("List").and_then(|kind| source_of(api_version, kind));
        let source = if kind.is_empty() { listed_as } else { source_of(api_version, kind) };
        let is_custom = api_version.contains('.')
            && !api_version.contains(".k8s.io/")
            && document["status"]["conditions"].is_array();
        let source = source.or(is_custom.then_some(Source::CustomResources));
        let items = if document.is_array() { Some(&mut document) } else { document.get_mut("items") };
        if let Some(items) = items.map(Value::take) {
            self.coverage.add_kind(item_source);
            if let Value::Array(items) = items {
                items.into_iter().for_each(|item| self.add_document(item, item_source));
            }
            return;
        }
        let metadata = &document["metadata"];
        let Some(name) = metadata["name"].as_str() else { return };
        self.newest = self.newest.max(newest_observation(&document));
        if let Some(source) = source {
            self.coverage.add(source, metadata["namespace"].as_str().unwrap_or_default(), name);
            self.objects.push((source, document.to_string()));
        }
    }

    pub fn into_frame(self, keep: Keep) -> Result<Frame> {
        if self.objects.is_empty() {
            bail!("the input holds no Kubernetes objects that kubecause reads: {HOW_TO_DUMP}");
        }
        let Some(time) = self.newest else {
            bail!("the objects have no timestamps, so they are manifests and not a cluster's state: {HOW_TO_DUMP}");
        };
        let mut changes = Batch::new();
        for (source, json) in self.objects {
            changes.push(Change::Put { source, object: wire::decode(source, &json, keep, time)? });
        }
        changes.extend(Source::api_kinds().map(|source| Change::Sight { source, sees: self.coverage.sight(source) }));
        if !matches!(self.coverage.sight(Source::CustomResources), Sight::Blind(_)) {
            changes.push(Change::Sight { source: Source::CustomResources, sees: Sight::All });
        }
        Ok(Frame { time, changes })
    }
}

fn yaml_documents(text: &str) -> Result<Vec<Value>> {
    // The default budget suits a configuration file. Its limits on depth and aliases stay.
    let budget = serde_saphyr::budget! {
        max_documents: usize::MAX,
        max_events: usize::MAX,
        max_nodes: usize::MAX,
        max_total_scalar_bytes: usize::MAX,
    };
    // A snippet could quote an env value.
    let options = serde_saphyr::options! { budget: budget, strict_booleans: true, with_snippet: false };
    serde_saphyr::from_multiple_with_options(text, options)
        .map_err(|error| anyhow!("it is not valid YAML or JSON ({error}): {HOW_TO_DUMP}"))
}

fn source_of(api_version: &str, kind: &str) -> Option<Source> {
    let group = |api_version: &str| api_version.split_once('/').map_or("", |(group, _)| group).to_owned();
    if kind == "Event" && group(api_version) == "events.k8s.io" {
        return Some(Source::Events);
    }
    Source::api_kinds().find(|source| {
        ApiKind::of(*source).is_some_and(|api| api.kind == kind && group(api.api_version) == group(api_version))
    })
}

fn newest_observation(value: &Value) -> Option<Timestamp> {
    match value {
        Value::Array(items) => items.iter().filter_map(newest_observation).max(),
        Value::Object(fields) => fields
            .iter()
            .filter_map(|(name, field)| match field {
                Value::String(text) if OBSERVED_AT.contains(&name.as_str()) => text.parse().ok(),
                _ => newest_observation(field),
            })
            .max(),
        _ => None,
    }
}
