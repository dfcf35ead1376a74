//! Puts the user's values into a [`Template`]. It knows no alert, and neither does the chart, which takes the same steps
//! in `templates/rules.yaml`.

use std::collections::BTreeMap;

use jiff::SignedDuration;

use super::Set;
use super::expressions::duration;
use super::template::{self, Rule, Template};
use crate::diagnosis::Severity;
use crate::outputs::site::Site;

/// The user's values for one setting, each under one of a template's `keys`.
pub type ByKey<T> = BTreeMap<&'static str, T>;

pub struct Values<'a> {
    pub set: Set,
    pub site: &'a Site,
    pub grafana_url: &'a str,
    pub enabled: ByKey<bool>,
    pub waits: ByKey<SignedDuration>,
    pub severities: ByKey<Severity>,
    pub labels: &'a [(String, String)],
    /// More labels that say which exporter was scraped.
    pub target_labels: &'a [String],
}

/// None if the alert is disabled.
pub fn fill(template: Template, values: &Values) -> Option<Rule> {
    let Template { keys, enabled, wait, mut rule, expression_with_given_wait } = template;
    if !chosen(&values.enabled, &keys).unwrap_or(enabled?) {
        return None;
    }
    rule.labels.extend(values.labels.iter().cloned());
    for (name, value) in chosen(&values.severities, &keys).into_iter().flat_map(template::severity_labels) {
        match value {
            Some(value) => rule.labels.insert(name.into(), value),
            None => rule.labels.remove(name),
        };
    }

    let given_wait = chosen(&values.waits, &keys);
    rule.expression = given_wait.and(expression_with_given_wait).unwrap_or(rule.expression);
    let wait = given_wait.unwrap_or(wait);
    let wait_plus = |seconds: &str| wait + SignedDuration::from_secs(seconds.parse().unwrap_or_default());
    let lists = BTreeMap::from([
        ("@rule_labels", Vec::from_iter(rule.labels.keys().map(String::as_str))),
        ("@target_labels", Vec::from_iter(values.target_labels.iter().map(String::as_str))),
        ("@cluster", vec![values.site.cluster_label.as_str()]),
    ]);
    for text in [&mut rule.expression].into_iter().chain(&mut rule.pending) {
        replace_calls(text, "@seconds(", |more| wait_plus(more).as_secs().to_string());
        replace_calls(text, "@duration(", |more| duration(wait_plus(more)));
        replace_calls(text, "@labels(", |words| label_list(words, &lists));
    }

    let annotations = rule.annotations.iter_mut().map(|(_, text)| text);
    for text in annotations.chain(rule.labels.values_mut()).chain([&mut rule.expression]) {
        *text = (values.site.name_labels(text))
            .replace("@kubecause_url", &values.site.kubecause_url)
            .replace("@grafana_url", values.grafana_url);
    }
    Some(rule)
}

fn chosen<T: Copy>(values: &ByKey<T>, keys: &[&str]) -> Option<T> {
    keys.iter().rev().find_map(|key| values.get(key).copied())
}

/// `answer` gets what stands between `opening` and the next closing bracket.
fn replace_calls(text: &mut String, opening: &str, answer: impl Fn(&str) -> String) {
    while let Some((before, call)) = text.split_once(opening)
        && let Some((argument, after)) = call.split_once(')')
    {
        *text = [before, &answer(argument), after].concat();
    }
}

fn label_list(words: &str, lists: &BTreeMap<&str, Vec<&str>>) -> String {
    let mut labels = Vec::new();
    for word in words.split(' ') {
        let name = word.trim_start_matches('-');
        let names = lists.get(name).map_or(std::slice::from_ref(&name), Vec::as_slice);
        match word.starts_with('-') {
            true => labels.retain(|label| !names.contains(label)),
            false => labels.extend(names.iter().copied()),
        }
    }
    labels.join(", ")
}
