//! A claim that should have a usable volume by now.

use std::collections::HashSet;

use jiff::SignedDuration;

use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Severity, Symptom};
use crate::facts::{Claim, ClaimPhase, Key, Lookup, Name, Obstacle, Pod, Signal, SourceSet, View};
use crate::measures::claims::{self, ClaimFault};
use crate::measures::pending;

const PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub fn detect<'a>(view: &View<'a>, claim: &'a Claim, awaited: &HashSet<Key>) -> Option<Symptom<'a>> {
    let (fault, since) = claims::fault(view, claim, awaited)?;
    if matches!(fault, ClaimFault::Pending) && waits_for_its_pod(view, claim) {
        return None;
    }
    Some(Symptom {
        object: claim.object(),
        stuck: Stuck::Claim(claim, fault),
        since: Some(since),
        outlook: Outlook::after(view, since, PATIENCE),
        // By itself it only bites once a pod needs it.
        impact: Some(Severity::Info),
        waits_on: Vec::new(),
        inputs: SourceSet::default(),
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
