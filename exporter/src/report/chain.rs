//! A finding's tree of what holds up what.

use std::sync::Arc;

use hashbrown::HashSet;
use internment::ArcIntern;
use serde::{Serialize, Serializer};

use crate::diagnosis::{Certainty, Link, Relation};
use crate::facts::ObjectRef;

/// Each object once, and after the one that it waits on. It is a flat list, so that no depth troubles a reader.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Chain(Arc<Vec<ChainEntry>>);

#[derive(Clone, Debug, Serialize)]
pub struct ChainEntry {
    pub object: ObjectRef,
    /// How it is stuck. None if it has no symptom of its own. Findings and evaluations share one copy.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    pub statement: Option<ArcIntern<str>>,
    /// None if the cause hits it directly.
    #[serde(flatten)]
    pub link: Option<ChainLink>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ChainLink {
    pub waits_on: ObjectRef,
    pub relation: Relation,
    pub certainty: Certainty,
}

fn as_text<S: Serializer>(statement: &Option<ArcIntern<str>>, serializer: S) -> Result<S::Ok, S::Error> {
    statement.as_deref().serialize(serializer)
}

impl From<&Link> for ChainLink {
    fn from(Link { to, relation, certainty }: &Link) -> Self {
        Self { waits_on: to.clone(), relation: *relation, certainty: *certainty }
    }
}

impl Chain {
    pub fn new(entries: Vec<ChainEntry>) -> Self {
        Self(Arc::new(entries))
    }

    pub fn entries(&self) -> &[ChainEntry] {
        &self.0
    }

    /// Call [`Self::drop_repeats`] after the last of these.
    pub fn append(&mut self, other: Self) {
        // Each pod of a workload brings the same one entry.
        let repeats_the_first =
            matches!((self.0.first(), &other.0[..]), (Some(first), [only]) if first.object == only.object);
        if !repeats_the_first {
            Arc::make_mut(&mut self.0).extend(Arc::unwrap_or_clone(other.0));
        }
    }

    /// Takes over from an `earlier` chain the entries that lead to `objects`.
    pub fn keep_paths_to(&mut self, objects: &[ObjectRef], earlier: &Self) {
        let (mut wanted, mut kept) = (HashSet::<&ObjectRef>::from_iter(objects), Vec::new());
        for entry in earlier.0.iter().rev() {
            if wanted.contains(&entry.object) {
                wanted.extend(entry.link.as_ref().map(|link| &link.waits_on));
                kept.push(entry.clone());
            }
        }
        kept.reverse();
        self.append(Self::new(kept));
        self.drop_repeats();
    }

    /// The first entry of an object stays, so each still comes after the one that it waits on.
    pub fn drop_repeats(&mut self) {
        if self.0.len() == 1 {
            return;
        }
        let (entries, mut seen) = (Arc::make_mut(&mut self.0), HashSet::new());
        entries.retain(|entry| seen.insert(entry.object.clone()));
        entries.shrink_to_fit();
    }
}
