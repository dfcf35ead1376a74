//! The facts of one kind, indexed so that work can follow trouble and not cluster size.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use internment::ArcIntern;
use jiff::Timestamp;
use strum::VariantArray;

use super::fact::downcast;
use super::part::Parts;
use super::rows::{RowId, Rows, Sorted};
use super::{Blindness, Effect, Fact, Key, Name, ObjectRef, Owner, Part, Sight, Unreadable, Why};

/// The lists of rows that evaluations visit in place of all.
#[derive(Clone, Copy, strum::VariantArray)]
pub(super) enum Mark {
    Troubled,
    ConcernsGrpc,
    HasTap,
    Terminating,
    ExcludesNeighbours,
    RepeatsAStatus,
}

impl Mark {
    fn is_on(self, fact: &dyn Fact) -> bool {
        match self {
            Self::Troubled => fact.is_troubled(),
            Self::ConcernsGrpc => fact.concerns_grpc(),
            Self::HasTap => fact.has_tap(),
            Self::Terminating => fact.is_terminating(),
            Self::ExcludesNeighbours => fact.excludes_neighbours(),
            Self::RepeatsAStatus => fact.repeats_a_status(),
        }
    }
}

#[derive(Debug)]
struct Row {
    fact: Box<dyn Fact>,
    /// The list in which, or after which, it was last seen.
    list: u32,
    /// In seconds since 1970.
    troubled_until: u32,
}

impl Row {
    /// It is in no index.
    fn blank() -> Self {
        Self { fact: Box::new(Unreadable), list: 0, troubled_until: 0 }
    }
}

#[derive(Debug, Default)]
pub(super) struct Table {
    rows: Rows<Row>,
    mentions: HashMap<ObjectRef, Sorted>,
    marked: [Sorted; Mark::VARIANTS.len()],
    /// Beside the rows, since most have none.
    owners: HashMap<RowId, ArcIntern<Owner>>,
    unreadable: BTreeMap<Key, Timestamp>,
    parts: Parts,
    list: u32,
}

impl Table {
    /// Shows `on_change` the fact before, if any, and after, unless they are equal.
    pub fn put(
        &mut self,
        key: &Key,
        mut fact: Box<dyn Fact>,
        now: Timestamp,
        on_change: impl FnOnce(Option<&dyn Fact>, &dyn Fact),
    ) -> Effect {
        let known = self.rows.find(key);
        if let Some(id) = known {
            let row = &mut self.rows[id];
            fact.inherit(&*row.fact, now);
            if fact.equals(&*row.fact) {
                row.list = self.list;
                return Effect::Same;
            }
        }
        on_change(known.map(|id| &*self.rows[id].fact), &*fact);
        if downcast::<Unreadable>(&*fact).is_some() {
            self.unreadable.entry(key.clone()).or_insert(now);
        } else {
            self.unreadable.remove(key);
        }
        let id = known.unwrap_or_else(|| self.rows.add(key.clone(), Row::blank()));
        self.replace(id, Row { troubled_until: seconds(fact.troubled_until()), fact, list: self.list });
        Effect::Changed
    }

    pub fn set_owner(&mut self, key: &Key, owner: Option<ArcIntern<Owner>>) -> Effect {
        if owner.is_none() && self.owners.is_empty() {
            return Effect::Same;
        }
        let Some(id) = self.rows.find(key) else { return Effect::Same };
        let before = match owner.clone() {
            Some(owner) => self.owners.insert(id, owner),
            None => self.owners.remove(&id),
        };
        Effect::changed_if(before != owner)
    }

    pub fn owner(&self, key: &Key) -> Option<&Owner> {
        self.owners.get(&self.rows.find(key)?).map(|owner| &**owner)
    }

    pub fn remove(&mut self, key: &Key) -> Option<Box<dyn Fact>> {
        let id = self.rows.find(key)?;
        let old = self.blank_out(id);
        self.rows.remove(id);
        Some(old)
    }

    /// A new list updates rows in place, so that it never needs a second copy of the table.
    pub fn start_list(&mut self) {
        self.list = self.list.wrapping_add(1);
        self.parts.start_list();
    }

    /// Drops what the list just finished did not contain.
    pub fn finish_list(&mut self) -> Effect {
        let list = self.list;
        self.remove_where(|row| row.list != list) | self.parts.finish_list()
    }

    /// The same for one namespace, while the others go on.
    pub fn start_part(&mut self, part: &Part) {
        let earlier = self.list.wrapping_sub(1);
        self.rows_of(part).into_iter().for_each(|id| self.rows[id].list = earlier);
    }

    pub fn set_sight(&mut self, part: Part, sees: Sight, now: Timestamp) -> Effect {
        let mut gone = if sees.blindness().is_none() { self.rows_of(&part) } else { Vec::new() };
        gone.retain(|id| sees == Sight::NotInstalled || self.rows[*id].list != self.list);
        self.remove_rows(gone) | self.parts.set(part, sees, now)
    }

    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// Why some of it cannot be seen.
    pub fn blindness(&self) -> Option<Blindness> {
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

    pub fn remove_if<T: Fact>(&mut self, unwanted: impl Fn(&T) -> bool) -> Effect {
        self.remove_where(|row| downcast(&*row.fact).is_some_and(&unwanted))
    }

    /// Drops the older half of the rows with the mark, or of all, if they are more than `most`.
    pub fn halve_if_over<T: Fact>(&mut self, most: usize, mark: Option<Mark>, time: impl Fn(&T) -> Timestamp) {
        let ids = self.ids(mark);
        if ids.len() > most {
            let time = |id: &RowId| downcast(&*self.rows[*id].fact).map(&time);
            let median = *Vec::from_iter(ids.iter().map(time)).select_nth_unstable(ids.len() / 2).1;
            let older = ids.iter().copied().filter(|id| time(id).is_some_and(|time| Some(time) <= median));
            self.remove_rows(older.collect());
        }
    }

    pub fn len(&self) -> usize {
        self.rows.all().len()
    }

    /// Whether it has no row, and knows of no part.
    pub fn is_blank(&self) -> bool {
        self.len() == 0 && self.parts.namespaces().next().is_none() && self.parts.hidden().next().is_none()
    }

    pub fn get(&self, key: &Key) -> Option<&dyn Fact> {
        self.unless_hidden(self.rows.find(key)?)
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.keys_at(self.rows.all())
    }

    pub fn keys_in(&self, namespace: &Name) -> impl Iterator<Item = &Key> + use<'_> {
        self.keys_at(self.rows.in_namespace(namespace))
    }

    /// Those that have a row, or a row with the mark, hidden or not.
    pub fn namespaces(&self, mark: Option<Mark>) -> impl Iterator<Item = &Name> {
        self.rows.namespaces(self.ids(mark))
    }

    pub fn all<T: Fact>(&self) -> impl Iterator<Item = &T> {
        self.facts(self.rows.all())
    }

    pub fn in_namespace<T: Fact>(&self, namespace: &Name) -> Vec<&T> {
        self.facts_at(self.rows.in_namespace(namespace))
    }

    /// The rows of a namespace that have such a name, by that.
    pub fn rows_by(&self, namespace: &Name, name: impl Fn(&dyn Fact) -> Option<&Name>) -> HashMap<Name, Vec<RowId>> {
        let value = |id: &RowId| Some((name(&*self.rows[*id].fact)?, *id));
        let labelled = Vec::from_iter(self.rows.in_namespace(namespace).iter().filter_map(value));
        let mut index = HashMap::<Name, Vec<RowId>>::new();
        // Replicas follow each other.
        for alike in labelled.chunk_by(|(one, _), (next, _)| one == next) {
            index.entry(alike[0].0.clone()).or_default().extend(alike.iter().map(|(_, id)| id));
        }
        index
    }

    pub fn facts_at<T: Fact>(&self, ids: &[RowId]) -> Vec<&T> {
        let mut facts = Vec::with_capacity(ids.len());
        facts.extend(ids.iter().filter_map(|id| downcast::<T>(self.unless_hidden(*id)?)));
        facts
    }

    pub fn has_any_in(&self, namespace: &Name) -> bool {
        self.rows.in_namespace(namespace).first().is_some_and(|id| self.unless_hidden(*id).is_some())
    }

    pub fn mentioning<T: Fact>(&self, object: &ObjectRef) -> Vec<&T> {
        self.facts_at(self.mentions.get(object).map_or(&[], Sorted::ids))
    }

    pub fn marked<T: Fact>(&self, mark: Mark) -> impl Iterator<Item = &T> {
        self.facts(self.marked[mark as usize].ids())
    }

    /// Those of one namespace, or of all.
    pub fn troubled<T: Fact>(&self, namespace: Option<&Name>, now: Timestamp) -> impl Iterator<Item = &T> + use<'_, T> {
        let (ids, now) = (self.marked[Mark::Troubled as usize].ids(), seconds(now));
        let ids = namespace.map_or(ids, |namespace| self.rows.within(ids, namespace)).iter();
        ids.filter(move |id| now <= self.rows[**id].troubled_until).filter_map(|id| downcast(self.unless_hidden(*id)?))
    }

    fn facts<'t, T: Fact>(&'t self, ids: &'t [RowId]) -> impl Iterator<Item = &'t T> {
        ids.iter().filter_map(|id| downcast(self.unless_hidden(*id)?))
    }

    fn ids(&self, mark: Option<Mark>) -> &[RowId] {
        mark.map_or(self.rows.all(), |mark| self.marked[mark as usize].ids())
    }

    fn keys_at<'t>(&'t self, ids: &'t [RowId]) -> impl Iterator<Item = &'t Key> {
        ids.iter().map(|id| self.rows.key(*id)).filter(|key| !self.parts.hide(key))
    }

    fn unless_hidden(&self, id: RowId) -> Option<&dyn Fact> {
        (!self.parts.hide(self.rows.key(id))).then(|| &*self.rows[id].fact)
    }

    fn rows_of(&self, part: &Part) -> Vec<RowId> {
        let ids = if part.namespace().is_empty() { self.rows.all() } else { self.rows.in_namespace(part.namespace()) };
        ids.iter().copied().filter(|id| part.contains(self.rows.key(*id))).collect()
    }

    fn remove_where(&mut self, unwanted: impl Fn(&Row) -> bool) -> Effect {
        self.remove_rows(self.rows.all().iter().copied().filter(|id| unwanted(&self.rows[*id])).collect())
    }

    /// From the end, where the indexes have least to move.
    fn remove_rows(&mut self, ids: Vec<RowId>) -> Effect {
        for id in ids.iter().rev() {
            self.blank_out(*id);
        }
        self.rows.remove_all(&ids);
        Effect::changed_if(!ids.is_empty())
    }

    /// Takes a row out of the indexes.
    fn blank_out(&mut self, id: RowId) -> Box<dyn Fact> {
        self.unreadable.remove(self.rows.key(id));
        self.owners.remove(&id);
        self.replace(id, Row::blank())
    }

    fn replace(&mut self, id: RowId, row: Row) -> Box<dyn Fact> {
        let old = std::mem::replace(&mut self.rows[id], row).fact;
        self.reindex(id, &*old);
        old
    }

    /// Changes the indexes only where the row differs from what it was.
    fn reindex(&mut self, id: RowId, old: &dyn Fact) {
        let new = &*self.rows[id].fact;
        for mark in Mark::VARIANTS.iter().filter(|mark| mark.is_on(old) != mark.is_on(new)) {
            self.marked[*mark as usize].set(&self.rows, id, mark.is_on(new));
        }
        let (before, after) = (old.mentions(), new.mentions());
        if before == after {
            return;
        }
        for object in before {
            let Some(rows) = self.mentions.get_mut(&object) else { continue };
            rows.set(&self.rows, id, false);
            if rows.ids().is_empty() {
                self.mentions.remove(&object);
            }
        }
        for object in after {
            self.mentions.entry(object).or_default().set(&self.rows, id, true);
        }
    }
}

fn seconds(time: Timestamp) -> u32 {
    time.as_second().max(0).try_into().unwrap_or(u32::MAX)
}

fn first_key(namespace: &Name) -> Key {
    Key::new(namespace, &Name::default())
}
