//! Which Jobs `diagnose --wait` follows.

use super::*;
use crate::commands::release::{Parts, Release};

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
