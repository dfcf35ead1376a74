//! Matches label selectors without trying each on all of a namespace. The indexes last for one evaluation.

use std::rc::Rc;

use crate::facts::fact::downcast;
use crate::facts::table::Table;
use crate::facts::{Fact, Labels, Lookup, Name, Selector, Service, Source, SourceView, View};

/// For one source, namespace and label, the rows that have each value.
#[derive(PartialEq, Eq, Hash)]
struct RowsByValue(Source, Name, Name);

impl<'a> View<'a> {
    /// The visible Services that select pods with these labels, in the order of their names.
    pub fn services_selecting(&self, namespace: &Name, labels: &Labels) -> Vec<&'a Service> {
        #[derive(PartialEq, Eq, Hash)]
        struct ServicesByValue(Name);
        let Some(table) = self.table(Source::Services) else { return Vec::new() };
        let index = self.remember(ServicesByValue(namespace.clone()), || {
            // Of a chart's usual labels, the name comes after the instance, which many share.
            Rc::new(table.rows_by(namespace, |fact| downcast::<Service>(fact)?.selector.values().last()))
        });
        let candidates = labels.values().filter_map(|value| index.get(value)).flat_map(|rows| table.facts_at(rows));
        let mut services = Vec::from_iter(candidates.filter(|service: &&Service| service.selector.select(labels)));
        services.sort_by_key(|service| &service.key.name);
        services.dedup_by_key(|service| &service.key.name);
        services
    }
}

impl<'a> SourceView<'_, 'a> {
    /// The objects whose [`Fact::pod_labels`] match. The empty selector matches all.
    pub fn selected_by<T: Fact>(self, namespace: &Name, selector: &Selector) -> Lookup<Vec<&'a T>> {
        self.view.select(self.source, namespace, |table| self.selected_in(table, namespace, selector))
    }

    pub fn visible_selected_by<T: Fact>(self, namespace: &Name, selector: &Selector) -> Vec<&'a T> {
        self.view.table(self.source).map(|table| self.selected_in(table, namespace, selector)).unwrap_or_default()
    }

    fn selected_in<T: Fact>(self, table: &'a Table, namespace: &Name, selector: &Selector) -> Vec<&'a T> {
        let index = |(key, value)| {
            let question = RowsByValue(self.source, namespace.clone(), Name::clone(key));
            let rows = || Rc::new(table.rows_by(namespace, |fact| fact.pod_labels()?.get(key)));
            (self.view.remember(question, rows), value)
        };
        let indexes = Vec::from_iter(selector.exact_values().map(index));
        let candidates = indexes.iter().map(|(index, value)| index.get(*value).map_or(&[][..], Vec::as_slice));
        let mut found = match candidates.min_by_key(|rows| rows.len()) {
            Some(fewest) => table.facts_at(fewest),
            None => table.in_namespace(namespace),
        };
        found.retain(|fact: &&T| fact.pod_labels().is_some_and(|labels| selector.matches(labels)));
        found
    }
}
