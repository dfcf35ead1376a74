//! `kubecause check` says why causes do not arrive.

use kubecause_harness::eventually;
use kubecause_harness::lab::Lab;

use super::*;
use crate::annotation_rules::template;
use crate::check::Said;

const NOBODY_THERE: &str = "http://127.0.0.1:9003";

/// `peer` is one of two in a cluster. Each setup makes several mistakes, to keep them few.
pub fn are_named_by_check(lab: &Lab, peer: &Server) {
    let real = real_entry(&[&peer.address]);
    let set_up = |name, alertmanager: &str, annotations: Value, entries: &dyn Fn(Value) -> Value| {
        let folder = subfolder(&lab.folder, name);
        let demo = Demo::start(&folder, alertmanager, &[]);
        let config = json!({"scrape_configs": [scrape_job("kubecause", &demo.exporter.address, json!({}))],
                            "global": {"scrape_interval": "3s"},
                            "alerting": {"alertmanagers": entries(sidecar_entry(&demo.sidecar))}});
        let stuck = "max by (namespace, name) (kubecause_explained_object_info{kind='Deployment'})";
        let labelled = format!(
            "label_replace(label_replace({stuck}, 'deployment', '$1', 'name', '(.*)'), 'cluster', 'east', '', '')"
        );
        let rules = json!([{"alert": "Theirs", "expr": labelled, "annotations": annotations}]);
        (prometheus(&folder, config, rules, &["--rules.alert.resend-delay=3s"]), demo)
    };
    let careless = |mut entry: Value| {
        (entry["timeout"], entry["authorization"]["credentials"]) = ("10s".into(), "another".into());
        json!([entry])
    };
    let setups = [
        (
            set_up("careless", NOBODY_THERE, json!({}), &careless),
            &["to the sidecar alone", "waits 10s for the sidecar", "did not have its token", "unreachable"][..],
        ),
        (
            set_up("unnamed", &peer.url(""), template(&[]), &|entry| json!([real, entry])),
            &["Set --cluster-name", "has 2 peers, and the sidecar knows only", "The alerts have cluster=\"east\""],
        ),
        (
            set_up("unlisted", &peer.url(""), template(&["--matcher", "job=other"]), &|_| json!([real])),
            &["does not send its alerts to the sidecar", "The annotation finds no series"],
        ),
    ];
    for ((prometheus, _), phrases) in &setups {
        eventually(90, || Said::by_check(lab, &["--prometheus", &prometheus.url("")]).has(1, phrases));
    }
}
