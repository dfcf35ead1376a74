//! The kubelets' probe counters, kept for one window.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::bounds::{self, Bound};
use super::{PROBE_WINDOW, Record, Window, Windows};
use crate::facts::{Blindness, Key, Name, ProbeKind, Uid};

/// One probe's totals since its pod, or its kubelet, started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbeCounter {
    pub pod: Key,
    pub uid: String,
    pub container: Name,
    pub probe: ProbeKind,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub successful: u32,
    pub failed: u32,
}

impl Tally {
    pub fn attempts(self) -> u32 {
        self.successful.saturating_add(self.failed)
    }

    /// None if a counter went backwards.
    fn since(self, earlier: Self) -> Option<Self> {
        Some(Self {
            successful: self.successful.checked_sub(earlier.successful)?,
            failed: self.failed.checked_sub(earlier.failed)?,
        })
    }
}

#[derive(Clone, Copy, Debug)]
struct ProbeReading {
    time: Timestamp,
    tally: Tally,
}

impl Record for ProbeReading {
    const BOUND: Bound = bounds::PROBE_READINGS;

    fn time(&self) -> Timestamp {
        self.time
    }
}

/// The readings of one probe, oldest first.
#[derive(Debug)]
pub struct ProbeHistory {
    pub pod: Key,
    readings: Window<ProbeReading>,
}

impl ProbeHistory {
    pub fn total(&self) -> Tally {
        self.readings.last().map(|reading| reading.tally).unwrap_or_default()
    }

    /// The probes made within the window, as far back as the readings reach.
    /// None while there is only one reading of a pod that is older than the window.
    pub fn recent(&self, pod_created: Timestamp) -> Option<Tally> {
        let ProbeReading { time: newest, tally: total } = *self.readings.last()?;
        let in_window = total.since(self.readings.first()?.tally).filter(|_| self.readings.len() > 1);
        if newest.duration_since(pod_created) <= PROBE_WINDOW { Some(total) } else { in_window }
    }

    pub fn failed_in_window(&self) -> bool {
        self.readings.first().is_some_and(|oldest| oldest.tally.failed < self.total().failed)
    }

    fn push(&mut self, time: Timestamp, tally: Tally) {
        if tally.since(self.total()).is_none() {
            // The kubelet has restarted, and counts from zero again.
            self.readings = Window::default();
        }
        // Most probes on a watched node never fail; one reading a minute is enough for those.
        if let [.., before, _] = *self.readings
            && before.tally.failed == tally.failed
            && time.duration_since(before.time) <= SignedDuration::from_mins(1)
        {
            self.readings.pop();
        }
        self.readings.push(ProbeReading { time, tally });
    }
}

type ProbeId = (Uid, Name, ProbeKind);

#[derive(Debug)]
pub(super) struct KubeletReading {
    time: Timestamp,
    probes: Result<BTreeMap<ProbeId, ProbeHistory>, Blindness>,
}

impl Record for KubeletReading {
    const BOUND: Bound = bounds::KUBELET_READING;

    fn time(&self) -> Timestamp {
        self.time
    }
}

#[derive(Debug, Default)]
pub struct ProbeCounters {
    pub(super) kubelets: Windows<Name, KubeletReading>,
}

impl ProbeCounters {
    pub fn record(&mut self, node: Name, reading: Result<Vec<ProbeCounter>, Blindness>, time: Timestamp) {
        let window = self.kubelets.entry(node);
        let mut known = window.pop().and_then(|kubelet| kubelet.probes.ok()).unwrap_or_default();
        let extend = |counter: ProbeCounter| {
            let id = (Uid::from(counter.uid.as_str()), counter.container, counter.probe);
            let fresh = ProbeHistory { pod: counter.pod, readings: Window::default() };
            let mut history = known.remove(&id).unwrap_or(fresh);
            history.push(time, counter.tally);
            (id, history)
        };
        let probes = reading.map(|counters| counters.into_iter().map(extend).collect());
        window.push(KubeletReading { time, probes });
    }

    pub fn get(&self, node: &Name, pod: Uid, container: &Name, probe: ProbeKind) -> Option<&ProbeHistory> {
        self.kubelets.latest(node)?.probes.as_ref().ok()?.get(&(pod, container.clone(), probe))
    }

    pub fn can_read(&self, node: &Name) -> bool {
        self.kubelets.latest(node).is_some_and(|kubelet| kubelet.probes.is_ok())
    }

    pub fn histories(&self) -> impl Iterator<Item = &ProbeHistory> {
        self.kubelets.iter().flat_map(|(_, kubelet)| &kubelet.probes).flat_map(BTreeMap::values)
    }

    /// The nodes whose last reading failed.
    pub fn failures(&self) -> impl Iterator<Item = (&Name, &Blindness)> {
        self.kubelets.iter().filter_map(|(node, kubelet)| Some((node, kubelet.probes.as_ref().err()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn history(readings: impl IntoIterator<Item = (i64, u32, u32)>) -> ProbeHistory {
        let mut history = ProbeHistory { pod: Key::global(&"pod".into()), readings: Window::default() };
        for (second, successful, failed) in readings {
            history.push(Timestamp::from_second(second).unwrap(), Tally { successful, failed });
        }
        history
    }

    fn recent(history: &ProbeHistory) -> Option<(u32, u32)> {
        history.recent(Timestamp::UNIX_EPOCH).map(|tally| (tally.successful, tally.failed))
    }

    #[test]
    fn a_young_pod_needs_one_reading_and_an_old_one_two() {
        assert_eq!(recent(&history([(60, 40, 20)])), Some((40, 20)));
        assert_eq!(recent(&history([(9000, 4000, 20)])), None);
        assert_eq!(recent(&history([(9000, 4000, 20), (9015, 4010, 25)])), Some((10, 5)));
    }

    #[test]
    fn failures_leave_the_window() {
        let until = |last: u32| history((0..=last).map(|i| (1000 + i64::from(i) * 15, i * 15, i.min(2))));
        assert!(until(20).failed_in_window());
        assert!(!until(23).failed_in_window());
        assert!(until(100).readings.len() <= 7);
    }

    #[test]
    fn a_kubelet_restart_is_not_a_negative_rate() {
        assert_eq!(recent(&history([(9000, 4000, 20), (9015, 2, 1), (9030, 12, 6)])), Some((10, 5)));
    }
}
