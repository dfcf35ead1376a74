//! The lookups in the facts of one source.

use crate::facts::fact::downcast;
use crate::facts::table::Table;
use crate::facts::{Fact, Key, Lookup, Name, ObjectRef, Source, View};

#[derive(Clone, Copy)]
pub struct SourceView<'v, 'a> {
    pub(super) view: &'v View<'a>,
    pub(super) source: Source,
}

impl<'a> SourceView<'_, 'a> {
    pub fn get<T: Fact>(self, key: &Key) -> Lookup<&'a T> {
        match self.table().and_then(|table| table.get(key)) {
            Some(fact) => downcast(fact).map_or(Lookup::Unknown, Lookup::Found),
            None if self.view.covers(self.source, &key.namespace) => Lookup::Absent,
            None => Lookup::Unknown,
        }
    }

    /// Every object of a cluster-scoped kind.
    pub fn all<T: Fact>(self) -> Lookup<Vec<&'a T>> {
        self.in_namespace(&Name::default())
    }

    pub fn in_namespace<T: Fact>(self, namespace: &Name) -> Lookup<Vec<&'a T>> {
        self.view.select(self.source, namespace, |table| table.in_namespace(namespace))
    }

    /// The objects that refer to `object`: see [`Fact::mentions`].
    pub fn mentioning<T: Fact>(self, object: &ObjectRef) -> Lookup<Vec<&'a T>> {
        self.view.select(self.source, &object.key.namespace, |table| table.mentioning(object))
    }

    /// Whatever can be seen of a kind, to visit. It cannot show that something is absent.
    pub fn visible<T: Fact>(self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.table().into_iter().flat_map(Table::all)
    }

    pub fn visible_in<T: Fact>(self, namespace: &Name) -> Vec<&'a T> {
        self.table().map(|table| table.in_namespace(namespace)).unwrap_or_default()
    }

    pub fn keys_in(self, namespace: &Name) -> impl Iterator<Item = &'a Key> + use<'a> {
        self.table().map(|table| table.keys_in(namespace)).into_iter().flatten()
    }

    pub fn has_any_in(self, namespace: &Name) -> bool {
        self.table().is_some_and(|table| table.has_any_in(namespace))
    }

    /// Those of any namespace.
    pub fn visible_mentioning<T: Fact>(self, object: &ObjectRef) -> Vec<&'a T> {
        self.table().map(|table| table.mentioning(object)).unwrap_or_default()
    }

    /// The visible objects that [`Fact::is_troubled`].
    pub fn troubled<T: Fact>(self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.troubled_in(None)
    }

    /// The same, in one namespace if one is given.
    pub fn troubled_in<T: Fact>(self, namespace: Option<&Name>) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.table().map(|table| table.troubled(namespace, self.view.seen_until())).into_iter().flatten()
    }

    fn table(self) -> Option<&'a Table> {
        self.view.table(self.source)
    }
}
