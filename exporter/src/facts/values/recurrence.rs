//! Something that keeps happening, and when it can be said to have stopped.

use jiff::{SignedDuration, Timestamp};

/// Long enough for a few readings, and for a controller's longest back-off.
const SHORTEST_PATIENCE: f64 = 90.0;
const LONGEST_PATIENCE: f64 = 1080.0;
/// After a pause this long, it starts afresh.
const NEW_RECURRENCE: SignedDuration = SignedDuration::from_mins(20);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recurrence {
    pub first: Timestamp,
    pub last: Timestamp,
    pub count: u32,
    /// The longest of its recent pauses.
    pub pause_seconds: f32,
}

impl Recurrence {
    /// Occurrences that are only known to lie between two times.
    pub fn new(first: Timestamp, last: Timestamp, count: u32) -> Self {
        let pause_seconds = last.duration_since(first).as_secs_f32() / count.saturating_sub(1).max(1) as f32;
        Self { first, last, count, pause_seconds }
    }

    #[must_use]
    pub fn followed_by(self, next: Self) -> Self {
        if next.first.duration_since(self.last) >= NEW_RECURRENCE {
            return next;
        }
        let pause = next.first.duration_since(self.last).as_secs_f32().max(next.pause_seconds);
        Self {
            first: self.first.min(next.first),
            last: self.last.max(next.last),
            count: self.count.saturating_add(next.count),
            // One attempt often makes several lines or connections, which must not make us forget the pause.
            pause_seconds: pause.max(self.pause_seconds - pause),
        }
    }

    /// Whether the next one could still be on its way, even from something that doubles its delay.
    pub fn goes_on(&self, now: Timestamp) -> bool {
        now.duration_since(self.last).as_secs_f64()
            <= (2.5 * f64::from(self.pause_seconds)).clamp(SHORTEST_PATIENCE, LONGEST_PATIENCE)
    }

    pub fn per_minute(&self) -> f64 {
        60.0 * f64::from(self.count.saturating_sub(1)) / self.last.duration_since(self.first).as_secs_f64().max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it counts as going on from the `from`th occurrence until each next one, and when it then ends.
    fn follow(seconds: &[i64], from: usize) -> (bool, i64) {
        let time = |second| Timestamp::from_second(second).unwrap();
        let once = |second| Recurrence::new(time(second), time(second), 1);
        let (mut recurrence, mut steady) = (once(seconds[0]), true);
        for (index, second) in seconds.iter().enumerate().skip(1) {
            steady &= index <= from || recurrence.goes_on(time(*second));
            recurrence = recurrence.followed_by(once(*second));
        }
        let last = seconds[seconds.len() - 1];
        (steady, (last..).find(|second| !recurrence.goes_on(time(*second))).unwrap() - last)
    }

    #[test]
    fn a_back_off_with_several_lines_for_each_attempt_is_one_recurrence() {
        let attempts = [0, 10, 30, 70, 150, 310, 630, 1270, 2270, 3270];
        assert_eq!(follow(&attempts.map(|at| [at; 4]).concat(), 0), (true, 1081));
    }

    #[test]
    fn bursts_are_one_recurrence_from_the_second_on() {
        assert!(follow(&[0, 300, 600, 900].map(|at| [at, at + 2, at + 4]).concat(), 3).0);
    }

    #[test]
    fn one_long_pause_is_forgotten_once_the_pace_is_steady() {
        let seconds: Vec<i64> = [0].into_iter().chain((600..1500).step_by(5)).collect();
        assert_eq!(follow(&seconds, 1), (true, 91));
    }
}
