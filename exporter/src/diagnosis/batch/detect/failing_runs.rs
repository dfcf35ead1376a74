//! A CronJob whose last runs have ended without success.

use jiff::{SignedDuration, Timestamp};

use super::{Explain, Run, attempt, is_a_crash, symptom};
use crate::diagnosis::model::{Attempt, FailedJob, Outlook, Symptom, Undone};
use crate::facts::{Concurrency, CronJob, FAILURE_IS_NEWS, ObjectRef, Timetable, View, Workload};

/// With a longer pause between runs, one failure counts.
const SELDOM: SignedDuration = SignedDuration::from_hours(1);
/// With a shorter one, it takes three.
const OFTEN: SignedDuration = SignedDuration::from_mins(10);
const LONG_WEEKEND: SignedDuration = SignedDuration::from_hours(72);

pub fn detect<'a>(
    view: &View<'a>,
    object: &ObjectRef,
    cron_job: Option<&'a CronJob>,
    runs: &[Run<'a>],
    pods: &[&Symptom<'a>],
    explain: Explain,
) -> Option<Symptom<'a>> {
    let timetable = cron_job.and_then(CronJob::timetable);
    let successes = runs.iter().filter_map(|(_, job)| job.succeeded());
    let last_success = successes.chain(cron_job.and_then(|cron_job| cron_job.last_success)).max();
    let is_open = |began: Timestamp| Some(began) >= last_success;
    let is_news_for = timetable.map_or(FAILURE_IS_NEWS, |it| it.period.saturating_mul(2).saturating_add(LONG_WEEKEND));
    let counts = |failed: Timestamp| view.age(failed) <= is_news_for;
    let failed = runs.iter().filter(|(run, job)| is_open(run.created) && job.failed().is_some_and(counts));
    let mut failed = Vec::from_iter(failed.map(|(run, _)| *run));
    failed.sort_by_key(|run| (run.created, &run.object));
    if cron_job.zip(failed.last()).is_some_and(|(cron_job, last)| has_succeeded_unseen(cron_job, last)) {
        failed.clear();
    }
    // If it keeps its failed Jobs and has none, someone has seen them and deleted them.
    let leaves_no_trace = |it: &&CronJob| it.forgets_failures || it.concurrency == Concurrency::Replace;
    let notes_successes = |it: &&CronJob| !it.forgets_successes || it.last_success.is_some();
    let unseen = cron_job.filter(leaves_no_trace).filter(notes_successes).and_then(|it| it.last_fruitless);
    let unseen = unseen.filter(|run| is_open(*run));
    let last_began = failed.last().map(|run| run.created).max(unseen.filter(|_| timetable.is_some()))?;

    let scheduled = timetable.and_then(|timetable| runs_until(timetable, last_began));
    let in_a_row = (failed.len() as i64).max(scheduled.unwrap_or(1));
    let seen_since = failed.first().and_then(|run| run.failed()).unwrap_or(last_began);
    let outlook = match timetable.map(|timetable| timetable.period) {
        _ if cron_job.is_some_and(|cron_job| is_just_resumed(cron_job, last_began)) => Outlook::NORMAL,
        Some(period) if period > SELDOM => Outlook::Overdue,
        Some(period) if in_a_row >= if period < OFTEN { 3 } else { 2 } => Outlook::Overdue,
        Some(_) => Outlook::NORMAL,
        None => Outlook::after(view, seen_since, SELDOM * 2),
    };
    let last = failed.last().map(|job| {
        let last = attempt::failed_job(view, job, explain);
        // A pod that restarts its container is deleted when its Job fails. The next run's shows the same.
        let crashing = pods.iter().filter(|pod| is_a_crash(pod)).find_map(|pod| pod.logging_container());
        match (&last.attempt, crashing) {
            (Attempt::Gone, Some(failing)) => FailedJob { job, attempt: attempt::exited(view, job, failing, explain) },
            _ => last,
        }
    });
    let has_earlier = in_a_row > failed.len().max(1) as i64;
    let estimate = timetable.and_then(|timetable| timetable.due_after_success).filter(|_| has_earlier);
    let undone = Undone::RunsFail { cron_job, last, last_success };
    let symptom = symptom(object.clone(), undone, estimate.unwrap_or(seen_since), outlook);
    Some(Symptom { since_is_estimate: estimate.is_some() || failed.is_empty(), ..symptom })
}

/// A later run is over and has left no Job, as only a success does here.
fn has_succeeded_unseen(cron_job: &CronJob, last_failed: &Workload) -> bool {
    let Some((timetable, scheduled)) = cron_job.timetable().zip(cron_job.last_scheduled) else { return false };
    let had_room_for_one = last_failed.failed().is_some_and(|end| scheduled.duration_since(end) > timetable.period);
    cron_job.forgets_successes && scheduled > last_failed.created && (!cron_job.is_running || had_room_for_one)
}

/// Since that failure it has been edited and has left runs out, and the first run after those is under way.
fn is_just_resumed(cron_job: &CronJob, last_began: Timestamp) -> bool {
    let Some((timetable, scheduled)) = cron_job.timetable().zip(cron_job.last_scheduled) else { return false };
    cron_job.is_running
        && timetable.edited.is_some_and(|edited| edited > last_began)
        && scheduled.duration_since(last_began) > timetable.period.saturating_mul(3) / 2
}

/// How many runs there have been since the last success. By default, a CronJob keeps only one that has failed.
fn runs_until(timetable: &Timetable, last_began: Timestamp) -> Option<i64> {
    let span = last_began.duration_since(timetable.due_after_success?).as_secs().max(0);
    Some(1 + span.checked_div(timetable.period.as_secs())?)
}
