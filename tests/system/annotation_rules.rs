//! Prometheus fills in the annotation's template exactly as `kubecause explain` and the sidecar word it.

use std::collections::BTreeMap;
use std::process::Command;

use kubecause_harness::http::serve_text;
use kubecause_harness::process::run;
use kubecause_harness::scenario::Scenario;
use serde_json::{Value, json};

use crate::kubecause;

type Labels = BTreeMap<String, String>;

const ODD_TEXT: &str = "a\"b\\c`d}e{{f}}%s\n\u{fffd}\u{1f525}";

pub fn template(options: &[&str]) -> Value {
    let printed = run(kubecause(&["rules", "--annotation", "kube-prometheus-stack"]).args(options));
    serde_saphyr::from_str::<Value>(&printed).unwrap()["defaultRules"]["additionalRuleAnnotations"].take()
}

/// Every way in which an alert might name each object, rightly or not.
fn alerts_about(objects: &[(String, Value)]) -> Vec<Labels> {
    let of_ksm = "pod=stack-kube-state-metrics-1 service=stack-kube-state-metrics job=kube-state-metrics";
    let mut alerts = vec![String::new(), format!("namespace={ODD_TEXT} pod={ODD_TEXT} container={ODD_TEXT}")];
    for (source, object) in objects {
        let [namespace, name] =
            ["namespace", "name"].map(|field| object["metadata"][field].as_str().unwrap_or("monitoring"));
        let label = if source == "jobs" { "job_name" } else { source.trim_end_matches('s') };
        if ["event", "replicaset", "endpointslice"].contains(&label) {
            continue;
        }
        let containers = object["spec"]["containers"].as_array().into_iter().flatten();
        let containers = containers.map(|container| format!("container={}", container["name"].as_str().unwrap()));
        let more = ["", "job=any", "node=edge-1", "cluster=elsewhere"].map(String::from).into_iter().chain(containers);
        alerts.extend(more.map(|more| format!("{more} namespace={namespace} {label}={name}")));
        alerts.extend([
            format!("{of_ksm} namespace={namespace} {label}={name}"),
            format!("{of_ksm} namespace=monitoring exported_namespace={namespace} exported_{label}={name}"),
            format!("namespace=monitoring exported_namespace={namespace} {label}={name}"),
            format!("namespace={namespace} workload={name} workload_type={label}"),
            format!("{label}={name}"),
        ]);
    }
    let labels = |(number, text): (usize, String)| {
        let pairs = text.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.map(|(name, value)| (name.into(), value.into())).chain([("number".into(), number.to_string())]).collect()
    };
    alerts.into_iter().enumerate().map(labels).collect()
}

/// Returns the annotations. Two replicas are scraped, and another cluster has the same findings in other words.
fn assert_agreement(scenario: &str, namespace_label: &str, cluster: &str) -> Vec<String> {
    let scenario = Scenario::named(scenario);
    let in_cluster = |mut labels: Labels| {
        labels.entry("cluster".into()).or_insert_with(|| cluster.into());
        labels.retain(|_, value| !value.is_empty());
        json!({"labels": labels})
    };
    let alerts = Value::from_iter(alerts_about(&scenario.recording().objects()).into_iter().map(in_cluster));
    let alertmanager = format!("http://{}", serve_text(alerts.to_string()));
    let print = |arguments: &[&str]| {
        let output = kubecause(arguments).arg("-f").arg(scenario.recording_path()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let explained = print(&["explain", "-o", "json", "--cluster-name", cluster, "--alertmanager.url", &alertmanager]);
    let explained = serde_json::from_str::<Value>(&explained).unwrap()["alerts"].take();
    let explained = explained.as_array().unwrap();

    let scrape = print(&["diagnose", "-o", "metrics"]).replace(",namespace=", &format!(",{namespace_label}="));
    let ours = scrape
        .lines()
        .filter(|line| line.starts_with("kubecause_finding_info{") || line.starts_with("kubecause_explained_"));
    let mut series = Vec::new();
    for line in ours.map(|line| line.rsplit_once("} ").unwrap().0) {
        series.extend(
            ["a", "b"].map(|replica| format!("{line},instance=\"{replica}\",cluster=\"{cluster}\",install=\"ours\"}}")),
        );
        let other = line.replace("summary=\"", "summary=\"Wrong: ");
        series.push(format!("{other},cluster=\"other\",install=\"ours\"}}"));
        series.push(format!("{other},cluster=\"{cluster}\",install=\"another\"}}"));
    }
    let quoted = |value: &Value| value.to_string().replace('\u{fffd}', "\\ufffd");
    series.extend(explained.iter().map(|alert| {
        let pairs =
            alert["labels"].as_object().unwrap().iter().map(|(name, value)| format!("{name}={}", quoted(value)));
        format!("bad{{{}}}", Vec::from_iter(pairs).join(","))
    }));
    let annotation = |alert: &Value| alert["annotation"].as_str().unwrap_or_default().to_owned();
    let expected = explained
        .iter()
        .map(|it| json!({"exp_labels": it["labels"], "exp_annotations": {"kubecause": annotation(it)}}));
    let test = json!({
        "interval": "1m",
        "input_series": Vec::from_iter(series.iter().map(|series| json!({"series": series, "values": "1"}))),
        "alert_rule_test": [{"eval_time": "0s", "alertname": "Theirs", "exp_alerts": Vec::from_iter(expected)}],
    });
    let annotations = template(&["--namespace-label", namespace_label, "--matcher", "install=ours"]);
    let rules = json!({"groups": [{"name": "theirs", "rules": [{"alert": "Theirs", "expr": "bad", "annotations": annotations}]}]});
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rules.yaml"), rules.to_string()).unwrap();
    std::fs::write(folder.path().join("test.yaml"), json!({"rule_files": ["rules.yaml"], "tests": [test]}).to_string())
        .unwrap();
    run(Command::new("promtool").args(["test", "rules", "test.yaml"]).current_dir(&folder));
    explained.iter().map(annotation).collect()
}

#[test]
fn the_template_and_the_function_agree() {
    let annotations = [
        assert_agreement("three-links", "namespace", ""),
        assert_agreement("three-faults", "exported_namespace", ""),
        assert_agreement("node-down", "namespace", "east"),
        assert_agreement("jobs", "namespace", ""),
        assert_agreement("bad-revisions", "namespace", ""),
        assert_agreement("miswired-services", "namespace", "east"),
    ]
    .concat();
    assert!(annotations.iter().filter(|text| text.is_empty()).count() > 100);
    for words in ["Cause: ", "Likely cause: ", "\nChanged: ", "still serve.\n", "\nOther faults", "\nkubectl "] {
        assert!(annotations.iter().any(|text| text.contains(words)), "no annotation has {words:?}");
    }
}
