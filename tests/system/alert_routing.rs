//! The shipped Alertmanager configuration: who is told, how often, and in what words.

use std::path::Path;
use std::process::Command;

use kubecause_harness::http::{self, Receiver};
use kubecause_harness::lab::Lab;
use kubecause_harness::process::run;
use kubecause_harness::scenario::{Scenario, findings};
use kubecause_harness::{ensure, eventually, read, repository};
use serde_json::{Value, json};

use crate::browser::Browser;
use crate::servers::{Server, free_address};
use crate::{API_SERVER, Exporter};

const CONFIG: &str = "alerts/alertmanager/alertmanager.yaml";
const TEMPLATE: &str = "alerts/alertmanager/kubecause.tmpl";

/// An Alertmanager with the shipped routes and inhibit rules, whose receivers are this test.
pub struct Shipped {
    pub alertmanager: Server,
    pub pager: Receiver,
    pub chat: Receiver,
    pub digest: Receiver,
}

impl Shipped {
    pub fn start(folder: &Path) -> Self {
        // The digest would outwait the test.
        let text = read(repository(CONFIG))
            .replace("group_wait: 5m", "group_wait: 10s")
            .replace("group_interval: 12h", "group_interval: 20s");
        let mut config: Value = serde_saphyr::from_str(&text).unwrap();
        config["templates"] = json!([repository(TEMPLATE)]);
        let [pager, chat, digest] = ["pager", "chat", "digest"].map(|name| {
            let address = free_address();
            let mut receivers = config["receivers"].as_array_mut().unwrap().iter_mut();
            let receiver = receivers.find(|receiver| receiver["name"] == format!("kubecause-{name}")).unwrap();
            receiver["webhook_configs"] = json!([{"url": format!("http://{address}/")}]);
            Receiver::listen(&address)
        });
        Self { alertmanager: Server::alertmanager(folder, &config), pager, chat, digest }
    }
}

/// The `name` of each firing alert of each notification, sorted.
fn told(receiver: &Receiver) -> Vec<String> {
    let mut names: Vec<String> = receiver
        .alerts("firing")
        .iter()
        .map(|alert| alert["labels"]["name"].as_str().unwrap_or_default().into())
        .collect();
    names.sort();
    names
}

pub fn deployment(namespace: &str, name: &str, mut pod: Value) -> Value {
    pod["containers"][0]["name"] = json!("main");
    pod["containers"][0]["image"] = json!("lab.invalid/busybox:1");
    pod["terminationGracePeriodSeconds"] = json!(1);
    json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"namespace": namespace, "name": name},
           "spec": {"selector": {"matchLabels": {"app": name}}, "template": {"metadata": {"labels": {"app": name}}, "spec": pod}}})
}

fn too_big(namespace: &str, name: &str) -> Value {
    deployment(namespace, name, json!({"containers": [{"resources": {"requests": {"memory": "900Ti"}}}]}))
}

pub fn create(lab: &Lab, objects: impl IntoIterator<Item = Value>) {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": Vec::from_iter(objects)});
    lab.shell(&format!("kubectl create -f '{}'", lab.write("objects.json", &list.to_string()).display()));
}

#[test]
fn a_messy_cluster_pages_once_for_each_fault_in_production_and_for_no_other() {
    let lab = Lab::up("routing", &[]);
    lab.stage(&[&Scenario::named("three-links")]);
    lab.shell(
        "for name in store dev-0 dev-1; do kubectl create namespace $name; done
         kubectl label namespace shop store env=prod team=web; kubectl label namespace dev-0 dev-1 team=web",
    );
    let killed = json!({"containers": [{"livenessProbe": {"tcpSocket": {"port": 1}, "periodSeconds": 2}}]});
    create(&lab, [deployment("store", "crasher", killed)]);
    let on_missing_class = (0..50).flat_map(|number| {
        let name = format!("user-{number}");
        let spec = json!({"storageClassName": "fast", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
        let pod = json!({"containers": [{}], "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]});
        [
            json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"namespace": "store", "name": name}, "spec": spec}),
            deployment("store", &name, pod),
        ]
    });
    create(
        &lab,
        on_missing_class
            .chain((0..200).map(|number| too_big(&format!("dev-{}", number % 2), &format!("old-{number}")))),
    );

    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let policy = ["--paging.namespaces", "env=prod", "--copy-label", "team"];
    let mut exporter = Exporter::start(&lab, &kubeconfig, 9797, &policy);
    eventually(240, || {
        let report = exporter.report();
        let class = findings(&report).iter().find(|finding| finding["object"]["name"] == "fast");
        let counts = (findings(&report).len(), class.map(|class| class["affects"].as_array().unwrap().len()));
        ensure(counts == (203, Some(100)), || format!("findings, and what the class holds up: {counts:?}"))
    });

    // Day one: the rules arrive in a cluster that is already broken.
    let shipped = Shipped::start(&lab.folder);
    let targets = json!([{"targets": ["127.0.0.1:9797", "127.0.0.1:9798"]}]);
    let prometheus = Server::prometheus(&lab.folder, targets, Some((&shipped.alertmanager, &["--wait", "10s"])));
    let wait_for_pages = |names: &[&str]| {
        eventually(150, || ensure(told(&shipped.pager) == names, || format!("paged for {:?}", told(&shipped.pager))))
    };
    wait_for_pages(&["crasher", "fast", "gp3"]);

    let crashes = || lab.shell("kubectl -n store get pods -l app=crasher -o jsonpath='{..restartCount}'");
    let crashes_before = crashes();
    assert!(exporter.daemon.terminate().success());
    eventually(30, || ensure(prometheus.query("kubecause_ready_seconds").is_empty(), || "still scraped".into()));
    let _successor = Exporter::start(&lab, &kubeconfig, 9798, &policy);
    create(&lab, [too_big("store", "new")]);
    wait_for_pages(&["crasher", "fast", "gp3", "new"]);

    // By then the rules believe the new exporter alone, and have had time to act on its word.
    eventually(240, || {
        let is_trusted = !prometheus.query("kubecause_ready_seconds > 160").is_empty();
        ensure(is_trusted && crashes() != crashes_before, || "too early".into())
    });
    assert_eq!(told(&shipped.pager), ["crasher", "fast", "gp3", "new"]);
    assert_eq!((shipped.pager.alerts("resolved"), shipped.chat.alerts("firing")), (vec![], vec![]));
    assert_eq!(prometheus.query(r#"ALERTS{severity="critical", alertstate="firing"}"#).len(), 4);
    let mut digest = told(&shipped.digest);
    digest.dedup();
    assert!(digest.len() == 200 && digest.iter().all(|name| name.starts_with("old-")), "{digest:?}");
    let teams: Vec<_> =
        shipped.pager.alerts("firing").into_iter().filter(|alert| alert["labels"]["team"] == "web").collect();
    assert_eq!(teams.len(), 2, "the two workloads are the team's, and the two classes are not");
}

fn render(folder: &Path, template: &str, alerts: &[Value]) -> String {
    let data = json!({"status": "firing", "commonLabels": alerts[0]["labels"], "alerts": alerts});
    std::fs::write(folder.join("data.json"), data.to_string()).unwrap();
    let mut amtool = Command::new("amtool");
    amtool.args(["template", "render", "--template.data=data.json", "--template.glob"]).arg(repository(TEMPLATE));
    run(amtool.arg(format!(r#"--template.text={{{{ template "kubecause.{template}" . }}}}"#)).current_dir(folder))
}

/// Of every page that has been delivered. `example` is the one that holds up shop/checkout.
fn open_the_links(folder: &Path, shipped: &Shipped, example: &Value) {
    let browser = Browser::start(folder);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    for alert in shipped.pager.alerts("firing").iter().chain([example]) {
        browser.open(&text(&alert["annotations"]["runbook_url"]));
        let runbook = browser.text("main");
        assert!(
            runbook.contains(&text(&alert["labels"]["alertname"])) && runbook.contains("When to ignore"),
            "{alert}"
        );
        browser.open(&text(&alert["annotations"]["finding_url"]));
        assert_eq!(browser.text("h1"), text(&alert["annotations"]["summary"]).replace('`', "") + ".");
        assert!(browser.text("#facts").contains(&text(&alert["labels"]["finding"])), "{alert}");
    }
    let stock = json!([{"labels": {"alertname": "KubeDeploymentReplicasMismatch", "namespace": "shop", "deployment": "checkout"}},
                       {"labels": {"alertname": "KubeJobFailed", "namespace": "shop", "job_name": "unrelated"}}]);
    assert_eq!(http::post(&shipped.alertmanager.url("/api/v2/alerts"), &[], &stock.to_string()), Ok(200));
    browser.await_text("#alerts", "KubeDeploymentReplicasMismatch\nDeployment shop/checkout");
    let explained = browser.text("#alerts");
    assert!(explained.contains("KubecauseStorageClassMissing") && !explained.contains("KubeJobFailed"), "{explained}");
    crate::page::assert_usable(&browser);
}

#[test]
fn a_notification_is_enough_to_act_on_and_its_links_work() {
    run(Command::new("amtool").arg("check-config").arg(repository(CONFIG)));
    let folder = tempfile::tempdir().unwrap();
    let shipped = Shipped::start(folder.path());
    let demo = Server::demo(folder.path(), &["--alertmanager.url", &shipped.alertmanager.url("")]);
    let (targets, options) = (json!([{"targets": [demo.address]}]), ["--kubecause-url", &demo.url("")]);
    let _prometheus = Server::prometheus(folder.path(), targets, Some((&shipped.alertmanager, &options)));
    let alert = eventually(90, || {
        shipped
            .pager
            .alerts("firing")
            .into_iter()
            .find(|alert| alert["labels"]["name"] == "gp3")
            .ok_or("no page".into())
    });
    let annotation = |name: &str| alert["annotations"][name].as_str().unwrap();
    open_the_links(folder.path(), &shipped, &alert);
    assert!(annotation("dashboard_url").contains("/d/kubecause-storage?"));

    let message = |style: &str, alerts: &[Value]| {
        ["title", "text"].map(|part| render(folder.path(), &format!("{style}{part}"), alerts)).join("\n")
    };
    for style in ["", "slack."] {
        let text = message(style, std::slice::from_ref(&alert));
        println!("{text}");
        let phrases = [
            "CRITICAL",
            "StorageClass gp3 does not exist",
            "It holds up Deployment shop/checkout, Deployment policy/gate",
        ];
        for part in
            phrases.into_iter().chain(["command", "finding_url", "runbook_url", "dashboard_url"].map(annotation))
        {
            assert_eq!(text.matches(part).count(), 1, "{part} in {text}");
        }
        let list = message(style, &vec![alert.clone(); 30]);
        assert!(list.matches("does not exist").count() == 20 && list.contains("/d/kubecause-overview"), "{list}");
    }
    let mut changed = alert.clone();
    changed["annotations"]["changed"] = json!("revision 2 removed env MODE");
    for style in ["", "slack."] {
        assert!(message(style, std::slice::from_ref(&changed)).contains("\nChanged: revision 2 removed env MODE\n"));
        assert!(!message(style, std::slice::from_ref(&alert)).contains("Changed"));
    }
    let mut mention = alert.clone();
    mention["annotations"]["summary"] = json!("<!channel> & co");
    assert!(message("slack.", &[mention]).contains("&lt;!channel&gt; &amp; co"));
}

#[test]
fn only_the_alerts_that_another_explains_are_inhibited() {
    let folder = tempfile::tempdir().unwrap();
    let shipped = Shipped::start(folder.path());
    let held_up = |kind: &str, label: &str| {
        format!(
            "KubecauseWorkloadHeldUp namespace=shop workload_kind={kind} {label} severity=warning finding=a paging=true"
        )
    };
    let mutes = |labels: &str| format!("KubecauseMutesStockAlerts severity=info paging=false {labels}");
    let alerts = [
        (held_up("Deployment", "deployment=db"), false),
        (held_up("StatefulSet", "statefulset=db"), false),
        (held_up("DaemonSet", "daemonset=db"), false),
        (held_up("Job", "job_name=db"), false),
        (held_up("Deployment", "deployment=in-digest").replace("paging=true", "paging=false"), false),
        ("KubeDeploymentReplicasMismatch namespace=shop deployment=db severity=warning".into(), true),
        ("KubeStatefulSetReplicasMismatch namespace=shop statefulset=db severity=warning".into(), true),
        ("KubeDaemonSetRolloutStuck namespace=shop daemonset=db severity=warning".into(), true),
        ("KubeJobNotCompleted namespace=shop job_name=db severity=warning".into(), true),
        ("KubeDeploymentReplicasMismatch namespace=shop deployment=db severity=critical".into(), false),
        ("KubeDeploymentReplicasMismatch namespace=shop deployment=in-digest severity=warning".into(), false),
        ("KubeDeploymentReplicasMismatch namespace=shop deployment=web severity=warning".into(), false),
        ("KubeDeploymentReplicasMismatch namespace=shop deployment=db severity=warning cluster=other".into(), false),
        (mutes("kind=Node node=paged urgency=critical"), false),
        (mutes("kind=Node node=in-chat urgency=warning"), false),
        ("KubeNodeNotReady namespace=monitoring node=paged severity=critical".into(), true),
        ("KubeNodeUnreachable node=in-chat severity=warning".into(), true),
        ("KubeNodeNotReady node=in-chat severity=critical".into(), false),
        ("KubeNodeNotReady node=in-chat severity=page".into(), false),
        ("KubeNodeNotReady node=other severity=warning".into(), false),
        ("KubeNodeNotReady severity=warning".into(), false),
        ("KubecauseVolumeGone finding=a severity=critical".into(), false),
        ("KubecauseVolumeGone finding=a severity=warning".into(), true),
        ("KubecauseVolumeGone finding=b severity=warning".into(), false),
        ("KubecauseTeamHeldUp finding=c team=web severity=warning".into(), false),
        ("KubecauseWorkloadHeldUp finding=c team=web severity=warning".into(), true),
        ("KubecauseWorkloadHeldUp finding=c team=data severity=warning".into(), false),
        ("KubecauseBlind severity=critical".into(), false),
        ("KubecausePartlyBlind source=nodes".into(), true),
    ];
    let amtool = |arguments: &str| {
        run(Command::new("amtool")
            .args(arguments.split(' '))
            .args(["--alertmanager.url", &shipped.alertmanager.url("")]))
    };
    for (labels, inhibited) in &alerts {
        amtool(&format!("alert add alertname={labels} expected={inhibited}"));
    }
    eventually(30, || {
        let known = http::get_json(&shipped.alertmanager.url("/api/v2/alerts"))?;
        let as_expected =
            |alert: &&Value| (alert["status"]["state"] == "suppressed") == (alert["labels"]["expected"] == "true");
        ensure(known.as_array().unwrap().iter().filter(as_expected).count() == alerts.len(), || format!("{known:#}"))
    });
    for (labels, receiver) in [
        ("alertname=KubecauseWorkloadHeldUp severity=warning paging=true root_elsewhere=false", "silent"),
        ("alertname=KubecauseWorkloadHeldUp severity=warning paging=true root_elsewhere=true", "chat"),
        ("alertname=KubecauseMutesStockAlerts severity=info paging=false", "silent"),
        ("alertname=KubecauseFindingsLeftOut severity=critical paging=true", "pager"),
        ("alertname=KubecauseVolumeGone severity=critical paging=false", "digest"),
        ("alertname=KubecauseAbsent severity=critical", "pager"),
    ] {
        assert_eq!(amtool(&format!("config routes test {labels}")).trim(), format!("kubecause-{receiver}"), "{labels}");
    }
}
