//! Stores the rows of a table. Indexes hold a row's number, which is an eighth the size of its key.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::ops::{Index, IndexMut};

use hashbrown::{DefaultHashBuilder, HashTable};
use slab::Slab;

use super::{Key, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RowId(u32);

#[derive(Debug)]
pub(super) struct Rows<T> {
    slots: Slab<(Key, T)>,
    by_key: HashTable<RowId>,
    hasher: DefaultHashBuilder,
    all: Sorted,
    /// Replicas follow each other, and ask for the same owner.
    last_found: Cell<RowId>,
}

/// Some rows, in the order of their keys.
#[derive(Debug, Default)]
pub(super) struct Sorted(Vec<RowId>);

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self {
            slots: Slab::new(),
            by_key: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            all: Sorted::default(),
            last_found: Cell::new(RowId(0)),
        }
    }
}

impl<T> Rows<T> {
    pub fn find(&self, key: &Key) -> Option<RowId> {
        let last = self.last_found.get();
        if self.slots.get(last.0 as usize).is_some_and(|(known, _)| known == key) {
            return Some(last);
        }
        let found = self.by_key.find(self.hasher.hash_one(key), |id| self.key(*id) == key).copied();
        found.inspect(|id| self.last_found.set(*id))
    }

    /// The key must be new.
    pub fn add(&mut self, key: Key, row: T) -> RowId {
        let (hash, place) = (self.hasher.hash_one(&key), self.all.search(self, &key).unwrap_or_else(|place| place));
        let id = RowId(self.slots.insert((key, row)) as u32);
        self.by_key.insert_unique(hash, id, |id| self.hasher.hash_one(&self.slots[id.0 as usize].0));
        self.all.0.insert(place, id);
        id
    }

    /// No index may still hold it.
    pub fn remove(&mut self, id: RowId) {
        if let Ok(place) = self.all.search(self, self.key(id)) {
            self.all.0.remove(place);
        }
        self.vacate(id);
    }

    /// The same for many, in one pass.
    pub fn remove_all(&mut self, ids: &[RowId]) {
        if !ids.is_empty() {
            ids.iter().for_each(|id| self.vacate(*id));
            self.all.0.retain(|id| self.slots.contains(id.0 as usize));
        }
    }

    fn vacate(&mut self, id: RowId) {
        if let Ok(entry) = self.by_key.find_entry(self.hasher.hash_one(self.key(id)), |other| *other == id) {
            entry.remove();
        }
        self.slots.remove(id.0 as usize);
    }

    pub fn key(&self, id: RowId) -> &Key {
        &self.slots[id.0 as usize].0
    }

    pub fn all(&self) -> &[RowId] {
        self.all.ids()
    }

    pub fn in_namespace(&self, namespace: &Name) -> &[RowId] {
        self.within(self.all(), namespace)
    }

    /// Those of `ids`, which are sorted, that are in the namespace.
    pub fn within<'i>(&self, ids: &'i [RowId], namespace: &Name) -> &'i [RowId] {
        let from = &ids[ids.partition_point(|id| self.key(*id).namespace < *namespace)..];
        &from[..from.partition_point(|id| self.key(*id).namespace == *namespace)]
    }

    /// The namespaces of `ids`, which are sorted.
    pub fn namespaces<'r>(&'r self, mut ids: &'r [RowId]) -> impl Iterator<Item = &'r Name> {
        std::iter::from_fn(move || {
            let namespace = &self.key(*ids.first()?).namespace;
            ids = &ids[ids.partition_point(|id| self.key(*id).namespace == *namespace)..];
            Some(namespace)
        })
    }
}

impl<T> Index<RowId> for Rows<T> {
    type Output = T;

    fn index(&self, id: RowId) -> &T {
        &self.slots[id.0 as usize].1
    }
}

impl<T> IndexMut<RowId> for Rows<T> {
    fn index_mut(&mut self, id: RowId) -> &mut T {
        &mut self.slots[id.0 as usize].1
    }
}

impl Sorted {
    pub fn ids(&self) -> &[RowId] {
        &self.0
    }

    pub fn set<T>(&mut self, rows: &Rows<T>, id: RowId, belongs: bool) {
        match (self.search(rows, rows.key(id)), belongs) {
            (Err(place), true) => self.0.insert(place, id),
            (Ok(place), false) => _ = self.0.remove(place),
            _ => {}
        }
    }

    fn search<T>(&self, rows: &Rows<T>, key: &Key) -> Result<usize, usize> {
        // Lists arrive in order.
        if self.0.last().is_none_or(|last| rows.key(*last) < key) {
            return Err(self.0.len());
        }
        self.0.binary_search_by(|id| rows.key(*id).cmp(key))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn they_behave_as_a_sorted_map(steps in prop::collection::vec(("[a-c]?", "[a-d]{1,2}", any::<Option<u8>>()), 0..100)) {
            let (mut rows, mut model) = (Rows::default(), BTreeMap::new());
            for (namespace, name, value) in steps {
                let key = Key::new(&namespace.as_str().into(), &name.as_str().into());
                match (rows.find(&key), value) {
                    (Some(id), Some(value)) => rows[id] = value,
                    (None, Some(value)) => _ = rows.add(key.clone(), value),
                    (Some(id), None) if name.len() == 1 => rows.remove(id),
                    (Some(id), None) => rows.remove_all(&[id]),
                    (None, None) => {}
                }
                match value {
                    Some(value) => model.insert(key.clone(), value),
                    None => model.remove(&key),
                };
                let pairs = |ids: &[RowId]| Vec::from_iter(ids.iter().map(|id| (rows.key(*id), &rows[*id])));
                prop_assert_eq!(pairs(rows.all()), Vec::from_iter(&model));
                let neighbours = model.iter().filter(|(other, _)| other.namespace == key.namespace);
                prop_assert_eq!(pairs(rows.in_namespace(&key.namespace)), Vec::from_iter(neighbours));
                let namespaces = BTreeSet::from_iter(model.keys().map(|key| &key.namespace));
                prop_assert!(rows.namespaces(rows.all()).eq(namespaces));
            }
        }
    }
}
