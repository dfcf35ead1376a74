//! promtool's verdict on the rules and the metrics. These need no cluster.

use std::fs::File;
use std::process::Command;

use kubecause_harness::process::run;
use kubecause_harness::scenario::Scenario;
use kubecause_harness::{read, repository};
use serde_json::{Value, json};

use crate::kubecause;

/// The groups that `kubecause rules` prints with these options.
fn groups(options: &[&str]) -> Value {
    serde_saphyr::from_str::<Value>(&run(kubecause(&["rules"]).args(options))).unwrap()["groups"].take()
}

fn promtool_test(groups: &Value, tests: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rules.yaml"), json!({"groups": groups}).to_string()).unwrap();
    std::fs::write(folder.path().join("tests.yaml"), tests).unwrap();
    run(Command::new("promtool").args(["check", "rules", "--lint-fatal", "rules.yaml"]).current_dir(&folder));
    run(Command::new("promtool").args(["test", "rules", "tests.yaml"]).current_dir(&folder));
}

#[test]
fn the_findings_alerts_pass_their_tests() {
    promtool_test(&json!([groups(&[])[0]]), &read(repository("alerts/findings.test.yaml")));
}

#[test]
fn the_alerts_on_metrics_pass_their_tests() {
    let health = json!([groups(&["--enable", "workload_held_up"])[1]]);
    promtool_test(&health, &read(repository("alerts/health.test.yaml")));
}

#[test]
fn every_format_has_the_same_rules() {
    run(Command::new("promtool").args(["check", "rules", "--lint-fatal"]).arg(repository("alerts/rules.yaml")));
    for format in ["prometheus-rule", "cluster-rules"] {
        let resource: Value = serde_saphyr::from_str(&run(&mut kubecause(&["rules", "-o", format]))).unwrap();
        assert_eq!(resource["spec"]["groups"], groups(&[]), "{format}");
    }
}

/// Two clusters have the same fault, and so the same id, but another command. In one, it has just become worse.
#[test]
fn overrides_apply_and_each_cluster_gets_its_own_command() {
    let groups = groups(&[
        "--wait",
        "KubecauseQuotaExceeded=1m",
        "--severity",
        "quota_exceeded=warning",
        "--label",
        "origin=kube'cause",
        "--namespace-label",
        "exported_namespace",
        "--target-label",
        "replica",
        "--cluster-label",
        "site",
        "--disable",
        "absent,volume_gone",
        "--kubecause-url",
        "https://{{ $labels.site }}.example/",
        "--grafana-url",
        "https://grafana.example",
    ]);
    assert!(!groups.to_string().contains("KubecauseAbsent") && !groups.to_string().contains("KubecauseVolumeGone"));
    let object = r#"finding="f",cause="quota_exceeded",kind="ResourceQuota",exported_namespace="shop",name="q""#;
    let since = |site, severity| json!({"series": format!(r#"kubecause_finding_since_timestamp_seconds{{{object},replica="{severity}",site="{site}",severity="{severity}"}}"#), "values": "0x8"});
    let of_site = |site| {
        let info = format!(
            r#"kubecause_finding_info{{finding="f",site="{site}",summary="Full",advice="Run",command="fix {site}"}}"#
        );
        [
            since(site, "critical"),
            json!({"series": info, "values": "1x8"}),
            json!({"series": format!(r#"kubecause_ready_seconds{{site="{site}"}}"#), "values": "900+15x8"}),
        ]
    };
    let alert = |site: &str| {
        json!({
            "exp_labels": {"finding": "f", "cause": "quota_exceeded", "kind": "ResourceQuota", "exported_namespace": "shop",
                           "name": "q", "site": site, "severity": "warning", "origin": "kube'cause"},
            "exp_annotations": {
                "summary": "Full", "description": format!("Run:\nfix {site}"), "command": format!("fix {site}"),
                "finding_url": format!("https://{site}.example/findings/f?cause=quota_exceeded&kind=ResourceQuota&name=q&namespace=shop"),
                "runbook_url": format!("https://{site}.example/runbooks/KubecauseQuotaExceeded"),
                "dashboard_url": format!("https://grafana.example/d/kubecause-quota?from=now-3h&to=now&var-cluster={site}&var-namespace=shop"),
            },
        })
    };
    let series = [&of_site("east")[..], &of_site("west"), &[since("west", "warning")]].concat();
    let checks = json!([
        {"eval_time": "60s", "alertname": "KubecauseQuotaExceeded"},
        {"eval_time": "75s", "alertname": "KubecauseQuotaExceeded", "exp_alerts": [alert("east"), alert("west")]},
    ]);
    let test = json!({"interval": "15s", "input_series": series, "alert_rule_test": checks});
    promtool_test(
        &groups,
        &json!({"rule_files": ["rules.yaml"], "evaluation_interval": "15s", "tests": [test]}).to_string(),
    );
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
