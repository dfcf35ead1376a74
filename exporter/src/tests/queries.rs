//! The rules and the panels ask only for what the exporter serves.

use std::collections::{BTreeMap, BTreeSet};

use clap::Parser;
use kubecause_harness::recording::put;
use kubecause_harness::{read, repository};

use super::caps::just_over_the_cap;
use super::*;
use crate::commands::rules;
use crate::outputs::alerts::{self, groups};
use crate::outputs::caps::LEFT_OUT;
use crate::outputs::dashboards;
use crate::outputs::site::Site;

#[derive(Parser)]
struct CommandLine<T: clap::Args> {
    #[command(flatten)]
    options: T,
}

pub fn options<T: clap::Args>(arguments: &[&str]) -> T {
    CommandLine::try_parse_from([&["kubecause"], arguments].concat()).unwrap().options
}

pub fn rule_file(arguments: &[&str]) -> String {
    rules::render(&options(arguments), &groups::split(alerts::all()))
}

pub fn default_site() -> Site {
    options(&[])
}

pub fn demo() -> Recording {
    Recording::parse(&read(repository("exporter/demo/incidents.jsonl")))
}

/// The lines of the demo's scrape, without their values, and the one that tells of a storm.
pub fn demo_series() -> Vec<String> {
    let report = last_report(&demo());
    let of_a_storm = series_of(&just_over_the_cap(report.clone())).into_iter();
    series_of(&report)
        .into_iter()
        .chain(of_a_storm.filter(|it| it.starts_with("kubecause_findings_left_out")))
        .collect()
}

pub fn series_of(report: &Report) -> Vec<String> {
    let without_value = |line: &str| Some(line.rsplit_once(' ')?.0.to_owned());
    scrape(report).lines().filter(|line| !line.starts_with('#')).filter_map(without_value).collect()
}

/// The name and the labels of a series or a selector.
pub fn parse_series(series: &str) -> (&str, BTreeMap<&str, String>) {
    let (name, mut rest) = series.split_once('{').unwrap_or((series, ""));
    let mut labels = BTreeMap::new();
    while let Some(start) = rest.find('"').filter(|_| !rest.starts_with('}')) {
        let mut strings = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<String>();
        let value = strings.next().unwrap().unwrap();
        labels.insert(rest[..start].trim_matches([',', ' ', '=', '!', '~']), value);
        rest = &rest[start + strings.byte_offset()..];
    }
    (name, labels)
}

fn leading_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap()
}

/// The words that follow each `marker`.
fn words_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(marker).skip(1).map(leading_word)
}

struct Served(BTreeMap<String, BTreeSet<String>>);

impl Served {
    fn by_the_demo() -> Self {
        let mut served = BTreeMap::<String, BTreeSet<String>>::new();
        let undecodable =
            serde_json::json!([put("pods", serde_json::json!({"metadata": {"name": "p", "uid": false}}))]);
        let mut muted = demo().object("resourcequotas", |quota| quota["metadata"]["namespace"] == "render");
        muted["metadata"]["annotations"]["kubecause/mute"] = "all".into();
        let rarer = demo().then(1, undecodable).then(1, serde_json::json!([put("resourcequotas", muted)]));
        let by_namespace = ["--copy-label", "team=kubernetes.io/metadata.name"];
        for series in demo_series()
            .into_iter()
            .chain(series_of(&Report { install_name: Some("a".into()), ..last_report(&rarer) }))
            .chain(series_of(&super::outages::report_with_teams()))
            .chain(series_of(&last_report(&recorded("bad-revisions").at_rest())))
            .chain(series_of(&super::outages::reports_under(&by_namespace, &demo().at_rest())[0]))
        {
            let (name, labels) = parse_series(&series);
            let added_by_a_scrape = ["cluster", "instance"];
            served.entry(name.into()).or_default().extend(labels.into_keys().chain(added_by_a_scrape).map(Into::into));
        }
        Self(served)
    }

    /// `shown` are labels that are read from the result.
    fn check<'a>(&self, query: &'a str, shown: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
        let mut known = BTreeSet::new();
        for (start, _) in query.match_indices("kubecause_") {
            let name = leading_word(&query[start..]);
            if name == metrics::INSTALL_LABEL {
                continue;
            }
            // `caps.rs` shows that what is left out has the labels of its metric.
            let labels = self.0.get(&name.replace(&format!("kubecause_{LEFT_OUT}"), "kubecause_"));
            let labels = labels.ok_or(format!("no metric {name}"))?;
            known.extend(labels.iter().map(String::as_str));
            if query[start + name.len()..].starts_with('{') {
                let (_, matched) = parse_series(&query[start..]);
                if let Some(label) = matched.keys().find(|label| !labels.contains(**label)) {
                    return Err(format!("{name} has no label {label}"));
                }
            }
        }
        // What `label_replace`, `label_join` and `count_values` make.
        known.extend(["),\n  \"", "), \"", ") (\""].into_iter().flat_map(|marker| words_after(query, marker)));
        let lists = [" by (", " on (", " group_left ("].into_iter().flat_map(|marker| query.split(marker).skip(1));
        let grouped =
            lists.flat_map(|rest| rest.split(')').next().unwrap().split(", ")).filter(|label| !label.is_empty());
        match grouped.chain(shown).find(|label| !known.contains(label)) {
            Some(label) => Err(format!("none of its metrics has label {label}")),
            None if known.is_empty() => Err("it has no metric of ours".into()),
            None => Ok(()),
        }
    }
}

#[test]
fn the_check_notices_a_wrong_metric_or_label() {
    let served = Served::by_the_demo();
    assert_eq!(served.check(r#"max by (source) (kubecause_source_up{source="pods"})"#, ["source"]), Ok(()));
    for wrong in
        ["kubecause_up", r#"kubecause_source_up{source="a", kind!="b"}"#, "max by (kind) (kubecause_source_up)", "up"]
    {
        assert!(served.check(wrong, []).is_err(), "{wrong}");
    }
    assert!(served.check("kubecause_source_up", ["kind"]).is_err());
}

/// A misspelt one would be absent whatever the exporter did.
#[test]
fn a_series_that_a_scenario_rules_out_could_exist() {
    let served = Served::by_the_demo();
    let metrics = Scenario::all().into_iter().flat_map(|scenario| scenario.expected.metrics);
    let ruled_out = Vec::from_iter(metrics.filter(|(_, range)| range.is_none()));
    assert!(!ruled_out.is_empty());
    for (selector, _) in ruled_out {
        assert_eq!(served.check(&format!("kubecause_{selector}"), []), Ok(()), "{selector}");
    }
}

#[test]
fn every_rule_uses_only_what_is_served() {
    let served = Served::by_the_demo();
    let files = [["--enable=workload_held_up,mutes_stock_alerts"], ["--compact"]]
        .map(|it| serde_saphyr::from_str::<Value>(&rule_file(&it)).unwrap());
    let groups = files.iter().flat_map(|file| file["groups"].as_array().unwrap());
    for rule in groups.flat_map(|group| group["rules"].as_array().unwrap()) {
        let templates = format!("{}{}", rule["labels"], rule["annotations"]);
        let looked_up = words_after(&templates, ".Labels.");
        (served.check(rule["expr"].as_str().unwrap(), words_after(&templates, "$labels.")))
            .and_then(|()| served.check("kubecause_finding_info or kubecause_outage_team_info", looked_up))
            .unwrap_or_else(|problem| panic!("{}: {problem}", rule["alert"]));
    }
}

#[test]
fn every_panel_uses_only_what_is_served_and_explains_itself() {
    let served = Served::by_the_demo();
    for (file, json) in dashboards::files(&default_site()) {
        for panel in serde_json::from_str::<Value>(&json).unwrap()["panels"].as_array().unwrap() {
            let target = &panel["targets"][0];
            let steps = || panel["transformations"].as_array().into_iter().flatten().map(|step| &step["options"]);
            let columns = steps().filter_map(|step| step["renameByName"].as_object()).flatten();
            let shown = words_after(target["legendFormat"].as_str().unwrap_or_default(), "{{")
                .chain(columns.map(|(label, _)| label.as_str()).filter(|label| *label != "Value"))
                .chain(steps().filter_map(|step| step["sort"][0]["field"].as_str()));
            let checked = served.check(target["expr"].as_str().unwrap(), shown);
            checked.unwrap_or_else(|problem| panic!("{file}, {}: {problem}", panel["title"]));
            assert!(panel["description"].as_str().unwrap().ends_with('.'), "{panel}");
            assert_ne!(panel["fieldConfig"]["defaults"]["unit"].as_str().unwrap(), "");
        }
    }
}

#[test]
fn every_cause_is_on_the_dashboard_that_its_alert_links_to() {
    let files = BTreeMap::from_iter(dashboards::files(&default_site()));
    for cause in crate::diagnosis::causes::all() {
        let dashboard: Value = files[&format!("{}.json", alerts::Alert::Finding(cause).dashboard())].parse().unwrap();
        let query = dashboard["panels"][1]["targets"][0]["expr"].as_str().unwrap();
        let listed = query.split(r#"cause=~""#).nth(1).unwrap().split('"').next().unwrap();
        assert!(listed.split('|').any(|id| id == cause.id), "{} is not in {listed}", cause.id);
    }
}

#[test]
fn the_label_that_the_rules_join_on_is_never_dropped() {
    for (arguments, label) in [(["--label", "cluster=prod"], "cluster"), (["--cluster-label", "job"], "job")] {
        let rules = rule_file(&arguments);
        let lists: Vec<_> = rules.split("without (").skip(1).map(|rest| rest.split(')').next().unwrap()).collect();
        assert!(lists.len() > 20 && !lists.iter().any(|list| list.split(", ").any(|dropped| dropped == label)));
    }
}

#[test]
fn renamed_labels_are_renamed_everywhere() {
    let renamed = ["--namespace-label", "exported_ns", "--cluster-label", "site"];
    let rules = rule_file(&[&renamed[..], &["--enable", "workload_held_up,mutes_stock_alerts"]].concat());
    for (_, text) in dashboards::files(&options(&renamed)).chain([(String::new(), rules)]) {
        for label in ["namespace", "cluster"] {
            for usage in
                ["@L", "$labels.L", "(L", "{L=", " L=~", ", L,", ", L)", "{{L}}"].map(|form| form.replace('L', label))
            {
                assert!(!text.contains(&usage), "{usage} in {text}");
            }
        }
        assert!(text.contains("exported_ns") && text.contains("site"));
    }
}
