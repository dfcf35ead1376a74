//! Workloads whose pods are missing, waiting or failing.

mod controller;
mod evictions;
mod next_rollout;
mod pod;

use std::collections::HashMap;

use crate::diagnosis::model::{Stuck, Symptom, Symptoms};
use crate::facts::Source;

pub fn stuck_workloads(found: &mut Symptoms) {
    let view = found.view;
    for pod in view.troubled() {
        found.add([Source::Pods], || pod::detect(view, pod));
    }
    found.add([Source::Pods], || evictions::detect(view));

    let mut pod_outlooks = HashMap::new();
    for Symptom { object, outlook, .. } in &found.all {
        let worst = pod_outlooks.entry(object).or_insert(*outlook);
        *worst = (*worst).max(*outlook);
    }
    let dead_webhooks = Vec::from_iter(found.all.iter().filter_map(|symptom| match &symptom.stuck {
        Stuck::DeadWebhook(backend) => Some(backend),
        _ => None,
    }));
    let mut controllers = Symptoms::new(view);
    for source in Source::CONTROLLERS {
        for workload in view.source(source).troubled() {
            controllers.add([source], || controller::detect(view, workload, &pod_outlooks, &dead_webhooks));
        }
    }
    found.all.extend(controllers.all);
}

pub fn risky_rollouts(found: &mut Symptoms) {
    let view = found.view;
    found.add([], || next_rollout::detect(view));
}
