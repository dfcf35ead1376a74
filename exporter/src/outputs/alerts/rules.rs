//! The rules as YAML: one rule file, or a Kubernetes object for each group.

use std::fmt::Write;

use serde_json::Value;

use super::expressions::duration;
use super::fill::{Values, fill};
use super::groups::{Group, HEALTH};
use super::template::{Rule, Template};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A rule file for Prometheus or vmalert
    Plain,
    /// PrometheusRules for the Prometheus operator
    PrometheusRule,
    /// ClusterRules for Google's managed service
    ClusterRules,
}

const NOTICE: &str = "# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.\n";
const SEVERAL_OBJECTS: &str =
    "# There are several objects here. If your rules are selected by a label, every one of them needs it.\n";

/// `matchers` are for every series that is read, in PromQL.
pub fn render(format: Format, groups: &[Group], matchers: &[String], values: &Values) -> String {
    let filled = groups.iter().filter_map(|group| {
        let rules = group.alerts.iter().filter_map(|alert| fill(Template::of(*alert, values.set, matchers), values));
        let rules: String = rules.map(|rule| indent(&rule_yaml(&rule), 6)).collect();
        let head = format!("  - name: {}\n    interval: {}\n    rules:\n", group.name(), duration(group.interval));
        (!rules.is_empty()).then(|| (group, head + &rules))
    });
    let (api_version, kind) = match format {
        Format::Plain => return format!("{NOTICE}groups:\n{}", String::from_iter(filled.map(|(_, yaml)| yaml))),
        Format::PrometheusRule => ("monitoring.coreos.com/v1", "PrometheusRule"),
        Format::ClusterRules => ("monitoring.googleapis.com/v1", "ClusterRules"),
    };
    let objects = filled.map(|(group, yaml)| {
        // In 0.1 the object `kubecause` had every rule. Applied over it, this leaves no old rule and restarts no timer.
        let name = if group.suffix == HEALTH { "kubecause".into() } else { group.name() };
        format!(
            "apiVersion: {api_version}\nkind: {kind}\nmetadata:\n  name: {name}\n  labels:\n    \
             app.kubernetes.io/name: kubecause\nspec:\n  groups:\n{}",
            indent(&yaml, 2)
        )
    });
    format!("{NOTICE}{SEVERAL_OBJECTS}{}", Vec::from_iter(objects).join("---\n"))
}

/// By hand, so that queries and templates stand in blocks that a person can read.
fn rule_yaml(Rule { name, expression, pending, labels, annotations }: &Rule) -> String {
    let mut yaml = format!("- alert: {name}\n  expr: |\n{}", indent(expression, 4));
    yaml.extend(pending.iter().map(|pending| format!("  for: {pending}\n")));
    yaml.extend((!labels.is_empty()).then_some("  labels:\n"));
    yaml.extend(labels.iter().map(|(name, value)| format!("    {name}: {}\n", Value::from(value.as_str()))));
    yaml.push_str("  annotations:\n");
    yaml.extend(annotations.iter().map(|(name, text)| format!("    {name}: |-\n{}", indent(text, 6))));
    yaml
}

fn indent(text: &str, by: usize) -> String {
    text.lines().fold(String::new(), |mut indented, line| {
        let _ = writeln!(indented, "{:by$}{line}", "");
        indented
    })
}
