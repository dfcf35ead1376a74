//! What Prometheus itself says: whether it scrapes the exporter, keeps its labels, and has the rules.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use http::{StatusCode, Uri};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::outcome::Outcome;
use super::your_alerts::YourAlerts;
use super::{DEADLINE, MAX_BYTES};
use crate::facts::Why;
use crate::http_client::{Failure, Peer};
use crate::text::{count, list};

const RENAMED: &str = "exported_namespace";

type Labels = BTreeMap<String, String>;

pub struct Prometheus {
    url: String,
    peer: Peer,
}

/// What is known to have reached Prometheus, in whatever way.
#[derive(Default)]
pub struct Arrived {
    pub metrics: bool,
    /// Its own, or the annotation or the sidecar, which do without them.
    pub rules: bool,
    /// The sources that some replica cannot read.
    pub blind: Vec<String>,
}

/// The fields of all the answers that are read.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Data {
    result: Vec<Series>,
    active_targets: Vec<Target>,
    groups: Vec<Group>,
}

#[derive(Deserialize)]
struct Series {
    metric: Labels,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Target {
    labels: Labels,
    discovered_labels: Labels,
    scrape_pool: String,
    scrape_url: String,
    health: String,
    last_error: String,
}

#[derive(Deserialize)]
struct Group {
    rules: Option<Vec<Rule>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Rule {
    name: String,
    query: String,
    annotations: Labels,
    last_error: String,
}

impl Prometheus {
    pub fn new(url: &str) -> Result<Self> {
        let parsed = url.parse::<Uri>().ok().filter(|_| !url.contains(['@', '?', '#']));
        parsed.context(
            "--prometheus must look like http://HOST:PORT; for one that wants a login, use kubectl port-forward",
        )?;
        Ok(Self { url: url.into(), peer: Peer::new(true) })
    }

    pub async fn check(&self, your_alerts: &YourAlerts) -> (Vec<Outcome>, Arrived) {
        self.try_check(your_alerts).await.unwrap_or_else(|Failure { blindness, status, .. }| {
            let detail = status.map_or(blindness.detail, |status| status.to_string());
            (vec![Outcome::Unknown(format!("Cannot ask Prometheus at {}: {detail}.", self.url))], Arrived::default())
        })
    }

    async fn try_check(&self, your_alerts: &YourAlerts) -> Result<(Vec<Outcome>, Arrived), Failure> {
        let replicas = self.query("kubecause_build_info").await?;
        let targets = self.get_if_served("targets?state=active").await?.unwrap_or_default().active_targets;
        let rules = self.get_if_served("rules?type=alert").await?.map(|data| {
            let all = data.groups.into_iter().filter_map(|group| group.rules).flatten();
            all.filter(|rule| rule.name.starts_with("Kubecause")).collect::<Vec<_>>()
        });
        let mut outcomes = vec![scraping(&replicas, &targets)];
        if !replicas.is_empty() {
            // Of each metric, a series with a renamed namespace if there is one, and any other.
            let ours = "__name__=~\"kubecause_.+\"";
            let mut samples = self.query(&format!("topk(1, {{{ours},{RENAMED}!=\"\"}})")).await?;
            samples.extend(self.query(&format!("topk by (__name__) (1, {{{ours}}})")).await?);
            let renamed = samples.iter().flat_map(Labels::keys).filter(|name| name.starts_with("exported_")).collect();
            let rules = rules.iter().flatten().flat_map(|rule| rule.annotations.values().chain([&rule.query]));
            let annotation = your_alerts.annotated.settings().map(|settings| settings.namespace_label);
            let expect_it = rules.map(String::as_str).chain(annotation).any(|text| text.contains(RENAMED));
            outcomes.push(labels(&replicas, &renamed, expect_it));
        }
        outcomes.push(match rules.as_deref() {
            Some([]) if your_alerts.get_causes() => {
                Outcome::Fine("It has none of kubecause's rules, so only your own alerts page.".into())
            }
            rules => loading(rules),
        });
        let blind = self.query("group by (source) (kubecause_source_up == 0)").await?;
        let blind = blind.into_iter().filter_map(|mut labels| labels.remove("source")).collect();
        let rules = rules.is_some_and(|rules| !rules.is_empty()) || your_alerts.get_causes();
        Ok((outcomes, Arrived { metrics: !replicas.is_empty(), rules, blind }))
    }

    pub async fn query(&self, query: &str) -> Result<Vec<Labels>, Failure> {
        let query = form_urlencoded::Serializer::new(String::new()).append_pair("query", query).finish();
        Ok(self.get::<Data>(&format!("query?{query}")).await?.result.into_iter().map(|series| series.metric).collect())
    }

    /// A store that only answers queries has neither targets nor rules.
    async fn get_if_served(&self, path: &str) -> Result<Option<Data>, Failure> {
        match self.get(path).await {
            Err(failure) if failure.status == Some(StatusCode::NOT_FOUND) => Ok(None),
            answer => answer.map(Some),
        }
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        #[derive(Deserialize)]
        struct Answer<T> {
            data: T,
        }
        let body = self.peer.fetch(&format!("{}/api/v1/{path}", self.url), None, MAX_BYTES, DEADLINE).await?;
        let answer = serde_json::from_slice::<Answer<T>>(&body);
        Ok(answer.map_err(|_| Failure::new(Why::ServerError, "the answer is not Prometheus'"))?.data)
    }
}

impl Target {
    /// Neither a tap, nor something else that lives in a namespace called kubecause.
    fn is_the_exporter(&self) -> bool {
        let discovered = |suffix: &'static str| {
            self.discovered_labels.iter().filter(move |(name, _)| name.ends_with(suffix)).map(|(_, value)| value)
        };
        let job = self.labels.get("job").unwrap_or(&self.scrape_pool).rsplit('/').next().unwrap_or_default();
        let is_ours =
            job.contains("kubecause") || discovered("_label_app_kubernetes_io_name").any(|name| name == "kubecause");
        is_ours && !job.ends_with("-tap") && !discovered("_port_name").any(|name| name == "kubecause-tap")
    }
}

fn scraping(replicas: &[Labels], targets: &[Target]) -> Outcome {
    let ours: Vec<&Target> = targets.iter().filter(|target| target.is_the_exporter()).collect();
    if let Some(Target { scrape_url, last_error, .. }) = ours.iter().find(|target| target.health == "down") {
        let fix = match last_error {
            error if error.contains("status 401") => {
                "The exporter has --web.auth. Have the scrape send a Kubernetes token: `authorization` in its config."
            }
            error if error.contains("status 403") => {
                "Give Prometheus' service account get on the non-resource URL /metrics: web.metricsReaders in the chart."
            }
            error if error.contains("status 400") => "The exporter speaks HTTPS. Set the scrape's scheme to https.",
            error if error.contains("HTTP response to HTTPS") => {
                "The exporter has no TLS. Set the scrape's scheme to http."
            }
            error if error.contains("x509") => "Give the scrape's TLS settings the certificate's CA and server name.",
            error if error.contains("limit") => "Raise that limit in the scrape's config.",
            _ => "See that the exporter runs and listens on that port, and that no NetworkPolicy keeps Prometheus out.",
        };
        return Outcome::problem(format!("Prometheus cannot scrape {scrape_url}: {last_error}."), fix, []);
    }
    match (replicas.len(), ours.first()) {
        (0, None) => Outcome::problem(
            "Prometheus does not scrape kubecause: it has neither its metrics nor a target for it.",
            "With the operator, it must select the ServiceMonitor, and may need permission to list services, \
             endpoints and pods in kubecause's namespace. Without, add a scrape config with `honor_labels: true`.",
            [],
        ),
        (0, Some(target)) if target.health == "up" => Outcome::problem(
            format!("Prometheus scrapes {}, but has no kubecause_build_info.", target.scrape_url),
            "See that this is the exporter's port, and that no metric relabeling drops its series.",
            [],
        ),
        (0, Some(_)) => {
            Outcome::Unknown("Prometheus has the target, but has not scraped it yet. Try again in a minute.".into())
        }
        (replicas, _) => Outcome::Fine(format!("It scrapes {}.", count(replicas, "replica"))),
    }
}

/// A healthy cluster may have no series that could be renamed yet, but the target's own label shows on all of them.
fn labels(replicas: &[Labels], renamed: &BTreeSet<&String>, rules_expect_it: bool) -> Outcome {
    let attached = replicas.iter().find_map(|labels| labels.get("namespace"));
    let what = match (rules_expect_it, !renamed.is_empty(), attached) {
        (true, false, None) => {
            let what = format!("The rules read {RENAMED}, but this scrape does not rename namespace.");
            return Outcome::problem(
                what,
                "Make the rules with --namespace-label namespace: monitoring.namespaceLabel in the chart.",
                [],
            );
        }
        (true, ..) => return Outcome::Fine(format!("The rules read {RENAMED}, as this scrape calls it.")),
        (false, false, None) => return Outcome::Fine("It keeps kubecause's labels.".into()),
        (false, true, _) => {
            format!("The scrape renames kubecause's labels to {}, so alerts name the wrong place.", list(renamed, 5))
        }
        (false, false, Some(own)) => {
            format!("The scrape attaches namespace=\"{own}\", so alerts can name the wrong namespace.")
        }
    };
    let fix = format!(
        "Set honorLabels (honor_labels) on the scrape, and drop the target's namespace label, as the chart does. Where \
         that is not allowed, make the rules with --namespace-label {RENAMED}: monitoring.namespaceLabel in the chart."
    );
    Outcome::problem(what, fix, [])
}

fn loading(rules: Option<&[Rule]>) -> Outcome {
    let Some(rules) = rules else { return Outcome::Skipped("This server does not list its rules.".into()) };
    let failing: Vec<&Rule> = rules.iter().filter(|rule| !rule.last_error.is_empty()).collect();
    match (rules, failing.first()) {
        ([], _) => Outcome::problem(
            "Prometheus has none of kubecause's rules, so nothing will alert.",
            "With the operator, it must select the PrometheusRule. Without, list this file under rule_files and reload:",
            ["kubecause rules > kubecause-rules.yaml".into()],
        ),
        (_, Some(first)) => Outcome::problem(
            format!(
                "Prometheus cannot evaluate {}: {}.",
                list(failing.iter().map(|rule| &rule.name), 3),
                first.last_error
            ),
            "If series are duplicated, name the label that tells the replicas apart with `kubecause rules --target-label`, \
             or the one that tells clusters apart with --cluster-label.",
            [],
        ),
        _ => Outcome::Fine(format!("It has {} of kubecause's rules.", rules.len())),
    }
}
