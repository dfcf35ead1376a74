//! What the image causes share.

use serde_json::json;

use super::image_name;
use super::lasting::has_outlasted_an_install;
use crate::diagnosis::model::{Evidence, FailingContainer, Outlook, Share, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::{kubectl, template};
use crate::facts::{Key, Kind, Name, ObjectRef, Observation, Pod, PullFailure, Signal, View};
use crate::text::list;

/// A container whose image cannot be pulled, or that of a volume which it mounts.
pub struct Pull<'a> {
    pub failing: FailingContainer<'a>,
    pub failure: PullFailure,
    /// None in an older recording.
    pub image: Option<&'a Name>,
    /// The volume, if the image is not the container's own.
    volume: Option<&'a Name>,
    said: &'a Observation,
}

impl<'a> Pull<'a> {
    pub fn failing(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Self> {
        let Stuck::CannotStart(failing) = symptom.stuck else { return None };
        let parts = |said: &'a Observation| match &said.signal {
            Signal::PullFailed(failure, image) => Some((*failure, image.as_ref(), said)),
            _ => None,
        };
        let (mut failure, mut named, mut said) = failing.complaints().find_map(parts)?;
        let events = || failing.events(view).into_iter().filter_map(parts);
        if failure == PullFailure::Unstated {
            let is_its = |theirs: Option<&Name>| theirs.zip(named).is_none_or(|(a, b)| image_name::is_same(a, b));
            (failure, named, said) = events().find(|(_, theirs, _)| is_its(*theirs))?;
        }
        let (own, volumes) = (failing.container.image.as_ref(), &failing.pod.spec.image_volumes);
        let volume = volumes.iter().find(|(_, image)| {
            let named = named.or_else(|| events().find(|(theirs, ..)| *theirs == failure)?.1);
            Some(image) != own && named.is_some_and(|named| image_name::is_same(named, image))
        });
        let image = volume.map(|(_, image)| image).or(own);
        Some(Self { failing, failure, image, volume: volume.map(|(name, _)| name), said })
    }

    /// The subject of a sentence.
    pub fn image_of(&self, workload: &ObjectRef) -> String {
        let user = match self.volume {
            Some(volume) => format!("volume {volume} of {workload}"),
            None => self.failing.within(workload),
        };
        match self.image {
            Some(image) => format!("Image {image} of {user}"),
            None => format!("The image of {user}"),
        }
    }

    /// What another pod of the workload has in the image's place.
    fn counterpart(&self, pod: &'a Pod) -> Option<&'a Name> {
        match self.volume {
            Some(volume) => pod.spec.image_volumes.iter().find(|(name, _)| name == volume).map(|(_, image)| image),
            None => pod.spec.containers.iter().find(|other| other.name == self.failing.container.name)?.image.as_ref(),
        }
    }

    /// A ready pod of the workload that has this very image.
    pub fn runs_in(&self, view: &View<'a>, workload: &ObjectRef) -> Option<&'a Pod> {
        let image = self.image?;
        template::working_pods(view, workload).into_iter().find(|pod| self.counterpart(pod) == Some(image))
    }

    /// The other image that the workload's ready pods have.
    pub fn earlier_image(&self, view: &View<'a>, workload: &ObjectRef) -> Option<&'a Name> {
        let images = template::working_pods(view, workload).into_iter().filter_map(|pod| self.counterpart(pod));
        images.into_iter().find(|image| self.image.is_some_and(|own| own != *image))
    }

    pub fn replace_steps(&self, view: &View, change: &str, workload: &ObjectRef, image: &str) -> Vec<Step> {
        let Some(volume) = self.volume else {
            return self.failing.patch_steps(view, change, workload, json!({"image": image}));
        };
        let spec = json!({"volumes": [{"name": volume, "image": {"reference": image}}]});
        template::patch_steps(change, workload, &spec, Some(self.failing.pod))
    }

    /// The `remedy`, with a command that goes back to the earlier image if there is one.
    pub fn remedy_steps(&self, view: &View<'a>, remedy: &str, workload: &ObjectRef) -> Vec<Step> {
        match self.earlier_image(view, workload) {
            Some(image) => self.replace_steps(
                view,
                &format!("{remedy}. Its ready pods run {image}. To go back to that"),
                workload,
                image,
            ),
            None => vec![kubectl::template_step(remedy, workload)],
        }
    }

    /// Whether the answer will stay as it is. Where another node has got the image, this one may still be being set up.
    pub fn is_lasting(&self, view: &View<'a>, symptom: &Symptom) -> bool {
        has_outlasted_an_install(view, symptom) && self.runs_in(view, &symptom.object).is_none()
    }

    /// Its part in an outage of `object`.
    pub fn share(&self, view: &View<'a>, symptom: &Symptom, object: ObjectRef) -> Share {
        Share { conclusive: symptom.outlook == Outlook::Overdue || self.is_lasting(view, symptom), ..Share::of(object) }
    }

    /// The pull secrets that its kubelet cannot find, with the event that says so.
    pub fn missing_secrets(&self, view: &View<'a>) -> Option<(String, &'a Observation)> {
        self.failing.events(view).into_iter().find_map(|event| match &event.signal {
            Signal::PullSecretsMissing(names) if !names.is_empty() => Some((list(names, 3), event)),
            _ => None,
        })
    }

    pub fn evidence(&self, view: &View<'a>, workload: &ObjectRef) -> Evidence {
        let mut evidence = evidence![self.said];
        evidence.extend(self.runs_in(view, workload).and_then(|pod| {
            Some(format!("Pod {} runs the same image, which node {} already has", pod.key.name, pod.node.as_ref()?))
        }));
        evidence
    }

    /// A verdict on the workload. `fault` follows the image's name.
    pub fn verdict(&self, view: &View<'a>, symptom: &Symptom, fault: &str, fix: Vec<Step>) -> Verdict {
        let summary = format!("{} {fault}", self.image_of(&symptom.object));
        let verdict = self.failing.verdict(symptom, summary, self.evidence(view, &symptom.object), fix);
        Verdict { subject: self.volume.unwrap_or(&self.failing.container.name).clone(), ..verdict }
    }

    /// A verdict on the registry, which all of its users share.
    pub fn registry_verdict(&self, view: &View<'a>, symptom: &Symptom, fault: &str, advice: &str) -> Verdict {
        let (pod, workload) = (self.failing.pod, &symptom.object);
        let mut evidence = self.evidence(view, workload);
        evidence.extend(pod.node.iter().map(|node| format!("Pod {} is on node {node}", pod.key.name)));
        let mut fix = vec![Step::run(format!("{advice}. To see its answer"), kubectl::on("describe", &pod.object()))];
        let Some(host) = self.image.map(|image| image_name::host(image)) else {
            let summary = format!("The registry of {} {fault}", self.failing.within(workload));
            return self.failing.verdict(symptom, summary, evidence, fix);
        };
        if let Some(image) = self.earlier_image(view, workload).filter(|image| image_name::host(image) != host) {
            let change = format!("The ready pods of {workload} run {image}, from another registry. To go back to that");
            fix = self.replace_steps(view, &change, workload, image);
            fix.push(Step::say(advice));
        }
        let registry = Kind::Registry.at(&Key::global(&host.into()));
        Verdict::on(registry.clone(), format!("{registry} {fault}"), evidence, fix)
    }
}
