//! promtool's verdict on the rules and the metrics. These need no cluster.

use std::fs::File;
use std::process::Command;

use kubecause_harness::process::run;
use kubecause_harness::scenario::Scenario;
use kubecause_harness::{read, repository};
use serde_json::Value;

use crate::kubecause;

fn test_rules(folder: &std::path::Path) {
    run(Command::new("promtool").args(["check", "rules", "--lint-fatal", "rules.yaml"]).current_dir(folder));
    run(Command::new("promtool").args(["test", "rules", "rules.test.yaml"]).current_dir(folder));
}

#[test]
fn the_plain_rules_pass_their_tests() {
    test_rules(&repository("alerts"));
}

#[test]
fn the_prometheus_rule_passes_the_same_tests() {
    let resource: Value = serde_saphyr::from_str(&read(repository("alerts/prometheusrule.yaml"))).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rules.yaml"), resource["spec"].to_string()).unwrap();
    std::fs::copy(repository("alerts/rules.test.yaml"), folder.path().join("rules.test.yaml")).unwrap();
    test_rules(folder.path());
}

#[test]
fn the_metrics_of_every_recording_are_clean() {
    let scrape = tempfile::NamedTempFile::new().unwrap();
    for scenario in Scenario::all() {
        let mut diagnose = kubecause(&["diagnose", "-o", "metrics", "-f"]);
        let status = diagnose.arg(scenario.recording_path()).stdout(File::create(&scrape).unwrap()).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{}", scenario.name);
        assert_eq!(run(Command::new("promtool").args(["check", "metrics"]).stdin(File::open(&scrape).unwrap())), "");
    }
}
