//! How long a change in the API takes to show in `/metrics`.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use kubecause_harness::{ensure, eventually};

use crate::activity::marker;
use crate::exporter::Exporter;
use crate::objects::Write;
use crate::servers::Server;

/// No multiple of it is near the time between two evaluations.
const BETWEEN_MARKERS: Duration = Duration::from_millis(173);
const BETWEEN_SCRAPES: Duration = Duration::from_millis(25);
pub const PATIENCE_SECONDS: u64 = 600;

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
            let numbers =
                metrics.split("workload=\"marker-").skip(1).filter_map(|rest| rest.split('"').next()?.parse().ok());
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
