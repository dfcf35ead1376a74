//! Every scenario, side by side in one cluster: from the fault to the page, the fix and the all-clear.

use std::collections::BTreeSet;
use std::path::Path;

use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::recording::Recording;
use kubecause_harness::scenario::{self, Scenario, findings, object_name};
use kubecause_harness::{ensure, eventually, is_updating, read, repository};
use serde_json::Value;

use crate::paging::Paging;
use crate::{API_SERVER, Exporter, diagnose, kubecause};

const DUMPED_KINDS: &str = "all,pvc,pv,sc,events,quota,ns,nodes,endpointslices,volumeattachments,crd,\
                            mutatingwebhookconfigurations,validatingwebhookconfigurations,\
                            ingresses,servicemonitors,podmonitors,knativeservings";
const READ_LOGS: &str = "--pod-logs.selector=lab.invalid/logs=read";

#[test]
fn each_fault_pages_once_with_its_cause_and_resolves_after_the_suggested_fix() {
    let all = Scenario::all();
    let scenarios: Vec<&Scenario> = all.iter().collect();
    let lab = Lab::up("incidents", &[]);
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let exporter = Exporter::start(&lab, &kubeconfig, 9797, &[READ_LOGS]);
    eventually(60, || exporter.get("/readyz"));
    let paging = Paging::start(&lab, &[9797, 9798]);
    let recording = lab.folder.join("recording.jsonl");
    let mut recorder = kubecause(&["record", READ_LOGS]);
    let mut recorder = Daemon::start(
        recorder.arg(&recording).arg("--kubeconfig").arg(&kubeconfig),
        &lab.folder.join("logs/record.log"),
    );
    eventually(60, || ensure(recorder.log().contains("ready"), || recorder.log()));

    lab.install_programs(env!("CARGO_BIN_EXE_kubecause"));
    lab.stage(&scenarios);
    let report = eventually(420, || {
        let (report, scrape) = (exporter.report(), exporter.metrics());
        scenarios
            .iter()
            .try_for_each(|scenario| scenario.check_live(&report).and_then(|()| scenario.check_metrics(&scrape)))?;
        Ok(report)
    });
    assert_eq!(report["blind"], serde_json::json!([]), "the shipped RBAC is enough");

    // A replica that starts late must agree, and must not page again.
    let mut replica = Exporter::start(&lab, &kubeconfig, 9798, &[READ_LOGS]);
    eventually(60, || scenarios.iter().try_for_each(|scenario| scenario.check_live(&replica.report())));
    assert!(recorder.terminate().success());
    check_and_keep_recordings(&lab, &Recording::parse(&read(&recording)), &scenarios);
    check_one_off_diagnoses(&lab, &kubeconfig, &scenarios);
    check_notifications(&paging, &exporter, &scenarios);
    assert_eq!(paging.query("kubecause_build_info").len(), 2, "both replicas are scraped");
    assert!(replica.daemon.terminate().success());

    let fixable: Vec<&Scenario> = all.iter().filter(|scenario| scenario.expected.fix).collect();
    fix(&lab, &exporter, &fixable);
    let fixed: BTreeSet<String> = fixable
        .iter()
        .flat_map(|scenario| scenario.findings_in(&report))
        .map(|finding| finding["id"].to_string())
        .collect();
    eventually(180, || {
        let resolved =
            paging.receiver.alerts("resolved").iter().map(|alert| alert["labels"]["finding"].to_string()).collect();
        ensure(fixed == resolved, || format!("fixed {fixed:?}, but resolved {resolved:?}"))
    });
    assert_each_alert_is_expected_and_single(&paging, &scenarios);
}

/// `diagnose` sees the same live, from its own snapshot, and from kubectl's output.
fn check_one_off_diagnoses(lab: &Lab, kubeconfig: &Path, scenarios: &[&Scenario]) {
    let path = |name: &str| lab.folder.join(name).display().to_string();
    for format in ["yaml", "json"] {
        lab.shell(&format!("kubectl get {DUMPED_KINDS} -A -o {format} >'{}'", path(format)));
    }
    let kubeconfig = kubeconfig.to_str().unwrap();
    // The newest time in a dump may lag by a few seconds, and some faults have only just become overdue.
    let now = jiff::Timestamp::now().to_string();
    let ways: [&[&str]; 4] = [
        &["--kubeconfig", kubeconfig, READ_LOGS, "--save", &path("saved")],
        &["-f", &path("saved")],
        &["-f", &path("yaml"), "--at", &now],
        &["-f", &path("json"), "--at", &now],
    ];
    for arguments in ways {
        let (code, report) = diagnose(arguments);
        assert_eq!(code, 1, "{arguments:?}: {report}");
        let is_a_dump = arguments.contains(&"--at");
        for scenario in scenarios.iter().filter(|scenario| !(is_a_dump && scenario.expected.needs_logs_or_taps)) {
            scenario.check_live(&report).unwrap_or_else(|problem| panic!("{arguments:?}: {problem}"));
        }
    }
    assert!(read(path("yaml")).contains("hunter2") && !read(path("saved")).contains("hunter2"));
    assert_eq!(diagnose(&["--kubeconfig", kubeconfig, "-n", "healthy"]).0, 0);
}

fn check_notifications(paging: &Paging, exporter: &Exporter, scenarios: &[&Scenario]) {
    let report = exporter.report();
    for finding in findings(&report).iter().filter(|finding| finding["severity"] != "info") {
        let alert = eventually(120, || {
            let alert =
                paging.receiver.alerts("firing").into_iter().find(|alert| alert["labels"]["finding"] == finding["id"]);
            alert.ok_or_else(|| format!("no notification of {}", finding["summary"]))
        });
        let (labels, annotations) = (&alert["labels"], &alert["annotations"]);
        assert_eq!((object_name(labels), &labels["cause"]), (object_name(&finding["object"]), &finding["cause"]));
        assert_eq!(labels["severity"], finding["severity"], "{alert:#}");
        let text = |annotation: &str| annotations[annotation].as_str().unwrap();
        assert!(text("summary").contains(labels["name"].as_str().unwrap()), "{alert:#}");
        assert!(text("command").starts_with("kubectl ") && text("description").contains(text("command")), "{alert:#}");
        println!("{}: {}\n{}\n", labels["alertname"], text("summary"), text("description"));
    }
    let chain = paging.receiver.alerts("firing").into_iter().find(|alert| alert["labels"]["name"] == "gp3").unwrap();
    assert!(
        chain["annotations"]["description"]
            .as_str()
            .unwrap()
            .contains("It holds up Deployment shop/checkout, Deployment policy/gate"),
        "{chain:#}"
    );
    assert_each_alert_is_expected_and_single(paging, scenarios);
}

fn assert_each_alert_is_expected_and_single(paging: &Paging, scenarios: &[&Scenario]) {
    let mut seen = BTreeSet::new();
    for alert in paging.receiver.alerts("firing") {
        let labels = &alert["labels"];
        let mut expected = scenarios.iter().flat_map(|scenario| scenario.possible_findings());
        let is_expected = expected.any(|finding| {
            labels["cause"] == *finding.cause
                && object_name(labels) == finding.object
                && labels["severity"] == *finding.severity
        });
        assert!(is_expected, "a false page: {alert:#}");
        assert!(seen.insert(labels["finding"].to_string()), "a second page: {alert:#}");
    }
}

/// Each scenario's part of the recording replays to its findings. With UPDATE set, it is kept.
fn check_and_keep_recordings(lab: &Lab, whole: &Recording, scenarios: &[&Scenario]) {
    let part = |keep: &dyn Fn(&Scenario) -> bool| {
        scenario::without(whole, &scenarios.iter().copied().filter(|scenario| !keep(scenario)).collect::<Vec<_>>())
            .text()
    };
    for scenario in scenarios {
        let text = part(&|other| other.name == scenario.name);
        let (_, report) = diagnose(&["-f", lab.write("part.jsonl", &text).to_str().unwrap()]);
        scenario.check_live(&report).unwrap_or_else(|problem| panic!("replayed: {problem}"));
        if is_updating() {
            std::fs::write(scenario.recording_path(), text).unwrap();
        }
    }
    if is_updating() {
        std::fs::write(repository("exporter/demo/incidents.jsonl"), part(&|scenario| scenario.expected.demo)).unwrap();
    }
}

/// Runs the commands exactly as printed, until nothing is left and the workloads are back.
fn fix(lab: &Lab, exporter: &Exporter, scenarios: &[&Scenario]) {
    let run_commands = |finding: &Value| {
        for command in finding["steps"].as_array().unwrap().iter().filter_map(|step| step["command"].as_str()) {
            lab.shell(command);
        }
    };
    let remaining = || {
        let report = exporter.report();
        scenarios.iter().flat_map(|scenario| scenario.findings_in(&report)).collect::<Vec<_>>()
    };
    let broken = remaining();
    broken.iter().for_each(run_commands);
    eventually(240, || {
        let remaining = remaining();
        remaining.iter().filter(|finding| finding["cause"] == "controller_backing_off").for_each(run_commands);
        ensure(remaining.is_empty(), || format!("after the fixes: {remaining:#?}"))
    });
    let affected = broken.iter().flat_map(|finding| finding["affects"].as_array().unwrap());
    for workload in affected.filter(|object| object["kind"] == "Deployment" || object["kind"] == "StatefulSet") {
        eventually(180, || {
            remaining().iter().filter(|finding| finding["cause"] == "controller_backing_off").for_each(run_commands);
            lab.try_shell(&format!(
                "kubectl -n {} rollout status {}/{} --timeout 5s",
                workload["namespace"], workload["kind"], workload["name"]
            ))
        });
    }
}
