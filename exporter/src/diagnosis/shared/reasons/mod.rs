//! What to say and to advise, given the reason that a container's log gives.
//!
//! A reason changes a verdict's words and steps, and never its cause or its certainty: those must be the same whether or
//! not the log can be read. A log can say anything, so it is checked against the facts, and leads to no destructive step.

pub mod addresses;
mod connections;
mod crowded;
mod files;
mod memory;
mod names;
mod permissions;
mod program;
mod rbac;
mod read_only;
mod surroundings;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::loops::before;
use super::restarts::{RestartReason, restart_reason, was_stopped};
use super::{kubectl, template};
use crate::diagnosis::model::{Command, Depth, Evidence, FailingContainer, LoggedReason, Step, Verdict, evidence};
use crate::facts::messages::endings::ExitReason;
use crate::facts::{ContainerSetup, LastWords, ObjectRef, View, WordsOrigin};
use crate::text::capitalized;

pub use crowded::{crowded_server, servers_to_ask};

/// From a program's last error to its exit.
const TIME_TO_GIVE_UP: SignedDuration = SignedDuration::from_secs(30);

/// One container, and the workload to change for it.
#[derive(Clone, Copy)]
struct Case<'v, 'a> {
    view: &'v View<'a>,
    workload: &'v ObjectRef,
    failing: FailingContainer<'a>,
}

struct Explanation {
    /// What follows "because". It is part of a label, so it has nothing that changes from one run to the next.
    clause: String,
    evidence: Evidence,
    fix: Vec<Step>,
    fault: Fault,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    /// It lasts until someone changes something.
    Lasting,
    /// It may pass, as while an install goes on.
    MayPass,
    /// It may pass, and may come from a Service that is down.
    MayLieElsewhere,
}

impl Explanation {
    fn new(fault: Fault, clause: impl Into<String>, fix: Vec<Step>) -> Self {
        Self { clause: clause.into(), evidence: Evidence::default(), fix, fault }
    }

    fn shown_by(mut self, evidence: impl IntoIterator<Item = String>) -> Self {
        self.evidence.extend(evidence);
        self
    }
}

impl<'a> FailingContainer<'a> {
    pub fn logged_reason(self, view: &View<'a>) -> Option<LoggedReason> {
        let LastWords { ending, pod, origin, .. } = self.last_words(view)?;
        let reason = ending.reason.clone()?;
        let gave_up = ending.is_last_word && origin != WordsOrigin::RunningContainer && self.gives_up(view);
        Some(LoggedReason { reason, depth: if gave_up { Depth::Reason } else { Depth::Symptom }, pod, origin })
    }

    /// Whether its last run ended with an error of its own, and was not stopped.
    pub fn gives_up(self, view: &View<'a>) -> bool {
        matches!(restart_reason(view, self), Some((RestartReason::Crash(_), run)) if !was_stopped(run))
    }

    /// The earliest that the run which has ended can have met its error. None unless it is restarting.
    pub fn last_tried(self) -> Option<Timestamp> {
        let run = self.status.last_run.as_deref().filter(|_| self.restarting)?;
        Some(run.started.max(before(run.finished, TIME_TO_GIVE_UP)))
    }

    /// Adds the reason from its log, if there is one, to a verdict on it. That is called the cause of its exit only if it
    /// gave up with that error. Otherwise the verdict only tells what the log says.
    pub fn with_logged_reason(self, view: &View<'a>, workload: &ObjectRef, verdict: Verdict) -> Verdict {
        let case = Case { view, workload, failing: self };
        match self.logged_reason(view) {
            Some(logged) if logged.depth == Depth::Reason => case.blame(logged, verdict),
            Some(logged) => case.mention(logged, verdict),
            None => verdict,
        }
    }

    /// The same for a verdict that stands whatever the log says.
    pub fn mentioning(self, view: &View<'a>, workload: &ObjectRef, logged: LoggedReason, verdict: Verdict) -> Verdict {
        Case { view, workload, failing: self }.mention(logged, verdict)
    }
}

impl<'a> Case<'_, 'a> {
    fn blame(self, mut logged: LoggedReason, verdict: Verdict) -> Verdict {
        let Self { view, workload, failing } = self;
        let Explanation { clause, evidence, mut fix, fault } = self.explain(&logged.reason);
        if fault == Fault::MayLieElsewhere {
            logged.depth = Depth::Symptom;
        }
        let ends = if failing.pod.spec.restarts_always || failing.restarting { "exits" } else { "has failed" };
        fix.push(failing.log_step("To read the error in full"));
        Verdict {
            conclusive: verdict.conclusive || (fault == Fault::Lasting && failing.keeps_failing(view)),
            summary: capitalized(format!("{} {ends} because {clause}", failing.within(workload))),
            evidence: evidence![logged].then(evidence).then(verdict.evidence),
            fix,
            ..verdict
        }
    }

    fn mention(self, logged: LoggedReason, mut verdict: Verdict) -> Verdict {
        let Explanation { clause, evidence, mut fix, .. } = self.explain(&logged.reason);
        verdict.summary += &format!("; by its log, {clause}");
        verdict.evidence.push(LoggedReason { depth: Depth::Symptom, ..logged });
        verdict.evidence = verdict.evidence.then(evidence);
        if let Some(first) = fix.first_mut() {
            first.text = format!("For the error in its log: {}", first.text);
        }
        // A change that the verdict leads with rests on more than a log, and keeps the steps that go with it.
        let leads_with_a_change = verdict.fix.first().is_none_or(|first| !first.edits.is_empty());
        let place = if leads_with_a_change { verdict.fix.len() } else { 1 };
        verdict.fix.splice(place..place, fix);
        verdict
    }

    fn explain(self, reason: &ExitReason) -> Explanation {
        use ExitReason::*;
        match reason {
            MissingVariable { name } => self.missing_variable(name.as_deref()),
            MissingSetting { name } => self.missing_setting(name.as_deref()),
            MissingCommand { name } => self.missing_command(name.as_deref()),
            MissingModule { name } => self.missing_module(name.as_deref()),
            BadFlag { flag } => self.bad_flag(flag.as_deref()),
            WrongArchitecture => self.wrong_architecture(),
            MigrationFailed { tool } => self.failed_migration(*tool),
            PrivilegedPort { port } => self.privileged_port(*port),
            AddressInUse { port } => self.address_in_use(*port),
            MissingFile { path } => self.missing_file(self.place(path.as_deref())),
            BadConfig { path, line } => self.bad_config(self.place(path.as_deref()), *line),
            DiskFull { path } => self.full_disk(self.place(path.as_deref())),
            PermissionDenied { path } => self.denied_permission(self.place(path.as_deref())),
            ReadOnlyFilesystem { path } => self.read_only(self.place(path.as_deref())),
            NameNotResolved { host } => self.unresolved_name(host.as_ref()),
            ConnectionRefused { address, server } => self.callee(address.as_ref(), *server).refuses(),
            ConnectionTimedOut { address, server } => self.callee(address.as_ref(), *server).times_out(),
            ConnectionFailed { address, server } => self.callee(address.as_ref(), *server).fails(),
            AuthenticationRefused { address, server } => self.callee(address.as_ref(), *server).refuses_credentials(),
            TooManyConnections { address, server } => self.callee(address.as_ref(), *server).is_crowded(),
            BadCertificate { fault, address } => self.callee(address.as_ref(), None).has_bad_certificate(*fault),
            Forbidden(request) => self.forbidden(request),
            OutOfMemory { area } => self.out_of_memory(*area),
            IncompatibleData => self.incompatible_data(),
            VersionMismatch => self.version_mismatch(),
            FolderNotEmpty { path } => self.folder_not_empty(self.place(path.as_deref())),
            FolderForFile { path } => self.folder_for_file(self.place(path.as_deref())),
            MissingDatabase { name } => self.missing_database(name.as_deref()),
            MissingInterpreter { path } => self.missing_interpreter(self.place(path.as_deref())),
            OldRuntime => self.old_runtime(),
            NotPermitted { operation, path } => self.not_permitted(*operation, self.place(path.as_deref())),
            OutOfWatches => self.out_of_watches(),
            MissingApiKind { name } => self.missing_api_kind(name.as_deref()),
            ServiceLink => self.service_link(),
        }
    }

    /// None in an older recording.
    fn setup(self) -> Option<&'a ContainerSetup> {
        self.failing.pod.spec.setup.as_ref()?.of(&self.failing.container.name)
    }

    /// Steps that merge `spec` into the workload's template.
    fn patch_steps(self, change: &str, spec: &Value) -> Vec<Step> {
        self.command_steps(change, template::patch_command(self.workload, spec))
    }

    fn command_steps(self, change: &str, command: Command) -> Vec<Step> {
        let Self { view, workload, failing } = self;
        if template::is_injected(view, workload, &failing.container.name) {
            return vec![failing.injection_step(change)];
        }
        let mut steps = template::command_steps(change, workload, command, None);
        steps.extend(template::warn_of_broken_pod(workload, failing.pod));
        steps
    }

    /// For a change whose value is not known.
    fn edit_step(self, change: &str) -> Step {
        match template::is_injected(self.view, self.workload, &self.failing.container.name) {
            true => self.failing.injection_step(change),
            false => kubectl::template_step(change, self.workload),
        }
    }
}
