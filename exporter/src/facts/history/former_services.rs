//! Services as they were before they were deleted, or lost a port. Nothing in the cluster remembers that.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::bounds::FORMER_SERVICES;
use crate::facts::{Key, Labels, Service};

#[derive(Debug)]
pub struct FormerService {
    pub until: Timestamp,
    pub selector: Labels,
    pub ports: Box<[u16]>,
}

#[derive(Debug, Default)]
pub struct FormerServices(BTreeMap<Key, FormerService>);

impl FormerServices {
    pub fn get(&self, key: &Key) -> Option<&FormerService> {
        self.0.get(key)
    }

    /// `after` is None if it has been deleted.
    pub fn note(&mut self, before: &Service, after: Option<&Service>, now: Timestamp) {
        let ports = before.ports.iter().map(|port| port.number);
        if after.is_some_and(|after| ports.clone().all(|port| after.offers(port))) {
            return;
        }
        if self.0.len() >= FORMER_SERVICES.records {
            let oldest = self.0.iter().min_by_key(|(_, former)| former.until).map(|(key, _)| key.clone());
            self.0.retain(|key, _| Some(key) != oldest.as_ref());
        }
        let former = FormerService { until: now, selector: before.selector.clone(), ports: ports.collect() };
        self.0.insert(before.key.clone(), former);
    }

    pub fn expire(&mut self, now: Timestamp) {
        self.0.retain(|_, former| now.duration_since(former.until) <= FORMER_SERVICES.age);
    }
}
