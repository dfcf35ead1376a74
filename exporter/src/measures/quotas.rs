//! How much of each quota is left.

use crate::facts::{Kind, Name, ObjectRef, Quantity, Quota, Source, View};

#[derive(Clone, Debug)]
pub struct Headroom {
    pub quota: ObjectRef,
    pub resource: Name,
    /// Hard minus used, in base units. Negative if the limit was lowered below what is in use.
    pub left: f64,
    /// The share of the limit that is left. A limit of zero has none.
    pub ratio: f64,
}

pub fn headroom(view: &View) -> Vec<Headroom> {
    let quotas = view
        .source(Source::ResourceQuotas)
        .visible::<Quota>()
        .chain(view.source(Source::ClusterResourceQuotas).visible());
    let mut headroom: Vec<_> =
        quotas.flat_map(|quota| quota.hard.iter().filter_map(|(resource, hard)| of(quota, resource, hard))).collect();
    headroom.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
    headroom
}

/// Brings it up to date where nothing but the use of ResourceQuotas has changed.
pub fn renew(view: &View, all: &mut [Headroom]) {
    for headroom in all.iter_mut().filter(|headroom| headroom.quota.kind == Kind::ResourceQuota) {
        let quota = view.source(Source::ResourceQuotas).get::<Quota>(&headroom.quota.key).found();
        let resource = &headroom.resource;
        if let Some(renewed) = quota.and_then(|quota| of(quota, resource, quota.hard.get(resource)?)) {
            *headroom = renewed;
        }
    }
    all.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
}

fn of(quota: &Quota, resource: &Name, hard: Quantity) -> Option<Headroom> {
    let left = (hard - quota.used.get(resource)?).as_f64();
    let ratio = if hard > Quantity::ZERO { left / hard.as_f64() } else { 0.0 };
    Some(Headroom { quota: quota.object.clone(), resource: resource.clone(), left, ratio })
}
