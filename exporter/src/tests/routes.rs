//! Ingresses and Gateway API: how bad a broken route is, and what only looks broken.

use kubecause_harness::recording::{delete, put, sight};
use serde_json::json;

use super::varied::{Varied, is_named, long_ago, varied};
use super::*;

const ROUTES: [&str; 3] = ["ingresses", "httproutes", "grpcroutes"];

/// The scenario with only these routes, and the Gateway that works.
fn only(names: &[&str]) -> Varied {
    with_gateway_down(names).without_those(|source, object| source == "gateways" && is_named(object, "clashing"))
}

fn with_gateway_down(names: &[&str]) -> Varied {
    varied("routes")
        .without_those(|source, object| ROUTES.contains(&source) && !names.iter().any(|name| is_named(object, name)))
}

/// Each finding as "severity cause", once every wait is over.
fn found(varied: &Varied) -> Vec<String> {
    let report = last_report(&varied.recording().clone().then(900, json!([])).at_rest());
    report.findings.iter().map(|finding| format!("{} {}", finding.severity, finding.cause.id)).collect()
}

fn path(service: &str) -> Value {
    json!({"backend": {"service": {"name": service, "port": {"number": 80}}}})
}

fn ingress_with(spec: Value) -> Varied {
    only(&["misnamed"]).edit("ingresses", |ingress| ingress["spec"] = spec.clone())
}

fn paths(paths: &[Value]) -> Value {
    json!({"rules": [{"http": {"paths": paths}}]})
}

const NOTHING: [&str; 0] = [];

#[test]
fn a_dead_path_is_as_bad_as_what_is_left_of_the_route() {
    let among_working = || ingress_with(paths(&[path("shop-web"), path("wiki")]));
    assert_eq!(found(&among_working()), ["warning route_service_missing"]);
    assert_eq!(found(&among_working().edit("ingresses", long_ago)), ["info route_service_missing"]);
    assert_eq!(
        found(&ingress_with(paths(&[path("wiki")])).edit("ingresses", long_ago)),
        ["critical route_service_missing"]
    );

    let mut with_default = paths(&[path("shop-web")]);
    with_default["defaultBackend"] = path("errors")["backend"].clone();
    assert_eq!(found(&ingress_with(with_default)), ["info route_service_missing"]);
}

#[test]
fn a_service_that_serves_another_path_is_not_taken_for_the_one_that_is_meant() {
    let advice =
        |services: &[&str]| text(&ingress_with(paths(&Vec::from_iter(services.iter().map(|it| path(it))))).report());
    assert!(advice(&["shop-web-admin"]).contains("If shop-web is meant"));
    let beside_it = advice(&["shop-web", "shop-web-admin"]);
    assert!(beside_it.contains("shop-web-admin") && !beside_it.contains("is meant"), "{beside_it}");
}

#[test]
fn backends_that_are_no_services_are_not_missing() {
    let bucket = json!({"backend": {"resource": {"kind": "Bucket", "name": "assets"}}});
    assert_eq!(found(&ingress_with(paths(&[bucket, path("cm-acme-http-solver-x7k2p")]))), NOTHING);
    let with_backend = |backend: Value| {
        only(&["sound"]).edit("httproutes", |route| {
            route["spec"]["rules"][0]["backendRefs"] = json!([backend]);
            route["status"] = Value::Null;
        })
    };
    assert_eq!(found(&with_backend(json!({"group": "a.example", "kind": "Backend", "name": "wiki"}))), NOTHING);
    assert_eq!(found(&with_backend(json!({"name": "wiki", "port": 80}))), ["critical route_service_missing"]);
    assert_eq!(found(&with_backend(json!({"name": "shop-web", "port": 8080}))), ["critical route_port_missing"]);
}

#[test]
fn the_routes_to_one_missing_service_are_one_finding_with_one_command() {
    let both = only(&["misnamed", "sound"])
        .edit("httproutes", |route| route["spec"]["rules"][0]["backendRefs"][0]["name"] = "shop".into());
    let findings = findings_of(&both.report());
    let command = findings[0]["steps"][0]["command"].as_str().unwrap();
    assert_eq!((findings.len(), command.matches(" patch ").count()), (1, 2), "{command}");
}

#[test]
fn a_route_that_has_just_been_edited_may_wait_for_its_service() {
    let sound = only(&["sound"]);
    let mut edited = sound.recording().object("ingresses", |_| true);
    edited["spec"] = paths(&[path("wiki")]);
    let recording = sound.recording().clone().then(600, json!([put("ingresses", edited)])).then(100, json!([]));
    assert_eq!(verdicts(&last_report(&recording)), NOTHING);
    assert_eq!(
        verdicts(&last_report(&recording.then(60, json!([])))),
        ["critical route_service_missing Service routed/wiki"]
    );
}

#[test]
fn a_missing_service_is_muted_on_its_route() {
    let muted = only(&["misnamed"])
        .edit("ingresses", |ingress| ingress["metadata"]["annotations"] = json!({"kubecause/mute": "all"}));
    assert_eq!(found(&muted), ["info route_service_missing"]);
}

#[test]
fn only_ingress_nginx_takes_a_target_port() {
    assert_eq!(found(&only(&["wrong-port"])), ["warning route_port_missing"]);
    let nginx = |class: &mut Value| class["spec"]["controller"] = "k8s.io/ingress-nginx".into();
    assert_eq!(found(&only(&["wrong-port"]).edit("ingressclasses", nginx)), NOTHING);
}

#[test]
fn an_ingress_that_is_served_needs_no_class() {
    let edited = |edit: fn(&mut Value)| only(&["wrong-class"]).edit("ingresses", edit);
    assert_eq!(found(&edited(|it| it["status"]["loadBalancer"]["ingress"] = json!([{}]))), NOTHING);
    assert_eq!(
        found(&edited(|it| it["metadata"]["annotations"] = json!({"kubernetes.io/ingress.class": "a"}))),
        NOTHING
    );
    let classless = || edited(|it| it["spec"]["ingressClassName"] = Value::Null);
    assert_eq!(found(&classless()), NOTHING);
    let no_default = classless().edit("ingressclasses", |class| class["metadata"]["annotations"] = Value::Null);
    assert_eq!(found(&no_default), ["warning route_class_missing"]);
}

#[test]
fn a_condition_about_an_earlier_generation_says_nothing() {
    assert_eq!(found(&only(&["wrong-listener"])), ["critical route_refused"]);
    let edited = |object: &mut Value| object["metadata"]["generation"] = 2.into();
    assert_eq!(found(&only(&["wrong-listener"]).edit("httproutes", edited)), NOTHING);
    assert_eq!(found(&with_gateway_down(&["calls"]).edit("gateways", edited)), NOTHING);
}

#[test]
fn a_route_that_another_parent_serves_is_no_outage() {
    let also_public =
        |route: &mut Value| route["spec"]["parentRefs"].as_array_mut().unwrap().push(json!({"name": "public"}));
    assert_eq!(found(&only(&["orphan"]).edit("httproutes", also_public)), ["warning gateway_missing"]);
    assert_eq!(
        found(&with_gateway_down(&["calls"]).edit("grpcroutes", also_public)),
        ["warning gateway_not_programmed"]
    );
    assert_eq!(found(&with_gateway_down(&["sound"])), ["info gateway_not_programmed"]);
}

#[test]
fn a_kind_that_has_not_been_noticed_yet_is_not_missing() {
    let unnoticed = json!([sight("gateways", "not_installed".into())]);
    let recording = only(&["orphan"]).without("gateways").recording().clone();
    assert_eq!(last_report(&recording).findings.len(), 1);
    assert_eq!(verdicts(&last_report(&recording.then(1, unnoticed).at_rest())), NOTHING);
}

fn gateway_says(reason: &str) -> Varied {
    with_gateway_down(&["calls"]).edit_named("gateways", "clashing", |gateway| {
        gateway["status"] = json!({"conditions": [{"type": "Programmed", "status": "False", "reason": reason}]});
    })
}

#[test]
fn a_gateway_is_blamed_on_its_class_or_its_load_balancer() {
    assert_eq!(found(&gateway_says("Pending")), ["critical gateway_not_programmed"]);
    assert_eq!(found(&gateway_says("Pending").without("gatewayclasses")), ["critical route_class_missing"]);

    let labels = json!({"gateway.networking.k8s.io/gateway-name": "clashing"});
    let service = json!({
        "metadata": {"namespace": "routed", "name": "proxy", "labels": labels, "creationTimestamp": "2020-01-01T00:00:00Z"},
        "spec": {"type": "LoadBalancer"}, "status": {"loadBalancer": {}},
    });
    assert_eq!(found(&gateway_says("AddressNotAssigned")), ["warning gateway_not_programmed"]);
    let folded = found(&gateway_says("AddressNotAssigned").with("services", service));
    assert!(folded.len() == 1 && folded[0].ends_with("load_balancer_pending"), "{folded:?}");
}

#[test]
fn a_route_may_outlive_its_service_for_a_moment() {
    let sound = only(&["sound"]).recording().clone().then(600, json!([]));
    let service = sound.object("services", |service| service["metadata"]["name"] == "shop-web");
    let deleted = sound.then(1, json!([delete("services", &service)])).then(40, json!([])).then(40, json!([]));
    assert_eq!(verdicts(&last_report(&deleted)), NOTHING);
    let later = deleted.then(60, json!([])).then(40, json!([]));
    assert_eq!(verdicts(&last_report(&later)), ["critical route_service_missing Service routed/shop-web"]);
}
