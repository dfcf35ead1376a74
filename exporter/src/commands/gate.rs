//! `kubecause diagnose --wait`: follows a release, for a pipeline.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use jiff::SignedDuration;
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use super::crash_logs;
use super::inputs::Inputs;
use super::live::Live;
use super::release::Release;
use crate::diagnosis::Family;
use crate::facts::{ObjectRef, Questions, Source, View, Why};
use crate::report::{Finding, Policy, Progress, ReleaseStatus, Report};
use crate::sources::api::{connect, snapshot};
use crate::sources::readers::OpenReads;
use crate::text::{count, span};

const USUAL_SOAK: SignedDuration = SignedDuration::from_secs(45);
/// Watches lag each other, so a dead end must be seen for this long.
const SECOND_LOOK: Duration = Duration::from_secs(5);
/// Custom resources are polled, and many do not show that their status is about the spec before the deploy.
const NEXT_POLLS: Duration = Duration::from_secs(45);
const LONGEST_SILENCE: Duration = Duration::from_secs(1);
/// A verdict waits this long at the most for what is being read on demand.
const TIME_FOR_ANSWERS: Duration = Duration::from_secs(5);
/// By then an answer has been evaluated, and has raised any further question.
const AFTER_AN_ANSWER: Duration = Duration::from_secs(1);

/// None while the release cannot be seen.
type Sighting = Result<Option<ReleaseStatus>, String>;

#[derive(Clone, Copy)]
pub struct Patience {
    pub wait: SignedDuration,
    /// One that the user has chosen is served in full. The usual one ends with the wait.
    pub soak: Option<SignedDuration>,
}

/// How the release ended, and what stood in its way. Progress goes to standard error.
pub async fn wait(
    mut inputs: Inputs,
    mut release: Release,
    patience: Patience,
    quotes_logs: bool,
) -> Result<(ReleaseStatus, Report)> {
    let wait: Duration = patience.wait.try_into().ok().context("--wait cannot be negative")?;
    let deadline = Instant::now().checked_add(wait).context("--wait is too long")?;
    let soak = Some(patience.soak.unwrap_or(USUAL_SOAK)).filter(|soak| !soak.is_negative());
    let soak = soak.context("--soak cannot be negative")?;
    let sources = release.sources()?;
    let cluster = connect::connect(&inputs.cluster).await?;
    snapshot::check_reachable(&cluster).await?;
    release.settle_in(&cluster.config.default_namespace);
    if !snapshot::may_list_all_pods(&cluster).await {
        inputs.namespaces.fall_back_to(release.namespaces());
        inputs.namespaces.fall_back_to([cluster.config.default_namespace.as_str().into()].into());
    }
    let (sightings, mut on_sighting) = watch::channel(Ok(None));
    let (mut began, mut applied) = (None, None);
    let observe = move |view: &View, questions: &mut Questions| {
        let workloads = release.workloads(view, *began.get_or_insert(view.now)).map_err(|error| error.to_string());
        // Its verdict is kept, or the next sighting could replace it before it is read.
        if matches!(workloads, Ok(Some(_))) {
            applied.get_or_insert_with(|| release.check_applied(view).map_err(|error| error.to_string()));
        }
        let workloads = applied.clone().unwrap_or(Ok(())).and(workloads);
        let status = |workloads: Vec<_>| {
            ReleaseStatus::at(view, &workloads, |object| release.has_other_part(view, object), soak)
        };
        let sighting = workloads.map(|workloads| workloads.map(status));
        crash_logs::keep_those_of(sighting.iter().flatten().flat_map(ReleaseStatus::concerns), questions, view);
        for status in sighting.iter().flatten().flat_map(|status| &status.rollouts) {
            crash_logs::ask_about_failed_job(&status.workload, questions, view);
        }
        drop(sightings.send_replace(sighting));
    };
    let live = Live::observed(&cluster, &inputs, Policy { quotes_logs, ..Policy::default() }, observe)?;
    let (reports, open_reads) = (live.reports.clone(), live.open_reads.clone());
    let limits = Limits { sources, deadline, may_cut_soak: patience.soak.is_none() };
    let mut outcome = None;
    live.run_until(async { outcome = Some(follow(&mut on_sighting, &reports, &open_reads, &limits).await) }).await?;
    let status = outcome.context("stopped watching")??;
    let report = Report { findings: status.findings(), suspected: Vec::new(), ..Report::clone(&reports.borrow()) };
    Ok((status, report))
}

pub(crate) struct Limits {
    /// What must be seen.
    pub sources: Vec<Source>,
    pub deadline: Instant,
    pub may_cut_soak: bool,
}

pub(crate) async fn follow(
    sightings: &mut watch::Receiver<Sighting>,
    reports: &watch::Receiver<std::sync::Arc<Report>>,
    open_reads: &OpenReads,
    limits: &Limits,
) -> Result<ReleaseStatus> {
    let mut log = ProgressLog { started: Instant::now(), said: HashMap::new() };
    let mut dead_end: Option<(String, Instant)> = None;
    let mut has_awaited_answers = false;
    let mut abandoned = None;
    loop {
        // Nothing is sighted while nothing at all can be seen.
        if let Ok(changed) = timeout(LONGEST_SILENCE, sightings.changed()).await {
            changed?;
        }
        let is_late = Instant::now() >= limits.deadline;
        let Some(status) = sightings.borrow_and_update().clone().map_err(anyhow::Error::msg)? else {
            check_sight(&reports.borrow(), &limits.sources, is_late)?;
            continue;
        };
        // A failed Job may have been deleted while its log was being read.
        if let Some(abandoned) = abandoned.take().filter(|_| !status.is_abandoned()) {
            return Ok(abandoned);
        }
        log.tell_news(&status);
        let second_look = status.dead_end().map_or(SECOND_LOOK, time_for_second_look);
        dead_end = status.dead_end().map(|finding| match dead_end {
            Some((id, since)) if id == finding.id => (id, since),
            _ => (finding.id.clone(), Instant::now()),
        });
        if status.is_up() && (!status.is_soaking() || (is_late && limits.may_cut_soak)) {
            if status.is_soaking() {
                log.say("The time is up, which cuts the soak short. Nothing has failed so far.");
            } else if status.rollouts.len() != 1 {
                log.say(&format!("The release is up, with {}.", count(status.rollouts.len(), "workload")));
            }
            return Ok(status);
        }
        let verdict = if status.is_abandoned() {
            None
        } else if dead_end.as_ref().is_some_and(|(_, since)| since.elapsed() >= second_look) {
            Some("Waiting cannot help.")
        } else if is_late && !status.is_up() {
            Some("The time is up.")
        } else {
            has_awaited_answers = false;
            continue;
        };
        if std::mem::replace(&mut has_awaited_answers, true) {
            verdict.inspect(|verdict| log.say(verdict));
            return Ok(status);
        }
        abandoned = Some(status).filter(ReleaseStatus::is_abandoned);
        let _ = timeout(TIME_FOR_ANSWERS, open_reads.settle(AFTER_AN_ANSWER)).await;
        sightings.mark_changed();
    }
}

fn time_for_second_look(dead_end: &Finding) -> Duration {
    if dead_end.family == Family::Operators { NEXT_POLLS } else { SECOND_LOOK }
}

struct ProgressLog {
    started: Instant,
    said: HashMap<ObjectRef, String>,
}

impl ProgressLog {
    fn say(&self, line: &str) {
        eprintln!("{:>6}  {line}", span(self.started.elapsed().try_into().unwrap_or_default()));
    }

    fn tell_news(&mut self, status: &ReleaseStatus) {
        let mut seen = HashSet::new();
        for Progress { object, line, is_done } in status.progress() {
            // Most of a namespace has no part in a deploy.
            let is_untouched = is_done && status.rollouts.len() > 1 && !self.said.contains_key(&object);
            if seen.insert(object.clone()) && !is_untouched && self.said.get(&object) != Some(&line) {
                self.say(&line);
                self.said.insert(object, line);
            }
        }
    }
}

/// An outage may pass, but a missing permission will not.
fn check_sight(report: &Report, sources: &[Source], is_late: bool) -> Result<()> {
    let blind = report.blind.iter().find(|blind| sources.contains(&blind.source));
    match blind.map(|blind| (blind.source, blind.blindness.why)) {
        Some((source, Why::Forbidden | Why::NotGranted)) => bail!("not allowed to list and watch {source}"),
        Some((source, why)) if is_late => bail!("the time is up, and {source} cannot be seen ({why})"),
        None if is_late => bail!("the time is up, and the cluster has not yet been listed"),
        _ => Ok(()),
    }
}
