//! The pods that keep others away, indexed by whom they may be in the way of.

use std::rc::Rc;

use hashbrown::HashMap;

use crate::facts::{Key, Name, Pod, PodTerm, View};

/// What a term asks of a pod at the least: its namespace, and one of its labels. None stands for any.
type Target = (Option<Name>, Option<(Name, Name)>);

fn target(holder: &Pod, term: &PodTerm) -> Option<Target> {
    // The label that names an application, such as `app.kubernetes.io/name`, tends to sort last.
    let label = term.pods.as_ref()?.exact_values().last().map(|(key, value)| (key.clone(), value.clone()));
    Some(((!term.reaches_other_namespaces()).then(|| holder.key.namespace.clone()), label))
}

/// Those whose anti-affinity may be about this pod, in the order of their keys.
pub fn that_may_repel<'a>(view: &View<'a>, pod: &Pod) -> Vec<&'a Pod> {
    #[derive(PartialEq, Eq, Hash)]
    struct ByTarget;
    let index = view.remember(ByTarget, || {
        index(view, |holder| holder.spec.placement.anti_affinity.iter().filter_map(|term| target(holder, term)))
    });
    let labels = pod.labels.pairs().iter().cloned().map(Some).chain([None]);
    let targets = labels.flat_map(|label| [(None, label.clone()), (Some(pod.key.namespace.clone()), label)]);
    let mut keys = Vec::from_iter(targets.filter_map(|target: Target| index.get(&target)).flatten());
    keys.sort();
    keys.dedup();
    keys.into_iter().filter_map(|key| view.pod(key).found()).collect()
}

/// Those that have this port of their node, in any protocol and on any address.
pub fn on_host_port<'a>(view: &View<'a>, port: u16) -> Vec<&'a Pod> {
    #[derive(PartialEq, Eq, Hash)]
    struct ByPort;
    let index =
        view.remember(ByPort, || index(view, |holder| holder.spec.placement.host_ports.iter().map(|own| own.port)));
    index.get(&port).into_iter().flatten().filter_map(|key| view.pod(key).found()).collect()
}

fn index<'a, K: Eq + std::hash::Hash, I: Iterator<Item = K>>(
    view: &View<'a>,
    entries_of: impl Fn(&'a Pod) -> I,
) -> Rc<HashMap<K, Vec<Key>>> {
    let mut index = HashMap::<K, Vec<Key>>::new();
    for holder in view.pods_that_exclude_others() {
        entries_of(holder).for_each(|entry| index.entry(entry).or_default().push(holder.key.clone()));
    }
    Rc::new(index)
}
