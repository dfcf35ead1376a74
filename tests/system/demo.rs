//! Records the cluster that `kubecause demo` replays. `exporter/tests/` checks the result.

use std::time::Duration;

use kubecause_harness::recording::Recording;
use kubecause_harness::scenario::Scenario;
use kubecause_harness::{ensure, eventually, is_updating, read, repository};
use serde_json::json;

use crate::diagnose;
use crate::staging::Stage;

#[test]
#[ignore = "it only records the demo again"]
fn record() {
    assert!(is_updating(), "this overwrites exporter/demo/, so it needs UPDATE=1");
    let mut stage = Stage::of("demo", Scenario::of_the_demo(), "");
    let (_, problems) = stage.break_cluster();
    // Then the demo's first alerts are due as soon as it is scraped.
    std::thread::sleep(Duration::from_secs(100));
    // It is part of the binary, and is replayed at each start.
    let mut recording = stage.stop_recording().compacted().in_steps_of(5).without_passing_states();

    // `record` never asks for Secrets, in whose labels Helm numbers its revisions. `diagnose` does.
    let [kubeconfig, saved] = ["kubeconfig", "saved"].map(|name| stage.lab.folder.join(name).display().to_string());
    diagnose(&["--kubeconfig", &kubeconfig, "--save", &saved]);
    let snapshot = Recording::parse(&read(&saved));
    let revisions = snapshot.changes().filter(|(_, fields)| fields["source"] == "helmrevisions");
    let last_changes = recording.frames.last_mut().unwrap()["changes"].as_array_mut().unwrap();
    last_changes.extend(revisions.map(|(kind, fields)| json!({kind: fields})));
    std::fs::write(repository("exporter/demo/incidents.jsonl"), recording.text()).unwrap();

    // No recording holds a line of a log. Of the release's pods, only the one that crashes writes any.
    let log = eventually(60, || {
        let log = stage.lab.try_shell("kubectl -n payments logs --selector app=api --tail 100")?;
        ensure(log.contains("KeyError"), || log.clone()).map(|()| log)
    });
    std::fs::write(repository("exporter/demo/crash.log"), log).unwrap();
    assert!(problems.is_empty(), "{}", problems.join("\n\n"));
}
