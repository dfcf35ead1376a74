//! The only way in which measures and diagnosis read facts.

mod custom;
mod lookup;
mod objects;
mod one_source;
mod owners;
mod past;
mod selected;
mod workloads;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::hash::Hash;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::memo::Memo;
use super::table::{Mark, Table};
use super::*;
pub use lookup::Lookup;
pub use one_source::SourceView;

/// The facts at one time. It notes which sources were read, so that the report can tell a
/// finding that has healed from one whose inputs went blind.
pub struct View<'a> {
    facts: &'a Facts,
    pub now: Timestamp,
    read: Cell<SourceSet>,
    memo: Memo,
}

impl<'a> View<'a> {
    pub fn new(facts: &'a Facts, now: Timestamp) -> Self {
        Self { facts, now, read: Cell::default(), memo: Memo::default() }
    }

    pub fn age(&self, time: Timestamp) -> SignedDuration {
        self.now.duration_since(time)
    }

    /// For how long something that began at `time` is known to have gone on. Files show nothing after their end.
    pub fn seen_for(&self, time: Timestamp) -> SignedDuration {
        self.seen_until().duration_since(time)
    }

    fn seen_until(&self) -> Timestamp {
        self.facts.seen_until.map_or(self.now, |end| end.min(self.now))
    }

    /// The sources that have answered since the last call.
    pub fn take_inputs(&self) -> SourceSet {
        self.read.take()
    }

    /// Computes the answer to each question once. Every asker counts as having read its sources.
    pub fn remember<K: Eq + Hash + 'static, V: Clone + 'static>(&self, question: K, compute: impl FnOnce() -> V) -> V {
        let earlier = self.take_inputs();
        let (answer, inputs) = self.memo.get_or(question, || (compute(), self.take_inputs()));
        self.read.set(earlier.union(inputs));
        answer
    }

    /// The same for a question about one fact. Its address stands for it, since no fact moves while it is viewed.
    pub fn remember_of<K: Eq + Hash + 'static, V: Clone + 'static>(
        &self,
        fact: &'a impl Fact,
        question: K,
        compute: impl FnOnce() -> V,
    ) -> V {
        self.remember((question, std::ptr::from_ref(fact).addr()), compute)
    }

    /// As with `remember`, but the answer is kept until something in `place` changes.
    pub fn summary<S: Summary>(&self, place: Place, compute: impl Fn() -> S) -> Arc<S> {
        let earlier = self.take_inputs();
        let kept = self.facts.summaries.get::<S>(&place);
        debug_assert!(kept.as_ref().is_none_or(|(kept, _)| **kept == compute()), "{kept:?} is out of date");
        let (summary, inputs) = kept.unwrap_or_else(|| {
            let (summary, inputs) = (Arc::new(compute()), self.take_inputs());
            self.facts.summaries.keep(place, summary.clone(), inputs);
            (summary, inputs)
        });
        self.read.set(earlier.union(inputs));
        summary
    }

    pub fn has_mutes(&self) -> bool {
        !self.facts.mutes.is_empty()
    }

    /// The causes that an object's annotation mutes. It holds through blindness, or an outage would page for them all.
    pub fn mute(&self, source: Source, key: &Key) -> Option<&'a Name> {
        let is_gone = self.covers(source, &key.namespace) && self.facts.tables.get(&source)?.get(key).is_none();
        self.facts.mutes.get(&(source, key.clone())).filter(|_| !is_gone)
    }

    /// The lookups of one source, for a fact that several sources have, as `Workload` does.
    pub fn source(&self, source: Source) -> SourceView<'_, 'a> {
        SourceView { view: self, source }
    }

    pub fn get<T: HasSource>(&self, key: &Key) -> Lookup<&'a T> {
        self.source(T::SOURCE).get(key)
    }

    /// What a source that [only answers](Source::only_answers) last said, even if it is blind now. It is no finding's input.
    pub fn answer<T: HasSource>(&self, key: &Key) -> Option<&'a T> {
        super::fact::downcast(self.facts.tables.get(&T::SOURCE)?.get(key)?)
    }

    /// All that it has said.
    pub fn answers<T: HasSource>(&self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.facts.tables.get(&T::SOURCE).into_iter().flat_map(Table::all)
    }

    /// False unless the command has made sure of who reads its findings.
    pub fn may_quote_logs(&self) -> bool {
        self.facts.may_quote_logs
    }

    /// Whether it is turned on, or the files bring it. It may still be blind.
    pub fn is_in_use(&self, source: Source) -> bool {
        self.facts.sight(source).is_some()
    }

    pub fn has_answers(&self, source: Source) -> bool {
        self.facts.tables.get(&source).is_some_and(|table| table.len() > 0)
    }

    pub fn exists(&self, object: &ObjectRef) -> Lookup<()> {
        let Some(source) = Source::of(&object.kind) else { return Lookup::Unknown };
        match self.table(source).and_then(|table| table.get(&object.key)) {
            Some(_) => Lookup::Found(()),
            None if self.covers(source, &object.key.namespace) => Lookup::Absent,
            None => Lookup::Unknown,
        }
    }

    pub fn all<T: HasSource>(&self) -> Lookup<Vec<&'a T>> {
        self.source(T::SOURCE).all()
    }

    pub fn in_namespace<T: HasSource>(&self, namespace: &Name) -> Lookup<Vec<&'a T>> {
        self.source(T::SOURCE).in_namespace(namespace)
    }

    pub fn mentioning<T: HasSource>(&self, object: &ObjectRef) -> Lookup<Vec<&'a T>> {
        self.source(T::SOURCE).mentioning(object)
    }

    pub fn visible<T: HasSource>(&self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.source(T::SOURCE).visible()
    }

    pub fn visible_in<T: HasSource>(&self, namespace: &Name) -> Vec<&'a T> {
        self.source(T::SOURCE).visible_in(namespace)
    }

    pub fn troubled<T: HasSource>(&self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.source(T::SOURCE).troubled()
    }

    /// The visible objects that [`Fact::is_terminating`].
    pub fn terminating<T: HasSource>(&self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.table(T::SOURCE).into_iter().flat_map(|table| table.marked(Mark::Terminating))
    }

    pub fn keys(&self, source: Source) -> impl Iterator<Item = &'a Key> + use<'a> {
        self.table(source).into_iter().flat_map(Table::keys)
    }

    /// Those that have a pod or a Service that [`Fact::concerns_grpc`].
    pub fn namespaces_with_grpc(&self) -> BTreeSet<&'a Name> {
        let tables = [Source::Pods, Source::Services].into_iter().filter_map(|source| self.table(source));
        tables.flat_map(|table| table.namespaces(Some(Mark::ConcernsGrpc))).collect()
    }

    pub fn namespaces_with(&self, source: Source) -> impl Iterator<Item = &'a Name> + use<'a> {
        self.table(source).into_iter().flat_map(|table| table.namespaces(None))
    }

    /// The visible pods that [`Fact::excludes_neighbours`].
    pub fn pods_that_exclude_others(&self) -> impl Iterator<Item = &'a Pod> + use<'a> {
        self.table(Source::Pods).into_iter().flat_map(|table| table.marked(Mark::ExcludesNeighbours))
    }

    pub fn pods_with_tap(&self) -> impl Iterator<Item = &'a Pod> + use<'a> {
        self.table(Source::Pods).into_iter().flat_map(|table| table.marked(Mark::HasTap))
    }

    /// None unless some tap can be read.
    pub fn traffic(&self) -> Option<&'a Traffic> {
        self.read_from(Source::Taps).then_some(&self.facts.history.traffic)
    }

    pub fn expectations(&self) -> &'a [Expectation] {
        &self.facts.expectations
    }

    pub fn can_see(&self, source: Source) -> bool {
        !matches!(self.facts.sight(source), None | Some(Sight::Blind(_) | Sight::NotInstalled))
    }

    /// Whether no namespace is left out.
    pub fn sees_all_of(&self, source: Source) -> bool {
        self.covers(source, &Name::default())
    }

    /// Whether no namespace is left out, but for those that the user has left out.
    pub fn sees_all_chosen_of(&self, source: Source) -> bool {
        match self.facts.sight(source) {
            Some(Sight::Namespaces(namespaces)) => namespaces.iter().all(|namespace| self.covers(source, namespace)),
            Some(Sight::AllBut(_)) => true,
            _ => self.sees_all_of(source),
        }
    }

    /// Counters only ever add to other evidence, so they are no finding's input.
    pub fn probe_counters(&self) -> &'a ProbeCounters {
        &self.facts.history.probes
    }

    /// Nor are these figures, which stand while a kubelet cannot be read.
    pub fn usage(&self) -> &'a Usage {
        &self.facts.history.usage
    }

    /// None proves nothing: only a process that was watching has seen a Service go, or lose a port.
    pub fn former_service(&self, key: &Key) -> Option<&'a FormerService> {
        self.facts.history.former_services.get(key)
    }

    fn read_from(&self, source: Source) -> bool {
        let can_see = self.can_see(source);
        if can_see {
            self.read.set(self.read.get().with(source));
        }
        can_see
    }

    fn table(&self, source: Source) -> Option<&'a Table> {
        self.read_from(source).then(|| self.facts.tables.get(&source)).flatten()
    }

    /// Whether every object of `source` in `namespace` is known.
    pub fn covers(&self, source: Source, namespace: &Name) -> bool {
        let is_within = match self.facts.sight(source) {
            Some(Sight::All | Sight::NotInstalled) => true,
            Some(Sight::Namespaces(namespaces)) => namespaces.contains(namespace),
            Some(Sight::AllBut(excluded)) => !namespace.is_empty() && !excluded.contains(namespace),
            Some(Sight::Partly(_) | Sight::Blind(_)) | None => false,
        };
        is_within && self.facts.tables.get(&source).is_none_or(|table| !table.parts().hide_any_of(namespace))
    }

    fn select<T>(&self, source: Source, namespace: &Name, pick: impl FnOnce(&'a Table) -> Vec<T>) -> Lookup<Vec<T>> {
        let is_legible = self.facts.tables.get(&source).is_none_or(|table| table.can_decode_all_in(namespace));
        if !self.covers(source, namespace) || !is_legible {
            return Lookup::Unknown;
        }
        Lookup::of(self.table(source).map(pick).unwrap_or_default())
    }
}
