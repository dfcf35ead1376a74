//! The other ways to install, one after the other in one cluster.

use kubecause_harness::lab::Lab;
use kubecause_harness::metrics::values;
use kubecause_harness::scenario::{Scenario, findings};
use kubecause_harness::{ensure, eventually, http, repository};
use serde_json::json;

use super::*;
use crate::API_SERVER;

#[test]
fn every_variant_is_valid_and_the_tenants_guarded_and_plain_ones_run() {
    let lab = cluster("variants", &[]);
    let before = traces(&lab);
    install_as_a_tenant(&lab);
    add_ons::define_monitoring_kinds(&lab);
    validate_every_variant(&lab);
    install_with_tls_and_tokens(&lab);
    wait_for_only(&lab, &before);
    install_without_helm(&lab);
}

/// As `kubectl apply` sends them, with its annotation. A Pod Security warning fails too.
fn validate_every_variant(lab: &Lab) {
    let apply = "kubectl apply --dry-run=server --validate=strict --warnings-as-errors";
    let (chart, every_value) = (repository("deploy/chart"), repository("tests/lab/every-value.yaml"));
    let ready_made = std::fs::read_dir(repository("deploy/values")).unwrap();
    let ready_made = ready_made.map(|entry| match entry.unwrap().path() {
        tenant if tenant.ends_with("tenant.yaml") => format!("-f {tenant:?} --set 'namespaces={{default,kubecause}}'"),
        file => format!("-f {file:?}"),
    });
    let others = [
        String::new(),
        format!("-f {every_value:?}"),
        format!("-f {every_value:?} --set monitoring.operator=victoriametrics"),
        "--set 'namespaces={default}' --set fullnameOverride=other --set web.findings=disabled".into(),
    ];
    // A dry run cannot put objects into a namespace that it has only pretended to create.
    lab.shell("kubectl create namespace kubecause-tap --save-config");
    for options in ready_made.chain(others) {
        lab.shell(&format!("helm template kubecause {chart:?} -n kubecause {options} | {apply} -f -"));
    }
    for format in ["prometheus-rule", "cluster-rules"] {
        lab.shell(&format!("{:?} rules -o {format} | {apply} -f -", env!("CARGO_BIN_EXE_kubecause")));
    }
    lab.shell(&format!(
        "kubectl delete namespace kubecause-tap
         kubectl annotate namespace kubecause kubectl.kubernetes.io/last-applied-configuration={{}}
         {apply} -k {:?}",
        repository("deploy/manifests/prometheus-operator")
    ));
}

/// Helm's options for being someone who is `admin` of two namespaces, and nothing else.
fn become_a_tenant(lab: &Lab) -> String {
    lab.shell(
        "kubectl -n default create serviceaccount tenant
         for namespace in policy shop; do
           kubectl -n $namespace create rolebinding tenant --clusterrole admin --serviceaccount default:tenant
         done",
    );
    format!("-n policy --kubeconfig {:?}", lab.kubeconfig_of("default", "tenant", API_SERVER))
}

fn install_as_a_tenant(lab: &Lab) {
    lab.stage(&[&Scenario::named("three-links"), &Scenario::named("missing-image")]);
    let as_tenant = become_a_tenant(lab);
    let options = format!("{as_tenant} -f {:?}", repository("deploy/values/tenant.yaml"));
    helm_install(lab, &options, &json!({"namespaces": ["policy", "shop"], "replicas": 1}));
    let exporter = forward(lab, "policy");
    eventually(240, || {
        let report = exporter.report();
        let is_told = report["blind"].as_array().unwrap().iter().any(|blind| blind["source"] == "storageclasses");
        let finds_the_root = findings(&report).iter().any(|finding| finding["cause"] == "storage_class_missing");
        ensure(is_told && finds_the_root, || format!("{report:#}"))
    });
    assert_eq!(values(&exporter.metrics(), r#"source_up{kubecause_install="policy/kubecause",source="pods"}"#), [1.0]);
    let is_the_tenants = |object: &Value| matches!(object["namespace"].as_str(), None | Some("policy" | "shop"));
    assert!(findings(&exporter.report()).iter().all(|finding| is_the_tenants(&finding["object"])));
    lab.shell(&format!("helm uninstall kubecause {as_tenant}"));
}

/// The stock `admin` has no rights on the operator's kinds. These are the two ways that docs/install.md gives.
#[test]
fn a_tenant_can_install_where_the_operators_kinds_are_served() {
    let lab = &Lab::without_kubecause("tenant", &[]);
    add_ons::define_monitoring_kinds(lab);
    lab.shell("kubectl create namespace policy; kubectl create namespace shop");
    let as_tenant = become_a_tenant(lab);
    let (chart, tenant) = (repository("deploy/chart"), repository("deploy/values/tenant.yaml"));
    let install = |options: &str| {
        lab.try_shell(&format!(
            "helm upgrade --install kubecause {chart:?} {as_tenant} -f {tenant:?} {options} \
               --set 'namespaces={{policy,shop}},replicas=1,image.registry=lab.invalid'"
        ))
    };
    eventually(60, || install("--set 'monitoring.operator=none,rbac.withoutApiGroups={monitoring.coreos.com}'"));
    let refusal = install("").unwrap_err();
    assert!(refusal.contains("forbidden") && refusal.contains("monitoring.coreos.com"), "{refusal}");

    lab.shell(
        "kubectl create clusterrole monitoring-admin --verb get,list,watch,create,update,patch,delete \
           --resource servicemonitors,podmonitors,prometheusrules
         for namespace in policy shop; do
           kubectl -n $namespace create rolebinding monitoring --clusterrole monitoring-admin --serviceaccount default:tenant
         done",
    );
    eventually(60, || install(""));
    lab.shell("kubectl -n policy get servicemonitor/kubecause prometheusrule/kubecause-health");
    lab.shell(&format!("helm uninstall kubecause {as_tenant}"));
}

/// Beside an operator's Prometheus, and with both kinds of tap.
fn install_with_tls_and_tokens(lab: &Lab) {
    let selector = json!({"matchLabels": {"release": "stack"}});
    let prometheus = json!({"apiVersion": "monitoring.coreos.com/v1", "kind": "Prometheus", "metadata": {"name": "main"},
                            "spec": {"serviceMonitorSelector": selector, "ruleSelector": selector,
                                     "serviceMonitorNamespaceSelector": {}, "ruleNamespaceSelector": {}}});
    lab.shell(&format!(
        r#"kubectl create -f - <<<'{prometheus}'
           openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=kubecause -addext subjectAltName=IP:{SERVICE_IP} \
             -keyout "$LAB/web.key" -out "$LAB/web.crt"
           kubectl -n kubecause create secret tls web --cert "$LAB/web.crt" --key "$LAB/web.key"
           for account in scraper on-call; do kubectl create serviceaccount $account; done"#
    ));
    let account = |name: &str| json!([{"kind": "ServiceAccount", "name": name, "namespace": "default"}]);
    let web = json!({"auth": "kubernetes", "tlsSecret": "web", "metricsReaders": account("scraper"), "findingsReaders": account("on-call")});
    let tap = json!({"node": {"enabled": true}, "sidecarNamespaces": ["default"]});
    let scrape = json!({"tlsConfig": {"ca": {"secret": {"name": "web", "key": "tls.crt"}}}});
    helm_install(
        lab,
        "-n kubecause",
        &json!({"web": web, "tap": tap, "serviceMonitor": scrape, "service": {"clusterIP": SERVICE_IP}, "replicas": 1}),
    );
    let selected =
        |selector: &str| lab.shell(&format!("kubectl get servicemonitors,prometheusrules -A -o name -l {selector}"));
    assert!(selected("release=stack").contains("servicemonitor") && selected("release!=stack").is_empty());

    let curl = |token: &str, path: &str, options: &str| {
        let header = if token.is_empty() { String::new() } else { format!(r#"-H "Authorization: Bearer {token}""#) };
        lab.try_shell(&format!(
            r#"curl -sS -m 60 --noproxy '*' --cacert "$LAB/web.crt" {header} {options} https://{SERVICE_IP}:9797{path}"#
        ))
    };
    let token = |account: &str| lab.shell(&format!("kubectl create token {account}")).trim().to_owned();
    let (scraper, on_call) = (token("scraper"), token("on-call"));
    eventually(60, || curl("", "/readyz", "--fail"));
    for (who, token, expected) in [
        ("no token", "", "200 401 401 401 401"),
        ("a wrong token", "not-a-token", "200 401 401 401 401"),
        ("any service account", &token("default"), "200 403 403 403 403"),
        ("a metrics reader", &scraper, "200 200 403 403 403"),
        ("a findings reader", &on_call, "200 403 200 200 200"),
    ] {
        let paths = ["/healthz", "/metrics", "/", "/api/v1/findings", "/runbooks/"];
        let statuses = paths.map(|path| curl(token, path, "-o /dev/null -w '%{http_code}'").unwrap());
        assert_eq!(statuses.join(" "), expected, "{who}, for {paths:?}");
    }

    // The node's tap does not see a pod's loopback, so only the sidecar can count these.
    lab.shell(&format!(
        r#"kubectl create deployment server --image lab.invalid/busybox:1 -- \
             timeout 600 sh -c 'httpd -p 6565; while sleep 2; do wget -qO- http://127.0.0.1:6565/; done'
           kubectl create service clusterip server --tcp 6565
           kubectl patch service server -p '{{"spec": {{"ports": [{{"port": 6565, "appProtocol": "grpc"}}]}}}}'
           sed 's|image: kubecause|image: lab.invalid/kubecause|' {:?} | kubectl patch deployment server --patch-file /dev/stdin"#,
        repository("deploy/manifests/tap-sidecar.yaml")
    ));
    eventually(180, || {
        let scrape = curl(&scraper, "/metrics", "")?;
        let counted = values(&scrape, "grpc_port_connections_total{workload=\"server\",protocol=\"http1\"}");
        ensure(
            counted.iter().any(|count| *count > 0.0) && values(&scrape, "source_up{source=\"taps\"}") == [1.0],
            || scrape,
        )
    });
    // Neither from inside nor from outside does `check` find anything wrong with it.
    lab.shell("kubectl -n kubecause exec deployment/kubecause -- kubecause check");
    lab.shell(&format!("{:?} check", env!("CARGO_BIN_EXE_kubecause")));
    lab.shell("helm uninstall kubecause -n kubecause; kubectl -n kubecause delete secret web");
}

/// With the kustomization that docs/install.md shows.
fn install_without_helm(lab: &Lab) {
    let images = json!([{"name": "kubecause", "newName": "lab.invalid/kubecause"}]);
    lab.write("kustomization.yaml", &json!({"resources": ["manifests/exporter"], "images": images}).to_string());
    lab.shell(&format!(
        r#"cp -r {:?} "$LAB"; kubectl apply -k "$LAB"; kubectl -n kubecause rollout status deployment/kubecause --timeout 180s"#,
        repository("deploy/manifests")
    ));
    let (_, address) = &replicas(lab, "kubecause")[0];
    let scrape = http::get(&format!("http://{address}:9797/metrics")).unwrap();
    assert_eq!(values(&scrape, "source_up{source=\"pods\"}"), [1.0]);
}
