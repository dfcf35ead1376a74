//! The rule groups and their objects stay within the limits of Mimir and of `kubectl apply`, however many alerts there are.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::queries::{options, rule_file};
use crate::commands::rules;
use crate::diagnosis::Cause;
use crate::outputs::alerts::{self, Alert, Set, groups};

/// Mimir's defaults.
const RULES_IN_A_GROUP: usize = 20;
const GROUPS_OF_A_TENANT: usize = 70;
/// For all annotations of an object, one of which is where `kubectl apply` keeps a copy of it.
const ANNOTATION_BYTES: usize = 256 * 1024;

fn causes() -> impl Iterator<Item = &'static Cause> {
    alerts::all().filter_map(|alert| match alert {
        Alert::Finding(cause) => Some(cause),
        _ => None,
    })
}

/// A new cause in the family of `model`, with a longer id and title than any real one.
fn new_cause(model: &Cause, number: usize) -> Alert {
    let (id, title) = (format!("{}_{number}", ["word"; 12].join("_")).leak(), "word ".repeat(40).leak());
    Alert::Finding(Box::leak(Box::new(Cause { id, title, ..*model })))
}

/// Far more than anyone needs, of every option that makes a rule longer.
fn large_options() -> Vec<String> {
    let long = "x".repeat(60);
    let each = |count, option: fn(usize, &str) -> String| Vec::from_iter((0..count).map(|n| option(n, &long)));
    [
        each(30, |n, long| format!("--label=a_long_label_name_{n}={long}")),
        each(10, |n, _| format!("--target-label=a_long_target_label_{n}")),
        each(5, |n, long| format!("--matcher=a_long_label_name_{n}={long}")),
        ["kubecause", "grafana"].map(|site| format!("--{site}-url=https://{}", long.repeat(4))).into(),
        vec!["--enable=workload_held_up,mutes_stock_alerts".into(), "--output=prometheus-rule".into()],
    ]
    .concat()
}

/// kubectl writes `<`, `>` and `&` as six bytes each.
fn bytes_kept_by_kubectl(object: &Value) -> usize {
    let json = object.to_string();
    json.len() + 5 * json.matches(['<', '>', '&']).count()
}

#[test]
fn no_limit_is_reached_with_many_more_causes_and_large_options() {
    let arguments = large_options();
    let options = options(&Vec::from_iter(arguments.iter().map(String::as_str)));
    let in_every_family = |count| Vec::from_iter(Vec::from_iter(causes()).into_iter().cycle().take(count));
    let in_one_family = |count| vec![causes().next().unwrap(); count];
    for models in [vec![], in_every_family(40), in_every_family(200), in_one_family(200)] {
        let added = models.iter().enumerate().map(|(number, model)| new_cause(model, number));
        let alerts = Vec::from_iter(alerts::all().chain(added));
        let yaml = rules::render(&options, &groups::split(alerts.iter().copied()));
        let objects: Vec<Value> = serde_saphyr::from_multiple(&yaml).unwrap();
        let groups = Vec::from_iter(objects.iter().flat_map(|object| object["spec"]["groups"].as_array().unwrap()));

        let largest = objects.iter().map(bytes_kept_by_kubectl).max().unwrap();
        assert!(largest < ANNOTATION_BYTES, "an object has {largest} bytes");
        assert!(groups.iter().all(|group| group["rules"].as_array().unwrap().len() <= RULES_IN_A_GROUP));
        assert!(groups.len() <= GROUPS_OF_A_TENANT / 2, "{} groups leave the user too few", groups.len());

        let object_names = BTreeSet::from_iter(objects.iter().map(|object| object["metadata"]["name"].to_string()));
        let group_names = BTreeSet::from_iter(groups.iter().map(|group| group["name"].to_string()));
        assert_eq!((object_names.len(), group_names.len()), (objects.len(), groups.len()), "a name is used twice");
        let rules = groups.iter().flat_map(|group| group["rules"].as_array().unwrap());
        let mut printed = Vec::from_iter(rules.map(|rule| rule["alert"].as_str().unwrap()));
        let in_the_set = alerts.iter().filter(|alert| alert.default_in(Set::Full).is_some());
        let mut wanted = Vec::from_iter(in_the_set.map(|alert| alert.name()));
        printed.sort();
        wanted.sort();
        assert_eq!(printed, wanted);
    }
}

#[test]
fn a_new_cause_moves_at_most_one_rule_from_each_group_of_its_family() {
    let places = |alerts: Vec<Alert>| {
        let mut places = BTreeMap::new();
        for group in groups::split(alerts.into_iter()) {
            places.extend(group.alerts.iter().map(|alert| (alert.id(), group.suffix.clone())));
        }
        places
    };
    let before = places(alerts::all().collect());
    for model in causes() {
        let after = places([new_cause(model, 0)].into_iter().chain(alerts::all()).collect());
        let left = Vec::from_iter(before.iter().filter(|(id, group)| after[*id] != **group).map(|(_, group)| group));
        assert!(left.iter().all(|group| group.starts_with(&model.family.to_string())), "{left:?}");
        assert_eq!(left.len(), BTreeSet::from_iter(&left).len(), "{left:?}");
    }
}

/// A rule that changes its group or its object starts its `for` again, so a firing alert would resolve and page anew.
/// When that group is full, give the newer alerts a topic of their own, and leave those out here.
#[test]
fn every_rule_with_a_for_clause_is_where_it_was_released() {
    let yaml = rule_file(&["--output=prometheus-rule", "--enable=workload_held_up"]);
    let mut places = BTreeSet::new();
    for object in serde_saphyr::from_multiple::<Value>(&yaml).unwrap() {
        let group = &object["spec"]["groups"][0];
        if group["rules"].as_array().unwrap().iter().any(|rule| rule.get("for").is_some()) {
            places.insert([&object["metadata"]["name"], &group["name"]].map(|name| name.as_str().unwrap().to_owned()));
        }
    }
    assert_eq!(Vec::from_iter(places), [["kubecause", "kubecause-health"]]);
}
