//! A container that keeps restarting: its finding is dated truly, and is the same in whichever second one looks.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::varied::{Varied, is_named, long_ago, varied};
use super::*;

const OUTAGE: &str = "critical service_scaled_to_zero Deployment outage/db";
const HUNGRY: &str = "critical container_out_of_memory Deployment memory/hungry";

fn time(value: &Value) -> Timestamp {
    value.as_str().unwrap().parse().unwrap()
}

fn seconds(seconds: i64) -> SignedDuration {
    SignedDuration::from_secs(seconds)
}

fn first_frames(recording: &Recording, count: usize) -> Recording {
    let mut first = recording.clone();
    first.frames.truncate(count);
    first
}

/// What someone would see who runs `diagnose` at each of its frames.
fn single_looks(recording: &Recording) -> Vec<Report> {
    (1..=recording.frames.len()).map(|count| last_report(&first_frames(recording, count).at_rest())).collect()
}

fn pods<'r>(recording: &'r Recording, prefix: &'r str) -> impl Iterator<Item = &'r Value> {
    let puts = recording.changes().filter(|(kind, fields)| *kind == "put" && fields["source"] == "pods");
    puts.map(|(_, fields)| &fields["object"]).filter(move |pod| is_named(pod, prefix))
}

fn first_crash(recording: &Recording, prefix: &str) -> Timestamp {
    let states = pods(recording, prefix).flat_map(|pod| {
        ["state", "lastState"].map(|state| &pod["status"]["containerStatuses"][0][state]["terminated"]["finishedAt"])
    });
    states.filter(|finished| finished.is_string()).map(time).min().unwrap()
}

/// Up to the moment at which someone deletes the pod.
fn until_deleted(recording: &Recording, prefix: &str) -> Recording {
    let is_deleted = |count: &usize| {
        pods(&first_frames(recording, *count), prefix).any(|pod| pod["metadata"]["deletionTimestamp"].is_string())
    };
    first_frames(recording, (1..).find(is_deleted).unwrap() - 1)
}

/// The outage until its caller is deleted, as if that had been well for four minutes more.
fn outage_after_four_good_minutes() -> Recording {
    until_deleted(&recorded("database-outage"), "orders").filtered(|_, fields| {
        if fields["object"]["status"]["phase"] == "Running" {
            let pod = &mut fields["object"];
            let earlier = json!(time(&pod["metadata"]["creationTimestamp"]) - seconds(240));
            let conditions = pod.pointer_mut("/status/conditions").and_then(Value::as_array_mut).into_iter().flatten();
            for condition in conditions.filter(|condition| condition["type"] != "Ready") {
                condition["lastTransitionTime"] = earlier.clone();
            }
            pod["metadata"]["creationTimestamp"] = earlier;
        }
        true
    })
}

#[test]
fn a_loop_that_follows_good_minutes_is_dated_from_its_first_crash_and_finds_the_database() {
    let outage = outage_after_four_good_minutes();
    let crash = first_crash(&outage, "orders");
    let created = time(&pods(&outage, "orders").next().unwrap()["metadata"]["creationTimestamp"]);
    assert!(crash.duration_since(created) > seconds(15), "on the lab too, it was well at first");
    assert!(reports(&outage).iter().all(|report| report.findings.is_empty()), "it is not yet overdue");
    for recording in [outage.clone(), outage.at_rest()] {
        let report = last_report(&recording.then(90, json!([])).then(40, json!([])));
        let [finding] = &report.findings[..] else { panic!("{:?}", verdicts(&report)) };
        assert_eq!(finding.cause.id, "service_scaled_to_zero");
        assert!(finding.onset_known && finding.since.duration_since(crash).abs() <= seconds(20), "{}", finding.since);
    }
}

#[test]
fn an_onset_that_is_worked_out_from_the_back_off_says_so_and_is_not_too_early() {
    let outage = outage_after_four_good_minutes();
    // The database's Service would date it exactly.
    let report = last_report(&outage.at_rest().without_events().blinded("services"));
    let finding = &report.suspected[0].finding;
    let error = finding.since.duration_since(first_crash(&outage, "orders"));
    assert!(!finding.onset_known && (seconds(-10)..seconds(60)).contains(&error), "{error}: {finding:#?}");
}

#[test]
fn a_memory_loop_stays_one_critical_finding_through_its_runs_and_its_pods_deletion() {
    let recording = recorded("memory-loop");
    let reports = reports(&recording);
    let first = reports.iter().position(|report| !report.findings.is_empty()).unwrap();
    assert!(first < until_deleted(&recording, "hungry").frames.len(), "it is reported before the deletion");
    for report in &reports[first..] {
        assert_eq!(verdicts(report), [HUNGRY], "at {}", report.time);
    }
}

#[test]
fn a_single_look_at_a_loop_does_not_depend_on_the_second() {
    let recording = recorded("memory-loop");
    let looks = single_looks(&recording);
    assert_eq!(BTreeSet::from_iter(looks.iter().flat_map(verdicts)), BTreeSet::from([HUNGRY.to_owned()]));

    // The deleted pod's events speak for its replacement, from that one's first restart on.
    let replacement = recording.object("pods", |_| true)["metadata"]["name"].as_str().unwrap().to_owned();
    let status =
        |count| first_frames(&recording, count).object("pods", |pod| is_named(pod, &replacement))["status"].clone();
    let has_restarted = |count: &usize| {
        let so_far = first_frames(&recording, *count);
        pods(&so_far, &replacement).any(|pod| pod["status"]["containerStatuses"][0]["restartCount"] == 1)
    };
    let (restarted, crash) = ((1..).find(has_restarted).unwrap(), first_crash(&recording, "hungry"));
    for look in &looks[restarted - 1..] {
        assert_eq!(verdicts(look), [HUNGRY], "at {}", look.time);
        assert!(look.findings[0].since.duration_since(crash).abs() <= seconds(30), "at {}", look.time);
    }
    assert!((restarted..=looks.len()).any(|count| status(count)["containerStatuses"][0]["ready"] == true));
}

#[test]
fn a_database_stays_the_finding_while_its_crashing_callers_are_replaced() {
    let outage = recorded("database-outage").then(40, json!([]));
    let old = outage.object("pods", |pod| is_named(pod, "orders"));
    let began = last_report(&outage).findings[0].since;
    let mut new = old.clone();
    new["metadata"]["name"] = "replacement".into();
    new["metadata"]["uid"] = "replacement".into();
    new["metadata"]["creationTimestamp"] = json!(outage.end());
    let (now, crashed) = (outage.end() + seconds(5), outage.end() + seconds(10));
    let running = |ready: &str, since: Timestamp, container: Value| {
        let conditions = json!([{"type": "Ready", "status": ready, "lastTransitionTime": since}]);
        json!({"phase": "Running", "conditions": conditions, "containerStatuses": [container]})
    };
    let run = json!({"terminated": {"exitCode": 1, "startedAt": now, "finishedAt": crashed}});
    let statuses = [
        json!({"phase": "Pending"}),
        running("True", now, json!({"name": "orders", "ready": true, "state": {"running": {"startedAt": now}}})),
        running("False", crashed, json!({"name": "orders", "state": run})),
    ];
    let mut recording = outage.then(0, json!([delete("pods", &old)]));
    for (pause, status) in [0, 5, 5].into_iter().zip(statuses) {
        new["status"] = status;
        recording = recording.then(pause, json!([put("pods", new.clone())]));
        let report = last_report(&recording);
        assert_eq!((verdicts(&report), report.findings.first().map(|f| f.since)), (vec![OUTAGE.into()], Some(began)));
    }
}

#[test]
fn a_loop_ends_at_once_when_its_workload_is_scaled_to_zero() {
    let recording = recorded("memory-loop");
    let scaled = ["deployments", "replicasets"].map(|source| {
        let mut workload = recording.object(source, |_| true);
        (workload["spec"]["replicas"], workload["status"]) = (0.into(), json!({}));
        put(source, workload)
    });
    let changes = scaled.into_iter().chain([delete("pods", &recording.object("pods", |_| true))]).collect();
    assert_eq!(verdicts(&last_report(&recording)), [HUNGRY]);
    assert_eq!(verdicts(&last_report(&recording.then(1, changes))), [""; 0]);
}

/// An old pod of many restarts, five seconds into a run that came `pause` seconds after one of half a minute.
fn briefly_ready(pause: i64) -> Varied {
    let started = recorded("memory-loop").end() - seconds(5);
    let finished = started - seconds(pause);
    varied("memory-loop").without("events").edit_all(long_ago).edit("pods", |pod| {
        pod["status"]["conditions"] = json!([{"type": "Ready", "status": "True", "lastTransitionTime": started}]);
        pod["status"]["containerStatuses"] = json!([{
            "name": "hungry", "ready": true, "restartCount": 900, "state": {"running": {"startedAt": started}},
            "lastState": {"terminated": {"exitCode": 1, "startedAt": finished - seconds(30), "finishedAt": finished}},
        }]);
    })
}

#[test]
fn the_back_off_tells_a_long_loop_from_a_stumble_after_old_restarts() {
    assert_eq!(verdicts(&briefly_ready(301).report()), ["critical container_crashing Deployment memory/hungry"]);
    assert_eq!(verdicts(&briefly_ready(11).report()), [""; 0]);
}

#[test]
fn files_that_are_judged_later_credit_a_run_with_no_more_time_than_their_heartbeats_allow() {
    let later = |varied: Varied| {
        let (mut engine, end) = (replayed(varied.recording()), varied.recording().end());
        engine.judge_files_later(end, end + seconds(3600));
        verdicts(&engine.final_report(end + seconds(3600)))
    };
    let with_heartbeat = |time: Value| {
        let ready = json!({"type": "Ready", "status": "True", "lastHeartbeatTime": time});
        let serving = briefly_ready(301).without("nodes").without("deployments");
        serving.with("nodes", json!({"metadata": {"name": "node-a"}, "status": {"conditions": [ready]}}))
    };
    let beating = with_heartbeat(json!(recorded("memory-loop").end()));
    assert_eq!(later(beating), ["critical container_crashing Deployment memory/hungry"]);
    // Nothing says that these were not made an hour into the run, in a quiet cluster.
    assert!(!later(with_heartbeat(Value::Null)).concat().contains("container_crashing"));
}

#[test]
fn a_loop_beside_a_replica_that_serves_is_a_warning() {
    let mut well = recorded("memory-loop").object("pods", |_| true);
    well["metadata"]["name"] = "well".into();
    well["status"] = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
    let report = briefly_ready(301)
        .with("pods", well)
        .edit("deployments", |deployment| deployment["status"]["readyReplicas"] = 2.into())
        .report();
    assert_eq!(verdicts(&report), ["warning container_crashing Deployment memory/hungry"]);
}

#[test]
fn a_database_that_is_ready_between_two_kills_is_still_the_root() {
    let (outage, hungry) = (recorded("database-outage"), recorded("memory-loop"));
    let mut db = hungry.object("pods", |_| true);
    let (started, finished) = (outage.end() - seconds(2), outage.end() - seconds(302));
    db["metadata"] = json!({"namespace": "outage", "name": "db", "labels": {"app": "db"}, "creationTimestamp": "2020-01-01T00:00:00Z"});
    let killed =
        json!({"exitCode": 137, "reason": "OOMKilled", "startedAt": finished - seconds(9), "finishedAt": finished});
    db["status"] = json!({
        "phase": "Running",
        "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": started}],
        "containerStatuses": [{
            "name": "hungry", "ready": true, "restartCount": 20,
            "state": {"running": {"startedAt": started}}, "lastState": {"terminated": killed},
        }],
    });
    let report = varied("database-outage")
        .with("pods", db)
        .edit("endpointslices", |slice| slice["endpoints"] = json!([{"conditions": {"ready": true}}]))
        .report();
    assert_eq!(verdicts(&report), ["critical container_out_of_memory Pod outage/db"]);
}

#[track_caller]
fn assert_says(report: &Report, phrases: &[&str]) {
    assert_eq!(verdicts(report), [HUNGRY]);
    let text = text(report);
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
}

#[test]
fn an_unfinished_resize_leaves_the_old_limit_in_force() {
    for (reason, obstacle) in [("Deferred", "waits for room"), ("Infeasible", "cannot be done")] {
        let resized = varied("memory-loop").edit("pods", |pod| {
            let old =
                std::mem::replace(&mut pod["spec"]["containers"][0]["resources"], json!({"limits": {"memory": "1Gi"}}));
            pod["status"]["containerStatuses"][0]["resources"] = old;
            let pending = json!({"type": "PodResizePending", "status": "True", "reason": reason});
            pod["status"]["conditions"].as_array_mut().unwrap().push(pending);
        });
        assert_says(&resized.report(), &["a limit of 32Mi: its resize to 1Gi", obstacle, r#"\"memory\":\"1Gi\""#]);
    }
}

#[test]
fn a_higher_limit_keeps_within_what_the_namespace_admits() {
    let metadata = json!({"namespace": "memory", "name": "sizes"});
    let range =
        |most| json!({"metadata": metadata, "spec": {"limits": [{"type": "Container", "max": {"memory": most}}]}});
    assert_says(&varied("memory-loop").with("limitranges", range("48Mi")).report(), &["limit to 48Mi"]);
    assert_says(&varied("memory-loop").with("limitranges", range("32Mi")).report(), &["so raise that first"]);
    let quota =
        json!({"metadata": metadata, "status": {"hard": {"limits.memory": "80Mi"}, "used": {"limits.memory": "32Mi"}}});
    assert_says(&varied("memory-loop").with("resourcequotas", quota).report(), &["limits.memory to 96Mi"]);
}

#[test]
fn a_limit_of_the_whole_pod_is_raised_there() {
    let whole = varied("memory-loop").edit("pods", |pod| {
        pod["spec"]["resources"] = pod["spec"]["containers"][0]["resources"].take();
    });
    assert_says(&whole.report(), &["32Mi for its whole pod", r#"\"spec\":{\"resources\":{\"limits"#]);
}

#[test]
fn a_container_that_has_done_its_work_is_not_told_to_restart() {
    let report = varied("not-restarted")
        .edit_named("pods", "shop", |pod| {
            pod["spec"]["containers"][1]["restartPolicy"] = "OnFailure".into();
            pod["status"]["containerStatuses"][0]["state"]["terminated"]["exitCode"] = 0.into();
        })
        .report();
    assert_eq!(verdicts(&report), ["critical container_not_restarted Deployment once/shop"]);
    assert!(text(&report).contains("an init container") && !text(&report).contains("Remove its"));
}
