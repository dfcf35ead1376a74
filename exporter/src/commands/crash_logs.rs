//! Which logs `diagnose` reads, and where it may quote them.

use std::collections::HashSet;
use std::io::IsTerminal;

use jiff::Timestamp;

use super::target::{self, Target};
use crate::diagnosis;
use crate::engine::Engine;
use crate::facts::{Change, FailedRun, Name, ObjectRef, Questions, Source, View, Workload};
use crate::sources::readers::crash_logs::CrashLogOptions;
use crate::sources::{Batch, Wanted};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Excerpts {
    /// On a terminal, unless the variable CI is set. Not in Markdown or HTML, nor to an assistant
    Auto,
    Always,
    Never,
}

impl Excerpts {
    pub fn are_shown(self) -> bool {
        match self {
            // Many a pipeline gives its steps a terminal, and publishes what they print.
            Self::Auto => std::io::stdout().is_terminal() && std::env::var_os("CI").is_none(),
            Self::Always => true,
            Self::Never => false,
        }
    }
}

/// The logs yet to be read of the findings that will be shown.
pub fn wanted(
    engine: &mut Engine,
    options: &CrashLogOptions,
    target: Option<&Target>,
    namespace: Option<&Name>,
    now: Timestamp,
) -> Wanted {
    let mut wanted = Wanted::default();
    engine.ask_questions(now);
    engine.update_wanted(&mut wanted, None, now);
    if (target.is_some() || namespace.is_some()) && wanted.questions.unread_runs().next().is_some() {
        let (mut report, view) = (engine.preview(now), engine.view(now));
        // The final report says what is wrong with the target.
        if target::narrow(&mut report, &view, target, namespace).is_err() {
            report.findings.clear();
        }
        // A suspicion may become a finding only through a caller's log, which may be in another namespace.
        let callers = Vec::from_iter(wanted.questions.unread_runs().filter(|run| run.is_of_a_caller()).cloned());
        keep_those_of(report.findings.iter().flat_map(|finding| finding.concerns()), &mut wanted.questions, &view);
        let is_near = |run: &FailedRun| {
            let pod = view.pod(&run.alike.sibling(&run.pod)).found();
            let workload = pod.and_then(|pod| view.workload(&view.workload_of(pod)).found());
            let called = workload.into_iter().flat_map(Workload::addresses).map(|address| &address.service.namespace);
            namespace.is_none_or(|wanted| called.chain([&run.alike.namespace]).any(|namespace| namespace == wanted))
        };
        wanted
            .questions
            .crash_logs
            .extend(callers.into_iter().filter(is_near).map(|run| (run.alike.clone(), Some(run))));
    }
    let view = engine.view(now);
    if let Some(object) = target.and_then(|target| target.only_instance(&view, namespace).ok().flatten()) {
        ask_about_failed_job(&object, &mut wanted.questions, &view);
        wanted
            .questions
            .crash_logs
            .extend(diagnosis::unread_log_of(&view, &object).map(|run| (run.alike.clone(), Some(run))));
    }
    options.narrow(&mut wanted.questions);
    wanted
}

pub fn ask_about_failed_job(object: &ObjectRef, questions: &mut Questions, view: &View) {
    if let Some(symptom) = diagnosis::failed_job(view, object) {
        questions.crash_logs.extend(diagnosis::questions(view, &[symptom]).crash_logs);
    }
}

/// Takes back the questions about the logs of any other workload.
pub fn keep_those_of<'o>(workloads: impl Iterator<Item = &'o ObjectRef>, questions: &mut Questions, view: &View) {
    let workloads: HashSet<&ObjectRef> = workloads.collect();
    questions.crash_logs.retain(|alike, run| {
        let pod = run.as_ref().and_then(|run| view.pod(&alike.sibling(&run.pod)).found());
        // A server is asked about only because of a log that has been read.
        run.as_ref().is_some_and(FailedRun::is_of_a_server)
            || pod.is_some_and(|pod| workloads.contains(&view.workload_of(pod)))
    });
}

/// Takes out what dumps and recordings bring of the logs that are not to be read.
pub fn narrow_files(changes: &mut Batch, options: &CrashLogOptions) {
    changes.retain(|change| match change {
        Change::Put { source: Source::CrashLogs, object } => options.allow(&object.entry.key.namespace),
        Change::Sight { source: Source::CrashLogs, .. } => options.is_on(),
        _ => true,
    });
}

/// Whether a round of reads brought answers and no failure, so that another is worth it.
pub fn went_well(round: &Batch) -> bool {
    round.iter().any(|change| matches!(change, Change::Put { .. }))
        && !round.iter().any(|change| matches!(change, Change::Sight { sees, .. } if sees.blindness().is_some()))
}
