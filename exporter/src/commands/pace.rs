//! When to diagnose next, and when only to bring the cheap measures up to date.

use std::time::Duration;

use tokio::time::Instant;

use crate::engine::News;

/// Time alone makes symptoms overdue, and routine changes are diagnosed with it.
const AT_LEISURE: Duration = Duration::from_secs(5);
/// From one diagnosis to the end of the next, however much urgent news there is.
const WHEN_BUSY: Duration = Duration::from_millis(750);
/// Related changes come together, and one diagnosis does for them all.
const SHORTEST_GAP: Duration = Duration::from_millis(50);
/// Diagnosing may take one part in this many of the time, if urgent news then shows within [`LONGEST_DELAY`].
const TIME_SHARE: u32 = 4;
/// To keep to that delay it may take up to one part in this many, and no more however bad the storm.
const STORM_SHARE: u32 = 2;
/// With a read of the watch and a scrape, that is two seconds.
const LONGEST_DELAY: Duration = Duration::from_millis(1600);
/// Those that come sooner than [`WHEN_BUSY`] asks for may take one part in this many, in the long run.
const HASTE_SHARE: u32 = 10;
/// The same for those that find and clear nothing. A large cluster is never without a failing probe.
const VAIN_HASTE_SHARE: u32 = 100;
/// How much of that time can be saved up for a burst.
const SAVED_UP: Duration = Duration::from_secs(30);
const REFRESH_SHARE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Work {
    Diagnose,
    Refresh,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heeds {
    /// For an exporter.
    UrgentNewsAtOnce,
    /// For a recording, whose frames must date every change, and for whoever follows a healthy rollout.
    EveryChange,
}

pub struct Diagnosis {
    pub started: Instant,
    pub took: Duration,
    /// It found or cleared something.
    pub had_news: bool,
    /// How long after its start the next suspicion counts.
    pub next_deadline: Option<Duration>,
}

pub struct Pace {
    heeds: Heeds,
    earliest_diagnosis: Instant,
    /// When one is due without any news.
    latest_diagnosis: Instant,
    earliest_refresh: Instant,
    hasty_until: Instant,
    /// When the hasty diagnoses so far will have been within their share.
    paid_off: Instant,
}

impl Pace {
    pub fn new(heeds: Heeds, now: Instant) -> Self {
        Self {
            heeds,
            earliest_diagnosis: now,
            latest_diagnosis: now,
            earliest_refresh: now,
            hasty_until: now,
            paid_off: now,
        }
    }

    pub fn next(&self, news: News) -> (Instant, Work) {
        let is_urgent = news.is_urgent || (news.is_any && self.heeds == Heeds::EveryChange);
        let diagnosis = (if is_urgent { self.earliest_diagnosis } else { self.latest_diagnosis }, Work::Diagnose);
        let wants_refresh = news.moves_measures() && self.heeds == Heeds::UrgentNewsAtOnce;
        // A diagnosis that is due refreshes too.
        let refresh = (self.earliest_refresh.max(Instant::now()), Work::Refresh);
        if wants_refresh { diagnosis.min(refresh) } else { diagnosis }
    }

    pub fn note_diagnosis(&mut self, Diagnosis { started, took, had_news, next_deadline }: Diagnosis) {
        let when_busy = WHEN_BUSY.saturating_sub(took);
        if started < std::mem::replace(&mut self.hasty_until, started + when_busy) {
            self.paid_off = self.paid_off.max(started) + took * if had_news { HASTE_SHARE } else { VAIN_HASTE_SHARE };
        }
        let debt = self.paid_off.saturating_duration_since(started + SAVED_UP);
        let gap = match self.heeds {
            Heeds::UrgentNewsAtOnce => debt.min(when_busy).max(SHORTEST_GAP),
            Heeds::EveryChange => when_busy,
        };
        let least_gap = LONGEST_DELAY.saturating_sub(took).clamp(took * STORM_SHARE, took * TIME_SHARE);
        self.earliest_diagnosis = started + gap.max(least_gap);
        self.latest_diagnosis =
            self.earliest_diagnosis.max(started + AT_LEISURE.min(next_deadline.unwrap_or(AT_LEISURE)));
    }

    pub fn note_refresh(&mut self, started: Instant, took: Duration) {
        self.earliest_refresh = started + (took * REFRESH_SHARE).min(WHEN_BUSY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROUTINE: News = News { is_any: true, is_urgent: false, moves_pods: true, moves_quotas: false };
    const URGENT: News = News { is_urgent: true, moves_pods: false, ..ROUTINE };

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    /// The gaps between diagnoses that each take `took`, while urgent news never stops.
    fn gaps(heeds: Heeds, took: Duration, had_news: bool) -> Vec<Duration> {
        let mut now = Instant::now();
        let mut pace = Pace::new(heeds, now);
        let gap = |_| {
            pace.note_diagnosis(Diagnosis { started: now, took, had_news, next_deadline: None });
            let before = std::mem::replace(&mut now, pace.next(URGENT).0);
            now - before
        };
        (0..2000).map(gap).collect()
    }

    #[test]
    fn urgent_news_is_diagnosed_at_once_until_that_has_cost_too_much() {
        let cases = [(1, true, 50, 50), (10, true, 50, 100), (10, false, 50, 500)];
        let storms = [(300, true, 1200, 1200), (450, true, 1150, 1150), (1000, true, 2000, 2000)];
        for (took, had_news, at_first, in_the_end) in cases.into_iter().chain(storms) {
            let gaps = gaps(Heeds::UrgentNewsAtOnce, millis(took), had_news);
            let mean = gaps[1000..].iter().sum::<Duration>() / 1000;
            assert_eq!(gaps[..20], [millis(at_first); 20], "{took}");
            assert!(mean.abs_diff(millis(in_the_end)) <= millis(in_the_end / 10), "{took}: {mean:?}");
            assert!(gaps.iter().all(|gap| *gap <= WHEN_BUSY.max(millis(took) * TIME_SHARE)), "{took}");
        }
        assert_eq!(gaps(Heeds::EveryChange, millis(10), true)[..2], [millis(740); 2]);
    }

    #[tokio::test(start_paused = true)]
    async fn routine_news_waits_for_leisure_or_a_deadline_but_its_measures_do_not() {
        let now = Instant::now();
        let mut pace = Pace::new(Heeds::UrgentNewsAtOnce, now);
        assert_eq!(pace.next(ROUTINE), (now, Work::Diagnose));
        for (deadline, due) in [(None, 5000), (Some(60_000), 5000), (Some(1200), 1200), (Some(1), 50)] {
            pace.note_diagnosis(Diagnosis {
                started: now,
                took: millis(1),
                had_news: false,
                next_deadline: deadline.map(millis),
            });
            assert_eq!(pace.next(ROUTINE), (now, Work::Refresh));
            assert_eq!(pace.next(News { moves_pods: false, ..ROUTINE }), (now + millis(due), Work::Diagnose));
        }
    }
}
