use super::*;

const FAILED: [&str; 1] = ["warning job_failed Job shop/load"];
const NONE: [&str; 0] = [];

#[test]
fn a_failure_is_news_for_a_day_and_only_if_nothing_supervises_the_job() {
    assert_eq!(found([job("load", DAY - 5, "Failed")]), FAILED);
    assert_eq!(found([job("load", DAY + 5, "Failed")]), NONE);
    for marks in [
        owned_by("keda.sh/v1alpha1", "ScaledJob", "loader"),
        json!({"metadata": {"labels": {"prefect.io/flow-run-id": "1"}}}),
        json!({"metadata": {"annotations": {"helm.sh/hook": "test"}}}),
        json!({"metadata": {"deletionTimestamp": ago(0)}}),
    ] {
        assert_eq!(found([with(job("load", 10, "Failed"), marks.clone())]), NONE, "{marks}");
    }
}

#[test]
fn only_a_later_success_of_the_same_work_clears_it() {
    let beside = |name, created, end| found([job("load", 30, "Failed"), job(name, created, end)]);
    assert_eq!(beside("load-2", 10, "Complete"), NONE);
    assert_eq!(beside("load-2", 30, "Complete"), FAILED);
    assert_eq!(beside("load-2", 10, ""), FAILED);
    assert_eq!(beside("load-users", 10, "Complete"), FAILED);
}

#[test]
fn a_rerun_that_fails_too_is_the_same_finding_with_the_newer_reason() {
    let rerun = [job("load-2", 1, "Failed"), failed_pod("load-2", 1, "OOMKilled", "")].concat();
    let finding = the_one_finding(&cluster([job("load", 30, "Failed")]).then(5, puts(rerun)));
    assert_says(&finding, &["Job shop/load-2 has failed: container work is killed for lack of memory"]);
}

#[test]
fn a_pod_that_never_ran_or_was_thrown_out_gives_that_as_the_reason() {
    let error =
        r#"runc create failed: unable to start container process: exec: "nope": executable file not found in $PATH"#;
    let unstarted = failed_pod("load", 10, "StartError", error);
    assert_says(&the_one_finding(&cluster([job("load", 10, "Failed"), unstarted])), &["has failed: ", "nope"]);
    let eviction = json!({"status": {"reason": "Evicted", "message": "The node was low on resource: memory."}});
    let evicted = with(failed_pod("load", 10, "Error", ""), eviction);
    assert_says(&the_one_finding(&cluster([job("load", 10, "Failed"), evicted])), &["its pod was evicted"]);
}

#[test]
fn a_job_that_gives_up_keeps_the_finding_of_its_pod_until_it_is_deleted() {
    for (pod, cause, reason) in [
        (crashing_pod("load", 10), "container_crashing", "TOKEN is not set"),
        (pod_without_its_secret("load", 10), "config_missing", "Secret shop/keys does not exist"),
    ] {
        let failed = job("load", 1, "FailureTarget");
        let recording = cluster([job("load", 10, ""), pod.clone()])
            .then(1, json!([delete("pods", &pod[0].1)]))
            .then(1, puts(failed.clone()))
            .then(3600, json!([]));
        let finding = the_one_finding(&recording);
        assert_eq!(finding["cause"], cause);
        assert_says(&finding, &[reason, "run it again"]);
        assert!(!finding["fix"].to_string().contains("logs pod/"), "{finding:#}");
        assert_eq!(verdicts(&last_report(&recording.then(1, json!([delete("jobs", &failed[0].1)])))), NONE);
    }
}

#[test]
fn a_job_that_a_dead_service_has_failed_is_held_up_by_that() {
    let attempt = failed_pod("load", 10, "Error", "fatal: dial tcp db.shop.svc:5432: connect: connection refused");
    let service =
        object("services", "db", DAY, json!({"spec": {"selector": {"app": "db"}, "ports": [{"port": 5432}]}}));
    let findings = findings_of(&last_report(&cluster([job("load", 10, "Failed"), attempt, service])));
    assert_eq!((findings.len(), object_name(&findings[0]["object"])), (1, "Service shop/db".into()));
    assert_eq!(object_name(&findings[0]["affects"][0]), "Job shop/load");
}

#[test]
fn a_hook_names_its_release_whatever_ails_it() {
    let hook = |end, annotations: Value| {
        with(job("load", 10, end), json!({"metadata": {"annotations": annotations, "labels": {"release": "store"}}}))
    };
    let failed = the_one_finding(&cluster([hook("Failed", json!({"helm.sh/hook": "post-install, post-upgrade"}))]));
    assert_says(&failed, &["post-install and post-upgrade hook, and blocks Helm release shop/store", "helm -n shop"]);

    let stuck = |annotations| the_one_finding(&cluster([hook("", annotations), pod_without_its_secret("load", 10)]));
    let tracked = "front:batch/Job:shop/load";
    let early = stuck(json!({"argocd.argoproj.io/hook": "PreSync", "argocd.argoproj.io/tracking-id": tracked}));
    assert_says(&early, &["PreSync hook, and blocks Argo CD Application front", "an earlier sync wave"]);
    assert!(!stuck(json!({"helm.sh/hook": "post-install"})).to_string().contains("waiting cannot help"));
}
