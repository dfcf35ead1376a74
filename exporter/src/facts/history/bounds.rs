//! How much of the past is kept. Every such limit of the facts is here.

use jiff::SignedDuration;

/// The limits of one [`Window`](super::Window).
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    /// An older record is dropped.
    pub age: SignedDuration,
    pub records: usize,
}

/// The time over which the share of failed probes is taken.
pub const PROBE_WINDOW: SignedDuration = SignedDuration::from_mins(5);

/// Of one probe's counter. A kubelet is read four times a minute.
pub const PROBE_READINGS: Bound = Bound { age: PROBE_WINDOW, records: 100 };

/// A kubelet that has not been read for this long is no longer being watched.
pub const KUBELET_READING: Bound = Bound { age: SignedDuration::from_mins(1), records: 1 };

/// Of a container's or a volume's use, from when it was last asked about.
pub const USAGE: Bound = Bound { age: SignedDuration::from_mins(15), records: 1 };

/// Of one event about a failing probe. The kubelet writes a busy event every five minutes, and this spans two such
/// gaps. At first it may write one every second.
pub const EVENT_COUNTS: Bound = Bound { age: SignedDuration::from_mins(11), records: 11 * 60 };

/// Of the connections to one port in one protocol.
pub const CONNECTION_TOTAL: Bound = Bound { age: SignedDuration::from_hours(1), records: 1 };

/// Of one port.
pub const REJECTED_FLOWS: Bound = Bound { age: SignedDuration::from_hours(1), records: 50 };

/// Of one [`Windows`](super::Windows). That is ten for each node of the largest cluster.
pub const MOST_KEYS: usize = 50_000;

/// Past this many events, the older half is dropped. Causes go by state first, and do without.
pub const MOST_EVENTS: usize = 40_000;

/// The same for those that repeat a pod's status. A storm has one for each pod, and they must not push out the others.
pub const MOST_REPEATING_EVENTS: usize = 4_000;

/// What a log said outlasts the failing containers by this long, since their replacements may fail in the same way.
pub const CRASH_LOG_GRACE: SignedDuration = SignedDuration::from_mins(10);

/// How far back the log of a ready container is searched for calls that have failed.
pub const RECENT_CALLS: SignedDuration = SignedDuration::from_mins(5);

/// Of all Services together.
pub const FORMER_SERVICES: Bound = Bound { age: SignedDuration::from_hours(24), records: 500 };

/// Of a container that keeps restarting.
pub const RUNS_KEPT: usize = 4;
