//! What only Jobs and CronJobs have.

use std::any::Any;

use jiff::{SignedDuration, Timestamp};

use crate::facts::{Fact, Key, Name, Uid};

/// After this, a failed Job is history.
pub const FAILURE_IS_NEWS: SignedDuration = SignedDuration::from_hours(24);

/// The part of a [`Workload`](super::Workload) that is a Job.
#[derive(Debug, PartialEq)]
pub struct Job {
    /// When it was last let run.
    pub started: Timestamp,
    pub end: Option<(Timestamp, JobEnd)>,
    pub failed_pods: u32,
    pub deadline_seconds: Option<u32>,
    /// What a re-run's name would have in common with its own. Empty if it has an owner.
    pub series: Name,
    /// An operator, a workflow engine or a test has made it, and deals with its failure.
    pub is_supervised: bool,
    pub hook: Option<Box<Hook>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobEnd {
    Succeeded,
    OutOfRetries,
    Deadline,
    FailurePolicy,
    OtherFailure,
}

/// A Job that a release waits for.
#[derive(Debug, PartialEq)]
pub struct Hook {
    pub tool: HookTool,
    /// Such as `pre-install`. Nothing tells for which of them it runs now.
    pub phases: Vec<&'static str>,
    /// By the chart's labels, since Helm puts no mark of its own on a hook.
    pub release: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookTool {
    Helm,
    ArgoCd,
}

impl Job {
    pub fn failed(&self) -> Option<Timestamp> {
        self.end.filter(|(_, end)| *end != JobEnd::Succeeded).map(|(time, _)| time)
    }

    pub fn succeeded(&self) -> Option<Timestamp> {
        self.end.filter(|(_, end)| *end == JobEnd::Succeeded).map(|(time, _)| time)
    }
}

#[derive(Debug, PartialEq)]
pub struct CronJob {
    pub key: Key,
    pub uid: Uid,
    /// Also while it is being deleted.
    pub is_suspended: bool,
    pub concurrency: Concurrency,
    pub starting_deadline_seconds: Option<u32>,
    /// How many ended Jobs it keeps.
    pub history_limit: u32,
    /// Its failed Jobs are removed at once, or after a time.
    pub forgets_failures: bool,
    /// Its successful Jobs are removed at once. Before Kubernetes 1.31, its status then misses them too.
    pub forgets_successes: bool,
    /// A Job that it has started has not ended.
    pub is_running: bool,
    pub last_scheduled: Option<Timestamp>,
    pub last_success: Option<Timestamp>,
    /// When the last run was scheduled that is known to have ended without success, if none has succeeded since.
    pub last_fruitless: Option<Timestamp>,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concurrency {
    Allow,
    Forbid,
    Replace,
}

#[derive(Debug, PartialEq)]
pub enum Timing {
    /// Its schedule is not understood, or is not in the recording.
    Unknown,
    /// Its schedule is for a day such as 31 February.
    Never,
    Known(Timetable),
}

/// Worked out when the CronJob changes, so that an evaluation only compares times.
#[derive(Debug, PartialEq)]
pub struct Timetable {
    pub schedule: Name,
    pub period: SignedDuration,
    /// By when the run after the last is due.
    pub due: Timestamp,
    /// The same, leaving out those that it may have skipped for a reason: before its last edit, or during a long run.
    pub owed: Timestamp,
    /// Its last edit, which may have resumed it, or else its creation. None if nothing dates that edit.
    pub edited: Option<Timestamp>,
    /// By when the first run after the last success or edit was due, if one has been scheduled.
    pub due_after_success: Option<Timestamp>,
}

impl CronJob {
    pub fn timetable(&self) -> Option<&Timetable> {
        match &self.timing {
            Timing::Known(timetable) => Some(timetable),
            Timing::Unknown | Timing::Never => None,
        }
    }
}

impl Fact for CronJob {
    /// While a run is under way, the status does not show how the one before it ended.
    fn inherit(&mut self, previous: &dyn Any, _now: Timestamp) {
        let Some(previous) = previous.downcast_ref::<Self>().filter(|previous| previous.uid == self.uid) else {
            return;
        };
        let is_replaced = self.concurrency == Concurrency::Replace
            && previous.is_running
            && previous.last_scheduled < self.last_scheduled;
        let earlier = previous.last_fruitless.max(previous.last_scheduled.filter(|_| is_replaced));
        self.last_fruitless = self.last_fruitless.max(earlier).filter(|run| Some(*run) > self.last_success);
    }
}
