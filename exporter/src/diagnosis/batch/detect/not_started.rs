//! A CronJob whose run is due, and has no Job.

use jiff::{SignedDuration, Timestamp};

use super::blocked::forbids_the_next;
use super::{Run, symptom};
use crate::diagnosis::model::{Hindrance, Outlook, Relation, Severity, Symptom, Undone};
use crate::facts::{CronJob, Kind, Observation, Refusal, Signal, Source, Timetable, Timing, View};

const REFUSAL_PATIENCE: SignedDuration = SignedDuration::from_mins(1);
const LATE: SignedDuration = SignedDuration::from_mins(5);
/// Where only the clock tells. A bundle's files may be gathered this far apart, and a control plane's upgrade takes time.
const SILENT_PATIENCE: SignedDuration = SignedDuration::from_hours(1);
/// The controller may well take this long.
const SAFE_DEADLINE_SECONDS: u32 = 10;

pub fn detect<'a>(view: &View<'a>, cron_job: &'a CronJob, runs: &[Run]) -> Option<Symptom<'a>> {
    let object = Kind::CronJob.at(&cron_job.key);
    let not_started =
        |hindrance, since, outlook| symptom(object.clone(), Undone::NotStarted(cron_job, hindrance), since, outlook);
    if cron_job.timing == Timing::Never {
        // It is a common way to keep a template for runs by hand.
        let never = not_started(Hindrance::NoSuchDay, view.now, Outlook::Overdue);
        return Some(Symptom { since: None, impact: Some(Severity::Info), ..never });
    }
    let timetable = cron_job.timetable()?;
    if forbids_the_next(cron_job) && !has_only_ended(view, runs) {
        return None;
    }
    let complaints = complaints(view, cron_job, timetable, runs);
    if let Some(&(hindrance, event)) = complaints.first() {
        // A refusal names the Job, so each run has an event of its own. Others go on counting after any number of runs.
        let first = complaints.iter().map(|(_, event)| event.first).min()?;
        let since = cron_job.last_scheduled.map_or(first, |_| first.max(timetable.due.min(event.last)));
        let mut symptom = not_started(hindrance, since, Outlook::after(view, since, REFUSAL_PATIENCE));
        if let Signal::Refused(Refusal::WebhookFailed { service: Some(service), .. }) = &event.signal {
            symptom.waits_on.push(Relation::CallsWebhook.to(Kind::Service.at(service)));
        }
        return Some(symptom);
    }
    // A Job counts even if the status does not have it.
    let after_newest = runs.iter().map(|(run, _)| run.created).max().filter(|created| *created >= timetable.owed);
    let due = after_newest.and_then(|created| created.checked_add(timetable.period).ok()).unwrap_or(timetable.owed);
    let deadline = cron_job.starting_deadline_seconds;
    let is_too_short = deadline.is_some_and(|seconds| seconds < SAFE_DEADLINE_SECONDS);
    // Only events tell a moment's delay from a refusal.
    let grace = if view.can_see(Source::Events) { LATE } else { SignedDuration::ZERO };
    if view.seen_for(due) < grace || (deadline.is_some() && may_have_skipped_it(view, timetable, runs)) {
        return None;
    }
    let (hindrance, patience) = match deadline {
        Some(seconds) if is_too_short => (Hindrance::StartingDeadline(seconds), LATE),
        _ if is_controller_idle(view, due) => (Hindrance::ControllerIdle, SILENT_PATIENCE),
        Some(seconds) => (Hindrance::StartingDeadline(seconds), SILENT_PATIENCE),
        None => (Hindrance::Unknown, SILENT_PATIENCE),
    };
    // An edit that nothing dates may have resumed it a moment ago. It then skips what is past its deadline.
    let may_be_resumed = timetable.edited.is_none() && deadline.is_some() && !is_too_short;
    // Files show nothing of the time after their end.
    let is_sure = !may_be_resumed && (view.seen_for(due) >= patience || view.age(due) < patience);
    Some(not_started(hindrance, due, if is_sure { Outlook::after(view, due, patience) } else { Outlook::NORMAL }))
}

/// Its status says that a Job runs, and all of them ended a while ago: nobody keeps that status.
fn has_only_ended(view: &View, runs: &[Run]) -> bool {
    !runs.is_empty() && runs.iter().all(|(_, job)| job.end.is_some_and(|(time, _)| view.seen_for(time) >= LATE))
}

/// Whether a long run that failed has just made it skip one, as Forbid asks, and the next is still to come.
fn may_have_skipped_it(view: &View, timetable: &Timetable, runs: &[Run]) -> bool {
    let ends = runs.iter().filter_map(|(_, job)| job.failed());
    ends.max().is_some_and(|end| end >= timetable.due && view.seen_for(end) < timetable.period.saturating_add(LATE))
}

/// What the controller has said about a run that is still to start, newest first.
fn complaints<'a>(
    view: &View<'a>,
    cron_job: &CronJob,
    timetable: &Timetable,
    runs: &[Run],
) -> Vec<(Hindrance<'a>, &'a Observation)> {
    let is_current = |event: &&Observation| {
        cron_job.last_scheduled.is_none_or(|last| event.last.duration_since(last) >= timetable.period)
            && runs.iter().all(|(run, _)| run.created < event.last)
    };
    let events = view.events(&Kind::CronJob.at(&cron_job.key), cron_job.uid);
    let hindrance = |event: &'a Observation| match event.signal {
        Signal::Refused(_) => Some((Hindrance::Refused(event), event)),
        Signal::UnknownTimeZone => Some((Hindrance::UnknownZone(event), event)),
        _ => None,
    };
    events.into_iter().filter(is_current).filter_map(hindrance).collect()
}

/// One CronJob alone cannot show that, and without events it may as well be refused.
fn is_controller_idle(view: &View, due: Timestamp) -> bool {
    #[derive(PartialEq, Eq, Hash)]
    struct LastScheduled;
    let (scheduled, last) = view.remember(LastScheduled, || {
        let scheduled = || view.visible::<CronJob>().filter(|it| !it.is_suspended && it.timetable().is_some());
        (scheduled().count(), scheduled().filter_map(|cron_job| cron_job.last_scheduled).max())
    });
    scheduled > 1 && last < Some(due) && view.can_see(Source::Events)
}
