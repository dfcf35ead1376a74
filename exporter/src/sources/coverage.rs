//! Works out how much of a cluster a dump shows. A dump does not say which command made it, and
//! taking a partial one for whole would invent missing objects.

use std::collections::{BTreeMap, BTreeSet};

use super::wire::ApiKind;
use crate::facts::{Name, Sight, Source, Why};

#[derive(Default)]
pub struct Coverage {
    /// The namespaces in which each kind appears.
    kinds: BTreeMap<Source, BTreeSet<Name>>,
    namespace_objects: BTreeSet<Name>,
}

impl Coverage {
    /// A typed list shows that its kind was asked for, even when it is empty.
    pub fn add_kind(&mut self, source: Option<Source>) {
        if let Some(source) = source {
            self.kinds.entry(source).or_default();
        }
    }

    pub fn add(&mut self, source: Source, namespace: &str, name: &str) {
        self.kinds.entry(source).or_default().insert(namespace.into());
        if source == Source::Namespaces {
            self.namespace_objects.insert(name.into());
        }
    }

    pub fn sight(&self, source: Source) -> Sight {
        let Some(own) = self.kinds.get(&source) else { return Sight::Blind(Why::NotInFiles.into()) };
        let lists_every_namespace =
            ["default", "kube-system"].iter().all(|name| self.namespace_objects.contains(&Name::from(*name)));
        let populated: BTreeSet<Name> =
            self.kinds.values().flatten().filter(|namespace| !namespace.is_empty()).cloned().collect();
        let is_namespaced = ApiKind::of(source).is_some_and(|kind| kind.namespaced);
        if source == Source::Namespaces && !lists_every_namespace {
            // Those that are there can be found, but no other is known to be absent.
            Sight::Namespaces(BTreeSet::new())
        } else if !is_namespaced || (lists_every_namespace && populated.len() > 1) {
            Sight::All
        } else if own.len() == 1 {
            Sight::Namespaces(own.clone())
        } else {
            Sight::Namespaces(populated)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn services_seen(objects: &[(Source, &str, &str)]) -> Sight {
        let mut coverage = Coverage::default();
        for (source, namespace, name) in objects {
            coverage.add(*source, namespace, name);
        }
        coverage.sight(Source::Services)
    }

    fn namespaces(names: &[&str]) -> Sight {
        Sight::Namespaces(names.iter().map(|name| Name::from(*name)).collect())
    }

    #[test]
    fn a_dump_covers_no_more_than_it_shows() {
        let pod = (Source::Pods, "b", "p");
        let service = |namespace| (Source::Services, namespace, "s");
        let namespace = |name| (Source::Namespaces, "", name);
        assert_eq!(services_seen(&[pod]), Sight::Blind(Why::NotInFiles.into()));
        assert_eq!(services_seen(&[pod, service("a")]), namespaces(&["a"]));
        assert_eq!(services_seen(&[pod, service("a"), service("c")]), namespaces(&["a", "b", "c"]));
        assert_eq!(services_seen(&[service("a"), namespace("default"), namespace("kube-system")]), namespaces(&["a"]));
        assert_eq!(services_seen(&[pod, service("a"), namespace("default"), namespace("kube-system")]), Sight::All);
    }
}
