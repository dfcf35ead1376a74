//! The Services that cannot work, whether or not a pod is stuck for it.

use std::cmp::Reverse;

use hashbrown::{HashMap, HashSet};

use super::dead_webhook_services;
use super::harm::Case;
use crate::diagnosis::model::{Fault, Obstacle, Outlook, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::traffic::obstacles::Obstacles;
use crate::facts::{Fact, Key, Kind, ObjectRef, Source};

pub fn needed_services(found: &mut Symptoms) {
    let view = found.view;
    let reported = dead_webhook_services(found);
    let stuck = found
        .all
        .iter()
        .filter(|symptom| symptom.has_stuck_pods() && symptom.impact.is_some() && symptom.outlook != Outlook::NotStuck);
    let stuck = HashSet::from_iter(stuck.map(|symptom| symptom.object.clone()));
    let first = found.all.len();
    for namespace in view.namespaces_with(Source::Services) {
        view.take_inputs();
        let in_namespace = Obstacles::in_namespace(view, namespace);
        let inputs = view.take_inputs();
        let is_going = || view.namespace(namespace).found().is_some_and(Fact::is_terminating);
        for (name, obstacles) in in_namespace.by_service() {
            let key = Key::new(namespace, name);
            let Some(service) = view.service(&key).found().filter(|_| !reported.contains(&key) && !is_going()) else {
                continue;
            };
            let case = |obstacle| Case { view, service, obstacle, stuck: &stuck, is_asleep: in_namespace.is_asleep };
            let before = found.all.len();
            found.add([], || {
                let symptoms = obstacles.filter_map(|obstacle| case(obstacle).symptom());
                symptoms.min_by_key(|symptom| Reverse((symptom.impact, symptom.outlook)))
            });
            found.all[before..].iter_mut().for_each(|symptom| symptom.inputs = symptom.inputs.union(inputs));
        }
    }
    link_failing_webhooks(found, first);
    join_those_of_failing_callers(found, first);
}

/// A failed call to a webhook or an API is explained by a port of its Service that hurts.
fn link_failing_webhooks(found: &mut Symptoms, first: usize) {
    let (earlier, own) = found.all.split_at_mut(first);
    let has_a_dead_port = |symptom: &&Symptom| {
        symptom.impact > Some(Severity::Info)
            && matches!(&symptom.stuck, Stuck::NoEndpoints(it) if it.obstacle.as_deref().and_then(Obstacle::port).is_some())
    };
    let dead = HashSet::<&ObjectRef>::from_iter(own.iter().filter(has_a_dead_port).map(|symptom| &symptom.object));
    for symptom in earlier {
        let called = match &symptom.stuck {
            Stuck::FailingWebhook(failing) if matches!(failing.fault, Fault::Call(_)) => {
                failing.service.map(|service| &service.key)
            }
            Stuck::ApiUnavailable(down) => Some(&down.api.service),
            _ => None,
        };
        let called = called.map(|key| Kind::Service.at(key)).filter(|object| dead.contains(object));
        symptom.waits_on.extend(Relation::CallsService.to_each(called));
    }
}

/// A Service has one symptom, whoever needs it.
fn join_those_of_failing_callers(found: &mut Symptoms, first: usize) {
    let is_of_a_service = |(_, symptom): &(usize, &Symptom)| matches!(symptom.stuck, Stuck::NoEndpoints(_));
    let places = found.all[..first].iter().enumerate().filter(is_of_a_service);
    let places = HashMap::<ObjectRef, usize>::from_iter(places.map(|(place, symptom)| (symptom.object.clone(), place)));
    for own in found.all.split_off(first) {
        let Some(joint) = places.get(&own.object).map(|place| &mut found.all[*place]) else {
            found.all.push(own);
            continue;
        };
        let (Stuck::NoEndpoints(needed), Stuck::NoEndpoints(added)) = (&mut joint.stuck, own.stuck) else { continue };
        if needed.obstacle != added.obstacle {
            continue;
        }
        needed.has_failed_calls |= added.has_failed_calls;
        needed.signs = added.signs;
        if own.impact > Some(Severity::Info) {
            joint.outlook = joint.outlook.max(own.outlook);
            if own.since < joint.since {
                (joint.since, joint.since_is_estimate) = (own.since, own.since_is_estimate);
            }
        }
        joint.impact = own.impact.filter(|_| !own.dependents.is_empty() || own.impact > Some(Severity::Info));
        joint.dependents = own.dependents;
        joint.inputs = joint.inputs.union(own.inputs);
    }
}
