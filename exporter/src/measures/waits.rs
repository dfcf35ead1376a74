//! How long pods waited at each stage, for the waits that have ended.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use jiff::Timestamp;
use strum::VariantArray;

use super::pending::{self, PendingWorkload, Stage};
use crate::facts::{Key, Lookup, ObjectRef, Phase, Pod, Uid, View};

pub const BUCKET_SECONDS: [f64; 11] = [1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, f64::INFINITY];

#[derive(Clone, Debug, Default)]
pub struct Histogram {
    /// Waits in each bucket alone, not cumulative.
    pub counts: [u64; BUCKET_SECONDS.len()],
    pub sum_seconds: f64,
}

#[derive(Debug)]
struct Wait {
    pod: Uid,
    stage: Stage,
    began: Timestamp,
    workload: ObjectRef,
    created: Timestamp,
}

/// Follows Pending pods from stage to stage. The API keeps no history of that.
#[derive(Debug)]
pub struct Waits {
    running: HashMap<Key, Wait>,
    finished: BTreeMap<Stage, Histogram>,
}

impl Default for Waits {
    fn default() -> Self {
        Self {
            running: HashMap::new(),
            finished: Stage::VARIANTS.iter().map(|stage| (*stage, Histogram::default())).collect(),
        }
    }
}

impl Waits {
    pub fn histograms(&self) -> &BTreeMap<Stage, Histogram> {
        &self.finished
    }

    /// What [`pending::pending_workloads`] gives, as the pods were when each was last followed.
    pub fn pending_workloads(&self) -> Vec<PendingWorkload> {
        let mut oldest = HashMap::<_, &Wait>::new();
        for wait in self.running.values() {
            let known = oldest.entry((&wait.workload, wait.stage as u8)).or_insert(wait);
            *known = if wait.created < known.created { wait } else { known };
        }
        let mut oldest = Vec::from_iter(oldest.into_values());
        oldest.sort_unstable_by_key(|wait| (wait.created, &wait.workload, wait.stage));
        let of =
            |wait: &Wait| PendingWorkload { workload: wait.workload.clone(), stage: wait.stage, since: wait.created };
        oldest.into_iter().map(of).collect()
    }

    pub fn is_waiting(&self, pod: &Key) -> bool {
        self.running.contains_key(pod)
    }

    /// Looks at one pod again. A wait that ends in the pod's deletion is not counted.
    pub fn follow(&mut self, view: &View, key: &Key) {
        let pod = match view.pod(key) {
            Lookup::Found(pod) if pod.deletion_due.is_none() => pod,
            Lookup::Unknown => return,
            _ => {
                self.running.remove(key);
                return;
            }
        };
        let stage = (pod.phase == Phase::Pending).then(|| pending::stage(view, pod));
        let began = match self.running.remove(key).filter(|wait| wait.pod == pod.uid) {
            Some(wait) if Some(wait.stage) == stage => wait.began,
            Some(wait) => {
                self.finish(&wait, view.now);
                view.now
            }
            None => stage_start_from_status(pod),
        };
        if let Some(stage) = stage {
            self.running.insert(
                key.clone(),
                Wait { pod: pod.uid, stage, began, workload: view.workload_of(pod), created: pod.created },
            );
        }
    }

    /// Events and claims move a pod to another stage without any change to the pod.
    pub fn follow_all(&mut self, view: &View) {
        let mut seen = 0;
        for pod in pending::pending_pods(view) {
            let is_current = |wait: &Wait| {
                (wait.pod, wait.stage) == (pod.uid, pending::stage(view, pod)) && wait.workload == view.workload_of(pod)
            };
            if !self.running.get(&pod.key).is_some_and(is_current) {
                self.follow(view, &pod.key);
            }
            seen += 1;
        }
        // The others have gone, or cannot be seen.
        if self.running.len() > seen {
            Vec::from_iter(self.running.keys().cloned()).iter().for_each(|key| self.follow(view, key));
        }
        if self.running.len() < self.running.capacity() / 8 {
            self.running.shrink_to(2 * self.running.len());
        }
    }

    fn finish(&mut self, wait: &Wait, now: Timestamp) {
        let seconds = now.duration_since(wait.began).as_secs_f64().max(0.0);
        let histogram = self.finished.entry(wait.stage).or_default();
        histogram.counts[BUCKET_SECONDS.partition_point(|bound| *bound < seconds)] += 1;
        histogram.sum_seconds += seconds;
    }
}

fn stage_start_from_status(pod: &Pod) -> Timestamp {
    if pod.node.is_some() { pod.changed } else { pod.created }
}
