//! Works out how much of a cluster a dump shows. A dump does not say which command made it, and
//! taking a partial one for whole would invent missing objects.

use std::collections::{BTreeMap, BTreeSet};

use super::file::Document;
use super::layout::{Form, Layout};
use super::loss::Loss;
use crate::facts::{Blindness, Change, Name, Part, Sight, Source, Why};

#[derive(Default)]
struct Shown {
    /// Those in which the kind was asked for.
    namespaces: BTreeSet<Name>,
    /// Those of them that came in a list.
    listed: BTreeSet<Name>,
    /// Typed lists of at most one namespace each, as `kubectl cluster-info dump` makes them.
    narrow_lists: usize,
    /// Whether it also came in any other form.
    is_loose: bool,
    /// Whether it came in a list of several namespaces, as `-A` makes them.
    is_wide: bool,
    is_sampled: bool,
}

#[derive(Default)]
pub struct Coverage {
    kinds: BTreeMap<Source, Shown>,
    namespace_objects: BTreeSet<Name>,
    /// The namespaces in which a list has shown each custom kind.
    custom_kinds: BTreeMap<Name, BTreeSet<Name>>,
    /// Whether it is a bundle, which may visit only some namespaces.
    is_gathered: bool,
    /// The namespaces in which some objects of a kind are missing. An empty name stands for all.
    gaps: BTreeMap<Source, BTreeSet<Name>>,
    /// The first file of each kind that cannot be read.
    lost: BTreeMap<Source, (Part, Blindness)>,
    /// Whether a file that cannot be read may hold any kind.
    has_open_ended_loss: bool,
}

impl Coverage {
    pub fn add(&mut self, layout: &Layout, Document { is_list, listed, objects }: &Document) {
        let is_gathered = layout.form != Form::Free;
        self.is_gathered |= is_gathered;
        let mut namespaces = objects.iter().map(|object| &object.key.namespace).filter(|name| !name.is_empty());
        let is_wide = namespaces.next().is_some_and(|first| namespaces.any(|other| other != first));
        let is_narrow = listed.is_some() && !is_wide;
        if let Some(source) = listed {
            let shown = self.kinds.entry(*source).or_default();
            shown.narrow_lists += usize::from(is_narrow);
            if objects.is_empty() && (layout.form == Form::List || !source.is_namespaced_kind()) {
                let namespace = layout.namespace.clone().unwrap_or_default();
                shown.namespaces.insert(namespace.clone());
                shown.listed.insert(namespace);
            }
        }
        for object in objects {
            let shown = self.kinds.entry(object.source).or_default();
            shown.is_loose |= !is_narrow;
            shown.is_wide |= is_wide;
            shown.is_sampled |= layout.form == Form::Sample;
            if *is_list {
                shown.listed.insert(object.key.namespace.clone());
            }
            if *is_list || !is_gathered {
                shown.namespaces.insert(object.key.namespace.clone());
            }
            if *is_list && object.source == Source::CustomResources && layout.form != Form::Sample {
                let kind = object.key.name.split('/').next().unwrap_or_default();
                self.custom_kinds.entry(kind.into()).or_default().insert(object.key.namespace.clone());
            }
            if object.source == Source::Namespaces && (listed.is_some() || !is_gathered) {
                self.namespace_objects.insert(object.key.name.clone());
            }
        }
    }

    pub fn doubt(&mut self, source: Source, namespace: &Name) {
        self.gaps.entry(source).or_default().insert(namespace.clone());
    }

    pub fn lose(&mut self, loss: &Loss) {
        self.has_open_ended_loss |= loss.is_open_ended;
        for source in &loss.sources {
            self.doubt(*source, &loss.extent(*source));
            self.lost.entry(*source).or_insert_with(|| loss.blind_part(*source));
        }
    }

    /// How each source sees. A lost file is among them, so that every output tells of it, and a snapshot too.
    pub fn changes<O>(mut self) -> Vec<Change<O>> {
        let mut changes =
            Vec::from_iter(Source::api_kinds().map(|source| Change::Sight { source, sees: self.sight(source) }));
        if self.kinds.contains_key(&Source::CustomResources) {
            let source = Source::CustomResources;
            changes.push(Change::Sight { source, sees: Sight::All });
            changes.extend(self.listed_kinds().map(|part| Change::PartSight { source, part, sees: Sight::All }));
        }
        self.lost.retain(|source, _| self.kinds.contains_key(source));
        let blind = |(source, (part, why))| Change::PartSight { source, part, sees: Sight::Blind(why) };
        changes.extend(self.lost.into_iter().map(blind));
        changes
    }

    /// A custom kind is known in full only where a list has some of it.
    fn listed_kinds(&self) -> impl Iterator<Item = Part> {
        let is_sound = !self.has_open_ended_loss && !self.gaps.contains_key(&Source::CustomResources);
        self.custom_kinds.iter().filter(move |_| is_sound).flat_map(|(kind, namespaces)| {
            namespaces.iter().map(|namespace| Part::CustomKind { kind: kind.clone(), namespace: namespace.clone() })
        })
    }

    /// All that the dump mentions.
    pub fn namespaces(&self) -> BTreeSet<Name> {
        let all = self.kinds.values().flat_map(|shown| &shown.namespaces).chain(&self.namespace_objects);
        all.filter(|namespace| !namespace.is_empty()).cloned().collect()
    }

    pub fn sight(&self, source: Source) -> Sight {
        let mut sight = self.sight_if_whole(source);
        if let Sight::Blind(blindness) = sight {
            return Sight::Blind(self.lost.get(&source).map_or(blindness, |(file, why)| file.locate(why)));
        }
        // The lost file may hold whatever no list has shown.
        if let Some(shown) = self.kinds.get(&source).filter(|shown| self.has_open_ended_loss && !shown.is_wide) {
            sight = match sight {
                Sight::All if shown.listed.contains(&Name::default()) => Sight::All,
                Sight::Namespaces(names) => Sight::Namespaces(&names & &shown.listed),
                _ => Sight::Namespaces(shown.listed.clone()),
            };
        }
        match (sight, self.gaps.get(&source)) {
            (sight, None) => sight,
            (_, Some(gaps)) if gaps.contains(&Name::default()) => Sight::Namespaces(BTreeSet::new()),
            (Sight::Namespaces(names), Some(gaps)) => Sight::Namespaces(&names - gaps),
            (_, Some(gaps)) => Sight::Namespaces(&self.namespaces() - gaps),
        }
    }

    fn sight_if_whole(&self, source: Source) -> Sight {
        let Some(shown) = self.kinds.get(&source) else { return Sight::Blind(Why::NotInFiles.into()) };
        let lists_every_namespace =
            ["default", "kube-system"].iter().all(|name| self.namespace_objects.contains(&Name::from(*name)));
        if !source.is_namespaced_kind() {
            let is_partial = match source {
                _ if shown.is_sampled && shown.namespaces.is_empty() => true,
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
            let is_whole = lists_every_namespace && own.is_superset(&self.namespace_objects);
            if is_whole { Sight::All } else { Sight::Namespaces(own.clone()) }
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
    use super::super::file::Object;
    use super::*;
    use crate::facts::Key;

    /// A typed list, or else one object.
    fn document(listed: Option<Source>, objects: &[(Source, &str, &str)]) -> Document {
        let object = |&(source, namespace, name): &(Source, &str, &str)| Object {
            source,
            key: Key::new(&namespace.into(), &name.into()),
            line: 0,
            version: Default::default(),
        };
        Document { is_list: listed.is_some(), listed, objects: objects.iter().map(object).collect() }
    }

    fn services_seen(objects: &[(Source, &str, &str)]) -> Sight {
        let mut coverage = Coverage::default();
        for object in objects {
            coverage.add(&Layout::default(), &document(None, &[*object]));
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
            let object = namespace.map(|namespace| (source, namespace, "x"));
            coverage.add(&Layout::default(), &document(Some(source), object.as_slice()));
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
        coverage.add(&Layout::default(), &document(Some(Source::Services), &[]));
        coverage.add(&Layout::default(), &document(Some(Source::Pods), &[(Source::Pods, "a", "p")]));
        assert_eq!(coverage.sight(Source::Services), namespaces(&["a"]));
        coverage.add(&Layout::default(), &document(Some(Source::Pods), &[]));
        assert_eq!(coverage.sight(Source::Services), Sight::Blind(Why::NotInFiles.into()));
    }
}
