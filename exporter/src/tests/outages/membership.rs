//! Which faults make an outage, and which only look alike.

use super::*;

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
