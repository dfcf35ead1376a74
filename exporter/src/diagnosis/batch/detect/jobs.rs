//! A Job that has failed, and that nothing runs again by itself.

use super::{Explain, attempt, symptom, with_job};
use crate::diagnosis::model::{Outlook, Symptom, Undone};
use crate::facts::{ObjectRef, Rollout, Source, View, Workload};

/// `failed` are those of one series that have failed lately.
pub fn detect<'a>(view: &View<'a>, mut failed: Vec<&'a Workload>, explain: Explain) -> Option<Symptom<'a>> {
    let series = view.source(Source::Jobs).mentioning::<Workload>(&failed.first()?.series()?).seen();
    let successes = series.into_iter().filter_map(with_job).filter(|(_, job)| job.succeeded().is_some());
    let last_success = successes.map(|(workload, _)| workload.created).max();
    // One that was created before the failure is other work, such as another shard.
    failed.retain(|workload| workload.failed() > last_success);
    failed.sort_by_key(|workload| (workload.failed(), &workload.object));
    of_failures(view, failed.first()?, failed.last()?, explain)
}

/// For someone who names a failed Job, however old it is and whoever made it.
pub fn named_job<'a>(view: &View<'a>, job: &ObjectRef, explain: Explain) -> Option<Symptom<'a>> {
    let job = view.workload(job).found().filter(|job| job.rollout == Rollout::Failed)?;
    of_failures(view, job, job, explain)
}

fn of_failures<'a>(view: &View<'a>, first: &'a Workload, last: &'a Workload, explain: Explain) -> Option<Symptom<'a>> {
    let undone = Undone::JobFailed { last: attempt::failed_job(view, last, explain), first };
    Some(symptom(last.known_as().clone(), undone, first.failed()?, Outlook::Overdue))
}
