//! How long a change in the API takes to show in `/metrics`.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use kubecause_harness::{ensure, eventually};

use crate::activity::{faulty_marker, marker};
use crate::exporter::Exporter;
use crate::objects::Write;
use crate::servers::Server;

const BETWEEN_SCRAPES: Duration = Duration::from_millis(25);
pub const PATIENCE_SECONDS: u64 = 600;

/// The pods whose delay is timed. Each is deleted once it has shown.
pub struct Markers {
    write: fn(usize) -> Write,
    /// What a series with one of them begins with, and what comes before its number there.
    shown_by: [&'static str; 2],
    /// No multiple of it is near the time between two reads or evaluations.
    gap: Duration,
}

/// They show in a measure, which needs no diagnosis.
pub const PENDING: Markers = Markers {
    write: marker,
    shown_by: ["kubecause_pod_pending_seconds", "workload=\"marker-"],
    gap: Duration::from_millis(173),
};
/// Each is a finding.
pub const FAULTY: Markers = Markers {
    write: faulty_marker,
    shown_by: ["kubecause_finding_since_timestamp_seconds", "name=\"fault-"],
    gap: Duration::from_millis(1073),
};
/// More of them than are diagnosed at once.
pub const FAULTY_WITHOUT_PAUSE: Markers = Markers { gap: PENDING.gap, ..FAULTY };

/// Returns once the exporters have shown the marker, and then its deletion. By then they follow their watch of pods.
pub fn catch_up(server: &dyn Server, exporters: &[Exporter], create: impl FnOnce(Write)) {
    let wait_until = |is_shown: bool| {
        for exporter in exporters {
            let shows = || exporter.metrics().contains("\"marker-0\"");
            eventually(PATIENCE_SECONDS, || ensure(shows() == is_shown, || format!("{} lags", exporter.name)));
        }
    };
    create(marker(0));
    wait_until(true);
    server.write(vec![marker(0).deleted()]);
    wait_until(false);
}

/// Creates pods while `load` runs. For each, the seconds from before its write to the end of the first scrape that has it.
pub fn during(server: &dyn Server, exporter: &Exporter, markers: &Markers, load: impl FnOnce() + Send) -> Vec<f64> {
    let Markers { write: marker, shown_by: [family, label], gap } = *markers;
    let (unseen, is_over) = (Mutex::new(Vec::<(usize, Instant)>::new()), AtomicBool::new(false));
    let mut delays = Vec::new();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            load();
            is_over.store(true, Ordering::Relaxed);
        });
        let markers = scope.spawn(|| {
            for number in (1..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                unseen.lock().unwrap().push((number, Instant::now()));
                server.write(vec![marker(number)]);
                std::thread::sleep(gap);
            }
        });
        while !(markers.is_finished() && unseen.lock().unwrap().is_empty()) {
            let (metrics, scraped) = (exporter.metrics(), Instant::now());
            let series = metrics.lines().filter(|line| line.starts_with(family));
            let numbers = series.filter_map(|line| line.split_once(label)?.1.split('"').next()?.parse().ok());
            let shown: HashSet<usize> = numbers.collect();
            let seen: Vec<_> = unseen.lock().unwrap().extract_if(.., |(number, _)| shown.contains(number)).collect();
            for (number, written) in seen {
                delays.push((scraped - written).as_secs_f64());
                server.write(vec![marker(number).deleted()]);
            }
            let oldest = unseen.lock().unwrap().first().map(|(_, written)| written.elapsed().as_secs());
            assert!(oldest < Some(PATIENCE_SECONDS), "a pod never showed");
            std::thread::sleep(BETWEEN_SCRAPES);
        }
    });
    delays
}
