//! What only an operator's log, or the gap in its work, shows. A refused object leaves no trace in the API.

use hashbrown::HashMap;

use super::refusals::still_short;
use crate::diagnosis::model::{Incomplete, RefusedOperator};
use crate::facts::{
    CustomResource, Key, Kind, Lookup, Name, Observation, Precondition, Product, Quota, Refusal, Signal, Source, View,
};

pub fn blocked<'a>(view: &View<'a>) -> impl Iterator<Item = RefusedOperator<'a>> {
    view.source(Source::Logs).visible::<Observation>().filter_map(|record| {
        let Signal::LoggedRefusal(refusal, attempt) = &record.signal else { return None };
        let pod = view
            .pod(&record.about.key)
            .found()
            .filter(|pod| pod.is_active() && record.recurrence().goes_on(view.now))?;
        Some(RefusedOperator { pod, record, refusal, attempt: attempt.as_deref() })
    })
}

/// The resources that must produce something. A preset's kinds may have thousands that need not.
pub fn with_expectations<'a>(view: &View<'a>) -> impl Iterator<Item = &'a CustomResource> + use<'a> {
    let (expectations, mut by_kind) = (view.expectations(), HashMap::new());
    view.visible().filter(move |resource: &&'a CustomResource| {
        let is_expected = |kind: &&Kind| expectations.iter().any(|expectation| expectation.is_for(kind));
        *by_kind.entry(&resource.object.kind).or_insert_with_key(is_expected)
    })
}

pub fn incomplete<'a>(view: &View<'a>, resource: &'a CustomResource) -> Vec<Incomplete<'a>> {
    let expectations = view
        .expectations()
        .iter()
        .filter(|expectation| resource.ready_since.is_some() && expectation.is_for(&resource.object.kind));
    let holds = |precondition: &Precondition| match precondition {
        Precondition::Enabled(path) => resource.has_on(path),
        Precondition::NamespaceExists(pattern) => view.namespace(&resource.fill(pattern)).found().is_some(),
    };
    let missing = |product: &'a Product| {
        let mut namespaces: Vec<Name> = product.namespaces.iter().map(|pattern| resource.fill(pattern)).collect();
        namespaces.retain(|namespace| !view.namespace(namespace).is_absent());
        if namespaces.is_empty() {
            namespaces.push(
                product
                    .namespaces
                    .first()
                    .map_or(resource.object.key.namespace.clone(), |pattern| resource.fill(pattern)),
            );
        }
        let places: Vec<_> = namespaces
            .iter()
            .map(|namespace| product.kind.clone().at(&Key::new(namespace, &resource.fill(&product.name))))
            .collect();
        places.iter().all(|place| view.exists(place).is_absent()).then_some(Incomplete { product, places })
    };
    let products = expectations.flat_map(|expectation| &expectation.produces);
    products
        .filter(|product| {
            (product.when.is_empty() || product.when.iter().any(holds)) && !product.unless.iter().any(holds)
        })
        .filter_map(missing)
        .collect()
}

impl<'a> Incomplete<'a> {
    pub fn is_attempted_by(&self, blocked: &RefusedOperator) -> bool {
        blocked.attempt.is_some_and(|attempt| {
            attempt.kind().as_ref() == Some(&self.product.kind) && attempt.name == self.places[0].key.name
        })
    }

    /// The quotas that the product would be charged to, in its likeliest place.
    pub fn quotas(&self, view: &View<'a>) -> Vec<&'a Quota> {
        let namespace = &self.places[0].key.namespace;
        let shared = view
            .source(Source::ClusterResourceQuotas)
            .visible::<Quota>()
            .filter(|quota| quota.namespaces.contains(namespace));
        view.source(Source::ResourceQuotas).in_namespace(namespace).seen().into_iter().chain(shared).collect()
    }
}

impl<'a> RefusedOperator<'a> {
    /// The quota that refuses it now. `Absent` if that is gone or has room, or the object has been
    /// made after all. The message does not name the namespace, and quotas often share a name.
    pub fn refusing_quota(&self, view: &View<'a>) -> Lookup<&'a Quota> {
        let Refusal::QuotaExceeded { quota: name, shortages } = self.refusal else { return Lookup::Unknown };
        let wanted = with_expectations(view)
            .flat_map(|resource| incomplete(view, resource))
            .filter(|incomplete| incomplete.is_attempted_by(self));
        let mut quotas: Vec<&Quota> = wanted
            .flat_map(|incomplete| incomplete.quotas(view))
            .filter(|quota| quota.object.key.name == *name)
            .collect();
        quotas.dedup_by_key(|quota| &quota.object);
        if quotas.is_empty() {
            let all = view
                .source(Source::ResourceQuotas)
                .visible::<Quota>()
                .chain(view.source(Source::ClusterResourceQuotas).visible());
            quotas = all.filter(|quota| quota.object.key.name == *name).collect();
        }
        let has_been_made = |quota: &Quota| {
            let place =
                self.attempt.and_then(|attempt| Some(attempt.kind()?.at(&quota.object.key.sibling(&attempt.name))));
            place.is_some_and(|place| view.exists(&place).found().is_some())
        };
        if quotas.is_empty() {
            return view.source(Source::ResourceQuotas).get(&self.pod.key.sibling(name));
        }
        if quotas.len() > 1 {
            quotas.retain(|quota| {
                shortages.iter().all(|shortage| quota.hard.get(&shortage.resource) == Some(shortage.hard))
            });
        }
        let refuses = |quota: &Quota| {
            shortages.iter().any(|shortage| still_short(quota, shortage).is_some()) && !has_been_made(quota)
        };
        match quotas.as_slice() {
            [quota] if refuses(quota) => Lookup::Found(quota),
            several if several.iter().any(|quota| refuses(quota)) => Lookup::Unknown,
            _ => Lookup::Absent,
        }
    }
}
