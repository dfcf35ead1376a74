//! Which object an alert's labels name. Some of them may name whatever was scraped instead.

use std::fmt;

use super::{AlertLabels, label};
use crate::facts::Kind;

/// Where a series and its target both have a label, Prometheus keeps the series' own under this prefix.
pub const NAMESPACE: &[&str] = &["exported_namespace", "namespace"];
pub const CONTAINER: &[&str] = &["exported_container", "container"];
/// The part of a Service that Prometheus scrapes: all its pods, ready or not.
pub const TARGETS: &str = "targets";

/// One way in which labels name an object.
pub struct Naming {
    /// The first of these that is set has the name.
    pub labels: &'static [&'static str],
    pub kind: Kind,
    pub only_if: &'static [Condition],
    pub part: Part,
}

pub enum Condition {
    Has(&'static str),
    Lacks(&'static str),
    Is(&'static str, &'static str),
    DoesNotContain(&'static str, &'static str),
}

/// What narrows the answer, if several findings hold the object up.
pub enum Part {
    Whole,
    Container,
    Targets,
}

use Condition::{DoesNotContain, Has, Is, Lacks};

/// If even the namespace is the target's, so are `pod`, `service` and `node`.
const IS_NOT_RENAMED: Condition = Lacks("exported_namespace");

const fn by(labels: &'static [&'static str], kind: Kind, only_if: &'static [Condition], part: Part) -> Naming {
    Naming { labels, kind, only_if, part }
}

macro_rules! by_label {
    ($label:literal, $kind:ident) => {
        by(&[concat!("exported_", $label), $label], Kind::$kind, &[], Part::Whole)
    };
}

/// The first that fits decides, whether or not its object has a finding. Labels that a scrape attaches come last.
pub static NAMINGS: &[Naming] = &[
    by_label!("persistentvolumeclaim", PersistentVolumeClaim),
    by_label!("persistentvolume", PersistentVolume),
    by_label!("horizontalpodautoscaler", HorizontalPodAutoscaler),
    by_label!("poddisruptionbudget", PodDisruptionBudget),
    by_label!("resourcequota", ResourceQuota),
    by_label!("job_name", Job),
    by_label!("cronjob", CronJob),
    by_label!("deployment", Deployment),
    by_label!("statefulset", StatefulSet),
    by_label!("daemonset", DaemonSet),
    by(&["exported_pod"], Kind::Pod, &[], Part::Container),
    by(&["exported_service"], Kind::Service, &[], Part::Whole),
    by_label!("ingress", Ingress),
    by(&["pod"], Kind::Pod, &[IS_NOT_RENAMED, DoesNotContain("pod", "kube-state-metrics")], Part::Container),
    by(&["workload"], Kind::Deployment, &[Is("workload_type", "deployment")], Part::Whole),
    by(&["workload"], Kind::StatefulSet, &[Is("workload_type", "statefulset")], Part::Whole),
    by(&["workload"], Kind::DaemonSet, &[Is("workload_type", "daemonset")], Part::Whole),
    by(&["exported_node", "node"], Kind::Node, &[IS_NOT_RENAMED], Part::Whole),
    by(&["service"], Kind::Service, &[IS_NOT_RENAMED, Lacks("pod"), Has("job")], Part::Targets),
    by(&["service"], Kind::Service, &[IS_NOT_RENAMED, Lacks("pod")], Part::Whole),
];

/// What an alert is about.
#[derive(Debug, PartialEq, Eq)]
pub struct Subject<'a> {
    pub kind: &'static Kind,
    pub namespace: &'a str,
    pub name: &'a str,
    pub part: &'a str,
}

pub fn subject_of(labels: &AlertLabels) -> Option<Subject<'_>> {
    let first_of = |names: &[&str]| names.iter().map(|name| label(labels, name)).find(|value| !value.is_empty());
    let (naming, name) = NAMINGS.iter().find_map(|naming| {
        Some((naming, first_of(naming.labels).filter(|_| naming.only_if.iter().all(|it| it.holds(labels)))?))
    })?;
    let part = match naming.part {
        Part::Whole => "",
        Part::Container => first_of(CONTAINER).unwrap_or_default(),
        Part::Targets => TARGETS,
    };
    let namespace = if naming.is_namespaced() { first_of(NAMESPACE)? } else { "" };
    Some(Subject { kind: &naming.kind, namespace, name, part })
}

impl Naming {
    pub fn is_namespaced(&self) -> bool {
        self.kind.row().is_some_and(|row| row.is_namespaced)
    }
}

impl Condition {
    fn holds(&self, labels: &AlertLabels) -> bool {
        match *self {
            Has(name) => !label(labels, name).is_empty(),
            Lacks(name) => label(labels, name).is_empty(),
            Is(name, value) => label(labels, name) == value,
            DoesNotContain(name, text) => !label(labels, name).contains(text),
        }
    }
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slash = if self.namespace.is_empty() { "" } else { "/" };
        write!(out, "{} {}{slash}{}", self.kind, self.namespace, self.name)
    }
}
