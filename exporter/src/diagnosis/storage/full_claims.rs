//! A claim that is full, and that a failing container writes to.
//!
//! A kubelet has no figures for the volumes of a pod in which nothing runs, so the log may be all that tells.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::diagnosis::model::{
    Certainty, Depth, FailingContainer, FullClaim, Link, Relation, Stuck, Symptom, Symptoms,
};
use crate::diagnosis::shared::blame::HasOwnReason;
use crate::diagnosis::shared::usage_questions::{UsageQuestions, troubled_containers};
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Claim, ContainerSetup, Key, Mount, ObjectRef, Pod, Source, UsagePage, View, VolumeContent};

pub fn full_claims(found: &mut Symptoms, has_own_reason: HasOwnReason) {
    let view = found.view;
    let mut claims = BTreeMap::<&Key, Symptom>::new();
    found.link(|symptom| {
        let Stuck::Container(failing) = symptom.stuck else { return Vec::new() };
        let is_explained = || {
            symptom.waits_on.iter().any(|link| link.relation == Relation::CallsService) || has_own_reason(view, symptom)
        };
        let Some(full) = suspect(view, failing).filter(|full| full.logged.is_some() || !is_explained()) else {
            return Vec::new();
        };
        let (claim, certainty) = (full.claim, full.certainty);
        let new = Symptom {
            since: symptom.since,
            since_is_estimate: symptom.since_is_estimate,
            outlook: symptom.outlook,
            ..Symptom::of(claim.object(), Stuck::ClaimFull(Box::new(full)))
        };
        // Of several writers, the one that has failed for longest speaks.
        let rank = |symptom: &Symptom| (symptom.outlook, Reverse(symptom.since));
        if claims.get(&claim.key).is_none_or(|known| rank(&new) > rank(known)) {
            claims.insert(&claim.key, new);
        }
        vec![Link { certainty, ..Relation::WritesTo.to(claim.object()) }]
    });
    found.add([Source::PersistentVolumeClaims], || claims.into_values());
}

pub fn ask_about_usage<'a>(view: &View<'a>, symptoms: &[Symptom<'a>], questions: &mut UsageQuestions) {
    for (_, failing) in troubled_containers(view, symptoms) {
        for (_, claim) in written_claims(failing) {
            questions.ask(view, failing.pod, UsagePage::Claims, claim);
        }
    }
}

fn setup<'a>(failing: FailingContainer<'a>) -> Option<&'a ContainerSetup> {
    failing.pod.spec.setup.as_ref()?.of(&failing.container.name)
}

/// One claim may be mounted in several places.
fn written_claims<'a>(failing: FailingContainer<'a>) -> impl Iterator<Item = (&'a Mount, Key)> {
    let mounts = setup(failing).filter(|_| !failing.pod.claims.is_empty()).into_iter().flat_map(|setup| &setup.mounts);
    mounts.filter(|mount| !mount.read_only).filter_map(move |mount| match mount.content {
        VolumeContent::Claim(place) => Some((mount, failing.pod.key.sibling(failing.pod.claims.get(place)?))),
        _ => None,
    })
}

fn suspect<'a>(view: &View<'a>, failing: FailingContainer<'a>) -> Option<FullClaim<'a>> {
    let mut written = Vec::from_iter(written_claims(failing));
    written.first()?;
    let logged = failing.logged_reason(view);
    let path = match logged.as_ref().map(|logged| &logged.reason) {
        Some(ExitReason::DiskFull { path }) => {
            path.as_deref().filter(|path| path.starts_with('/') && !path.contains(".."))
        }
        Some(_) => return None,
        None => None,
    };
    if let Some(path) = path {
        let holder = setup(failing)?.mount_of(path)?;
        written.retain(|(mount, _)| mount.path == holder.path);
    }
    let is_full = |claim: &Key| view.usage().volume(claim).map(|used| used.lack.is_some());
    let ((mount, key), is_certain) = match (written.iter().find(|(_, claim)| is_full(claim) == Some(true)), &logged) {
        (Some(full), _) => (full, logged.is_some()),
        (None, Some(logged)) if logged.depth == Depth::Reason => {
            let only = written.first().filter(|(_, first)| written.iter().all(|(_, claim)| claim == first))?;
            // A run may fill the volume and clean up as it ends. But without a path, some other disk is likelier.
            let has_room = is_full(&only.1).is_some();
            if has_room && path.is_none() {
                return None;
            }
            (only, path.is_some() && !has_room && logged.pod == failing.pod.key.name)
        }
        (None, _) => return None,
    };
    let claim = view.claim(key).found().filter(|claim| logged.is_some() || !serves_another(view, claim, failing))?;
    Some(FullClaim {
        claim,
        writer: failing,
        mount_path: &mount.path,
        logged,
        certainty: Certainty::confirmed_if(is_certain),
    })
}

/// Whether a replica does well with the same claim, as with a cache that is meant to be full.
fn serves_another(view: &View, claim: &Claim, failing: FailingContainer) -> bool {
    #[derive(PartialEq, Eq, Hash)]
    struct WellSince(Key, ObjectRef);
    let workload = view.workload_of(failing.pod);
    let is_well = |pod: &&Pod| pod.is_active() && pod.ready && pod.containers.iter().all(|status| status.restarts == 0);
    let well_since = view.remember(WellSince(claim.key.clone(), workload.clone()), || {
        let users = view.pods_of(&claim.object()).seen().into_iter().filter(is_well);
        users.filter(|pod| view.workload_of(pod) == workload).map(|pod| pod.changed).min()
    });
    well_since.is_some_and(|since| view.seen_for(since) >= failing.time_to_recover())
}
