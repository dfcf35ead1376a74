//! Which findings may page, and whose they are.

use kubecause_harness::metrics::values;
use kubecause_harness::recording::sight;
use serde_json::json;

use super::queries::{demo_series, options, parse_series};
use super::*;
use crate::outputs::annotation;
use crate::report::Policy;

/// The recording, with `labels` added to the objects of these sources and names.
fn labelled(recording: Recording, labels: &[(&str, &str, &str, &str)]) -> Recording {
    labels.iter().fold(recording, |recording, (source, name, key, value)| {
        recording.filtered(|kind, fields| {
            if kind == "put" && fields["source"] == *source && fields["object"]["metadata"]["name"] == *name {
                fields["object"]["metadata"]["labels"][key] = json!(value);
            }
            true
        })
    })
}

fn report_under(arguments: &[&str], recording: &Recording) -> Report {
    let mut engine = engine_with(options(arguments));
    engine.replay(recording::read(&recording.text(), Keep::Fact).unwrap());
    Report::clone(&engine.report(recording.end()))
}

/// Of the one finding: its severity, whether it may page, and its copied labels.
fn audience(arguments: &[&str], recording: &Recording) -> Value {
    let [finding] = &findings_of(&report_under(arguments, recording))[..] else { panic!("not one finding") };
    json!([finding["severity"], finding["paging"], finding["labels"]])
}

#[test]
fn a_finding_may_page_if_it_hurts_a_chosen_namespace() {
    let chain = labelled(recorded("three-links"), &[("namespaces", "shop", "env", "prod")]);
    assert_eq!(audience(&[], &chain), json!(["critical", true, {}]));
    assert_eq!(audience(&["--paging.namespaces", "env=prod"], &chain), json!(["critical", true, {}]));
    assert_eq!(audience(&["--paging.namespaces", "env=other"], &chain), json!(["warning", false, {}]));

    let scrape = scrape(&report_under(&["--paging.namespaces", "env=prod"], &chain));
    for affected in [r#"workload="checkout",paging="true""#, r#"workload="gate",paging="false""#] {
        assert_eq!(values(&scrape, &format!("affected_workload_info{{{affected},root_elsewhere=\"true\"}}")), [1.0]);
    }
}

#[test]
fn unseen_namespaces_page_only_by_name() {
    let blind = recorded("liveness-kill").blinded("namespaces");
    assert_eq!(audience(&["--paging.namespaces", "env!=dev"], &blind)[1], false);
    assert_eq!(audience(&["--paging.namespaces", "kubernetes.io/metadata.name in (serving)"], &blind)[1], true);
}

#[test]
fn going_blind_does_not_change_an_alerts_labels() {
    let labels = [("namespaces", "serving", "env", "prod"), ("namespaces", "serving", "team", "web")];
    let recording = labelled(recorded("liveness-kill"), &labels)
        .then(5, json!([sight("namespaces", json!({"blind": {"why": "forbidden"}}))]));
    let arguments = ["--paging.namespaces", "env=prod", "--copy-label", "team"];
    assert_eq!(audience(&arguments, &recording), json!(["critical", true, {"team": "web"}]));
}

#[test]
fn a_workloads_label_beats_its_namespaces() {
    let arguments = ["--copy-label", "team=example.com/owner"];
    let in_namespace = labelled(recorded("volume-lost"), &[("namespaces", "kafka", "example.com/owner", "data")]);
    assert_eq!(audience(&arguments, &in_namespace)[2], json!({"team": "data"}));

    let on_workload = labelled(in_namespace, &[("statefulsets", "zookeeper", "example.com/owner", "streams")]);
    assert_eq!(audience(&arguments, &on_workload)[2], json!({"team": "streams"}));
    let scrape = scrape(&report_under(&arguments, &on_workload));
    for metric in ["finding_since_timestamp_seconds", "affected_workload_info", "pod_pending_seconds"] {
        assert_eq!(values(&scrape, &format!("{metric}{{team=\"streams\"}}")).len(), 1, "{metric}");
    }
}

#[test]
fn a_cluster_wide_root_does_not_go_to_the_team_that_suffers() {
    let chain = labelled(
        recorded("three-links"),
        &[("namespaces", "shop", "team", "web"), ("namespaces", "policy", "team", "web")],
    );
    assert_eq!(audience(&["--copy-label", "team"], &chain)[2], json!({}));
}

#[test]
fn a_copied_label_cannot_take_the_name_of_one_of_ours() {
    use clap::Args;
    let accepts = |name: &str| {
        Policy::augment_args(clap::Command::new("serve")).try_get_matches_from(["serve", "--copy-label", name]).is_ok()
    };
    assert!(accepts("team") && !accepts("example.com/owner"));
    let without_audience = [annotation::METRIC, "finding_change_timestamp_seconds"];
    let may_get_copies =
        |series: &String| series.contains("namespace=") && !without_audience.iter().any(|name| series.contains(name));
    let namespaced = Vec::from_iter(demo_series().into_iter().filter(may_get_copies));
    assert!(!namespaced.is_empty());
    for series in &namespaced {
        parse_series(series).1.keys().for_each(|label| assert!(!accepts(label), "{label} of {series}"));
    }
}
