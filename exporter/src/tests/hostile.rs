//! Every scenario again, with hostile text and secrets wherever a cluster could put them.

use std::collections::BTreeSet;
use std::sync::Mutex;

use jiff::Timestamp;
use kubecause_harness::ensure;
use kubecause_harness::recording::sight;
use kubecause_harness::secrets::{SECRET, plant};
use serde_json::json;

use super::inspection::{FLAG_ATTACK, MARKDOWN_ATTACK, MARKUP_ATTACK, SHELL_ATTACK, inspect, leaves};
use super::*;
use crate::diagnosis::causes;
use crate::facts::Source;
use crate::sources::wire;

/// The fields that name something, or hold a label's value.
const NAMES: [&str; 29] = [
    "app",
    "attacher",
    "claimName",
    "container",
    "driver",
    "finalizers",
    "image",
    "ingressClassName",
    "key",
    "method",
    "name",
    "namespace",
    "node",
    "nodeName",
    "path",
    "persistentVolumeName",
    "plural",
    "pod",
    "priorityClassName",
    "provisioner",
    "resourceClaimTemplateName",
    "storageClassName",
    "topologyKey",
    "user_agent",
    "value",
    "values",
    "volume.kubernetes.io/storage-provisioner",
    "volumeHandle",
    "volumeName",
];

fn rewritten(mut recording: Recording, rewrite: impl Fn(&str, &str) -> Option<String>) -> Recording {
    let before = recording.frames.clone();
    for (field, leaf) in recording.frames.iter_mut().flat_map(leaves) {
        if let Some(text) = leaf.as_str().and_then(|text| rewrite(field, text)) {
            *leaf = text.into();
        }
    }
    assert!(recording.frames != before, "nothing was rewritten");
    recording
}

/// Every name is changed in the same way, in messages too, so that most references hold and most causes are still found.
fn renamed(mut recording: Recording, rename: impl Fn(&str) -> String) -> Recording {
    let named = recording.frames.iter_mut().flat_map(leaves).filter(|(field, _)| NAMES.contains(field));
    let names: BTreeSet<String> = named.filter_map(|(_, leaf)| Some(leaf.as_str()?.to_owned())).collect();
    let ends_word = |c: char| !c.is_ascii_alphanumeric() && !"-._".contains(c);
    let in_message = |message: &str| {
        let mut is_quoted = false;
        let piece = |piece: &str| {
            let word = piece.strip_suffix(ends_word).unwrap_or(piece);
            // What does not exist has its name in no other field.
            let is_name = names.contains(word) || (is_quoted && piece.ends_with('"'));
            is_quoted = piece.ends_with('"');
            if is_name && !word.is_empty() { rename(word) + &piece[word.len()..] } else { piece.to_owned() }
        };
        message.split_inclusive(ends_word).map(piece).collect()
    };
    rewritten(recording, |field, text| match field {
        "message" | "fieldPath" => Some(in_message(text)),
        "source" | "kind" | "type" | "probe" | "protocol" | "operator" => None,
        _ => (!text.is_empty() && names.contains(text)).then(|| rename(text)),
    })
}

/// Fails unless the attack has reached the outputs of most causes, and done nothing there.
fn assert_harmless(attack: impl Fn(Recording) -> Recording + Sync) {
    let reached = Mutex::new(BTreeSet::new());
    for_each_scenario(|_, recording| {
        let report = last_report(&attack(recording.at_rest()));
        let hit = report.findings.iter().filter(|finding| json!(finding).to_string().contains("hostile"));
        reached.lock().unwrap().extend(hit.map(|finding| finding.cause.id));
        inspect(&report).map(drop)
    });
    let (reached, all) = (reached.into_inner().unwrap().len(), causes::explaining().count());
    assert!(reached * 3 > all * 2, "it reached only {reached} of {all} causes");
}

#[test]
fn a_name_cannot_change_a_command() {
    assert_harmless(|recording| renamed(recording, |name| format!("{FLAG_ATTACK}{SHELL_ATTACK}{name}")));
}

#[test]
fn names_messages_and_log_lines_stay_text() {
    assert_harmless(|recording| {
        rewritten(renamed(recording, |name| format!("{name}{MARKUP_ATTACK}![a](@hostile)")), |field, text| {
            (field == "message").then(|| format!("{text} {MARKDOWN_ATTACK} {MARKUP_ATTACK} {SHELL_ATTACK}"))
        })
    });
}

#[test]
fn an_owners_kind_cannot_become_a_flag() {
    let recording = rewritten(recorded("missing-image").at_rest(), |field, text| {
        (field == "kind" && text == "ReplicaSet").then(|| FLAG_ATTACK.into())
    });
    let report = last_report(&recording);
    assert!(
        report
            .findings
            .iter()
            .flat_map(|finding| &finding.fix)
            .any(|step| json!(step.command).to_string().contains(FLAG_ATTACK))
    );
    inspect(&report).unwrap();
}

#[test]
fn megabytes_are_cut_short() {
    let flood = MARKUP_ATTACK.repeat((1 << 20) / MARKUP_ATTACK.len());
    let blind = sight("ingresses", json!({"blind": {"why": "server_error", "detail": flood}}));
    let recording = rewritten(recorded("three-links").at_rest().then(1, json!([blind])), |field, text| {
        (field == "message" || text == "gp3").then(|| format!("{text} {flood}"))
    });
    let outputs = inspect(&last_report(&recording)).unwrap();
    assert!(outputs.contains("gp3 \\\",hostile") && outputs.len() < 200_000, "{} bytes", outputs.len());
}

#[test]
fn no_number_or_time_is_too_extreme() {
    for_each_scenario(|_, recording| {
        let mut recording = recording.at_rest();
        for (place, (field, leaf)) in recording.frames.iter_mut().flat_map(leaves).enumerate() {
            let (text, extreme) = (leaf.as_str().unwrap_or_default(), place % 2);
            // A port that is out of range would only make its object unreadable.
            if leaf.is_u64() && !field.to_lowercase().contains("port") {
                *leaf = [0, i32::MAX][extreme].into();
            } else if field != "time" && text.parse::<Timestamp>().is_ok() {
                *leaf = json!([Timestamp::MIN, Timestamp::MAX][extreme]);
            } else if ["cpu", "memory", "storage", "pods"].iter().any(|resource| field.ends_with(resource)) {
                *leaf = ["-9e99", "9e99"][extreme].into();
            }
        }
        inspect(&last_report(&recording)).map(drop)
    });
}

#[test]
fn a_custom_resource_keeps_no_endless_name() {
    let spec = json!({"a".repeat(1 << 20): {"b": true}, "c": {"d": true}});
    let object = json!({"kind": "A", "spec": spec, "status": {"conditions": [{"type": "Ready"}]}}).to_string();
    let saved = wire::decode(Source::CustomResources, &object, Keep::FactAndJson, Timestamp::UNIX_EPOCH).unwrap().json;
    assert_eq!(json!(saved)["spec"], json!({"c": {"d": true}}));
}

#[test]
fn no_secret_reaches_a_fact_an_output_or_a_recording() {
    for_each_scenario(|_, recording| {
        let mut objects = recording.objects();
        objects.iter_mut().for_each(|(source, object)| plant(source, object));
        let text = recording.restarted(objects).text();
        let frames = recording::read(&text, Keep::FactAndJson).unwrap();
        let (kept, mut engine) = (format!("{frames:?}"), engine());
        engine.replay(frames);
        let all = kept + &inspect(&engine.final_report(recording.end()))?;
        ensure(text.contains(SECRET), || "nothing was planted".into())?;
        all.find(SECRET).map_or(Ok(()), |at| Err(all[all.floor_char_boundary(at.saturating_sub(200))..at].into()))
    });
}
