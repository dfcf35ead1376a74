//! A scenario: a manifest, optional steps, the findings that it must give, and its recording.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;

use crate::recording::Recording;
use crate::{ensure, metrics, read, repository};

pub struct Scenario {
    pub name: String,
    pub folder: PathBuf,
    pub expected: Expected,
    pub manifest: Vec<Value>,
    /// The names of its namespaces and of its cluster-scoped objects.
    names: BTreeSet<String>,
}

/// `expected.yaml`
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    /// The cluster that it shares with other scenarios.
    #[serde(default)]
    pub lab: SharedLab,
    /// What the test plays in it, or writes from documented messages, because the lab cannot run it.
    pub stand_in: Option<String>,
    pub findings: Vec<ExpectedFinding>,
    /// For each selector, the range of its one series, or null if there must be none.
    #[serde(default)]
    pub metrics: BTreeMap<String, Option<(f64, f64)>>,
    /// The findings after an hour in which nothing changes.
    pub an_hour_later: Option<Vec<ExpectedFinding>>,
    /// Causes that are true but shallower, and may stand in while a source is blind.
    #[serde(default)]
    pub when_blind: Vec<ExpectedFinding>,
    /// No dump can show all of it: it needs logs, taps or what a kubelet measures.
    #[serde(default)]
    pub needs_logs_or_taps: bool,
    /// The same causes are found after every event has expired.
    #[serde(default)]
    pub survives_without_events: bool,
    /// Nothing at all may be left after its findings' commands have run. Without this, only the findings whose first
    /// step changes something are fixed, and only they must clear.
    #[serde(default)]
    pub fix: bool,
    /// It is part of `kubecause demo`.
    #[serde(default)]
    pub demo: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SharedLab {
    #[default]
    Incidents,
    Scheduling,
    Running,
    Storage,
    Services,
    Traffic,
    Work,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExpectedFinding {
    pub cause: String,
    pub object: String,
    #[serde(default)]
    pub subject: String,
    pub severity: String,
    pub certainty: Option<String>,
    pub affects: Option<BTreeSet<String>>,
    /// The healthy object, of this scenario or another, that is most like the broken one. No finding may name it.
    pub twin: Option<String>,
    /// Phrases of its summary, evidence, fix or changes, or the state of its old pods.
    #[serde(default)]
    pub says: Vec<String>,
    #[serde(default)]
    pub never_says: Vec<String>,
}

/// "Kind namespace/name", from a finding's object or an alert's labels.
pub fn object_name(object: &Value) -> String {
    let (kind, name) = (object["kind"].as_str().unwrap(), object["name"].as_str().unwrap());
    match object["namespace"].as_str() {
        Some(namespace) => format!("{kind} {namespace}/{name}"),
        None => format!("{kind} {name}"),
    }
}

pub fn findings(report: &Value) -> &[Value] {
    report["findings"].as_array().unwrap()
}

impl ExpectedFinding {
    pub fn identifies(&self, finding: &Value) -> bool {
        self.is(
            finding["cause"].as_str().unwrap(),
            &object_name(&finding["object"]),
            finding["subject"].as_str().unwrap(),
        )
    }

    pub fn is(&self, cause: &str, object: &str, subject: &str) -> bool {
        cause == self.cause && object == self.object && subject == self.subject
    }

    fn check(&self, finding: &Value) -> Result<(), String> {
        let lines = |field: &str| finding[field].as_array().unwrap().iter();
        let text = [&finding["summary"]].into_iter().chain(lines("evidence")).chain(lines("fix"));
        let changes = lines("changes").map(|change| &change["summary"]);
        let text = text.chain(changes).chain(finding.pointer("/rollout/old_pods"));
        let text = text.map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join("\n");
        let affects: BTreeSet<String> = lines("affects").map(object_name).collect();
        let problem = [
            (finding["severity"] != *self.severity).then(|| format!("is not {}", self.severity)),
            self.certainty
                .as_ref()
                .filter(|wanted| finding["certainty"] != **wanted)
                .map(|wanted| format!("is not {wanted}")),
            self.affects
                .as_ref()
                .filter(|wanted| **wanted != affects)
                .map(|wanted| format!("does not affect just {wanted:?}")),
            self.says.iter().find(|phrase| !text.contains(*phrase)).map(|phrase| format!("does not say {phrase:?}")),
            self.never_says.iter().find(|phrase| text.contains(*phrase)).map(|phrase| format!("says {phrase:?}")),
        ];
        problem
            .into_iter()
            .flatten()
            .next()
            .map_or(Ok(()), |problem| Err(format!("{} {problem}: {finding:#}", self.object)))
    }
}

/// Every one of `expected` is among `findings`, and nothing else is, unless it is `tolerated`.
pub fn check_findings(
    expected: &[ExpectedFinding],
    tolerated: &[ExpectedFinding],
    findings: &[Value],
) -> Result<(), String> {
    for wanted in expected {
        let finding = findings.iter().find(|finding| wanted.identifies(finding));
        let others = || findings.iter().map(|finding| &finding["summary"]).collect::<Vec<_>>();
        wanted
            .check(finding.ok_or_else(|| format!("no {} on {}, only {:?}", wanted.cause, wanted.object, others()))?)?;
    }
    let stray =
        findings.iter().find(|finding| !expected.iter().chain(tolerated).any(|known| known.identifies(finding)));
    stray.map_or(Ok(()), |stray| Err(format!("a finding that is not expected: {stray:#}")))
}

impl Scenario {
    pub fn all() -> Vec<Self> {
        let folders = std::fs::read_dir(repository("tests/scenarios")).unwrap().map(|entry| entry.unwrap().file_name());
        let names: BTreeSet<String> = folders.map(|name| name.into_string().unwrap()).collect();
        names.iter().map(|name| Self::named(name)).collect()
    }

    /// All of them, or those that the environment variable SCENARIOS lists.
    pub fn chosen() -> Vec<Self> {
        std::env::var("SCENARIOS").map_or_else(|_| Self::all(), |names| names.split(',').map(Self::named).collect())
    }

    /// Those that say `demo: true`, and `tests/demo`, which is played for the demo alone.
    pub fn of_the_demo() -> Vec<Self> {
        let shared = Self::all().into_iter().filter(|scenario| scenario.expected.demo);
        shared.chain([Self::in_folder("demo", repository("tests/demo"))]).collect()
    }

    pub fn named(name: &str) -> Self {
        Self::in_folder(name, repository("tests/scenarios").join(name))
    }

    fn in_folder(name: &str, folder: PathBuf) -> Self {
        let expected = serde_saphyr::from_str(&read(folder.join("expected.yaml")))
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let manifest: Vec<Value> = serde_saphyr::from_multiple(&read(folder.join("manifest.yaml"))).unwrap();
        let global =
            manifest.iter().map(|object| &object["metadata"]).filter(|metadata| metadata["namespace"].is_null());
        let names = global.map(|metadata| metadata["name"].as_str().unwrap().to_owned()).collect();
        Self { name: name.into(), folder, expected, manifest, names }
    }

    pub fn recording_path(&self) -> PathBuf {
        self.folder.join("recording.jsonl")
    }

    pub fn recording(&self) -> Recording {
        Recording::parse(&read(self.recording_path())).with_idle_frames()
    }

    /// What it is to show now or later.
    pub fn possible_findings(&self) -> impl Iterator<Item = &ExpectedFinding> {
        self.expected.findings.iter().chain(self.expected.an_hour_later.iter().flatten())
    }

    /// `object` has a `name`, and a `namespace` unless it is cluster-scoped.
    pub fn owns(&self, object: &Value) -> bool {
        object["namespace"].as_str().or(object["name"].as_str()).is_some_and(|name| self.names.contains(name))
    }

    /// Its share of the findings of a cluster that it shares with other scenarios.
    pub fn findings_in(&self, report: &Value) -> Vec<Value> {
        let is_ours = |finding: &&Value| {
            self.owns(&finding["object"])
                || finding["affects"].as_array().unwrap().iter().any(|object| self.owns(object))
        };
        findings(report).iter().filter(is_ours).cloned().collect()
    }

    /// A live cluster moves on, so what is due later is tolerated.
    pub fn check_live(&self, report: &Value) -> Result<(), String> {
        let later = self.expected.an_hour_later.as_deref().unwrap_or_default();
        check_findings(&self.expected.findings, later, &self.findings_in(report))
            .map_err(|problem| format!("{}: {problem}", self.name))
    }

    pub fn check_metrics(&self, scrape: &str) -> Result<(), String> {
        self.expected.metrics.iter().try_for_each(|(selector, range)| {
            let values = metrics::values(scrape, selector);
            let holds = match (range, values.as_slice()) {
                (Some((low, high)), [value]) => (low..=high).contains(&value),
                (range, values) => range.is_none() && values.is_empty(),
            };
            ensure(holds, || format!("{}: {selector} is {values:?}, not {range:?}", self.name))
        })
    }
}

/// The part of a shared cluster's recording that does not belong to any of `others`.
pub fn without(recording: &Recording, others: &[&Scenario]) -> Recording {
    let is_theirs = |object: &Value| others.iter().any(|other| other.owns(object));
    let mut their_volumes = BTreeSet::new();
    let mut kept = BTreeSet::new();
    let filtered = recording.clone().retain(|kind, fields| match kind {
        "put" => {
            let (object, metadata) = (&fields["object"], &fields["object"]["metadata"]);
            // The stand-in provisioner labels a volume with its claim's namespace.
            let is_their_volume =
                is_theirs(&serde_json::json!({"namespace": metadata["labels"]["lab.invalid/namespace"]}));
            if is_their_volume {
                their_volumes.insert(metadata["name"].to_string());
            }
            let attaches_theirs = their_volumes.contains(&object["spec"]["source"]["persistentVolumeName"].to_string());
            let keep = !(is_theirs(metadata) || is_their_volume || attaches_theirs);
            if keep {
                kept.insert(format!("{}{}{}", fields["source"], metadata["namespace"], metadata["name"]));
            }
            keep
        }
        "delete" => {
            kept.contains(&format!("{}{}{}", fields["source"], fields["key"]["namespace"], fields["key"]["name"]))
        }
        "tapped" => !is_theirs(&fields["tap"]),
        "log_closed" => !is_theirs(&fields["pod"]),
        "usage" => [("pods", "pod"), ("claims", "claim")].into_iter().any(|(list, key)| {
            fields.get_mut(list).and_then(Value::as_array_mut).is_some_and(|list| {
                list.retain(|used| !is_theirs(&used[key]));
                !list.is_empty()
            })
        }),
        "probes" => {
            let counters = fields["counters"].as_array_mut().unwrap();
            counters.retain(|counter| !is_theirs(&counter["pod"]));
            !counters.is_empty()
        }
        _ => true,
    });
    filtered.compacted()
}
