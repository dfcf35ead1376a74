//! How long to wait before trying again. Every source that retries uses this.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

const SHORTEST: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(30);
const LONGEST_FOR_PERMISSION: Duration = Duration::from_secs(300);
/// After a connection has lasted this long, a failure is a new one and not the last one again.
pub const STEADY: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Backoff {
    last: Duration,
}

impl Backoff {
    /// Twice as long as last time, after the pause that the server asked for.
    pub fn delay(&mut self, retry_after: Option<Duration>) -> Duration {
        retry_after.unwrap_or_default() + self.double(LONGEST)
    }

    /// The same, growing to minutes, for a permission that may never be granted.
    pub fn delay_for_permission(&mut self) -> Duration {
        self.double(LONGEST_FOR_PERMISSION)
    }

    pub fn reset(&mut self) {
        self.last = Duration::ZERO;
    }

    /// Up to half is taken off, so that kinds and replicas do not retry in step.
    fn double(&mut self, longest: Duration) -> Duration {
        self.last = (self.last * 2).clamp(SHORTEST, longest);
        let thousandths = 500 + RandomState::new().hash_one(()) % 500;
        self.last * thousandths as u32 / 1000
    }
}
