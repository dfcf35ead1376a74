//! Sums over one namespace or one node. They outlast an evaluation, so that only what has changed is added up again.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Debug;
use std::sync::Arc;

use hashbrown::HashMap;

use super::fact::downcast;
use super::{Fact, Key, Name, Pod, Source, SourceSet};

/// What a summary is of. It may depend on nothing else: not on events or logs, and not on the time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The objects in it, and the cluster's quotas that cover it.
    Namespace(Name),
    /// The pods on it.
    Node(Name),
}

/// A place has one summary of each type.
pub trait Summary: Any + Debug + PartialEq + Send + Sync {
    /// Whether it stays true when one pod changes, comes or goes. Nearly all changes are to pods.
    fn outlasts(&self, _before: Option<&Pod>, _after: Option<&Pod>) -> bool {
        false
    }
}

#[derive(Debug)]
struct Cached {
    summary: Arc<dyn Any + Send + Sync>,
    inputs: SourceSet,
    outlasts: fn(&dyn Any, Option<&Pod>, Option<&Pod>) -> bool,
}

#[derive(Debug, Default)]
pub(super) struct Summaries(RefCell<HashMap<Place, Vec<Cached>>>);

impl Summaries {
    /// With the sources that it was made from.
    pub fn get<S: Summary>(&self, place: &Place) -> Option<(Arc<S>, SourceSet)> {
        let summaries = self.0.borrow();
        let kept = summaries.get(place)?.iter().find(|kept| kept.summary.is::<S>())?;
        Some((kept.summary.clone().downcast().ok()?, kept.inputs))
    }

    pub fn keep<S: Summary>(&self, place: Place, summary: Arc<S>, inputs: SourceSet) {
        let outlasts: fn(&dyn Any, Option<&Pod>, Option<&Pod>) -> bool =
            |summary, before, after| summary.downcast_ref().is_some_and(|summary| S::outlasts(summary, before, after));
        self.0.borrow_mut().entry(place).or_default().push(Cached { summary, inputs, outlasts });
    }

    /// Forgets what a change to one object may have outdated.
    pub fn forget_outdated(&mut self, source: Source, key: &Key, before: Option<&dyn Fact>, after: Option<&dyn Fact>) {
        let own = match source {
            _ if self.0.get_mut().is_empty() => return,
            _ if source.only_answers() => return,
            Source::Events | Source::Logs | Source::CustomResources => return,
            Source::Namespaces => Place::Namespace(key.name.clone()),
            Source::Nodes => Place::Node(key.name.clone()),
            _ => Place::Namespace(key.namespace.clone()),
        };
        for place in before.into_iter().chain(after).flat_map(Fact::places).chain([own]) {
            self.forget_outdated_in(&place, before, after);
        }
    }

    fn forget_outdated_in(&mut self, place: &Place, before: Option<&dyn Fact>, after: Option<&dyn Fact>) {
        let Some(summaries) = self.0.get_mut().get_mut(place) else { return };
        let is_about_a_pod = before.into_iter().chain(after).all(|fact| downcast::<Pod>(fact).is_some());
        let (before, after) = (before.and_then(downcast), after.and_then(downcast));
        summaries.retain(|kept| is_about_a_pod && (kept.outlasts)(&*kept.summary, before, after));
        if summaries.is_empty() {
            self.0.get_mut().remove(place);
        }
    }
}
