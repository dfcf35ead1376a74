//! Faults of what is read from nodes and pods.

use std::net::TcpListener;
use std::time::Instant;

use super::trial::{A_WHILE, Case, blindness, is_stale};
use crate::kubecause;

/// The node has no kubelet, so that its address and its pod's can be anything that listens here.
pub fn a_kubelet_and_a_tap_are_slow_then_dead(mut case: Case) {
    // The API server itself is reached directly, since kubelets are trusted by the same CA.
    case.kubeconfig = case.lab.kubeconfig_of(&case.name, &case.name, crate::API_SERVER);
    case.options.truncate(1);
    let silent = ["10.99.0.1:6460", "10.99.0.1:6461"].map(|address| TcpListener::bind(address).unwrap());
    let trial = case.serve_seeing(&[]);
    case.shell(
        r#"kubectl create -f - <<YAML
apiVersion: v1
kind: Node
metadata: {name: $CASE}
spec: {unschedulable: true}
status:
  conditions: [{type: Ready, status: "True"}]
  addresses: [{type: InternalIP, address: 10.99.0.1}]
  daemonEndpoints: {kubeletEndpoint: {Port: 6460}}
YAML
        pod $CASE tapped "{nodeName: $CASE, containers: [{name: tap, image: none, readinessProbe: {tcpSocket: {port: 1}},
                           ports: [{name: kubecause-tap, containerPort: 6461}]}]}"
        kubectl -n $CASE patch pod tapped --subresource status -p '{"status": {
          "phase": "Running", "podIP": "10.99.0.1", "podIPs": [{"ip": "10.99.0.1"}], "containerStatuses": [
            {"name": "tap", "image": "none", "imageID": "", "ready": false, "restartCount": 1, "state": {"running": {}}}]}}'"#,
    );
    let both_say = |words: &'static str| {
        move |report: &_| {
            ["kubelet", "taps"].iter().all(|source| blindness(report, source)["detail"].to_string().contains(words))
        }
    };
    trial.goes_blind(&["kubelet", "taps"], "unreachable");
    trial.wait(0, both_say("no answer within"));
    // They delay nothing else.
    case.shell("broken_claim $CASE $CASE");
    let own = format!("StorageClass {}", case.name);
    trial.wait(20, |report| is_stale(report, &own) == Some(false));

    drop(silent);
    trial.wait(60, both_say("refused"));
    let mut tap = kubecause(&["tap", "--port", "1", "--web.listen-address", "10.99.0.1:6461"]);
    let _tap = case.lab.start("tap", &mut tap, "http://10.99.0.1:6461/readyz");
    case.shell(
        r#"kubectl patch node $CASE --subresource status -p '{"status": {"daemonEndpoints": {"kubeletEndpoint": {"Port": 10250}}}}'"#,
    );
    trial.wait(60, |_| trial.source_up("kubelet") == [1.0] && trial.source_up("taps") == [1.0]);
    trial.finish(&[&own, &format!("Pod {}/tapped", case.name)]);
}

/// Two servers complain of their clients. One's log falls silent on the way, and the other is fixed meanwhile.
pub fn one_log_hangs(mut case: Case) {
    case.options.push(format!("--pod-logs.namespace={}", case.name));
    case.shell(
        r#"for name in unseen seen; do
             pod $CASE $name "{terminationGracePeriodSeconds: 1, containers: [{name: server, image: 'lab.invalid/busybox:1',
               command: [sh, -c, 'while sleep 1; do echo Unexpected HTTP/1.x request: GET /; done']}]}"
           done"#,
    );
    let [unseen, seen] = ["unseen", "seen"].map(|name| format!("Pod {}/{name}", case.name));
    let trial = case.serve_seeing(&[]);
    trial.wait(120, |report| [&unseen, &seen].iter().all(|pod| is_stale(report, pod) == Some(false)));
    case.proxy.hang("/unseen/log");
    let began = Instant::now();
    trial.goes_blind(&["logs"], "unreachable");
    trial.wait(0, |report| is_stale(report, &unseen) == Some(true) && is_stale(report, &seen) == Some(false));
    case.shell("kubectl -n $CASE delete pod seen --wait=false");
    trial.wait(60, |report| is_stale(report, &seen).is_none());
    trial.keep(A_WHILE, |report| is_stale(report, &unseen) == Some(true));
    trial.assert_no_storm(began);
    case.proxy.heal();
    trial.wait(90, |report| is_stale(report, &unseen) == Some(false));
    let log = trial.exporter.daemon.log();
    assert!(!log.lines().any(|line| line.contains("cleared") && line.contains(&unseen)), "{log}");
    trial.finish(&[&unseen, &seen]);
}
