//! The measurements. Each prints its rows of a Markdown table, and checks that kubecause still gives the right answer.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use kubecause_harness::scenario::findings;
use kubecause_harness::{ensure, eventually};

use crate::activity::{Cluster, Loss};
use crate::delay::{self, PATIENCE_SECONDS};
use crate::exporter::Exporter;
use crate::objects::{Kind, REPLICAS, Write};
use crate::servers::{Server, write_all};

const BROKEN: &str = "image_not_found";
const POD_UPDATES_PER_SECOND: usize = 100;
const POD_UPDATES_PER_ROLLOUT: usize = 6 * REPLICAS;
const EVENTS_PER_SECOND: usize = 1000;
const SCRAPE_INTERVAL: Duration = Duration::from_secs(30);
/// Between two of these bursts, kubecause is waited for. Its watch would expire if it fell far behind.
const ROLLOUTS_PER_BURST: usize = 500;

pub struct Bench<'a> {
    pub server: &'a dyn Server,
    pub cluster: Cluster,
    /// kubecause first.
    pub exporters: Vec<Exporter>,
    pub seconds: usize,
}

pub fn row(what: &str, figures: impl IntoIterator<Item = f64>) {
    let round = |figure: f64| format!("{figure:.*}", (2.0 - figure.abs().log10().floor()).clamp(0.0, 4.0) as usize);
    let figures: Vec<f64> = figures.into_iter().collect();
    match figures[..] {
        [ours, theirs] => println!("| {what} | {} | {} | 1/{} |", round(ours), round(theirs), round(theirs / ours)),
        _ => println!("| {what} | {} | | |", round(figures[0])),
    }
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut samples = samples.to_vec();
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}

/// It gives freed memory back within this time.
fn resident_at_rest(kubecause: &Exporter) -> f64 {
    std::thread::sleep(Duration::from_secs(26));
    kubecause.resident_mebibytes()
}

/// Writes one at a time, and so many of `paced` in a second. Returns the rate that it reached.
fn write_at(server: &dyn Server, writes: impl Iterator<Item = Write>, paced: Kind, per_second: usize) -> f64 {
    let (started, mut count, mut late) = (Instant::now(), 0, Vec::new());
    for write in writes {
        count += usize::from(write.kind == paced);
        late.push(write);
        let ahead = Duration::from_secs_f64(count as f64 / per_second as f64).checked_sub(started.elapsed());
        if ahead.is_some() || late.len() == crate::servers::WRITES_AT_ONCE {
            write_all(server, late.drain(..));
            std::thread::sleep(
                Duration::from_secs_f64(count as f64 / per_second as f64).saturating_sub(started.elapsed()),
            );
        }
    }
    write_all(server, late.into_iter());
    count as f64 / started.elapsed().as_secs_f64()
}

/// Rollouts, without their events.
fn steady_load(server: &dyn Server, cluster: &mut Cluster, seconds: usize) -> f64 {
    let rollouts = cluster.rollouts(seconds * POD_UPDATES_PER_SECOND / POD_UPDATES_PER_ROLLOUT);
    write_at(server, rollouts.filter(|write| write.kind != Kind::Events), Kind::Pods, POD_UPDATES_PER_SECOND)
}

impl Bench<'_> {
    /// One after the other, so that neither slows the other down.
    pub fn first_sync(&mut self, starts: &[&dyn Fn() -> Exporter]) {
        let mut costs = Vec::new();
        for start in starts {
            let (started, exporter) = (Instant::now(), start());
            eventually(PATIENCE_SECONDS, || exporter.has_synced());
            costs.push((started.elapsed().as_secs_f64(), exporter.cpu_seconds()));
            self.exporters.push(exporter);
        }
        row("Time to first sync, s", costs.iter().map(|(time, _)| *time));
        row("CPU to first sync, s", costs.iter().map(|(_, cpu)| *cpu));
        self.await_only_the_broken();
        row("Resident after it, MiB", self.exporters.iter().map(Exporter::resident_mebibytes));
        let series =
            |exporter: &Exporter| exporter.metrics().lines().filter(|line| !line.starts_with('#')).count() as f64;
        row("Series", self.exporters.iter().map(series));
    }

    /// Nothing is written, and nothing is scraped.
    pub fn idle(&self) {
        let (started, cpu_before) = (Instant::now(), Vec::from_iter(self.exporters.iter().map(Exporter::cpu_seconds)));
        std::thread::sleep(Duration::from_secs(self.seconds as u64));
        let used = self.exporters.iter().zip(cpu_before).map(|(exporter, before)| exporter.cpu_seconds() - before);
        row("Idle CPU, millicores", used.map(|cpu| 1000.0 * cpu / started.elapsed().as_secs_f64()));
    }

    pub fn steady_state(&mut self) {
        let Self { server, cluster, exporters, seconds } = self;
        let (started, cpu_before) = (Instant::now(), Vec::from_iter(exporters.iter().map(Exporter::cpu_seconds)));
        let (rate, scrapes) = std::thread::scope(|scope| {
            let load = scope.spawn(|| steady_load(*server, cluster, *seconds));
            let mut scrapes = vec![Vec::new(); exporters.len()];
            for round in 0..*seconds as u32 / SCRAPE_INTERVAL.as_secs() as u32 {
                std::thread::sleep((SCRAPE_INTERVAL * round + SCRAPE_INTERVAL / 2).saturating_sub(started.elapsed()));
                scrapes.iter_mut().zip(&*exporters).for_each(|(scrapes, exporter)| scrapes.push(exporter.scrape()));
            }
            (load.join().unwrap(), scrapes)
        });
        row("Pod updates a second", [rate]);
        let used = exporters.iter().zip(cpu_before).map(|(exporter, before)| exporter.cpu_seconds() - before);
        row("CPU in steady state, millicores", used.map(|cpu| 1000.0 * cpu / started.elapsed().as_secs_f64()));
        let times = |scrapes: &Vec<(Duration, u64)>| Vec::from_iter(scrapes.iter().map(|(time, _)| time.as_secs_f64()));
        row("Scrape time, median, ms", scrapes.iter().map(|scrapes| 1000.0 * percentile(&times(scrapes), 50)));
        row("Scrape size, kB", scrapes.iter().map(|scrapes| scrapes[0].1 as f64 / 1000.0));
    }

    pub fn relist(&mut self) {
        delay::catch_up(self.server, &self.exporters, |marker| self.server.restart(marker));
        self.await_only_the_broken();
        row("Peak memory so far, through a relist, MiB", self.exporters.iter().map(Exporter::peak_mebibytes));
    }

    pub fn delay(&mut self) {
        let Self { server, cluster, exporters, seconds } = self;
        let runs = [
            ("a fault a second to its finding", delay::FAULTY, *seconds),
            ("a Pending pod to its measure", delay::PENDING, *seconds / 2),
            ("six faults a second to their findings", delay::FAULTY_WITHOUT_PAUSE, *seconds / 4),
        ];
        for (what, markers, seconds) in runs {
            let delays = delay::during(*server, &exporters[0], &markers, || _ = steady_load(*server, cluster, seconds));
            row(&format!("From {what} in /metrics, median of {}, s", delays.len()), [percentile(&delays, 50)]);
            row(&format!("From {what} in /metrics, 99th percentile, s"), [percentile(&delays, 99)]);
        }
        self.await_only_the_broken();
    }

    pub fn churn(&mut self, rollouts_each: usize) {
        let Self { server, cluster, exporters, .. } = self;
        let (before, rollouts) = (resident_at_rest(&exporters[0]), rollouts_each * cluster.healthy_apps());
        exporters[0].peak_mebibytes();
        for done in (0..rollouts).step_by(ROLLOUTS_PER_BURST) {
            write_all(*server, cluster.rollouts(ROLLOUTS_PER_BURST.min(rollouts - done)));
            delay::catch_up(*server, exporters, |marker| server.write(vec![marker]));
        }
        self.await_only_the_broken();
        row("Churn: pod updates", [(rollouts * POD_UPDATES_PER_ROLLOUT) as f64]);
        row("Churn: resident before, MiB", [before]);
        row("Churn: peak memory, MiB", [self.exporters[0].peak_mebibytes()]);
        row("Churn: resident after, MiB", [resident_at_rest(&self.exporters[0])]);
    }

    pub fn storm(&mut self, loss: Loss) {
        let row = |what: &str, figure| row(&format!("Storm, nodes {loss:?}: {what}"), figure);
        let (server, cluster, kubecause) = (self.server, &self.cluster, &self.exporters[0]);
        row("resident before, MiB", [kubecause.resident_mebibytes()]);
        kubecause.peak_mebibytes();
        write_all(server, cluster.zone_lost(loss));
        delay::catch_up(server, &self.exporters, |marker| server.write(vec![marker]));
        let findings = eventually(PATIENCE_SECONDS, || {
            let causes = self.causes();
            let is_told = causes.len() == 2 && causes.contains_key(BROKEN);
            causes.get(loss.cause()).copied().filter(|_| is_told).ok_or(format!("the findings are {causes:?}"))
        });
        row(&format!("findings of {}", loss.cause()), [findings as f64]);
        let events =
            || (1..).flat_map(|round| cluster.complaints(loss, round)).take(self.seconds * EVENTS_PER_SECOND / 2);
        // The scrapes that time the delay cost CPU, so they have a half of their own.
        let (started, cpu_before) = (Instant::now(), kubecause.cpu_seconds());
        row("events a second", [write_at(server, events(), Kind::Events, EVENTS_PER_SECOND)]);
        row("CPU, millicores", [1000.0 * (kubecause.cpu_seconds() - cpu_before) / started.elapsed().as_secs_f64()]);
        row("scrape time, ms", [1000.0 * kubecause.scrape().0.as_secs_f64()]);
        let delays = delay::during(server, kubecause, &delay::FAULTY_WITHOUT_PAUSE, || {
            _ = write_at(server, events(), Kind::Events, EVENTS_PER_SECOND)
        });
        row("from another fault to its finding in /metrics, median, s", [percentile(&delays, 50)]);
        row("from another fault to its finding in /metrics, 99th percentile, s", [percentile(&delays, 99)]);
        write_all(server, cluster.zone_back(loss));
        self.await_only_the_broken();
        row("peak memory, from the loss to the recovery, MiB", [kubecause.peak_mebibytes()]);
        row("resident after, MiB", [resident_at_rest(kubecause)]);
    }

    /// A blind source counts as a cause of its own.
    fn causes(&self) -> BTreeMap<String, usize> {
        let (report, mut causes) = (self.exporters[0].report(), BTreeMap::new());
        let blind = report["blind"].as_array().unwrap().iter().map(|blind| format!("blind to {}", blind["source"]));
        for cause in findings(&report).iter().map(|finding| finding["cause"].as_str().unwrap().to_owned()).chain(blind)
        {
            *causes.entry(cause).or_default() += 1;
        }
        causes
    }

    fn await_only_the_broken(&self) {
        let expected = BTreeMap::from([(BROKEN.to_owned(), self.cluster.broken_apps())]);
        eventually(PATIENCE_SECONDS, || {
            let causes = self.causes();
            ensure(causes == expected, || format!("the findings are {causes:?}"))
        });
    }
}
