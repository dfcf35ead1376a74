//! How `diagnose` is told what a release is.

use super::*;

#[test]
fn a_selector_keeps_the_findings_of_its_workloads_and_a_slip_is_no_all_clear() {
    let (home, file) = (Home::new(), recording("exit-reasons"));
    let run = |choice: &[&str]| home.run(&[&["diagnose", "-f", &file], choice].concat());
    let Outcome { code, stdout, .. } = run(&["-l", "app in (unset,watcher),app!=watcher"]);
    assert!(code == 1 && stdout.contains("reasons/unset") && !stdout.contains("reasons/watcher"), "{stdout}");
    for (choice, said) in [
        (["-l", "app=unsett"], "there is no workload with the labels app=unsett"),
        (["--release", "shop"], "there is no workload of a Helm release shop"),
        (["-l", "app is web"], "--selector: cannot read"),
    ] {
        let Outcome { code, stderr, .. } = run(&choice);
        assert!(code == 2 && stderr.contains(said), "{stderr}");
    }
}

#[test]
fn a_wait_that_names_nothing_or_two_things_is_refused() {
    let home = Home::new();
    std::fs::write(home.0.path().join("values.yaml"), "replicas: 3\n").unwrap();
    for (arguments, said) in [
        ("--wait 1m", "needs something to follow"),
        ("--wait 1m -f values.yaml", "these files declare no object"),
        ("--wait 1m -f values.yaml deploy/web", "give no KIND/NAME"),
        ("--wait 1m -n shop --soak=-1s", "--soak cannot be negative"),
        ("-n shop --soak 1m", "--wait"),
    ] {
        let Outcome { code, stderr, .. } =
            home.run(&Vec::from_iter(["diagnose"].into_iter().chain(arguments.split(' '))));
        assert!(code == 2 && stderr.contains(said), "{arguments}: {stderr}");
    }
}

#[test]
fn manifests_of_which_nothing_is_there_do_not_pass() {
    let server = crash_logs::cluster(true);
    let home = crash_logs::home_of(&server);
    home.write("job.yaml", "{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}}");
    home.write("service.yaml", "{apiVersion: v1, kind: Service, metadata: {name: web}}");
    for (arguments, wanted_code, said) in [
        ("-f job.yaml", 2, "there is no Job default/migrate: apply"),
        ("-f service.yaml -n shop", 2, "there is no Service shop/web: apply"),
        ("-f job.yaml -f service.yaml -n shop -o html", 1, "<li>Job shop/migrate: failed"),
    ] {
        let Outcome { code, stdout, stderr } =
            home.run(&Vec::from_iter(["diagnose", "--wait=1m"].into_iter().chain(arguments.split(' '))));
        assert!(code == wanted_code && format!("{stdout}{stderr}").contains(said), "{arguments}: {stdout}{stderr}");
    }
}

#[test]
fn a_helm_release_has_the_workloads_of_other_kinds_whose_pods_bear_its_name() {
    let helm = json!({"meta.helm.sh/release-name": "store", "meta.helm.sh/release-namespace": "shop"});
    let labels = json!({"app.kubernetes.io/managed-by": "Helm"});
    let metadata = json!({"namespace": "shop", "name": "idle", "annotations": helm, "labels": labels});
    let idle = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": {"replicas": 0}});
    let pod = |name: &str, release: &str| {
        let mut pod = crash_logs::crashing("shop", name);
        pod["metadata"]["labels"] = json!({"app.kubernetes.io/instance": release});
        pod["metadata"]["ownerReferences"] =
            json!([{"apiVersion": "a.example/v1", "kind": "Canary", "name": name, "controller": true}]);
        pod
    };
    let home = Home::new();
    home.write("dump.json", list(&[idle, pod("ours", "store"), pod("theirs", "blog")]).to_string());
    let Outcome { code, stdout, stderr } = home.run(&["diagnose", "-f", "dump.json", "--release", "store"]);
    assert!(code == 1 && stdout.contains("shop/ours") && !stdout.contains("theirs"), "{stdout}{stderr}");
}
