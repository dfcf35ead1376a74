//! A cluster is busiest while it starts and is being broken. Several at once starve each other, and miss deadlines.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

const GLANCE: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(45);

static QUEUE: Mutex<()> = Mutex::new(());
static CLUSTERS: AtomicUsize = AtomicUsize::new(0);

/// Leave to run a cluster, for as long as it is held.
pub struct Turn(());

impl Turn {
    /// Beside other clusters of this process, it waits until a quarter of the CPU is to spare.
    pub fn wait() -> Self {
        let _first_in_line = QUEUE.lock().unwrap();
        let deadline = Instant::now() + LONGEST_WAIT;
        while CLUSTERS.load(Ordering::Relaxed) > 0 && Instant::now() < deadline && spare_share() < 0.25 {}
        CLUSTERS.fetch_add(1, Ordering::Relaxed);
        Self(())
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        CLUSTERS.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Work of low priority gives way, so its time counts as spare.
fn spare_share() -> f64 {
    let spare_and_all = || {
        let stat = crate::read("/proc/stat");
        let ticks = Vec::from_iter(stat.split_whitespace().skip(1).take(8).map(|ticks| ticks.parse::<f64>().unwrap()));
        let [_user, nice, _system, idle, waiting_for_disk, ..] = ticks[..] else { panic!("/proc/stat has {stat}") };
        (nice + idle + waiting_for_disk, ticks.iter().sum::<f64>())
    };
    let before = spare_and_all();
    std::thread::sleep(GLANCE);
    let after = spare_and_all();
    (after.0 - before.0) / (after.1 - before.1)
}
