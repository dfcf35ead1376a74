//! What the causes about one container share.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::{kubectl, template};
use crate::diagnosis::model::{Evidence, FailingContainer, Step, Stuck, Symptom, Verdict};
use crate::facts::{BadProgram, ContainerState, ObjectRef, Observation, Pod, Role, Run, Signal, StartFailure, View};
use crate::measures::pending::Stage;
use crate::text::capitalized;

const BRIEF_RUN: SignedDuration = SignedDuration::from_secs(5);

impl<'a> FailingContainer<'a> {
    /// The init container that a pod waits for, and since when that has been running.
    pub fn running_init(pod: &'a Pod) -> Option<(Self, Timestamp)> {
        pod.containers().find_map(|(container, status)| match (container.role, status.state) {
            (Role::Init, ContainerState::Running { since }) => {
                Some((Self { pod, container, status, restarting: false }, since))
            }
            _ => None,
        })
    }

    /// What the pod's status says about it.
    pub fn complaints(self) -> impl Iterator<Item = &'a Observation> {
        self.pod.complaints.iter().filter(|complaint| complaint.container.as_ref() == Some(&self.container.name))
    }

    /// The events about it, or about its whole pod, newest first.
    pub fn events(self, view: &View<'a>) -> Vec<&'a Observation> {
        let mut events = view.events(&self.pod.object(), self.pod.uid);
        events.retain(|event| event.container.as_ref().is_none_or(|name| *name == self.container.name));
        events
    }

    pub fn start_failure(self) -> Option<(&'a StartFailure, &'a Observation)> {
        self.complaints().find_map(|complaint| match &complaint.signal {
            Signal::CannotStart(failure) => Some((failure, complaint)),
            _ => None,
        })
    }

    /// "container web of Deployment shop/web"
    pub fn within(self, workload: &ObjectRef) -> String {
        let init = if self.container.role == Role::Init { "init " } else { "" };
        format!("{init}container {} of {workload}", self.container.name)
    }

    pub fn run_evidence(self, run: &Run) -> String {
        format!("In pod {}, {}", self.pod.key.name, self.status.describe(run))
    }

    pub fn log_step(self, advice: impl Into<String>) -> Step {
        // Between runs, the plain log is the last run's, and `--previous` may ask for one that is gone.
        let wants_previous = self.restarting && self.status.runs().any(|run| run.length() > BRIEF_RUN);
        Step::run(advice, kubectl::logs(&self.pod.object(), &self.container.name, wants_previous))
    }

    /// Steps that merge `fields` into the container in its workload's template.
    pub fn patch_steps(self, view: &View, change: &str, workload: &ObjectRef, fields: Value) -> Vec<Step> {
        if template::is_injected(view, workload, &self.container.name) {
            // A patch would give the template a container of that name.
            return vec![self.injection_step(change)];
        }
        let spec = template::containers_patch([(&self.container.name, self.container.role, fields)]);
        template::patch_steps(change, workload, &spec, Some(self.pod))
    }

    pub fn injection_step(self, change: &str) -> Step {
        Step::say(format!("{change}, in the settings of the webhook that adds container {}", self.container.name))
    }

    /// A confirmed verdict on this container of the symptom's workload. `summary` may begin with `within`.
    pub fn verdict(self, symptom: &Symptom, summary: String, evidence: Evidence, fix: Vec<Step>) -> Verdict {
        let summary = capitalized(summary);
        Verdict { subject: self.container.name.clone(), ..Verdict::on(symptom.object.clone(), summary, evidence, fix) }
    }
}

impl<'a> Symptom<'a> {
    /// The container whose log may explain it.
    pub fn logging_container(&self) -> Option<FailingContainer<'a>> {
        match self.stuck {
            Stuck::Container(failing) => Some(failing),
            Stuck::Pending(pod, Stage::Init) => FailingContainer::running_init(pod).map(|(failing, _)| failing),
            _ => self.undone()?.failed_container(),
        }
    }
}

/// What to do about the command of a "container" or a "probe".
pub fn command_remedy(program: &BadProgram, of: &str) -> String {
    match program {
        BadProgram::Missing(_) => format!("Correct the {of}'s command, or add the program to the image"),
        BadProgram::NotExecutable(_) => format!("Correct the {of}'s command, or make the program executable"),
        BadProgram::CommandLine => format!("Make each word of the {of}'s command an item of its own, or use sh -c"),
        BadProgram::Unspecified => format!("Give the {of} a command"),
    }
}
