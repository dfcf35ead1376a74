//! Imports run one way: sources, facts, measures and diagnosis, report, outputs.

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

/// A module, and what it may import besides itself. The first row that fits counts, and `*` is any one folder.
const LAYERS: &[(&str, &[&str])] = &[
    ("kinds", &[]),
    ("facts", &["kinds"]),
    ("sources", &["kinds", "facts", "http_client", "access::secret"]),
    ("measures", &["kinds", "facts"]),
    ("diagnosis::model", &["facts", "measures"]),
    ("diagnosis::shared", &["facts", "measures", "diagnosis::model"]),
    ("diagnosis::causes", &["facts", "diagnosis"]),
    ("diagnosis::detect", &["facts", "diagnosis"]),
    ("diagnosis::questions", &["facts", "diagnosis"]),
    // The subjects, and the enrichers.
    ("diagnosis::*", &["facts", "measures", "diagnosis::model", "diagnosis::shared"]),
    ("diagnosis", &[]),
    ("report", &["facts", "measures", "diagnosis"]),
    ("outputs", &["facts", "measures", "diagnosis", "report"]),
    ("engine", &["facts", "sources", "measures", "diagnosis", "report"]),
    ("access", &["http_client"]),
    ("http_client", &["facts", "access::secret"]),
    ("alertmanager", &["facts", "access::secret_file", "http_client"]),
    ("server", &["access", "alertmanager", "report", "outputs"]),
    ("sidecar", &["access::secret_file", "alertmanager", "diagnosis", "report", "outputs", "server"]),
    ("tap", &["access::secret", "http_client", "server"]),
    ("allocator", &[]),
    ("logging", &[]),
    ("text", &[]),
];
/// These wire the layers together.
const UNRESTRICTED: [&str; 4] = ["lib", "main", "cli", "commands"];
const FOR_ALL: [&str; 1] = ["text"];

/// These are given their input and the time, so that a recording replays as it ran.
const PURE: [&str; 6] = ["kinds", "facts", "measures", "diagnosis", "report", "outputs"];
const IMPURE: [&str; 8] = [
    "kube",
    "tokio",
    "hyper",
    "std::fs",
    "std::net::TcpStream",
    "std::time::Instant",
    "Instant::now",
    "Timestamp::now",
];

type ModulePath = Vec<String>;

fn split(path: &str) -> ModulePath {
    path.split("::").map(String::from).collect()
}

fn is_within(path: &[String], module: &str) -> bool {
    let module = split(module);
    path.len() >= module.len() && module.iter().zip(path).all(|(wanted, name)| wanted == "*" || wanted == name)
}

/// Every path in the code, in macros too, with `use` groups spelt out. Test code may import anything.
fn paths_in(code: TokenStream, prefix: &[String], all: &mut Vec<ModulePath>) {
    let (mut path, mut colons, mut is_test_item) = (ModulePath::new(), 0, false);
    let finish = |path: &mut ModulePath, all: &mut Vec<ModulePath>| {
        all.extend((!path.is_empty()).then(|| [prefix, &std::mem::take(path)].concat()));
    };
    for token in code {
        let continues = colons == 2;
        colons = if token.to_string() == ":" { colons + 1 } else { 0 };
        match token {
            TokenTree::Group(group) if is_test_item => is_test_item = group.delimiter() != Delimiter::Brace,
            _ if is_test_item => is_test_item = token.to_string() != ";",
            TokenTree::Group(group) if group.stream().to_string().replace(' ', "") == "cfg(test)" => {
                is_test_item = true
            }
            TokenTree::Group(group) if continues => {
                paths_in(group.stream(), &[prefix, &std::mem::take(&mut path)].concat(), all);
            }
            TokenTree::Group(group) => {
                finish(&mut path, all);
                // `pub(super)` imports nothing.
                if !["super", "crate"].contains(&&*group.stream().to_string()) {
                    paths_in(group.stream(), &[], all);
                }
            }
            TokenTree::Ident(name) => {
                if !continues {
                    finish(&mut path, all);
                }
                path.push(name.to_string());
            }
            _ if colons > 0 => {}
            _ => finish(&mut path, all),
        }
    }
    finish(&mut path, all);
}

/// From the crate's root. None for a local name, or another crate's.
fn resolve(module: &[String], path: &[String]) -> Option<ModulePath> {
    let steps_up = path.iter().take_while(|name| *name == "super").count();
    match path.split_first()? {
        (first, rest) if first == "crate" => Some(rest.to_vec()),
        _ if steps_up > 0 => Some([&module[..module.len().saturating_sub(steps_up)], &path[steps_up..]].concat()),
        _ => None,
    }
}

fn violations(module: &str, code: &str) -> Vec<String> {
    let own = split(module);
    let Some((layer, allowed)) = LAYERS.iter().find(|(layer, _)| is_within(&own, layer)) else {
        return vec![format!("{module} has no row in LAYERS")];
    };
    let layer = own[..split(layer).len()].join("::");
    let may_import = |path: &[String]| allowed.iter().chain(&FOR_ALL).chain([&&*layer]).any(|to| is_within(path, to));
    let is_wrong = |path: &ModulePath| match resolve(&own, path) {
        Some(path) => !may_import(&path),
        None => PURE.contains(&&*own[0]) && IMPURE.iter().any(|impure| is_within(path, impure)),
    };
    let mut paths = Vec::new();
    paths_in(code.parse().unwrap(), &[], &mut paths);
    paths.into_iter().filter(is_wrong).map(|path| format!("{module} may not use {}", path.join("::"))).collect()
}

/// Whether it, or a module that it is in, is declared with `#[cfg(test)]`.
fn is_for_tests(root: &Path, module: &[String]) -> bool {
    (0..module.len()).any(|depth| {
        let parent = if depth == 0 { root.join("lib.rs") } else { root.join(module[..depth].join("/")).join("mod.rs") };
        let code = std::fs::read_to_string(parent).unwrap_or_default().replace("pub mod", "mod");
        code.contains(&format!("#[cfg(test)]\nmod {};", module[depth]))
    })
}

#[test]
fn no_import_runs_against_the_flow() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut checked, mut wrong) = (Vec::new(), Vec::new());
    for file in WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()) {
        let Some(name) = file.strip_prefix(&root).unwrap().to_str().unwrap().strip_suffix(".rs") else { continue };
        let module = name.replace(['/', '\\'], "::");
        let module = module.trim_end_matches("::mod");
        if !is_for_tests(&root, &split(module)) && !UNRESTRICTED.iter().any(|top| is_within(&split(module), top)) {
            wrong.extend(violations(module, &std::fs::read_to_string(&file).unwrap()));
            checked.push(split(module));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    for (layer, _) in LAYERS {
        assert!(checked.iter().any(|module| is_within(module, layer)), "no file is in {layer}");
    }
}

#[test]
fn a_subject_may_not_reach_another_however_it_is_written() {
    let count = |code| violations("diagnosis::storage::causes::claim_missing", code).len();
    for wrong in [
        "use crate::diagnosis::scheduling::detect;",
        "use crate::diagnosis::{model::Cause, scheduling::{CAUSES}};",
        "use super::super::super::webhooks::detect::failing_calls as calls;",
        "use crate::diagnosis::*;",
        "use crate::diagnosis::causes;",
        "fn f() { println!(\"{}\", crate::diagnosis::nodes::CAUSES.len()) }",
        "#[cfg(test)] mod tests { use crate::engine; } use crate::diagnosis::nodes;",
    ] {
        assert_eq!(count(wrong), 1, "{wrong}");
    }
    for right in [
        "use crate::diagnosis::{model::Cause, shared::kubectl, storage::binding};",
        "use super::super::binding; pub(super) fn f(a: crate::facts::Pod) {} // crate::report",
        "#[cfg(test)] mod tests { use crate::diagnosis::nodes; }",
    ] {
        assert_eq!(count(right), 0, "{right}");
    }
}

#[test]
fn a_layer_may_not_reach_a_later_one_or_the_outside() {
    for (module, code) in [
        ("facts::view", "use crate::sources::Batch;"),
        ("sources::readers::logs", "use crate::measures::logs::Stream;"),
        ("diagnosis::model::link", "use super::super::shared::kubectl;"),
        ("diagnosis::enrich::owner", "use crate::diagnosis::causes;"),
        ("report::fold", "use crate::outputs::prose;"),
        ("measures::probes", "fn f() { let now = Timestamp::now(); }"),
        ("diagnosis::nodes::detect", "use tokio::time;"),
        ("newcomer", ""),
    ] {
        assert_eq!(violations(module, code).len(), 1, "{module}: {code}");
    }
}
