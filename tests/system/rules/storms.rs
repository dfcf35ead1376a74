//! The rules while a cap leaves series out, for longer than they remember. Times are minutes.

use serde_json::{Value, json};

use super::{groups, promtool_test};

const END: u32 = 70;
const SINCE: &str = "kubecause_finding_since_timestamp_seconds";
const LEFT_OUT: &str = "kubecause_left_out_finding_since_timestamp_seconds";

/// One exporter runs until 40, with a replica until 20. The next starts at 50.
fn exporters() -> Vec<Value> {
    [("first", 0, 40, 3600), ("replica", 0, 20, 3600), ("second", 50, END, 0)]
        .map(|(instance, from, to, age)| {
            scraped("kubecause_ready_seconds", "", instance, (from, to), &format!("{age}+15"))
        })
        .into()
}

/// `values` is the first value, and the change at each scrape.
fn scraped(metric: &str, labels: &str, instance: &str, (from, to): (u32, u32), values: &str) -> Value {
    let gap = if from > 0 { format!("_x{} ", from * 4) } else { String::new() };
    json!({"series": format!(r#"{metric}{{{labels}cluster="prod",instance="{instance}"}}"#),
           "values": format!("{gap}{values}x{} stale", (to - from) * 4 - 1)})
}

/// Each exporter dates it from its own start.
fn finding(metric: &str, name: &str, severity: &str, instance: &str, times: (u32, u32)) -> Value {
    let labels = format!(r#"finding="{name}",cause="image_not_found",severity="{severity}",kind="Pod",name="{name}","#);
    scraped(metric, &labels, instance, times, if instance == "second" { "3060+0" } else { "0+0" })
}

fn wait() -> [Value; 2] {
    [("first", (0, 40)), ("second", (51, END))].map(|(instance, times)| {
        scraped("kubecause_cause_wait_seconds", r#"cause="image_not_found","#, instance, times, "120+0")
    })
}

/// Exactly one alert that matches fires at every moment of `from..=to`, and none that is over a minute outside that.
fn fires_during(matchers: &str, (from, to): (u32, u32)) -> Vec<Value> {
    let spans = [(0, from - 1, 0), (from, to, 1), (to + 1, END - 1, 0)].into_iter().filter(|(from, to, _)| from < to);
    spans.map(|(from, to, count)| always(matchers, (from, to), count)).collect()
}

fn always(matchers: &str, (from, to): (u32, u32), count: u32) -> Value {
    let firing = format!(r#"count(ALERTS{{alertstate="firing",{matchers}}}) or vector(0)"#);
    let moments_that_differ = format!("sum_over_time((({firing}) != bool {count})[{}m:15s])", to - from);
    json!({"expr": moments_that_differ, "eval_time": format!("{to}m"), "exp_samples": [{"labels": "{}", "value": 0}]})
}

fn test_both_sets(alerts: &[&str], test: impl Fn(&str) -> Value) {
    for (options, finding_alert) in [(&[][..], "KubecauseImageNotFound"), (&["--compact"], "KubecauseFinding")] {
        let all = groups(&[options, &["--enable=probe_flaky,workload_held_up"]].concat());
        let rules = all.as_array().unwrap().iter().flat_map(|group| group["rules"].as_array().unwrap());
        let tested = rules.filter(|rule| alerts.iter().chain([&finding_alert]).any(|name| rule["alert"] == *name));
        let file = json!({"rule_files": ["rules.yaml"], "evaluation_interval": "15s", "tests": [test(finding_alert)]});
        promtool_test(&json!([{"name": "tested", "rules": Vec::from_iter(tested)}]), &file.to_string());
    }
}

#[test]
fn a_finding_that_is_pushed_out_fires_until_it_is_fixed() {
    let pushed_out = |name, until| {
        [finding(SINCE, name, "warning", "first", (0, 5)), finding(LEFT_OUT, name, "warning", "first", (5, until))]
    };
    let series = [
        &exporters()[..],
        &wait(),
        &pushed_out("unfixed", 40),
        &[finding(LEFT_OUT, "unfixed", "warning", "second", (51, END))],
        &pushed_out("fixed", 30),
        &pushed_out("fixed-unseen", 40),
        &pushed_out("let-in-again", 40),
        &[finding(SINCE, "let-in-again", "warning", "second", (51, END))],
        &pushed_out("worse", 25),
        &[finding(LEFT_OUT, "worse", "critical", "first", (25, 40))],
        &[finding(LEFT_OUT, "worse", "critical", "second", (51, END))],
        &[finding(SINCE, "disputed", "warning", "replica", (0, 20))],
        &[finding(LEFT_OUT, "disputed", "warning", "first", (0, 35))],
        &[finding(LEFT_OUT, "never-in", "warning", "first", (0, 40))],
    ]
    .concat();
    test_both_sets(&[], |alert| {
        // The full set cannot tell a fix from a moved onset until the new exporter has run for the wait, too.
        let fix_is_believed = if alert == "KubecauseFinding" { 52 } else { 54 };
        let checks = [
            fires_during(r#"name="unfixed""#, (3, END - 1)),
            fires_during(r#"name="fixed""#, (3, 31)),
            fires_during(r#"name="fixed-unseen""#, (3, fix_is_believed)),
            fires_during(r#"name="let-in-again""#, (3, END - 1)),
            fires_during(r#"name="worse",severity="warning""#, (3, 26)),
            fires_during(r#"name="worse",severity="critical""#, (25, END - 1)),
            fires_during(r#"name="disputed""#, (3, 36)),
            vec![always(r#"name="never-in""#, (0, END - 1), 0)],
        ];
        json!({"interval": "15s", "input_series": series, "promql_expr_test": checks.concat()})
    });
}

#[test]
fn a_held_alert_has_its_latest_text() {
    let info = |text: &str, times| {
        let labels = format!(r#"finding="f",summary="{text}",advice="Run",command="fix {text}","#);
        scraped("kubecause_finding_info", &labels, "first", times, "1+0")
    };
    let series = [
        &exporters()[..],
        &wait(),
        &[finding(SINCE, "f", "warning", "first", (0, 5)), finding(LEFT_OUT, "f", "warning", "first", (5, 40))],
        &[info("early", (0, 3)), info("later", (3, 10)), info("latest", (10, 40))],
    ]
    .concat();
    test_both_sets(&[], |alert| {
        let (runbook, topic) =
            if alert == "KubecauseFinding" { ("image_not_found", "overview") } else { (alert, "workloads") };
        let says = |minute: u32, text: &str| {
            let labels = json!({"finding": "f", "cause": "image_not_found", "severity": "warning", "kind": "Pod", "name": "f",
                                "cluster": "prod"});
            let annotations = json!({
                "summary": text, "description": format!("Run:\nfix {text}"), "command": format!("fix {text}"), "changed": "",
                "finding_url": "http://localhost:9797/findings/f?cause=image_not_found&kind=Pod&name=f",
                "runbook_url": format!("http://localhost:9797/runbooks/{runbook}"),
                "dashboard_url": format!("http://localhost:3000/d/kubecause-{topic}?from=now-3h&to=now&var-cluster=prod"),
            });
            json!({"eval_time": format!("{minute}m"), "alertname": alert,
                   "exp_alerts": [{"exp_labels": labels, "exp_annotations": annotations}]})
        };
        let checks = [says(4, "later"), says(38, "latest"), says(49, "latest")];
        json!({"interval": "15s", "input_series": series, "alert_rule_test": checks})
    });
}

#[test]
fn alerts_on_metrics_are_held_too_and_what_did_not_fit_pages_once() {
    let story = |metric: &str, labels: &str, value| {
        let left_out = format!("kubecause_left_out_{metric}");
        [
            scraped(&format!("kubecause_{metric}"), labels, "first", (0, 18), value),
            scraped(&left_out, labels, "first", (18, 40), value),
            scraped(&left_out, labels, "second", (51, 60), value),
        ]
    };
    let workload = r#"namespace="shop",workload_kind="Deployment",workload="db","#;
    let left_out = |labels, instance, times| scraped("kubecause_findings_left_out", labels, instance, times, "2000+1");
    let (critical, in_digest) = (r#"severity="critical",paging="true","#, r#"severity="warning",paging="false","#);
    let series = [
        &exporters()[..],
        &story(
            "probe_failure_ratio",
            &format!(r#"{}container="a",probe="liveness","#, workload.replace("db", "web")),
            "0.5+0",
        ),
        &story(
            "affected_workload_info",
            &format!(r#"{workload}finding="f",severity="critical",root_elsewhere="true","#),
            "1+0",
        ),
        &[
            left_out(critical, "first", (5, 40)),
            left_out(critical, "replica", (5, 20)),
            left_out(critical, "second", (51, 60)),
        ],
        &[left_out(in_digest, "first", (0, 40))],
    ]
    .concat();
    test_both_sets(&["KubecauseProbeFlaky", "KubecauseWorkloadHeldUp", "KubecauseFindingsLeftOut"], |_| {
        let checks = [
            fires_during(r#"alertname="KubecauseProbeFlaky""#, (18, 61)),
            fires_during(r#"alertname="KubecauseWorkloadHeldUp""#, (8, 61)),
            fires_during(r#"alertname="KubecauseFindingsLeftOut",severity="critical",paging="true""#, (10, 60)),
            vec![always(r#"alertname="KubecauseFindingsLeftOut",severity="warning""#, (0, END - 1), 0)],
        ];
        json!({"interval": "15s", "input_series": series, "promql_expr_test": checks.concat()})
    });
}
