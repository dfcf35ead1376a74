//! promtool's verdict on the rules and the metrics. These need no cluster.

mod storms;

use std::fs::File;
use std::process::Command;

use kubecause_harness::process::run;
use kubecause_harness::scenario::Scenario;
use kubecause_harness::{read, repository};
use serde_json::{Value, json};

use crate::{chart, kubecause};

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

/// As a user would run them: each file where it is, against the rules beside it.
#[test]
fn the_shipped_tests_pass_as_shipped() {
    let files = std::fs::read_dir(repository("alerts")).unwrap().map(|entry| entry.unwrap().path());
    let tests = Vec::from_iter(files.filter(|path| path.to_string_lossy().ends_with(".test.yaml")));
    assert!(tests.len() >= 3, "{tests:?}");
    std::thread::scope(|scope| {
        for file in tests {
            scope.spawn(move || run(Command::new("promtool").args(["test", "rules"]).arg(file)));
        }
    });
}

#[test]
fn the_optional_alerts_pass_their_tests() {
    let mut groups = groups(&["--enable", "workload_held_up"]);
    groups.as_array_mut().unwrap().retain(|group| group["name"] == "kubecause-health");
    promtool_test(&groups, &read(repository("tests/system/optional-alerts.test.yaml")));
}

#[test]
fn every_format_has_the_same_rules() {
    run(Command::new("promtool").args(["check", "rules", "--lint-fatal"]).arg(repository("alerts/rules.yaml")));
    for format in ["prometheus-rule", "cluster-rules"] {
        let objects: Vec<Value> = serde_saphyr::from_multiple(&run(&mut kubecause(&["rules", "-o", format]))).unwrap();
        let of_objects = objects.iter().flat_map(|object| object["spec"]["groups"].as_array().unwrap().clone());
        assert_eq!(Value::from_iter(of_objects), groups(&[]), "{format}");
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
                "changed": "",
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

/// A platform's install and a tenant's, as the chart makes them. Only one at a time is scraped, and has a finding.
#[test]
fn each_installs_rules_read_its_own_series_alone() {
    let recording = Scenario::named("missing-image").recording_path();
    let install = |namespaces: Value| {
        let values = json!({"monitoring": {"operator": "prometheus"}, "namespaces": namespaces});
        let arguments =
            chart::render("Deployment", &values)[0]["spec"]["template"]["spec"]["containers"][0]["args"].take();
        let arguments = arguments.as_array().unwrap().iter().filter_map(Value::as_str);
        let mut diagnose = kubecause(&["diagnose", "-o", "metrics", "-f"]);
        diagnose.arg(&recording).args(arguments.filter(|argument| argument.starts_with("--install-name")));
        let scrape = String::from_utf8(diagnose.output().unwrap().stdout).unwrap();
        let files = chart::rule_files("PrometheusRule", &values).into_values();
        let rules = files.flat_map(|file| file["groups"][0]["rules"].as_array().unwrap().clone());
        let tested = |rule: &Value| rule["alert"] == "KubecauseAbsent" || rule["alert"] == "KubecauseImageNotFound";
        (scrape, json!([{"name": "tested", "rules": Vec::from_iter(rules.filter(tested))}]))
    };
    let installs = [install(json!([])), install(json!(["shop"]))];
    let samples = |scrape: &str| Vec::from_iter(scrape.lines().filter(|line| !line.starts_with('#')).map(String::from));
    assert!(samples(&installs[1].0).iter().all(|line| line.contains(r#"kubecause_install="kubecause/kubecause""#)));

    for (scraped, (scrape, _)) in installs.iter().enumerate() {
        let series = Vec::from_iter(samples(scrape).iter().map(|line| {
            let values = if line.starts_with("kubecause_ready_seconds") { "900+60x15" } else { "0x15" };
            json!({"series": line.rsplit_once(' ').unwrap().0, "values": values})
        }));
        for (ruled, (_, groups)) in installs.iter().enumerate() {
            let alert = if ruled == scraped { "KubecauseImageNotFound" } else { "KubecauseAbsent" };
            let check = json!({"expr": r#"group by (alertname) (ALERTS{alertstate="firing"})"#, "eval_time": "15m",
                               "exp_samples": [{"labels": format!(r#"{{alertname="{alert}"}}"#), "value": 1}]});
            let test = json!({"interval": "1m", "input_series": series, "promql_expr_test": [check]});
            promtool_test(groups, &json!({"rule_files": ["rules.yaml"], "tests": [test]}).to_string());
        }
    }
}

#[test]
fn the_compact_set_is_short_names_no_cause_and_refuses_options_for_one() {
    let compact = groups(&["--compact"]);
    let count: usize = compact.as_array().unwrap().iter().map(|group| group["rules"].as_array().unwrap().len()).sum();
    assert!(count <= 10 && !compact.to_string().contains("{cause="), "{compact:#}");
    for wrong in ["--compact --wait=quota_exceeded=1m", "--compact --disable=volume_gone", "--enable=finding"] {
        let output = kubecause(&["rules"]).args(wrong.split(' ')).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains("set of rules has no alert"), "{wrong}: {error}");
    }
}

/// The series of the first release's exporter, which tells no waits, with a cause that no release has.
#[test]
fn the_compact_set_alerts_on_any_cause_after_the_given_wait_or_five_minutes() {
    let since = r#"kubecause_finding_since_timestamp_seconds{finding="f",cause="new",severity="critical"}"#;
    for (options, told_wait, wait) in [(&[][..], None, 300), (&[], Some(120), 120), (&["--wait=1m"], Some(120), 60)] {
        let mut series = vec![json!({"series": since, "values": "0x30"})];
        let told = r#"kubecause_cause_wait_seconds{cause="new"}"#;
        series.extend(told_wait.map(|wait| json!({"series": told, "values": format!("{wait}x30")})));
        let check = |at: u32, count: u32| {
            json!({"expr": r#"count(ALERTS{alertname="KubecauseFinding"}) or vector(0)"#, "eval_time": format!("{at}s"),
                   "exp_samples": [{"labels": "{}", "value": count}]})
        };
        let test = json!({"interval": "15s", "input_series": series, "promql_expr_test": [check(wait, 0), check(wait + 15, 1)]});
        let file = json!({"rule_files": ["rules.yaml"], "evaluation_interval": "15s", "tests": [test]});
        promtool_test(&groups(&[&["--compact"], options].concat()), &file.to_string());
    }
}

#[test]
fn matchers_reach_every_series_of_every_rule() {
    let options =
        ["--enable", "workload_held_up,mutes_stock_alerts", "--matcher", "job=~a|b", "--matcher", r#"site!="x""#];
    let mut groups = groups(&options);
    groups.as_array_mut().unwrap().push(self::groups(&[&options[..], &["--compact"]].concat())[0].take());
    promtool_test(&groups, "tests: []");
    let text = groups.to_string().replace("kubecause_install", "");
    let after_names =
        text.split("kubecause_").skip(1).map(|rest| rest.trim_start_matches(|c| matches!(c, 'a'..='z' | '_')));
    assert!(after_names.clone().count() > 100);
    after_names.for_each(|rest| assert!(rest.starts_with(r#"{job=~\"a|b\", site!=\"x\""#), "{rest:.80}"));
    for wrong in ["job", "a-b=c", "job!x", r#"a="b",c="d""#, "job=100%"] {
        assert_eq!(kubecause(&["rules", "--matcher", wrong]).output().unwrap().status.code(), Some(2), "{wrong}");
    }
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
