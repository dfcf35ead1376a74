//! Twenty faults, each with a stock alert that fires and resolves several times, in three runs side by side:
//!
//! - `template`: the rules have the annotation. It has no sidecar, so it is also the control.
//! - `sidecar`: two replicas of Prometheus send to a sidecar.
//! - `chaos`: the sidecar is killed, hung and restarted at random times.

use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use kubecause_harness::http::Receiver;
use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::{ensure, eventually};

use super::stock_alerts::{self, SHAPES, Shape, StateMetrics};
use super::*;
use crate::annotation_rules::template;
use crate::check::Said;
use crate::{API_SERVER, Exporter, kubecause};

const TRIES: usize = 20;
const ROUNDS: usize = 3;
const RUNS: [&str; 3] = ["template", "sidecar", "chaos"];
const SEED: u64 = 1;
const RECEIVER: &str = "127.0.0.1:9000";
const PEERS: [&str; 2] = ["127.0.0.1:9001", "127.0.0.1:9002"];
const SIDECAR: &str = "127.0.0.1:9799";
const CHAOTIC_SIDECAR: &str = "127.0.0.1:9899";
/// The first is a whole number of evaluations, as by default, so a group's later flushes fall on sends. The second avoids
/// that, and the third shows where the sidecar must lose.
const GROUP_WAITS: [&str; 3] = ["5s", "5500ms", "0s"];

struct Dice(u64);

impl Dice {
    /// In milliseconds.
    fn pause(&mut self, Range { start, end }: Range<u64>) -> Duration {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Duration::from_millis(start + (self.0 >> 33) % (end - start))
    }
}

struct Stack {
    receiver: Receiver,
    alertmanagers: [Server; 2],
    state_metrics: StateMetrics,
}

impl Stack {
    fn start(lab: &Lab) -> Self {
        let route =
            |wait| json!({"matchers": ["run =~ \".+\""], "receiver": wait, "group_wait": wait, "continue": true});
        let webhook = |name| json!({"name": name, "webhook_configs": [{"url": format!("http://{RECEIVER}/")}]});
        let receivers = Vec::from_iter(GROUP_WAITS.map(webhook).into_iter().chain([json!({"name": "nobody"})]));
        let config = json!({"receivers": receivers, "route": {
            "receiver": "nobody", "group_by": ["run", "namespace"], "group_interval": "2s", "routes": GROUP_WAITS.map(route)}});
        // The second peer stands by for longer than the test. It would repeat old news of alerts as brief as these.
        let alertmanagers = [0, 1].map(|own| {
            let flags =
                [format!("--cluster.listen-address={}", PEERS[own]), format!("--cluster.peer={}", PEERS[1 - own])];
            let flags = [&flags[0], &flags[1], "--cluster.peer-timeout=10m", "--storage.path=data"];
            Server::configured("alertmanager", &subfolder(&lab.folder, &format!("alertmanager-{own}")), &config, &flags)
        });
        for alertmanager in &alertmanagers {
            eventually(90, || {
                let cluster = http::get_json(&alertmanager.url("/api/v2/status"))?["cluster"].take();
                ensure(cluster["status"] == "ready" && cluster["peers"][1].is_object(), || cluster.to_string())
            });
        }
        Self { receiver: Receiver::listen(RECEIVER), alertmanagers, state_metrics: StateMetrics::start() }
    }

    fn urls(&self) -> String {
        self.alertmanagers.each_ref().map(|alertmanager| alertmanager.url("")).join(",")
    }

    fn prometheus(&self, folder: &Path, run: &str, sidecar: Option<&str>) -> Server {
        let real = real_entry(&self.alertmanagers.each_ref().map(|alertmanager| &*alertmanager.address));
        let mut jobs =
            vec![scrape_job("kube-state-metrics", &self.state_metrics.address, StateMetrics::target_labels())];
        if run != "chaos" {
            jobs.push(scrape_job("kubecause", "127.0.0.1:9797", json!({})));
            (jobs[1]["scrape_interval"], jobs[1]["scrape_timeout"]) = ("5s".into(), "5s".into());
        }
        let config = json!({"global": {"external_labels": {"run": run, "cluster": "lab"}}, "scrape_configs": jobs,
                            "alerting": {"alertmanagers": Vec::from_iter([real].into_iter().chain(sidecar.map(sidecar_entry)))}});
        let annotations = if sidecar.is_some() { json!({}) } else { template(&[]) };
        // Each send is one more chance for a race.
        let resend_delay = if run == "sidecar" { "1m" } else { "4s" };
        prometheus(folder, config, stock_alerts::rules(&annotations), &["--rules.alert.resend-delay", resend_delay])
    }

    /// The one alert of each notification, and when that came.
    fn notified(&self, group_wait: &str, run: &str, namespace: &str) -> Vec<(Instant, Value)> {
        self.receiver.alerts_of(|notification| {
            let group = &notification["groupLabels"];
            notification["receiver"] == group_wait && group["run"] == run && group["namespace"] == namespace
        })
    }

    fn await_all_runs(&self, namespace: &str, notifications: usize) {
        let counts = || RUNS.map(|run| self.notified(GROUP_WAITS[0], run, namespace).len());
        eventually(60, || {
            ensure(counts().iter().all(|count| *count >= notifications), || format!("{namespace}: {:?}", counts()))
        });
    }

    /// Stock rules wait for minutes. In their place, this waits until Prometheus has the finding.
    fn try_once(&self, lab: &Lab, control: &Server, namespace: &str, shape: &Shape, mut dice: Dice) {
        let cause = shape.cause.replace("NAMESPACE", namespace);
        let query = format!(
            "kubecause_finding_info and on (finding) kubecause_affected_workload_info{{namespace='{namespace}'}}"
        );
        eventually(180, || ensure(json!(control.query(&query)).to_string().contains(&cause), || format!("no {cause}")));
        let series = shape.series(lab, namespace);
        for round in 0..ROUNDS {
            std::thread::sleep(dice.pause(2000..5000));
            self.state_metrics.serve(namespace, &series);
            self.await_all_runs(namespace, 2 * round + 1);
            for alertmanager in self.alertmanagers.iter().filter(|_| round == 0) {
                let is_ours =
                    |alert: &Value| alert["labels"]["run"] == "sidecar" && alert["labels"]["namespace"] == namespace;
                let held = firing_at(alertmanager).into_iter().find(is_ours).unwrap();
                assert!(cause_in(&held).contains(&cause), "{} has {held}", alertmanager.address);
            }
            std::thread::sleep(dice.pause(2000..5000));
            self.state_metrics.serve(namespace, "");
            self.await_all_runs(namespace, 2 * round + 2);
        }
    }
}

/// Until `stop` is dropped. Returns how often it killed the sidecar, and how often it hung it.
fn make_chaos(start: impl Fn() -> Daemon, stop: mpsc::Receiver<()>) -> [usize; 2] {
    let (mut dice, mut sidecar, mut counts) = (Dice(SEED), start(), [0, 0]);
    let goes_on = |pause| stop.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
    for (hangs, is_killed) in [(true, false), (false, true), (true, false), (true, true)].into_iter().cycle() {
        if !goes_on(dice.pause(1000..5000)) {
            break;
        }
        if hangs {
            sidecar.freeze();
            goes_on(dice.pause(500..4000));
            counts[1] += 1;
        }
        if is_killed {
            drop(sidecar);
            goes_on(dice.pause(0..2000));
            (sidecar, counts[0]) = (start(), counts[0] + 1);
        } else {
            sidecar.thaw();
        }
    }
    counts
}

/// What must be the same in every run.
fn essence((_, alert): &(Instant, Value)) -> Value {
    let mut essence = json!([alert["status"], alert["labels"], alert["annotations"]]);
    essence[1].as_object_mut().unwrap().remove("run");
    essence[2].as_object_mut().unwrap().remove("kubecause");
    essence
}

#[test]
fn first_notifications_carry_the_cause_and_a_failing_sidecar_changes_none() {
    let lab = Lab::up("sidecar", &[]);
    let stack = Stack::start(&lab);
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let flags = |address| {
        let own = ["--crash-logs", "--cluster-name=lab"].map(String::from);
        [&sidecar_flags(&lab.folder, address, &stack.urls())[..], &own].concat()
    };
    let (steady_flags, chaotic_flags) = (flags(SIDECAR), flags(CHAOTIC_SIDECAR));
    let _exporter = Exporter::start(&lab, &kubeconfig, 9797, &Vec::from_iter(steady_flags.iter().map(String::as_str)));
    let tries = Vec::from_iter((0..TRIES).map(|number| (format!("shop-{number}"), &SHAPES[number % SHAPES.len()])));
    let objects = Vec::from_iter(tries.iter().flat_map(|(namespace, shape)| shape.objects(namespace)));
    let list = lab.write("faults.json", &json!({"apiVersion": "v1", "kind": "List", "items": objects}).to_string());
    lab.shell(&format!("kubectl create -f '{}'", list.display()));

    let runs =
        [("template", None), ("sidecar", Some(SIDECAR)), ("sidecar", Some(SIDECAR)), ("chaos", Some(CHAOTIC_SIDECAR))];
    let servers = Vec::from_iter(runs.iter().enumerate().map(|(number, (run, sidecar))| {
        stack.prometheus(&subfolder(&lab.folder, &format!("prometheus-{number}")), run, *sidecar)
    }));
    mistakes::are_named_by_check(&lab, &stack.alertmanagers[0]);
    let start_chaotic = || {
        let mut command = kubecause(&["serve", "--web.listen-address=127.0.0.1:9897", "--kubeconfig"]);
        lab.start("chaotic", command.arg(&kubeconfig).args(&chaotic_flags), "http://127.0.0.1:9897/readyz")
    };
    let [kills, hangs] = std::thread::scope(|scope| {
        let (stop, on_stop) = mpsc::channel();
        let chaos = scope.spawn(|| make_chaos(start_chaotic, on_stop));
        let (lab, stack, control) = (&lab, &stack, &servers[0]);
        std::thread::scope(|scope| {
            for ((namespace, shape), seed) in tries.iter().zip(SEED + 1..) {
                scope.spawn(move || stack.try_once(lab, control, namespace, shape, Dice(seed)));
            }
        });
        drop(stop);
        chaos.join().unwrap()
    });
    for (server, words) in servers.iter().zip(["ok Annotation The annotation is in 5 rules", "ok Sidecar It has seen"])
    {
        Said::by_check(&lab, &["--prometheus", &server.url("")]).assert(0, &[words, "only your own alerts page"]);
    }

    let mut latest = Duration::ZERO;
    for (namespace, shape) in &tries {
        let [control, sidecar, chaos] = RUNS.map(|run| stack.notified(GROUP_WAITS[0], run, namespace));
        assert_eq!(control[0].1["labels"]["alertname"], shape.alert);
        for first in [&control[0].1, &sidecar[0].1] {
            assert!(cause_in(first).contains(&shape.cause.replace("NAMESPACE", namespace)), "{first}");
        }
        let statuses = Vec::from_iter(control.iter().map(|(_, alert)| alert["status"].as_str().unwrap()));
        assert_eq!(statuses, ["firing", "resolved"].repeat(ROUNDS), "{namespace}");
        for run in [&sidecar, &chaos] {
            assert_eq!(Vec::from_iter(run.iter().map(essence)), Vec::from_iter(control.iter().map(essence)));
        }
        latest = control
            .iter()
            .zip(&chaos)
            .map(|((due, _), (came, _))| came.saturating_duration_since(*due))
            .fold(latest, Ord::max);
    }
    let explained = |group_wait, run, round: usize| {
        let has_cause = |namespace: &str| {
            stack.notified(group_wait, run, namespace).get(2 * round).is_some_and(|(_, it)| !cause_in(it).is_empty())
        };
        tries.iter().filter(|(namespace, _)| has_cause(namespace)).count()
    };
    for (group_wait, run) in GROUP_WAITS.iter().flat_map(|wait| RUNS.map(|run| (*wait, run))) {
        let counts = Vec::from_iter((0..ROUNDS).map(|round| explained(group_wait, run, round)));
        println!("group_wait {group_wait}, {run}: in each round, {counts:?} of {TRIES} had the cause");
    }
    println!("{kills} kills and {hangs} hangs; a notification came at most {latest:.1?} after the control's");
    println!("{:#}", stack.notified(GROUP_WAITS[0], "template", &tries[0].0)[0].1);
    let in_chaos: usize = (0..ROUNDS).map(|round| explained(GROUP_WAITS[1], "chaos", round)).sum();
    assert!(kills > 0 && hangs > 0 && (1..TRIES * ROUNDS).contains(&in_chaos), "the chaos proves nothing");
    assert!(latest < Duration::from_secs(15));
}
