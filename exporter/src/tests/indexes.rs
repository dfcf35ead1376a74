//! An index must find what a search of the whole namespace would.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::diagnosis::near_names::{are_alike, named_like};
use crate::facts::{Change, Facts, Key, Labels, Name, Pod, Selector, Service, Sight, Source, View};
use crate::sources::wire::{self, Keep};

const NOW: jiff::Timestamp = jiff::Timestamp::UNIX_EPOCH;

/// Each object is put in two namespaces.
fn facts_of(source: Source, objects: impl Iterator<Item = Value>) -> Facts {
    let mut facts = Facts::new(Vec::new());
    for mut object in objects {
        for namespace in ["here", "there"] {
            object["metadata"]["namespace"] = namespace.into();
            let object = wire::decode(source, &object.to_string(), Keep::Fact, NOW).unwrap().entry;
            facts.apply(Change::Put { source, object }, NOW);
        }
    }
    facts.apply(Change::Sight { source, sees: Sight::All }, NOW);
    facts
}

fn some_labels() -> impl Strategy<Value = BTreeMap<String, String>> {
    prop::collection::btree_map("[a-c]", "[xy]", 0..4)
}

const A_NAME: &str = "(cart|crat|db|v1|v2)(-(cart|crat|db|v1|v2)){0,2}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 100, ..Default::default() })]

    #[test]
    fn the_pods_of_a_selector(
        all in prop::collection::vec(some_labels(), 0..12),
        selector in r"(a=x|a in \(x,y\)|b!=y|b=y|!c|c)(,(b=x|c=y|a))?",
    ) {
        let pod = |(number, labels)| json!({"metadata": {"name": format!("pod-{number}"), "labels": labels}});
        let facts = facts_of(Source::Pods, all.iter().enumerate().map(pod));
        let (view, here, selector) = (View::new(&facts, NOW), "here".into(), selector.parse::<Selector>().unwrap());
        let mut searched = view.visible_in::<Pod>(&here);
        searched.retain(|pod| selector.matches(&pod.labels));
        prop_assert_eq!(view.source(Source::Pods).selected_by::<Pod>(&here, &selector).known(), Some(searched));
    }

    #[test]
    fn the_services_of_a_pod(all in prop::collection::vec(some_labels(), 0..12), labels in some_labels()) {
        let service = |(number, selector)| json!({"metadata": {"name": format!("s-{number}")}, "spec": {"selector": selector}});
        let facts = facts_of(Source::Services, all.iter().enumerate().map(service));
        let (view, here) = (View::new(&facts, NOW), "here".into());
        let labels = labels.iter().map(|(key, value)| (Name::from(&**key), Name::from(&**value)));
        let labels = Labels::from(BTreeMap::from_iter(labels));
        let mut searched = view.visible_in::<Service>(&here);
        searched.retain(|service| !service.selector.is_empty() && service.selector.select(&labels));
        prop_assert_eq!(view.services_selecting(&here, &labels), searched);
    }

    #[test]
    fn the_names_like_one(names in prop::collection::vec(A_NAME, 0..20), wanted in A_NAME) {
        let facts = facts_of(Source::Services, names.iter().map(|name| json!({"metadata": {"name": name}})));
        let (view, key) = (View::new(&facts, NOW), Key::new(&"here".into(), &wanted.as_str().into()));
        let mut searched = view.visible_in::<Service>(&key.namespace);
        searched.retain(|service| are_alike(&wanted, &service.key.name));
        prop_assert_eq!(named_like::<Service>(&view, Source::Services, &key), searched);
    }
}
