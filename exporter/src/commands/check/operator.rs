//! Whether the Prometheus operator picks up the scrape and the rules. It ignores what it does not select in silence.

use std::collections::BTreeMap;

use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kube::Client;
use kube::core::{Selector, SelectorExt};
use serde::Deserialize;
use serde_json::Value;

use super::OURS;
use super::installation::Installation;
use super::outcome::Outcome;
use super::prometheus::Arrived;
use crate::http_client::Failure;
use crate::outputs::annotation;
use crate::text::list;

const V1: &str = "apis/monitoring.coreos.com/v1";

type Labels = BTreeMap<String, String>;

/// A kind that carries our scrape or our rules.
struct Carrier {
    kind: &'static str,
    plural: &'static str,
    /// Before `Selector` and `NamespaceSelector`, in the spec of whatever selects it.
    field: &'static str,
}

const MONITORS: &[Carrier] = &[
    Carrier { kind: "ServiceMonitor", plural: "servicemonitors", field: "serviceMonitor" },
    Carrier { kind: "PodMonitor", plural: "podmonitors", field: "podMonitor" },
];
const RULES: &[Carrier] = &[Carrier { kind: "PrometheusRule", plural: "prometheusrules", field: "rule" }];
const READERS: [(&str, &str, &str); 3] = [
    ("Prometheus", V1, "prometheuses"),
    ("PrometheusAgent", "apis/monitoring.coreos.com/v1alpha1", "prometheusagents"),
    ("ThanosRuler", V1, "thanosrulers"),
];

#[derive(Deserialize)]
struct Object {
    #[serde(skip)]
    kind: &'static str,
    /// Others of its namespace with the same labels, which share its fate.
    #[serde(skip)]
    twins: Vec<String>,
    metadata: ObjectMeta,
    #[serde(default)]
    spec: Value,
}

impl Object {
    fn namespace(&self) -> &str {
        self.metadata.namespace.as_deref().unwrap_or_default()
    }

    fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }

    fn title(&self) -> String {
        let more = if self.twins.is_empty() { String::new() } else { format!(" (and {} like it)", self.twins.len()) };
        format!("{} {}/{}{more}", self.kind, self.namespace(), self.name())
    }

    fn selector(&self, field: &str) -> Option<LabelSelector> {
        serde_json::from_value(self.spec.get(field)?.clone()).ok()?
    }
}

pub async fn check(client: &Client, installations: &[Installation], arrived: &Arrived) -> Vec<Outcome> {
    try_check(client, installations, arrived).await.unwrap_or_else(|Failure { blindness, status, .. }| {
        vec![match status {
            Some(StatusCode::FORBIDDEN) => Outcome::Skipped(
                "You may not read the Prometheus operator's objects in all namespaces. To learn whether it selects \
                 kubecause's, run `kubecause check` as an administrator."
                    .into(),
            ),
            _ => Outcome::Unknown(format!("Cannot read the Prometheus operator's objects: {}.", blindness.detail)),
        }]
    })
}

async fn try_check(
    client: &Client,
    installations: &[Installation],
    arrived: &Arrived,
) -> Result<Vec<Outcome>, Failure> {
    let mut readers = Vec::new();
    // Permission is checked before existence, so a cluster without the operator would look forbidden.
    if !is_missing(&super::get::<Value>(client, &format!("/{V1}")).await) {
        for (kind, root, plural) in READERS {
            match objects(client, kind, root, plural, "").await {
                Err(failure) if kind != "Prometheus" && failure.status == Some(StatusCode::FORBIDDEN) => {}
                found => readers.extend(found?),
            }
        }
    }
    if readers.is_empty() {
        return Ok(vec![Outcome::Skipped("No Prometheus here is run by the Prometheus operator.".into())]);
    }
    let mut outcomes = Vec::new();
    for (carriers, has_arrived, value) in
        [(MONITORS, arrived.metrics, "serviceMonitor"), (RULES, arrived.rules, "prometheusRule")]
    {
        let before = outcomes.len();
        for carrier in carriers {
            for ours in distinct(objects(client, carrier.kind, V1, carrier.plural, OURS).await?, installations) {
                let namespace: super::objects::Object =
                    super::get(client, &format!("/api/v1/namespaces/{}", ours.namespace())).await?;
                outcomes.push(selection(carrier, &ours, &namespace.metadata.labels.unwrap_or_default(), &readers));
            }
        }
        if outcomes.len() == before && !has_arrived && !installations.is_empty() {
            if carriers[0].field == "rule" && does_without_rules(client, installations).await? {
                outcomes.push(Outcome::Fine("It has no rules of its own, and explains the alerts of others.".into()));
                continue;
            }
            let what = format!("There is no {} with the label {OURS}.", carriers[0].kind);
            let fix = format!(
                "Upgrade the chart with {value}.enabled=true: it leaves this out while the operator's CRDs are missing. \
                 If Prometheus is configured in another way, check with --prometheus."
            );
            outcomes.push(Outcome::problem(what, fix, []));
        }
    }
    Ok(outcomes)
}

async fn does_without_rules(client: &Client, installations: &[Installation]) -> Result<bool, Failure> {
    let has_the_annotation = |rules: &Object| rules.spec.to_string().contains(annotation::METRIC);
    Ok(installations.iter().any(Installation::has_sidecar)
        || objects(client, RULES[0].kind, V1, RULES[0].plural, "").await?.iter().any(has_the_annotation))
}

/// Those of another installation are left out, if ours can be told by their namespace.
fn distinct(mut objects: Vec<Object>, installations: &[Installation]) -> Vec<Object> {
    let is_beside_one = |object: &Object| installations.iter().any(|one| one.namespace() == Some(object.namespace()));
    if installations.len() == 1 && objects.iter().any(is_beside_one) {
        objects.retain(is_beside_one);
    }
    objects.dedup_by(|next, first| {
        let is_twin = next.namespace() == first.namespace() && next.metadata.labels == first.metadata.labels;
        first.twins.extend(is_twin.then(|| next.name().to_owned()));
        is_twin
    });
    objects
}

fn is_missing<T>(answer: &Result<T, Failure>) -> bool {
    answer.as_ref().is_err_and(|failure| failure.status == Some(StatusCode::NOT_FOUND))
}

async fn objects(
    client: &Client,
    kind: &'static str,
    root: &str,
    plural: &str,
    labels: &str,
) -> Result<Vec<Object>, Failure> {
    let found = super::list::<Object>(client, root, None, plural, &[("labelSelector", labels)]).await;
    let found = if is_missing(&found) { Vec::new() } else { found? };
    Ok(found.into_iter().map(|object| Object { kind, ..object }).collect())
}

/// What keeps one reader from selecting an object, and the commands that would end that.
#[derive(Default)]
struct Obstacles {
    reasons: Vec<String>,
    commands: Vec<String>,
    /// Changing a reader is worse than labelling a namespace, which is worse than labelling our own object.
    cost: u8,
}

fn selection(carrier: &Carrier, ours: &Object, namespace_labels: &Labels, readers: &[Object]) -> Outcome {
    let can_read =
        |reader: &&Object| reader.kind != if carrier.field == "rule" { "PrometheusAgent" } else { "ThanosRuler" };
    let judged: Vec<_> = readers
        .iter()
        .filter(can_read)
        .map(|reader| (reader, obstacles(carrier, ours, namespace_labels, reader)))
        .collect();
    let Some((reader, nearest)) = judged.iter().min_by_key(|(_, obstacles)| obstacles.cost) else {
        return Outcome::Skipped(format!("Nothing in this cluster reads a {}.", carrier.kind));
    };
    if nearest.cost == 0 {
        let selecting = judged.iter().filter(|(_, obstacles)| obstacles.cost == 0).map(|(reader, _)| reader.title());
        return Outcome::Fine(format!("{} is selected by {}.", ours.title(), list(selecting, 3)));
    }
    let what = format!("Nothing selects {}: {} {}.", ours.title(), reader.title(), nearest.reasons.join(", and "));
    let fix =
        "Run this. To make it last, set the same in Helm's values; for kubecause's own labels, monitoring.labels.";
    Outcome::problem(what, fix, nearest.commands.clone())
}

/// To the operator, a missing selector selects nothing, and a missing namespace selector only the reader's own namespace.
fn obstacles(carrier: &Carrier, ours: &Object, namespace_labels: &Labels, reader: &Object) -> Obstacles {
    let mut obstacles = Obstacles::default();
    let mut add = |cost, reason: String, command: String| {
        obstacles.cost += cost;
        obstacles.reasons.push(reason);
        obstacles.commands.push(command);
    };
    let patch = |field: &str, value: Value| {
        let (kind, patch) = (reader.kind.to_lowercase(), serde_json::json!({"spec": {field: value}}));
        format!("kubectl -n {} patch {kind} {} --type merge -p '{patch}'", reader.namespace(), reader.name())
    };
    let (namespace, name) = (ours.namespace(), [&[ours.name().to_owned()], &ours.twins[..]].concat().join(" "));

    let field = format!("{}Selector", carrier.field);
    match reader
        .selector(&field)
        .map(|selector| relabelling(selector, &ours.metadata.labels.clone().unwrap_or_default()))
    {
        Some(None) => {}
        Some(Some((wants, changes))) => {
            let command =
                format!("kubectl -n {namespace} label --overwrite {} {name} {changes}", carrier.kind.to_lowercase());
            add(1, format!("takes only those with {wants}"), command);
        }
        None => {
            let only_ours = serde_json::json!({"matchLabels": {"app.kubernetes.io/name": "kubecause"}});
            add(4, format!("has no {field}"), patch(&field, only_ours));
        }
    }

    let field = format!("{}NamespaceSelector", carrier.field);
    match reader.selector(&field).map(|selector| relabelling(selector, namespace_labels)) {
        Some(None) => {}
        None if reader.namespace() == namespace => {}
        // That label is the API server's own, and cannot be changed.
        Some(Some((wants, changes))) if changes.contains("kubernetes.io/metadata.name") => {
            let command =
                format!("kubectl -n {} edit {} {}", reader.namespace(), reader.kind.to_lowercase(), reader.name());
            add(4, format!("has a {field} of {wants}, to which {namespace} must be added"), command);
        }
        Some(Some((wants, changes))) => {
            add(
                2,
                format!("looks only in namespaces with {wants}"),
                format!("kubectl label --overwrite namespace {namespace} {changes}"),
            );
        }
        None => {
            let both = serde_json::json!({"matchExpressions": [
                {"key": "kubernetes.io/metadata.name", "operator": "In", "values": [reader.namespace(), namespace]},
            ]});
            add(4, "looks only in its own namespace".into(), patch(&field, both));
        }
    }
    obstacles
}

/// None if the labels match. Otherwise the selector, and the arguments with which `kubectl label` makes them match.
fn relabelling(selector: LabelSelector, labels: &Labels) -> Option<(String, String)> {
    use kube::core::Expression::{DoesNotExist, Equal, Exists, In, NotEqual, NotIn};
    let Ok(selector) = Selector::try_from(selector) else {
        return Some(("an invalid selector".into(), "KEY=VALUE".into()));
    };
    let unmet = selector.clone().into_iter().filter(|expression| !expression.matches(labels));
    let change = |expression| match expression {
        Equal(key, value) => format!("{key}={value}"),
        In(key, values) => format!("{key}={}", values.first().map_or("", String::as_str)),
        Exists(key) => format!("{key}=true"),
        NotEqual(key, _) | NotIn(key, _) | DoesNotExist(key) => format!("{key}-"),
    };
    // Nothing validates a selector in a custom resource, and this ends up in a shell.
    let harmless = |word: String| word.replace(|c: char| !(c.is_ascii_alphanumeric() || "-_./=".contains(c)), "_");
    let changes: Vec<String> = unmet.map(change).map(harmless).collect();
    (!changes.is_empty()).then(|| (selector.to_string(), changes.join(" ")))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn object(kind: &'static str, namespace: &str, spec: Value) -> Object {
        let metadata = json!({"namespace": namespace, "name": "x", "labels": {"tier": "test"}});
        Object { kind, twins: Vec::new(), metadata: serde_json::from_value(metadata).unwrap(), spec }
    }

    fn commands(readers: &[Object]) -> Vec<String> {
        match selection(&RULES[0], &object("PrometheusRule", "ours", json!({})), &Labels::new(), readers) {
            Outcome::Problem { commands, .. } => commands,
            Outcome::Fine(_) => Vec::new(),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_missing_selector_takes_nothing_and_an_empty_one_everything() {
        let count = |namespace, spec| commands(&[object("Prometheus", namespace, spec)]).len();
        assert_eq!(count("theirs", json!({"ruleSelector": {}, "ruleNamespaceSelector": {}})), 0);
        assert_eq!(count("ours", json!({"ruleSelector": {}})), 0);
        assert_eq!(count("theirs", json!({"ruleSelector": {}})), 1);
        assert_eq!(count("theirs", json!({"ruleSelector": null})), 2);
    }

    #[test]
    fn the_fix_is_for_the_reader_that_needs_least() {
        let expressions = json!([
            {"key": "tier", "operator": "NotIn", "values": ["test"]},
            {"key": "team", "operator": "In", "values": ["a;b"]},
        ]);
        let near = json!({"ruleSelector": {"matchExpressions": expressions}, "ruleNamespaceSelector": {}});
        let readers = [object("Prometheus", "theirs", json!({})), object("ThanosRuler", "theirs", near)];
        assert_eq!(commands(&readers), ["kubectl -n ours label --overwrite prometheusrule x tier- team=a_b"]);
    }
}
