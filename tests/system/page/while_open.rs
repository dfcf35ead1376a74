//! What an open page says while a real cluster changes, a source goes blind, and the exporter stops.

use std::net::TcpStream;
use std::process::Command;

use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::scenario::{Scenario, findings};
use kubecause_harness::{ensure, eventually};
use serde_json::{Value, json};

use super::{assert_usable, path_of, rows};
use crate::alert_routing::{create, deployment};
use crate::browser::{Browser, ENTER};
use crate::{API_SERVER, Exporter};

const PROXY: &str = "127.0.0.1:8001";

/// The exporter's way to the API server, which refuses the paths that match `rejected`.
fn proxy(lab: &Lab, rejected: &str) -> Daemon {
    let mut command = Command::new("kubectl");
    command.args([
        "proxy",
        "--kubeconfig=/dev/null",
        "--token=none",
        "--reject-paths",
        rejected,
        "--server",
        API_SERVER,
    ]);
    command.arg("--certificate-authority").arg(lab.folder.join("ca.crt"));
    let daemon = Daemon::start(&mut command, &lab.folder.join("logs/kubectl-proxy.log"));
    eventually(60, || TcpStream::connect(PROXY).map_err(|error| error.to_string()));
    daemon
}

/// A Deployment in the namespace workshop, with a claim of a class that does not exist.
fn sufferer(number: usize) -> [Value; 2] {
    let name = format!("lathe-{number}");
    let spec = json!({"storageClassName": "fast", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
    let pod = json!({"containers": [{}], "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]});
    [
        json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"namespace": "workshop", "name": name}, "spec": spec}),
        deployment("workshop", &name, pod),
    ]
}

#[test]
fn it_follows_the_cluster_and_never_passes_for_current_when_it_is_not() {
    let lab = Lab::up("page", &[]);
    lab.shell("kubectl create namespace workshop; kubectl label namespace workshop team=tools");
    create(&lab, (0..8).flat_map(sufferer));
    lab.stage(&[&Scenario::named("access-mode"), &Scenario::named("three-links")]);
    lab.shell("kubectl label --overwrite namespace shop team=web");
    let open_way = proxy(&lab, "^$");
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", &format!("http://{PROXY}"));
    let mut exporter = Exporter::start(&lab, &kubeconfig, 9797, &["--copy-label=team", "--kubelet.disable"]);
    let browser = Browser::start(&lab.folder);
    let open = |path: &str| browser.open(&format!("http://localhost:9797{path}"));
    let found = |words: &str, held_up: &str| {
        eventually(240, || {
            let report = exporter.report();
            let fits =
                |it: &&Value| it["summary"].to_string().contains(words) && it["affects"].to_string().contains(held_up);
            findings(&report).iter().find(fits).cloned().ok_or_else(|| format!("no {words} in {report}"))
        })
    };
    let (of_shop, wide, claim) = (found("gp3", "checkout"), found("fast", "lathe-7"), found("ReadWriteMany", ""));

    open("/");
    assert!(browser.text("#cluster").ends_with("lab") && browser.text("#findings").contains("workshop"));
    filters_are_exact(&browser, &of_shop, &wide);

    open(&path_of(&wide));
    the_fix_leads_and_the_reader_keeps_their_place(&browser, &lab);

    open(&path_of(&claim));
    let destructive = browser.text(".destructive pre");
    assert!(destructive.contains("kubectl"), "{}", browser.text("main"));
    drop(open_way);
    let narrow_way = proxy(&lab, "persistentvolumeclaims");
    browser.await_text("#sight", "Not allowed to list and watch persistentvolumeclaims");
    browser.await_text("#stale", "cannot see whether this is still so");
    assert_eq!(browser.text(".destructive pre"), "", "it is not ready to copy");
    browser.await_text("#pulse", "Live, with blind spots");
    assert_usable(&browser);
    open("/findings/0123456789ab");
    assert_eq!(browser.text("h1"), "Cannot see this finding");

    open(&path_of(&claim));
    drop(narrow_way);
    let _open_way = proxy(&lab, "^$");
    browser.await_text(".destructive pre", &destructive);
    lab.shell(&destructive);
    browser.await_text("#ending", "This finding cleared");
    assert!(
        browser.text("#timeline").contains("Cleared, after")
            && browser.text("#evidence").contains("ProvisioningFailed")
    );
    assert!(!browser.evaluate("document.body.textContent").to_string().contains("kubectl"));
    assert_usable(&browser);

    browser.follow("All findings");
    browser.await_text("#cleared", "ReadWriteMany");
    eventually(150, || ensure(browser.text("#pulse") == "Live", || browser.text("#sight")));
    assert_eq!(browser.text("#contact"), "");
    assert!(exporter.daemon.terminate().success());
    browser.await_text("#contact", "This page is out of date: kubecause does not answer");
    assert!(browser.text("#pulse").starts_with("Out of date"));
    assert_usable(&browser);
    let _successor = Exporter::start(&lab, &kubeconfig, 9797, &[]);
    browser.await_text("#pulse", "Live");
    assert_eq!(browser.text("#contact"), "");
}

fn filters_are_exact(browser: &Browser, of_shop: &Value, of_workshop: &Value) {
    let leaves = |query: &str, headline: &str, finding: &Value| {
        browser.await_text("h1", headline);
        assert_eq!((rows(browser), browser.evaluate("location.search")), (json!([finding["id"]]), json!(query)));
    };
    browser.type_into("input", &format!("shop{ENTER}"));
    leaves("?q=shop", "1 finding for “shop”", of_shop);
    browser.follow("Show all");
    browser.click("[name=namespace] [value=shop]");
    leaves("?namespace=shop", "1 finding for namespace shop", of_shop);
    browser.follow("Show all");
    browser.click("[name=team] [value=tools]");
    leaves("?team=tools", "1 finding for team tools", of_workshop);
    browser.click("[name=team] [value=web]");
    leaves("?team=web", "1 finding for team web", of_shop);
}

fn the_fix_leads_and_the_reader_keeps_their_place(browser: &Browser, lab: &Lab) {
    assert!(browser.text("h1").contains("StorageClass fast does not exist"));
    assert_eq!(browser.texts("h2")[..2], ["Fix", "What it holds up"]);
    assert_eq!([browser.text("#back a"), browser.text("header .actions a")], ["← All findings", "Runbook"]);
    browser.await_text(".chain summary", "6 more of kind PersistentVolumeClaim, holding up 6 objects");
    let drawn = browser.texts(".chain .node, .chain .relation:not(:empty)");
    assert_eq!(drawn.len(), 7, "the root, and two of its branches: {drawn:?}");
    assert!(
        drawn[1].contains("Claim workshop/lathe-0") && drawn[3].contains("Deployment workshop/lathe-0"),
        "{drawn:?}"
    );
    assert_eq!(drawn[2], "used by");
    assert_usable(browser);

    browser.click(".chain summary");
    browser.evaluate("scrollTo(0, document.body.scrollHeight)");
    let place = "[Math.round(document.getElementById('evidence').getBoundingClientRect().top), \
                 document.activeElement.tagName, document.activeElement.parentElement.open]";
    let before = browser.evaluate(place);
    create(lab, sufferer(8));
    browser.await_text(".chain", "Deployment workshop/lathe-8");
    let after = browser.evaluate(place);
    assert_eq!((&after[1], &after[2]), (&json!("SUMMARY"), &json!(true)));
    assert!(after[0].as_i64().unwrap().abs_diff(before[0].as_i64().unwrap()) <= 1, "{before} became {after}");
}
