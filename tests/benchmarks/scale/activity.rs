//! What happens in the cluster, as a series of writes.

use std::collections::VecDeque;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::app::{App, NO_ROOM, Stage};
use crate::objects::{self, APPS_PER_NAMESPACE, LONG_AGO, PODS_PER_NODE, REPLICAS, Resource, Write};

const REVISIONS_KEPT: usize = 3;
const ROLLOUTS_AT_ONCE: usize = 16;
/// A prime, so that all applications get a turn, and those that go together are in different namespaces.
const STRIDE: usize = 23;

pub struct Cluster {
    apps: Vec<App>,
    /// The application that is rolled out next.
    turn: usize,
}

impl Cluster {
    pub fn new(pods: usize) -> Self {
        let of = pods / REPLICAS;
        Self { apps: (0..of).map(|index| App { index, revision: REVISIONS_KEPT, of }).collect(), turn: 0 }
    }

    pub fn healthy_apps(&self) -> usize {
        self.apps.iter().filter(|app| !app.is_broken()).count()
    }

    pub fn broken_apps(&self) -> usize {
        self.apps.len() - self.healthy_apps()
    }

    pub fn at_rest(&self) -> impl Iterator<Item = Write> {
        let namespaces = (0..self.apps.len().div_ceil(APPS_PER_NAMESPACE)).flat_map(objects::namespace);
        namespaces.chain((0..self.nodes()).map(objects::node)).chain(self.apps.iter().copied().flat_map(at_rest))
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

    /// A third of the nodes went ten minutes ago. Their pods find no room on the others.
    pub fn zone_lost(&self) -> impl Iterator<Item = Write> {
        let since = now() - SignedDuration::from_mins(10);
        let pods = self.homeless().flat_map(move |(app, replicas)| {
            let ready = if app.is_broken() { 0 } else { REPLICAS - replicas.len() };
            let counts = [app.replica_set(REPLICAS, ready), app.deployment(REPLICAS, ready, since)];
            replicas.into_iter().map(app.pods(Stage::Unschedulable, since)).chain(counts)
        });
        (self.first_lost_node()..self.nodes()).map(|node| objects::node(node).deleted()).chain(pods)
    }

    /// The scheduler's events about those pods. Each round counts them once more.
    pub fn complaints(&self, round: usize) -> impl Iterator<Item = Write> {
        self.homeless().flat_map(move |(app, replicas)| {
            replicas.into_iter().map(move |replica| app.event(replica, "FailedScheduling", NO_ROOM, round, now()))
        })
    }

    pub fn zone_back(&self) -> impl Iterator<Item = Write> {
        let pods = self.homeless().flat_map(|(app, replicas)| {
            let (stage, ready) = resting_state(app);
            let counts = [app.replica_set(REPLICAS, ready), app.deployment(REPLICAS, ready, now())];
            replicas.into_iter().map(app.pods(stage, now())).chain(counts)
        });
        let nodes = (self.first_lost_node()..self.nodes()).map(objects::node);
        nodes.chain(pods).chain(self.complaints(1).map(Write::deleted))
    }

    fn homeless(&self) -> impl Iterator<Item = (App, Vec<usize>)> {
        let replicas =
            |app: App| (0..REPLICAS).filter(|replica| app.node(*replica) >= self.first_lost_node()).collect();
        self.apps.iter().map(move |app| (*app, replicas(*app)))
    }

    fn nodes(&self) -> usize {
        (self.apps.len() * REPLICAS).div_ceil(PODS_PER_NODE)
    }

    fn first_lost_node(&self) -> usize {
        self.nodes() * 2 / 3
    }
}

/// A pod whose name shows in the metrics of both exporters. No Pending pod is older, so no cap on series drops it.
pub fn marker(number: usize) -> Write {
    let name = format!("marker-{number}");
    let created = LONG_AGO - SignedDuration::from_hours(1);
    let metadata =
        json!({"namespace": "team-0", "uid": objects::uid(&name), "name": name, "creationTimestamp": created});
    let spec = json!({"containers": [{"name": "marker", "image": "example.com/marker:1"}]});
    Write::put(Resource::Pods, json!({"metadata": metadata, "spec": spec, "status": {"phase": "Pending"}}))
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
    writes.extend((1..REVISIONS_KEPT).map(|back| app.at(app.revision - back).replica_set(0, 0)));
    writes.extend((0..REPLICAS).map(app.pods(stage, LONG_AGO)));
    if app.is_broken() {
        let message = format!("Failed to pull image: {}", app.pull_error());
        writes.extend((0..REPLICAS).map(|replica| app.event(replica, "Failed", &message, 1, now())));
    }
    writes
}

/// Six updates for each pod that is replaced. Its event expires when the rollout ends.
fn rollout(old: App) -> Vec<Write> {
    let (new, now) = (old.at(old.revision + 1), now());
    let all = |app: App, stage| (0..REPLICAS).map(app.pods(stage, now));
    let pulled = || (0..REPLICAS).map(|replica| new.event(replica, "Pulled", "Successfully pulled image", 1, now));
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
