//! Every alert: one for each cause that can page, and those that watch a metric.

pub mod exporter;
pub mod expressions;
pub mod fill;
pub mod groups;
pub mod health;
pub mod rules;
pub mod runbook;
pub mod stock;
pub mod template;

use jiff::SignedDuration;

use crate::diagnosis::{Cause, Severity, causes};

#[derive(Clone, Copy, Debug)]
pub enum Alert {
    Finding(&'static Cause),
    /// Takes the place of all the above in the compact set.
    AnyFinding,
    Watch(&'static Watch),
}

/// The rules that a user loads together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Set {
    /// An alert for each cause.
    Full,
    /// One alert for all causes, and none on the health metrics unless asked for.
    Compact,
}

/// An alert on a metric. Its queries and templates write `@namespace` and `@cluster` for those labels.
#[derive(Debug)]
pub struct Watch {
    pub id: &'static str,
    pub wait: SignedDuration,
    /// None if it stands for findings. It then has their severity, and takes the user's values for every cause.
    pub severity: Option<Severity>,
    pub condition: Condition,
    pub labels: &'static [(&'static str, &'static str)],
    pub on_by_default: bool,
    pub dashboard: &'static str,
    pub summary: &'static str,
    pub advice: &'static str,
    /// Only names that Kubernetes keeps to DNS characters may be put in it, since nothing quotes them.
    pub command: &'static str,
    pub title: &'static str,
    pub meaning: &'static str,
    pub fix: &'static str,
    pub ignore: &'static str,
}

#[derive(Debug)]
pub enum Condition {
    /// About the cluster, so it holds while the exporter is away.
    Measured {
        /// A selector.
        series: &'static str,
        /// Those of `series` that are bad.
        bad: &'static str,
        /// The labels that tell its alerts apart, if `series` has a cap.
        identity: &'static str,
        /// Labels that may change while the fault stays the same.
        changing: &'static [&'static str],
        /// Set operations that narrow the result, such as to what no finding covers.
        narrowed: &'static str,
    },
    /// About the exporter. `@target` stands for the labels that say which replica was scraped.
    Plain(&'static str),
}

pub fn all() -> impl Iterator<Item = Alert> {
    let watches = health::ALL.iter().chain(exporter::ALL).chain(stock::ALL).map(Alert::Watch);
    causes::all().filter(|cause| cause.wait.is_some()).map(Alert::Finding).chain([Alert::AnyFinding]).chain(watches)
}

/// By its name or its id.
pub fn named(name: &str) -> Option<Alert> {
    all().find(|alert| alert.id() == name || alert.name() == name)
}

impl Alert {
    pub fn id(self) -> &'static str {
        match self {
            Self::Finding(cause) => cause.id,
            Self::AnyFinding => "finding",
            Self::Watch(watch) => watch.id,
        }
    }

    pub fn name(self) -> String {
        self.id().split('_').fold("Kubecause".to_owned(), |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }

    pub fn wait(self) -> SignedDuration {
        match self {
            Self::Finding(cause) => cause.wait.unwrap_or_default(),
            Self::AnyFinding => SignedDuration::from_mins(5),
            Self::Watch(watch) => watch.wait,
        }
    }

    /// Whether the set has it unless the user says otherwise. None if it cannot have it.
    pub fn default_in(self, set: Set) -> Option<bool> {
        match (self, set) {
            (Self::Finding(_), _) => (set == Set::Full).then_some(true),
            (Self::AnyFinding, _) => (set == Set::Compact).then_some(true),
            (
                Self::Watch(Watch { condition: Condition::Measured { .. }, labels: health::TO_DIGEST, .. }),
                Set::Compact,
            ) => Some(false),
            (Self::Watch(watch), _) => Some(watch.on_by_default),
        }
    }

    /// The uid of the dashboard that shows most about it.
    pub fn dashboard(self) -> String {
        super::dashboards::uid(match self {
            Self::Watch(watch) => watch.dashboard,
            Self::AnyFinding => "overview",
            Self::Finding(cause) => super::dashboards::topic_of(cause),
        })
    }
}
