//! What the Helm chart renders. These need no cluster.

use std::collections::BTreeMap;
use std::process::Command;

use kubecause_harness::process::{output, run};
use kubecause_harness::{read, repository};
use serde_json::{Value, json};

use crate::kubecause;

fn helm(command: &[&str], values: &Value) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, values.to_string()).unwrap();
    let mut helm = Command::new("helm");
    helm.args(command).args(["kubecause", "--namespace", "kubecause"]).arg(repository("deploy/chart"));
    output(helm.arg("--values").arg(file.path()))
}

fn try_render(values: &Value) -> Result<Vec<Value>, String> {
    Ok(serde_saphyr::from_multiple(&helm(&["template"], values)?).unwrap())
}

pub fn render(kind: &str, values: &Value) -> Vec<Value> {
    let objects = try_render(values).unwrap_or_else(|error| panic!("{error}"));
    objects.into_iter().filter(|object| object["kind"] == kind).collect()
}

/// Each rule object's name and `spec`, which is also a rule file.
pub fn rule_files(kind: &str, values: &Value) -> BTreeMap<String, Value> {
    let file = |mut object: Value| (object["metadata"]["name"].as_str().unwrap().into(), object["spec"].take());
    render(kind, values).into_iter().map(file).collect()
}

/// Each alert's rule, with its group's name and interval.
fn by_alert(files: impl Iterator<Item = Value>) -> BTreeMap<String, Value> {
    let mut rules = BTreeMap::new();
    for group in files.flat_map(|file| file["groups"].as_array().unwrap().clone()) {
        for rule in group["rules"].as_array().unwrap() {
            let twice = rules.insert(rule["alert"].to_string(), json!([group["name"], group["interval"], rule]));
            assert_eq!(twice, None);
        }
    }
    rules
}

fn assert_same_rules(kind: &str, values: &Value, options: &[&str]) {
    let printed = serde_saphyr::from_str(&run(kubecause(&["rules"]).args(options))).unwrap();
    let objects = rule_files(kind, values);
    for (name, file) in &objects {
        let groups = Vec::from_iter(file["groups"].as_array().unwrap().iter().map(|group| &group["name"]));
        assert_eq!(groups, [name], "each object has one group, of its own name");
    }
    let (printed, rendered) = (by_alert([printed].into_iter()), by_alert(objects.into_values()));
    assert_eq!(Vec::from_iter(rendered.keys()), Vec::from_iter(printed.keys()));
    printed.iter().for_each(|(alert, rule)| assert_eq!(&rendered[alert], rule));
}

#[test]
fn every_operator_gets_the_rules_that_the_binary_prints() {
    for (operator, kind) in
        [("prometheus", "PrometheusRule"), ("victoriametrics", "VMRule"), ("google", "ClusterRules")]
    {
        assert_same_rules(kind, &json!({"monitoring": {"operator": operator}}), &["--matcher", "kubecause_install="]);
    }
    let tenant = json!({"monitoring": {"operator": "prometheus"}, "namespaces": ["shop"]});
    assert_same_rules("PrometheusRule", &tenant, &["--matcher", "kubecause_install=kubecause/kubecause"]);
}

#[test]
fn the_compact_set_is_the_binarys_too() {
    for (choices, options) in [
        (json!({"compact": true}), &[][..]),
        (json!({"compact": true, "wait": "3m", "enable": ["probe_flaky"]}), &["--wait=3m", "--enable=probe_flaky"]),
    ] {
        let values = json!({"monitoring": {"operator": "prometheus"}, "prometheusRule": choices});
        assert_same_rules(
            "PrometheusRule",
            &values,
            &[&["--compact", "--matcher=kubecause_install="], options].concat(),
        );
    }
}

#[test]
fn the_values_do_what_the_options_of_rules_and_dashboards_do() {
    let url = r#"https://{{ or $labels.site "a&b" }}.example/"#;
    let values = json!({
        "monitoring": {"operator": "prometheus", "kubecauseUrl": url, "grafanaUrl": "https://grafana.example",
                       "namespaceLabel": "exported_namespace", "clusterLabel": "site"},
        "prometheusRule": {
            "wait": "1m30s", "waits": {"KubecauseQuotaExceeded": "1h08m", "probe_flaky": "45s", "blind": "0s"},
            "severity": "warning", "severities": {"unexplained": "info", "KubecauseProbeFlaky": "critical"},
            "labels": {"origin": "kube'cause", "site": "east"}, "targetLabels": ["replica"],
            "enable": ["workload_held_up", "volume_gone"], "disable": ["absent", "KubecauseVolumeGone"],
        },
    });
    let site = ["--namespace-label", "exported_namespace", "--cluster-label", "site", "--kubecause-url"];
    let overrides = "--wait 90s --wait quota_exceeded=68m --wait probe_flaky=45s --wait blind=0s --severity warning \
                     --severity unexplained=info --severity probe_flaky=critical --label origin=kube'cause \
                     --label site=east --target-label replica --enable workload_held_up,volume_gone \
                     --disable absent,volume_gone --grafana-url https://grafana.example --matcher kubecause_install=";
    let options = Vec::from_iter(overrides.split(' ').chain(site).chain([url]));
    assert_same_rules("PrometheusRule", &values, &options);

    let folder = tempfile::tempdir().unwrap();
    run(kubecause(&["dashboards"]).arg(folder.path()).args(site).arg(url));
    let maps = render("ConfigMap", &values);
    assert_eq!(maps.len(), std::fs::read_dir(&folder).unwrap().count());
    for (name, text) in maps.iter().flat_map(|map| map["data"].as_object().unwrap()) {
        let parsed = |text: &str| text.parse::<Value>().unwrap();
        assert!(parsed(text.as_str().unwrap()) == parsed(&read(folder.path().join(name))), "{name}");
    }
}

#[test]
fn values_that_cannot_work_are_refused_with_the_reason() {
    let rules = |choices: Value| json!({"monitoring": {"operator": "prometheus"}, "prometheusRule": choices});
    let tenant =
        |selector: &str| json!({"rbac": {"useClusterRole": false}, "namespaces": ["a"], "pagingNamespaces": selector});
    try_render(&tenant("kubernetes.io/metadata.name in (a, b), kubernetes.io/metadata.name!=c")).unwrap();
    let mut openshift: Value = serde_saphyr::from_str(&read(repository("deploy/values/openshift.yaml"))).unwrap();
    openshift["web"] = json!({"auth": "kubernetes", "allowTokensWithoutTls": true});
    let readers = json!([{"kind": "Group", "name": "on-call"}]);
    let cases = [
        (tenant("env in (prod,infra)"), "can only use kubernetes.io/metadata.name"),
        (tenant("kubernetes.io/metadata.name=a,!dev"), "can only use kubernetes.io/metadata.name"),
        (openshift, "needs serviceMonitor.authorization"),
        (json!({"web": {"auth": "kubernetes"}}), "needs web.tlsSecret"),
        (json!({"web": {"metricsReaders": readers}}), "need web.auth"),
        (json!({"web": {"findingsReaders": readers}}), "need web.auth"),
        (json!({"web": {"tlsSecret": "tls"}, "monitoring": {"operator": "google"}}), "needs serviceMonitor.tlsConfig"),
        (json!({"namespaces": ["shop", "bank"], "namespacesDenylist": ["bank"]}), "bank is in both"),
        (
            json!({"networkPolicy": {"enabled": true, "findingsFrom": [{"podSelector": {}}]}}),
            "needs web.findings=ownPort",
        ),
        (json!({"replica": 3}), "replica"),
        (json!({"alertSidecar": {"enabled": true}}), "needs alertmanager.urls"),
        (json!({"alertmanager": {"urls": ["dns+https://a"]}}), "needs alertmanager.caConfigMap"),
        (json!({"alertmanager": {"username": "me"}}), "a username with a passwordSecret"),
        (json!({"alertmanager": {"urls": ["http://me:secret@a"]}}), "/alertmanager/urls"),
        (json!({"web": {"findings": false}}), "/web/findings"),
        (json!({"rbac": {"useClusterRole": false}}), "needs `namespaces`"),
        (json!({"serviceAccount": {"create": false}}), "needs serviceAccount.name"),
        (json!({"namespaces": ["shop"], "crashLogs": {"enabled": true, "namespaces": ["bank"]}}), "has bank"),
        (json!({"crashLogs": {"namespaces": ["bank"]}}), "needs crashLogs.enabled"),
        (json!({"namespaces": ["shop"], "podLogs": {"namespaces": ["bank"]}}), "has bank"),
        (json!({"tap": {"node": {"enabled": true, "namespace": "kubecause"}}}), "would become privileged"),
        (json!({"alertmanagerConfig": {"enabled": true, "receivers": {"pager": {}}}}), "no route leads to pager"),
        (rules(json!({"disable": ["quota_exceded"]})), "there is no alert quota_exceded"),
        (rules(json!({"compact": true, "disable": ["volume_gone"]})), "the compact set of rules has no alert"),
        (rules(json!({"wait": "25h"})), "longer than 24h"),
        (rules(json!({"wait": "5 minutes"})), "/prometheusRule/wait"),
        (rules(json!({"labels": {"cause": "any"}})), "cause"),
    ];
    for (values, reason) in cases {
        let error = try_render(&values).map(drop).expect_err(reason);
        assert!(error.split_once("failed:").unwrap().1.contains(reason), "{error}");
    }
}

#[test]
fn the_labels_that_prometheus_selects_by_win_and_the_timeout_follows_the_interval() {
    let values = json!({"monitoring": {"operator": "prometheus", "labels": {"app.kubernetes.io/instance": "stack"}},
                        "serviceMonitor": {"interval": "5s"}});
    let (monitor, rules) = (&render("ServiceMonitor", &values)[0], &render("PrometheusRule", &values)[0]);
    for object in [monitor, rules] {
        assert_eq!(object["metadata"]["labels"]["app.kubernetes.io/instance"], "stack");
    }
    assert_eq!(monitor["spec"]["selector"]["matchLabels"]["app.kubernetes.io/instance"], "kubecause");
    assert_eq!(monitor["spec"]["endpoints"][0].get("scrapeTimeout"), None);
}

#[test]
fn the_notes_and_annotations_fit_the_install() {
    let with = |monitoring: Value| json!({"monitoring": monitoring});
    let operator = json!({"operator": "prometheus"});
    let tenant = json!({"monitoring": operator, "rbac": {"useClusterRole": false}, "namespaces": ["shop"]});
    let guarded = json!({"web": {"auth": "kubernetes", "tlsSecret": "tls"}});
    for (words, said_for, not_for) in [
        ("set pagingNamespaces", with(operator.clone()), tenant),
        ("PROMETHEUS MAY IGNORE", with(operator), with(json!({"operator": "prometheus", "labels": {"release": "a"}}))),
        ("NOTHING SCRAPES IT", guarded.clone(), json!({})),
        ("prometheus.io/scrape: ", json!({}), guarded),
    ] {
        let says = |values| helm(&["install", "--dry-run=client"], values).unwrap().contains(words);
        assert_eq!((says(&said_for), says(&not_for)), (true, false), "{words}");
    }
}

#[test]
fn the_sidecar_gets_its_files_and_prometheus_takes_the_entry_in_the_notes() {
    let values: Value = serde_saphyr::from_str(&read(repository("tests/lab/every-value.yaml"))).unwrap();
    let container = render("Deployment", &values)[0]["spec"]["template"]["spec"]["containers"][0].take();
    let arguments = Vec::from_iter(container["args"].as_array().unwrap().iter().filter_map(Value::as_str));
    assert!(arguments.contains(&"--sidecar.listen-address=:9799") && arguments.contains(&"--cluster-name=east"));
    let mounts = container["volumeMounts"].to_string();
    for (folder, _) in arguments.iter().filter_map(|argument| argument.split_once("-file=")?.1.rsplit_once('/')) {
        assert!(mounts.contains(&format!("\"{folder}\"")), "nothing is mounted at {folder}");
    }
    let refusal = output(kubecause(&arguments).args(["--kubeconfig", "/no/kubeconfig"])).unwrap_err();
    assert!(refusal.contains("\nkubecause: "), "{refusal}");

    let values = json!({"alertSidecar": {"enabled": true, "senderNamespaces": ["monitoring"]}, "alertmanager": {"urls": ["http://a"]}});
    let secrets = render("Secret", &values);
    assert!(secrets.len() == 2 && secrets[0]["data"] == secrets[1]["data"]);
    let notes = helm(&["install", "--dry-run=client"], &values).unwrap();
    let stack_values = notes.split("\n\n").find(|paragraph| paragraph.starts_with("  prometheus:")).unwrap();
    let entries = serde_saphyr::from_str::<Value>(stack_values).unwrap()["prometheus"]["prometheusSpec"]["additionalAlertManagerConfigs"].take();
    let config = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&config, json!({"alerting": {"alertmanagers": entries}}).to_string()).unwrap();
    run(Command::new("promtool").args(["check", "config", "--syntax-only"]).arg(config.path()));
    assert_eq!(entries[0]["timeout"], crate::alert_sidecar::TIMEOUT);
}

#[test]
fn the_commands_in_the_notes_have_the_installs_labels_and_link() {
    let site = json!({"operator": "none", "namespaceLabel": "exported_namespace", "clusterLabel": "site", "kubecauseUrl": "https://k.example"});
    let options = " --namespace-label exported_namespace --cluster-label site --kubecause-url 'https://k.example'\n";
    for has_rules in [true, false] {
        let values = json!({"monitoring": site, "prometheusRule": {"enabled": has_rules}});
        let notes = helm(&["install", "--dry-run=client"], &values).unwrap();
        assert!(notes.contains(options), "{notes}");
    }
}

/// `helm upgrade --reuse-values` gives an older install none of the newer defaults.
#[test]
fn alertmanagers_ca_is_found_without_the_charts_defaults() {
    let values = json!({"alertmanager": {"urls": ["https://a"], "caConfigMap": "ca", "caKey": null}});
    assert!(render("Deployment", &values)[0].to_string().contains("/alertmanager-ca/ca.crt\""));
}

#[test]
fn logs_are_granted_only_where_they_are_read() {
    let granted_in = |values: Value| {
        let objects = try_render(&values).unwrap().into_iter();
        let roles = objects.filter(|object| object["rules"].to_string().contains("pods/log"));
        Vec::from_iter(roles.map(|role| role["metadata"]["namespace"].as_str().unwrap_or("everywhere").to_owned()))
    };
    assert_eq!(granted_in(json!({})), [""; 0]);
    assert_eq!(granted_in(json!({"podLogs": {"namespaces": ["shop"], "selector": {"a": "b"}}})), ["shop"]);
    assert_eq!(granted_in(json!({"podLogs": {"selector": {"a": "b"}}, "namespaces": ["bank"]})), ["bank"]);
    assert_eq!(granted_in(json!({"podLogs": {"selector": {"a": "b"}}})), ["everywhere"]);
    assert_eq!(
        granted_in(json!({"crashLogs": {"enabled": true}, "podLogs": {"namespaces": ["shop"]}})),
        ["everywhere"]
    );
    assert_eq!(granted_in(json!({"crashLogs": {"enabled": true}, "namespaces": ["bank"]})), ["bank"]);
    let crash_logs = json!({"enabled": true, "namespaces": ["bank", "shop"]});
    assert_eq!(granted_in(json!({"crashLogs": crash_logs, "podLogs": {"namespaces": ["shop"]}})), ["shop", "bank"]);
}

#[test]
fn the_plain_manifests_are_rendered_from_this_chart() {
    let folder = tempfile::tempdir().unwrap();
    run(Command::new(repository("deploy/render")).arg(folder.path()));
    let files = run(Command::new("find").args([".", "-type", "f"]).current_dir(&folder));
    assert!(files.contains("rbac.yaml"));
    for file in files.lines() {
        let is_current = read(folder.path().join(file)) == read(repository("deploy/manifests").join(file));
        assert!(is_current, "deploy/manifests/{file} is out of date: run tests/regenerate");
    }
}

#[test]
fn the_chart_is_clean_and_has_the_programs_version() {
    run(Command::new("helm").args(["lint", "--strict"]).arg(repository("deploy/chart")));
    let chart: Value = serde_saphyr::from_str(&read(repository("deploy/chart/Chart.yaml"))).unwrap();
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!([&chart["version"], &chart["appVersion"]], [version; 2]);
    assert!(read(repository("deploy/manifests/tap-sidecar.yaml")).contains(&format!("kubecause:{version}\n")));
}
