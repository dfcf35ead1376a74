//! The cluster's time. Ages are counted from its timestamps, so by a clock that runs fast every
//! pod that is starting would look overdue.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use http::HeaderMap;
use jiff::fmt::rfc2822::DateTimeParser;
use jiff::{SignedDuration, Timestamp};

const TOLERATED_SECONDS: i64 = 5;

/// Our own clock, corrected by the `Date` of the API server's answers.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    seconds_behind: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let (own, behind) = (Timestamp::now(), self.seconds_behind.load(Ordering::Relaxed));
        own.checked_add(SignedDuration::from_secs(behind)).unwrap_or(own)
    }

    /// Takes note of the answer that has just come, to a request `sent` by our own clock.
    pub fn observe(&self, headers: &HeaderMap, sent: Timestamp) {
        let date = headers.get(http::header::DATE).and_then(|date| DateTimeParser::new().parse_timestamp(date).ok());
        let Some(date) = date else { return };
        let known = self.seconds_behind.load(Ordering::Relaxed);
        let behind =
            correction(known, date.duration_since(Timestamp::now()).as_secs(), date.duration_since(sent).as_secs());
        if self.seconds_behind.swap(behind, Ordering::Relaxed) != behind {
            tracing::warn!(seconds_behind = behind, "our clock and the API server's differ; going by the API server's");
        }
    }
}

/// The server read its clock between our asking and its answer, so a slow answer proves no skew.
fn correction(known: i64, at_least: i64, at_most: i64) -> i64 {
    let possible = at_least - TOLERATED_SECONDS..=at_most + TOLERATED_SECONDS;
    [known, 0].into_iter().find(|behind| possible.contains(behind)).unwrap_or(at_least)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_skew_that_no_delay_explains_is_corrected() {
        assert_eq!(correction(0, -40, 1), 0);
        assert_eq!(correction(0, -601, -600), -601);
        assert_eq!(correction(-601, -599, -599), -601);
        assert_eq!(correction(-601, 1, 2), 0);
    }
}
