//! `diagnose --wait`, as a pipeline runs it.

use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::thread::Scope;
use std::time::Instant;

use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::scenario::Scenario;
use kubecause_harness::{ensure, eventually};
use serde_json::json;

use crate::{API_SERVER, diagnose, kubecause};

fn gate(kubeconfig: &Path, arguments: &str) -> Command {
    let mut command = kubecause(&["diagnose"]);
    command.args(arguments.split(' ')).arg("--kubeconfig").arg(kubeconfig);
    command
}

#[track_caller]
fn assert_ends(mut gate: Command, code: i32, phrases: &[&str]) {
    let output = gate.output().unwrap();
    let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    println!("{said}");
    assert!(!said.contains(" INFO "), "the rest of the cluster is not its business: {said}");
    assert_eq!(output.status.code(), Some(code), "{said}");
    assert!(phrases.iter().all(|phrase| said.contains(phrase)), "not all of {phrases:?} in {said}");
}

/// A Deployment whose pod runs `script`.
fn deployment(name: &str, script: &str) -> String {
    let (labels, command) = (json!({"app": name}), ["sh", "-c", script]);
    let container = json!({"name": name, "image": "lab.invalid/busybox:1", "command": command,
                           "resources": {"limits": {"memory": "32Mi"}}});
    let pod = json!({"metadata": {"labels": labels}, "spec": {"containers": [container], "terminationGracePeriodSeconds": 1}});
    let spec = json!({"selector": {"matchLabels": labels}, "template": pod});
    format!(
        "---\n{}\n",
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": spec})
    )
}

/// Each gate runs beside the others, in `scope`.
fn whole_releases<'s>(scope: &'s Scope<'s, '_>, lab: &Lab, kubeconfig: &Path) {
    // It fills 40Mi, and then blocks on a pipe that nobody reads.
    let hungry = deployment("hungry", "mkfifo /tmp/pipe; sleep 25; exec dd if=/dev/zero bs=40M 1<>/tmp/pipe");
    let calm = deployment("calm", "sleep 1d");
    let unset = deployment("unset", ": ${QUEUE_NAME?}");
    let stumbler = deployment("stumbler", "[ -e /dev/shm/tried ] && exec sleep 1d; touch /dev/shm/tried; exit 1");
    let good = lab.write("good.yaml", &(calm.clone() + &stumbler));
    lab.shell(r#"mkdir -p "$LAB/chart/templates""#);
    lab.write("chart/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}");
    lab.write("chart/templates/all.yaml", &(calm + &hungry));
    lab.write("bad.yaml", &(unset + &deployment("silent", "exit 1")));
    lab.shell(
        r#"helm install shop "$LAB/chart" -n charted --create-namespace
           kubectl create namespace applied; kubectl -n applied apply -f "$LAB/good.yaml"
           kubectl create namespace crashing; kubectl -n crashing apply -f "$LAB/bad.yaml""#,
    );
    let ends = |arguments: &str, code, seconds: Range<u64>, phrases: &'static [&str]| {
        let (gate, arguments) = (gate(kubeconfig, arguments), arguments.to_owned());
        scope.spawn(move || {
            let started = Instant::now();
            assert_ends(gate, code, phrases);
            assert!(seconds.contains(&started.elapsed().as_secs()), "{arguments} took {:?}", started.elapsed());
        });
    };
    // The upper limits leave room for a busy machine. The replays of this fault have the exact times.
    ends("--release shop --wait 5m", 1, 25..120, &["Waiting cannot help", "charted/hungry", "lack of memory"]);
    ends(&format!("-f {} -n applied --wait 5m", good.display()), 0, 40..180, &["The release is up, with 2 workloads"]);
    ends("-l app=unset --wait 5m", 1, 0..90, &["Waiting cannot help", "QUEUE_NAME"]);
    ends("deploy/silent --wait 5m", 1, 25..180, &["Waiting cannot help", "container_crashing"]);
    ends("-n crashing --wait 5m", 1, 0..90, &["Waiting cannot help", "QUEUE_NAME"]);
    ends("--release shpo --wait 5m", 2, 0..60, &["there is no workload of a Helm release shpo"]);
    ends(&format!("-f {} --wait 5m", good.display()), 2, 0..60, &["there is no Deployment default/calm"]);
}

#[test]
fn it_passes_a_good_rollout_waits_for_a_node_and_fails_early_with_the_cause() {
    let lab = Lab::up("gate", &[]);
    let scenarios = ["scale-up", "rwo-rollout", "missing-account", "muted"].map(Scenario::named);
    lab.stage(&Vec::from_iter(&scenarios));
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let gate_of = |arguments| gate(&kubeconfig, arguments);
    let mut patient = Daemon::start(&mut gate_of("deploy/auth --wait 9m --soak 5s"), &lab.folder.join("logs/gate.log"));

    std::thread::scope(|scope| {
        whole_releases(scope, &lab, &kubeconfig);
        assert_ends(gate_of("deploy/reader --wait 5m"), 0, &["rolled out, 1 of 1 ready"]);
    });
    assert_ends(gate_of("deploy/mongo --wait 5m"), 1, &["Waiting cannot help", "rwo_rollout_deadlock", "Recreate"]);
    assert_ends(gate_of("deploy/auth --wait 10s"), 1, &["The time is up", "waiting for a new node"]);
    assert_ends(gate_of("deploy/vm --wait 5m"), 2, &["in each of parked and playground"]);
    assert_ends(gate_of("deploy/vm -n orders --wait 5m"), 2, &["there is no deploy/vm in orders"]);
    assert_ends(gate_of("service/kubernetes --wait 5m"), 2, &["--wait follows a deployment"]);

    // A pipeline's account often has only a Role.
    lab.shell("kubectl -n accounts create rolebinding ci --clusterrole view --serviceaccount accounts:reader");
    let tenant = lab.kubeconfig_of("accounts", "reader", API_SERVER);
    assert_ends(
        gate(&tenant, "deploy/api -n accounts --wait 5m"),
        1,
        &["Waiting cannot help", "service_account_missing"],
    );
    assert_ends(gate(&tenant, "deploy/mongo -n orders --wait 1h"), 2, &["not allowed to list and watch deployments"]);

    // The old pod is a dead end, and stays until the slow new one is ready.
    let typo = ["deploy/typo", "--kubeconfig", kubeconfig.to_str().unwrap()];
    eventually(120, || ensure(diagnose(&typo).0 == 1, || "no finding yet".into()));
    lab.shell(r#"kubectl -n parked patch deploy/typo -p '{"spec": {"minReadySeconds": 15, "template": {"spec": {"nodeSelector": null}}}}'"#);
    assert_ends(gate_of("deploy/typo --wait 5m --soak 0s"), 0, &["1 of 1 new and 1 old pods", "rolled out"]);

    lab.shell(
        r#"kubectl -n parked create job broken --image lab.invalid/busybox:1 --dry-run=client -o json -- false |
             kubectl patch --local -f - -p '{"spec": {"backoffLimit": 0}}' -o json | kubectl create -f -
           kubectl -n parked create job fine --image lab.invalid/busybox:1 -- true"#,
    );
    assert_ends(gate_of("job/broken --wait 5m"), 1, &["Job parked/broken: failed"]);
    assert_ends(gate_of("job/fine --wait 5m"), 0, &["Job parked/fine: complete"]);

    assert!(
        patient.log().contains("which the autoscaler is adding") && !patient.log().contains("cannot"),
        "{}",
        patient.log()
    );
    lab.shell(r#"kubectl get node autopilot-1 -o json | sed 's/autopilot-1/autopilot-2/' | kubectl create -f -"#);
    assert!(patient.wait(120).success(), "{}", patient.log());
}
