//! Roots that share a fault: when they are one finding, and how that pages as members come and go.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::recording::{delete, put, sight};
use serde_json::json;

use super::explain::{labels, unnamed_cluster};
use super::queries::{options, series_of};
use super::varied::{Varied, long_ago, varied};
use super::*;
use crate::commands::target;
use crate::diagnosis::Severity;
use crate::facts::{Key, Kind};
use crate::outputs::explanation::Explanation;
use crate::report::{Finding, ReleaseStatus};

const MINUTE: i64 = 60;
const DAY: i64 = 86_400;
const ZONE: &str = "topology.kubernetes.io/zone";
const IMAGE: &str = "registry.example/app:2";

type Object = (&'static str, Value);

/// So many seconds after the cluster is first seen.
fn at(seconds: i64) -> Timestamp {
    static START: LazyLock<Timestamp> = LazyLock::new(|| recorded("missing-image").end());
    *START + SignedDuration::from_secs(seconds)
}

fn node(name: &str, zone: &str, down_at: Option<i64>) -> Object {
    let ready = match down_at {
        Some(time) => {
            json!({"type": "Ready", "status": "Unknown", "reason": "NodeStatusUnknown", "lastTransitionTime": at(time)})
        }
        None => json!({"type": "Ready", "status": "True"}),
    };
    let taints = down_at.map(|_| json!([{"key": "node.kubernetes.io/unreachable", "effect": "NoSchedule"}]));
    let status = json!({"allocatable": {"cpu": "4", "pods": "110"}, "conditions": [ready]});
    ("nodes", json!({"metadata": {"name": name, "labels": {ZONE: zone}}, "spec": {"taints": taints}, "status": status}))
}

fn namespace(name: &str, more: Value) -> Object {
    let mut metadata = more;
    metadata["name"] = name.into();
    ("namespaces", json!({"metadata": metadata}))
}

/// The one pod of a StatefulSet, which is named `namespace/name`.
fn pod(key: &str, created: i64, mut spec: Value, status: Value) -> Object {
    let (namespace, name) = key.split_once('/').unwrap();
    let owner = json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "name": name, "controller": true});
    spec["containers"][0]["name"] = "app".into();
    let metadata = json!({"namespace": namespace, "name": format!("{name}-0"), "creationTimestamp": at(created), "ownerReferences": [owner]});
    ("pods", json!({"metadata": metadata, "spec": spec, "status": status}))
}

fn running(key: &str, node: &str, unready_at: Option<i64>) -> Object {
    let status = if unready_at.is_some() { "False" } else { "True" };
    let ready = json!({"type": "Ready", "status": status, "lastTransitionTime": at(unready_at.unwrap_or(-DAY))});
    let container = json!({"name": "app", "ready": true, "state": {"running": {"startedAt": at(-DAY)}}});
    let status = json!({"phase": "Running", "conditions": [ready], "containerStatuses": [container]});
    pod(key, -9 * DAY, json!({"nodeName": node, "containers": [{"image": "registry.example/old:1"}]}), status)
}

fn with((source, mut object): Object, pointer: &str, field: &str, value: Value) -> Object {
    object.pointer_mut(pointer).unwrap()[field] = value;
    (source, object)
}

fn requesting(cpu: &str, pod: Object) -> Object {
    with(pod, "/spec/containers/0", "resources", json!({"requests": {"cpu": cpu}}))
}

fn waiting(key: &str, since: i64, cpu: &str) -> Object {
    let message = "0/1 nodes are available: 1 Insufficient cpu.";
    let refusal = json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message});
    requesting(cpu, pod(key, since, json!({"containers": [{}]}), json!({"phase": "Pending", "conditions": [refusal]})))
}

fn unpulled(key: &str, since: i64, image: &str, answer: &str) -> Object {
    let message = format!(
        "failed to pull and unpack image \"{image}\": failed to resolve reference \"{image}\": {image}: {answer}"
    );
    let container = json!({"name": "app", "state": {"waiting": {"reason": "ErrImagePull", "message": message}}});
    let spec = json!({"nodeName": "well", "containers": [{"image": image}]});
    pod(key, since, spec, json!({"phase": "Pending", "containerStatuses": [container]}))
}

fn lacks_image(key: &str, since: i64) -> Object {
    unpulled(key, since, IMAGE, "not found")
}

/// These objects, and the node `well` in zone `a`.
fn cluster(objects: impl IntoIterator<Item = Object>) -> Recording {
    let objects = objects.into_iter().chain([node("well", "a", None)]);
    recorded("missing-image").restarted(objects.map(|(source, object)| (source.to_owned(), object)).collect())
}

fn puts(objects: impl IntoIterator<Item = Object>) -> Value {
    objects.into_iter().map(|(source, object)| put(source, object)).collect()
}

fn deleting((source, object): Object) -> Value {
    json!([delete(source, &object)])
}

/// Each node has the pod of a workload in one of the namespaces `team-0` and `team-1`.
fn lost(zone: &str, times: &[i64]) -> Vec<Object> {
    let lose = |(number, time): (usize, &i64)| {
        let name = format!("{zone}{number}");
        [node(&name, zone, Some(*time)), running(&format!("team-{}/on-{name}", number % 2), &name, Some(*time))]
    };
    times.iter().enumerate().flat_map(lose).collect()
}

fn said(objects: impl IntoIterator<Item = Object>) -> Vec<String> {
    let mut verdicts = verdicts(&last_report(&cluster(objects)));
    verdicts.sort();
    verdicts
}

fn reports_under(arguments: &[&str], recording: &Recording) -> Vec<Report> {
    let mut engine = engine_with(options(arguments));
    let report = |Frame { time, changes }| {
        engine.apply(changes, time);
        Report::clone(&engine.report(time))
    };
    recording::read(&recording.clone().with_idle_frames().text(), Keep::Fact).unwrap().into_iter().map(report).collect()
}

/// What the shipped rules would announce, in order: "+" and "-" before the cause and the name of each alert.
fn announced(arguments: &[&str], recording: &Recording) -> Vec<String> {
    let (mut firing, mut news) = (BTreeSet::new(), Vec::new());
    for report in reports_under(arguments, recording) {
        let is_due = |finding: &&Arc<Finding>| {
            finding.severity > Severity::Info
                && finding.cause.wait.is_some_and(|wait| report.time.duration_since(finding.since) > wait)
        };
        let alerts = report.findings.iter().filter(is_due);
        let now = BTreeSet::from_iter(alerts.map(|it| {
            (
                format!("{} {}", it.cause.id, it.object.key.name),
                it.id.clone(),
                format!("{} {:?}", it.severity, it.audience),
            )
        }));
        news.extend(firing.difference(&now).map(|(name, ..)| format!("-{name}")));
        news.extend(now.difference(&firing).map(|(name, ..)| format!("+{name}")));
        firing = now;
    }
    news
}

#[test]
fn a_zone_is_blamed_only_if_its_nodes_went_together_and_another_is_well() {
    let together = [-600, -590, -580];
    assert_eq!(said(lost("b", &together)), ["critical zone_down Zone b"]);
    let apart = ["b0", "b1", "b2"].map(|name| format!("critical node_down Node {name}"));
    assert_eq!(said(lost("b", &[-3 * DAY, -DAY, -600])), apart);
    assert_eq!(said(lost("b", &together[..2])), apart[..2]);

    let neighbours = ["x", "y"].map(|name| node(name, "b", None));
    assert_eq!(said(lost("b", &together).into_iter().chain(neighbours)), ["critical many_nodes_down Cluster nodes"]);
    let everywhere = [lost("a", &together), lost("b", &together)].concat();
    let report = last_report(&cluster(everywhere));
    assert_eq!(verdicts(&report), ["critical many_nodes_down Cluster nodes"]);
    assert!(
        report.findings[0].summary.starts_with("Most nodes") && report.findings[0].fix[0].text.contains("API server")
    );
}

#[test]
fn nodes_that_were_drained_first_make_no_outage_of_another() {
    let drained = ["x", "y"].map(|name| with(node(name, "b", Some(-600)), "/spec", "unschedulable", true.into()));
    assert_eq!(said(lost("b", &[-600]).into_iter().chain(drained)), ["critical node_down Node b0"]);
}

#[test]
fn nodes_that_an_autoscaler_removes_page_for_nothing() {
    let removed = |name: &str| {
        let taints = json!([{"key": "ToBeDeletedByClusterAutoscaler", "effect": "NoSchedule"}]);
        let owned = |kind: &str| {
            let pod = running(&format!("shop/{}-{name}", kind.to_lowercase()), name, Some(-600));
            with(pod, "/metadata/ownerReferences/0", "kind", kind.into())
        };
        let finished = with(owned("Job"), "", "status", json!({"phase": "Succeeded"}));
        [with(node(name, "b", Some(-600)), "/spec", "taints", taints), owned("DaemonSet"), finished]
    };
    let removed = || ["x", "y", "z"].into_iter().flat_map(removed);
    assert_eq!(said(removed()), [""; 0]);
    assert_eq!(said(removed().chain(lost("b", &[-600]))), ["critical node_down Node b0"]);
}

#[test]
fn pods_that_wait_for_a_lost_zones_room_are_its_and_an_unrelated_fault_is_not() {
    let fill =
        |(source, object): Object| if source == "pods" { requesting("4", (source, object)) } else { (source, object) };
    let zone = lost("b", &[-600; 3]).into_iter().chain([running("shop/filler", "well", None)]).map(fill);
    let others = [
        waiting("shop/new", -300, "1"),
        waiting("shop/newer", -200, "1"),
        waiting("shop/newest", -200, "1"),
        waiting("shop/earlier", -DAY, "1"),
        with(lacks_image("team-0/on-b0", -300), "/metadata", "name", "on-b0-1".into()),
    ];
    assert_eq!(
        said(zone.chain(others)),
        [
            "critical image_not_found StatefulSet team-0/on-b0",
            "critical nodes_full StatefulSet shop/earlier",
            "critical zone_down Zone b"
        ]
    );
}

#[test]
fn a_cluster_is_full_for_those_that_would_fit_on_the_same_nodes() {
    let filler = || [requesting("4", running("shop/filler", "well", None))];
    let three = |cpu| ["a", "b", "c"].map(|name| waiting(&format!("shop/{name}"), -600, cpu));
    let report =
        last_report(&cluster(three("500m").into_iter().chain(filler()).chain([waiting("shop/huge", -600, "9")])));
    assert_eq!(
        verdicts(&report),
        ["critical cluster_full Cluster capacity", "critical pod_too_big StatefulSet shop/huge"]
    );
    assert_eq!(
        report.findings[0].summary,
        "The cluster is full: there is no room for 1500m cpu that waiting pods request"
    );
    assert_eq!(
        findings_of(&report)[0]["outage"],
        json!({"members": 3, "workloads": 3, "namespaces": 1, "alerted_before": []})
    );

    // By the requests alone, this one would still fit.
    let last_bit = [requesting("3900m", running("shop/filler", "well", None)), waiting("shop/small", -600, "100m")];
    let report = last_report(&cluster(three("500m").into_iter().chain(last_bit)));
    assert!(matches!(&report.findings[..], [only] if only.summary.contains("1600m cpu")), "{}", text(&report));

    let [a, b, c] = three("1");
    let elsewhere = [node("other", "b", None), requesting("4", running("shop/other", "other", None))];
    let picky = with(c, "/spec", "nodeSelector", json!({ZONE: "b"}));
    let verdicts = said([a, b, picky].into_iter().chain(filler()).chain(elsewhere));
    assert_eq!(verdicts, ["a", "b", "c"].map(|name| format!("critical nodes_full StatefulSet shop/{name}")));
}

#[test]
fn a_registry_that_serves_others_is_blamed_only_for_a_namespace_that_it_denies() {
    let denied =
        |keys: [&str; 3]| keys.map(|key| unpulled(key, -600, &format!("registry.example/{key}:1"), "401 Unauthorized"));
    let started = |image: &str| {
        let pod = with(running("other/new", "well", None), "/metadata", "creationTimestamp", json!(at(-60)));
        [with(pod, "/spec/containers/0", "image", image.into()), running("other/old", "well", None)]
    };
    let subjects = |keys, image| {
        let report = last_report(&cluster(denied(keys).into_iter().chain(started(image))));
        Vec::from_iter(report.findings.iter().map(|finding| format!("{} {}", finding.cause.id, finding.subject)))
    };
    let (spread, at_home) = (["a/x", "b/y", "c/z"], ["a/x", "a/y", "a/z"]);
    assert_eq!(subjects(spread, "registry.example/old:1"), ["registry_denies_pulls "], "a node may have had that one");
    assert_eq!(subjects(spread, "registry.example/new:1"), ["image_pull_denied app"; 3]);
    assert_eq!(subjects(at_home, "registry.example/new:1"), ["registry_denies_pulls a"]);
    let one_image = spread.map(|key| unpulled(key, -600, IMAGE, "401 Unauthorized"));
    assert_eq!(said(one_image), [format!("critical shared_image_unavailable Image {IMAGE}")]);
}

fn denied(key: &str, since: i64, image: &str) -> Object {
    unpulled(key, since, image, "401 Unauthorized")
}

fn started(key: &str, created: i64, image: &str) -> Object {
    let pod = with(running(key, "well", None), "/metadata", "creationTimestamp", json!(at(created)));
    with(pod, "/spec/containers/0", "image", image.into())
}

#[test]
fn typos_in_a_public_registry_are_not_taken_for_a_credential() {
    let three = |images: [&str; 3]| [0, 1, 2].map(|it| denied(&format!("shop/app-{it}"), -600, images[it]));
    let alone = [0, 1, 2].map(|it| format!("critical image_pull_denied StatefulSet shop/app-{it}"));
    assert_eq!(said(three(["library/ngnix:1", "library/redsi:7", "someone/postgress:16"])), alone);

    let private = three(["acme/web:1", "acme/cart:1", "acme/pay:1"]).into_iter();
    assert_eq!(
        said(private.chain([denied("shop/typo", -600, "ngnix:1")])),
        ["critical image_pull_denied StatefulSet shop/typo", "critical registry_denies_pulls Registry docker.io"]
    );

    // A wrong password is refused even for public images.
    let serving = [(0, "nginx:1"), (1, "redis:6"), (2, "postgres:16")].map(|(it, image)| {
        with(started(&format!("shop/app-{it}"), -DAY, image), "/metadata", "name", format!("app-{it}-1").into())
    });
    let public = three(["nginx:1", "redis:7", "postgres:16"]).into_iter();
    assert_eq!(said(public.chain(serving)), ["warning registry_denies_pulls Registry docker.io"]);
}

#[test]
fn what_a_registry_denied_while_it_served_others_is_no_part_of_its_outage() {
    let one = |name: &str, since| denied(&format!("shop/{name}"), since, &format!("registry.example/{name}:1"));
    let before = || [one("typo", -2 * DAY), started("shop/served", -DAY, IMAGE), one("a", -600), one("b", -600)];
    let alone = ["a", "b", "typo"].map(|name| format!("critical image_pull_denied StatefulSet shop/{name}"));
    assert_eq!(said(before()), alone);
    let outage = "critical registry_denies_pulls Registry registry.example";
    assert_eq!(said(before().into_iter().chain([one("c", -600)])), [&*alone[2], outage]);
}

#[test]
fn an_older_fault_does_not_keep_an_outage_from_resolving() {
    let members = [("shop/a", "registry.example/a:1"), ("shop/b", "registry.example/b:1")];
    let recording = cluster([denied("shop/typo", -DAY, IMAGE)])
        .then(10, puts(members.map(|(key, image)| denied(key, 10, image))))
        .then(300, puts(members.map(|(key, image)| started(key, 10, image))))
        .then(MINUTE, json!([]));
    let outage = "registry_denies_pulls registry.example";
    assert_eq!(announced(&[], &recording), ["+image_pull_denied typo", &format!("+{outage}"), &format!("-{outage}")]);
}

#[test]
fn to_mute_a_missing_image_does_not_mute_a_denied_one() {
    let muted = namespace("shop", json!({"annotations": {"kubecause/mute": "image_not_found"}}));
    let members = ["shop/a", "shop/b", "shop/c"].map(|key| denied(key, -600, IMAGE));
    assert_eq!(said(members.into_iter().chain([muted])), [format!("critical shared_image_unavailable Image {IMAGE}")]);
}

#[test]
fn what_failed_before_a_restart_is_not_blamed_on_it() {
    let has_it = |varied: Varied| verdicts(&varied.report()).iter().any(|it| it.contains("node_restarted"));
    assert!(has_it(varied("shared-faults")));
    let earlier = varied("shared-faults").edit_named("pods", "cache", |pod| {
        let lost_run = pod["status"]["containerStatuses"][0]["lastState"].take();
        long_ago(pod);
        pod["status"]["containerStatuses"][0]["lastState"] = lost_run;
    });
    assert!(!has_it(earlier));
    let failing_since = |moment: &str| {
        varied("shared-faults").edit_named("pods", "cache", |pod| {
            let since = pod.pointer(moment).unwrap().clone();
            let status = &mut pod["status"]["containerStatuses"][0];
            status["state"] = json!({"waiting": {"reason": "CrashLoopBackOff"}});
            status["lastState"]["terminated"] = json!({"exitCode": 1, "startedAt": since, "finishedAt": since});
            pod["status"]["conditions"][1]["lastTransitionTime"] = since;
        })
    };
    assert!(has_it(failing_since("/status/conditions/1/lastTransitionTime")));
    assert!(!has_it(failing_since("/metadata/creationTimestamp")));
}

#[test]
fn evictions_are_no_restart_of_the_machine() {
    let has_it = |varied: &Varied| verdicts(&varied.report()).iter().any(|it| it.contains("node_restarted"));
    let three_losses = varied("shared-faults").edit_named("pods", "cache", |pod| {
        pod["status"]["containerStatuses"][0]["lastState"]["terminated"]["reason"] = "Error".into();
    });
    assert!(has_it(&three_losses));
    assert!(!has_it(&three_losses.edit_named("pods", "survivor", |pod| pod["status"]["phase"] = "Failed".into())));
}

#[test]
fn an_outage_pages_once_while_members_come_and_go_down_to_the_last() {
    let member = |name: &str, since| lacks_image(&format!("shop/{name}"), since);
    let recording = cluster([member("a", 0)])
        .then(20, puts([member("b", 20)]))
        .then(25, puts([member("c", 45)]))
        .then(155, deleting(member("a", 0)))
        .then(20, deleting(member("b", 0)))
        .then(60, puts([member("d", 280)]))
        .then(20, deleting(member("c", 0)))
        .then(200, deleting(member("d", 0)));
    let outage = format!("shared_image_unavailable {IMAGE}");
    assert_eq!(announced(&[], &recording), [format!("+{outage}"), format!("-{outage}")]);
}

#[test]
fn a_member_that_has_paged_keeps_its_series_until_it_is_fixed() {
    let early = || lacks_image("shop/early", -600);
    let later = ["b", "c"].map(|name| lacks_image(&format!("shop/{name}"), 10));
    let formed = cluster([early()]).then(10, puts(later)).then(200, json!([]));
    let outage = format!("+shared_image_unavailable {IMAGE}");
    let fixed = formed.clone().then(10, deleting(early())).then(200, json!([]));
    assert_eq!(announced(&[], &fixed), ["+image_not_found early", &outage, "-image_not_found early"]);

    let series = |report: &Report| {
        Vec::from_iter(
            scrape(report).lines().filter(|line| line.starts_with("kubecause_finding_since")).map(str::to_owned),
        )
    };
    let reports = reports_under(&[], &formed);
    let (before, after) = (&reports[0], reports.last().unwrap());
    assert!(series(after).len() == 2 && series(after).contains(&series(before)[0]), "{:?}", series(after));
    assert_eq!(series(&last_report(&formed.at_rest())), series(after), "a process that starts now agrees");
    let [shown] = &findings_of(after)[..] else { panic!("people see one finding") };
    assert_eq!(shown["outage"]["alerted_before"], json!([before.findings[0].id]));
}

/// The zone is lost for a minute more, and then its nodes are back one by one, but not their pods.
fn zone_comes_back() -> Recording {
    let back = |recording: Recording, name| recording.then(MINUTE, puts([node(name, "b", None)]));
    ["b0", "b1", "b2"].into_iter().fold(cluster(lost("b", &[-600; 3])), back)
}

#[test]
fn recovery_is_one_resolution_however_slow_the_pods_are() {
    let pods = ["team-0/on-b0", "team-1/on-b1", "team-0/on-b2"].into_iter().zip(["b0", "b1", "b2"]);
    let back = |recording: Recording, (key, node)| recording.then(90, puts([running(key, node, None)]));
    let recording = pods.fold(zone_comes_back(), back);
    assert_eq!(announced(&[], &recording), ["+zone_down b", "-zone_down b"]);
    let reports = reports_under(&[], &recording);
    assert!(reports[reports.len() - 2].findings[0].recovering, "it ends with the last pod");
    let partly_back = reports.iter().find(|report| report.time == at(2 * MINUTE)).unwrap();
    assert!(partly_back.findings[0].summary.contains("Zone b has not fully recovered. Node b2 is down"));
}

#[test]
fn hundreds_of_evicted_pods_get_their_time_to_go_once_the_zone_is_back() {
    let evicted = |number| {
        let pod = running(&format!("team-0/evicted-{number}"), "b2", Some(-600));
        with(pod, "/metadata", "deletionTimestamp", json!(at(-300)))
    };
    let back = ["b0", "b1", "b2"].into_iter().enumerate().flat_map(|(number, name)| {
        [node(name, "b", None), running(&format!("team-{}/on-{name}", number % 2), name, None)]
    });
    let gone = Value::from_iter((0..260).map(evicted).map(|(source, pod)| delete(source, &pod)));
    let recording = cluster(lost("b", &[-600; 3]).into_iter().chain((0..260).map(evicted)));
    let recording = recording.then(5, puts(back)).then(90, gone).then(5, json!([]));
    assert_eq!(announced(&[], &recording), ["+zone_down b", "-zone_down b"]);
}

#[test]
fn what_does_not_recover_gets_a_finding_of_its_own() {
    let recovered = [running("team-0/on-b0", "b0", None), running("team-1/on-b1", "b1", None)];
    let recording = zone_comes_back().then(10, puts(recovered)).then(8 * MINUTE, json!([]));
    assert_eq!(announced(&[], &recording), ["+zone_down b", "-zone_down b", "+unexplained on-b2"]);
}

#[test]
fn blindness_ends_no_outage_and_loses_none_of_its_last_members() {
    let last_member = cluster(lost("b", &[-600; 3]))
        .then(5, puts([node("b0", "b", None), running("team-0/on-b0", "b0", None)]))
        .then(5, puts([node("b1", "b", None), running("team-1/on-b1", "b1", None)]));
    for source in ["nodes", "pods"] {
        let blind = json!([sight(source, json!({"blind": {"why": "unreachable"}}))]);
        let recording = last_member.clone().then(5, blind).then(20 * MINUTE, json!([sight(source, json!("all"))]));
        assert_eq!(announced(&[], &recording.then(MINUTE, json!([]))), ["+zone_down b"], "without {source}");
    }
}

#[test]
fn what_is_muted_or_may_not_page_does_not_page_through_an_outage() {
    let muted = namespace("lab", json!({"annotations": {"kubecause/mute": "image_not_found"}}));
    let members = ["lab/a", "shop/b", "shop/c", "shop/d"].map(|key| lacks_image(key, -600));
    let alone = "info image_not_found StatefulSet lab/a";
    let outage = format!("critical shared_image_unavailable Image {IMAGE}");
    assert_eq!(said(members.clone().into_iter().chain([muted.clone()])), [&outage, alone]);
    assert!(!said(members[..3].iter().cloned().chain([muted])).contains(&outage));
    let teams =
        ["team-0", "team-1"].map(|name| namespace(name, json!({"annotations": {"kubecause/mute": "node_down"}})));
    assert_eq!(said(lost("b", &[-600; 3]).into_iter().chain(teams)), ["info zone_down Zone b"]);

    // Only in the namespace that may not page is a workload down.
    let [a, b, ..] = members;
    let serving = with(running("shop/b", "well", None), "/metadata", "name", "b-1".into());
    let recording = cluster([a, lacks_image("lab/e", -600), b, serving]);
    let audience = |selector: &str| {
        let finding = findings_of(&reports_under(&["--paging.namespaces", selector], &recording)[0]).remove(0);
        json!([finding["outage"]["members"], finding["severity"], finding["paging"]])
    };
    let audiences = ["lab", "shop", "neither"].map(|name| audience(&format!("kubernetes.io/metadata.name={name}")));
    assert_eq!(json!(audiences), json!([[3, "critical", true], [3, "warning", true], [3, "warning", false]]));
}

/// The demo has no outage.
pub fn report_with_teams() -> Arc<Report> {
    let recording = recorded("node-outages").at_rest().then(5 * MINUTE, json!([]));
    let mut engine = engine_with(options(&["--copy-label", "team=app"]));
    engine.replay(recording::read(&recording.text(), Keep::Fact).unwrap());
    engine.report(recording.end())
}

pub fn series_for_teams() -> Vec<String> {
    let mut series = series_of(&report_with_teams());
    series.retain(|series| series.starts_with("kubecause_outage_team_info"));
    series
}

fn team_series(report: &Report) -> Vec<String> {
    scrape(report).lines().filter(|line| line.starts_with("kubecause_outage_team_info")).map(str::to_owned).collect()
}

#[test]
fn each_team_has_one_series_with_its_own_workloads() {
    let teams = || ["team-0", "team-1"].map(|name| namespace(name, json!({"labels": {"team": name}})));
    let zone = |age: i64| cluster(lost("b", &[-age; 3]).into_iter().chain(teams()));
    let by_team = |recording: &Recording| reports_under(&["--copy-label", "team"], recording).pop().unwrap();
    let report = by_team(&zone(600));
    let [first, second] = &team_series(&report)[..] else { panic!("{:?}", team_series(&report)) };
    assert!(
        first.contains("It holds up StatefulSet team-0/on-b0 and StatefulSet team-0/on-b2\"")
            && first.contains(r#",team="team-0""#)
    );
    assert!(second.contains("It holds up StatefulSet team-1/on-b1\"") && report.findings[0].audience.labels.is_empty());
    assert_eq!(team_series(&last_report(&zone(600))), [""; 0], "without teams, the outage's own alert is all");
    assert_eq!(team_series(&by_team(&zone(200))), [""; 0], "no team hears of it before its alert is due");

    let before_its_pod = zone(600).then(5, puts([node("b1", "b", None)])).then(MINUTE, json!([]));
    assert_eq!(team_series(&by_team(&before_its_pod)).len(), 2, "a team is not let off while its pods recover");

    let of_one_team =
        cluster(["a", "b", "c"].map(|name| lacks_image(&format!("team-0/{name}"), -600)).into_iter().chain(teams()));
    let report = by_team(&of_one_team);
    assert_eq!((&findings_of(&report)[0]["labels"], team_series(&report)), (&json!({"team": "team-0"}), Vec::new()));
    let spread = of_one_team.then(5, puts([lacks_image("team-1/d", 5)])).then(150, json!([]));
    assert_eq!(announced(&["--copy-label", "team"], &spread).len(), 1);
    assert!(matches!(&team_series(&by_team(&spread))[..], [only] if only.contains("team-1/d")));
}

#[test]
fn the_alerts_of_an_outage_are_one_fault_even_if_a_member_had_paged() {
    let later = ["b", "c"].map(|name| lacks_image(&format!("shop/{name}"), 10));
    let formed = cluster([lacks_image("shop/early", -600)]).then(10, puts(later)).then(200, json!([]));
    let report = reports_under(&[], &formed).pop().unwrap();
    let part = report.findings.iter().find(|finding| finding.part_of.is_some()).unwrap();
    let own = format!("alertname=KubecauseImageNotFound finding={}", part.id);
    let alerts = ["namespace=shop pod=early-0", "namespace=shop pod=b-0", own.as_str()].map(labels);
    let explanation = Explanation::new(&report, &unnamed_cluster(), alerts.into(), "");
    assert_eq!(explanation.summary(), "These 3 alerts are 1 fault.");
}

#[test]
fn each_node_of_a_large_outage_gets_the_same_cause() {
    let report = last_report(&cluster(lost("b", &[-600; 120])));
    let alerts = Vec::from_iter((0..120).map(|number| labels(&format!("node=b{number}"))));
    let answer = json!(Explanation::new(&report, &unnamed_cluster(), alerts, ""));
    let texts = answer["alerts"].as_array().unwrap().iter().map(|alert| alert["annotation"].as_str().unwrap());
    let texts = BTreeSet::from_iter(texts);
    assert_eq!(texts.len(), 1, "{texts:?}");
}

#[test]
fn whoever_asks_about_a_member_gets_the_outage_with_that_members_fix() {
    let recording = recorded("shared-faults");
    let mut engine = replayed(&recording);
    let mut report = engine.final_report(recording.end());
    let view = engine.view(recording.end());
    let worker = Kind::Deployment.at(&Key::new(&"sharing".into(), &"worker".into()));
    target::narrow(&mut report, &view, Some(&"deployment/worker".parse().unwrap()), None).unwrap();
    assert_eq!(report.faults().next().unwrap().affects[0], worker);
    let release = ReleaseStatus::at(&view, &[view.workload(&worker).found().unwrap()], |_| false, SignedDuration::ZERO);
    for finding in [&*report.findings[0], release.dead_end().unwrap()] {
        assert_eq!(finding.cause.id, "shared_image_unavailable");
        assert_eq!(finding.fix[0].command.as_deref(), Some("kubectl -n sharing edit deployment/worker"));
    }
}

#[test]
fn the_finding_of_a_large_outage_has_counts_and_a_short_chain() {
    let report =
        last_report(&cluster((0..300).map(|number| lacks_image(&format!("team-{}/app-{number}", number % 7), -600))));
    let [finding] = &report.findings[..] else { panic!("{:?}", verdicts(&report)) };
    assert!(
        finding
            .evidence
            .contains(&"It holds up 300 workloads in 7 namespaces, 300 of them with no pod that serves".into())
    );
    assert_eq!((finding.affects.len(), finding.chain.entries().len()), (300, 100));
    assert!(scrape(&report).contains(" and 295 more\""));
}
