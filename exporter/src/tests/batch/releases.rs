//! Which Jobs `diagnose --wait` follows, and what it makes of a release that changes under its eyes.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use super::*;
use crate::commands::gate::{Limits, follow};
use crate::commands::release::{Parts, Release};
use crate::facts::{Source, Workload};
use crate::report::ReleaseStatus;

fn followed(parts: Parts, objects: impl IntoIterator<Item = Objects>) -> Vec<String> {
    let engine = replayed(&cluster(objects));
    let release = Release { parts, namespace: Some("shop".into()) };
    let workloads = release.workloads(&engine.view(ago(0)), ago(0)).unwrap().unwrap();
    workloads.iter().map(|workload| workload.object.key.name.to_string()).collect()
}

#[test]
fn a_failure_of_the_last_deploy_does_not_fail_the_one_that_mends_it() {
    let jobs = [job("migrate-7", 6, "Failed"), job("migrate-8", 1, ""), job("seed", 6, "Failed")];
    assert_eq!(followed(Parts::WholeNamespace, jobs), ["migrate-8", "seed"]);
}

#[test]
fn the_daily_work_of_an_operator_or_a_workflow_engine_is_no_part_of_a_deploy() {
    let operated = |name, created, end| with(job(name, created, end), owned_by("a.example/v1", "Queue", "orders"));
    let task = with(job("task", 2, ""), json!({"metadata": {"labels": {"dagster/run-id": "1"}}}));
    let jobs = [operated("setup", 0, ""), operated("failed", 3, "Failed"), operated("later", -2, ""), task];
    assert_eq!(followed(Parts::WholeNamespace, jobs), ["setup"]);
}

#[test]
fn a_helm_release_has_its_recent_hooks() {
    let hook = |name, created, release| {
        let marks = json!({"annotations": {"helm.sh/hook": "post-upgrade"}, "labels": {"release": release}});
        with(job(name, created, "Failed"), json!({"metadata": marks}))
    };
    let jobs = [hook("migrate", 2, "store"), hook("seed", DAY, "store"), hook("other", 2, "blog")];
    assert_eq!(followed(Parts::Helm("store".into()), jobs), ["migrate"]);
}

/// Whether a gate passes a namespace that has these objects at first, and none after `delay`.
async fn passes(objects: Objects, delay: Duration) -> bool {
    let [first, then] = [objects, Vec::new()].map(|objects| {
        let seen = json!([kubecause_harness::recording::sight("customresources", json!("all"))]);
        let engine = replayed(&cluster([]).then(0, puts(objects)).then(0, seen));
        let view = engine.view(ago(0));
        let jobs = Vec::from_iter(view.source(Source::Jobs).visible::<Workload>());
        ReleaseStatus::at(&view, &jobs, |_| true, SignedDuration::ZERO)
    });
    assert!(!first.is_up() && then.is_up());
    let ((sightings, mut seen), (_reporter, reports)) =
        (watch::channel(Ok(Some(first))), watch::channel(Default::default()));
    seen.mark_changed();
    let limits =
        Limits { sources: Vec::new(), deadline: Instant::now() + Duration::from_secs(600), may_cut_soak: true };
    let change = async {
        sleep(delay).await;
        drop(sightings.send_replace(Ok(Some(then))));
    };
    let open_reads = Default::default();
    tokio::join!(follow(&mut seen, &reports, &open_reads, &limits), change).0.unwrap().is_up()
}

#[tokio::test(start_paused = true)]
async fn a_job_that_is_deleted_as_soon_as_it_fails_has_still_failed() {
    assert!(!passes(job("migrate", 1, "Failed"), Duration::from_millis(300)).await);
}

#[tokio::test(start_paused = true)]
async fn an_operator_gets_time_to_take_up_a_spec_that_mends_an_old_failure() {
    let status = json!({"conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": ago(DAY)}]});
    let fields = json!({"apiVersion": "a.example/v1", "kind": "Queue", "status": status});
    let queue = || object("customresources", "orders", DAY, fields.clone());
    assert!(passes(queue(), Duration::from_secs(25)).await);
    assert!(!passes(queue(), Duration::from_secs(120)).await);
}
