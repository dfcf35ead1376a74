//! Services that cannot work, and those that only look so. Each differs from a recorded one in one thing.

use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::varied::{Varied, is_named, long_ago, varied};
use super::*;

const MISWIRED: &str = "miswired-services";

/// Without the caller's log, which would settle most of these.
fn unlogged() -> Varied {
    varied(MISWIRED).without("crashlogs")
}

fn uncalled() -> Varied {
    unlogged().without_those(|_, object| is_named(object, "shop"))
}

/// The finding about one object, once all patience has run out.
fn finding_on(name: &str, recording: &Recording) -> Option<Value> {
    let report = last_report(&recording.clone().then(240, json!([])).then(40, json!([])));
    findings_of(&report).into_iter().find(|finding| finding["object"]["name"] == name)
}

fn severity_of(name: &str, varied: &Varied) -> String {
    finding_on(name, varied.recording()).map_or("none".into(), |finding| finding["severity"].as_str().unwrap().into())
}

fn ingress_to(service: &str, port: u16) -> Value {
    let backend = json!({"service": {"name": service, "port": {"number": port}}});
    json!({"metadata": {"namespace": "miswired", "name": "front"}, "spec": {"defaultBackend": backend}})
}

fn with_selector(selector: Value) -> Varied {
    unlogged().edit_named("services", "catalog", |service| service["spec"]["selector"] = selector.clone())
}

fn first_command(name: &str, varied: &Varied) -> String {
    finding_on(name, varied.recording()).unwrap()["steps"][0]["command"].as_str().unwrap_or("none").into()
}

fn edit_container(varied: Varied, pod: &str, edit: impl Fn(&mut Value)) -> Varied {
    varied.edit_named("pods", pod, |pod| edit(&mut pod["spec"]["containers"][0]))
}

#[test]
fn what_nothing_uses_is_information_at_most() {
    let uncalled = uncalled();
    let severities = ["catalog", "prices", "reviews", "ledger", "stock"].map(|name| severity_of(name, &uncalled));
    assert_eq!(severities, ["info", "info", "info", "info", "none"]);
}

#[test]
fn a_route_or_a_load_balancer_with_nothing_behind_it_is_critical() {
    for name in ["catalog", "prices", "reviews", "ledger", "stock"] {
        assert_eq!(severity_of(name, &uncalled().with("ingresses", ingress_to(name, 80))), "critical", "{name}");
        let balanced = uncalled().edit_named("services", name, |service| {
            service["spec"]["type"] = "LoadBalancer".into();
            service["status"] = json!({"loadBalancer": {"ingress": [{}]}});
        });
        assert_eq!(severity_of(name, &balanced), "critical", "{name}");
    }
}

#[test]
fn a_dead_port_hurts_only_those_who_use_it() {
    let routed_to = |port| {
        let with_a_good_port = uncalled().edit_named("services", "reviews", |service| {
            service["spec"]["ports"].as_array_mut().unwrap().push(json!({"port": 81, "targetPort": "http"}));
        });
        severity_of("reviews", &with_a_good_port.with("ingresses", ingress_to("reviews", port)))
    };
    assert_eq!([80, 81].map(routed_to), ["critical", "info"]);
}

#[test]
fn the_patch_makes_the_selector_match_whatever_is_wrong_with_it() {
    let cases = [
        (json!({"application": "catalog"}), r#"{"app":"catalog","application":null}"#),
        (json!({"app": "catalog", "env": "live"}), r#"{"env":null}"#),
        (json!({"tier": "back"}), r#"{"app":"catalog","tier":null}"#),
    ];
    for (selector, patch) in cases {
        let command = first_command("catalog", &with_selector(selector));
        let sent: Value = serde_json::from_str(command.split('\'').nth(1).unwrap()).unwrap();
        assert_eq!(sent["spec"]["selector"], serde_json::from_str::<Value>(patch).unwrap(), "{command}");
    }
}

#[test]
fn a_label_that_an_election_sets_is_never_dropped_from_a_selector() {
    let command = first_command("catalog", &with_selector(json!({"app": "catalog", "role": "primary"})));
    assert!(command.contains("get pods"), "{command}");
}

#[test]
fn a_service_of_another_name_is_a_near_miss_only_by_a_slip() {
    let second = |selector: Value| {
        let metadata = json!({"namespace": "miswired", "name": "ledger-next"});
        let service = json!({"metadata": metadata, "spec": {"selector": selector}});
        severity_of("ledger-next", &uncalled().with("services", service))
    };
    let selectors = [json!({"app": "Ledgers"}), json!({"app": "ledger2"}), json!({"app": "ledger", "track": "next"})];
    assert_eq!(selectors.map(second), ["info", "none", "none"]);
}

#[test]
fn an_unused_service_that_an_edit_has_just_broken_is_a_warning() {
    let broken = uncalled().recording().clone();
    let service = broken.object("services", |service| is_named(service, "reviews"));
    let mut well = service.clone();
    well["spec"]["ports"][0]["targetPort"] = "http".into();
    let edited = broken.clone().then(1, json!([put("services", well)])).then(60, json!([put("services", service)]));
    assert_eq!(finding_on("reviews", &edited).unwrap()["severity"], "warning");

    let empty = broken.object("endpointslices", |slice| is_named(slice, "catalog"));
    let mut full = empty.clone();
    full["endpoints"] = json!([{"conditions": {"ready": true}}]);
    let lost = broken.then(1, json!([put("endpointslices", full)])).then(60, json!([put("endpointslices", empty)]));
    assert_eq!(finding_on("catalog", &lost).unwrap()["severity"], "warning");
}

#[test]
fn a_dump_shows_the_loss_of_endpoints_by_the_last_write_to_their_slice() {
    let written = |time: Value| {
        uncalled().edit_named("endpointslices", "catalog", |slice| {
            slice.as_object_mut().unwrap().remove("lastWrite");
            long_ago(slice);
            slice["metadata"]["managedFields"] = json!([{"manager": "kube-controller-manager", "time": time}]);
        })
    };
    let times = [json!(recorded(MISWIRED).end()), json!("2021-01-01T00:00:00Z")];
    assert_eq!(times.map(|time| severity_of("catalog", &written(time))), ["warning", "info"]);
}

#[test]
fn an_undeclared_number_pages_only_if_probes_or_a_log_speak_against_it() {
    let unprobed = |varied| edit_container(varied, "prices", |container| container["readinessProbe"] = json!(null));
    assert_eq!(finding_on("prices", unlogged().recording()).unwrap()["certainty"], "likely");
    assert_eq!(finding_on("prices", varied(MISWIRED).recording()).unwrap()["certainty"], "confirmed");
    assert_eq!(severity_of("prices", &unprobed(unlogged())), "info");
    assert_eq!(severity_of("prices", &unprobed(varied(MISWIRED))), "warning");

    let with_a_proxy = unlogged().edit_named("pods", "prices", |pod| {
        pod["spec"]["containers"].as_array_mut().unwrap().push(json!({"name": "proxy"}));
    });
    assert_eq!(severity_of("prices", &with_a_proxy), "none");
    let for_metrics =
        edit_container(unlogged(), "prices", |container| container["ports"][0]["name"] = "metrics".into());
    assert_eq!(severity_of("prices", &for_metrics), "none");
}

#[test]
fn what_may_be_meant_is_not_paged_for_after_a_day() {
    let old = unlogged().edit_all(long_ago);
    let severities = ["prices", "stock", "catalog", "reviews"].map(|name| severity_of(name, &old));
    assert_eq!(severities, ["info", "info", "warning", "warning"]);
}

#[test]
fn a_port_that_is_offered_in_both_protocols_or_of_unknown_protocol_is_left_alone() {
    let edited = |edit: fn(&mut Vec<Value>)| {
        let varied =
            unlogged().edit_named("services", "ledger", |it| edit(it["spec"]["ports"].as_array_mut().unwrap()));
        severity_of("ledger", &varied)
    };
    assert_eq!(edited(|ports| ports.push(json!({"port": 80, "targetPort": 18103, "protocol": "TCP"}))), "none");
    assert_eq!(edited(|ports| ports[0]["protocol"] = json!(null)), "none");
}

#[test]
fn a_tcp_port_to_a_udp_one_is_the_wrong_protocol_too() {
    let udp = json!({"name": "ledger", "ports": [{"containerPort": 18103, "protocol": "UDP"}]});
    let varied = edit_container(unlogged(), "ledger", |container| *container = udp.clone()).edit_named(
        "services",
        "ledger",
        |service| service["spec"]["ports"][0]["protocol"] = "TCP".into(),
    );
    assert!(first_command("ledger", &varied).contains(r#""value":"UDP""#));
}

#[test]
fn what_scales_itself_to_zero_is_normal() {
    let scaled_by = |min: u32| {
        let target = json!({"apiVersion": "apps/v1", "kind": "Deployment", "name": "stock"});
        let spec = json!({"scaleTargetRef": target, "minReplicas": min, "maxReplicas": 5});
        let autoscaler = json!({"metadata": {"namespace": "miswired", "name": "stock"}, "spec": spec});
        varied(MISWIRED).with("horizontalpodautoscalers", autoscaler)
    };
    assert_eq!(severity_of("stock", &scaled_by(0)), "none");
    assert!(first_command("stock", &scaled_by(2)).ends_with("--replicas=2"));
    let owner =
        json!({"apiVersion": "serving.knative.dev/v1", "kind": "Revision", "name": "stock", "controller": true});
    let owned = varied(MISWIRED)
        .edit_named("deployments", "stock", |stock| stock["metadata"]["ownerReferences"] = json!([owner]));
    assert_eq!(severity_of("stock", &owned), "none");
}

#[test]
fn a_namespace_that_is_put_to_sleep_is_normal() {
    let routed = uncalled().with("ingresses", ingress_to("stock", 80));
    assert_eq!(severity_of("stock", &routed), "critical");
    let asleep = routed.edit("deployments", |deployment| deployment["spec"]["replicas"] = 0.into());
    assert_eq!(severity_of("stock", &asleep), "none");
}

#[test]
fn a_caller_that_arrives_just_before_its_callees_fix_does_not_page() {
    let whole = unlogged().recording().clone();
    let mut shop = whole.object("deployments", |deployment| is_named(deployment, "shop"));
    let idle = whole.then(1, json!([delete("deployments", &shop)])).at_rest().then(600, json!([]));
    shop["metadata"]["creationTimestamp"] = json!(idle.end());
    let arrived = idle.then(1, json!([put("deployments", shop)])).then(30, json!([])).then(60, json!([]));
    assert!(verdicts(&last_report(&arrived)).contains(&"info service_selects_nothing Service miswired/catalog".into()));
    assert_eq!(finding_on("catalog", &arrived).unwrap()["severity"], "warning");
}

#[test]
fn callers_that_a_dead_port_keeps_unready_are_held_up_by_it() {
    let report = varied("selects-nothing")
        .edit_named("services", "api", |service| {
            service["spec"]["selector"]["app"] = "api".into();
            service["spec"]["ports"][0]["targetPort"] = "http".into();
        })
        .report();
    let about_web = report.findings.iter().filter(|finding| finding.concerns().any(|object| object.key.name == "web"));
    assert_eq!(Vec::from_iter(about_web.map(|finding| finding.cause.id)), ["service_wrong_target_port"]);
}

#[test]
fn a_webhook_whose_calls_end_at_a_dead_port_is_held_up_by_it() {
    let report = varied("webhook-unreachable")
        .edit_named("services", "hook", |service| service["spec"]["ports"][0]["targetPort"] = "misspelt".into())
        .report();
    assert_eq!(verdicts(&report), ["critical service_wrong_target_port Service walled/hook"]);
}

fn balanced(varied: Varied, name: &str) -> Varied {
    varied.edit_named("services", name, |service| {
        service["spec"]["type"] = "LoadBalancer".into();
        service["status"] = json!({"loadBalancer": {"ingress": [{}]}});
    })
}

fn with_port(varied: Varied, name: &str, port: Value) -> Varied {
    varied.edit_named("services", name, |service| service["spec"]["ports"].as_array_mut().unwrap().push(port.clone()))
}

#[test]
fn what_a_tool_has_scaled_down_for_now_is_normal() {
    let annotated = |mut object: Value, key: &str, value: &str| {
        object["metadata"]["annotations"][key] = value.into();
        object
    };
    let canary = annotated(ingress_to("stock", 80), "nginx.ingress.kubernetes.io/canary", "true");
    assert_eq!(severity_of("stock", &uncalled().with("ingresses", canary)), "none");
    for key in ["downscaler/original-replicas", "idling.alpha.openshift.io/previous-scale"] {
        let parked = unlogged().edit_named("deployments", "stock", |it| *it = annotated(it.clone(), key, "2"));
        assert_eq!(severity_of("stock", &parked), "none", "{key}");
    }
}

#[test]
fn a_dead_udp_port_does_not_stop_requests_to_the_same_number() {
    let both = with_port(uncalled(), "reviews", json!({"port": 80, "targetPort": "http", "protocol": "TCP"}))
        .edit_named("services", "reviews", |service| service["spec"]["ports"][0]["protocol"] = "UDP".into());
    assert_eq!(severity_of("reviews", &both.with("ingresses", ingress_to("reviews", 80))), "info");
}

#[test]
fn a_load_balancer_may_have_a_spare_port_or_be_on_its_way_out() {
    let spare = || balanced(with_port(uncalled(), "reviews", json!({"port": 81, "targetPort": "http"})), "reviews");
    assert_eq!([spare(), spare().edit_all(long_ago)].map(|it| severity_of("reviews", &it)), ["warning", "info"]);
    let going = balanced(uncalled(), "stock").edit_named("services", "stock", |service| {
        service["metadata"]["deletionTimestamp"] = service["metadata"]["creationTimestamp"].clone();
    });
    assert_eq!(severity_of("stock", &going), "none");
}

#[test]
fn a_default_backend_or_a_long_abandoned_path_is_no_outage() {
    let routed = |default: &str, paths: &[&str]| {
        let backend = |name: &str| ingress_to(name, 80)["spec"]["defaultBackend"].clone();
        let mut ingress = ingress_to(default, 80);
        let paths = Vec::from_iter(paths.iter().map(|name| json!({"backend": backend(name)})));
        ingress["spec"]["rules"] = json!([{"http": {"paths": paths}}]);
        ingress["metadata"]["creationTimestamp"] = "2020-01-01T00:00:00Z".into();
        uncalled().without_those(|of, it| of != "services" && is_named(it, "stock")).with("ingresses", ingress)
    };
    assert_eq!(severity_of("stock", &routed("stock", &["prices"])), "none");
    let on_a_path = || routed("prices", &["stock", "prices"]);
    assert_eq!([on_a_path(), on_a_path().edit_all(long_ago)].map(|it| severity_of("stock", &it)), ["critical", "info"]);
}

#[test]
fn a_lone_leader_needs_no_standby() {
    let asking_for = |role| balanced(with_selector(json!({"app": "catalog", "role": role})), "catalog");
    assert_eq!(["replica", "primary"].map(|role| severity_of("catalog", &asking_for(role))), ["info", "critical"]);
    let fixed = asking_for("replica").edit_named("deployments", "catalog", |deployment| {
        deployment["spec"]["template"]["metadata"]["labels"]["role"] = "primary".into();
    });
    assert_eq!(severity_of("catalog", &fixed), "critical");
}

#[test]
fn a_role_that_no_pod_is_well_enough_to_take_is_the_pods_fault() {
    let unwell = with_selector(json!({"app": "catalog", "active": "true"}))
        .with("ingresses", ingress_to("catalog", 80))
        .edit_named("pods", "catalog", |pod| {
            pod["status"]["containerStatuses"][0]["ready"] = false.into();
            let conditions = pod["status"]["conditions"].as_array_mut().unwrap().iter_mut();
            conditions.filter(|it| it["type"] == "Ready").for_each(|it| it["status"] = "False".into());
        })
        .edit_all(long_ago)
        .report();
    let about_it = unwell.findings.iter().filter(|finding| finding.object.key.name == "catalog");
    assert_eq!(Vec::from_iter(about_it.map(|finding| finding.cause.id)), ["readiness_probe_failing"]);
}

#[test]
fn a_near_miss_is_found_in_a_dump_without_endpoints() {
    let blind = unlogged().recording().clone().blinded("endpointslices");
    assert_eq!(finding_on("catalog", &blind).unwrap()["severity"], "warning");
}

#[test]
fn a_port_for_http_probes_is_not_taken_for_that_of_grpc() {
    let unnamed = edit_container(unlogged(), "prices", |container| container["ports"][0]["name"] = json!(null));
    assert_eq!(severity_of("prices", &unnamed), "warning");
    let grpc = unnamed.edit_named("services", "prices", |service| service["spec"]["ports"][0]["name"] = "grpc".into());
    assert_eq!(severity_of("prices", &grpc), "none");
}

#[test]
fn only_a_rollout_that_moves_a_port_makes_news_of_an_old_mismatch() {
    let after_changing = |aspect: &str| {
        let old = unlogged().edit("services", long_ago).edit("deployments", long_ago).without("pasts");
        let set = old.recording().object("replicasets", |set| is_named(set, "prices"))["metadata"].clone();
        let (began, before) = (&set["creationTimestamp"], "2020-01-01T00:00:00Z");
        let differences = json!([{"aspect": aspect, "action": "changed"}]);
        let revisions = json!([
            {"number": 2, "name": set["name"], "created": began, "began": began},
            {"number": 1, "name": "earlier", "created": before, "began": before, "differences": differences},
        ]);
        let metadata = json!({"namespace": "miswired", "name": "Deployment/prices"});
        let past = json!({"metadata": metadata, "version": "1", "revisions": revisions});
        severity_of("prices", &old.with("pasts", past))
    };
    assert_eq!(["image", "port"].map(after_changing), ["info", "warning"]);
}
