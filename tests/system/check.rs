//! `kubecause check` names each mistake of an installation, and its commands mend them.

use kubecause_harness::lab::Lab;
use kubecause_harness::{ensure, eventually, http, repository};
use serde_json::{Value, json};

use crate::kubecause;
use crate::servers::{Server, free_address};

pub struct Said {
    code: i32,
    text: String,
}

impl Said {
    pub fn by_check(lab: &Lab, arguments: &[&str]) -> Self {
        let output =
            kubecause(&["check"]).args(arguments).env("KUBECONFIG", lab.folder.join("kubeconfig")).output().unwrap();
        Self {
            code: output.status.code().unwrap(),
            text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    pub fn has(&self, code: i32, phrases: &[&str]) -> Result<(), String> {
        let unwrapped = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let missing: Vec<_> = phrases.iter().filter(|phrase| !unwrapped.contains(**phrase)).collect();
        ensure(self.code == code && missing.is_empty(), || {
            format!("exit {}, lacks {missing:?}:\n{}", self.code, self.text)
        })
    }

    #[track_caller]
    pub fn assert(&self, code: i32, phrases: &[&str]) -> &Self {
        self.has(code, phrases).unwrap_or_else(|error| panic!("{error}"));
        self
    }

    fn run_fixes(&self, lab: &Lab) {
        let commands = self.text.lines().filter_map(|line| line.strip_prefix(&" ".repeat(24)));
        lab.shell(&commands.collect::<Vec<_>>().join("\n"));
    }
}

fn apply(lab: &Lab, object: &Value) {
    eventually(30, || lab.try_shell(&format!("kubectl apply -f - <<<'{object}'")));
}

/// Enough of the operator's CRDs to hold any such object.
fn define(lab: &Lab, kind: &str, plural: &str) {
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let spec = json!({"group": "monitoring.coreos.com", "scope": "Namespaced", "names": {"kind": kind, "plural": plural},
                      "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}]});
    let metadata = json!({"name": format!("{plural}.monitoring.coreos.com")});
    apply(
        lab,
        &json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": metadata, "spec": spec}),
    );
    lab.shell(&format!("kubectl wait --for condition=Established crd/{plural}.monitoring.coreos.com"));
}

fn install(lab: &Lab, namespace: &str, options: &str) {
    let chart = repository("deploy/chart");
    lab.shell(&format!("helm template kubecause '{}' -n {namespace} {options} | kubectl apply -f -", chart.display()));
}

/// No controller runs here.
fn call_ready(lab: &Lab, namespace: &str) {
    let status = json!({"status": {"replicas": 2, "readyReplicas": 2}});
    lab.shell(&format!(
        "kubectl -n {namespace} patch deployment kubecause --subresource status --type merge -p '{status}'"
    ));
}

#[test]
fn mistakes_in_the_cluster_are_named_and_mended() {
    let lab = Lab::api_only("check");
    let check = |arguments: &[&str]| Said::by_check(&lab, arguments);
    check(&[]).assert(1, &["No Deployment in any namespace"]);
    lab.shell("for name in kubecause monitoring shop; do kubectl create namespace $name; done");
    install(
        &lab,
        "kubecause",
        "--set web.auth=kubernetes,web.allowTokensWithoutTls=true,configMapMetadata=true --set 'podLogs.namespaces={shop}'",
    );
    check(&[]).assert(1, &["has 0 of 2 replicas ready"]);
    call_ready(&lab, "kubecause");
    check(&[]).assert(0, &["system:serviceaccount:kubecause:kubecause has the", "No problem found"]);
    check(&["-n", "shop"]).assert(1, &["No Deployment in shop"]);
    check(&["--as", "someone"]).assert(2, &["Cannot look for it"]);

    // The administrator may do everything, so these can only be the service account's.
    lab.shell(
        r#"kubectl get clusterrole kubecause -o json | sed 's/"storageclasses",//; /last-applied/d' | kubectl replace -f -
           kubectl delete clusterrolebinding kubecause-auth kubecause-configmaps; kubectl -n shop delete rolebinding kubecause-logs"#,
    );
    let lacks = [
        "list or watch storageclasses.storage.k8s.io",
        "tokenreviews",
        "get configmaps",
        "get pods/log in shop",
        "2 problems",
    ];
    check(&["--as", "system:serviceaccount:kubecause:kubecause"]).assert(1, &lacks);
    check(&[]).assert(1, &lacks).run_fixes(&lab);
    eventually(30, || check(&[]).has(0, &[]));

    for (kind, plural) in
        [("Prometheus", "prometheuses"), ("ServiceMonitor", "servicemonitors"), ("PrometheusRule", "prometheusrules")]
    {
        define(&lab, kind, plural);
    }
    let release = json!({"matchLabels": {"release": "stack"}});
    let spec = json!({"serviceMonitorSelector": release, "serviceMonitorNamespaceSelector": {"matchLabels": {"watched": "yes"}},
                      "ruleSelector": release});
    let metadata = json!({"name": "main", "namespace": "monitoring"});
    apply(
        &lab,
        &json!({"apiVersion": "monitoring.coreos.com/v1", "kind": "Prometheus", "metadata": metadata, "spec": spec}),
    );
    check(&[]).assert(1, &["There is no ServiceMonitor", "There is no PrometheusRule"]);
    install(&lab, "kubecause", "--set monitoring.operator=prometheus");
    let reasons = ["takes only those with release=stack", "namespaces with watched=yes", "only in its own namespace"];
    check(&[]).assert(1, &reasons).assert(1, &["2 problems"]).run_fixes(&lab);
    check(&[]).assert(0, &["ServiceMonitor kubecause/kubecause is selected by Prometheus monitoring/main"]);

    install(&lab, "shop", "--set 'namespaces={shop}' --set rbac.useClusterRole=false");
    call_ready(&lab, "shop");
    check(&["-n", "shop"]).assert(0, &["shop:kubecause has the", "With --namespaces it does without"]);
    check_prometheus(&lab);
}

fn check_prometheus(lab: &Lab) {
    let demo = Server::demo(&lab.folder, &[]);
    let check = |url: &str| Said::by_check(lab, &["-n", "kubecause", "--prometheus", url]);
    check(&format!("http://{}", free_address())).assert(2, &["Cannot ask Prometheus", "Connection refused"]);
    check(&demo.url("")).assert(2, &["Cannot ask Prometheus", "404"]);

    let job = |honor: bool, address: &str, labels: Value| {
        // Whether the demo's recording has every kind is not at issue.
        let drop = json!({"action": "drop", "source_labels": ["__name__"], "regex": "kubecause_source_up"});
        json!([{"job_name": "kubecause", "honor_labels": honor, "metric_relabel_configs": [drop],
                "static_configs": [{"targets": [address], "labels": labels}]}])
    };
    let own = || json!({"namespace": "monitoring"});
    /// The scrape jobs, the rules' namespace label, the exit code, and what `check` must say.
    type Case<'a> = (Value, Option<&'a str>, i32, &'a [&'a str]);
    let cases: [Case; 7] = [
        (json!([]), None, 1, &["does not scrape kubecause", "has none of kubecause's rules"]),
        (job(true, &free_address(), json!({})), Some("namespace"), 1, &["cannot scrape", "connection refused"]),
        (job(false, &demo.address, own()), Some("namespace"), 1, &["exported_namespace", "1 problem"]),
        (job(false, &demo.address, json!({"container": "c"})), Some("namespace"), 1, &["to exported_container"]),
        (job(true, &demo.address, own()), Some("namespace"), 1, &["attaches namespace=\"monitoring\"", "1 problem"]),
        (job(false, &demo.address, own()), Some("exported_namespace"), 0, &["The rules read exported_namespace"]),
        (
            job(true, &demo.address, json!({})),
            Some("namespace"),
            0,
            &["It scrapes 1 replica", "keeps kubecause's labels"],
        ),
    ];
    // Each takes some seconds to find its targets, so all start first.
    let start = |(number, (jobs, namespace_label, ..)): (usize, &Case)| {
        let folder = lab.folder.join(format!("prometheus-{number}"));
        std::fs::create_dir(&folder).unwrap();
        if let Some(label) = namespace_label {
            let rules = kubecause(&["rules", "--namespace-label", label]).output().unwrap().stdout;
            std::fs::write(folder.join("rules.yaml"), rules).unwrap();
        }
        let config = json!({"global": {"scrape_interval": "3s"}, "scrape_configs": jobs, "rule_files": ["rules*"]});
        Server::configured("prometheus", &folder, &config, &["--storage.tsdb.path=prometheus"])
    };
    let servers: Vec<Server> = cases.iter().enumerate().map(start).collect();
    for (server, (.., code, phrases)) in servers.iter().zip(cases) {
        eventually(60, || check(&server.url("")).has(code, phrases));
    }
}

#[test]
fn in_its_pod_it_tries_the_kubelets_and_keeps_the_findings_to_itself() {
    let lab = Lab::up("check-pod", &[("KUBELET_CERT", "self-signed")]);
    lab.install_programs(env!("CARGO_BIN_EXE_kubecause"));
    // The host's libraries stand in for an image.
    let folders = [("usr", "/usr"), ("lib", "/lib"), ("lib64", "/lib64"), ("lab", "/var/lib/lab")];
    let volumes =
        folders.map(|(name, path)| json!({"name": name, "hostPath": {"path": path, "type": "DirectoryOrCreate"}}));
    let mounts = folders.map(|(name, _)| json!({"name": name, "mountPath": format!("/{name}")}));
    let deploy = |command: Value| {
        let container = json!({"name": "kubecause", "image": "lab.invalid/busybox:1", "command": command, "volumeMounts": mounts,
                               "readinessProbe": {"httpGet": {"port": 9797, "path": "/readyz"}, "periodSeconds": 2, "timeoutSeconds": 10}});
        let pod = json!({"serviceAccountName": "kubecause", "automountServiceAccountToken": true, "volumes": volumes,
                         "containers": [container]});
        let labels = json!({"app.kubernetes.io/name": "kubecause"});
        let spec = json!({"selector": {"matchLabels": labels}, "strategy": {"type": "Recreate"},
                          "template": {"metadata": {"labels": labels}, "spec": pod}});
        let metadata = json!({"name": "kubecause", "namespace": "kubecause", "labels": labels});
        apply(&lab, &json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}));
        lab.shell("kubectl -n kubecause rollout status deployment/kubecause --timeout 180s");
    };
    let inside = || {
        let text = lab
            .shell("kubectl -n kubecause exec deployment/kubecause -- /lab/kubecause check 2>&1 && echo 0 || echo $?");
        Said { code: text.lines().last().unwrap().parse().unwrap(), text }
    };

    deploy(json!(["/lab/kubecause", "serve"]));
    let untrusted = ["Cannot read the kubelet of node-a", "--kubelet.ca-file", "1 problem"];
    inside().assert(1, &untrusted);
    Said::by_check(&lab, &[]).assert(1, &untrusted);

    // Another pod gets directions, and after following them the links in alerts work.
    let address = lab.shell("kubectl -n kubecause get pods -o jsonpath={.items[0].status.podIP}");
    http::get(&format!("http://{address}:9797/metrics")).unwrap();
    assert!(http::get(&format!("http://{address}:9798/")).unwrap_err().contains("refused"));
    let directions = http::get(&format!("http://{address}:9797/api/v1/findings")).unwrap_err();
    let forward = directions.lines().find_map(|line| line.strip_prefix("  kubectl ")).unwrap();
    let mut kubectl = std::process::Command::new("kubectl");
    kubectl.args(forward.split(' ')).env("KUBECONFIG", lab.folder.join("kubeconfig"));
    let _forward = lab.start("port-forward", &mut kubectl, "http://localhost:9797/findings/54a5948817a6");
    http::get("http://localhost:9797/runbooks/KubecauseAbsent").unwrap();

    lab.write("host/var/lib/lab/config.yaml", "{version: 1, expectations: [{group: absent.example, kind: Widget}]}");
    deploy(json!(["/lab/kubecause", "serve", "--kubelet.insecure-tls", "--config.file", "/lab/config.yaml"]));
    inside().assert(0, &["Read the probe counters of 1 node", "Widget in absent.example matches nothing"]);
    Said::by_check(&lab, &[]).assert(0, &["Tried 1 node from this machine"]);
    lab.shell(r#"kubectl get clusterrole kubecause -o json | sed 's/"storageclasses",//' | kubectl replace -f -"#);
    inside().assert(1, &["may not list or watch storageclasses"]);
    eventually(120, || Said::by_check(&lab, &[]).has(1, &["The exporter says that it cannot read storageclasses"]));
}
