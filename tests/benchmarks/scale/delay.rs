//! How long a change in the API takes to show in `/metrics`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use kubecause_harness::{ensure, eventually};

use crate::activity::marker;
use crate::exporter::Exporter;
use crate::servers::Server;

/// No multiple of it is near the time between two evaluations.
const BETWEEN_MARKERS: Duration = Duration::from_millis(173);
const BETWEEN_SCRAPES: Duration = Duration::from_millis(25);
pub const PATIENCE_SECONDS: u64 = 900;

pub fn shows(metrics: &str, number: usize) -> bool {
    metrics.contains(&format!("\"marker-{number}\""))
}

/// Returns when the exporter has caught up with every pod written so far.
pub fn catch_up(server: &dyn Server, exporter: &Exporter) {
    server.write(vec![marker(0)]);
    eventually(PATIENCE_SECONDS, || ensure(shows(&exporter.metrics(), 0), || "it lags".into()));
    server.write(vec![marker(0).deleted()]);
    eventually(PATIENCE_SECONDS, || ensure(!shows(&exporter.metrics(), 0), || "it lags".into()));
}

/// Creates pods while `load` runs. For each, the seconds from before its write to the end of the first scrape that has it.
pub fn during(server: &dyn Server, exporter: &Exporter, load: impl FnOnce() + Send) -> Vec<f64> {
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
                std::thread::sleep(BETWEEN_MARKERS);
            }
        });
        while !(markers.is_finished() && unseen.lock().unwrap().is_empty()) {
            let (metrics, scraped) = (exporter.metrics(), Instant::now());
            // They are applied in order, so the newest one speaks for those before it.
            let numbers =
                metrics.split("workload=\"marker-").skip(1).filter_map(|rest| rest.split('"').next()?.parse().ok());
            let newest: usize = numbers.max().unwrap_or(0);
            let seen: Vec<_> = unseen.lock().unwrap().extract_if(.., |(number, _)| *number <= newest).collect();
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
