//! The binary as its users meet it, with no cluster and no tools.

#[path = "cli/archives.rs"]
mod archives;
#[path = "cli/bundles.rs"]
mod bundles;
#[path = "cli/connections.rs"]
mod connections;
#[path = "cli/crash_logs.rs"]
mod crash_logs;
#[path = "cli/demo.rs"]
mod demo;
#[path = "cli/expectations.rs"]
mod expectations;
#[path = "cli/files.rs"]
mod files;
#[path = "cli/flags.rs"]
mod flags;
#[path = "cli/frozen.rs"]
mod frozen;
#[cfg(target_os = "linux")]
#[path = "cli/integrations/mod.rs"]
mod integrations;
#[cfg(unix)]
#[path = "cli/logins.rs"]
mod logins;
#[path = "cli/markdown.rs"]
mod markdown;
#[cfg(unix)]
#[path = "cli/mcp.rs"]
mod mcp;
#[path = "cli/mixed_files.rs"]
mod mixed_files;
#[path = "cli/presets.rs"]
mod presets;
#[path = "cli/releases.rs"]
mod releases;
#[cfg(target_os = "linux")]
#[path = "cli/screen.rs"]
mod screen;
#[path = "cli/secrets.rs"]
mod secrets;
#[path = "cli/server.rs"]
mod server;
#[path = "cli/web.rs"]
mod web;

use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use kubecause_harness::metrics::values;
use kubecause_harness::process::Daemon;
use kubecause_harness::scenario::{Scenario, check_findings, findings};
use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};
use tempfile::TempDir;

/// An empty home folder, so that no test can find a real kubeconfig.
struct Home(TempDir);

struct Outcome {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kubecause"));
        command.args(arguments).env_clear().env("HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    fn run(&self, arguments: &[&str]) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    fn report(&self, arguments: &[&str]) -> Value {
        let outcome = self.run(&[&["diagnose", "-o", "json"], arguments].concat());
        serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{arguments:?}: {}", outcome.stderr))
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &[&str], words: &str) {
        let Outcome { code, stdout, stderr } = self.run(arguments);
        assert_eq!((code, &*stdout, stderr.lines().count()), (2, "", 1), "{arguments:?}: {stderr}");
        assert!(stderr.starts_with("kubecause: ") && stderr.contains(words), "{arguments:?}: {stderr}");
    }

    fn write_kubeconfig(&self, cluster: &Value, user: &Value) {
        let config = json!({
            "current-context": "c",
            "clusters": [{"name": "c", "cluster": cluster}],
            "users": [{"name": "u", "user": user}],
            "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}],
        });
        self.write(".kube/config", config.to_string());
    }

    #[track_caller]
    fn assert_sees_the_cluster(&self, variables: &[(&str, &str)]) {
        let output = self.command(&["diagnose"]).envs(variables.iter().copied()).output().unwrap();
        assert!(output.stdout.starts_with(b"Nothing is stuck"), "{output:?}");
    }

    /// A kubeconfig for a loopback port on which nothing listens.
    fn write_dead_kubeconfig(&self) {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        self.write_kubeconfig(&json!({"server": format!("http://{address}")}), &json!({}));
    }

    /// Starts a server on a free port, and returns its URL.
    fn start(&self, command: &str) -> (Daemon, String) {
        self.start_with(&[command])
    }

    fn start_with(&self, arguments: &[&str]) -> (Daemon, String) {
        let daemon = Daemon::start(
            &mut self.command(&[arguments, &["--web.listen-address", "127.0.0.1:0"]].concat()),
            &self.0.path().join("log"),
        );
        let port = eventually(60, || {
            let log = daemon.log();
            let (_, rest) = log.rsplit_once("serving at http://127.0.0.1:").ok_or(&log)?;
            rest.split_once('/').map(|(port, _)| port.to_owned()).ok_or(log.clone())
        });
        (daemon, format!("http://127.0.0.1:{port}"))
    }
}

fn recording(scenario: &str) -> String {
    Scenario::named(scenario).recording_path().display().to_string()
}

fn demo_recording() -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("demo/incidents.jsonl").display().to_string()
}

/// The end of a recording, as the objects that kubectl would print.
fn objects(scenario: &str) -> Vec<Value> {
    let kinds = [
        ("deployments", "apps/v1", "Deployment"),
        ("replicasets", "apps/v1", "ReplicaSet"),
        ("pods", "v1", "Pod"),
        ("services", "v1", "Service"),
        ("endpointslices", "discovery.k8s.io/v1", "EndpointSlice"),
        ("persistentvolumeclaims", "v1", "PersistentVolumeClaim"),
        ("storageclasses", "storage.k8s.io/v1", "StorageClass"),
        ("namespaces", "v1", "Namespace"),
        ("events", "v1", "Event"),
        ("validatingwebhookconfigurations", "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration"),
    ];
    let with_kind = |(source, mut object): (String, Value)| {
        let (_, api_version, kind) = kinds.iter().find(|(known, ..)| *known == source)?;
        (object["apiVersion"], object["kind"]) = ((*api_version).into(), (*kind).into());
        Some(object)
    };
    Scenario::named(scenario).recording().objects().into_iter().filter_map(with_kind).collect()
}

fn list(items: &[Value]) -> Value {
    json!({"apiVersion": "v1", "kind": "List", "items": items})
}

#[test]
fn what_stops_it_is_one_clear_line_and_exit_2() {
    let home = Home::new();
    for command in ["serve", "diagnose"] {
        home.assert_fails(&[command], "found no kubeconfig");
        home.assert_fails(&[command, "--kubeconfig", "nowhere"], "cannot read kubeconfig nowhere");
    }
    home.write("broken", "users: [{token: hunter2");
    home.assert_fails(&["diagnose", "--kubeconfig", "broken"], "broken is not a valid kubeconfig");

    home.write_dead_kubeconfig();
    home.assert_fails(&["diagnose"], "cannot reach the API server at 127.0.0.1:");
    home.assert_fails(&["record", "file"], "cannot reach the API server");
    home.assert_fails(&["serve", "--context", "other"], "other");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    for command in ["serve", "demo"] {
        home.assert_fails(
            &[command, "--web.listen-address", &taken.local_addr().unwrap().to_string()],
            "cannot listen on 127.0.0.1:",
        );
    }
    home.assert_fails(&["diagnose", "-f", "nowhere"], "cannot read nowhere");
    home.assert_fails(&["diagnose", "-f", &recording("healthy"), "--save", "no/folder"], "cannot write no/folder");
}

#[test]
fn input_that_proves_nothing_is_never_all_is_well() {
    let home = Home::new();
    let whole = list(&objects("three-links")).to_string();
    let saved = kubecause_harness::read(recording("healthy"));
    let cases = [
        ("", "no Kubernetes objects"),
        ("NAME   READY   STATUS\nweb    0/1     Pending\n", "a table from `kubectl get`"),
        ("Name:  web\nStatus:  Pending\n", "the output of `kubectl describe`"),
        (&whole[..whole.len() / 2], "cut short"),
        (&saved[..saved.find('\n').unwrap() + 50], "cut short"),
        ("{kind: Pod, apiVersion: v1, metadata: {name: web}}", "manifests and not a cluster's state"),
        (
            "{kind: Node, apiVersion: v1, metadata: {name: a, creationTimestamp: '2026-01-01T00:00:00Z'}}",
            "hold no pods",
        ),
        ("{\"format\": \"kubecause-recording\", \"version\": 99}\n", "version 99"),
        ("{\"format\": \"kubecause-recording\", \"version\": \"1\"}\n", "header is damaged"),
    ];
    for (content, words) in cases {
        home.write("input", content);
        home.assert_fails(&["diagnose", "-f", "input"], words);
    }
}

#[test]
fn a_dump_gives_the_same_findings_in_every_form() {
    let home = Home::new();
    let objects = objects("three-links");
    let yaml = |value: &Value| serde_saphyr::to_string(value).unwrap();
    let json = serde_json::to_string_pretty(&list(&objects)).unwrap();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(json.as_bytes()).unwrap();
    let forms: [(&str, Vec<u8>); 6] = [
        ("list.json", json.clone().into()),
        ("list.yaml", format!("\u{feff}{}", yaml(&list(&objects)).replace('\n', "\r\n")).into()),
        ("documents.yaml", objects.iter().map(yaml).collect::<Vec<_>>().join("---\n# next\n").into()),
        ("stream.json", objects.iter().map(Value::to_string).collect::<Vec<_>>().concat().into()),
        ("list.json.gz", gzip.finish().unwrap()),
        ("powershell.json", format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ];
    let expected = Scenario::named("three-links").expected.findings;
    let check = |form: &str, report: &Value| {
        check_findings(&expected, &[], findings(report)).unwrap_or_else(|problem| panic!("{form}: {problem}"))
    };
    for (name, content) in forms {
        home.write(name, content);
        check(name, &home.report(&["-f", name]));
    }

    for (number, object) in objects.iter().enumerate() {
        home.write(&format!("folder/{}/{number}.yaml", number % 3), yaml(object));
    }
    home.write("folder/notes.txt", "not: [yaml");
    check("a folder", &home.report(&["-f", "folder", "--save", "saved"]));
    check("its snapshot", &home.report(&["-f", "saved"]));

    let input = std::fs::File::open(home.0.path().join("list.json")).unwrap();
    let piped =
        home.command(&["diagnose", "-o", "json", "-f", "-"]).stdin(input).stderr(Stdio::inherit()).output().unwrap();
    check("standard input", &serde_json::from_slice(&piped.stdout).unwrap());
}

#[test]
fn a_dump_of_one_namespace_does_not_make_another_ones_service_missing() {
    let home = Home::new();
    let mut objects = objects("three-links");
    objects.retain(|object| object["metadata"]["namespace"] != "policy" && object["kind"] != "Namespace");
    home.write("shop.json", list(&objects).to_string());
    let report = home.report(&["-f", "shop.json", "--at", "2100-01-01T00:00:00Z"]);
    assert_eq!(findings(&report).iter().map(|finding| &finding["cause"]).collect::<Vec<_>>(), ["unexplained"]);
}

#[test]
fn the_exit_code_says_whether_anything_is_at_warning_or_above() {
    let home = Home::new();
    let code = |scenario| home.run(&["diagnose", "-f", &recording(scenario)]).code;
    assert_eq!(["healthy", "scale-up", "rwo-rollout", "three-links"].map(code), [0, 0, 1, 1]);
}

#[test]
fn all_is_well_only_with_every_kind_in_sight() {
    let home = Home::new();
    let later = kubecause::kinds::WATCHED.iter().filter(|row| row.is_added_since_first_release());
    let said = home.run(&["diagnose", "-f", &recording("healthy")]).stdout;
    assert!(said.starts_with("Nothing is stuck, as far as can be seen.\nThe files hold no "), "{said}");
    let sights = later.map(|row| kubecause_harness::recording::sight(row.plural, "all".into()));
    home.write("whole", Scenario::named("healthy").recording().then(1, sights.collect()).text());
    assert_eq!(home.run(&["diagnose", "-f", "whole"]).stdout, "Nothing is stuck.\n");
}

#[test]
fn a_hint_does_not_make_up_for_pods_that_cannot_be_seen() {
    let home = Home::new();
    home.write("blind.jsonl", Scenario::named("quota-surge").recording().blinded("pods").text());
    let Outcome { code, stdout, stderr } = home.run(&["diagnose", "-f", "blind.jsonl"]);
    assert!(
        stdout.contains("quota_rollout_at_risk") && stderr.contains("not allowed to list pods"),
        "{stdout}{stderr}"
    );
    assert_eq!([code, home.run(&["diagnose", "-f", &recording("quota-surge")]).code], [2, 0]);
}

#[test]
fn a_target_or_namespace_keeps_the_roots_that_hold_it_up() {
    let home = Home::new();
    let demo = demo_recording();
    let causes = |arguments: &[&str]| {
        let report = home.report(&[&["-f", &demo], arguments].concat());
        findings(&report).iter().map(|finding| finding["cause"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for arguments in
        [&["-n", "shop"][..], &["deploy/checkout"], &["deployments.apps/checkout", "-n", "shop"], &["sc/gp3"]]
    {
        assert_eq!(causes(arguments), ["storage_class_missing"], "{arguments:?}");
    }
    assert_eq!(causes(&["pod/zookeeper-0"]), ["volume_gone"]);
    assert_eq!(causes(&["deployment/cache"]), [""; 0]);
    assert_eq!(causes(&["deployment", "checkout"]), causes(&["deploy/checkout"]));
    home.assert_fails(&["diagnose", "-f", &demo, "deploy/checkout", "deploy/cache"], "name one object");
    home.assert_fails(&["diagnose", "-f", &demo, "deploy/chekout"], "there is no deploy/chekout");
    home.assert_fails(
        &["diagnose", "-f", &demo, "deploy/checkout", "-n", "kafka"],
        "there is no deploy/checkout in kafka",
    );
    home.assert_fails(&["diagnose", "-f", &demo, "-n", "shopp"], "there is no namespace shopp");
}

#[test]
fn metrics_come_in_the_format_and_encoding_that_are_asked_for() {
    let home = Home::new();
    let (_demo, url) = home.start("demo");
    let metrics = format!("{url}/metrics");
    let classic = http::request(&metrics, &[]).unwrap();
    assert!(classic.headers["content-type"].to_str().unwrap().starts_with("text/plain; version=0.0.4"));
    assert!(!classic.body.ends_with(b"# EOF\n") && !classic.headers.contains_key("content-encoding"));

    let open = http::request(
        &metrics,
        &[("Accept", "application/openmetrics-text;version=1.0.0"), ("Accept-Encoding", "gzip")],
    )
    .unwrap();
    assert!(open.headers["content-type"].to_str().unwrap().starts_with("application/openmetrics-text"));
    assert_eq!(open.headers["content-encoding"], "gzip");
    let mut text = String::new();
    flate2::read::GzDecoder::new(&open.body[..]).read_to_string(&mut text).unwrap();
    assert!(text.ends_with("# EOF\n") && text.contains("kubecause_finding_info{"));
    assert_eq!(http::request(&format!("{url}/nothing"), &[]).unwrap().status, 404);
}

#[test]
fn serve_stays_alive_and_unready_while_the_server_is_unreachable() {
    let home = Home::new();
    home.write_dead_kubeconfig();
    let (mut serve, url) = home.start("serve");
    eventually(30, || {
        let readiness = http::request(&format!("{url}/readyz"), &[])?;
        let body = String::from_utf8(readiness.body).unwrap();
        ensure(readiness.status == 503 && body.contains("Connection refused"), || body)
    });
    http::get(&format!("{url}/healthz")).unwrap();
    assert_eq!(values(&http::get(&format!("{url}/metrics")).unwrap(), "source_up{source=\"pods\"}"), [0.0]);
    assert!(serve.terminate().success());
}

#[test]
fn a_wait_for_one_cause_beats_the_wait_for_all() {
    let home = Home::new();
    let rules = home.run(&["rules", "--wait", "quota_exceeded=1h", "--wait", "30s"]).stdout;
    let rules: Value = serde_saphyr::from_str(&rules).unwrap();
    for rule in rules["groups"][0]["rules"].as_array().unwrap() {
        // A scrape counts at the end of its step of 15 seconds.
        let wait = if rule["alert"] == "KubecauseQuotaExceeded" { "time() - 3615)" } else { "time() - 45)" };
        assert!(rule["expr"].as_str().unwrap().contains(wait), "{rule}");
    }
    assert!(home.run(&["rules", "--wait", "nonsense=1m"]).stderr.contains("the alerts are"));
}

#[test]
fn a_config_file_replaces_the_built_in_expectation() {
    let home = Home::new();
    let arguments =
        ["diagnose", "-f", &recording("ready-but-incomplete"), "-n", "team-functions", "--config.file", "config"];
    let knative = "group: operator.knative.dev, kind: KnativeServing";
    home.write("config", format!("{{version: 1, expectations: [{{{knative}}}]}}"));
    assert_eq!(home.run(&arguments).code, 0);
    home.write(
        "config",
        format!(
            "{{version: 1, expectations: [{{{knative}, produces: [{{kind: Deployment, name: '{{name}}-dns'}}]}}]}}"
        ),
    );
    assert!(home.run(&arguments).stdout.contains("There is no Deployment knative-serving-dns in team-functions"));

    let mistakes = [
        ("version: 2".to_owned(), "it has version 2"),
        (String::new(), "it is empty"),
        ("version:\u{a0}1".to_owned(), "line 1 has a no-break space"),
        ("{version: 1, expectations: [{group: , kind: A}]}".to_owned(), "null is not allowed here"),
        ("{version: 1, expectation: []}".to_owned(), "unknown field `expectation`"),
        ("{version: 1, expectations: [{group: a.example/v1, kind: A}]}".to_owned(), "without a version"),
        (
            format!("{{version: 1, expectations: [{{{knative}, produces: [{{kind: Secret, name: a}}]}}]}}"),
            "must be a Service",
        ),
    ];
    for (config, words) in mistakes {
        home.write("config", config);
        home.assert_fails(&arguments, words);
    }
}
