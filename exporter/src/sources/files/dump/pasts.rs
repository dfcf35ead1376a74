//! The past of a dump's objects. Templates are large, so they are read in a second pass, for workloads in trouble only.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{BufRead, BufReader};

use anyhow::Result;
use flate2::bufread::DeflateDecoder;
use jiff::Timestamp;
use serde_json::Value;

use super::file::Object;
use crate::facts::{Change, Fact, Kind, NamedAddress, ObjectRef, Pod, Service, Source, Workload};
use crate::sources::Batch;
use crate::sources::wire::Keep;
use crate::sources::wire::past::{self, PastDraft, StoredRevision};

const MOST_WORKLOADS: usize = 1000;
/// Of one workload. Only an odd `revisionHistoryLimit` gives more.
const MOST_STORED_REVISIONS: usize = 100;
/// The kinds whose edits a finding may show.
const EDITED: [Kind; 10] = [
    Kind::Service,
    Kind::ResourceQuota,
    Kind::ClusterResourceQuota,
    Kind::LimitRange,
    Kind::Node,
    Kind::Namespace,
    Kind::MutatingWebhookConfiguration,
    Kind::ValidatingWebhookConfiguration,
    Kind::ValidatingAdmissionPolicy,
    Kind::ApiService,
];

/// What the first pass notes.
#[derive(Default)]
pub struct Pasts {
    has_managed_fields: bool,
    /// The lines of the spool with kinds that are not watched, each with the workload whose revision it is.
    unwatched: Vec<(usize, Kind, Option<ObjectRef>)>,
}

impl Pasts {
    /// Drops of an object's `managedFields` what no pass reads.
    pub fn trim(&mut self, item: &mut Value) {
        // These are not spooled, and have a reader of their own.
        if item["kind"] == "ConfigMap" || item["kind"] == "Secret" {
            return;
        }
        let is_numerous = ["Pod", "Event", "ReplicaSet", "EndpointSlice"].iter().any(|kind| item["kind"] == *kind);
        match item.get_mut("metadata").and_then(Value::as_object_mut) {
            Some(metadata) if is_numerous => drop(metadata.remove("managedFields")),
            Some(metadata) if metadata.contains_key("managedFields") => {
                self.has_managed_fields = true;
                past::trim_managed_fields(item);
            }
            _ => {}
        }
    }

    /// Whether an object of a kind that is not watched is of use. If so, it must be spooled as `line`.
    pub fn takes(&mut self, kind: Kind, item: &Value, line: usize) -> bool {
        let is_of_use = matches!(kind, Kind::ControllerRevision | Kind::ValidatingAdmissionPolicy);
        if is_of_use {
            self.unwatched.push((line, kind, past::controller(item).map(|(owner, _)| owner)));
        }
        is_of_use
    }

    /// The objects that the second pass may want, each with its line of the spool.
    pub fn candidates(&self, objects: &[&Object]) -> HashMap<ObjectRef, usize> {
        let is_wanted = |kind: &&Kind| {
            **kind == Kind::ReplicaSet
                || past::kind_of_revisions(kind).is_some()
                || (self.has_managed_fields && EDITED.contains(kind))
        };
        let kinds =
            BTreeMap::from_iter(Kind::ALL.iter().filter(is_wanted).filter_map(|kind| Some((Source::of(kind)?, kind))));
        let located = |object: &&Object| Some(((*kinds.get(&object.source)?).clone().at(&object.key), object.line));
        objects.iter().filter_map(located).collect()
    }

    /// `decoded` has all the objects of the dump.
    pub fn read(
        self,
        spool: &[u8],
        lines: &HashMap<ObjectRef, usize>,
        decoded: &Batch,
        keep: Keep,
        now: Timestamp,
    ) -> Result<Batch> {
        let troubled = troubled_workloads(decoded);
        let is_troubled = |owner: &Option<ObjectRef>| owner.as_ref().is_some_and(|owner| troubled.contains(owner));
        let sets =
            facts::<Workload>(decoded).filter(|set| set.object.kind == Kind::ReplicaSet && is_troubled(&set.owner));
        let edited = lines.keys().filter(|object| EDITED.contains(&object.kind));
        let watched = troubled.iter().copied().chain(sets.map(|set| &set.object)).chain(edited);
        let unwatched = self.unwatched.iter().filter(|(_, kind, owner)| EDITED.contains(kind) || is_troubled(owner));
        let wanted: BTreeMap<usize, &Kind> = watched
            .filter_map(|object| Some((*lines.get(object)?, &object.kind)))
            .chain(unwatched.map(|(line, kind, _)| (*line, kind)))
            .collect();

        let (mut drafts, mut stored) = (BTreeMap::new(), HashMap::<ObjectRef, Vec<StoredRevision>>::new());
        let through = wanted.last_key_value().map_or(0, |(last, _)| last + 1);
        for (line, json) in BufReader::new(DeflateDecoder::new(spool)).lines().take(through).enumerate() {
            let Some(&kind) = wanted.get(&line) else { continue };
            let Ok(json) = serde_json::from_str::<Value>(&json?) else { continue };
            if !matches!(kind, Kind::ReplicaSet | Kind::ControllerRevision) {
                let draft = PastDraft::of(kind, &json);
                if draft.has_edits() || troubled.contains(&draft.object) {
                    drafts.insert(draft.object.clone(), draft);
                }
            } else if let Some(revision) = StoredRevision::of(&json) {
                let of_owner = stored.entry(revision.owner.clone()).or_default();
                of_owner.extend((of_owner.len() < MOST_STORED_REVISIONS).then_some(revision));
            }
        }
        let finish = |(object, draft): (ObjectRef, PastDraft)| {
            let object = draft.finish(stored.remove(&object).unwrap_or_default(), keep, now)?;
            Ok(Change::Put { source: Source::Pasts, object })
        };
        drafts.into_iter().map(finish).collect()
    }
}

/// Those that have had more than one revision, and lack pods, have one in trouble, or have an address of no Service.
fn troubled_workloads(decoded: &Batch) -> BTreeSet<&ObjectRef> {
    let pods = facts::<Pod>(decoded).filter(|pod| pod.is_troubled());
    let mut owners = BTreeSet::from_iter(pods.filter_map(|pod| pod.owner.as_ref()));
    let sets = facts::<Workload>(decoded).filter(|set| owners.contains(&set.object));
    owners.extend(Vec::from_iter(sets.map(Workload::known_as)));
    let services = HashMap::<_, _>::from_iter(facts::<Service>(decoded).map(|service| (&service.key, service)));
    let leads_nowhere = |address: &NamedAddress| {
        services.get(&address.service).is_none_or(|service| address.port.is_some_and(|port| !service.offers(port)))
    };
    let mut troubled = Vec::from_iter(facts::<Workload>(decoded).filter(|workload| {
        past::kind_of_revisions(&workload.object.kind).is_some()
            && workload.revision != "1"
            && (workload.is_short()
                || owners.contains(&workload.object)
                || workload.addresses().iter().any(leads_nowhere))
    }));
    troubled.sort_by_key(|workload| (!workload.is_short(), !owners.contains(&workload.object), &workload.object));
    troubled.into_iter().take(MOST_WORKLOADS).map(|workload| &workload.object).collect()
}

fn facts<T: Fact>(decoded: &Batch) -> impl Iterator<Item = &T> {
    decoded.iter().filter_map(|change| match change {
        Change::Put { object, .. } => (object.entry.fact.as_deref()? as &dyn std::any::Any).downcast_ref(),
        _ => None,
    })
}
