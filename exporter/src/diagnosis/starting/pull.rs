//! What the image causes share.

use crate::diagnosis::model::{Evidence, FailingContainer, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Key, Kind, ObjectRef, Observation, PullFailure, Signal, View};

/// A container whose image cannot be pulled.
pub struct Pull<'a> {
    pub failing: FailingContainer<'a>,
    pub failure: PullFailure,
    said: &'a Observation,
}

impl<'a> Pull<'a> {
    pub fn failing(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Self> {
        let Stuck::CannotStart(failing) = symptom.stuck else { return None };
        let pull = |said: &'a Observation| match said.signal {
            Signal::PullFailed(failure) => Some(Self { failing, failure, said }),
            _ => None,
        };
        match failing.complaints().find_map(pull)? {
            Self { failure: PullFailure::Unstated, .. } => failing.events(view).into_iter().find_map(pull),
            stated => Some(stated),
        }
    }

    /// The subject of a sentence.
    pub fn image(&self, workload: &ObjectRef) -> String {
        let container = self.failing.within(workload);
        match &self.failing.container.image {
            Some(image) => format!("Image {image} of {container}"),
            None => format!("The image of {container}"),
        }
    }

    pub fn evidence(&self) -> Evidence {
        evidence![self.said]
    }

    /// A verdict on the registry, which all of its users share.
    pub fn registry_verdict(&self, symptom: &Symptom, fault: &str, advice: &str) -> Verdict {
        let FailingContainer { pod, container, .. } = self.failing;
        let mut evidence = self.evidence();
        evidence.extend(pod.node.iter().map(|node| format!("That pod is on node {node}")));
        let fix = vec![Step::run(format!("{advice}. To see its answer"), kubectl::on("describe", &pod.object()))];
        let Some(image) = &container.image else {
            let summary = format!("The registry of {} {fault}", self.failing.within(&symptom.object));
            return self.failing.verdict(symptom, summary, evidence, fix);
        };
        let registry = Kind::Registry.at(&Key::global(&host(image).into()));
        Verdict::on(registry.clone(), format!("{registry} {fault}"), evidence, fix)
    }
}

fn host(image: &str) -> &str {
    match image.split_once('/') {
        Some((first, _)) if first.contains(['.', ':']) || first == "localhost" => first,
        _ => "docker.io",
    }
}
