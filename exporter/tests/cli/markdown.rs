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
