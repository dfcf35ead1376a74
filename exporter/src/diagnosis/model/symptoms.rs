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
            symptom.waits_on.reserve_exact(links.len());
            symptom.waits_on.extend(links);
            symptom.inputs = symptom.inputs.union(self.view.take_inputs());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnosis::model::Stuck;
    use crate::facts::{Change, Facts, Key, Kind, Pod, Sight, SourceSet};
    use crate::sources::wire::{self, Keep};

    #[test]
    fn a_symptom_rests_on_all_that_was_read_to_find_it_and_its_links() {
        let (mut facts, now) = (Facts::new(Vec::new()), jiff::Timestamp::UNIX_EPOCH);
        let object = wire::decode(Source::Pods, r#"{"metadata": {"name": "web"}}"#, Keep::Fact, now).unwrap().entry;
        facts.apply(Change::Put { source: Source::Pods, object }, now);
        for source in [Source::Pods, Source::Nodes, Source::Services] {
            facts.apply(Change::Sight { source, sees: Sight::All }, now);
        }
        let (view, key) = (View::new(&facts, now), Key::global(&"web".into()));
        let mut found = Symptoms::new(&view);
        found.add([Source::Deployments], || {
            Some(Symptom::of(Kind::Pod.at(&key), Stuck::Unready(view.get::<Pod>(&key).found()?)))
        });
        view.service(&key);
        found.link(|_| {
            view.node(&key.name);
            Vec::new()
        });
        assert_eq!(found.all[0].inputs, SourceSet::from_iter([Source::Deployments, Source::Pods, Source::Nodes]));
    }
}
