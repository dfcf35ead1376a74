//! The objects that manifests declare, by kind and name alone.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::documents::{self, Sink, Surroundings};
use super::entries::{self, name_of};
use super::read::is_data;
use crate::facts::{Key, Kind, ObjectRef};
use crate::sources::log_tail::LogTail;

#[derive(Default)]
struct Declared(BTreeSet<ObjectRef>);

/// An object that names no namespace has an empty one.
pub fn declared_in(paths: &[PathBuf]) -> Result<BTreeSet<ObjectRef>> {
    let mut declared = Declared::default();
    entries::walk(paths, &mut |entry| {
        let (path, is_named) = (entry.path.clone(), entry.is_named);
        let mut read =
            |entry: entries::Entry| documents::read(&mut entry.open()?, &mut declared, &mut Surroundings::default());
        match path.file_name().unwrap_or_default().to_string_lossy().to_lowercase() {
            _ if is_named => read(entry),
            name if is_data(&name) => read(entry).with_context(|| format!("cannot read {}", name_of(&path))),
            _ => Ok(()),
        }
    })?;
    if declared.0.is_empty() {
        bail!("with --wait, -f takes the manifests that were applied, and these files declare no object with a name");
    }
    Ok(declared.0)
}

impl Sink for Declared {
    fn item(&mut self, item: Value) {
        self.document(item);
    }

    fn document(&mut self, document: Value) {
        let text = |pointer| document.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
        let (kind, key) =
            (text("/kind"), Key::new(&text("/metadata/namespace").into(), &text("/metadata/name").into()));
        // Tools run their hooks at times of their own, and may delete them.
        let annotations = &document["metadata"]["annotations"];
        let is_a_hook = ["helm.sh/hook", "argocd.argoproj.io/hook"].iter().any(|mark| annotations[mark].is_string());
        if !kind.is_empty() && !key.name.is_empty() && !is_a_hook {
            self.0.insert(Kind::new(text("/apiVersion"), kind).at(&key));
        }
    }

    fn log(&mut self, _: &str, _: &LogTail) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_gives_its_objects_but_not_its_hooks_nor_what_has_no_name() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            (
                "a.yaml",
                "# Source: web\r\n---\r\napiVersion: apps/v1\r\nkind: Deployment\r\nmetadata: {name: web}\r\n---\r\n",
            ),
            (
                "b.JSON",
                r#"{"kind": "List", "items": [{"apiVersion": "a.io/v1", "kind": "Db", "metadata": {"name": "d", "namespace": "n"}}]}"#,
            ),
            ("hook.yml", "apiVersion: v1\nkind: Pod\nmetadata: {name: test, annotations: {helm.sh/hook: test}}\n"),
            ("kustomization.yaml", "kind: Kustomization\nresources: [a.yaml]\n"),
            ("README.md", "kind: Job\nmetadata: {name: prose}\n"),
        ];
        files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        let declared = declared_in(&[folder.path().into()]).unwrap();
        assert_eq!(Vec::from_iter(declared.iter().map(ToString::to_string)), ["Deployment web", "Db.a.io n/d"]);
    }
}
