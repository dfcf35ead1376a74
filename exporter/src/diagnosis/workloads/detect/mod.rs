//! Workloads whose pods are missing, waiting or failing.

mod controller;
mod evictions;
mod next_rollout;
mod pod;

use hashbrown::{HashMap, HashSet};

use crate::diagnosis::model::{Stuck, Symptom, Symptoms};
use crate::facts::{Kind, Source};

pub fn stuck_workloads(found: &mut Symptoms) {
    let view = found.view;
    for pod in view.troubled() {
        found.add([Source::Pods], || pod::detect(view, pod));
    }
    drop_superseded_pods(found);
    found.add([Source::Pods], || evictions::detect(view));

    let mut pod_outlooks = HashMap::new();
    for Symptom { object, outlook, .. } in &found.all {
        let worst = pod_outlooks.entry(object).or_insert(*outlook);
        *worst = (*worst).max(*outlook);
    }
    let dead_webhooks = Vec::from_iter(found.all.iter().filter_map(|symptom| match &symptom.stuck {
        Stuck::DeadWebhook(backend) => Some(&**backend),
        _ => None,
    }));
    let mut controllers = Symptoms::new(view);
    for source in Source::CONTROLLERS {
        for workload in view.source(source).troubled() {
            controllers.add([source], || controller::detect(view, workload, &pod_outlooks, &dead_webhooks));
        }
    }
    drop(pod_outlooks);
    found.all.extend(controllers.all);
}

/// A Deployment keeps a Pending pod of an earlier template until a new one is ready. While the new ones are stuck too,
/// only they can be helped: advice about the old pod would be about a template that has been corrected already.
fn drop_superseded_pods(Symptoms { view, all, .. }: &mut Symptoms) {
    let is_left_over = |symptom: &Symptom| {
        symptom.object.kind == Kind::Deployment
            && matches!(symptom.stuck, Stuck::Pending(pod, _) if view.is_outdated(pod))
    };
    let rolling: HashSet<_> = all.iter().filter(|old| is_left_over(old)).map(|old| &old.object).collect();
    if rolling.is_empty() {
        return;
    }
    let is_new = |symptom: &&Symptom| {
        rolling.contains(&symptom.object) && symptom.pod().is_some_and(|pod| !view.is_outdated(pod))
    };
    let superseded: HashSet<_> = all.iter().filter(is_new).map(|new| new.object.clone()).collect();
    drop(rolling);
    all.retain(|symptom| !(superseded.contains(&symptom.object) && is_left_over(symptom)));
    view.take_inputs();
}

pub fn risky_rollouts(found: &mut Symptoms) {
    let view = found.view;
    found.add([], || next_rollout::detect(view));
}
