//! Files that people have stored must keep opening. Those in `frozen/` are never written again: a new version of a
//! format adds a file beside them.

use super::*;

fn frozen(name: &str) -> String {
    format!("{}/tests/frozen/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_recording_of_version_1_gives_its_findings() {
    let report = Home::new().report(&["-f", &frozen("recording-v1.jsonl.gz")]);
    let mut found = Vec::from_iter(findings(&report).iter().map(|finding| [&finding["cause"], &finding["id"]]));
    found.sort_by_key(|pair| pair.map(Value::as_str));
    let expected = json!([
        ["access_mode_unsupported", "63cb8e353543"],
        ["grpc_wrong_client", "8211ad517d3c"],
        ["liveness_probe_failing", "db6333a18d2f"],
        ["quota_exceeded", "304c15c8797e"],
        ["quota_exceeded", "569b227be2cd"],
        ["rwo_rollout_deadlock", "eb5c04cdae28"],
        ["scale_up_in_progress", "da661673ce27"],
        ["storage_class_missing", "54a5948817a6"],
        ["volume_gone", "4930999181fa"],
        ["webhook_orphaned", "b342ebbabfea"],
    ]);
    assert_eq!(json!(found), expected);
}

#[test]
fn a_config_file_of_version_1_keeps_its_meaning() {
    let (recording, config) = (frozen("recording-v1.jsonl.gz"), frozen("config-v1.yaml"));
    let Outcome { stdout, stderr, .. } = Home::new().run(&["diagnose", "-f", &recording, "--config.file", &config]);
    assert!(
        stdout.contains("Service knative-serving-gateway") && stdout.contains("Or share a gateway"),
        "{stdout}{stderr}"
    );
    assert!(!stdout.contains("unwanted"), "{stdout}");
}
