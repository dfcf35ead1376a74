use kubecause_harness::recording::sight;

use super::*;

const FAILING: [&str; 1] = ["warning cronjob_failing CronJob shop/tidy"];
const BLOCKED: [&str; 1] = ["warning cronjob_blocked CronJob shop/tidy"];
const MISSED: [&str; 1] = ["warning cronjob_missed_run CronJob shop/tidy"];
const NONE: [&str; 0] = [];

/// `succeeded` is when its last successful run began.
fn cron_job(schedule: &str, scheduled: i64, succeeded: i64) -> Objects {
    let spec = json!({"schedule": schedule, "timeZone": "Etc/UTC"});
    let success = ago(succeeded) + SignedDuration::from_secs(20);
    let status = json!({"lastScheduleTime": ago(scheduled), "lastSuccessfulTime": success});
    object("cronjobs", "tidy", 100 * DAY, json!({"spec": spec, "status": status}))
}

fn having(cron_job: Objects, spec: Value) -> Objects {
    with(cron_job, json!({"spec": spec}))
}

fn running(cron_job: Objects) -> Objects {
    with(cron_job, json!({"status": {"active": [{}]}}))
}

fn edited(cron_job: Objects, minutes_ago: i64) -> Objects {
    let writes = json!([
        {"manager": "kubectl-patch", "time": ago(minutes_ago), "fieldsV1": {"f:spec": {"f:suspend": {}}}},
        {"manager": "kube-controller-manager", "time": ago(0), "fieldsV1": {"f:status": {}}},
    ]);
    with(cron_job, json!({"metadata": {"generation": 3, "managedFields": writes}}))
}

fn run(created: i64, end: &str) -> Objects {
    with(job(&format!("tidy-{created}"), created, end), owned_by("batch/v1", "CronJob", "tidy"))
}

fn event(reason: &str, message: &str, minutes_ago: i64) -> Objects {
    let about = json!({"apiVersion": "batch/v1", "kind": "CronJob", "namespace": "shop", "name": "tidy"});
    let fields = json!({"involvedObject": about, "type": "Warning", "reason": reason, "message": message});
    object("events", "tidy.1", minutes_ago, fields)
}

#[test]
fn the_more_often_it_runs_the_more_failures_it_takes_though_only_one_is_kept() {
    for (schedule, last, succeeded, expected) in [
        ("0 3 * * *", 9 * HOUR, 33 * HOUR, &FAILING[..]),
        ("*/30 * * * *", 30, 60, &NONE),
        ("*/30 * * * *", 30, 90, &FAILING),
        ("*/5 * * * *", 5, 15, &NONE),
        ("*/5 * * * *", 5, 20, &FAILING),
        // The night before its first run of the day is no string of failures.
        ("*/5 11 * * *", 60, DAY + 5, &NONE),
    ] {
        assert_eq!(
            found([cron_job(schedule, last, succeeded), run(last, "Failed")]),
            expected,
            "{schedule} {succeeded}"
        );
    }
}

#[test]
fn one_finding_lasts_from_run_to_run_until_one_succeeds() {
    let every = |scheduled| cron_job("*/10 * * * *", scheduled, 5 * HOUR);
    let first =
        [every(10), run(30, "Failed"), run(20, "Failed"), run(10, "Failed"), failed_pod("tidy-10", 10, "Error", "")];
    let crashing = crashing_pod("tidy-0", 0);
    let recording = cluster(first)
        .then(1, puts([running(every(0)), run(0, ""), pod("tidy-0", 0, "Pending", json!({}))].concat()))
        .then(300, puts(crashing))
        .then(10, puts([every(0), run(0, "Failed"), failed_pod("tidy-0", 0, "OOMKilled", "")].concat()));
    assert_says(&the_one_finding(&recording), &["CronJob shop/tidy has failed", "lack of memory"]);
    assert_eq!(verdicts(&last_report(&recording.clone().then(400, puts(run(-10, "Complete"))))), NONE);
    assert_eq!(verdicts(&last_report(&recording.then(1, puts(having(every(0), json!({"suspend": true})))))), NONE);
}

#[test]
fn a_pod_that_is_stuck_until_each_runs_deadline_is_one_finding() {
    let every = |scheduled| cron_job("*/10 * * * *", scheduled, 5 * HOUR);
    let stuck = pod_without_its_secret("tidy-10", 10);
    let recording = cluster([running(every(10)), run(20, "Failed"), run(10, ""), stuck.clone()])
        .then(1, json!([delete("pods", &stuck[0].1)]))
        .then(1, puts(run(10, "Failed")))
        .then(1, puts([running(every(0)), run(0, ""), pod_without_its_secret("tidy-0", 0)].concat()))
        .then(200, json!([]));
    assert_eq!(the_one_finding(&recording)["cause"], "config_missing");
}

#[test]
fn runs_that_leave_no_job_count_unless_a_person_has_deleted_it() {
    let nightly = cron_job("0 3 * * *", 9 * HOUR, 33 * HOUR);
    assert_eq!(found([nightly.clone()]), NONE);
    assert_eq!(found([having(nightly, json!({"failedJobsHistoryLimit": 0}))]), FAILING);

    let replacing = |at| running(having(cron_job("*/10 * * * *", at, HOUR), json!({"concurrencyPolicy": "Replace"})));
    let recording = cluster([replacing(10)]);
    assert_eq!(verdicts(&last_report(&recording)), NONE);
    let later = recording.then(1, puts(replacing(0))).then(40, puts(replacing(0)));
    assert_says(&findings_of(&last_report(&later))[0], &["replaced by the next"]);
}

#[test]
fn a_failure_from_before_a_suspension_waits_for_the_first_run_after_it() {
    let resumed = running(cron_job("0 3 * * *", 9 * HOUR, 9 * DAY));
    let runs = || [run(3 * DAY + 9 * HOUR, "Failed"), run(1, "")].concat();
    assert_eq!(found([resumed.clone(), runs()]), FAILING);
    assert_eq!(found([edited(resumed, 1), runs()]), NONE);
}

#[test]
fn without_sight_of_cron_jobs_only_a_failure_that_lasts_counts() {
    let unseen = |created| verdicts(&last_report(&cluster([run(created, "Failed")]).blinded("cronjobs")));
    assert_eq!((unseen(30), unseen(3 * HOUR)), (vec![], vec![FAILING[0].to_owned()]));
}

#[test]
fn a_run_blocks_only_if_it_is_unusually_long_and_another_is_forbidden() {
    let policy = |policy| running(having(cron_job("0 * * * *", 3 * HOUR, DAY), json!({"concurrencyPolicy": policy})));
    let usual = |minutes: i64| with(run(DAY, "Complete"), json!({"status": {"startTime": ago(DAY + minutes)}}));
    assert_eq!(found([policy("Forbid"), usual(5), run(3 * HOUR, "")]), BLOCKED);
    assert_eq!(found([policy("Forbid"), usual(150), run(3 * HOUR, "")]), NONE);
    assert_eq!(found([policy("Forbid"), run(3 * HOUR, "")]), NONE);
    let queued = with(run(3 * HOUR, ""), json!({"spec": {"suspend": true}}));
    assert_eq!(found([policy("Forbid"), usual(5), queued]), NONE);

    let stuck =
        the_one_finding(&cluster([policy("Forbid"), run(3 * HOUR, ""), pod_without_its_secret("tidy-180", 180)]));
    assert_eq!(stuck["cause"], "config_missing");
    assert!(stuck["evidence"].to_string().contains("As a result: CronJob shop/tidy skips its runs"), "{stuck:#}");
}

#[test]
fn a_run_is_missed_only_if_no_zone_and_no_edit_excuses_it() {
    let nightly = |hours| cron_job("30 10 * * *", hours * HOUR + 30, hours * HOUR + 30);
    assert_eq!(found([nightly(25)]), MISSED);
    assert_eq!(found([nightly(25), run(90, "")]), NONE);
    assert_eq!(found([having(nightly(25), json!({"timeZone": "America/New_York"}))]), MISSED);
    assert_eq!(found([having(nightly(25), json!({"timeZone": null}))]), NONE);
    assert_eq!(found([having(nightly(49), json!({"timeZone": null}))]), MISSED);
    assert_eq!(found([having(nightly(49), json!({"suspend": true}))]), NONE);

    let punctual = having(nightly(97), json!({"startingDeadlineSeconds": 200}));
    assert_eq!(found([edited(punctual.clone(), 2 * DAY)]), MISSED);
    assert_eq!(found([edited(punctual.clone(), 30)]), NONE);
    assert_eq!(found([with(punctual, json!({"metadata": {"generation": 3}}))]), NONE);

    let new = |schedule| found([object("cronjobs", "tidy", 30, json!({"spec": {"schedule": schedule}}))]);
    assert_eq!(new("0 3 * * *"), NONE);
    assert_eq!(new("0 0 31 2 *"), ["info cronjob_missed_run CronJob shop/tidy"]);
}

#[test]
fn a_missed_run_has_its_reason() {
    let late = || cron_job("*/10 * * * *", 30, 30);
    let denial = "Error creating job: admission webhook \"rules.example\" denied the request: no";
    for (objects, reason) in [
        ([late(), event("FailedCreate", denial, 5)].concat(), "webhook rules.example denies its Job"),
        ([late(), event("UnknownTimeZone", "invalid timeZone", 5)].concat(), "does not know its time zone"),
        (having(late(), json!({"startingDeadlineSeconds": 0})), "startingDeadlineSeconds of 0"),
    ] {
        assert_says(&the_one_finding(&cluster([objects])), &[reason]);
    }
    // The controller has got through since.
    assert_eq!(found([late(), event("FailedCreate", denial, 29)]), NONE);
}

#[test]
fn a_controller_that_is_down_is_one_finding_for_all() {
    let other = |last| with(cron_job("*/10 * * * *", last, last), json!({"metadata": {"name": "other"}}));
    let late = || cron_job("0 * * * *", 3 * HOUR, 3 * HOUR);
    assert_eq!(found([late(), other(0)]), MISSED);
    let recording = cluster([late(), other(3 * HOUR)]);
    let blind = json!([sight("cronjobs", json!({"blind": {"why": "unreachable"}}))]);
    let finding = the_one_finding(&recording.then(1, blind));
    assert_eq!(object_name(&finding["object"]), "Cluster cronjob-controller");
    assert_eq!(finding["affects"].as_array().unwrap().len(), 2);
}

#[test]
fn successes_that_neither_a_job_nor_the_status_shows_are_no_failures() {
    let nightly = || {
        let unrecorded = with(cron_job("0 3 * * *", 9 * HOUR, 0), json!({"status": {"lastSuccessfulTime": null}}));
        having(unrecorded, json!({"successfulJobsHistoryLimit": 0}))
    };
    assert_eq!(found([having(nightly(), json!({"failedJobsHistoryLimit": 0}))]), NONE);
    assert_eq!(found([nightly(), run(9 * HOUR, "Failed")]), FAILING);
    assert_eq!(found([nightly(), run(33 * HOUR, "Failed")]), NONE);
    assert_eq!(found([running(nightly()), run(33 * HOUR, "Failed")]), FAILING);
    assert_eq!(found([running(nightly()), run(57 * HOUR, "Failed")]), NONE);
}

#[test]
fn once_its_quota_has_room_the_fix_is_to_end_the_back_off() {
    let raised = crate::tests::varied::varied("jobs").edit_named("resourcequotas", "objects", |quota| {
        for part in ["spec", "status"] {
            quota[part]["hard"]["count/jobs.batch"] = "5".into();
        }
    });
    let report = raised.report();
    let missed = report.findings.iter().find(|finding| finding.cause.id == "cronjob_missed_run").unwrap();
    let command = missed.fix[0].command.as_deref().unwrap();
    assert!(command.starts_with("kubectl -n batch-full annotate cronjob/sweep --overwrite "), "{command}");
}
