//! The symptoms that show only through those which wait on them, and the links that lead there.

use std::collections::{BTreeMap, HashSet};

use jiff::SignedDuration;

use super::failing_webhook::{self, FailedCall};
use super::{Collector, only, service};
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Symptom, backend, unscheduled, volume_wait};
use crate::facts::{Key, Kind, Name, ObjectRef, Pod, Source, SourceSet, View, WebhookSet};
use crate::measures::{reach, webhooks};

/// An install may create a claim a little after the workload that uses it.
const CLAIM_PATIENCE: SignedDuration = SignedDuration::from_mins(1);

pub fn complete(found: &mut Collector) {
    to_storage_and_lingering_pods(found);
    to_failing_webhooks(found);
    to_services(found);
    from_nodes_without_a_network(found);
}

/// Where a webhook keeps the network plugin out, that is why no node is ready.
fn from_nodes_without_a_network(found: &mut Collector) {
    let keeps_it_out = |symptom: &&Symptom| matches!(&symptom.stuck, Stuck::Backend(backend) if backend.locked_out.iter().any(|workload| !backend.behind.has(workload)));
    let Some(service) = found.symptoms.iter().find(keeps_it_out).map(|symptom| symptom.object.clone()) else { return };
    if backend::no_node_is_ready(found.view) {
        let nodes = found.symptoms.iter_mut().filter(|symptom| matches!(symptom.stuck, Stuck::NodeDown(_)));
        nodes.for_each(|node| node.waits_on.push(service.clone()));
    }
}

fn to_storage_and_lingering_pods(found: &mut Collector) {
    let view = found.view;
    let mut missing_claims = BTreeMap::<Key, &Pod>::new();
    for symptom in &mut found.symptoms {
        view.take_inputs();
        if let Some(pod) = volume_wait::waiting_pod(symptom) {
            for key in pod.claims.iter().map(|name| pod.key.sibling(name)).filter(|key| view.claim(key).is_absent()) {
                symptom.waits_on.push(Kind::PersistentVolumeClaim.at(&key));
                missing_claims
                    .entry(key)
                    .and_modify(|oldest| *oldest = std::cmp::min_by_key(*oldest, pod, |pod| pod.created))
                    .or_insert(pod);
            }
            symptom.waits_on.extend(dead_nodes_with_volumes(view, pod));
        } else if let Stuck::Short(workload) = symptom.stuck {
            let lingering = view.replicas(&workload.object).into_iter().filter(|pod| pod.deletion_due.is_some());
            // Other workloads replace a pod without waiting for it to go.
            let waits = workload.object.kind != Kind::Deployment || workload.pods.existing == 0;
            symptom.waits_on.extend(lingering.filter(|_| waits).map(Pod::object));
        }
        symptom.inputs = symptom.inputs.union(view.take_inputs());
    }
    for (key, pod) in missing_claims {
        found.add(only(Source::PersistentVolumeClaims), || {
            Some(Symptom {
                object: Kind::PersistentVolumeClaim.at(&key),
                stuck: Stuck::ClaimMissing(pod),
                since: Some(pod.created),
                outlook: Outlook::after(view, pod.created, CLAIM_PATIENCE),
                impact: None,
                waits_on: Vec::new(),
                inputs: SourceSet::default(),
            })
        });
    }
}

/// The nodes that are down, and hold the pod's volumes or are the only ones that could use them.
fn dead_nodes_with_volumes(view: &View, pod: &Pod) -> Vec<ObjectRef> {
    let holding = volume_wait::attachments_elsewhere(view, pod).into_iter().map(|(_, attachment)| &attachment.node);
    let mut able = reach::out_of_reach(view, pod).map(|volume| volume.nodes).unwrap_or_default();
    able.sort_by_key(|node| node.outage_rank());
    let able = able.into_iter().take(unscheduled::MOST_AWAITED_NODES).map(|node| &node.name);
    let is_down = |name: &&Name| view.node(name).found().is_some_and(|node| node.down.is_some());
    holding.chain(able).filter(is_down).map(ObjectRef::node).collect()
}

fn to_failing_webhooks(found: &mut Collector) {
    let view = found.view;
    let reported = found
        .symptoms
        .iter()
        .enumerate()
        .filter_map(|(index, symptom)| Some((index, FailedCall::behind(view, symptom)?)));
    let (waiters, calls): (Vec<usize>, Vec<FailedCall>) = reported.unzip();
    let first = found.symptoms.len();
    for (service, callers) in webhooks::backends(view) {
        let sources = callers.iter().filter_map(|(set, _)| Source::of(&set.object.kind)).collect();
        found.add(sources, || failing_webhook::detect(view, service, callers, &calls));
    }
    for source in Source::WEBHOOKS {
        for set in view.source(source).visible::<WebhookSet>() {
            found.add(only(source), || failing_webhook::detect_by_url(set, &calls));
        }
    }
    // Not every message names the Service.
    let (earlier, failing) = found.symptoms.split_at_mut(first);
    for (waiter, call) in waiters.into_iter().zip(&calls) {
        let is_called = |symptom: &&Symptom| match &symptom.stuck {
            Stuck::Webhook(failing) if failing.service.is_some() => {
                failing.callers.iter().any(|(_, webhook)| call.is_to(webhook))
            }
            Stuck::Webhook(failing) => failing.configurations.iter().any(|set| set.url_webhooks.contains(call.webhook)),
            _ => false,
        };
        earlier[waiter].waits_on.extend(failing.iter().filter(is_called).map(|symptom| symptom.object.clone()));
    }
}

fn to_services(found: &mut Collector) {
    let view = found.view;
    let is_backend = |symptom: &&Symptom| matches!(symptom.stuck, Stuck::Backend(_));
    let backends: HashSet<Key> =
        found.symptoms.iter().filter(is_backend).map(|symptom| symptom.object.key.clone()).collect();
    for key in service::routed(view).iter().filter(|key| !backends.contains(key)) {
        found.add(only(Source::Ingresses), || service::detect_routed(view, key));
    }
    for (key, callers) in service::callers(&found.symptoms) {
        view.take_inputs();
        let Some((symptom, held_up)) = service::detect_called(view, key, &found.symptoms, &callers) else { continue };
        let inputs = view.take_inputs();
        for index in held_up {
            let caller = &mut found.symptoms[index];
            caller.waits_on.push(symptom.object.clone());
            caller.inputs = caller.inputs.union(inputs);
        }
        if !backends.contains(key) {
            found.add(inputs, || Some(symptom));
        }
    }
}
