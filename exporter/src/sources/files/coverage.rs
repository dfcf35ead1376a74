//! Works out how much of a cluster a dump shows. A dump does not say which command made it, and
//! taking a partial one for whole would invent missing objects.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::facts::{Key, Name, Sight, Source, Why};

/// What a file's place says about how it was made.
#[derive(Default)]
pub enum Layout {
    #[default]
    Free,
    /// Part of an OpenShift must-gather, which visits only some namespaces, and picks single objects from others.
    Gathered { list_of: Option<Name> },
}

impl Layout {
    pub fn of(path: &Path) -> Self {
        let parts: Vec<&str> = path.iter().map(|part| part.to_str().unwrap_or_default()).collect();
        match parts[..] {
            [.., "cluster-scoped-resources", _, _] | [.., "cluster-scoped-resources", _, _, _] => {
                Self::Gathered { list_of: None }
            }
            [.., "namespaces", namespace, _group, _list] => Self::Gathered { list_of: Some(namespace.into()) },
            [.., "namespaces", _, _, _, _] => Self::Gathered { list_of: None },
            [.., "namespaces", namespace, file] if file.strip_prefix(namespace) == Some(".yaml") => {
                Self::Gathered { list_of: None }
            }
            _ => Self::Free,
        }
    }
}

#[derive(Default)]
struct Shown {
    /// Those in which the kind was asked for.
    namespaces: BTreeSet<Name>,
    /// Typed lists of at most one namespace each, as `kubectl cluster-info dump` makes them.
    narrow_lists: usize,
    /// Whether it also came in any other form.
    is_loose: bool,
}

#[derive(Default)]
pub struct Coverage {
    kinds: BTreeMap<Source, Shown>,
    namespace_objects: BTreeSet<Name>,
    is_gathered: bool,
}

impl Coverage {
    /// Adds a document. A typed list, of the kind `listed`, shows that it was asked for even when it is empty.
    pub fn add(&mut self, layout: &Layout, is_list: bool, listed: Option<Source>, objects: &[(Source, Key)]) {
        let is_gathered = matches!(layout, Layout::Gathered { .. });
        self.is_gathered |= is_gathered;
        let is_narrow = listed.is_some() && objects.windows(2).all(|pair| pair[0].1.namespace == pair[1].1.namespace);
        if let Some(source) = listed {
            let shown = self.kinds.entry(source).or_default();
            shown.narrow_lists += usize::from(is_narrow);
            if let Layout::Gathered { list_of: Some(namespace) } = layout
                && objects.is_empty()
            {
                shown.namespaces.insert(namespace.clone());
            }
        }
        for (source, key) in objects {
            let shown = self.kinds.entry(*source).or_default();
            shown.is_loose |= !is_narrow;
            if is_list || !is_gathered {
                shown.namespaces.insert(key.namespace.clone());
            }
            if *source == Source::Namespaces && !is_gathered {
                self.namespace_objects.insert(key.name.clone());
            }
        }
    }

    pub fn sight(&self, source: Source) -> Sight {
        let Some(shown) = self.kinds.get(&source) else { return Sight::Blind(Why::NotInFiles.into()) };
        let lists_every_namespace =
            ["default", "kube-system"].iter().all(|name| self.namespace_objects.contains(&Name::from(*name)));
        if !source.is_namespaced_kind() {
            let is_partial = match source {
                Source::Namespaces => !lists_every_namespace,
                // A must-gather has those that its operators name.
                _ => self.is_gathered && Source::WEBHOOKS.contains(&source) && shown.namespaces.is_empty(),
            };
            // Those that are there can be found, but no other is known to be absent.
            return if is_partial { Sight::Namespaces(BTreeSet::new()) } else { Sight::All };
        }
        let own = &shown.namespaces;
        // A kind that earlier releases skipped must not change what a dump proves about the others.
        let witnesses =
            self.kinds.iter().filter(|(other, _)| **other == source || !other.is_added_since_first_release());
        let witnesses = witnesses.map(|(_, shown)| shown);
        let populated = witnesses.clone().flat_map(|shown| &shown.namespaces);
        let populated: BTreeSet<Name> = populated.filter(|namespace| !namespace.is_empty()).cloned().collect();
        let most_lists = witnesses.map(|shown| shown.narrow_lists).max().unwrap_or_default();
        if self.is_gathered {
            Sight::Namespaces(own.clone())
        } else if most_lists > 1 && !shown.is_loose {
            // An empty list does not say its namespace, and a dump that failed stops between two lists.
            if shown.narrow_lists >= most_lists.max(populated.len()) {
                Sight::Namespaces(populated)
            } else if own.is_empty() {
                Sight::Blind(Why::NotInFiles.into())
            } else {
                Sight::Namespaces(own.clone())
            }
        } else if lists_every_namespace && populated.len() > 1 {
            Sight::All
        } else {
            Sight::Namespaces(if own.len() == 1 { own.clone() } else { populated })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn services_seen(objects: &[(Source, &str, &str)]) -> Sight {
        let mut coverage = Coverage::default();
        for (source, namespace, name) in objects {
            coverage.add(&Layout::Free, false, None, &[(*source, Key::new(&(*namespace).into(), &(*name).into()))]);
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

    #[test]
    fn lists_made_namespace_by_namespace_cover_only_as_many_as_there_are() {
        let mut coverage = Coverage::default();
        let mut add = |source, namespace: Option<&str>| {
            let object = namespace.map(|namespace| (source, Key::new(&namespace.into(), &"x".into())));
            coverage.add(&Layout::Free, true, Some(source), object.as_slice());
            coverage.sight(Source::Services)
        };
        for namespace in ["a", "b", "c"] {
            add(Source::Pods, Some(namespace));
        }
        add(Source::Services, Some("a"));
        assert_eq!(add(Source::Services, Some("b")), namespaces(&["a", "b"]));
        assert_eq!(add(Source::Services, None), namespaces(&["a", "b", "c"]));
    }

    #[test]
    fn an_empty_list_shows_its_kind_unless_it_may_be_another_namespaces() {
        let mut coverage = Coverage::default();
        coverage.add(&Layout::Free, true, Some(Source::Services), &[]);
        coverage.add(&Layout::Free, true, Some(Source::Pods), &[(Source::Pods, Key::new(&"a".into(), &"p".into()))]);
        assert_eq!(coverage.sight(Source::Services), namespaces(&["a"]));
        coverage.add(&Layout::Free, true, Some(Source::Pods), &[]);
        assert_eq!(coverage.sight(Source::Services), Sight::Blind(Why::NotInFiles.into()));
    }
}
