//! A series that vanished with its source would resolve its alert, so it stays as it was last seen.

use super::Measures;
use super::probes::{FailureRatio, Method};
use super::webhooks::Orphan;
use crate::facts::{Key, ObjectRef, Source, View};

impl Measures {
    /// Adds those of `earlier` that can no longer be measured.
    pub fn keep_unseen(&mut self, earlier: &Self, view: &View) {
        let hides = |source, key: &Key| !view.covers(source, &key.namespace);
        let is_hidden = |object: &ObjectRef| Source::of(&object.kind).is_some_and(|source| hides(source, &object.key));

        let is_same = |a: &FailureRatio, b: &FailureRatio| {
            (&a.workload, &a.container, a.probe) == (&b.workload, &b.container, b.probe)
        };
        let probes = earlier.probes.iter().filter(|old| {
            let lacks_events = old.method == Method::Events && hides(Source::Events, &old.workload.key);
            hides(Source::Pods, &old.workload.key) || lacks_events && !self.probes.iter().any(|new| is_same(old, new))
        });
        self.probes.extend(Vec::from_iter(probes.cloned()));
        self.pending.extend(earlier.pending.iter().filter(|old| hides(Source::Pods, &old.workload.key)).cloned());
        self.claims
            .extend(earlier.claims.iter().filter(|old| hides(Source::PersistentVolumeClaims, &old.key)).cloned());
        if !(view.sees_all_of(Source::ResourceQuotas) && view.sees_all_of(Source::ClusterResourceQuotas)) {
            self.pod_room.extend(earlier.pod_room.iter().filter(|old| is_hidden(&old.quota)).cloned());
            self.headroom.extend(earlier.headroom.iter().filter(|old| is_hidden(&old.quota)).cloned());
        }
        if !view.can_see(Source::Taps) && !view.sees_all_of(Source::Taps) {
            self.grpc_connections.clone_from(&earlier.grpc_connections);
        }

        let is_known = |old: &Orphan| {
            self.orphans
                .iter()
                .flatten()
                .any(|new| new.configuration == old.configuration && new.webhook == old.webhook)
        };
        let orphans = earlier.orphans.iter().flatten().filter(|old| {
            let lacks_endpoints = old.service_exists && hides(Source::EndpointSlices, &old.service);
            (is_hidden(&old.configuration) || hides(Source::Services, &old.service) || lacks_endpoints)
                && !is_known(old)
        });
        for orphan in Vec::from_iter(orphans.cloned()) {
            self.orphans.get_or_insert_default().push(orphan);
        }
    }
}
