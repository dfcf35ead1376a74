//! A CronJob that allows one run at a time, and whose run does not end.

use jiff::SignedDuration;

use super::{Run, symptom};
use crate::diagnosis::model::{Outlook, Symptom, Undone};
use crate::facts::{Concurrency, CronJob, Kind, Rollout, View};

const TIMES_THE_USUAL: i32 = 3;
/// Runs that had nothing to do say little about one that has.
const LEAST_PATIENCE: SignedDuration = SignedDuration::from_mins(30);
const PATIENCE_WITHOUT_HISTORY: SignedDuration = SignedDuration::from_hours(6);

/// It `is_held_up` if the run's pod is stuck, and `is_failing` if the runs before it have failed.
pub fn detect<'a>(
    view: &View<'a>,
    cron_job: &CronJob,
    runs: &[Run<'a>],
    is_held_up: bool,
    is_failing: bool,
) -> Option<Symptom<'a>> {
    let due = cron_job.timetable()?.due;
    if !forbids_the_next(cron_job) || view.seen_for(due).is_negative() {
        return None;
    }
    let going = runs.iter().filter(|(run, job)| job.end.is_none() && run.rollout != Rollout::Paused);
    // One that was started by hand since then blocks nothing.
    let (run, job) = going.filter(|(run, _)| run.created < due).max_by_key(|(run, _)| (run.created, &run.object))?;
    let usual = runs.iter().filter_map(|(_, job)| Some(job.succeeded()?.duration_since(job.started))).max();
    let patience = usual.map_or(PATIENCE_WITHOUT_HISTORY, |usual| usual.saturating_mul(TIMES_THE_USUAL));
    let since = job.started.checked_add(patience.max(LEAST_PATIENCE)).ok()?.max(due);
    let will_fail_too = is_failing && job.deadline_seconds.is_some();
    let is_too_long = !view.seen_for(since).is_negative() && !will_fail_too;
    let undone = Undone::Blocked { run, usual };
    let since = if is_too_long { since } else { due };
    (is_held_up || is_too_long).then(|| symptom(Kind::CronJob.at(&cron_job.key), undone, since, Outlook::Overdue))
}

pub fn forbids_the_next(cron_job: &CronJob) -> bool {
    cron_job.concurrency == Concurrency::Forbid && cron_job.is_running
}
