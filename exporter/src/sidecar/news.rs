//! Reads the posts, and tells each peer's relay what has been heard of each alert.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout_at};

use super::intake::Queued;
use crate::alertmanager::{Alert, Labels};
use crate::diagnosis::Certainty;
use crate::outputs::annotation;
use crate::outputs::sidecar_metrics::{Delivery, Post, Seen, Tally};
use crate::report::Report;
use crate::report::explain::{Explainer, Silence, ThisCluster, label, own_finding};
use crate::text::one_line;

/// A burst of posts shares one look at the report.
const BURST: Duration = Duration::from_secs(1);
/// An alert that has just resolved must not seem to fire because our clock is behind.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_secs(2);
const MOST_NAME_CHARS: usize = 100;

/// An alert is its labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlertId(u64);

impl AlertId {
    pub fn of(labels: &Labels) -> Self {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        // Alertmanager drops empty ones.
        Self(HASHER.hash_one(Vec::from_iter(labels.iter().filter(|(_, value)| !value.is_empty()))))
    }
}

#[derive(Clone, Debug)]
pub struct News {
    pub id: AlertId,
    pub name: Arc<str>,
    pub ends_at: Option<Timestamp>,
    pub state: State,
}

#[derive(Clone, Debug)]
pub enum State {
    /// With the annotation to add.
    Explained(Arc<str>),
    /// It fires, and there is nothing to add.
    Firing,
    Resolved,
}

pub struct Reader {
    pub reports: watch::Receiver<Arc<Report>>,
    pub cluster: ThisCluster,
    pub kubecause_url: String,
    pub relays: watch::Receiver<Vec<mpsc::Sender<News>>>,
    pub tally: watch::Sender<Tally>,
}

struct Burst {
    explainer: Explainer,
    /// By the finding's id, how sure it is, and whether others hold the object up too.
    texts: BTreeMap<(String, Certainty, bool), Arc<str>>,
}

impl Reader {
    pub async fn run(self, mut posts: mpsc::Receiver<Queued>) {
        while let Some(first) = posts.recv().await {
            let (report, cluster) = (self.reports.borrow().clone(), self.cluster.clone());
            let Ok(explainer) = tokio::task::spawn_blocking(move || Explainer::new(&report, &cluster)).await else {
                continue;
            };
            let (mut burst, end) = (Burst { explainer, texts: BTreeMap::new() }, Instant::now() + BURST);
            let mut next = Some(first);
            while let Some(post) = next.take() {
                // The sender gets its answer first.
                tokio::task::yield_now().await;
                self.read(post, &mut burst);
                if Instant::now() < end {
                    next = timeout_at(end, posts.recv()).await.ok().flatten();
                }
            }
        }
    }

    fn read(&self, post: Queued, burst: &mut Burst) {
        let (alerts, now) = (serde_json::from_slice::<Vec<Alert>>(&post.body), Timestamp::now());
        let relays = self.relays.borrow();
        self.tally.send_modify(|tally| {
            tally.note_post(if alerts.is_ok() { Post::Accepted } else { Post::Malformed }, now);
            for alert in alerts.iter().flatten() {
                let (seen, state) = self.judge(alert, burst, now);
                tally.note_alert(seen);
                let name = one_line(label(&alert.labels, "alertname"), MOST_NAME_CHARS).into();
                let news = News { id: AlertId::of(&alert.labels), name, ends_at: alert.ends_at, state };
                for relay in relays.iter() {
                    if relay.try_send(news.clone()).is_err() && seen == Seen::Explained {
                        tally.note_delivery(Delivery::Failed);
                    }
                }
            }
        });
    }

    fn judge(&self, alert: &Alert, burst: &mut Burst, now: Timestamp) -> (Seen, State) {
        if alert.ends_at.is_some_and(|end| end.duration_since(now) < CLOCK_SKEW) {
            return (Seen::Resolved, State::Resolved);
        }
        // That includes whatever a sidecar has written, so there can be no loop.
        if !label(&alert.annotations, annotation::NAME).is_empty() || own_finding(&alert.labels).is_some() {
            return (Seen::HasCause, State::Firing);
        }
        match burst.explainer.explain(&alert.labels) {
            Ok(causes) => {
                let key = (causes.findings[0].id.clone(), causes.certainty, causes.findings.len() > 1);
                let text =
                    burst.texts.entry(key).or_insert_with(|| annotation::text(&causes, &self.kubecause_url).into());
                (Seen::Explained, State::Explained(text.clone()))
            }
            Err(Silence::OtherCluster(_)) => (Seen::OtherCluster, State::Firing),
            Err(Silence::NoObject) => (Seen::NoObject, State::Firing),
            Err(Silence::NoFinding(_)) => (Seen::NoFinding, State::Firing),
        }
    }
}
