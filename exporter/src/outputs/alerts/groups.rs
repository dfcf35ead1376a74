//! Which alerts share a rule group.
//!
//! A group has at most [`MOST_RULES`] rules, and in Kubernetes each group is an object of its own. So more alerts make
//! more groups and objects, and never larger ones.

use std::collections::BTreeMap;

use jiff::SignedDuration;

use super::Alert;
use super::expressions::{FINDING_STEP, WATCH_STEP};

/// Mimir and Grafana Cloud allow 20 by default. So many rules take only a third of the 256 KiB that
/// `kubectl apply` can keep of an object, which leaves the rest to the user's labels and links.
const MOST_RULES: usize = 18;

/// The topic of the alerts on metrics. Only they have a `for` clause, whose timer restarts if a rule changes its group
/// or its file.
pub const HEALTH: &str = "health";

pub struct Group {
    /// Ends the name of the group, and of its object: `storage`, and then `storage-2`.
    pub suffix: String,
    pub interval: SignedDuration,
    pub alerts: Vec<Alert>,
}

impl Group {
    pub fn name(&self) -> String {
        format!("kubecause-{}", self.suffix)
    }
}

/// Groups by topic, so that a new cause moves no rule of another family, and at most one from each group of its own.
/// Give it the disabled alerts too, so that a user's choice moves none.
pub fn split(alerts: impl Iterator<Item = Alert>) -> Vec<Group> {
    let mut topics = BTreeMap::<_, Vec<Alert>>::new();
    for alert in alerts {
        let topic = match alert {
            Alert::Finding(cause) => (cause.family.to_string(), FINDING_STEP),
            Alert::AnyFinding => ("all-causes".to_owned(), FINDING_STEP),
            Alert::Watch(_) => (HEALTH.to_owned(), WATCH_STEP),
        };
        topics.entry(topic).or_default().push(alert);
    }
    let mut groups = Vec::new();
    for ((topic, interval), alerts) in topics {
        groups.extend((1..).zip(alerts.chunks(MOST_RULES)).map(|(number, alerts)| Group {
            suffix: if number == 1 { topic.clone() } else { format!("{topic}-{number}") },
            interval,
            alerts: alerts.to_vec(),
        }));
    }
    groups
}
