use super::*;
use crate::diagnosis::Certainty;

const CLUSTER_IP: &str = "10.96.0.7";
const POD_IP: &str = "10.244.0.9";

fn calling(kind: &str, host: &str, port: u16) -> Value {
    json!({"kind": kind, "address": {"host": host, "port": port}})
}

fn refused(host: &str) -> Value {
    calling("connection_refused", host, 5432)
}

fn unresolved(host: &str) -> Value {
    json!({"kind": "name_not_resolved", "host": host})
}

fn service(namespace: &str, name: &str, address: &str) -> Value {
    json!({
        "metadata": {"namespace": namespace, "name": name, "creationTimestamp": ago(2 * AN_HOUR)},
        "spec": {"selector": {"app": name}, "clusterIP": address, "ports": [{"port": 5432}]},
    })
}

fn slice(is_ready: bool, since: i64) -> Value {
    let annotations = json!({"endpoints.kubernetes.io/last-change-trigger-time": ago(since)});
    let labels = json!({"kubernetes.io/service-name": "db"});
    json!({
        "metadata": {"namespace": "shop", "name": "db-a", "labels": labels, "annotations": annotations},
        "endpoints": [{"conditions": {"ready": is_ready}}],
    })
}

fn database_pod(is_ready: bool, since: i64) -> Value {
    let pod = with_container(running("db", is_ready, since), json!({"ports": [{"containerPort": 5432}]}));
    with_fields(pod, "/status", json!({"podIPs": [{"ip": POD_IP}]}))
}

fn database_since(address: &str, is_ready: bool, since: i64) -> Cluster {
    (Cluster::default().with("services", service("shop", "db", address)))
        .with("endpointslices", slice(is_ready, since))
        .with("pods", database_pod(is_ready, since))
}

fn database(is_ready: bool) -> Cluster {
    database_since(CLUSTER_IP, is_ready, AN_HOUR)
}

fn objects(report: &Report) -> Vec<&str> {
    let mut names = Vec::from_iter(report.findings.iter().map(|finding| &*finding.object.key.name));
    names.sort_unstable();
    names
}

#[test]
fn callers_of_a_dead_service_are_one_confirmed_finding_however_they_name_it() {
    let hosts = ["db", "db.shop", "db.shop.svc", "db.shop.svc.cluster.local", "db-0.db.shop.svc", CLUSTER_IP, POD_IP];
    let callers = hosts.iter().enumerate();
    let cluster = callers
        .fold(database(false), |cluster, (at, host)| cluster.failing(crashing(&format!("c{at}")), refused(host)));
    let finding = cluster.finding();
    assert_eq!((&*finding.object.key.name, finding.certainty), ("db", Certainty::Confirmed));
    assert_eq!(finding.affects.len(), 1 + hosts.len());

    for other in
        [refused("db.example.com"), refused("db.bank"), refused("10.96.0.8"), calling("connection_refused", "db", 80)]
    {
        assert_eq!(objects(&database(false).failing(crashing("api"), other).report()), ["api", "db"]);
    }
}

#[test]
fn a_name_comes_and_goes_only_with_the_pods_of_a_headless_service() {
    let asking =
        |address, host| database_since(address, false, AN_HOUR).failing(crashing("api"), unresolved(host)).report();
    assert_eq!(objects(&asking("None", "db-0.db")), ["db"]);
    assert_eq!(objects(&asking(CLUSTER_IP, "db")), ["api", "db"]);
}

#[test]
fn unready_addresses_that_are_published_do_not_make_a_service_serve() {
    let published = with_spec(service("shop", "db", "None"), json!({"publishNotReadyAddresses": true}));
    let cluster = Cluster::default().with("services", published).with("endpointslices", slice(true, AN_HOUR));
    let report = cluster.with("pods", database_pod(false, AN_HOUR)).failing(crashing("api"), refused("db")).report();
    assert_eq!(objects(&report), ["db"]);
}

#[test]
fn a_dead_dns_service_holds_up_those_that_cannot_resolve() {
    let cluster = database(true).with("services", service("kube-system", "kube-dns", "10.96.0.10"));
    let finding = cluster.failing(crashing("api"), unresolved("db")).finding();
    assert_eq!((&*finding.object.key.name, finding.certainty), ("kube-dns", Certainty::Confirmed));
}

#[test]
fn a_caller_that_stays_up_is_only_probably_held_up_unless_it_is_an_init_container() {
    let unready = database(false).failing(running("api", false, AN_HOUR), refused("db")).finding();
    assert_eq!(unready.shows("and its log names Service shop/db").certainty, Certainty::Likely);

    let mut waiting = with_spec(running("api", false, AN_HOUR), json!({"nodeName": "node"}));
    waiting["spec"]["initContainers"] = json!([{"name": "app"}]);
    waiting["spec"]["containers"] = json!([{"name": "main"}]);
    let status = &mut waiting["status"];
    status["initContainerStatuses"] = status["containerStatuses"].take();
    (status["phase"], status["conditions"][0]["status"]) = ("Pending".into(), "False".into());
    let retrying = json!({"reason": refused("db")});
    assert_eq!(database(false).logging(waiting.clone(), retrying.clone()).finding().certainty, Certainty::Confirmed);
    let own = database(true).logging(waiting, retrying).finding();
    assert!(
        own.summary.contains("does not finish, so the pod waits; by its log, it cannot connect to Service shop/db")
    );
}

#[test]
fn a_reason_of_its_own_keeps_a_dead_service_from_being_blamed() {
    let naming = || with_container(crashing("api"), json!({"env": [{"name": "DB_HOST", "value": "db"}]}));
    for reason in [unset(), calling("authentication_refused", "db", 5432), refused("db.example.com")] {
        assert_eq!(objects(&database(false).failing(naming(), reason).report()), ["api", "db"]);
    }
    let without_address = database(false).failing(naming(), json!({"kind": "connection_refused"})).finding();
    assert_eq!(without_address.certainty, Certainty::Likely);
}

#[test]
fn callers_wait_out_their_back_off_once_the_service_is_back() {
    let waits = |report: &Report| {
        let is_waiting = |summary| summary == "Service shop/db is back, and its callers are waiting out their back-off";
        report.suspected.iter().any(|suspected| is_waiting(&*suspected.finding.summary))
    };
    let back = json!([put("endpointslices", slice(true, 0)), put("pods", database_pod(true, 0))]);
    let outage = database(false).failing(crashing("api"), refused("db")).recording().then(0, back).then(120, json!([]));
    let report = last_report(&outage);
    assert!(waits(&report) && !objects(&report).contains(&"api"), "{}", text(&report));

    let fails_again = pod("api", false, AN_HOUR, backing_off(16, -200));
    let report = last_report(&outage.then(90, json!([put("pods", fails_again)])).then(40, json!([])));
    assert!(!waits(&report) && objects(&report) == ["api"], "{}", text(&report));

    // One look has not seen the outage.
    let look = |since| database_since(CLUSTER_IP, true, since).failing(crashing("api"), refused("db")).report();
    assert_eq!([20, 300].map(|since| (waits(&look(since)), look(since).has_trouble())), [(true, false), (false, true)]);
}

#[test]
fn a_service_that_serves_is_told_as_the_facts_show_it() {
    let finding = |reason| database(true).failing(crashing("api"), reason).finding();
    finding(calling("connection_refused", "db", 5433))
        .exits_because("it calls port 5433 of Service shop/db, which has no such port; it has 5432")
        .advises("Make it call port 5432");
    finding(calling("connection_timed_out", CLUSTER_IP, 5432))
        .exits_because("it cannot connect to Service shop/db on port 5432: the connection times out")
        .shows("has ready endpoints all the same")
        .advises("NetworkPolicy")
        .does_not_advise("targetPort");
    finding(refused("127.0.0.1"))
        .exits_because("it cannot connect to localhost on port 5432: the connection is refused")
        .advises("left at its default")
        .shows("offered by Service db");
    finding(json!({"kind": "connection_refused", "server": "postgres"}))
        .exits_because("it cannot connect to its PostgreSQL server: the connection is refused")
        .shows("names no address");
    finding(json!({"kind": "connection_failed"}))
        .exits_because("it cannot connect to a server that it calls: the connection fails");
    finding(calling("authentication_refused", "db", 5432))
        .exits_because("Service shop/db refuses its credentials")
        .advises("password");
    finding(with_fields(calling("bad_certificate", "id.example.com", 443), "", json!({"fault": "untrusted"})))
        .exits_because("it does not trust the certificate of id.example.com")
        .advises("CA");
    finding(unresolved("db"))
        .exits_because("it cannot resolve db")
        .shows("exists, so its name should resolve")
        .advises("port 53");

    let mut astray = database(true);
    astray.0[0].1["spec"]["ports"][0]["targetPort"] = 5431.into();
    let finding = astray.failing(crashing("api"), refused("db")).finding();
    assert_eq!(finding.cause.id, "service_wrong_target_port");
    finding.advises("If port 5432 of the pods is meant");
}

#[test]
fn callers_that_one_server_has_no_connection_for_are_one_finding() {
    let callers =
        |reason: Value| database(true).failing(crashing("api"), reason.clone()).failing(crashing("web"), reason);
    let finding = callers(calling("too_many_connections", "db", 5432)).finding();
    assert_eq!(finding.summary, "Service shop/db has too many connections, so containers that call it keep exiting");
    assert_eq!(finding.affects.len(), 2);

    let unnamed = callers(json!({"kind": "too_many_connections", "server": "postgres"})).report();
    assert_eq!(objects(&unnamed), ["api", "web"]);
    let own = unnamed.findings.iter().find(|finding| finding.object.key.name == "api").unwrap();
    own.exits_because("its PostgreSQL server has too many connections").advises("max_connections");
}

#[test]
fn a_crowded_server_that_no_caller_names_is_known_by_its_own_log() {
    let crowded = json!({"kind": "too_many_connections", "server": "postgres"});
    let with_servers = |complaining: &[&str]| {
        let callers = ["api", "web"].into_iter();
        let mut cluster = callers.fold(Cluster::default(), |all, name| all.failing(crashing(name), crowded.clone()));
        for name in ["orders", "users"] {
            let server = with_container(running(name, true, AN_HOUR), json!({"ports": [{"containerPort": 5432}]}));
            cluster = cluster.with("pods", server);
            if complaining.contains(&name) {
                let key = json!({"namespace": "shop", "name": format!("server/app/{name}-1-a")});
                let log = json!({"metadata": key, "pod": format!("{name}-1-a"), "ending": {"reason": crowded}});
                cluster = cluster.with("crashlogs", log);
            }
        }
        cluster
    };
    let unread = with_servers(&[]).recording();
    let mut wanted = crate::sources::Wanted::default();
    replayed(&unread).update_wanted(&mut wanted, None, unread.end());
    let servers = wanted.questions.unread_runs().filter(|run| run.is_of_a_server());
    assert_eq!(Vec::from_iter(servers.map(|run| &*run.pod)), ["orders-1-a", "users-1-a"]);

    let finding = with_servers(&["users"]).finding();
    assert!(finding.summary.starts_with("Deployment shop/users has too many connections"), "{}", finding.summary);
    assert_eq!(finding.affects.len(), 2);
    for unclear in [&[][..], &["orders", "users"]] {
        assert_eq!(objects(&with_servers(unclear).report()), ["api", "web"]);
    }
}

#[test]
fn a_name_that_is_no_service_gets_those_that_may_be_meant() {
    let services = [("shop", "orders"), ("shop", "prod-cache"), ("bank", "ledger")];
    let asking = |host| {
        let cluster = services
            .iter()
            .fold(Cluster::default(), |cluster, (home, name)| cluster.with("services", service(home, name, "")));
        cluster.failing(crashing("api"), unresolved(host))
    };
    asking("order")
        .finding()
        .exits_because("it cannot resolve order: Service shop/order does not exist")
        .advises("put orders for order");
    asking("cache.shop").finding().advises("put prod-cache for cache");
    asking("ledger").finding().advises("call it as ledger.bank");
    asking("order.example").finding().exits_because("it cannot resolve order.example");
    let blind = last_report(&asking("order").recording().blinded("services"));
    blind.findings[0].exits_because("it cannot resolve order");
}
