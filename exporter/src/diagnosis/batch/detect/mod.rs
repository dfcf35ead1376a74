//! Failed Jobs, and at most one symptom for each CronJob.

mod attempt;
mod blocked;
mod failing_runs;
mod jobs;
mod not_started;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::Timestamp;

use crate::diagnosis::model::{Cause, Outlook, Relation, Severity, Stuck, Symptom, Symptoms, Undone, Verdict};
use crate::facts::{CronJob, Job, Key, Kind, Name, ObjectRef, Source, Timing, View, Workload};
pub use jobs::named_job;

/// What the causes of all subjects make of a symptom.
pub type Explain = for<'a> fn(&View<'a>, &Symptom<'a>) -> Option<(&'static Cause, Verdict)>;

pub fn undone_work(found: &mut Symptoms, explain: Explain) {
    let view = found.view;
    let (mut series, mut cron_jobs) = (BTreeMap::<(&Name, &Name), Vec<_>>::new(), BTreeSet::<&Key>::new());
    for (workload, job) in view.source(Source::Jobs).troubled().filter_map(with_job) {
        match &workload.owner {
            _ if job.failed().is_none() || job.is_supervised => {}
            Some(cron_job) => drop(cron_jobs.insert(&cron_job.key)),
            None => series.entry((&workload.object.key.namespace, &job.series)).or_default().push(workload),
        }
    }
    for failed in series.into_values() {
        found.add([Source::Jobs], || jobs::detect(view, failed, explain));
    }
    cron_jobs.extend(view.visible::<CronJob>().filter(|it| needs_a_look(view, it)).map(|it| &it.key));
    of_cron_jobs(found, cron_jobs, explain);
}

fn needs_a_look(view: &View, cron_job: &CronJob) -> bool {
    !cron_job.is_suspended
        && match &cron_job.timing {
            Timing::Unknown => false,
            Timing::Never => true,
            Timing::Known(timetable) => {
                cron_job.last_scheduled > cron_job.last_success
                    || cron_job.last_scheduled.is_none_or(|last| view.age(last) >= timetable.period)
            }
        }
}

fn of_cron_jobs(found: &mut Symptoms, keys: BTreeSet<&Key>, explain: Explain) {
    let view = found.view;
    let mut stuck_pods = HashMap::<&Key, Vec<&Symptom>>::new();
    for symptom in found.all.iter().filter(|it| it.object.kind == Kind::CronJob && it.has_stuck_pods()) {
        stuck_pods.entry(&symptom.object.key).or_default().push(symptom);
    }
    let mut own = Symptoms::new(view);
    for key in keys {
        let pods = stuck_pods.get(key).map_or(&[][..], Vec::as_slice);
        own.add([], || of_cron_job(view, key, pods, explain));
    }
    // A run that crashes as those before it did is no second fault.
    let is_failing = |it: &&Symptom| it.outlook == Outlook::Overdue && it.undone().and_then(Undone::attempt).is_some();
    let failing = HashSet::<&ObjectRef>::from_iter(own.all.iter().filter(is_failing).map(|it| &it.object));
    found.all.retain(|symptom| !(is_a_crash(symptom) && failing.contains(&symptom.object)));
    found.all.extend(own.all);
}

/// `pods` are the symptoms of its runs that are under way.
fn of_cron_job<'a>(view: &View<'a>, key: &Key, pods: &[&Symptom<'a>], explain: Explain) -> Option<Symptom<'a>> {
    let (object, lookup) = (Kind::CronJob.at(key), view.get::<CronJob>(key));
    let cron_job = lookup.found();
    if lookup.is_absent() || cron_job.is_some_and(|cron_job| cron_job.is_suspended) {
        return None;
    }
    let runs = Vec::from_iter(view.pod_owners(&object).into_iter().filter_map(with_job));
    let failing = failing_runs::detect(view, &object, cron_job, &runs, pods, explain);
    let is_failing = failing.as_ref().is_some_and(|symptom| symptom.outlook == Outlook::Overdue);
    let worst = pods.iter().filter(|pod| !(is_failing && is_a_crash(pod))).max_by_key(|pod| pod.outlook);
    let is_held_up = worst.is_some_and(|pod| {
        let is_conclusive = || explain(view, pod).is_some_and(|(_, verdict)| verdict.conclusive);
        pod.impact.is_some() && (pod.outlook == Outlook::Overdue || is_conclusive())
    });
    // Its pod is meant to wait, as in a queue.
    let is_queued = pods.iter().any(|pod| pod.impact.is_none());
    let blocked =
        cron_job.filter(|_| !is_queued).and_then(|it| blocked::detect(view, it, &runs, is_held_up, is_failing));
    let waits_on = Vec::from_iter(is_held_up.then(|| Relation::NeedsPods.to(object.clone())));
    let of_runs = [failing, blocked].into_iter().flatten().map(|it| Symptom { waits_on: waits_on.clone(), ..it });
    let not_started = cron_job.and_then(|cron_job| not_started::detect(view, cron_job, &runs));
    // Of equals the last counts: what keeps the next run from starting matters more than how the last one ended.
    of_runs.chain(not_started).max_by_key(|symptom| (symptom.outlook, symptom.impact))
}

fn is_a_crash(symptom: &Symptom) -> bool {
    matches!(symptom.stuck, Stuck::Container(failing) if failing.restarting)
}

type Run<'a> = (&'a Workload, &'a Job);

fn with_job(workload: &Workload) -> Option<Run<'_>> {
    Some((workload, workload.job.as_deref()?))
}

fn symptom<'a>(object: ObjectRef, undone: Undone<'a>, since: Timestamp, outlook: Outlook) -> Symptom<'a> {
    let stuck = Stuck::Undone(Box::new(undone));
    Symptom { since: Some(since), outlook, impact: Some(Severity::Warning), ..Symptom::of(object, stuck) }
}
