use jiff::Timestamp;

use super::Object;
use super::meta::{Condition, Metadata};
use crate::facts::{self, Fact, Kind, NamespaceDeletion};

wire_types! {
    pub struct Namespace {
        metadata: Metadata,
        status: Status,
    }

    struct Status {
        conditions: Vec<Condition>,
    }
}

impl Object for Namespace {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    /// For a namespace's conditions, true is the bad news.
    fn scrub(&mut self) {
        self.status.conditions.retain(Condition::is_true);
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, status } = self;
        let deletion = metadata.deletion_timestamp.map(|since| {
            let complaint = |condition: &Condition| condition.observation(Kind::Namespace.at(&metadata.key()), since);
            let complaints = status.conditions.iter().map(complaint).collect();
            Box::new(NamespaceDeletion { since, finalizers: metadata.finalizers.clone(), complaints })
        });
        Some(Box::new(facts::Namespace { name: metadata.name.clone(), labels: metadata.labels(), deletion }))
    }
}
