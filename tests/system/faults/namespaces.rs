//! `--namespaces` and `--namespaces-denylist`, with real Roles.

use std::time::Instant;

use kubecause_harness::process::run;
use kubecause_harness::scenario::findings;
use kubecause_harness::{ensure, eventually, read};
use serde_json::json;

use super::trial::{Case, blindness, finding_on, is_stale};

/// A namespace with a broken claim, and a Role there on what a namespace's own administrator may read.
const TENANCY: &str = r#"
    tenancy() {
      kubectl create namespace "$1"
      kubectl -n "$1" create rolebinding tenant --role tenant --serviceaccount $CASE:$CASE
      kubectl -n "$1" create -f - <<YAML
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: tenant}
rules: $(kubectl get clusterrole view -o jsonpath={.rules})
YAML
      broken_claim "$1" "$1"
    }"#;

/// A webhook whose Service does not exist.
fn orphan(namespace: &str) -> String {
    format!(
        "kubectl create -f - <<YAML
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {{name: $CASE}}
webhooks:
  - name: orphan.$CASE.example
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {{service: {{namespace: {namespace}, name: absent}}}}
    rules: [{{apiGroups: [''], apiVersions: ['*'], operations: [CREATE], resources: [podtemplates]}}]
YAML"
    )
}

fn refusals(case: &Case, since: Instant) -> Vec<String> {
    let refused = case.proxy.requests(since).into_iter().filter(|request| request.status == Some(403));
    refused.map(|request| request.url).collect()
}

pub fn a_tenant_has_only_roles(mut case: Case) {
    let [a, b] = ["a", "b"].map(|letter| format!("{}-{letter}", case.name));
    let [class_a, class_b] = [&a, &b].map(|name| format!("StorageClass {name}"));
    case.options = vec![case.options[0].clone(), format!("--namespaces={a},{b}")];
    case.shell(&format!("{TENANCY}; tenancy {a}; tenancy {b}; {}", orphan("$CASE")));
    let trial = case.serve(&[]);
    let are = |certainty: &'static str| {
        let classes = [&class_a, &class_b];
        move |report: &_| {
            classes.iter().all(|class| finding_on(report, class).is_some_and(|found| found["certainty"] == certainty))
        }
    };
    let report =
        trial.wait(120, |report| are("likely")(report) && trial.metric("source_up").iter().all(|up| *up == 1.0));
    assert_eq!((findings(&report).len(), &report["only_namespaces"]), (2, &json!([a, b])));
    for source in ["nodes", "namespaces", "storageclasses", "kubelet", "customresources"] {
        assert_eq!(
            (&blindness(&report, source)["why"], trial.source_up(source)),
            (&json!("not_granted"), vec![]),
            "{source}"
        );
    }
    assert_eq!(trial.source_up("pods"), [1.0]);
    assert!(blindness(&report, "clusterresourcequotas").is_null(), "what is not installed is not missed");
    assert!(trial.exporter.get("/").unwrap().contains("Only these namespaces are watched"));
    assert_eq!(refusals(&case, trial.started), [""; 0]);

    // What it is given later is used. The webhook's Service is in a namespace that is not watched.
    case.shell(
        "kubectl create clusterrole $CASE --verb list,watch \
           --resource storageclasses,persistentvolumes,validatingwebhookconfigurations; grant $CASE",
    );
    trial.wait(180, |report| are("confirmed")(report) && trial.source_up("validatingwebhookconfigurations") == [1.0]);
    assert_eq!(trial.metric("orphaned_webhook_info"), [0.0; 0]);

    // One namespace is taken away, and both claims are deleted. Only one is known to be.
    case.shell(&format!("kubectl -n {b} delete rolebinding tenant"));
    let began = Instant::now();
    let report = trial.goes_blind(&["pods", "persistentvolumeclaims"], "forbidden");
    assert_eq!((is_stale(&report, &class_a), &blindness(&report, "pods")["partly"]), (Some(false), &json!(true)));
    assert_eq!(trial.metric("source_partly_up{source=\"pods\"}"), [1.0]);
    case.shell(&format!("kubectl -n {b} delete pvc {b}; kubectl -n {a} delete pvc {a}"));
    trial.wait(60, |report| is_stale(report, &class_a).is_none() && is_stale(report, &class_b) == Some(true));
    assert_eq!(refusals(&case, began).iter().filter(|url| url.contains("/pods?")).count(), 1);
    case.shell(&format!("kubectl -n {b} create rolebinding tenant --role tenant --serviceaccount $CASE:$CASE"));
    trial.wait(90, |report| findings(report).is_empty());
    trial.finish(&[&class_a, &class_b]);
}

pub fn one_is_missing(mut case: Case) {
    let (own, missing) = (format!("{}-own", case.name), "case-never-made");
    case.options.extend([format!("--namespaces={own},{missing}"), "--paging.namespaces=env=prod".into()]);
    case.shell(&format!("{TENANCY}; tenancy {own}"));
    let trial = case.serve(&[]);
    let class = format!("StorageClass {own}");
    let report = trial.wait(120, |report| is_stale(report, &class) == Some(false));
    assert!(blindness(&report, "pods")["detail"].as_str().unwrap().starts_with(&format!("namespace {missing}: ")));
    trial.exporter.get("/readyz").unwrap();
    assert_eq!(trial.source_up("namespaces"), [0.0], "without their labels nothing would page, so that must");
    assert_eq!(refusals(&case, trial.started), [""; 0]);

    assert!(finding_on(&case.diagnose(&[]).1, &class).is_some());
    for (namespace, words) in [(missing, "cannot see pods (forbidden)"), ("steady", "leaves out")] {
        let (code, error) = case.diagnose(&["-n", namespace]);
        assert!(code == 2 && error.to_string().contains(words), "{error}");
    }
}

/// The unready pod has the kubelet read, whose counters name the pods of every namespace.
pub fn one_is_excluded(mut case: Case) {
    let hidden = format!("{}-hidden", case.name);
    case.kubeconfig = case.lab.kubeconfig_of(&case.name, &case.name, crate::API_SERVER);
    case.options.retain(|option| option != "--kubelet.disable");
    case.shell(&format!(
        r#"grant reader; kubectl create namespace {hidden}; broken_claim {hidden} $CASE-private
           probed="{{nodeName: node-a, containers: [{{name: main, image: 'lab.invalid/busybox:1', readinessProbe: {{tcpSocket: {{port: 1}}}}}}]}}"
           pod {hidden} private-pod "$probed"; pod $CASE unready "$probed"
           {}"#,
        orphan(&hidden)
    ));
    let file = |name: &str| case.lab.folder.join(name).to_str().unwrap().to_owned();
    let (whole, narrow) = (file("whole.jsonl"), file("narrow.jsonl"));
    let is_orphaned =
        |scrape: &str| scrape.lines().any(|line| line.contains("orphaned_webhook_info{") && line.contains(&case.name));
    let scrape = |arguments: &[&str]| {
        let output = case.command(&["diagnose", "-o", "metrics"]).args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    // Without the option, there is something to leak.
    eventually(120, || {
        let (scrape, counter) =
            (scrape(&["--save", &whole]), format!(r#""pod":{{"namespace":"{hidden}","name":"private-pod"}}"#));
        ensure(is_orphaned(&scrape) && scrape.contains("private") && read(&whole).contains(&counter), || scrape)
    });

    let denylist = format!("--namespaces-denylist={hidden},kube-public");
    let mut outputs = vec![scrape(&[&denylist, "--save", &narrow]), read(&narrow)];
    outputs.extend([scrape(&["-f", &narrow]), scrape(&[&denylist, "-f", &whole])]);
    run(&mut case.command(&["record", &narrow, "--for", "20s", &denylist]));
    outputs.extend([read(&narrow), scrape(&["-f", &narrow])]);
    assert!(outputs[1].contains(r#""probes""#), "the kubelet was read");

    let trial = case.serve(&[("KUBECAUSE_NAMESPACES_DENYLIST", &hidden)]);
    let report = trial.wait(120, |report| is_stale(report, "StorageClass gp3").is_some());
    assert_eq!((&report["excluded_namespaces"], trial.source_up("pods")), (&json!([hidden]), vec![1.0]));
    outputs.extend([report.to_string(), trial.exporter.metrics(), trial.exporter.get("/").unwrap()]);
    outputs.push(trial.exporter.daemon.log());
    for output in outputs {
        assert!(output.contains("gp3") && !output.contains("private") && !is_orphaned(&output), "{output}");
    }
}
