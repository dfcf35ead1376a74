//! The symptoms of one evaluation, while the detectors add to them.

use super::{Link, Symptom};
use crate::facts::{Source, View};

pub struct Symptoms<'v, 'a> {
    pub view: &'v View<'a>,
    pub all: Vec<Symptom<'a>>,
}

impl<'v, 'a> Symptoms<'v, 'a> {
    pub fn new(view: &'v View<'a>) -> Self {
        Self { view, all: Vec::new() }
    }

    /// Runs a detector on an object from `sources`, and notes what else it read.
    pub fn add<I: IntoIterator<Item = Symptom<'a>>>(
        &mut self,
        sources: impl IntoIterator<Item = Source>,
        detect: impl FnOnce() -> I,
    ) {
        self.view.take_inputs();
        let symptoms = detect();
        let inputs = self.view.take_inputs().union(sources.into_iter().collect());
        self.all.extend(symptoms.into_iter().map(|symptom| Symptom { inputs, ..symptom }));
    }

    /// Gives each symptom the links that `links_of` finds for it, and notes what that read.
    pub fn link(&mut self, mut links_of: impl FnMut(&Symptom<'a>) -> Vec<Link>) {
        for symptom in &mut self.all {
            self.view.take_inputs();
            let links = links_of(symptom);
            symptom.waits_on.extend(links);
            symptom.inputs = symptom.inputs.union(self.view.take_inputs());
        }
    }
}
