//! A zone is lost under 200 workloads of four teams, and comes back: who is told, and how often.

use std::collections::BTreeSet;

use kubecause_harness::lab::Lab;
use kubecause_harness::scenario::findings;
use kubecause_harness::{ensure, eventually};
use serde_json::{Value, json};

use crate::alert_routing::{Shipped, create, deployment};
use crate::servers::Server;
use crate::{API_SERVER, Exporter};

const WORKLOADS: usize = 200;
const TEAMS: usize = 4;
const NODES: &str = "lost-0 lost-1 lost-2 lost-3";

fn node(name: &str) -> Value {
    let labels = json!({"lab.invalid/stand-in": "lost", "topology.kubernetes.io/zone": "zone-b"});
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels},
           "status": {"allocatable": {"cpu": "8", "memory": "8Gi", "pods": "110"}, "conditions": [{"type": "Ready", "status": "True"}]}})
}

/// One in twenty is evicted at once, so that its replacement waits for the zone.
fn workload(number: usize) -> Value {
    let seconds = if number.is_multiple_of(20) { 0 } else { 3600 };
    let toleration =
        json!({"key": "node.kubernetes.io/unreachable", "effect": "NoExecute", "tolerationSeconds": seconds});
    let pod =
        json!({"containers": [{}], "nodeSelector": {"lab.invalid/stand-in": "lost"}, "tolerations": [toleration]});
    deployment(&format!("team-{}", number % TEAMS), &format!("app-{number}"), pod)
}

fn set_nodes(lab: &Lab, ready: Value) {
    lab.shell(&format!(
        "kubectl patch nodes {NODES} --subresource status -p '{}'",
        json!({"status": {"conditions": [ready]}})
    ));
}

/// What the node controller or the kubelet would say of the running pods that `kubectl get pods SCOPE` lists.
fn set_pods(lab: &Lab, scope: &str, ready: &str) {
    // A controller may write to a pod in between, and on a busy machine one try takes long.
    eventually(120, || {
        let mut pods: Value = serde_json::from_str(
            &lab.shell(&format!("kubectl get pods {scope} --field-selector status.phase=Running -o json")),
        )
        .unwrap();
        for pod in pods["items"].as_array_mut().unwrap() {
            pod["status"]["conditions"] =
                json!([{"type": "Ready", "status": ready, "lastTransitionTime": went_down()}]);
        }
        let file = lab.write("pods.json", &pods.to_string());
        lab.try_shell(&format!("kubectl replace --subresource status --validate=false -f '{}'", file.display()))
    });
}

/// Long enough ago that no wait is left.
fn went_down() -> String {
    (jiff::Timestamp::now() - jiff::SignedDuration::from_mins(10)).strftime("%FT%TZ").to_string()
}

#[test]
fn a_lost_zone_pages_once_tells_each_team_once_and_resolves_once() {
    let lab = Lab::up("zone", &[]);
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let exporter = Exporter::start(&lab, &kubeconfig, 9797, &["--copy-label", "team"]);
    let shipped = Shipped::start(&lab.folder);
    let (targets, options) = (json!([{"targets": ["127.0.0.1:9797"]}]), ["--wait", "team_held_up=0s"]);
    let prometheus = Server::prometheus(&lab.folder, targets, Some((&shipped.alertmanager, &options)));
    let teams = BTreeSet::from_iter((0..TEAMS).map(|number| format!("team-{number}")));
    let namespace =
        |name| json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": {"team": name}}});
    create(&lab, teams.iter().map(namespace).chain(NODES.split(' ').map(node)).chain((0..WORKLOADS).map(workload)));
    eventually(180, || {
        let running = lab.shell("kubectl get pods -A --field-selector status.phase=Running -o name").lines().count();
        ensure(running == WORKLOADS, || format!("{running} pods run"))
    });

    set_nodes(
        &lab,
        json!({"type": "Ready", "status": "Unknown", "reason": "NodeStatusUnknown", "lastTransitionTime": went_down()}),
    );
    set_pods(&lab, "-A", "False");
    let page = eventually(150, || shipped.pager.alerts("firing").pop().ok_or_else(|| exporter.report().to_string()));
    println!("{}\n{}", page["annotations"]["summary"], page["annotations"]["description"]);
    assert_eq!(
        (&page["labels"]["alertname"], &page["labels"]["name"]),
        (&json!("KubecauseZoneDown"), &json!("zone-b"))
    );
    assert_eq!(page["labels"]["team"], Value::Null);
    assert_eq!(findings(&exporter.report())[0]["outage"]["workloads"], WORKLOADS);
    // A team is only sure to hear of what lasts for 90 seconds.
    let has_lasted = "kubecause_outage_team_info and on (finding) kubecause_outage_team_info offset 90s";
    eventually(150, || ensure(prometheus.query(has_lasted).len() == TEAMS, || exporter.metrics()));
    assert_eq!(prometheus.query(r#"kubecause_outage_team_info{outage_summary=~".* and 40 more"}"#).len(), TEAMS);

    // The nodes are back before their pods.
    set_nodes(&lab, json!({"type": "Ready", "status": "True"}));
    eventually(60, || {
        let report = exporter.report();
        ensure(matches!(findings(&report), [only] if only["recovering"] == true), || report.to_string())
    });
    teams.iter().for_each(|team| set_pods(&lab, &format!("-n {team}"), "True"));
    eventually(240, || {
        let (resolved, told) = (shipped.pager.alerts("resolved"), shipped.chat.alerts("firing"));
        ensure(!resolved.is_empty() && told.len() >= TEAMS, || format!("{resolved:?}, {told:?}, {}", exporter.report()))
    });
    assert_eq!((shipped.pager.alerts("firing").len(), shipped.pager.alerts("resolved").len()), (1, 1));
    assert_eq!(shipped.digest.alerts("firing"), [Value::Null; 0]);
    let mut untold = teams.clone();
    for alert in shipped.chat.alerts("firing") {
        let (team, summary) =
            (alert["labels"]["team"].as_str().unwrap(), alert["annotations"]["summary"].as_str().unwrap());
        assert!(untold.remove(team) && alert["labels"]["finding"] == page["labels"]["finding"], "{alert:#}");
        assert!(summary.matches("Deployment ").count() == summary.matches(&format!(" {team}/")).count(), "{summary}");
        assert!(summary.contains("Zone zone-b") && summary.contains(&format!(" {team}/app-")), "{summary}");
    }
}
