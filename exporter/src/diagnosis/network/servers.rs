//! The ready pods behind a Service, found without a search of its namespace for each Service.

use std::collections::{BTreeMap, HashMap};

use crate::facts::{Name, Place, Pod, Service, Summary, View};

/// By the Service's name.
#[derive(Debug, PartialEq)]
struct Servers(HashMap<Name, Box<[Name]>>);

impl Summary for Servers {
    fn outlasts(&self, before: Option<&Pod>, after: Option<&Pod>) -> bool {
        keeps_ready_pods(before, after)
    }
}

/// One for each owner.
pub fn servers_of<'a>(view: &View<'a>, service: &Service) -> Vec<&'a Pod> {
    #[derive(PartialEq, Eq, Hash)]
    struct In(Name);
    let namespace = &service.key.namespace;
    let servers = view.remember(In(namespace.clone()), || {
        view.summary(Place::Namespace(namespace.clone()), || servers_in(view, namespace))
    });
    let names = servers.0.get(&service.key.name).into_iter().flatten();
    names.filter_map(|name| view.pod(&service.key.sibling(name)).found()).collect()
}

fn servers_in(view: &View, namespace: &Name) -> Servers {
    let mut by_value = HashMap::<&Name, Vec<&Pod>>::new();
    for pod in ready_pods(view, namespace) {
        pod.labels.values().for_each(|value| by_value.entry(value).or_default().push(pod));
    }
    let servers = |service: &Service| {
        let having = service.selector.values().map(|value| by_value.get(value).map_or(&[][..], Vec::as_slice));
        let fewest = having.min_by_key(|pods| pods.len()).filter(|_| !service.external)?;
        let mut selected = BTreeMap::new();
        for pod in fewest.iter().filter(|pod| service.selects(pod)) {
            selected.entry(&pod.owner).or_insert_with(|| pod.key.name.clone());
        }
        Some((service.key.name.clone(), selected.into_values().collect()))
    };
    Servers(view.visible_in::<Service>(namespace).into_iter().filter_map(servers).collect())
}

/// In the order of their names.
pub fn ready_pods<'a>(view: &View<'a>, namespace: &Name) -> Vec<&'a Pod> {
    let mut pods = view.in_namespace::<Pod>(namespace).seen();
    pods.retain(|pod| is_ready(pod));
    pods.sort_unstable_by_key(|pod| &pod.key.name);
    pods
}

/// Whether a change to a pod leaves `ready_pods` as they were, as far as the network is concerned.
pub fn keeps_ready_pods(before: Option<&Pod>, after: Option<&Pod>) -> bool {
    match (before.filter(|pod| is_ready(pod)), after.filter(|pod| is_ready(pod))) {
        (Some(before), Some(after)) => {
            (&before.labels, &before.spec, &before.owner) == (&after.labels, &after.spec, &after.owner)
        }
        (before, after) => before.is_none() && after.is_none(),
    }
}

fn is_ready(pod: &Pod) -> bool {
    pod.ready && pod.is_active()
}
