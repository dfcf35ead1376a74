//! One look at a release: whether it is done, and whether waiting can still help.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::Finding;
use super::fold::{Candidate, fold_for};
use super::rollout_status::{RolloutStatus, steady_since};
use crate::diagnosis::{self, Outlook, Severity, Stuck, Symptom};
use crate::facts::{Kind, ObjectRef, Rollout, View, Workload};

/// What a starting pod waits for is not worth a line until it takes this long.
const NORMAL_STEP: SignedDuration = SignedDuration::from_secs(10);

#[derive(Clone, Debug)]
pub struct ReleaseStatus {
    pub rollouts: Vec<RolloutStatus>,
    time: Timestamp,
    /// What holds up its workloads' present revisions, or breaks another of its parts. Worst first.
    obstacles: Vec<Candidate>,
    /// What is untidy about its other parts.
    hints: Vec<Arc<Finding>>,
    /// The workloads whose crashes will not heal.
    hopeless: BTreeSet<ObjectRef>,
}

impl ReleaseStatus {
    /// `is_other_part` tells its Services, routes and the like. Each workload's pods must stay up for `soak`.
    pub fn at<'a>(
        view: &View<'a>,
        workloads: &[&'a Workload],
        is_other_part: impl Fn(&ObjectRef) -> bool,
        soak: SignedDuration,
    ) -> Self {
        let rollouts = Vec::from_iter(workloads.iter().map(|workload| RolloutStatus::of(view, workload, soak)));
        let followed = HashMap::<_, _>::from_iter(rollouts.iter().map(|status| (&status.known_as, status.rollout)));
        let (mut symptoms, mut hopeless) = (diagnosis::detect(view), BTreeSet::new());
        symptoms.retain_mut(|symptom| {
            let Some(rollout) = followed.get(&symptom.object) else {
                // Other runs are not of this deploy, which may be their fix.
                let is_another_run = matches!(symptom.object.kind, Kind::Job | Kind::CronJob);
                let is_circumstantial = matches!(&symptom.stuck, Stuck::Scaling(it) if it.is_circumstantial());
                return !is_another_run && !is_circumstantial;
            };
            let counts = is_in_the_way(view, symptom, *rollout, soak);
            if counts && diagnosis::will_not_heal(view, symptom) {
                symptom.outlook = Outlook::Overdue;
                hopeless.insert(symptom.object.clone());
            }
            counts
        });
        symptoms.extend(workloads.iter().filter_map(|workload| diagnosis::failed_job(view, &workload.object)));
        let stuck = BTreeSet::from_iter(symptoms.iter().map(|symptom| &symptom.object));
        let (mut obstacles, mut hints) = (Vec::new(), Vec::new());
        let is_under_way = rollouts.iter().any(|status| status.rollout != Rollout::Complete || status.soak.is_some());
        for mut root in fold_for(view, &symptoms, &|object| followed.contains_key(object)).into_values() {
            let is_held_up = |object| followed.contains_key(object) && stuck.contains(object);
            let is_of_another_part = root.finding.concerns().any(&is_other_part);
            if root.finding.affects.iter().any(is_held_up) {
                obstacles.push(root);
            } else if is_of_another_part && root.finding.severity > Severity::Info {
                // The new pods may be its fix.
                root.tentative |= is_under_way;
                obstacles.push(root);
            } else if is_of_another_part && !root.tentative {
                hints.push(root.finding);
            }
        }
        obstacles.sort_by(|a, b| a.finding.rank().cmp(&b.finding.rank()));
        Self { rollouts, time: view.now, obstacles, hints, hopeless }
    }

    /// Whether all of it is rolled out and well at the moment.
    pub fn is_up(&self) -> bool {
        self.obstacles.is_empty() && self.rollouts.iter().all(|status| status.rollout == Rollout::Complete)
    }

    pub fn is_soaking(&self) -> bool {
        self.rollouts.iter().any(|status| status.soak.is_some())
    }

    /// Whether a controller has stopped working on it.
    pub fn is_abandoned(&self) -> bool {
        self.rollouts.iter().any(|status| matches!(status.rollout, Rollout::Failed | Rollout::Paused))
    }

    /// The finding that waiting will not cure. A cause that may pass gets as long as its alert would give it.
    pub fn dead_end(&self) -> Option<&Finding> {
        let is_final = |root: &&Candidate| {
            let Finding { cause, since, severity, .. } = *root.finding;
            let has_lasted = cause.wait.is_some_and(|wait| self.time.duration_since(since) >= wait);
            let cannot_pass = !cause.may_pass() || has_lasted || !root.roots.is_disjoint(&self.hopeless);
            !root.tentative && root.is_explained() && severity > Severity::Info && cannot_pass
        };
        self.obstacles.iter().find(is_final).map(|root| &*root.finding)
    }

    /// All that its obstacles are about.
    pub fn concerns(&self) -> impl Iterator<Item = &ObjectRef> {
        self.obstacles.iter().flat_map(|root| root.finding.concerns())
    }

    /// Short of a dead end, the user's own patience has run out, so nothing is too young to name.
    pub fn findings(&self) -> Vec<Arc<Finding>> {
        let has_ended = self.dead_end().is_some() || self.is_abandoned();
        let obstacles = self.obstacles.iter().filter(|root| !(root.tentative && has_ended));
        obstacles.map(|root| &root.finding).chain(&self.hints).cloned().collect()
    }

    /// A line for each workload and for each broken part, which changes only when there is news.
    pub fn progress(&self) -> Vec<Progress> {
        let is_news =
            |root: &&Candidate| !root.tentative || self.time.duration_since(root.finding.since) >= NORMAL_STEP;
        let news = Vec::from_iter(self.obstacles.iter().filter(is_news));
        let words = |root: &Candidate| if root.tentative { &root.statement } else { &root.finding.summary }.clone();
        let holds_up = |root: &Candidate, status: &RolloutStatus| root.finding.affects.contains(&status.known_as);
        let of_workload = |status: &RolloutStatus| {
            let reason = news.iter().find(|root| holds_up(root, status)).filter(|_| status.rollout != Rollout::Failed);
            Progress {
                object: status.workload.clone(),
                line: status.progress() + &reason.map(|root| format!(". {}", words(root))).unwrap_or_default(),
                is_done: status.rollout == Rollout::Complete && status.soak.is_none() && reason.is_none(),
            }
        };
        let others = news.iter().filter(|root| !self.rollouts.iter().any(|status| holds_up(root, status)));
        let others =
            others.map(|root| Progress { object: root.finding.object.clone(), line: words(root), is_done: false });
        self.rollouts.iter().map(of_workload).chain(others).collect()
    }
}

pub struct Progress {
    pub object: ObjectRef,
    pub line: String,
    pub is_done: bool,
}

fn is_in_the_way(view: &View, symptom: &Symptom, rollout: Rollout, soak: SignedDuration) -> bool {
    // The rollout may be the very fix for what ails the old pods.
    if !symptom.has_stuck_pods() || symptom.pod().is_some_and(|pod| view.is_outdated(pod)) {
        return false;
    }
    match (rollout, &symptom.stuck) {
        (Rollout::Going { .. }, _) => true,
        // A loop passes through Ready. One restart, from before the soak, is no loop.
        (Rollout::Complete, Stuck::Container(failing)) if soak.is_positive() => {
            failing.status.restarts > 1 || view.age(steady_since(failing.pod)) < soak
        }
        _ => false,
    }
}
