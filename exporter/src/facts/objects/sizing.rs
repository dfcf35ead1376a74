//! What a pod asks for, and what the scheduler and quotas make of that.

use std::collections::BTreeMap;

use crate::facts::{Name, Quantity, Resources, Role};

/// What decides which quotas count a pod, and for how much.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sizing {
    /// Init containers first.
    pub containers: Box<[(Role, Amounts)]>,
    /// Set for the whole pod, in place of the containers' sum.
    pub whole: Amounts,
    pub overhead: Resources,
    pub priority_class: Name,
    pub has_deadline: bool,
    pub has_affinity_across_namespaces: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Amounts {
    pub requests: Resources,
    pub limits: Resources,
}

type Sum = BTreeMap<Name, Quantity>;

fn add(sum: &mut Sum, amounts: &Resources) {
    for (resource, amount) in amounts.iter() {
        sum.entry(resource.clone()).and_modify(|total| *total = *total + amount).or_insert(amount);
    }
}

impl Sizing {
    pub fn requests(&self) -> Resources {
        let mut total = self.of_containers(|amounts| &amounts.requests);
        // Without a request at either level, the pod's limit is also its request.
        for (resource, limit) in self.whole.limits.iter() {
            total.entry(resource.clone()).or_insert(limit);
        }
        total.extend(self.whole.requests.iter().map(|(resource, amount)| (resource.clone(), amount)));
        add(&mut total, &self.overhead);
        total.into()
    }

    pub fn limits(&self) -> Resources {
        let mut total = self.of_containers(|amounts| &amounts.limits);
        total.extend(self.whole.limits.iter().map(|(resource, amount)| (resource.clone(), amount)));
        for (resource, overhead) in self.overhead.iter() {
            total.entry(resource.clone()).and_modify(|total| *total = *total + overhead);
        }
        total.into()
    }

    /// As a pod is created from it: limits stand in for missing requests, and then `defaults` fill the gaps.
    #[must_use]
    pub fn admitted(&self, defaults: &Amounts) -> Self {
        let fill = |(role, Amounts { requests, limits }): &(Role, Amounts)| {
            (
                *role,
                Amounts { requests: requests.or(limits).or(&defaults.requests), limits: limits.or(&defaults.limits) },
            )
        };
        Self { containers: self.containers.iter().map(fill).collect(), ..self.clone() }
    }

    /// Whether [`Self::admitted`] would find no gap to fill.
    pub fn is_admitted(&self, defaults: &Amounts) -> bool {
        self.containers.iter().all(|(_, Amounts { requests, limits })| {
            requests.has_all_of(limits)
                && requests.has_all_of(&defaults.requests)
                && limits.has_all_of(&defaults.limits)
        })
    }

    pub fn is_sized_as_a_whole(&self) -> bool {
        self.whole != Amounts::default()
    }

    pub fn is_best_effort(&self) -> bool {
        let all = self.containers.iter().map(|(_, amounts)| amounts).chain([&self.whole]);
        !all.flat_map(|amounts| amounts.requests.iter().chain(amounts.limits.iter()))
            .any(|(resource, amount)| matches!(&**resource, "cpu" | "memory") && amount > Quantity::ZERO)
    }

    /// The larger of what runs together at the end, and what runs during each init container.
    fn of_containers(&self, pick: fn(&Amounts) -> &Resources) -> Sum {
        let (mut total, mut peaks) = (Sum::new(), Vec::new());
        for (role, amounts) in &self.containers {
            if *role == Role::Init {
                let mut during = total.clone();
                add(&mut during, pick(amounts));
                peaks.extend(during);
            } else {
                add(&mut total, pick(amounts));
            }
        }
        for (resource, peak) in peaks {
            total.entry(resource).and_modify(|total| *total = peak.max(*total)).or_insert(peak);
        }
        total
    }
}
