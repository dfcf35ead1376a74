//! What happens in the cluster, as a series of writes.

use std::collections::VecDeque;
use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::app::{App, Stage};
use crate::objects::{self, APPS_PER_NAMESPACE, Kind, LONG_AGO, PODS_PER_NODE, REPLICAS, Write};

const REVISIONS_KEPT: usize = 3;
const ROLLOUTS_AT_ONCE: usize = 16;
/// A prime, so that all applications get a turn, and those that go together are in different namespaces.
const STRIDE: usize = 23;

/// What becomes of the nodes that fail, and of their pods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Deleted,
    /// Their pods stay, Terminating.
    Unreachable,
}

impl Loss {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Deleted => "cluster_full",
            Self::Unreachable => "many_nodes_down",
        }
    }

    fn message(self) -> &'static str {
        match self {
            Self::Deleted => "0/333 nodes are available: 333 Insufficient cpu.",
            Self::Unreachable => {
                "0/500 nodes are available: 167 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, \
                 333 Insufficient cpu."
            }
        }
    }
}

pub struct Cluster {
    apps: Vec<App>,
    /// The application that is rolled out next.
    turn: usize,
    /// When the zone fails. Long enough ago that its pods are overdue at once.
    zone_lost_at: Timestamp,
}

impl Cluster {
    pub fn new(pods: usize) -> Self {
        let of = pods / REPLICAS;
        let apps = (0..of).map(|index| App { index, revision: REVISIONS_KEPT, of }).collect();
        Self { apps, turn: 0, zone_lost_at: now() - SignedDuration::from_mins(10) }
    }

    pub fn healthy_apps(&self) -> usize {
        self.apps.iter().filter(|app| !app.is_broken()).count()
    }

    pub fn broken_apps(&self) -> usize {
        self.apps.len() - self.healthy_apps()
    }

    pub fn at_rest(&self) -> impl Iterator<Item = Write> {
        let namespaces = (0..self.apps.len().div_ceil(APPS_PER_NAMESPACE)).flat_map(objects::namespace);
        namespaces
            .chain((0..self.nodes()).map(|node| objects::node(node, None)))
            .chain(self.apps.iter().copied().flat_map(at_rest))
    }

    /// The healthy applications take turns at a new version, several at a time.
    pub fn rollouts(&mut self, count: usize) -> impl Iterator<Item = Write> {
        let (mut left, mut going) = (count, VecDeque::new());
        std::iter::from_fn(move || {
            loop {
                while left > 0 && going.len() < ROLLOUTS_AT_ONCE {
                    self.turn = (self.turn + STRIDE) % self.apps.len();
                    let app = &mut self.apps[self.turn];
                    if !app.is_broken() {
                        going.push_back(rollout(*app).into_iter());
                        (app.revision, left) = (app.revision + 1, left - 1);
                    }
                }
                let mut rollout = going.pop_front()?;
                if let Some(write) = rollout.next() {
                    going.push_back(rollout);
                    return Some(write);
                }
            }
        })
    }

    /// A third of the nodes have failed. The replacements of their pods find no room on the others.
    pub fn zone_lost(&self, loss: Loss) -> impl Iterator<Item = Write> {
        let since = self.zone_lost_at;
        let what_is_left = move |write: Write| if loss == Loss::Deleted { write.deleted() } else { write };
        let pods = self.homeless().flat_map(move |(app, replicas)| {
            let ready = if app.is_broken() { 0 } else { REPLICAS - replicas.len() };
            let counts = [app.replica_set(REPLICAS, ready), app.deployment(REPLICAS, ready, since)];
            let old = replicas.clone().map(app.pods(Stage::Terminating, since)).map(what_is_left);
            old.chain(replacements(replicas).map(app.pods(Stage::Unschedulable(loss.message()), since))).chain(counts)
        });
        self.lost_nodes().map(move |node| what_is_left(objects::node(node, Some(since)))).chain(pods)
    }

    /// The scheduler's events about those pods. Each round counts them once more.
    pub fn complaints(&self, loss: Loss, round: usize) -> impl Iterator<Item = Write> {
        self.homeless().flat_map(move |(app, replicas)| {
            replacements(replicas).map(move |replica| {
                app.event(replica, "FailedScheduling", loss.message(), round, self.zone_lost_at..now())
            })
        })
    }

    pub fn zone_back(&self, loss: Loss) -> impl Iterator<Item = Write> {
        let pods = self.homeless().flat_map(|(app, replicas)| {
            let (stage, ready) = resting_state(app);
            let counts = [app.replica_set(REPLICAS, ready), app.deployment(REPLICAS, ready, now())];
            let unplaced = replacements(replicas.clone()).map(app.pods(Stage::Created, now())).map(Write::deleted);
            unplaced.chain(replicas.map(app.pods(stage, now()))).chain(counts)
        });
        let nodes = self.lost_nodes().map(|node| objects::node(node, None));
        nodes.chain(pods).chain(self.complaints(loss, 1).map(Write::deleted))
    }

    /// Each application, with its replicas on the lost nodes.
    fn homeless(&self) -> impl Iterator<Item = (App, Range<usize>)> {
        let kept = |app: App| (0..REPLICAS).filter(|replica| !self.lost_nodes().contains(&app.node(*replica))).count();
        self.apps.iter().map(move |app| (*app, kept(*app)..REPLICAS))
    }

    fn nodes(&self) -> usize {
        (self.apps.len() * REPLICAS).div_ceil(PODS_PER_NODE)
    }

    fn lost_nodes(&self) -> Range<usize> {
        self.nodes() * 2 / 3..self.nodes()
    }
}

fn replacements(replicas: Range<usize>) -> Range<usize> {
    replicas.start + REPLICAS..replicas.end + REPLICAS
}

/// A pod whose name shows in the metrics of both exporters. No Pending pod is older, so no cap on series drops it.
pub fn marker(number: usize) -> Write {
    let name = format!("marker-{number}");
    let created = LONG_AGO - SignedDuration::from_hours(1);
    let metadata =
        json!({"namespace": "team-0", "uid": objects::uid(&name), "name": name, "creationTimestamp": created});
    let spec = json!({"containers": [{"name": "marker", "image": "example.com/marker:1"}]});
    Write::put(Kind::Pods, json!({"metadata": metadata, "spec": spec, "status": {"phase": "Pending"}}))
}

/// A new pod that is a finding at once, since the name of its image is not valid.
pub fn faulty_marker(number: usize) -> Write {
    let (name, image) = (format!("fault-{number}"), format!("example.com/FAULT:{number}"));
    let metadata = json!({"namespace": "team-0", "uid": objects::uid(&name), "name": name, "creationTimestamp": now()});
    let spec = json!({"nodeName": objects::node_name(0), "containers": [{"name": "marker", "image": image}]});
    let message = format!("Failed to apply default image tag \"{image}\": invalid reference format");
    let state = json!({"waiting": {"reason": "InvalidImageName", "message": message}});
    let status = json!({"phase": "Pending", "containerStatuses": [{"name": "marker", "image": image, "state": state}]});
    Write::put(Kind::Pods, json!({"metadata": metadata, "spec": spec, "status": status}))
}

/// In whole seconds, as the API has it.
fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap()
}

fn resting_state(app: App) -> (Stage, usize) {
    if app.is_broken() { (Stage::ImageMissing, 0) } else { (Stage::Ready, REPLICAS) }
}

fn at_rest(app: App) -> Vec<Write> {
    let (stage, ready) = resting_state(app);
    let mut writes = vec![
        app.service(),
        app.endpoints(),
        app.deployment(REPLICAS, ready, LONG_AGO),
        app.replica_set(REPLICAS, ready),
    ];
    writes.extend(app.extras());
    writes.extend((1..REVISIONS_KEPT).map(|back| app.at(app.revision - back).replica_set(0, 0)));
    writes.extend((0..REPLICAS).map(app.pods(stage, LONG_AGO)));
    if app.is_broken() {
        let message = format!("Failed to pull image: {}", app.pull_error());
        writes.extend((0..REPLICAS).map(|replica| app.event(replica, "Failed", &message, 1, now()..now())));
    }
    writes
}

/// Six updates for each pod that is replaced. Its event expires when the rollout ends.
fn rollout(old: App) -> Vec<Write> {
    let (new, now) = (old.at(old.revision + 1), now());
    let all = |app: App, stage| (0..REPLICAS).map(app.pods(stage, now));
    let pulled = || (0..REPLICAS).map(|replica| new.event(replica, "Pulled", "Successfully pulled image", 1, now..now));
    let mut writes = vec![new.replica_set(REPLICAS, 0), new.deployment(2 * REPLICAS, REPLICAS, now)];
    writes.extend(all(new, Stage::Created).chain(all(new, Stage::Scheduled)).chain(pulled()));
    writes.extend(all(new, Stage::Started).chain(all(new, Stage::Ready)));
    writes.extend([new.replica_set(REPLICAS, REPLICAS), new.endpoints(), old.replica_set(0, 0)]);
    writes.extend(all(old, Stage::Terminating).chain(all(old, Stage::Terminating).map(Write::deleted)));
    writes.push(new.deployment(REPLICAS, REPLICAS, now));
    writes.push(new.at(new.revision - REVISIONS_KEPT).replica_set(0, 0).deleted());
    writes.extend(pulled().map(Write::deleted));
    writes
}
