//! The facts of one kind, indexed so that work can follow trouble and not cluster size.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Debug;

use jiff::Timestamp;

use super::{Key, Name, ObjectRef};

pub trait Fact: Any + Debug + Send {
    /// The objects under which it can be looked up: its owner, its claims, its Service.
    fn mentions(&self) -> Vec<ObjectRef> {
        Vec::new()
    }

    /// Whether evaluations must visit it.
    fn is_troubled(&self) -> bool {
        false
    }

    /// Whether the search for gRPC ports and taps must visit it.
    fn concerns_grpc(&self) -> bool {
        false
    }

    /// Takes over what only the fact that it replaces can know.
    fn inherit(&mut self, _previous: &dyn Any, _now: Timestamp) {}
}

/// Stands for an object that exists but could not be decoded, so that it never reads as absent.
#[derive(Debug)]
pub struct Unreadable;

impl Fact for Unreadable {
    fn is_troubled(&self) -> bool {
        true
    }
}

#[derive(Debug)]
struct Row {
    fact: Box<dyn Fact>,
    /// The list in which, or after which, it was last seen.
    list: u32,
}

#[derive(Debug, Default)]
pub(super) struct Table {
    rows: BTreeMap<Key, Row>,
    mentions: HashMap<ObjectRef, Vec<Key>>,
    troubled: BTreeSet<Key>,
    concerning_grpc: BTreeSet<Key>,
    list: u32,
}

impl Table {
    pub fn put(&mut self, key: Key, mut fact: Box<dyn Fact>, now: Timestamp) {
        let previous = self.rows.get(&key).map(|row| &*row.fact);
        if let Some(previous) = previous {
            fact.inherit(previous, now);
        }
        let (before, after) = (previous.map(Fact::mentions).unwrap_or_default(), fact.mentions());
        if before != after {
            self.unindex(&key, before);
            self.index(&key, after);
        }
        for (keys, belongs) in
            [(&mut self.troubled, fact.is_troubled()), (&mut self.concerning_grpc, fact.concerns_grpc())]
        {
            if belongs {
                keys.insert(key.clone());
            } else {
                keys.remove(&key);
            }
        }
        self.rows.insert(key, Row { fact, list: self.list });
    }

    pub fn remove(&mut self, key: &Key) {
        if let Some(row) = self.rows.remove(key) {
            self.unindex(key, row.fact.mentions());
            self.troubled.remove(key);
            self.concerning_grpc.remove(key);
        }
    }

    /// A new list updates rows in place, so that it never needs a second copy of the table.
    pub fn start_list(&mut self) {
        self.list = self.list.wrapping_add(1);
    }

    /// Drops what the list just finished did not contain.
    pub fn finish_list(&mut self) {
        let list = self.list;
        self.remove_where(|row| row.list != list);
    }

    pub fn remove_if<T: Fact>(&mut self, unwanted: impl Fn(&T) -> bool) {
        self.remove_where(|row| downcast(&*row.fact).is_some_and(&unwanted));
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn get(&self, key: &Key) -> Option<&dyn Fact> {
        self.rows.get(key).map(|row| &*row.fact)
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.rows.keys()
    }

    pub fn all<T: Fact>(&self) -> impl Iterator<Item = &T> {
        self.rows.values().filter_map(|row| downcast(&*row.fact))
    }

    pub fn in_namespace<T: Fact>(&self, namespace: &Name) -> Vec<&T> {
        let rows = self.rows.range(Key::new(namespace, &Name::default())..);
        rows.take_while(|(key, _)| key.namespace == *namespace).filter_map(|(_, row)| downcast(&*row.fact)).collect()
    }

    pub fn mentioning<T: Fact>(&self, object: &ObjectRef) -> Vec<&T> {
        self.mentions.get(object).into_iter().flatten().filter_map(|key| downcast(self.get(key)?)).collect()
    }

    pub fn troubled<T: Fact>(&self) -> impl Iterator<Item = &T> {
        self.troubled.iter().filter_map(|key| downcast(self.get(key)?))
    }

    pub fn first_unreadable(&self) -> Option<&Key> {
        self.troubled.iter().find(|key| self.get(key).and_then(downcast::<Unreadable>).is_some())
    }

    pub fn concerning_grpc<T: Fact>(&self) -> impl Iterator<Item = &T> {
        self.concerning_grpc.iter().filter_map(|key| downcast(self.get(key)?))
    }

    fn remove_where(&mut self, unwanted: impl Fn(&Row) -> bool) {
        let keys: Vec<Key> = self.rows.iter().filter(|(_, row)| unwanted(row)).map(|(key, _)| key.clone()).collect();
        for key in keys {
            self.remove(&key);
        }
    }

    fn index(&mut self, key: &Key, objects: Vec<ObjectRef>) {
        for object in objects {
            let keys = self.mentions.entry(object).or_insert_with(|| Vec::with_capacity(1));
            if let Err(position) = keys.binary_search(key) {
                keys.insert(position, key.clone());
            }
        }
    }

    fn unindex(&mut self, key: &Key, objects: Vec<ObjectRef>) {
        for object in objects {
            let Some(keys) = self.mentions.get_mut(&object) else { continue };
            if let Ok(position) = keys.binary_search(key) {
                keys.remove(position);
            }
            if keys.is_empty() {
                self.mentions.remove(&object);
            }
        }
    }
}

pub(super) fn downcast<T: Fact>(fact: &dyn Fact) -> Option<&T> {
    (fact as &dyn Any).downcast_ref()
}
