//! `diagnose -o markdown`

use super::*;

/// A dump with no pods, whose one finding is muted.
pub fn only_a_hint() -> Value {
    let claim = json!({
        "apiVersion": "v1", "kind": "PersistentVolumeClaim", "spec": {"storageClassName": "gp3"}, "status": {"phase": "Pending"},
        "metadata": {
            "namespace": "shop", "name": "data", "annotations": {"kubecause/mute": "all"}, "creationTimestamp": "2026-01-01T00:00:00Z",
        },
    });
    let class = json!({
        "apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "provisioner": "a",
        "metadata": {"name": "standard", "creationTimestamp": "2026-01-02T00:00:00Z"},
    });
    list(&[claim, class])
}

#[test]
fn a_blind_look_says_so_in_the_markdown_itself() {
    let home = Home::new();
    let pod = super::crash_logs::crashing("shop", "web");
    for (dump, wanted_code) in [(only_a_hint(), 2), (list(&[pod]), 1)] {
        home.write("dump.json", dump.to_string());
        let Outcome { code, stdout, .. } = home.run(&["diagnose", "-f", "dump.json", "-o", "markdown"]);
        assert!(
            code == wanted_code && stdout.starts_with("## 1 finding") && stdout.contains("**Not seen**"),
            "{stdout}"
        );
        assert_eq!(stdout.contains("no all-clear"), code == 2, "{stdout}");
    }
}

#[test]
fn what_is_passed_on_says_what_it_was_narrowed_to() {
    let recording = kubecause_harness::repository("tests/scenarios/three-links/recording.jsonl");
    for (narrowing, title) in [
        (&[][..], "1 finding: 1 critical."),
        (&["-n", "shop"], "1 finding: 1 critical (only namespace shop)."),
        (&["deploy/checkout", "-n", "shop"], "1 finding: 1 critical (only deploy/checkout in namespace shop)."),
        (&["--finding", "54a5"], "1 finding: 1 critical (only finding 54a5948817a6)."),
    ] {
        for format in ["markdown", "html"] {
            let arguments = [&["diagnose", "-f", recording.to_str().unwrap(), "-o", format], narrowing].concat();
            let said = Home::new().run(&arguments).stdout;
            assert!(said.contains(title), "{arguments:?}: {said}");
        }
    }
}
