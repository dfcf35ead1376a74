//! NetworkPolicies, DNS and nodes' proxies, between a caller and a Service that works.

use kubecause_harness::recording::sight;

use super::*;
use crate::diagnosis::Certainty;

const DB_IP: &str = "10.96.0.7";
const OWN_FAULT: &str = "warning container_crashing Deployment shop/api";
const CALL_DENIED: &str = "warning network_policy_denies_call NetworkPolicy shop/guard";
const DNS_DENIED: &str = "warning network_policy_denies_dns NetworkPolicy shop/guard";

fn in_namespace(object: Value, namespace: &str) -> Value {
    with_fields(object, "/metadata", json!({"namespace": namespace}))
}

fn on(node: &str, pod: Value) -> Value {
    with_spec(pod, json!({"nodeName": node}))
}

fn naming_db(pod: Value) -> Value {
    with_container(pod, json!({"env": [{"name": "DB_ADDR", "value": "db:80"}]}))
}

fn timed_out(host: &str, port: u16) -> Value {
    json!({"kind": "connection_timed_out", "address": {"host": host, "port": port}})
}

fn unresolved(host: &str) -> Value {
    json!({"kind": "name_not_resolved", "host": host})
}

fn app(name: &str) -> Value {
    json!({"matchLabels": {"app": name}})
}

fn policy(name: &str, spec: Value) -> Value {
    json!({"metadata": {"namespace": "shop", "name": name, "creationTimestamp": ago(2 * AN_HOUR)}, "spec": spec})
}

fn into_db(rules: Value) -> Value {
    policy("guard", json!({"podSelector": app("db"), "ingress": rules}))
}

fn out_of_api(rules: Value) -> Value {
    policy("guard", json!({"podSelector": app("api"), "policyTypes": ["Egress"], "egress": rules}))
}

impl Cluster {
    fn with_service(self, home: &str, name: &str, address: &str, port: Value, is_ready: bool) -> Self {
        let metadata = json!({"namespace": home, "name": name, "creationTimestamp": ago(2 * AN_HOUR)});
        let spec = json!({"selector": {"app": name}, "clusterIP": address, "ports": [port]});
        let slice = json!({
            "metadata": {"namespace": home, "name": name, "labels": {"kubernetes.io/service-name": name}},
            "endpoints": [{"conditions": {"ready": is_ready}}],
        });
        self.with("services", json!({"metadata": metadata, "spec": spec})).with("endpointslices", slice)
    }

    /// Its port 80 leads to its pod's 8080.
    fn serving(self, name: &str, address: &str) -> Self {
        let pod =
            with_container(running(name, true, AN_HOUR), json!({"ports": [{"name": "web", "containerPort": 8080}]}));
        self.with_service("shop", name, address, json!({"port": 80, "targetPort": "web"}), true).with("pods", pod)
    }

    fn with_dns(self, home: &str, name: &str, target: u16) -> Self {
        let port = json!({"port": 53, "targetPort": target, "protocol": "UDP"});
        self.with_service(home, name, "10.96.0.10", port, true)
            .with("pods", in_namespace(running(name, true, AN_HOUR), home))
    }

    fn guarded_by(self, policy: Value) -> Self {
        self.with("networkpolicies", policy)
    }

    /// With the Deployment, and so the addresses, of a pod that names db.
    fn with_api(self, is_ready: bool) -> Self {
        let pod = naming_db(running("api", true, AN_HOUR));
        let template = json!({"metadata": {"labels": {"app": "api"}}, "spec": pod["spec"]});
        let ready = u8::from(is_ready);
        let workload = |name: &str, owners: Value| {
            json!({
                "metadata": {"namespace": "shop", "name": name, "creationTimestamp": ago(AN_HOUR), "ownerReferences": owners},
                "spec": {"replicas": 1, "template": template},
                "status": {"replicas": 1, "updatedReplicas": 1, "readyReplicas": ready, "availableReplicas": ready},
            })
        };
        let owner = json!([{"apiVersion": "apps/v1", "kind": "Deployment", "name": "api", "controller": true}]);
        self.with("deployments", workload("api", json!([]))).with("replicasets", workload("api-1", owner))
    }

    fn seeing_policies(&self) -> Recording {
        let mut recording = self.recording();
        recording.frames[0]["changes"].as_array_mut().unwrap().push(sight("networkpolicies", "all".into()));
        recording
    }

    fn judged(&self) -> Report {
        let report = last_report(&self.seeing_policies());
        inspect(&report).unwrap();
        report
    }

    #[track_caller]
    fn gives(&self, verdict: &str) -> Arc<Finding> {
        let report = self.judged();
        assert_eq!(verdicts(&report), [verdict], "{}", text(&report));
        report.findings[0].clone()
    }
}

fn database() -> Cluster {
    Cluster::default().serving("db", DB_IP)
}

fn timing_out() -> Cluster {
    database().failing(crashing("api"), timed_out(DB_IP, 80))
}

#[test]
fn a_call_is_denied_only_if_no_rule_can_match_it() {
    let (api, web) = (json!({"podSelector": app("api")}), json!({"podSelector": app("web")}));
    let named = |name| json!({"matchLabels": {"kubernetes.io/metadata.name": name}});
    let team = json!({"matchLabels": {"team": "sales"}});
    let rules = [
        (json!([]), false),
        (json!([{}]), true),
        (json!([{"from": [api]}]), true),
        (json!([{"from": [web]}]), false),
        (json!([{"from": [web, api]}]), true),
        (json!([{"from": [{"podSelector": {}}]}]), true),
        (json!([{"from": [{"namespaceSelector": {}}]}]), true),
        (json!([{"from": [{"namespaceSelector": named("shop")}]}]), true),
        (json!([{"from": [{"namespaceSelector": named("bank"), "podSelector": app("api")}]}]), false),
        (json!([{"from": [{"namespaceSelector": named("bank")}, api]}]), true),
        (json!([{"from": [{"namespaceSelector": team}]}]), false),
        (json!([{"from": [{"ipBlock": {"cidr": "192.0.2.0/24"}}]}]), true),
        (json!([{"from": [{"ipBlock": {"cidr": "0.0.0.0/0"}}], "ports": [{"port": 443}]}]), false),
        (json!([{"ports": [{"port": 8080}]}]), true),
        (json!([{"ports": [{"port": 80}]}]), false),
        (json!([{"ports": [{"port": 8080, "protocol": "UDP"}]}]), false),
        (json!([{"ports": [{"protocol": "TCP"}]}]), true),
        (json!([{"ports": [{"port": "web"}]}]), true),
        (json!([{"ports": [{"port": "admin"}]}]), false),
        (json!([{"ports": [{"port": 8000, "endPort": 8080}]}]), true),
        (json!([{"ports": [{"port": 8000, "endPort": 8079}]}]), false),
        (json!([{"from": [api], "ports": [{"port": 80}]}, {"from": [web], "ports": [{"port": 8080}]}]), false),
    ];
    for (rules, is_allowed) in rules {
        let cluster = timing_out().with("namespaces", json!({"metadata": {"name": "shop"}}));
        let report = cluster.guarded_by(into_db(rules.clone())).judged();
        assert_eq!(verdicts(&report), [if is_allowed { OWN_FAULT } else { CALL_DENIED }], "{rules}");
    }
    // Here the namespace's labels cannot be seen.
    timing_out().guarded_by(into_db(json!([{"from": [{"namespaceSelector": team}]}]))).gives(OWN_FAULT);
}

#[test]
fn a_policy_isolates_only_in_its_own_directions_and_policies_add_up() {
    let with = |spec| timing_out().guarded_by(policy("guard", spec));
    let elsewhere = json!([{"ports": [{"port": 1}]}]);
    with(json!({"podSelector": app("api")})).gives(OWN_FAULT);
    with(json!({"podSelector": app("api"), "egress": elsewhere})).gives(CALL_DENIED);
    with(json!({"podSelector": app("api"), "egress": elsewhere, "policyTypes": ["Ingress"]})).gives(OWN_FAULT);
    with(json!({"podSelector": app("db"), "policyTypes": ["Egress"]})).gives(OWN_FAULT);
    with(json!({})).guarded_by(policy("open", json!({"podSelector": app("db"), "ingress": [{}]}))).gives(OWN_FAULT);

    let near = into_db(json!([{"from": [{"podSelector": app("api")}], "ports": [{"port": 80}]}]));
    let finding = timing_out().guarded_by(policy("deny-all", json!({}))).guarded_by(near).gives(CALL_DENIED);
    assert_eq!(finding.certainty, Certainty::Confirmed);
    finding.shows("TCP 8080, and not the Service's 80").advises("/spec/ingress/-").advises(r#""port":8080"#);

    let on_the_host = with_spec(crashing("api"), json!({"hostNetwork": true}));
    database().failing(on_the_host, timed_out(DB_IP, 80)).guarded_by(into_db(json!([]))).gives(OWN_FAULT);
}

#[test]
fn a_policy_for_a_whole_namespace_is_not_opened_for_all() {
    let deny_all = policy("guard", json!({"policyTypes": ["Ingress", "Egress"]}));
    let finding = timing_out().guarded_by(deny_all).gives(CALL_DENIED);
    finding.advises("allow-egress-api-to-db-8080").advises("allow-ingress-api-to-db-8080").does_not_advise("patch");
    finding.does_not_advise("pod-template-hash");
}

#[test]
fn a_log_must_fit_the_denial() {
    let logging = |reason| database().failing(crashing("api"), reason).guarded_by(into_db(json!([])));
    let refused = json!({"kind": "connection_refused", "address": {"host": "db", "port": 80}});
    assert_eq!(logging(refused).gives(CALL_DENIED).certainty, Certainty::Likely);
    for other in [unset(), timed_out("db.example.com", 80), timed_out("db", 81), unresolved("db")] {
        logging(other).gives(OWN_FAULT);
    }
}

#[test]
fn the_api_server_and_hosts_outside_are_no_pods() {
    let calling = |reason, rules| {
        let port = json!({"port": 443, "targetPort": 6443});
        let cluster = Cluster::default().with_service("default", "kubernetes", "10.96.0.1", port, true);
        cluster.failing(crashing("api"), reason).guarded_by(out_of_api(rules))
    };
    let all_pods = json!([{"to": [{"namespaceSelector": {}}]}]);
    calling(timed_out("10.96.0.1", 443), all_pods.clone()).gives(CALL_DENIED).advises("port 6443, with an ipBlock");
    calling(timed_out("pay.example.com", 443), all_pods).gives(CALL_DENIED).advises("addresses of pay.example.com");
    calling(timed_out("10.96.0.1", 443), json!([{"ports": [{"port": 6443}]}])).gives(OWN_FAULT);
}

#[test]
fn dns_must_be_allowed_on_the_port_of_its_pods() {
    let asking = |cluster: Cluster, port: u16, protocol: &str| {
        let rules = json!([{"ports": [{"port": port, "protocol": protocol}]}]);
        cluster.failing(crashing("api"), unresolved("db")).guarded_by(out_of_api(rules))
    };
    let (plain, openshift) =
        (database().with_dns("kube-system", "kube-dns", 53), database().with_dns("openshift-dns", "dns-default", 5353));
    asking(plain.clone(), 53, "UDP").gives(OWN_FAULT);
    asking(plain, 53, "TCP").gives(DNS_DENIED).advises(r#""kubernetes.io/metadata.name":"kube-system""#);
    asking(openshift.clone(), 53, "UDP").gives(DNS_DENIED).advises(r#"{"port":5353,"protocol":"UDP"}"#);
    asking(openshift, 5353, "UDP").gives(OWN_FAULT);
    // Wherever DNS may be.
    asking(database(), 5353, "UDP").gives(OWN_FAULT);
    asking(database(), 443, "UDP").gives(DNS_DENIED);
}

#[test]
fn without_a_log_a_denial_is_blamed_only_for_trouble_that_began_under_it() {
    let failing = |pod, policy| {
        let report = database().with_api(false).with("pods", naming_db(pod)).guarded_by(policy).judged();
        assert_eq!(report.findings.len(), 1, "{}", text(&report));
        report.findings[0].clone()
    };
    let created = |seconds| with_fields(into_db(json!([])), "/metadata", json!({"creationTimestamp": ago(seconds)}));
    let guessed = failing(crashing("api"), created(2 * AN_HOUR));
    assert_eq!(guessed.certainty, Certainty::Likely);
    assert_eq!(guessed.id, timing_out().guarded_by(into_db(json!([]))).gives(CALL_DENIED).id);

    let unready = || running("api", false, 540);
    for (pod, policy, cause) in [
        (crashing("api"), created(600), "container_crashing"),
        (with_exit_code(crashing("api"), 127), created(2 * AN_HOUR), "container_crashing"),
        (unready(), created(600), "network_policy_denies_call"),
        (unready(), created(2 * AN_HOUR), "readiness_probe_failing"),
    ] {
        assert_eq!(failing(pod, policy).cause.id, cause);
    }
}

#[test]
fn a_ready_pods_complaint_counts_unless_it_may_be_anothers_error() {
    let complaining = |cluster: Cluster, name: &str, reason: Value| {
        let calls = json!([{"reason": reason, "count": 9, "first": ago(90), "last": ago(5)}]);
        let log = json!({
            "metadata": {"namespace": "shop", "name": format!("caller/app/{name}-1-a")}, "pod": format!("{name}-1-a"),
            "runStarted": ago(AN_HOUR), "caller": {"container": "app", "failedCalls": calls},
        });
        cluster.with("crashlogs", log)
    };
    let only_api = into_db(json!([{"from": [{"podSelector": app("api")}]}]));
    let pods = database().with("pods", running("api", true, AN_HOUR)).with("pods", running("web", true, AN_HOUR));
    let web = complaining(pods.clone().guarded_by(only_api), "web", timed_out("db", 80));
    web.gives(CALL_DENIED).shows("connections to db on port 80 time out");
    assert_eq!(verdicts(&web.with_api(true).judged()), [""; 0]);

    let shut_in = |host, age: i64| {
        let old = |object| with_fields(object, "/metadata", json!({"creationTimestamp": ago(age)}));
        let cluster = database().with("pods", old(running("api", true, AN_HOUR)));
        verdicts(&complaining(cluster.guarded_by(old(out_of_api(json!([])))), "api", unresolved(host)).judged())
    };
    assert_eq!(shut_in("stats.example.com", 48 * AN_HOUR), [""; 0]);
    assert_eq!([shut_in("stats.example.com", AN_HOUR), shut_in("db", 48 * AN_HOUR)], [[DNS_DENIED]; 2]);

    let mut bypassing = complaining(pods.with_api(true), "api", unresolved("db"));
    assert_eq!(verdicts(&bypassing.judged()), [""; 0]);
    let (_, api) = bypassing.0.iter_mut().find(|(source, _)| *source == "deployments").unwrap();
    api["spec"]["template"]["spec"]["hostNetwork"] = true.into();
    bypassing.gives("warning cluster_dns_bypassed Deployment shop/api");
}

#[test]
fn a_denial_that_hurts_nobody_is_information_and_an_unused_policy_is_nothing() {
    let well = database().with("pods", running("api", true, AN_HOUR));
    assert_eq!(verdicts(&well.clone().guarded_by(into_db(json!([]))).judged()), [""; 0]);
    well.with_api(true).guarded_by(into_db(json!([]))).gives("info network_policy_may_deny NetworkPolicy shop/guard");
}

#[test]
fn callers_get_time_to_retry_once_the_policy_is_corrected() {
    let denied = timing_out().guarded_by(into_db(json!([]))).seeing_policies();
    let added = policy("open", json!({"podSelector": app("db"), "ingress": [{}]}));
    for correction in [into_db(json!([{}])), with_fields(added, "/metadata", json!({"creationTimestamp": ago(-1)}))] {
        let corrected = denied.clone().then(1, json!([put("networkpolicies", correction)])).then(120, json!([]));
        let report = last_report(&corrected);
        assert!(verdicts(&report) == [CALL_DENIED] && report.findings[0].recovering, "{}", text(&report));
        assert_eq!(verdicts(&last_report(&corrected.then(300, json!([])).then(40, json!([])))), [OWN_FAULT]);
    }
}

#[test]
fn a_pods_own_resolver_is_blamed_if_it_must_resolve_a_service() {
    const BYPASSED: &str = "warning cluster_dns_bypassed Deployment shop/api";
    let own = |server| json!({"dnsPolicy": "None", "dnsConfig": {"nameservers": [server]}});
    let cluster = || database().with_dns("kube-system", "kube-dns", 53);
    let logging = |spec, host| cluster().failing(with_spec(crashing("api"), spec), unresolved(host));
    let silent = |spec| cluster().with("pods", with_spec(naming_db(crashing("api")), spec));

    let (logged, guessed) = (logging(own("192.0.2.1"), "db").gives(BYPASSED), silent(own("192.0.2.1")).gives(BYPASSED));
    assert_eq!(
        (logged.certainty, guessed.certainty, &logged.id),
        (Certainty::Confirmed, Certainty::Likely, &guessed.id)
    );
    assert!(logged.advises(r#""dnsPolicy":"ClusterFirst""#).summary.contains("name server 192.0.2.1"));
    silent(json!({"hostNetwork": true})).gives(BYPASSED).advises("ClusterFirstWithHostNet");

    silent(json!({"hostNetwork": true, "dnsPolicy": "ClusterFirstWithHostNet"})).gives(OWN_FAULT);
    for server in ["10.96.0.10", "169.254.20.10", "127.0.0.1"] {
        silent(own(server)).gives(OWN_FAULT);
    }
    cluster().with("pods", with_spec(crashing("api"), own("192.0.2.1"))).gives(OWN_FAULT);
    let outside = logging(json!({"dnsPolicy": "Default"}), "pay.example.com").gives(OWN_FAULT);
    outside
        .exits_because("it cannot resolve pay.example.com: its dnsPolicy Default has it ask its node's name servers");
}

#[test]
fn failing_dns_pods_hold_up_all_who_must_resolve() {
    for (home, name) in crate::facts::DNS_SERVICES {
        let dns = in_namespace(crashing(name), home);
        let cluster = database().with_service(home, name, "10.96.0.10", json!({"port": 53}), false).with("pods", dns);
        let cluster =
            cluster.failing(crashing("api"), unresolved("pay.example.com")).with("pods", naming_db(crashing("web")));
        let finding = cluster.gives(&format!("critical container_crashing Deployment {home}/{name}"));
        assert!(["api", "web"].iter().all(|name| finding.affects.iter().any(|it| it.key.name == *name)));
        finding.shows("the cluster's DNS is down");
    }
}

#[test]
fn a_dns_service_that_has_long_had_no_pods_is_not_in_use() {
    let cluster = database().with_service("kube-system", "kube-dns", "10.96.0.10", json!({"port": 53}), false);
    cluster.with("pods", naming_db(crashing("api"))).gives(OWN_FAULT);
}

fn two_nodes() -> Cluster {
    let node =
        |name| json!({"metadata": {"name": name}, "status": {"conditions": [{"type": "Ready", "status": "True"}]}});
    database().serving("cache", "10.96.0.8").with("nodes", node("a")).with("nodes", node("b"))
}

#[test]
fn a_failing_proxy_holds_up_the_callers_on_its_node() {
    let proxy = |name: &str| {
        let owner = json!({"kind": "DaemonSet", "name": name});
        let pod = with_fields(crashing("proxy"), "/metadata/ownerReferences/0", owner);
        on("a", with_spec(pod, json!({"hostNetwork": true})))
    };
    let findings = |agent, node| {
        let cluster = two_nodes().with("pods", proxy(agent));
        cluster.failing(on(node, crashing("api")), timed_out("db", 80)).judged().findings.len()
    };
    let agents = [("kube-proxy", "a"), ("cilium", "a"), ("kube-proxy", "b"), ("node-exporter", "a")];
    assert_eq!(agents.map(|(agent, node)| findings(agent, node)), [1, 1, 2, 2]);
}

#[test]
fn a_node_is_suspected_only_if_its_pods_alone_time_out() {
    let timing_out = |calls: &[(&str, &str, &str)]| {
        let cluster = calls.iter().fold(two_nodes(), |cluster, (caller, node, host)| {
            cluster.failing(on(node, crashing(caller)), timed_out(host, 80))
        });
        verdicts(&cluster.judged()).iter().any(|verdict| verdict == "warning node_cannot_reach_services Node a")
    };
    assert!(timing_out(&[("api", "a", "db"), ("web", "a", "cache")]));
    assert!(!timing_out(&[("api", "a", "db")]));
    assert!(!timing_out(&[("api", "a", "db"), ("web", "a", "db")]));
    assert!(!timing_out(&[("api", "a", "db"), ("web", "b", "cache")]));
    assert!(!timing_out(&[("api", "a", "db"), ("web", "a", "cache"), ("mail", "b", "cache")]));
}
