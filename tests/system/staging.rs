//! A cluster that scenarios break side by side, while kubecause serves and records it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::recording::Recording;
use kubecause_harness::scenario::{self, Scenario, SharedLab};
use kubecause_harness::{ensure, eventually, is_updating, read, steps};
use serde_json::Value;

use crate::{API_SERVER, Exporter, diagnose, kubecause};

pub const READ_LOGS: &str = "--pod-logs.selector=lab.invalid/logs=read";
pub const CRASH_LOGS: &str = "--crash-logs";
const PRESETS: &str = "--presets=argo-cd,cert-manager,external-secrets,flux,knative";
const DUMPED_KINDS: &str = "all,pvc,pv,sc,events,quota,limits,ns,nodes,endpointslices,volumeattachments,crd,\
                            mutatingwebhookconfigurations,validatingwebhookconfigurations,ingresses,ingressclasses,pdb,\
                            apiservices,netpol,csidrivers,csinodes,controllerrevisions";
const DUMPED_ADD_ONS: [&str; 7] =
    ["servicemonitors", "podmonitors", "knativeservings", "httproutes", "grpcroutes", "gateways", "gatewayclasses"];

// The processes end before their cluster does.
pub struct Stage {
    pub scenarios: Vec<Scenario>,
    pub kubeconfig: PathBuf,
    pub exporter: Exporter,
    recorder: Daemon,
    pub lab: Lab,
}

impl Stage {
    /// None if SCENARIOS names none of this lab's.
    pub fn set(shared: SharedLab) -> Option<Self> {
        let mut scenarios = Scenario::chosen();
        scenarios.retain(|scenario| scenario.expected.lab == shared);
        if scenarios.is_empty() && std::env::var_os("SCENARIOS").is_some() {
            return None;
        }
        assert!(!scenarios.is_empty(), "no scenario has this lab");
        // A container's own restart policy is on by default from Kubernetes 1.35.
        let gates = if shared == SharedLab::Running { "ContainerRestartRules=true" } else { "" };
        Some(Self::of(&format!("{shared:?}").to_lowercase(), scenarios, gates))
    }

    pub fn of(name: &str, scenarios: Vec<Scenario>, feature_gates: &str) -> Self {
        let lab = Lab::up(name, &[("FEATURE_GATES", feature_gates)]);
        let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
        let exporter = Exporter::start(&lab, &kubeconfig, 9797, &[READ_LOGS, CRASH_LOGS, PRESETS]);
        eventually(60, || exporter.get("/readyz"));
        let recorder = Daemon::start(
            kubecause(&["record", READ_LOGS, CRASH_LOGS, PRESETS])
                .arg(lab.folder.join("recording.jsonl"))
                .arg("--kubeconfig")
                .arg(&kubeconfig),
            &lab.folder.join("logs/record.log"),
        );
        eventually(60, || ensure(recorder.log().contains("ready"), || recorder.log()));
        lab.install_programs(env!("CARGO_BIN_EXE_kubecause"));
        Self { scenarios, kubeconfig, exporter, recorder, lab }
    }

    /// Breaks the cluster, and returns the first report in which every scenario has its findings.
    pub fn play(&mut self) -> Value {
        let (report, problems) = self.break_cluster();
        // A recording of a failure lets it be studied without a lab.
        let replay_problems = self.finish_recording();
        assert!(problems.is_empty(), "still, when patience ran out:\n{}", problems.join("\n\n"));
        assert!(replay_problems.is_empty(), "replayed:\n{}", replay_problems.join("\n\n"));
        assert_eq!(report["blind"], serde_json::json!([]), "the shipped RBAC is enough");
        assert!(!report["unanswered"].to_string().contains("forbidden"), "{}", report["unanswered"]);
        report
    }

    /// Waits for every scenario's findings. Returns the last report, and what is still wrong with it.
    pub fn break_cluster(&self) -> (Value, Vec<String>) {
        self.lab.stage(&Vec::from_iter(&self.scenarios));
        let patience = std::env::var("PATIENCE_SECONDS").map_or(480, |seconds| seconds.parse().unwrap());
        let deadline = Instant::now() + Duration::from_secs(patience);
        eventually(patience + 60, || {
            let (report, scrape) = (self.exporter.report(), self.exporter.metrics());
            let problem =
                |scenario: &Scenario| scenario.check_live(&report).and_then(|()| scenario.check_metrics(&scrape)).err();
            let problems: Vec<String> = self.scenarios.iter().filter_map(problem).collect();
            ensure(problems.is_empty() || Instant::now() > deadline, || problems.concat())?;
            Ok((report, problems))
        })
    }

    pub fn stop_recording(&mut self) -> Recording {
        assert!(self.recorder.terminate().success());
        Recording::parse(&read(self.lab.folder.join("recording.jsonl")))
    }

    /// Replays each scenario's part of the recording, and returns what is wrong. With UPDATE set, the parts are kept.
    fn finish_recording(&mut self) -> Vec<String> {
        let whole = self.stop_recording();
        // The recorder's last frame may be a moment older than the report that passed. But the replays take minutes,
        // after which a container that was between two crashes would seem to have recovered.
        let now = jiff::Timestamp::now().to_string();
        let problem = |scenario: &Scenario| {
            let others = Vec::from_iter(self.scenarios.iter().filter(|other| other.name != scenario.name));
            let text = scenario::without(&whole, &others).text();
            if is_updating() {
                std::fs::write(scenario.recording_path(), &text).unwrap();
            }
            let path = self.lab.write("part.jsonl", &text);
            scenario.check_live(&diagnose(&["-f", path.to_str().unwrap(), "--at", &now]).1).err()
        };
        self.scenarios.iter().filter_map(problem).collect()
    }

    /// `diagnose` sees the same live, from its own snapshot, and from kubectl's output.
    pub fn check_one_off_diagnoses(&self) {
        let Self { lab, scenarios, .. } = self;
        let path = |name: &str| lab.folder.join(name).display().to_string();
        let installed = lab.shell("kubectl get crd -o name");
        let of_presets = lab.shell("kubectl get crd -l lab.invalid/preset -o name | cut -d / -f 2");
        let add_ons = DUMPED_ADD_ONS.into_iter().filter(|kind| installed.contains(kind));
        let kinds = Vec::from_iter([DUMPED_KINDS].into_iter().chain(add_ons).chain(of_presets.lines())).join(",");
        for format in ["yaml", "json"] {
            lab.shell(&format!("kubectl get {kinds} -A -o {format} --show-managed-fields >'{}'", path(format)));
        }
        // The newest time in a dump may lag by a few seconds, and some faults have only just become overdue.
        let now = jiff::Timestamp::now().to_string();
        let ways: [&[&str]; 4] = [
            &["--kubeconfig", self.kubeconfig.to_str().unwrap(), READ_LOGS, "--save", &path("saved")],
            &["-f", &path("saved")],
            &["-f", &path("yaml"), "--at", &now],
            &["-f", &path("json"), "--at", &now],
        ];
        let mut findings = scenarios.iter().flat_map(|scenario| &scenario.expected.findings);
        let has_trouble = findings.any(|finding| finding.severity != "info");
        for arguments in ways {
            let is_a_dump = arguments.contains(&"--at");
            // SCENARIOS may leave none that a dump can show.
            if is_a_dump && scenarios.iter().all(|scenario| scenario.expected.needs_logs_or_taps) {
                continue;
            }
            let (code, report) = diagnose(arguments);
            assert_eq!(code, i32::from(has_trouble), "{arguments:?}: {report}");
            let problems = scenarios
                .iter()
                .filter(|scenario| !(is_a_dump && scenario.expected.needs_logs_or_taps))
                .filter_map(|scenario| scenario.check_live(&report).err());
            assert_eq!(Vec::from_iter(problems).join("\n\n"), "", "{arguments:?}");
        }
        let holds_a_secret =
            scenarios.iter().any(|scenario| read(scenario.folder.join("manifest.yaml")).contains("hunter2"));
        assert!(read(path("yaml")).contains("hunter2") == holds_a_secret && !read(path("saved")).contains("hunter2"));
    }

    /// Runs the commands exactly as printed, until their findings have cleared and the workloads are back.
    /// Returns those findings.
    pub fn fix(&self) -> Vec<Value> {
        let Self { lab, exporter, scenarios, .. } = self;
        let run_commands = |finding: &Value| match steps::leading_change(finding) {
            // A StatefulSet's next step deletes its broken pod, for which it would wait.
            Some(change) if change.contains("rollout undo statefulset/") => {
                steps::commands(finding).take(2).for_each(|command| drop(lab.shell(command)));
            }
            Some(change) => drop(lab.shell(change)),
            None => steps::commands(finding).for_each(|command| drop(lab.shell(command))),
        };
        let findings_of = |is_fixed_whole: bool| {
            let report = exporter.report();
            let chosen = scenarios.iter().filter(|scenario| scenario.expected.fix == is_fixed_whole);
            chosen.flat_map(|scenario| scenario.findings_in(&report)).collect::<Vec<_>>()
        };
        let remaining = || findings_of(true);
        let (broken, mut singly_fixed) = (remaining(), findings_of(false));
        singly_fixed.retain(|finding| steps::leading_change(finding).is_some());
        broken.iter().chain(&singly_fixed).for_each(run_commands);
        eventually(240, || {
            let mut remaining = remaining();
            remaining.iter().filter(|finding| finding["cause"] == "controller_backing_off").for_each(run_commands);
            let was_fixed = |finding: &Value| singly_fixed.iter().any(|fixed| fixed["id"] == finding["id"]);
            remaining.extend(findings_of(false).into_iter().filter(was_fixed));
            // A CronJob's controller backs off too.
            let ends_a_back_off = |change: &&str| change.contains(" annotate cronjob/");
            remaining
                .iter()
                .filter_map(steps::leading_change)
                .filter(ends_a_back_off)
                .for_each(|it| drop(lab.shell(it)));
            ensure(remaining.is_empty(), || format!("after the fixes: {remaining:#?}"))
        });
        let affected = broken.iter().flat_map(|finding| finding["affects"].as_array().unwrap());
        for workload in affected.filter(|object| object["kind"] == "Deployment" || object["kind"] == "StatefulSet") {
            eventually(180, || {
                remaining()
                    .iter()
                    .filter(|finding| finding["cause"] == "controller_backing_off")
                    .for_each(run_commands);
                lab.try_shell(&format!(
                    "kubectl -n {} rollout status {}/{} --timeout 5s",
                    workload["namespace"], workload["kind"], workload["name"]
                ))
            });
        }
        [broken, singly_fixed].concat()
    }
}
