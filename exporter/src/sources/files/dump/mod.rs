//! Turns the documents that `kubectl get -o json` or `-o yaml` printed, in any number of files, into one frame.

mod configs;
mod copies;
mod coverage;
mod file;
mod frame;
mod layout;
mod log_places;
mod logs;
mod loss;
mod pasts;
mod skipped;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use serde_json::{Value, json};

use super::documents::{DUMP_AGAIN, Sink};
use crate::facts::presets::Catalog;
use crate::facts::{Key, Kind, Source};
use crate::sources::log_tail::LogTail;
use crate::sources::wire;
use configs::Configs;
use file::{Document, File, Object, Version};
use layout::{Form, Layout};
pub use log_places::LogName;
use logs::Logs;
use loss::Loss;
use pasts::Pasts;
use skipped::Skipped;

/// A small archive can unpack to more objects than fit in memory.
const MAX_OBJECTS: usize = 2_000_000;

pub struct Dump {
    pub skipped: Skipped,
    pub logs: Logs,
    pub catalog: Catalog,
    configs: Configs,
    pasts: Pasts,
    /// The objects, as compressed JSON lines. Decoding needs the dump's time, which only its end settles.
    spool: DeflateEncoder<Vec<u8>>,
    spooled: usize,
    files: Vec<File>,
    losses: Vec<Loss>,
    /// The one that is being read.
    file: File,
    /// The objects of the document that is being read. Those of a typed list have no source until it ends.
    open: Vec<(Option<Source>, Key, usize, Version)>,
    recognised: usize,
}

impl Default for Dump {
    fn default() -> Self {
        Self {
            skipped: Skipped::default(),
            logs: Logs::default(),
            catalog: Catalog::default(),
            configs: Configs::default(),
            pasts: Pasts::default(),
            spool: DeflateEncoder::new(Vec::new(), Compression::fast()),
            spooled: 0,
            files: Vec::new(),
            losses: Vec::new(),
            file: File::default(),
            open: Vec::new(),
            recognised: 0,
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
        if self.file.layout.form == Form::Sample {
            forget_masked_bundles(&mut item);
        }
        self.pasts.trim(&mut item);
        let (api_version, kind) = (text(&item["apiVersion"]), text(&item["kind"]));
        let Some(name) = item["metadata"]["name"].as_str() else { return self.skip_nameless(kind) };
        self.recognised += 1;
        if self.recognised > MAX_OBJECTS {
            return;
        }
        let version = Version::of(&item);
        self.file.newest = self.file.newest.max(version.newest);
        let source =
            source_of(api_version, kind).or_else(|| is_custom(self.catalog, &item).then_some(Source::CustomResources));
        if self.configs.add(&item) {
            return;
        }
        if source.is_none() && !kind.is_empty() {
            let is_of_use = self.pasts.takes(Kind::new(api_version, kind), &item, self.spooled);
            return if is_of_use { self.spool(&item) } else { self.skipped.add_object(kind) };
        }
        // Custom resources of different kinds often share a name.
        let name = if source == Some(Source::CustomResources) { &custom_name(api_version, kind, name) } else { name };
        let key = Key::new(&text(&item["metadata"]["namespace"]).into(), &name.into());
        self.logs.note_object(&key, &item);
        self.open.push((source, key, self.spooled, version));
        self.spool(&item);
    }

    fn document(&mut self, document: Value) {
        let is_list = document.is_array() || document.get("items").is_some();
        let kind = item_kind(&document).unwrap_or_default().to_owned();
        // Go's clients leave the kind out, so in some bundles only the place tells it.
        let placed = self.file.layout.source.filter(|_| kind.is_empty());
        let typed = source_of(text(&document["apiVersion"]), &kind);
        // A support bundle's bare array of Namespaces has only those that it was told to visit.
        let is_whole = |source: &Source| self.file.layout.form == Form::List && *source != Source::Namespaces;
        let listed = typed.or(placed.filter(is_whole)).filter(|_| is_list);
        if !is_list {
            self.item(document);
        } else if document["kind"].is_string() || listed.is_some() {
            self.recognised += 1;
        }
        let mut objects = Vec::with_capacity(self.open.len());
        for (source, key, line, version) in std::mem::take(&mut self.open) {
            match source.or(listed).or(placed) {
                Some(source) => objects.push(Object { source, key, line, version }),
                None => self.skipped.add_object(&kind),
            }
        }
        if (listed.is_some() || !objects.is_empty()) && self.recognised <= MAX_OBJECTS {
            self.file.documents.push(Document { is_list, listed, objects });
        }
    }

    fn log(&mut self, mark: &str, tail: &LogTail) {
        let is_previous = LogName::of(&self.file.path).is_some_and(|file| file.is_previous);
        if let Some(name) = LogName::of_mark(mark, is_previous) {
            self.logs.add(name, tail);
        }
    }
}

impl Dump {
    pub fn new(catalog: Catalog) -> Self {
        Self { catalog, ..Self::default() }
    }

    pub fn begin_file(&mut self, path: &Path) {
        self.file = File { path: path.into(), layout: Layout::of(path), ..File::default() };
    }

    /// Whether the file's place or name is that of a watched kind.
    pub fn expects_objects(&self) -> bool {
        let [name, _] = loss::labels(&self.file.path);
        match self.file.layout.form {
            Form::Free => layout::source_named(name).is_some(),
            _ => self.file.layout.source.is_some(),
        }
    }

    pub fn end_file(&mut self) {
        let mut file = std::mem::take(&mut self.file);
        if file.drop_manifests() {
            self.skipped.manifests.add(&file.path);
        }
        self.files.extend((!file.documents.is_empty()).then_some(file));
    }

    /// Ends a file that cannot be read, and that began with `start`. None of it is used.
    pub fn lose_file(&mut self, start: &str, error: &anyhow::Error) {
        let file = std::mem::take(&mut self.file);
        let open = std::mem::take(&mut self.open).into_iter().filter_map(|(source, ..)| source);
        let closed = file.documents.iter().flat_map(|document| &document.objects).map(|object| object.source);
        let seen = open.chain(closed).collect();
        if loss::is_template(start) {
            return self.skipped.manifests.add(&file.path);
        }
        // That advice is for someone who has no other file.
        let cause = format!("{error:#}").replace(&format!(": {DUMP_AGAIN}"), "");
        let cause = cause.replace(&format!(": copy it again, or {DUMP_AGAIN}"), "");
        self.losses.push(Loss::of(file, seen, start, cause));
    }

    /// How many Kubernetes objects and lists there have been, of any kind.
    pub fn recognised(&self) -> usize {
        self.recognised
    }

    pub fn check_size(&self) -> Result<()> {
        if self.recognised > MAX_OBJECTS {
            bail!("the input is past the limit of {MAX_OBJECTS} objects: pass a part of it");
        }
        Ok(())
    }

    fn spool(&mut self, item: &Value) {
        self.spool.write_all((item.to_string() + "\n").as_bytes()).expect("it writes to memory");
        self.spooled += 1;
    }

    fn skip_nameless(&mut self, kind: &str) {
        if !kind.is_empty() {
            self.skipped.add_object(kind);
        }
    }
}

/// An Insights archive has a row of `x` for each `caBundle`, which would read as one with no certificate.
fn forget_masked_bundles(object: &mut Value) {
    let webhooks = object.get_mut("webhooks").and_then(Value::as_array_mut).into_iter().flatten();
    for client in webhooks.filter_map(|webhook| webhook.get_mut("clientConfig")?.as_object_mut()) {
        if client.remove("caBundle").is_some() {
            client.insert("caSummary".into(), json!({}));
        }
    }
}

fn is_custom(catalog: Catalog, object: &Value) -> bool {
    let api_version = text(&object["apiVersion"]);
    api_version.contains('.') && !api_version.contains(".k8s.io/") && wire::is_judged(catalog, object)
}

fn custom_name(api_version: &str, kind: &str, name: &str) -> String {
    format!("{kind}.{}/{name}", api_version.split_once('/').map_or("", |(group, _)| group))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn objects_past_the_limit_are_not_kept() {
        let mut dump = Dump { recognised: MAX_OBJECTS - 1, ..Dump::default() };
        for is_within in [true, false] {
            dump.document(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}}));
            assert_eq!((dump.check_size().is_ok(), dump.spooled), (is_within, 1));
        }
    }
}
