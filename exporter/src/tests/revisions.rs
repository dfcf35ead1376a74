//! What changed before a fault, and when the rollback comes first.

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::secrets::{SECRET, plant};
use serde_json::json;

use super::inspection::{MARKUP_ATTACK, SHELL_ATTACK, inspect};
use super::*;
use crate::outputs::terminal::Terminal;
use crate::report::Finding;
use crate::sources::{Wanted, files};

const DAY: i64 = 24 * 60;

fn ago(minutes: i64) -> Timestamp {
    "2030-01-10T12:00:00Z".parse::<Timestamp>().unwrap() - SignedDuration::from_mins(minutes)
}

/// What kubectl would print of Deployment shop/api, built up revision by revision.
#[derive(Clone, Default)]
struct Dump {
    sets: Vec<Value>,
    pods: Vec<Value>,
    others: Vec<Value>,
    /// Merged into the Deployment's metadata, spec and status.
    more: Vec<(&'static str, &'static str, Value)>,
}

fn owned_by(kind: &str, name: &Value) -> Value {
    json!([{"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": true}])
}

fn written(manager: &str, minutes_ago: i64, field: &str) -> Value {
    json!([{"manager": manager, "time": ago(minutes_ago), "fieldsV1": {"f:spec": {format!("f:{field}"): {}}}}])
}

impl Dump {
    /// `container` is what its container has besides a name and the image shop:1.
    fn revision(mut self, minutes_ago: i64, mut container: Value) -> Self {
        let number = self.sets.len() + 1;
        container["name"] = "app".into();
        container.as_object_mut().unwrap().entry("image").or_insert("shop:1".into());
        self.sets.push(json!({
            "apiVersion": "apps/v1", "kind": "ReplicaSet",
            "metadata": {"namespace": "shop", "name": format!("api-r{number}"), "creationTimestamp": ago(minutes_ago),
                         "annotations": {"deployment.kubernetes.io/revision": number.to_string()},
                         "ownerReferences": owned_by("Deployment", &"api".into())},
            "spec": {"replicas": 0, "template": {"spec": {"containers": [container]}}},
        }));
        self
    }

    fn pod(mut self, minutes_ago: i64, status: Value) -> Self {
        let (set, time, is_ready) = (self.sets.last_mut().unwrap(), ago(minutes_ago), status["ready"] == true);
        let pods = set["spec"]["replicas"].as_u64().unwrap() + 1;
        let ready = set["status"]["readyReplicas"].as_u64().unwrap_or(0) + u64::from(is_ready);
        set["spec"]["replicas"] = pods.into();
        set["status"] = json!({"replicas": pods, "readyReplicas": ready});
        let mut spec = set["spec"]["template"]["spec"].clone();
        spec["nodeName"] = "node".into();
        let condition = |kind, holds| json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": time});
        self.pods.push(json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"namespace": "shop", "name": format!("{}-p{pods}", set["metadata"]["name"].as_str().unwrap()),
                         "creationTimestamp": time, "ownerReferences": owned_by("ReplicaSet", &set["metadata"]["name"])},
            "spec": spec,
            "status": {"phase": "Running", "startTime": time, "containerStatuses": [status],
                       "conditions": [condition("Initialized", true), condition("Ready", is_ready)]},
        }));
        self
    }

    fn ready(self, minutes_ago: i64) -> Self {
        self.pod(
            minutes_ago,
            json!({"name": "app", "ready": true, "state": {"running": {"startedAt": ago(minutes_ago)}}}),
        )
    }

    fn ending(self, minutes_ago: i64, mut run: Value) -> Self {
        (run["startedAt"], run["finishedAt"]) = (json!(ago(1)), json!(ago(1)));
        let status = json!({"name": "app", "restartCount": 6, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
                            "lastState": {"terminated": run}});
        self.pod(minutes_ago, status)
    }

    fn crashing(self, minutes_ago: i64) -> Self {
        self.ending(minutes_ago, json!({"exitCode": 1, "reason": "Error"}))
    }

    fn having(mut self, part: &'static str, field: &'static str, value: Value) -> Self {
        self.more.push((part, field, value));
        self
    }

    fn with(mut self, object: Value) -> Self {
        self.others.push(object);
        self
    }

    fn frames(&self) -> Vec<Frame> {
        let present = self.sets.last().unwrap();
        let ready = self.pods.iter().filter(|pod| pod["status"]["containerStatuses"][0]["ready"] == true).count();
        let mut deployment = json!({
            "apiVersion": "apps/v1", "kind": "Deployment",
            "metadata": {"namespace": "shop", "name": "api", "creationTimestamp": ago(30 * DAY),
                         "annotations": present["metadata"]["annotations"]},
            "spec": {"replicas": present["spec"]["replicas"], "template": present["spec"]["template"]},
            "status": {"replicas": self.pods.len(), "readyReplicas": ready, "updatedReplicas": present["spec"]["replicas"]},
        });
        for (part, field, value) in &self.more {
            deployment[part][field] = value.clone();
        }
        let items = [&[deployment], &self.sets[..], &self.pods, &self.others].concat();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()).unwrap();
        files::read(&[file.path().into()], Keep::FactAndJson).unwrap().frames
    }

    fn report(&self) -> Report {
        let mut engine = engine();
        engine.replay(self.frames());
        engine.final_report(ago(0))
    }

    #[track_caller]
    fn finding(&self) -> Arc<Finding> {
        let report = self.report();
        assert_eq!(report.findings.len(), 1, "{}", text(&report));
        report.findings[0].clone()
    }
}

fn changed(finding: &Finding) -> String {
    Vec::from_iter(finding.changes.iter().map(|change| change.sentence(&finding.object))).join("; ")
}

/// The place of its one rollback among the steps, and the revision.
fn rollback(finding: &Finding) -> Option<(usize, u64)> {
    let mut rollbacks = finding.fix.iter().enumerate().filter_map(|(place, step)| Some((place, step.rollback()?.1)));
    let first = rollbacks.next();
    assert_eq!(rollbacks.next(), None);
    first
}

fn serving() -> Dump {
    Dump::default().revision(9 * DAY, json!({"env": [{"name": "DATABASE_URL", "value": "x"}]})).ready(9 * DAY)
}

fn new_image() -> Value {
    json!({"image": "shop:2"})
}

#[test]
fn every_output_tells_the_change_and_that_the_old_pods_serve() {
    let dump = serving().revision(24, new_image()).crashing(20);
    let report = dump.having("metadata", "managedFields", written("deployer", 24, "template")).report();
    let change = "revision 2 (by deployer) removed env DATABASE_URL, and changed the image from 1 to 2";
    let serve = "The old pods of Deployment shop/api still serve";
    let terminal = Vec::from_iter(Terminal(&report).to_string().split_whitespace()).join(" ");
    assert!(
        terminal.contains(&format!("Rollout {serve}. Changed 4m before it began: {change} Evidence")),
        "{terminal}"
    );
    let page = crate::outputs::page::one_finding(&report, &report.findings[0].id, "", &Default::default());
    let page = page.split_once("As Markdown").unwrap().0;
    assert!(page.contains(serve) && page.contains(&crate::text::capitalized(change.into())), "{page}");
    let scrape = scrape(&report);
    assert!(scrape.contains(&format!(r#"changed="{change}",rollout="{serve}"}}"#)), "{scrape}");
    let marker = kubecause_harness::metrics::values(&scrape, r#"finding_change_timestamp_seconds{name="api"}"#);
    assert_eq!(marker, [ago(24).as_second() as f64]);

    let finding = &findings_of(&report)[0];
    let differences = json!([
        {"aspect": "env", "action": "removed", "container": "app", "name": "DATABASE_URL"},
        {"aspect": "image", "action": "changed", "container": "app", "before": "shop:1", "after": "shop:2"},
    ]);
    let expected = json!({"summary": change, "object": finding["object"], "time": ago(24), "manager": "deployer",
                          "type": "revision", "revision": 2, "compared_with": 1, "differences": differences});
    assert_eq!(finding["changes"], json!([expected]));
    assert_eq!(finding["steps"][0]["command"], "kubectl -n shop rollout undo deployment/api --to-revision 1");
}

#[test]
fn a_manager_that_wrote_at_another_time_is_not_named() {
    for minutes_ago in [5, 60] {
        let dump = serving().revision(20, new_image()).crashing(20);
        let finding = dump.having("metadata", "managedFields", written("deployer", minutes_ago, "template")).finding();
        assert!(changed(&finding).starts_with("revision 2 removed"), "{}", changed(&finding));
    }
}

#[test]
fn a_revision_that_ran_well_for_days_is_not_what_changed() {
    let replaced = |minutes_ago| Dump::default().revision(9 * DAY, json!({})).revision(minutes_ago, new_image());
    let finding = replaced(3 * DAY).crashing(20).finding();
    assert!(finding.changes.is_empty() && rollback(&finding).is_none() && finding.rollout.is_none());
    assert_eq!(changed(&replaced(20).crashing(20).finding()), "revision 2 changed the image from 1 to 2");
    // But it is if it has never worked, however often its pod has been replaced.
    assert_eq!(rollback(&serving().revision(3 * DAY, new_image()).crashing(20).finding()), Some((0, 1)));
}

#[test]
fn two_bad_revisions_go_back_to_the_good_one() {
    let gone = Dump::default().revision(9 * DAY, json!({}));
    for (good, sign) in [(serving(), "whose pods are ready"), (gone, "was in place for 8d23h")] {
        let finding = good.revision(30, new_image()).revision(20, json!({"image": "shop:3"})).crashing(20).finding();
        assert_eq!(rollback(&finding), Some((0, 1)));
        assert!(finding.fix[0].text.contains(sign), "{}", finding.fix[0].text);
        assert!(changed(&finding).starts_with("revision 3, compared with revision 1, "));
    }
}

#[test]
fn a_revision_is_not_called_healthy_without_a_sign_or_against_one() {
    let after = |minutes_ago| Dump::default().revision(minutes_ago, json!({})).revision(20, new_image()).crashing(20);
    assert_eq!(rollback(&after(DAY).finding()), Some((0, 1)));

    let brief = after(25).finding();
    assert_eq!(rollback(&brief), Some((brief.fix.len() - 1, 1)));
    assert!(brief.fix.len() > 1 && brief.fix.last().unwrap().text.starts_with("If the previous revision, 1, was"));

    let unavailable = json!([{"type": "Available", "status": "False", "lastTransitionTime": ago(DAY)}]);
    let looping = json!({
        "apiVersion": "v1", "kind": "Event", "metadata": {"namespace": "shop", "name": "loop"}, "type": "Warning",
        "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "api-r1-gone", "fieldPath": "spec.containers{app}"},
        "reason": "BackOff", "message": "Back-off restarting failed container app in pod api-r1-gone_shop(1)",
        "count": 90, "firstTimestamp": ago(DAY), "lastTimestamp": ago(22),
    });
    for failed in [after(DAY).having("status", "conditions", unavailable), after(DAY).with(looping)] {
        let finding = failed.finding();
        assert!(rollback(&finding).is_none() && !finding.changes.is_empty(), "{finding:#?}");
    }
}

#[test]
fn a_revision_that_was_rolled_back_to_is_dated_by_that() {
    let mut dump = Dump::default().revision(DAY, json!({})).revision(9 * DAY, new_image()).crashing(20);
    assert_eq!(changed(&dump.finding()), "");
    dump = dump.having("metadata", "managedFields", written("kubectl", 21, "template"));
    assert_eq!(dump.finding().changes[0].time, ago(21));
}

#[test]
fn the_rollback_needs_a_change_that_can_explain_the_fault() {
    let limited = |memory| json!({"resources": {"limits": {"memory": memory}}});
    let killed = |now: Value| {
        let before = Dump::default().revision(DAY, limited("1Gi")).ready(DAY);
        before.revision(20, now).ending(20, json!({"exitCode": 137, "reason": "OOMKilled"})).finding()
    };
    let lowered = killed(limited("64Mi"));
    assert_eq!(changed(&lowered), "revision 2 lowered the memory limit from 1Gi to 64Mi");
    assert_eq!(rollback(&lowered), Some((0, 1)));
    assert_eq!(rollback(&killed(limited("2Gi"))), None);

    let mut restarted = Dump::default().revision(DAY, json!({})).ready(DAY).revision(20, json!({})).crashing(20);
    restarted.sets[1]["spec"]["template"]["metadata"]["annotations"]["kubectl.kubernetes.io/restartedAt"] =
        "now".into();
    let restarted = restarted.finding();
    assert_eq!((&*changed(&restarted), rollback(&restarted)), ("revision 2 restarted its pods", None));

    let bad = serving().revision(20, new_image()).crashing(20);
    assert_eq!(rollback(&bad.finding()), Some((0, 1)));
    assert_eq!(rollback(&bad.clone().ready(20).finding()), None, "the same template works in another pod");
    assert_eq!(rollback(&bad.having("spec", "paused", true.into()).finding()), None);
    assert_eq!(rollback(&Dump::default().revision(20, json!({})).crashing(20).finding()), None);
}

#[test]
fn a_new_checksum_is_rolled_back_only_by_helm() {
    let mut dump = Dump::default().revision(DAY, json!({})).ready(DAY).revision(20, json!({})).crashing(20);
    dump.sets[1]["spec"]["template"]["metadata"]["annotations"]["checksum/config"] = "1".into();
    let bare = dump.finding();
    assert_eq!((&*changed(&bare), rollback(&bare)), ("revision 2 added annotation checksum/config", None));
    let marks = json!({"deployment.kubernetes.io/revision": "2", "meta.helm.sh/release-name": "api",
                       "meta.helm.sh/release-namespace": "shop"});
    let helms = dump.having("metadata", "annotations", marks);
    let helms = helms.having("metadata", "labels", json!({"app.kubernetes.io/managed-by": "Helm"})).finding();
    assert_eq!(helms.fix[0].command.as_deref(), Some("helm -n shop history api"));
}

#[test]
fn the_reason_for_an_exit_says_which_change_can_explain_it() {
    let leads = |now: Value, message: &str| {
        let before = Dump::default().revision(DAY, json!({})).ready(DAY);
        let ended = json!({"exitCode": 1, "reason": "Error", "message": message});
        rollback(&before.revision(20, now).ending(20, ended).finding()) == Some((0, 1))
    };
    let (locked, cannot_write) = (
        json!({"securityContext": {"readOnlyRootFilesystem": true}}),
        "mkdir: can't create directory '/run/app': Read-only file system",
    );
    let cannot_connect = "panic: dial tcp 192.0.2.1:5432: connect: connection refused";
    assert!(leads(locked.clone(), cannot_write) && !leads(locked, cannot_connect));
    assert!(leads(new_image(), cannot_write) && !leads(new_image(), cannot_connect));
    assert!(leads(json!({"env": [{"name": "DB_HOST", "value": "192.0.2.1"}]}), cannot_connect));

    let setting = |name: &str| json!({"env": [{"name": name, "value": "x"}]});
    for (message, cause) in [
        ("panic: pq: password authentication failed for user \"shop\"", "DB_PASSWORD"),
        ("panic: dial tcp: lookup pay.example.com on 10.96.0.10:53: no such host", "PAY_HOST"),
    ] {
        assert!(leads(setting(cause), message) && !leads(setting("LOG_LEVEL"), message), "{message}");
    }
    assert!(leads(new_image(), "panic: dial tcp 127.0.0.1:5432: connect: connection refused"));
    assert!(!leads(new_image(), "panic: x509: certificate has expired or is not yet valid"));
    assert!(!leads(new_image(), "panic: write /data/a: no space left on device"));
}

#[test]
fn a_fault_elsewhere_gets_the_change_but_no_rollback() {
    let down = json!({
        "apiVersion": "v1", "kind": "Node", "metadata": {"name": "node", "creationTimestamp": ago(DAY)},
        "status": {"conditions": [{"type": "Ready", "status": "Unknown", "lastTransitionTime": ago(15)}]},
    });
    let finding = Dump::default().revision(DAY, json!({})).revision(20, new_image()).crashing(20).with(down).finding();
    assert_eq!((finding.cause.id, rollback(&finding)), ("node_down", None));
    assert_eq!(changed(&finding), "revision 2 of Deployment shop/api changed the image from 1 to 2");
}

#[test]
fn values_are_compared_and_never_kept() {
    let probed = json!({"livenessProbe": {}, "readinessProbe": {"httpGet": {"port": 80}}});
    let mut dump = Dump::default().revision(DAY, probed).revision(20, new_image()).crashing(20);
    plant("replicasets", &mut dump.sets[0]);
    dump.sets[0]["spec"]["template"]["metadata"] = json!({"annotations": {"token": SECRET}, "labels": {"a": SECRET}});
    let pasts = |dump: &Dump| {
        let saved = serde_json::to_value(&dump.frames()[0].changes).unwrap();
        let is_a_past = |change: &&Value| change["put"]["source"] == "pasts";
        saved.as_array().unwrap().iter().find(is_a_past).unwrap().to_string()
    };
    let kept = pasts(&dump);
    assert!(["PASSWORD", "arguments", "command", "db:5432"].iter().all(|told| kept.contains(told)), "{kept}");
    assert!(!kept.contains(SECRET), "{kept}");
    // No digest of it is kept either, or another secret would give another record.
    dump.sets[0] = dump.sets[0].to_string().replace(SECRET, "another").parse().unwrap();
    assert_eq!(pasts(&dump), kept);
}

#[test]
fn a_secret_in_the_bad_revision_reaches_no_output_and_its_names_stay_text() {
    let attack = format!("{SHELL_ATTACK}{MARKUP_ATTACK}");
    let mut pod = json!({"containers": [{"image": attack}]});
    plant("pods", &mut pod);
    let mut container = pod["containers"][0].take();
    container["env"].as_array_mut().unwrap().push(json!({"name": attack, "value": SECRET}));
    let dump = serving().revision(20, container).crashing(20);
    let dump = dump.having("metadata", "managedFields", written(&attack, 20, "template"));
    let all = inspect(&dump.report()).unwrap() + &format!("{:?}", dump.frames());
    assert!(changed(&dump.finding()).contains("(by $(hostile)") && all.contains("PASSWORD") && !all.contains(SECRET));
}

fn about<'r>(report: &'r Report, name: &str) -> &'r Finding {
    report.findings.iter().find(|finding| finding.object.key.name == name).unwrap()
}

#[test]
fn what_the_exporter_saw_vouches_for_a_revision_whose_pods_are_gone() {
    let recording = recorded("bad-revisions");
    let (watched, restarted) = (last_report(&recording), last_report(&recording.at_rest()));
    assert!(about(&watched, "agent").fix[0].text.starts_with("Go back to revision 1, which was healthy"));
    assert!(rollback(about(&restarted, "agent")).is_some_and(|(place, _)| place > 0));
    let store = about(&restarted, "store");
    assert_eq!(store.fix[1].command.as_deref(), Some("kubectl -n revised delete pod/store-1"));
    assert_eq!(store.fix.iter().filter(|step| step.destructive).count(), 1);
}

#[test]
fn without_the_past_the_findings_are_the_same_and_nothing_is_blind() {
    let (with, without) =
        (varied::varied("bad-revisions").report(), varied::varied("bad-revisions").without("pasts").report());
    let ids = |report: &Report| Vec::from_iter(report.findings.iter().map(|one| (one.id.clone(), one.stale)));
    assert_eq!((ids(&with), with.blind.len()), (ids(&without), without.blind.len()));
    assert!(without.findings.iter().all(|finding| finding.changes.is_empty()));
}

#[test]
fn the_past_is_asked_of_what_is_in_trouble_only() {
    let asked = |recording: Recording| {
        let mut wanted = Wanted::default();
        replayed(&recording).update_wanted(&mut wanted, None, recording.end());
        Vec::from_iter(wanted.questions.pasts.keys().map(|object| object.key.name.to_string()))
    };
    assert_eq!(asked(recorded("bad-revisions").at_rest()), ["api", "store", "agent", "pods"]);
    assert_eq!(asked(recorded("healthy").at_rest()), [""; 0]);
}

fn past_of(kind: &str, object: &Value, time: Timestamp, field: &str) -> Value {
    let name = format!("{kind}/{}", object["metadata"]["name"].as_str().unwrap());
    json!({"metadata": {"namespace": object["metadata"]["namespace"], "name": name},
           "edits": [{"manager": "editor", "time": time, "fields": [field]}]})
}

#[test]
fn an_edit_is_shown_if_it_came_just_before() {
    for (scenario, source, kind, name, field, victim) in [
        ("selects-nothing", "services", "Service", "api", "spec.selector", "api"),
        ("what-changed", "nodes", "Node", "changed-worker", "spec.taints", "web"),
    ] {
        let (object, onset) = (
            recorded(scenario).object(source, |object| object["metadata"]["name"] == name),
            about(&varied::varied(scenario).report(), victim).since,
        );
        let told = |minutes_before| {
            let past = past_of(kind, &object, onset - SignedDuration::from_mins(minutes_before), field);
            changed(about(&varied::varied(scenario).with("pasts", past).report(), victim))
        };
        assert!(told(2).ends_with(&format!("{name} was edited (by editor, which last set {field})")), "{}", told(2));
        assert_eq!([told(DAY), told(-10)], ["", ""]);
    }
}

#[test]
fn the_dashboards_marker_asks_for_what_is_served() {
    let served = scrape(&last_report(&recorded("bad-revisions").at_rest()));
    for (_, json) in crate::outputs::dashboards::files(&queries::default_site()) {
        let marker = json.parse::<Value>().unwrap()["annotations"]["list"][0].take();
        let metric = "kubecause_finding_change_timestamp_seconds";
        let (_, labels) = queries::parse_series(served.lines().find(|line| line.starts_with(metric)).unwrap());
        let formats = format!("{}{}", marker["titleFormat"], marker["textFormat"]);
        let shown = Vec::from_iter(formats.split("{{").skip(1).map(|rest| rest.split("}}").next().unwrap()));
        assert!(marker["expr"].as_str().unwrap().contains(metric) && shown.len() == 3);
        // The query makes `text` of `changed`.
        assert!(shown.iter().all(|label| labels.contains_key(&*label.replace("text", "changed"))), "{labels:?}");
    }
}

#[test]
fn a_failed_migration_does_not_lead_with_the_rollback() {
    let ending_on = |kind: &str| {
        let run = json!({"exitCode": 1, "reason": "Error", "ending": {"reason": {"kind": kind}, "isLastWord": true}});
        serving().revision(20, new_image()).ending(20, run).finding()
    };
    assert_eq!(rollback(&ending_on("missing_variable")), Some((0, 1)));
    let migrating = ending_on("migration_failed");
    assert_eq!(rollback(&migrating), Some((migrating.fix.len() - 1, 1)));
}

fn last_words(message: &str) -> Value {
    json!({"exitCode": 1, "reason": "Error", "message": message})
}

#[test]
fn a_rollback_that_a_log_supports_deletes_no_pod() {
    let crashed = |message: Option<&str>| {
        let varied = varied::varied("bad-revisions").edit_named("pods", "store-1", |pod| {
            let statuses = pod["status"]["containerStatuses"].as_array_mut().into_iter().flatten();
            for status in statuses {
                for run in ["/state/terminated", "/lastState/terminated"] {
                    let Some(run) = status.pointer_mut(run) else { continue };
                    (run["exitCode"], run["reason"], run["message"]) = (1.into(), "Error".into(), json!(message));
                }
            }
        });
        let report = varied.report();
        let suspected = report.suspected.iter().map(|suspected| &suspected.finding);
        report.findings.iter().chain(suspected).find(|finding| finding.object.key.name == "store").unwrap().clone()
    };
    let (silent, logged) = (crashed(None), crashed(Some("java.lang.OutOfMemoryError: Java heap space")));
    assert_eq!([rollback(&silent), rollback(&logged)], [Some((0, 1)); 2]);
    assert!(silent.fix[1].destructive, "{silent:#?}");
    assert!(logged.fix.iter().all(|step| !step.destructive), "{logged:#?}");
    assert!(logged.fix[1].text.contains("until you replace it") && logged.fix[1].command.is_none());
}

/// With Service db at 10.96.0.7.
fn calling(dump: Dump, endpoints: Value) -> Dump {
    let service = json!({
        "apiVersion": "v1", "kind": "Service", "metadata": {"namespace": "shop", "name": "db", "creationTimestamp": ago(DAY)},
        "spec": {"selector": {"app": "db"}, "clusterIP": "10.96.0.7", "ports": [{"port": 5432}]},
    });
    dump.with(service).with(json!({
        "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "endpoints": endpoints,
        "metadata": {"namespace": "shop", "name": "db-a", "creationTimestamp": ago(DAY),
                     "labels": {"kubernetes.io/service-name": "db"}},
    }))
}

#[test]
fn a_rollout_that_is_only_held_up_does_not_open_the_finding() {
    let refused = last_words("panic: dial tcp 10.96.0.7:5432: connect: connection refused");
    let caller = serving().revision(20, new_image()).ending(20, refused);
    assert!(caller.finding().rollout.is_some());
    let finding = calling(caller, json!([])).finding();
    assert_eq!((&*finding.object.key.name, &finding.rollout), ("db", &None));
}

#[test]
fn old_pods_that_serve_do_not_speak_for_another_workload() {
    let crowded = r#"connection to server at "10.96.0.7", port 5432 failed: FATAL:  sorry, too many clients already"#;
    let caller = serving().revision(20, new_image()).ending(20, last_words(crowded));
    let mut other = caller.pods[1].clone();
    other["metadata"] = json!({"namespace": "shop", "name": "other", "creationTimestamp": ago(20)});
    let alone = calling(caller, json!([{"conditions": {"ready": true}}]));
    assert!(alone.finding().rollout.is_some());
    assert_eq!(alone.with(other).finding().rollout, None);
}

#[test]
fn an_owners_step_says_each_thing_once() {
    let marks = json!({"deployment.kubernetes.io/revision": "2", "meta.helm.sh/release-name": "api",
                       "meta.helm.sh/release-namespace": "shop"});
    let dump = serving().revision(20, new_image()).ending(20, last_words("sh: line 1: DATABASE_URL: unbound variable"));
    let remark = ". Put its value in place of <value>";
    assert_eq!(dump.finding().fix[1].text, format!("Or set DATABASE_URL, here and in its manifest{remark}"));
    let helms = dump.having("metadata", "annotations", marks);
    let helms = helms.having("metadata", "labels", json!({"app.kubernetes.io/managed-by": "Helm"})).finding();
    assert_eq!(helms.fix[1].text, "Or set DATABASE_URL in the values of Helm release shop/api");
    assert!(helms.fix[2].stopgap && helms.fix[2].text.ends_with(remark), "{helms:#?}");
}
