//! Whether alerts reach the sidecar, and its causes reach Alertmanager. Its own metrics tell most of that.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use serde::Deserialize;
use serde_json::Value;

use super::outcome::Outcome;
use super::prometheus::Prometheus;
use crate::commands::label_sets::parse_labels;
use crate::report::explain::{AlertLabels, label};
use crate::text::{count, list};

const PREFIX: &str = "kubecause_sidecar_";
const LONGEST_TIMEOUT: SignedDuration = SignedDuration::from_secs(1);
const SET_IT_UP: &str = "Add it to Prometheus' alertmanagers, as docs/sidecar.md and Helm's notes show.";

/// The sidecar's series, of one replica or of several.
#[derive(Default)]
pub struct Samples(Vec<(String, AlertLabels, f64)>);

/// The fields of all the answers that are read.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Data {
    result: Vec<Series>,
    active_alertmanagers: Vec<AlertLabels>,
    yaml: String,
}

#[derive(Deserialize)]
struct Series {
    metric: AlertLabels,
    value: (f64, String),
}

impl Samples {
    pub async fn in_prometheus(prometheus: &Prometheus) -> Self {
        let data = prometheus.get::<Data>(&format!("query?query=%7B__name__%3D~%22{PREFIX}.%2B%22%7D")).await;
        let sample = |Series { metric, value }| {
            Some((label(&metric, "__name__").strip_prefix(PREFIX)?.to_owned(), metric, value.1.parse().ok()?))
        };
        Self(data.unwrap_or_default().result.into_iter().filter_map(sample).collect())
    }

    pub fn in_scrape(text: &str) -> Self {
        let sample = |line: &str| {
            let (series, value) = line.strip_prefix(PREFIX)?.rsplit_once(' ')?;
            let (name, labels) = series.split_once('{')?;
            Some((name.to_owned(), parse_labels(labels), value.parse().ok()?))
        };
        Self(text.lines().filter_map(sample).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn of(&self, wanted: &str) -> impl Iterator<Item = (&AlertLabels, f64)> {
        self.0.iter().filter(move |(name, ..)| name == wanted).map(|(_, labels, value)| (labels, *value))
    }

    fn values(&self, name: &str, results: &[&str]) -> impl Iterator<Item = f64> {
        self.of(name).filter(|(labels, _)| results.contains(&label(labels, "result"))).map(|(_, value)| value)
    }

    fn total(&self, name: &str, results: &[&str]) -> u64 {
        self.values(name, results).sum::<f64>() as u64
    }

    /// Whether the last post had this result.
    fn ends_on(&self, result: &str) -> bool {
        let last = |result| self.values("last_post_timestamp_seconds", &[result]).fold(0.0, f64::max);
        last(result) > last("accepted")
    }
}

pub async fn check(samples: &Samples, prometheus: Option<&Prometheus>) -> Vec<Outcome> {
    let mut problems = match prometheus {
        Some(prometheus) => sending(samples, prometheus).await,
        None => Vec::new(),
    };
    problems.extend([intake(samples), alertmanagers(samples), delivery(samples)].into_iter().flatten());
    if !problems.is_empty() {
        return problems;
    }
    let alerts = |results| samples.total("alerts_total", results);
    vec![match samples.total("posts_total", &["accepted"]) {
        0 => Outcome::Warning(format!("No alert has been sent to it since it started. If some fire: {SET_IT_UP}")),
        _ => Outcome::Fine(format!(
            "It has seen {} and explained {}, and has written a cause to Alertmanager {}.",
            count(alerts(&["explained", "no_finding", "no_object", "other_cluster", "has_cause"]), "firing alert"),
            alerts(&["explained"]),
            count(samples.total("deliveries_total", &["written"]), "time"),
        )),
    }]
}

/// It is told from the real Alertmanagers by its port.
async fn sending(samples: &Samples, prometheus: &Prometheus) -> Vec<Outcome> {
    let Ok(data) = prometheus.get::<Data>("alertmanagers").await else { return Vec::new() };
    let ports = Vec::from_iter(samples.of("info").map(|(labels, _)| label(labels, "port")));
    let is_ours = |url: &&str| ports.iter().any(|port| url.contains(&format!(":{port}/")));
    let (ours, real): (Vec<_>, Vec<_>) = data.active_alertmanagers.iter().map(|it| label(it, "url")).partition(is_ours);
    let mut problems = Vec::new();
    if ours.is_empty() && samples.total("posts_total", &["accepted"]) == 0 {
        problems.push(Outcome::problem("Prometheus does not send its alerts to the sidecar.", SET_IT_UP, []));
    } else if !ours.is_empty() && real.is_empty() {
        let what = "Prometheus sends its alerts to the sidecar alone, so nobody is paged.";
        problems.push(Outcome::problem(
            what,
            "List the real Alertmanagers too: the sidecar only adds to what they have.",
            [],
        ));
    }
    let config = prometheus.get::<Data>("status/config").await.unwrap_or_default().yaml;
    let config: Value = serde_saphyr::from_str(&config).unwrap_or_default();
    for entry in config["alerting"]["alertmanagers"].as_array().into_iter().flatten() {
        let text = entry.to_string();
        let names_us = text.contains("kubecause") && text.contains("sidecar")
            || text.split(|c: char| !c.is_ascii_digit()).any(|number| ports.contains(&number));
        let timeout = entry["timeout"].as_str().unwrap_or_default();
        if names_us && timeout.parse().is_ok_and(|timeout: SignedDuration| timeout > LONGEST_TIMEOUT) {
            let what = format!("Prometheus waits {timeout} for the sidecar, so if that hangs, every page is late.");
            problems.push(Outcome::problem(
                what,
                "Give it an entry of its own in alertmanagers, with `timeout: 250ms`.",
                [],
            ));
        }
    }
    problems
}

fn intake(samples: &Samples) -> Option<Outcome> {
    let (what, fix) = if samples.ends_on("unauthorized") {
        (
            "The last post to it did not have its token.",
            "Give the sender the token of --sidecar.token-file, as `authorization`.",
        )
    } else if samples.ends_on("malformed") {
        ("The last post to it was not a list of alerts.", "Set the sender's api_version to v2.")
    } else if samples.total("alerts_total", &["other_cluster"]) > 0
        && samples.total("alerts_total", &["explained", "no_finding", "no_object"]) == 0
    {
        (
            "Every alert that it gets seems to be of another cluster.",
            "Set --cluster-name to the alerts' cluster label, if they have one: monitoring.clusterName in the chart.",
        )
    } else {
        return None;
    };
    Some(Outcome::problem(what, fix, []))
}

fn alertmanagers(samples: &Samples) -> Option<Outcome> {
    if let Some((labels, _)) = samples.of("alertmanager_up").find(|(_, up)| *up == 0.0) {
        let (url, why) = (label(labels, "alertmanager"), label(labels, "why"));
        let fix = match why {
            "unauthorized" | "forbidden" => "Give it --alertmanager.token-file, or a username and a password file.",
            "untrusted_certificate" => "Give it --alertmanager.ca-file, and if need be --alertmanager.server-name.",
            "unreachable" => "See that --alertmanager.url is right, and that no NetworkPolicy is in the way.",
            _ => {
                "See that --alertmanager.url has Alertmanager's scheme, port and path. The exporter's log has the answer."
            }
        };
        return Some(Outcome::problem(
            format!("It cannot ask Alertmanager at {url}: {}.", why.replace('_', " ")),
            fix,
            [],
        ));
    }
    let known = BTreeSet::from_iter(samples.of("alertmanager_up").map(|(labels, _)| label(labels, "alertmanager")));
    let peers = samples.of("alertmanager_peers").map(|(_, size)| size as usize).max()?;
    (peers > known.len()).then(|| {
        Outcome::problem(
            format!(
                "Alertmanager has {peers} peers, and the sidecar knows only {}. Any of them may notify.",
                list(known, 3)
            ),
            "Name each in --alertmanager.url, or give dns+http://NAME:9093 with the name of their headless Service.",
            [],
        )
    })
}

fn delivery(samples: &Samples) -> Option<Outcome> {
    let deliveries = |results| samples.total("deliveries_total", results);
    if deliveries(&["written", "already_there"]) > 0 {
        None
    } else if deliveries(&["failed"]) > 0 {
        let fix = "It must be allowed to get and post /api/v2/alerts, and have an answer within 2s. Its log says more.";
        Some(Outcome::problem("No cause has been written: Alertmanager refuses, or is too slow.", fix, []))
    } else {
        let fix =
            "Give it the Alertmanagers that Prometheus sends to, and the same alert_relabel_configs as those have.";
        let what = "Alertmanager does not have the alerts that the sidecar explains.";
        (deliveries(&["not_firing"]) > 0).then(|| Outcome::problem(what, fix, []))
    }
}
