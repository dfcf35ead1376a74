//! The files that are generated from the causes, and those that must agree with the code.

use std::collections::BTreeSet;
use std::fmt::Write;

use kubecause_harness::{assert_current, read, repository};

use super::queries::{default_site, rule_file};
use super::*;
use crate::diagnosis::{Cause, causes};
use crate::outputs::alerts::runbook::Runbook;
use crate::outputs::alerts::{self, Alert};
use crate::outputs::annotation::{self, Place};
use crate::outputs::dashboards;
use crate::outputs::sidecar_metrics::Tally;
use crate::text::span;

#[test]
fn the_rule_files_are_current() {
    assert_current("alerts/rules.yaml", &rule_file(&[]));
    assert_current("alerts/compact.yaml", &rule_file(&["--compact"]));
    assert_current("alerts/prometheusrule.yaml", &rule_file(&["-o", "prometheus-rule"]));
}

#[test]
fn the_annotation_files_are_current() {
    for (file, place) in [("rule", Place::Rule), ("kube-prometheus-stack", Place::KubePrometheusStack)] {
        assert_current(&format!("alerts/annotation/{file}.yaml"), &annotation::yaml(place, &default_site(), &[]));
    }
}

/// The folder has these files, and no other.
pub fn assert_folder_current(folder: &str, files: impl Iterator<Item = (String, String)>) {
    std::fs::create_dir_all(repository(folder)).unwrap();
    let expected: BTreeSet<String> = files
        .map(|(name, content)| {
            assert_current(&format!("{folder}/{name}"), &content);
            name
        })
        .collect();
    let entries = std::fs::read_dir(repository(folder)).unwrap();
    assert_eq!(expected, entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect());
}

#[test]
fn the_runbooks_are_current() {
    let runbooks = alerts::all().map(Runbook::of);
    assert_folder_current("alerts/runbooks", runbooks.map(|book| (format!("{}.md", book.name), book.to_string())));
}

#[test]
fn the_dashboards_are_current() {
    assert_folder_current("grafana", dashboards::files(&default_site()));
}

#[test]
fn every_alert_on_a_metric_is_documented() {
    let page = read(repository("docs/alerts.md"));
    for alert in alerts::all().filter(|alert| !matches!(alert, Alert::Finding(_))) {
        assert!(page.contains(&alert.name()), "docs/alerts.md lacks {}", alert.name());
    }
}

#[test]
fn the_list_of_causes_is_current() {
    let mut page = String::from(
        "# Causes\n\nGenerated from the causes' declarations. A cause with no wait is only ever `info`, and has no alert.\n\n\
         | Cause | Family | Alerts after | What is wrong |\n|---|---|---|---|\n",
    );
    for Cause { id, family, wait, title, .. } in causes::all() {
        writeln!(page, "| [`{id}`](#{id}) | {family} | {} | {title} |", wait.map(span).unwrap_or_default()).unwrap();
    }
    for cause @ Cause { id, meaning, fix, wait, .. } in causes::all() {
        let alert = wait
            .map(|_| format!("\n**Alert:** [`{0}`](../alerts/runbooks/{0}.md)\n", Alert::Finding(cause).name()))
            .unwrap_or_default();
        write!(page, "\n## {id}\n\n{meaning}\n\n**Fix:** {fix}\n{alert}").unwrap();
    }
    assert_current("docs/causes.md", &page);
}

#[test]
fn every_metric_is_documented() {
    let page = read(repository("docs/metrics.md"));
    let scrape = metrics::render_with(Arc::default(), Some(Tally::default()), Format::Text).unwrap();
    let names: Vec<&str> =
        scrape.lines().filter_map(|line| line.strip_prefix("# TYPE kubecause_")?.split(' ').next()).collect();
    assert!(names.len() > 10, "{scrape}");
    assert_eq!(names.iter().filter(|name| !page.contains(&format!("`{name}`"))).collect::<Vec<_>>(), [&""; 0]);
}
