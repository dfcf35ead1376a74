//! Which custom kinds are read from a cluster, and kinds that the config file describes.

use super::server::{Server, empty_cluster};
use super::*;

const LONG_AGO: &str = "2020-01-01T00:00:00Z";

/// It serves one kind of `group`, with one object, and lists that at `allowed` alone.
fn cluster(group: &'static str, kind: &str, allowed: &'static str, spec: Value, status: Value) -> Home {
    let (api_version, plural) = (format!("{group}/v1"), kind.to_lowercase() + "s");
    let metadata = json!({"namespace": "shop", "name": "main", "creationTimestamp": LONG_AGO});
    let resource =
        json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec, "status": status});
    let served = json!({"name": plural, "singularName": "", "kind": kind, "namespaced": true, "verbs": []});
    let server = Server::start(move |request| {
        match request.url.split('?').next().unwrap().strip_prefix(&format!("/apis/{group}")) {
            Some("") => (200, json!({"name": group, "versions": [{"groupVersion": api_version, "version": "v1"}]})),
            Some("/v1") => (200, json!({"groupVersion": api_version, "resources": [served]})),
            Some(path) if path == allowed => (200, json!({"metadata": {}, "items": [resource]})),
            Some(_) => (403, json!({})),
            None if request.url.starts_with("/api/v1/namespaces?") => {
                (200, json!({"metadata": {"resourceVersion": "1"}, "items": [{"metadata": {"name": "shop"}}]}))
            }
            None => empty_cluster(request),
        }
    });
    let home = Home::new();
    home.write_kubeconfig(&server.cluster, &json!({}));
    home
}

fn with_degraded_application(allowed: &'static str) -> Home {
    cluster("argoproj.io", "Application", allowed, json!({}), json!({"health": {"status": "Degraded"}}))
}

#[test]
fn diagnose_uses_the_presets_that_the_cluster_serves() {
    let home = with_degraded_application("/v1/applications");
    for (arguments, is_found) in [(&[][..], true), (&["application/main"], true), (&["--presets", "none"], false)] {
        let Outcome { stdout, stderr, .. } = home.run(&[&["diagnose"], arguments].concat());
        assert!(stdout.contains("shop/main is Degraded") == is_found && !stderr.contains("WARN"), "{stdout}{stderr}");
    }
}

#[test]
fn a_forbidden_preset_is_mentioned_only_if_it_was_asked_for() {
    let home = with_degraded_application("/v1/namespaces/shop/applications");
    let Outcome { stdout, stderr, .. } = home.run(&["diagnose"]);
    assert!(stdout.contains("Nothing is stuck") && !(stdout + &stderr).contains("Application"), "{stderr}");
    assert!(home.run(&["diagnose", "--presets", "argo-cd"]).stdout.contains("Application.argoproj.io"));
    assert!(home.run(&["diagnose", "-n", "shop"]).stdout.contains("shop/main is Degraded"));
}

#[test]
fn a_secret_is_judged_by_what_makes_it() {
    let status = json!({"conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": LONG_AGO}]});
    let home = cluster("cert-manager.io", "Certificate", "/v1/certificates", json!({"secretName": "tls"}), status);
    let is_found = |target| home.run(&["diagnose", target]).stdout.contains("shop/main is not Ready");
    assert_eq!(["secret/tls", "secret/other"].map(is_found), [true, false]);
}

#[test]
fn the_config_file_describes_a_kind_for_a_cluster_and_for_files() {
    let status = json!({"phase": "Broken", "error": "disk is full"});
    let home = cluster("db.example.com", "Database", "/v1/databases", json!({"password": "hunter2"}), status);
    let config = "version: 1
customResources:
  - group: db.example.com
    kind: Database
    signs:
      - {means: resting, field: spec.stopped, is: [true]}
      - {field: status.phase, is: [Broken], message: status.error}
    messages: [{has: [disk is full], says: it has no room}]";
    home.write("config", config);
    for input in [["--save", "saved"], ["-f", "saved"]] {
        let Outcome { stdout, stderr, .. } = home.run(&[&["diagnose", "--config.file", "config"], &input[..]].concat());
        assert!(
            stdout.contains("shop/main reports Broken: it has no room") && !stderr.contains("WARN"),
            "{stdout}{stderr}"
        );
    }
    for (right, written, error) in [
        ("field: status.phase", "field: phase", "is no field"),
        ("field: status.phase, ", "", "either a condition or a field"),
        ("signs", "sign", "unknown field `sign`"),
    ] {
        home.write("config", config.replace(right, written));
        let stderr = home.run(&["diagnose", "--config.file", "config"]).stderr;
        assert!(stderr.contains(error), "{stderr}");
    }
}
