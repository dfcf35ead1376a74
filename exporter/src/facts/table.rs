//! The facts of one kind, indexed so that work can follow trouble and not cluster size.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Debug;

use jiff::Timestamp;

use super::part::Parts;
use super::{Blindness, Key, Name, ObjectRef, Part, Place, Sight, Why};

pub trait Fact: Any + Debug + Send {
    /// The objects under which it can be looked up: its owner, its claims, its Service.
    fn mentions(&self) -> Vec<ObjectRef> {
        Vec::new()
    }

    /// Whether evaluations must visit it.
    fn is_troubled(&self) -> bool {
        false
    }

    /// When they no longer must, though it has not changed.
    fn troubled_until(&self) -> Timestamp {
        Timestamp::MAX
    }

    /// Whether it says that a port serves gRPC.
    fn concerns_grpc(&self) -> bool {
        false
    }

    fn has_tap(&self) -> bool {
        false
    }

    /// The places whose summaries depend on it, besides its own namespace.
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    /// Whether it has been deleted, and is still there.
    fn is_terminating(&self) -> bool {
        false
    }

    /// Takes over what only the fact that it replaces can know.
    fn inherit(&mut self, _previous: &dyn Any, _now: Timestamp) {}
}

/// Stands for an object that exists but could not be decoded, so that it never reads as absent.
#[derive(Debug)]
pub struct Unreadable;

impl Fact for Unreadable {}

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
    /// Each until when.
    troubled: BTreeMap<Key, Timestamp>,
    concerning_grpc: BTreeSet<Key>,
    with_tap: BTreeSet<Key>,
    unreadable: BTreeMap<Key, Timestamp>,
    parts: Parts,
    terminating: BTreeSet<Key>,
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
        if fact.is_troubled() {
            self.troubled.insert(key.clone(), fact.troubled_until());
        } else {
            self.troubled.remove(&key);
        }
        for (keys, belongs) in [
            (&mut self.with_tap, fact.has_tap()),
            (&mut self.concerning_grpc, fact.concerns_grpc()),
            (&mut self.terminating, fact.is_terminating()),
        ] {
            if belongs {
                keys.insert(key.clone());
            } else {
                keys.remove(&key);
            }
        }
        if downcast::<Unreadable>(&*fact).is_some() {
            self.unreadable.entry(key.clone()).or_insert(now);
        } else {
            self.unreadable.remove(&key);
        }
        self.rows.insert(key, Row { fact, list: self.list });
    }

    pub fn remove(&mut self, key: &Key) {
        if let Some(row) = self.rows.remove(key) {
            self.unindex(key, row.fact.mentions());
            self.troubled.remove(key);
            self.concerning_grpc.remove(key);
            self.with_tap.remove(key);
            self.unreadable.remove(key);
            self.terminating.remove(key);
        }
    }

    /// A new list updates rows in place, so that it never needs a second copy of the table.
    pub fn start_list(&mut self) {
        self.list = self.list.wrapping_add(1);
        self.parts.start_list();
    }

    /// Drops what the list just finished did not contain.
    pub fn finish_list(&mut self) {
        let list = self.list;
        self.remove_where(|row| row.list != list);
        self.parts.finish_list();
    }

    /// The same for one namespace, while the others go on.
    pub fn start_part(&mut self, part: &Part) {
        let earlier = self.list.wrapping_sub(1);
        self.rows_of(part).for_each(|(_, row)| row.list = earlier);
    }

    pub fn set_sight(&mut self, part: Part, sees: Sight, now: Timestamp) {
        if sees.blindness().is_none() {
            let kept_list = (sees != Sight::NotInstalled).then_some(self.list);
            let gone = self.rows_of(&part).filter(|(_, row)| Some(row.list) != kept_list);
            for key in gone.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
                self.remove(&key);
            }
        }
        self.parts.set(part, sees, now);
    }

    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// Why some of it cannot be seen.
    pub fn flaw(&self) -> Option<Blindness> {
        let undecodable = self.unreadable.keys().next();
        let undecodable =
            undecodable.map(|key| Blindness { why: Why::Undecodable, detail: format!("{key} cannot be decoded") });
        Blindness::worst(self.parts.blindness().into_iter().chain(undecodable))
    }

    /// What cannot be seen, and since when. An undecodable object could be any that its namespace is searched for.
    pub fn blind_parts(&self) -> BTreeMap<Part, Timestamp> {
        let undecodable = self.unreadable.iter().map(|(key, since)| (Part::Namespace(key.namespace.clone()), *since));
        undecodable.chain(self.parts.hidden()).collect()
    }

    pub fn can_decode_all_in(&self, namespace: &Name) -> bool {
        self.unreadable.range(first_key(namespace)..).next().is_none_or(|(key, _)| key.namespace != *namespace)
    }

    pub fn remove_if<T: Fact>(&mut self, unwanted: impl Fn(&T) -> bool) {
        self.remove_where(|row| downcast(&*row.fact).is_some_and(&unwanted));
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn get(&self, key: &Key) -> Option<&dyn Fact> {
        self.rows.get(key).filter(|_| !self.parts.hide(key)).map(|row| &*row.fact)
    }

    /// Even if it is hidden.
    pub fn places_of(&self, key: &Key) -> Vec<Place> {
        self.rows.get(key).map(|row| row.fact.places()).unwrap_or_default()
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.rows.keys().filter(|key| !self.parts.hide(key))
    }

    pub fn all<T: Fact>(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().filter_map(|row| self.unless_hidden(row))
    }

    pub fn in_namespace<T: Fact>(&self, namespace: &Name) -> Vec<&T> {
        let rows = self.rows.range(first_key(namespace)..).take_while(|(key, _)| key.namespace == *namespace);
        rows.filter_map(|row| self.unless_hidden(row)).collect()
    }

    pub fn mentioning<T: Fact>(&self, object: &ObjectRef) -> Vec<&T> {
        self.mentions.get(object).into_iter().flatten().filter_map(|key| downcast(self.get(key)?)).collect()
    }

    pub fn troubled<T: Fact>(&self, now: Timestamp) -> impl Iterator<Item = &T> {
        self.troubled.iter().filter(move |(_, until)| now <= **until).filter_map(|(key, _)| downcast(self.get(key)?))
    }

    pub fn concerning_grpc(&self) -> impl Iterator<Item = &Key> {
        self.concerning_grpc.iter()
    }

    pub fn with_tap<T: Fact>(&self) -> impl Iterator<Item = &T> {
        self.with_tap.iter().filter_map(|key| downcast(self.get(key)?))
    }

    pub fn terminating<T: Fact>(&self) -> impl Iterator<Item = &T> {
        self.terminating.iter().filter_map(|key| downcast(self.get(key)?))
    }

    fn unless_hidden<'a, T: Fact>(&self, (key, row): (&Key, &'a Row)) -> Option<&'a T> {
        downcast(&*row.fact).filter(|_| !self.parts.hide(key))
    }

    fn rows_of(&mut self, part: &Part) -> impl Iterator<Item = (&Key, &mut Row)> {
        let namespace = part.namespace();
        let rows = self.rows.range_mut(first_key(namespace)..);
        rows.take_while(move |(key, _)| namespace.is_empty() || key.namespace == *namespace)
            .filter(|(key, _)| part.contains(key))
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

fn first_key(namespace: &Name) -> Key {
    Key::new(namespace, &Name::default())
}

pub(super) fn downcast<T: Fact>(fact: &dyn Fact) -> Option<&T> {
    (fact as &dyn Any).downcast_ref()
}
