//! A claim that should have a usable volume by now, and what a pod that waits for a volume waits on.

use std::collections::{BTreeMap, HashSet};

use jiff::SignedDuration;

use super::volume_wait;
use crate::diagnosis::model::{Outlook, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::attachments::attachments_elsewhere;
use crate::diagnosis::shared::nodes::{MOST_AWAITED_NODES, is_down};
use crate::facts::{Claim, ClaimPhase, Key, Kind, Lookup, Name, ObjectRef, Obstacle, Pod, Signal, Source, View};
use crate::measures::claims::{self, ClaimFault};
use crate::measures::{pending, reach};

const PATIENCE: SignedDuration = SignedDuration::from_mins(3);
/// An install may create a claim a little after the workload that uses it.
const MISSING_PATIENCE: SignedDuration = SignedDuration::from_mins(1);

pub fn unusable_claims(found: &mut Symptoms) {
    let view = found.view;
    let awaited = claims::awaited_claims(view);
    for claim in view.visible() {
        found.add([Source::PersistentVolumeClaims], || detect(view, claim, &awaited));
    }
}

/// Links the pods that wait for a volume to their claims, and gives each missing claim a symptom.
pub fn awaited_volumes(found: &mut Symptoms) {
    let view = found.view;
    let mut missing = BTreeMap::<Key, &Pod>::new();
    found.link(|symptom| {
        let Some(pod) = volume_wait::waiting_pod(symptom) else { return Vec::new() };
        let mut claims = claims_in_the_way(view, pod, symptom.outlook);
        for key in pod.claims.iter().map(|name| pod.key.sibling(name)).filter(|key| view.claim(key).is_absent()) {
            claims.push(Kind::PersistentVolumeClaim.at(&key));
            let oldest = missing.entry(key).or_insert(pod);
            *oldest = std::cmp::min_by_key(*oldest, pod, |pod| pod.created);
        }
        Relation::UsesClaim
            .to_each(claims)
            .chain(Relation::NeedsNode.to_each(dead_nodes_with_volumes(view, pod)))
            .collect()
    });
    for (key, pod) in missing {
        found.add([Source::PersistentVolumeClaims], || {
            Some(Symptom {
                since: Some(pod.created),
                outlook: Outlook::after(view, pod.created, MISSING_PATIENCE),
                ..Symptom::of(Kind::PersistentVolumeClaim.at(&key), Stuck::ClaimMissing(pod))
            })
        });
    }
}

fn detect<'a>(view: &View<'a>, claim: &'a Claim, awaited: &HashSet<Key>) -> Option<Symptom<'a>> {
    let (fault, since) = claims::fault(view, claim, awaited)?;
    if matches!(fault, ClaimFault::Pending) && waits_for_its_pod(view, claim) {
        return None;
    }
    Some(Symptom {
        since: Some(since),
        outlook: Outlook::after(view, since, PATIENCE),
        // By itself it only bites once a pod needs it.
        impact: Some(Severity::Info),
        ..Symptom::of(claim.object(), Stuck::Claim(claim, fault))
    })
}

/// A claim that binds late is not at fault while its pod is held up by something else.
fn waits_for_its_pod(view: &View, claim: &Claim) -> bool {
    let blocks = |pod: &&Pod| {
        // The scheduler does not get as far as this claim while another is missing or unbound.
        let comes_first = |name: &Name| match view.claim(&pod.key.sibling(name)) {
            Lookup::Found(other) => {
                other.phase != ClaimPhase::Bound && claims::waits_for_consumer(view, other) == Some(false)
            }
            other => other.is_absent(),
        };
        (pod.node.is_some() || pending::obstacles(pod).contains(&Obstacle::Claim))
            && !pod.claims.iter().any(comes_first)
    };
    claims::waits_for_consumer(view, claim) != Some(false)
        && !claim.node_selected
        // A provisioner that gives up on a node takes the scheduler's choice back.
        && !view.events(&claim.object(), claim.uid).iter().any(|event| matches!(event.signal, Signal::ProvisioningFailed(_)))
        && !claims::waiting_pods(view, claim).iter().any(blocks)
}

fn claims_in_the_way(view: &View, pod: &Pod, outlook: Outlook) -> Vec<ObjectRef> {
    let events = view.events(&pod.object(), pod.uid);
    if events.first().is_some_and(|event| matches!(event.signal, Signal::ConfigNotMounted | Signal::ConfigMissing(_))) {
        return Vec::new();
    }
    // A volume that hangs in Terminating may still mount, so it holds up only a pod that is in trouble.
    let is_in_trouble = outlook == Outlook::Overdue
        || pod.node.is_none()
        || events.iter().any(|event| matches!(event.signal, Signal::VolumeFailed | Signal::VolumeError(_)));
    let may_still_mount = |claim: &Claim| {
        claim
            .volume
            .as_ref()
            .and_then(|volume| view.volume(volume).found())
            .is_some_and(|volume| volume.deleted.is_some())
    };
    view.claims_of(pod)
        .into_iter()
        .filter(|claim| is_in_trouble || !may_still_mount(claim))
        .map(Claim::object)
        .collect()
}

/// The nodes that are down, and hold the pod's volumes or are the only ones that could use them.
fn dead_nodes_with_volumes(view: &View, pod: &Pod) -> Vec<ObjectRef> {
    let holding = attachments_elsewhere(view, pod).into_iter().map(|(_, attachment)| &attachment.node);
    let able = reach::out_of_reach(view, pod).map(|volume| volume.nodes).unwrap_or_default();
    let able = able.iter().take(MOST_AWAITED_NODES);
    holding.chain(able).filter(|node| is_down(view, node)).map(ObjectRef::node).collect()
}
