//! One exporter of the shared cluster, and what must hold for it under every fault.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use kubecause_harness::lab::Lab;
use kubecause_harness::metrics::values;
use kubecause_harness::scenario::{findings, object_name};
use kubecause_harness::{ensure, eventually, repository};
use serde_json::Value;

use super::proxy::Proxy;
use crate::{Exporter, diagnose, kubecause};

/// `kubectl proxy`, which spares ours the TLS.
pub const PLAIN_API_SERVER: &str = "127.0.0.1:8001";
pub const STEADY: [&str; 2] = ["StorageClass gp3", "Widget.steady.example steady/incomplete"];
/// Long enough for a retry storm, or a finding that blindness makes, to show.
pub const A_WHILE: Duration = Duration::from_secs(20);

/// All that a case creates has its name, `case-...`, in its own name or its namespace's.
pub struct Case<'a> {
    pub lab: &'a Lab,
    pub name: String,
    pub port: u16,
    pub proxy: Proxy,
    pub kubeconfig: PathBuf,
    pub options: Vec<String>,
}

pub fn shell(lab: &Lab, case: &str, script: &str) -> String {
    let [general, own] = ["tests/lab/steps.sh", "tests/system/faults/steps.sh"].map(repository);
    lab.shell(&format!("CASE={case}; source '{}'; source '{}'\n{script}", general.display(), own.display()))
}

/// The option that makes the widgets of `groups` produce a Service each.
pub fn expecting_services(lab: &Lab, case: &str, groups: &[&str]) -> String {
    let entry =
        |group| format!("- {{group: {group}, kind: Widget, produces: [{{kind: Service, name: '{{name}}'}}]}}\n");
    let text = format!("version: 1\nexpectations:\n{}", groups.iter().map(entry).collect::<String>());
    format!("--config.file={}", lab.write(&format!("{case}.yaml"), &text).display())
}

impl<'a> Case<'a> {
    /// With a service account that may do nothing yet.
    pub fn new(lab: &'a Lab, name: &str, port: u16) -> Self {
        let (name, proxy) = (format!("case-{name}"), Proxy::start(PLAIN_API_SERVER));
        shell(lab, &name, "kubectl create namespace $CASE; kubectl -n $CASE create serviceaccount $CASE");
        let kubeconfig = lab.kubeconfig_of(&name, &name, &format!("http://{}", proxy.address));
        let options = vec![
            expecting_services(lab, &name, &["steady.example"]),
            "--kubelet.disable".into(),
            "--taps.disable".into(),
        ];
        Self { lab, name, port, proxy, kubeconfig, options }
    }

    pub fn shell(&self, script: &str) -> String {
        shell(self.lab, &self.name, script)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = kubecause(arguments);
        command.arg("--kubeconfig").arg(&self.kubeconfig).args(&self.options);
        command
    }

    pub fn diagnose(&self, arguments: &[&str]) -> (i32, Value) {
        let own = ["--kubeconfig", self.kubeconfig.to_str().unwrap()]
            .into_iter()
            .chain(self.options.iter().map(String::as_str));
        diagnose(&own.chain(arguments.iter().copied()).collect::<Vec<_>>())
    }

    pub fn serve(&self, environment: &[(&str, &str)]) -> Trial<'_> {
        let (address, started) = (format!("127.0.0.1:{}", self.port), Instant::now());
        let mut command = self.command(&["serve", "--log.format=json", "--web.listen-address", &address]);
        let url = format!("http://{address}");
        let daemon = self.lab.start(&self.name, command.envs(environment.iter().copied()), &format!("{url}/healthz"));
        Trial { case: self, exporter: Exporter { daemon, url }, started }
    }

    /// Starts an exporter that may read everything, and waits until it has found the steady faults.
    pub fn serve_seeing(&self, environment: &[(&str, &str)]) -> Trial<'_> {
        self.shell("grant reader");
        let trial = self.serve(environment);
        trial.wait(120, |report| STEADY.iter().all(|object| is_stale(report, object) == Some(false)));
        trial
    }

    /// Whether the object is a steady one or this case's. Other cases change theirs as they please.
    fn concerns(&self, object: &str) -> bool {
        !object.contains("case-") || object.contains(&self.name)
    }

    fn verdicts(&self, report: &Value) -> BTreeSet<String> {
        let ours = findings(report).iter().filter(|finding| self.concerns(&object_name(&finding["object"])));
        let fields = ["id", "cause", "object", "severity", "certainty", "affects", "stale"];
        ours.map(|finding| fields.map(|field| finding[field].to_string()).join(" ")).collect()
    }
}

/// None if there is no finding on `object`.
pub fn is_stale(report: &Value, object: &str) -> Option<bool> {
    finding_on(report, object)?["stale"].as_bool()
}

pub fn finding_on<'a>(report: &'a Value, object: &str) -> Option<&'a Value> {
    findings(report).iter().find(|finding| object_name(&finding["object"]) == object)
}

pub fn blindness<'a>(report: &'a Value, source: &str) -> &'a Value {
    report["blind"].as_array().unwrap().iter().find(|blind| blind["source"] == source).unwrap_or(&Value::Null)
}

pub struct Trial<'a> {
    case: &'a Case<'a>,
    pub exporter: Exporter,
    pub started: Instant,
}

impl Trial<'_> {
    /// Meanwhile it must stay alive.
    #[track_caller]
    pub fn wait(&self, seconds: u64, holds: impl Fn(&Value) -> bool) -> Value {
        let caller = std::panic::Location::caller();
        eventually(seconds, || {
            self.exporter.get("/healthz").unwrap();
            let report = self.exporter.report();
            let state = || format!("{caller}: blind to {}, with {:#?}", report["blind"], self.case.verdicts(&report));
            ensure(holds(&report), state).map(|()| report)
        })
    }

    /// `holds` at every look, for this long.
    #[track_caller]
    pub fn keep(&self, time: Duration, holds: impl Fn(&Value) -> bool) {
        let end = Instant::now() + time;
        while Instant::now() < end {
            self.wait(0, &holds);
            std::thread::sleep(Duration::from_millis(500));
        }
    }

    pub fn metric(&self, selector: &str) -> Vec<f64> {
        values(&self.exporter.metrics(), selector)
    }

    pub fn source_up(&self, source: &str) -> Vec<f64> {
        self.metric(&format!("source_up{{source=\"{source}\"}}"))
    }

    /// Within a minute, it says that it is blind to `sources`, and stays ready so that it is scraped.
    #[track_caller]
    pub fn goes_blind(&self, sources: &[&str], why: &str) -> Value {
        let fault_began = Instant::now();
        let is_blind =
            |report: &Value, source| blindness(report, source)["why"] == why && self.source_up(source) == [0.0];
        let report = self.wait(60, |report| sources.iter().all(|source| is_blind(report, source)));
        eprintln!("{}: blind after {}s", self.case.name, fault_began.elapsed().as_secs());
        self.exporter.get("/readyz").unwrap();
        report
    }

    /// Goes through a fault that hides everything, during which one claim is fixed and another breaks.
    #[track_caller]
    pub fn endure(self, why: &str, begin: impl FnOnce(), end: impl FnOnce()) {
        let [old, new] = ["old", "new"].map(|age| format!("StorageClass {}-{age}", self.case.name));
        self.case.shell("broken_claim $CASE $CASE-old");
        self.wait(60, |report| is_stale(report, &old) == Some(false));
        begin();
        let began = Instant::now();
        self.goes_blind(&["pods", "persistentvolumeclaims", "storageclasses", "customresources"], why);
        self.case.shell("broken_claim $CASE $CASE-new; kubectl -n $CASE delete pvc $CASE-old");
        self.keep(A_WHILE, |report| {
            STEADY.into_iter().chain([&*old]).all(|object| is_stale(report, object) == Some(true))
        });
        assert_eq!(self.metric("finding_since_timestamp_seconds{name=\"gp3\",severity=\"critical\"}").len(), 1);
        self.assert_no_storm(began);
        end();
        self.wait(120, |report| is_stale(report, &old).is_none() && is_stale(report, &new) == Some(false));
        self.finish(&[&old, &new]);
    }

    /// Waits double from half a second at least, up to 15 s at least. An attempt is a list, and up to three watches.
    pub fn assert_no_storm(&self, since: Instant) {
        let most_attempts = 6 + since.elapsed().as_secs() / 15;
        let mut counts = BTreeMap::<_, u64>::new();
        for request in self.case.proxy.requests(since) {
            let step = ["watch=true", "continue="].into_iter().find(|step| request.url.contains(step));
            *counts.entry((request.subject(), step)).or_default() += 1;
        }
        // The kinds of a group each ask whether they are served.
        let is_shared = |path: &str| path.starts_with("/apis/") && path.matches('/').count() == 3;
        counts.retain(|((path, _), step), count| {
            *count > most_attempts * if *step == Some("watch=true") || is_shared(path) { 3 } else { 1 }
        });
        assert!(counts.is_empty(), "in {:?}: {counts:#?}", since.elapsed());
    }

    /// It sees again, and what a fresh start sees. Through its whole life it has found nothing but the steady
    /// faults and `own`, and has resolved no steady one.
    #[track_caller]
    pub fn finish(mut self, own: &[&str]) {
        let is_whole =
            |report: &Value| report["blind"].as_array().unwrap().iter().all(|blind| blind["why"] == "not_granted");
        self.wait(120, is_whole);
        eventually(60, || {
            let (running, fresh) = (self.exporter.report(), self.case.diagnose(&[]).1);
            ensure(fresh.is_object(), || fresh.to_string())?;
            let (running, fresh) = (self.case.verdicts(&running), self.case.verdicts(&fresh));
            ensure(running == fresh, || format!("it has {running:#?}, but a fresh start has {fresh:#?}"))
        });
        assert!(self.exporter.daemon.terminate().success());
        for line in self.exporter.daemon.log().lines() {
            let entry: Value = serde_json::from_str(line).unwrap();
            let object = entry["object"].as_str().unwrap_or_default();
            let is_excused = own.contains(&object) || !self.case.concerns(object);
            match entry["message"].as_str().unwrap() {
                "found" => assert!(is_excused || STEADY.contains(&object), "invented: {line}"),
                "cleared" => assert!(is_excused, "resolved: {line}"),
                _ => {}
            }
        }
    }
}
