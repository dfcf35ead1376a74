//! Which of the objects that exist a reference may have been meant for.

use std::collections::BTreeSet;
use std::rc::Rc;

use hashbrown::HashMap;

use crate::facts::{Fact, Key, Name, Service, Source, View};

/// The names of one namespace, by what any name that is like them must have in common with them.
#[derive(Default)]
struct NearNames {
    by_digits: HashMap<String, Vec<Name>>,
    /// By each run of words that they begin or end with.
    by_part: HashMap<String, Vec<Name>>,
}

fn digits(name: &str) -> String {
    name.chars().filter(char::is_ascii_digit).collect()
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices('-').flat_map(|(at, _)| [&name[..at], &name[at + 1..]])
}

/// The visible objects of its namespace whose names [`are_alike`] with the wanted one, in the order of their names.
pub fn named_like<'a, T: Fact>(view: &View<'a>, source: Source, wanted: &Key) -> Vec<&'a T> {
    #[derive(PartialEq, Eq, Hash)]
    struct NamesIn(Source, Name);
    let index = view.remember(NamesIn(source, wanted.namespace.clone()), || {
        let mut index = NearNames::default();
        for Key { name, .. } in view.source(source).keys_in(&wanted.namespace) {
            index.by_digits.entry(digits(name)).or_default().push(name.clone());
            parts(name).for_each(|part| index.by_part.entry_ref(part).or_default().push(name.clone()));
        }
        Rc::new(index)
    });
    let indexed = [index.by_digits.get(&digits(&wanted.name)), index.by_part.get(&*wanted.name)];
    let alike = indexed.into_iter().flatten().flatten().filter(|name| are_alike(&wanted.name, name));
    let names = BTreeSet::from_iter(alike.cloned().chain(parts(&wanted.name).map(Name::from)));
    names.iter().filter_map(|name| view.source(source).get(&wanted.sibling(name)).found()).collect()
}

/// The Service of that name in any namespace. None if several have one, as where each has its own copy of an application.
pub fn only_service_named<'a>(view: &View<'a>, name: &Name) -> Option<&'a Service> {
    #[derive(PartialEq, Eq, Hash)]
    struct Homes;
    let homes = view.remember(Homes, || {
        let mut homes = HashMap::<Name, Option<Name>>::new();
        for Service { key, .. } in view.visible::<Service>() {
            homes.entry(key.name.clone()).and_modify(|home| *home = None).or_insert(Some(key.namespace.clone()));
        }
        Rc::new(homes)
    });
    view.service(&Key::new(homes.get(name)?.as_ref()?, name)).found()
}

/// Whether the two differ by a slip of the hand, or by words before or after, as a chart adds them.
pub fn are_alike(wanted: &str, name: &str) -> bool {
    let extends = |long: &str, short: &str| {
        long.strip_prefix(short).is_some_and(|rest| rest.starts_with('-'))
            || long.strip_suffix(short).is_some_and(|rest| rest.ends_with('-'))
    };
    extends(wanted, name) || extends(name, wanted) || is_a_slip(wanted, name)
}

/// Names that differ in a digit are siblings, and no slip.
pub fn is_a_slip(wanted: &str, name: &str) -> bool {
    let most_edits = (wanted.len().max(name.len()) / 4).min(2);
    let letters = |name: &str| name.bytes().fold(0_u64, |set, letter| set | 1 << (letter % 64));
    // The cheap tests come first, as a namespace may have thousands of names.
    wanted.len().abs_diff(name.len()) <= most_edits
        && (letters(wanted) ^ letters(name)).count_ones() as usize <= 2 * most_edits
        && wanted.bytes().filter(u8::is_ascii_digit).eq(name.bytes().filter(u8::is_ascii_digit))
        && (1..=most_edits).contains(&strsim::osa_distance(wanted, name))
        && !are_siblings(wanted, name)
}

/// Whether they differ in a short tag, as `db-ro` and `db-rw` or `shop-eu` and `shop-us` do.
pub fn are_siblings(one: &str, other: &str) -> bool {
    let are_tags = |(one, other): (&str, &str)| {
        one.len().max(other.len()) <= 2 && !one.eq_ignore_ascii_case(other) && !one.bytes().eq(other.bytes().rev())
    };
    one.split('-').zip(other.split('-')).any(are_tags)
}

/// None if there are several.
pub fn only<T>(candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let mut candidates = candidates.into_iter();
    candidates.next().filter(|_| candidates.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_an_added_word_is_alike_and_a_sibling_is_not() {
        for name in ["checkuot", "checkouts", "checkout-http", "shop-checkout"] {
            assert!(are_alike("checkout", name) && are_alike(name, "checkout"), "{name}");
        }
        for (wanted, name) in
            [("checkout", "checkout"), ("api-v2", "api-v1"), ("api", "app"), ("web", "webhook"), ("db-ro", "db-rw")]
        {
            assert!(!are_alike(wanted, name), "{name}");
        }
    }
}
