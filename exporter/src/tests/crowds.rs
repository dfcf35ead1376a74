//! Trouble in bulk, and what keeps its cost in proportion. The costs themselves are the benchmark's to measure.

use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::*;
use crate::facts::Pod;

const LONG_AGO: &str = "2020-01-01T00:00:00Z";

fn node(name: &str, cpu: &str, is_down: bool) -> Value {
    let taints = is_down.then(|| json!([{"key": "node.kubernetes.io/unreachable", "effect": "NoSchedule"}]));
    let ready =
        json!({"type": "Ready", "status": if is_down { "Unknown" } else { "True" }, "lastTransitionTime": LONG_AGO});
    json!({
        "metadata": {"name": name}, "spec": {"taints": taints},
        "status": {"allocatable": {"cpu": cpu, "pods": "110"}, "conditions": [ready]},
    })
}

fn pod(name: &str, cpu: &str) -> Value {
    let container = json!({"name": "app", "resources": {"requests": {"cpu": cpu}}});
    json!({"metadata": {"namespace": "crowd", "name": name, "creationTimestamp": LONG_AGO}, "spec": {"containers": [container]}})
}

fn unschedulable(mut pod: Value) -> Value {
    let message = "0/1 nodes are available: 1 Insufficient cpu.";
    let refusal = json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message});
    pod["status"] = json!({"phase": "Pending", "conditions": [refusal]});
    pod
}

fn running_on(node: &str, mut pod: Value) -> Value {
    pod["spec"]["nodeName"] = node.into();
    pod["status"] = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
    pod
}

fn cluster(nodes: impl IntoIterator<Item = Value>, pods: impl IntoIterator<Item = Value>) -> Recording {
    let of = |source| move |object| (source, object);
    cluster_of(nodes.into_iter().map(of("nodes")).chain(pods.into_iter().map(of("pods"))))
}

fn cluster_of(objects: impl Iterator<Item = (&'static str, Value)>) -> Recording {
    recorded("missing-image").restarted(objects.map(|(source, object)| (source.to_owned(), object)).collect())
}

#[test]
fn a_lost_zone_does_not_hang_every_pod_on_every_node() {
    let nodes = (0..40).map(|number| node(&format!("lost-{number:02}"), "4", true)).chain([node("full", "4", false)]);
    let pods = (0..50).map(|number| unschedulable(pod(&format!("waiting-{number}"), "1")));
    let report = last_report(&cluster(nodes, pods.chain([running_on("full", pod("filler", "4"))])));
    assert_eq!(verdicts(&report), ["warning many_nodes_down Cluster nodes"]);
    assert_eq!(report.findings[0].affects.len(), 50 + 40);
    assert!(report.findings[0].evidence.contains(&"The cluster has 41 nodes, with 40 down like this".into()));
}

#[test]
fn a_spreading_outage_leaves_its_first_finding_in_place() {
    let nodes = [node("z-first", "4", true), node("full", "4", false)];
    let recording = cluster(nodes, [unschedulable(pod("waiting", "1")), running_on("full", pod("filler", "4"))]);
    let now = last_report(&recording).time;
    let fallen = ["a", "b", "c"].map(|name| {
        let mut node = node(name, "4", true);
        node["status"]["conditions"][0]["lastTransitionTime"] = json!(now);
        put("nodes", node)
    });
    let report = last_report(&recording.then(1, json!(fallen)).then(100, json!([])));
    assert_eq!(verdicts(&report), ["warning node_down Node z-first"]);
    assert_eq!(report.findings[0].affects.len(), 1);
}

#[test]
fn a_lost_zone_does_not_hang_a_pod_on_every_node_that_could_use_its_volume() {
    const ZONE: &str = "topology.kubernetes.io/zone";
    let in_zone = |zone: &str, mut object: Value| {
        object["metadata"]["labels"] = json!({ZONE: zone});
        object
    };
    let lost = (0..40).map(|number| in_zone("a", node(&format!("lost-{number:02}"), "4", true)));
    let volume = in_zone("a", json!({"metadata": {"name": "disk"}, "spec": {}, "status": {"phase": "Bound"}}));
    let claim = json!({
        "metadata": {"namespace": "crowd", "name": "data"}, "spec": {"volumeName": "disk"}, "status": {"phase": "Bound"},
    });
    let mut waiting = unschedulable(pod("waiting", "1"));
    waiting["spec"]["volumes"] = json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]);
    let nodes = lost.chain([in_zone("b", node("well", "4", false))]).map(|node| ("nodes", node));
    let others = [("persistentvolumes", volume), ("persistentvolumeclaims", claim), ("pods", waiting)];
    let report = last_report(&cluster_of(nodes.chain(others)));
    assert_eq!(verdicts(&report), ["warning zone_down Zone a"]);
}

#[test]
fn pods_share_an_answer_only_if_they_ask_the_same() {
    let mut choosy = pod("choosy", "1");
    choosy["spec"]["nodeSelector"] = json!({"disk": "fast"});
    let waiting = [pod("small", "1"), pod("huge", "5"), choosy].map(unschedulable);
    let pods = waiting.into_iter().chain([running_on("only", pod("filler", "4"))]);
    let mut verdicts = verdicts(&last_report(&cluster([node("only", "4", false)], pods)));
    verdicts.sort();
    let expected =
        ["node_selector_unmatched Pod crowd/choosy", "nodes_full Pod crowd/small", "pod_too_big Pod crowd/huge"];
    assert_eq!(verdicts, expected.map(|verdict| format!("warning {verdict}")));
}

#[test]
fn a_nodes_load_follows_its_pods() {
    let (first, second) = (running_on("only", pod("first", "3")), running_on("only", pod("second", "500m")));
    let recording = cluster([node("only", "4", false)], [first, unschedulable(pod("waiting", "2"))])
        .then(1, json!([put("pods", second.clone())]))
        .then(1, json!([delete("pods", &second)]));
    let free = |report: &Report| {
        crate::text::between(&report.findings[0].evidence[1].to_string(), " has ", " free").unwrap().to_owned()
    };
    assert_eq!(Vec::from_iter(reports(&recording).iter().map(free)), ["1", "500m", "1"]);
}

#[test]
fn a_healthy_pod_that_once_restarted_is_visited_only_for_a_while() {
    let mut restarted = running_on("only", pod("restarted", "1"));
    restarted["status"]["containerStatuses"] =
        json!([{"name": "app", "ready": true, "restartCount": 1, "state": {"running": {"startedAt": LONG_AGO}}}]);
    let engine = replayed(&cluster([], [restarted]));
    let visited = |time: &str| engine.view(time.parse().unwrap()).troubled::<Pod>().count();
    assert_eq!([visited("2020-01-01T00:15:00Z"), visited("2020-01-01T00:25:00Z")], [1, 0]);
}

#[test]
fn among_hundreds_left_on_a_dead_node_a_pod_that_is_awaited_leads_there() {
    let left_behind = |namespace: &str, name: &str| {
        let mut pod = running_on("lost", pod(name, "1m"));
        (pod["metadata"]["namespace"], pod["metadata"]["deletionTimestamp"]) = (namespace.into(), LONG_AGO.into());
        ("pods", pod)
    };
    let pods = (0..300).map(|number| left_behind("crowd", &format!("pod-{number}")));
    let going =
        json!({"metadata": {"name": "going", "deletionTimestamp": LONG_AGO}, "status": {"phase": "Terminating"}});
    let others = [("nodes", node("lost", "4", true)), ("namespaces", going), left_behind("going", "last")];
    let report = last_report(&cluster_of(pods.chain(others)));
    assert_eq!(verdicts(&report), ["warning node_down Node lost"]);
    let chain = Vec::from_iter(report.findings[0].chain.entries().iter().map(|entry| entry.object.to_string()));
    assert_eq!(chain[251..], ["Pod going/last", "Namespace going"]);
}
