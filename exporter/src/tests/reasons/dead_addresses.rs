//! Addresses that lead nowhere, and the logs of the ready pods that have them.

use super::*;
use crate::diagnosis::unread_log_of;
use crate::facts::{Key, Kind};
use crate::sources::Wanted;

fn service(namespace: &str, name: &str, port: u16) -> Value {
    json!({
        "metadata": {"namespace": namespace, "name": name, "creationTimestamp": ago(2 * AN_HOUR)},
        "spec": {"clusterIP": "10.96.0.7", "ports": [{"port": port}]},
    })
}

fn unresolved(host: &str) -> Value {
    json!({"kind": "name_not_resolved", "host": host})
}

fn caller_log(name: &str, look: i64, reason: Option<Value>) -> Value {
    let calls = reason.map(|reason| json!({"reason": reason, "count": 9, "first": ago(200), "last": ago(1)}));
    json!({
        "metadata": {"namespace": "shop", "name": format!("caller/app/{name}-1-a")},
        "pod": format!("{name}-1-a"), "runStarted": ago(AN_HOUR), "look": ago(look).as_second(),
        "caller": {"container": "app", "failedCalls": Vec::from_iter(calls)},
    })
}

impl Cluster {
    /// A Deployment without its pod.
    fn deploying(self, name: &str, variable: &str, value: &str, ready: u32) -> Self {
        let containers = json!([{"name": "app", "env": [{"name": variable, "value": value}]}]);
        let mut workload = json!({
            "metadata": {"namespace": "shop", "name": name, "creationTimestamp": ago(AN_HOUR)},
            "spec": {"template": {"metadata": {"labels": {"app": name}}, "spec": {"containers": containers}}},
            "status": {"replicas": 1, "updatedReplicas": 1, "readyReplicas": ready, "availableReplicas": ready},
        });
        let cluster = self.with("deployments", workload.clone());
        workload["metadata"]["name"] = format!("{name}-1").into();
        workload["metadata"]["ownerReferences"] =
            json!([{"apiVersion": "apps/v1", "kind": "Deployment", "name": name, "controller": true}]);
        cluster.with("replicasets", workload)
    }

    fn calling(self, name: &str, variable: &str, value: &str) -> Self {
        self.deploying(name, variable, value, 1).with("pods", running(name, true, AN_HOUR))
    }

    fn complaining(self, name: &str, reason: Value) -> Self {
        self.with("crashlogs", caller_log(name, 0, Some(reason)))
    }
}

fn shop() -> Cluster {
    Cluster::default().with("services", service("shop", "orders", 80))
}

fn unread(recording: &Recording) -> Vec<String> {
    let mut wanted = Wanted::default();
    replayed(recording).update_wanted(&mut wanted, None, recording.end());
    wanted.questions.unread_runs().map(|run| run.pod.to_string()).collect()
}

#[test]
fn an_address_of_no_service_is_loud_only_with_a_lead_and_a_complaint() {
    let judged = |host: &str, is_logged| {
        let cluster = shop().calling("web", "PEER_URL", &format!("http://{host}"));
        verdicts(&if is_logged { cluster.complaining("web", unresolved(host)) } else { cluster }.report())
    };
    assert_eq!(judged("helper", false), [""; 0]);
    assert_eq!(judged("helper", true), ["info called_service_missing Service shop/helper"]);
    assert_eq!(judged("order", false), ["info called_service_missing Service shop/order"]);
    assert_eq!(judged("order", true), ["warning called_service_missing Service shop/order"]);
    assert_eq!(judged("order.example", true), [""; 0]);
}

#[test]
fn a_name_that_resolves_some_other_way_or_cannot_be_checked_is_no_finding() {
    let slip = || shop().calling("web", "PEER_URL", "http://order");
    let refused = json!({"kind": "connection_refused", "address": {"host": "order", "port": 80}});
    assert_eq!(verdicts(&slip().complaining("web", refused).report()), [""; 0]);
    let blind = slip().complaining("web", unresolved("order")).recording().blinded("services");
    assert_eq!(verdicts(&last_report(&blind)), [""; 0]);
}

#[test]
fn the_service_that_is_meant_is_put_in_the_form_that_the_address_has() {
    let others = [("bank", "ledger", 80), ("shop", "prod-cache", 11211), ("shop", "store", 5432)];
    let cluster =
        others.iter().fold(shop(), |all, (home, name, port)| all.with("services", service(home, name, *port)));
    for (variable, value, advice) in [
        ("PEER_URL", "http://order.shop.svc.cluster.local", "PEER_URL=http://orders.shop.svc.cluster.local"),
        ("PEER_ADDR", "ledger:80", "PEER_ADDR=ledger.bank:80"),
        ("PEER_ADDR", "cache:11211", "PEER_ADDR=prod-cache:11211"),
        ("ORDERS_SERVICE_ADDR", "wrong:80", "ORDERS_SERVICE_ADDR=orders:80"),
        ("DSN", "postgres://app:hunter2@db:5432/shop", "put store:5432 for db:5432 in the variable DSN"),
        ("PEER_URL", "http://orders:8080", "PEER_URL=http://orders"),
    ] {
        cluster.clone().calling("web", variable, value).finding().advises(advice).does_not_advise("hunter2");
    }
}

#[test]
fn a_wrong_port_is_loud_if_a_log_complains_of_that_port() {
    let judged = |port: u16| {
        let reason = json!({"kind": "connection_timed_out", "address": {"host": "10.96.0.7", "port": port}});
        verdicts(&shop().calling("web", "PEER_ADDR", "orders:81").complaining("web", reason).report())
    };
    assert_eq!(judged(81), ["warning called_port_missing Service shop/orders"]);
    assert_eq!(judged(80), ["info called_port_missing Service shop/orders"]);
}

#[test]
fn callers_that_exit_and_callers_that_complain_are_one_finding() {
    let exiting = |cluster: Cluster, name| {
        cluster.deploying(name, "PEER_URL", "http://order", 0).failing(crashing(name), unresolved("order"))
    };
    assert_eq!(verdicts(&exiting(shop(), "api").report()), ["critical container_crashing Deployment shop/api"]);
    exiting(shop(), "api").finding().advises("set env deployment/api -c app PEER_URL=http://orders");
    let refused = json!({"kind": "connection_refused", "address": {"host": "orders", "port": 81}});
    let alone = shop().deploying("api", "PEER_ADDR", "orders:81", 0).failing(crashing("api"), refused);
    alone.finding().advises("set env deployment/api -c app PEER_ADDR=orders:80");
    let ready = shop().calling("web", "PEER_URL", "http://order").complaining("web", unresolved("order"));
    for cluster in [exiting(shop(), "mail"), ready] {
        let report = exiting(cluster, "api").report();
        assert_eq!(verdicts(&report), ["critical called_service_missing Service shop/order"]);
        assert_eq!(report.findings[0].advises("set env deployment/api").affects.len(), 2);
    }
}

#[test]
fn unready_pods_that_log_an_optional_address_keep_their_own_findings() {
    let judged = |host: &str| {
        let unready = |cluster: Cluster, name| cluster.failing(running(name, false, AN_HOUR), unresolved(host));
        Vec::from_iter(unready(unready(shop(), "api"), "web").report().findings.iter().map(|it| it.cause.id))
    };
    assert_eq!(judged("helper"), ["readiness_probe_failing"; 2]);
    assert_eq!(judged("order"), ["called_service_missing"]);
}

#[test]
fn a_deleted_service_is_missed_only_while_its_workload_runs() {
    let selecting = with_spec(service("shop", "sales", 80), json!({"selector": {"app": "backend"}}));
    let after_deletion = |cluster: Cluster, seconds| {
        let cluster = cluster.with("services", selecting.clone()).calling("web", "PEER_URL", "http://sales");
        let deletion = json!([{"delete": {"source": "services", "key": {"namespace": "shop", "name": "sales"}}}]);
        let report = last_report(&cluster.recording().then(1, deletion).then(seconds, json!([])));
        Vec::from_iter(verdicts(&report).into_iter().filter(|verdict| verdict.contains("called_")))
    };
    let served = || shop().calling("backend", "MODE", "fast");
    assert_eq!(after_deletion(served(), 60), [""; 0]);
    assert_eq!(after_deletion(served(), 130), ["warning called_service_missing Service shop/sales"]);
    assert_eq!(after_deletion(shop(), 130), [""; 0]);
}

#[test]
fn a_full_quota_is_blamed_only_for_the_service_of_a_workload_that_runs() {
    let quota = |hard: &str| {
        let status = json!({"hard": {"count/services": hard}, "used": {"count/services": "1"}});
        json!({"metadata": {"namespace": "shop", "name": "objects"}, "status": status})
    };
    let calling = |hard| shop().with("resourcequotas", quota(hard)).calling("web", "PEER_ADDR", "vault:8200");
    let judged = |hard| verdicts(&calling(hard).calling("vault", "MODE", "fast").report());
    assert_eq!(judged("1"), ["warning quota_exceeded ResourceQuota shop/objects"]);
    let ingress = json!({
        "metadata": {"namespace": "shop", "name": "door", "creationTimestamp": ago(AN_HOUR)},
        "spec": {"defaultBackend": {"service": {"name": "vault", "port": {"number": 8200}}}},
    });
    let routed = |hard| {
        let cluster = shop().with("resourcequotas", quota(hard)).with("ingresses", ingress.clone());
        let recording = cluster.calling("vault", "MODE", "fast").recording();
        Vec::from_iter(last_report(&recording).findings.iter().map(|finding| finding.cause.id))
    };
    assert_eq!([routed("1"), routed("2")], [["quota_exceeded"], ["route_service_missing"]]);
    assert_eq!(judged("2"), ["info called_service_missing Service shop/vault"]);
    assert_eq!(verdicts(&calling("1").complaining("web", unresolved("vault")).report()).len(), 1);
    assert!(!calling("1").complaining("web", unresolved("vault")).report().has_trouble());
}

#[test]
fn a_ready_pods_log_is_read_only_on_suspicion_and_again_soon_only_if_it_matters() {
    let calling = |host| shop().calling("web", "PEER_HOST", host);
    assert_eq!(unread(&calling("orders").recording()), [""; 0]);
    assert_eq!(unread(&calling("order").recording()), ["web-1-a"]);
    let (tidy, web) = (replayed(&calling("orders").recording()), Key::new(&"shop".into(), &"web".into()));
    let asked_by_name = unread_log_of(&tidy.view(ago(0)), &Kind::Deployment.at(&web));
    assert_eq!(asked_by_name.unwrap().pod, "web-1-a");

    // The pod is an hour old, so the next looks are due in four minutes and an hour after that.
    let is_read_again = |host, complains: bool, seconds| {
        let log = caller_log("web", 0, complains.then(|| unresolved(host)));
        !unread(&calling(host).with("crashlogs", log).recording().then(seconds, json!([]))).is_empty()
    };
    assert!(is_read_again("order", true, 130) && is_read_again("order", false, 250));
    assert!(!is_read_again("order", false, 130) && !is_read_again("helper", true, 130));
}

#[test]
fn a_finding_that_rests_on_a_log_alone_ends_with_the_complaints() {
    let logged = shop().calling("web", "MODE", "fast").complaining("web", unresolved("order")).recording();
    assert_eq!(verdicts(&last_report(&logged)), ["warning called_service_missing Service shop/order"]);
    let quiet_after = |seconds: i64| {
        let look = json!([put("crashlogs", caller_log("web", -seconds, None))]);
        last_report(&logged.clone().then(seconds, look)).findings.len()
    };
    assert_eq!([quiet_after(120), quiet_after(360)], [1, 0]);
}

#[test]
fn a_service_that_a_route_and_a_caller_miss_is_one_finding_with_or_without_a_log() {
    let ingress = json!({
        "metadata": {"namespace": "shop", "name": "door", "creationTimestamp": ago(AN_HOUR)},
        "spec": {"defaultBackend": {"service": {"name": "vault", "port": {"number": 80}}}},
    });
    let silent =
        shop().with("ingresses", ingress).calling("web", "PEER_URL", "http://vault").calling("vault", "A", "b");
    for cluster in [silent.clone(), silent.complaining("web", unresolved("vault"))] {
        assert_eq!(verdicts(&cluster.report()), ["critical called_service_missing Service shop/vault"]);
    }
}
