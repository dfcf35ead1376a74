//! Work that does not happen: what is known of a failed Job, or of a CronJob that gets nothing done.

use jiff::{SignedDuration, Timestamp};

use super::FailingContainer;
use crate::diagnosis::model::{Cause, Verdict};
use crate::facts::{CronJob, ObjectRef, Observation, Pod, Workload};

#[derive(Debug)]
pub enum Undone<'a> {
    /// With the earliest of the Jobs of its series that have failed in a row, which may be itself.
    JobFailed {
        last: FailedJob<'a>,
        first: &'a Workload,
    },
    /// `last` is None if no failed Job is left. `cron_job` is if that cannot be seen.
    RunsFail {
        cron_job: Option<&'a CronJob>,
        last: Option<FailedJob<'a>>,
        last_success: Option<Timestamp>,
    },
    /// `usual` is the longest of the successful runs that are left.
    Blocked {
        run: &'a Workload,
        usual: Option<SignedDuration>,
    },
    NotStarted(&'a CronJob, Hindrance<'a>),
}

#[derive(Debug)]
pub struct FailedJob<'a> {
    pub job: &'a Workload,
    pub attempt: Attempt<'a>,
}

/// What is left of a failed Job's last pod.
#[derive(Debug)]
pub enum Attempt<'a> {
    /// With what the causes of failing containers make of it.
    Exited(FailingContainer<'a>, Option<(&'static Cause, Verdict)>),
    Evicted(&'a Pod, &'a Observation),
    Gone,
}

/// Why a CronJob starts no Job.
#[derive(Clone, Copy, Debug)]
pub enum Hindrance<'a> {
    Refused(&'a Observation),
    UnknownZone(&'a Observation),
    NoSuchDay,
    StartingDeadline(u32),
    /// No CronJob has been scheduled since this one was due.
    ControllerIdle,
    Unknown,
}

impl<'a> Undone<'a> {
    pub fn statement(&self, object: &ObjectRef) -> String {
        match self {
            Self::JobFailed { last, .. } => format!("{} has failed", last.job.object),
            Self::RunsFail { .. } => format!("{object} does not succeed"),
            Self::Blocked { .. } => format!("{object} skips its runs, since an earlier one does not end"),
            Self::NotStarted(..) => format!("{object} does not start its Jobs"),
        }
    }

    /// None unless it is about runs that have ended.
    pub fn attempt(&self) -> Option<&Attempt<'a>> {
        match self {
            Self::JobFailed { last, .. } | Self::RunsFail { last: Some(last), .. } => Some(&last.attempt),
            Self::RunsFail { last: None, .. } => Some(&Attempt::Gone),
            Self::Blocked { .. } | Self::NotStarted(..) => None,
        }
    }

    pub fn failed_container(&self) -> Option<FailingContainer<'a>> {
        match self.attempt()? {
            Attempt::Exited(failing, _) => Some(*failing),
            Attempt::Evicted(..) | Attempt::Gone => None,
        }
    }
}
