//! How long to wait before trying the API server again.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use tokio::time::sleep;

const SHORTEST: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(30);
const LONGEST_IDLE: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct Backoff {
    last: Duration,
}

impl Backoff {
    /// Waits twice as long as last time, after the pause that the server asked for.
    pub async fn wait(&mut self, retry_after: Option<Duration>) {
        sleep(retry_after.unwrap_or_default().min(LONGEST_IDLE) + self.next(LONGEST)).await;
    }

    /// The same, for something that may never come.
    pub async fn wait_idly(&mut self) {
        sleep(self.next(LONGEST_IDLE)).await;
    }

    /// Up to half is taken off, so that kinds and replicas do not retry in step.
    fn next(&mut self, longest: Duration) -> Duration {
        self.last = (self.last * 2).clamp(SHORTEST, longest);
        let thousandths = 500 + RandomState::new().hash_one(()) % 500;
        self.last * thousandths as u32 / 1000
    }
}
