//! Turns the documents that `kubectl get -o json` or `-o yaml` printed into one frame.

use std::io::{BufRead, BufReader, Write};

use anyhow::{Result, bail};
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use jiff::Timestamp;
use serde_json::Value;

use super::coverage::{Coverage, Layout};
use super::documents::{DUMP_AGAIN, Sink};
use super::recording::Frame;
use super::skipped::Skipped;
use crate::facts::{Change, Key, Name, Sight, Source};
use crate::sources::Batch;
use crate::sources::wire::{self, Keep};
use crate::text::list;

const MOST_NAMESPACES_NAMED: usize = 10;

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

pub struct Dump {
    /// Of the file that is being read.
    pub layout: Layout,
    pub skipped: Skipped,
    /// The objects, as compressed JSON lines. Decoding needs the dump's time, which only its end settles.
    spool: DeflateEncoder<Vec<u8>>,
    /// The source of each line of the spool.
    sources: Vec<Option<Source>>,
    /// The objects of the document that is being read. Those of a typed list have no source until it ends.
    open: Vec<(Option<Source>, Key)>,
    recognised: usize,
    coverage: Coverage,
    newest: Option<Timestamp>,
}

impl Default for Dump {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            skipped: Skipped::default(),
            spool: DeflateEncoder::new(Vec::new(), Compression::fast()),
            sources: Vec::new(),
            open: Vec::new(),
            recognised: 0,
            coverage: Coverage::default(),
            newest: None,
        }
    }
}

impl Sink for Dump {
    fn item(&mut self, mut item: Value) {
        // A list of lists, as `jq --slurp` makes.
        if let Some(Value::Array(items)) = item.get_mut("items").map(Value::take) {
            for mut inner in items {
                if let (Some(fields), Some(kind)) = (inner.as_object_mut(), item_kind(&item)) {
                    fields.entry("kind").or_insert(kind.into());
                    fields.entry("apiVersion").or_insert(item["apiVersion"].clone());
                }
                self.item(inner);
            }
            return;
        }
        if let Some(metadata) = item.get_mut("metadata").and_then(Value::as_object_mut) {
            metadata.remove("managedFields");
        }
        let (api_version, kind) = (text(&item["apiVersion"]), text(&item["kind"]));
        let Some(name) = item["metadata"]["name"].as_str() else { return self.skip_nameless(kind) };
        self.recognised += 1;
        self.newest = self.newest.max(newest_observation(&item));
        let is_custom =
            api_version.contains('.') && !api_version.contains(".k8s.io/") && item["status"]["conditions"].is_array();
        let source = source_of(api_version, kind).or(is_custom.then_some(Source::CustomResources));
        if source.is_none() && !kind.is_empty() {
            return self.skipped.add_object(kind);
        }
        self.open.push((source, Key::new(&text(&item["metadata"]["namespace"]).into(), &name.into())));
        self.spool.write_all((item.to_string() + "\n").as_bytes()).expect("it writes to memory");
    }

    fn document(&mut self, document: Value) {
        let is_list = document.is_array() || document.get("items").is_some();
        let kind = item_kind(&document).unwrap_or_default().to_owned();
        let listed = source_of(text(&document["apiVersion"]), &kind).filter(|_| is_list);
        if !is_list {
            self.item(document);
        } else if document["kind"].is_string() {
            self.recognised += 1;
        }
        let mut objects = Vec::new();
        for (source, key) in self.open.drain(..) {
            self.sources.push(source.or(listed));
            match source.or(listed) {
                Some(source) => objects.push((source, key)),
                None => self.skipped.add_object(&kind),
            }
        }
        self.coverage.add(&self.layout, is_list, listed, &objects);
    }
}

impl Dump {
    /// How many Kubernetes objects and lists there have been, of any kind.
    pub fn recognised(&self) -> usize {
        self.recognised
    }

    fn skip_nameless(&mut self, kind: &str) {
        if !kind.is_empty() {
            self.skipped.add_object(kind);
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let only = match self.coverage.sight(Source::Pods) {
            Sight::Namespaces(names) if !names.is_empty() => Some(list::<Name>(names, MOST_NAMESPACES_NAMED)),
            _ => None,
        };
        let only = only.map(|names| format!("The files show the pods of these namespaces only: {names}."));
        self.skipped.summary().map(|summary| format!("Skipped {summary}.")).into_iter().chain(only).collect()
    }

    pub fn into_frame(self, keep: Keep) -> Result<Frame> {
        if self.sources.iter().all(Option::is_none) {
            let skipped = self.skipped.summary().map(|summary| format!(", only {summary}")).unwrap_or_default();
            bail!("the input holds no Kubernetes objects to judge{skipped}: {DUMP_AGAIN}");
        }
        let Some(time) = self.newest else {
            bail!("the objects have no timestamps, so they are manifests and not a cluster's state: {DUMP_AGAIN}");
        };
        let spool = self.spool.finish()?;
        let mut changes = Batch::new();
        for (source, json) in self.sources.into_iter().zip(BufReader::new(DeflateDecoder::new(&spool[..])).lines()) {
            if let Some(source) = source {
                changes.push(Change::Put { source, object: wire::decode(source, &json?, keep, time)? });
            }
        }
        changes.extend(Source::api_kinds().map(|source| Change::Sight { source, sees: self.coverage.sight(source) }));
        if !matches!(self.coverage.sight(Source::CustomResources), Sight::Blind(_)) {
            changes.push(Change::Sight { source: Source::CustomResources, sees: Sight::All });
        }
        Ok(Frame { time, changes })
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Items of a typed list, such as a PodList, have no kind of their own.
fn item_kind(list: &Value) -> Option<&str> {
    text(&list["kind"]).strip_suffix("List").filter(|kind| !kind.is_empty())
}

fn source_of(api_version: &str, kind: &str) -> Option<Source> {
    let group = match api_version.split_once('/') {
        Some(("events.k8s.io", _)) | None => "",
        Some((group, _)) => group,
    };
    Source::api_kinds().find(|source| source.row().is_some_and(|row| row.group == group && row.kind() == kind))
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
