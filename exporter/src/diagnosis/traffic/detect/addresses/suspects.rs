//! The addresses that lead nowhere, whether or not that matters.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::diagnosis::shared::calls::{CALLERS, Call, calls_of};
use crate::diagnosis::shared::reasons::addresses::Target;
use crate::facts::{Key, Lookup, Name, Place, Pod, Summary, View, Workload};

/// Of one namespace's addresses. Those of the workloads that have changed last are taken.
const MOST_IN_A_NAMESPACE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeadEnd {
    pub service: Key,
    /// The port that it lacks. None if it does not exist.
    pub port: Option<u16>,
}

impl DeadEnd {
    /// Where a call from `namespace` ends, if that is known to be nowhere.
    pub fn of(view: &View, namespace: &Name, host: &str, port: Option<u16>) -> Option<Self> {
        let target = Target::of_host(view, namespace, host);
        match target {
            Target::MissingService(service) => Some(Self { service, port: None }),
            _ => target.without_port(port).map(|service| Self { service: service.key.clone(), port }),
        }
    }

    pub fn is_end_of(&self, call: Call) -> bool {
        if self.port.is_some() { call.port == self.port } else { !call.is_aliased }
    }
}

/// The hosts and ports in a namespace's settings that its own Services do not account for.
#[derive(Debug, PartialEq)]
struct Unaccounted(Vec<(Name, Option<u16>)>);

impl Summary for Unaccounted {
    fn outlasts(&self, _: Option<&Pod>, _: Option<&Pod>) -> bool {
        true
    }
}

pub fn in_settings(view: &View) -> BTreeSet<DeadEnd> {
    let namespaces = BTreeSet::from_iter(CALLERS.into_iter().flat_map(|source| view.namespaces_with(source)));
    let mut found = BTreeSet::new();
    for namespace in namespaces {
        let unaccounted = view.summary(Place::Namespace(namespace.clone()), || unaccounted_in(view, namespace));
        let dead = unaccounted.0.iter().filter_map(|(host, port)| DeadEnd::of(view, namespace, host, *port));
        found.extend(dead.take(MOST_IN_A_NAMESPACE));
    }
    found
}

fn unaccounted_in(view: &View, namespace: &Name) -> Unaccounted {
    let is_accounted_for = |call: &Call| {
        call.service.namespace == *namespace
            && matches!(view.service(&call.service), Lookup::Found(own) if call.port.is_none_or(|port| own.offers(port)))
    };
    let workloads = CALLERS.into_iter().flat_map(|source| view.source(source).visible_in::<Workload>(namespace));
    let mut changed = BTreeMap::new();
    for call in workloads.filter(|it| it.pods.existing > 0).flat_map(calls_of).filter(|call| !is_accounted_for(call)) {
        let last = changed.entry((call.host.clone(), call.port)).or_insert(call.caller.changed);
        *last = call.caller.changed.max(*last);
    }
    let mut addresses = Vec::from_iter(changed);
    addresses.sort_by_key(|(_, changed)| Reverse(*changed));
    Unaccounted(addresses.into_iter().map(|(address, _)| address).collect())
}
