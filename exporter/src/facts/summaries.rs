//! Sums over one namespace or one node. They outlast an evaluation, so that only what has changed is added up again.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Debug;
use std::sync::Arc;

use hashbrown::HashMap;

use super::{Name, SourceSet};

/// What a summary is of. It may depend on nothing else: not on events or logs, and not on the time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The objects in it, and the cluster's quotas that cover it.
    Namespace(Name),
    /// The pods on it.
    Node(Name),
}

/// A place has one summary of each type.
pub trait Summary: Any + Debug + PartialEq + Send + Sync {}

type Kept = (Arc<dyn Any + Send + Sync>, SourceSet);

#[derive(Debug, Default)]
pub(super) struct Summaries(RefCell<HashMap<Place, Vec<Kept>>>);

impl Summaries {
    /// With the sources that it was made from.
    pub fn get<S: Summary>(&self, place: &Place) -> Option<(Arc<S>, SourceSet)> {
        let summaries = self.0.borrow();
        let (summary, inputs) = summaries.get(place)?.iter().find(|(summary, _)| summary.is::<S>())?;
        Some((summary.clone().downcast().ok()?, *inputs))
    }

    pub fn keep<S: Summary>(&self, place: Place, summary: Arc<S>, inputs: SourceSet) {
        self.0.borrow_mut().entry(place).or_default().push((summary, inputs));
    }

    pub fn is_empty(&mut self) -> bool {
        self.0.get_mut().is_empty()
    }

    pub fn forget(&mut self, place: &Place) {
        self.0.get_mut().remove(place);
    }
}
