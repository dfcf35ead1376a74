//! The workload that a selector which matches nothing is probably meant for.

use std::collections::BTreeMap;

use hashbrown::HashSet;

use super::by_labels::ByLabels;
use super::elections::{ELECTED, has_any};
use crate::diagnosis::model::{LabelDifference, NearMiss};
use crate::diagnosis::shared::near_names::are_siblings;
use crate::facts::{Kind, Labels, Name, ObjectRef, Pod, PortRef, Service, View};

/// Workloads without a Service are compared with each such selector, so their number is bounded.
const MOST_UNSERVED: usize = 100;
/// A label with one of these in its key changes with a rollout, or from pod to pod.
const FLEETING: [&str; 7] = ["hash", "version", "chart", "revision", "generation", "pod-name", "pod-index"];

pub struct Candidates<'a> {
    by_name: BTreeMap<Name, Candidate<'a>>,
    unserved: Vec<Name>,
    /// The workload of each pod, by its place in `workloads`.
    owners: ByLabels<'a, usize>,
    workloads: Vec<ObjectRef>,
}

struct Candidate<'a> {
    workload: ObjectRef,
    pod: &'a Pod,
    template: Option<&'a Labels>,
    is_served: bool,
}

impl<'a> Candidates<'a> {
    pub fn new(view: &View<'a>, pods: &ByLabels<'a, &'a Pod>, services: &[&Service]) -> Self {
        let selected = services.iter().flat_map(|service| pods.matching(&service.selector));
        let served = HashSet::<&Labels>::from_iter(selected.map(|pod| &pod.labels));
        let (mut by_name, mut workloads, mut owners) = (BTreeMap::new(), Vec::new(), Vec::new());
        let mut seen = HashSet::new();
        for pod in pods.all().filter(|pod| seen.insert(&pod.labels)) {
            let workload = view.workload_of(pod);
            owners.push((&pod.labels, workloads.len()));
            workloads.push(workload.clone());
            if matches!(workload.kind, Kind::Job | Kind::CronJob) {
                continue;
            }
            let template = view.workload(&workload).found().map(|workload| &workload.template_labels);
            let name = workload.key.name.clone();
            let known = by_name.entry(name).or_insert(Candidate { workload, pod, template, is_served: false });
            known.is_served |= served.contains(&pod.labels);
            if view.is_outdated(known.pod) {
                known.pod = pod;
            }
        }
        let unserved = by_name.iter().filter(|(_, candidate)| !candidate.is_served).map(|(name, _)| name.clone());
        Self { unserved: unserved.take(MOST_UNSERVED).collect(), by_name, owners: ByLabels::new(owners), workloads }
    }

    /// None if two are as near.
    pub fn near_miss(&self, service: &Service) -> Option<NearMiss> {
        let name = &service.key.name;
        let stems = name.match_indices('-').map(|(end, _)| Name::from(&name[..end]));
        let names = HashSet::<Name>::from_iter(stems.chain([name.clone()]).chain(self.unserved.iter().cloned()));
        let candidates = names.iter().filter_map(|name| self.by_name.get(name));
        let mut near = Vec::from_iter(candidates.filter_map(|it| Some((it.nearness(service)?, it))));
        near.sort_by_key(|(nearness, _)| *nearness);
        let (best, candidate) = near.pop()?;
        if near.last().is_some_and(|(next, _)| *next == best) {
            return None;
        }
        let differences = candidate.differences(&service.selector);
        Some(NearMiss {
            workload: candidate.workload.clone(),
            labels: candidate.labels().clone(),
            mended: self.mend(&service.selector, &differences, candidate),
            differences,
        })
    }

    fn mend(&self, selector: &Labels, differences: &[LabelDifference], meant: &Candidate) -> Option<Labels> {
        let mut mended = BTreeMap::from_iter(selector.pairs().iter().cloned());
        for LabelDifference { wanted: (key, _), found } in differences {
            mended.remove(key);
            mended.extend(found.clone());
        }
        if differences.iter().all(|difference| difference.found.is_some()) {
            return Some(mended.into());
        }
        // With a label less, it may take in other workloads. The pods' own labels can keep those out.
        let strangers = |selector: &BTreeMap<Name, Name>| match selector.is_empty() {
            true => usize::MAX,
            false => self
                .owners
                .matching(&selector.clone().into())
                .filter(|at| self.workloads[*at] != meant.workload)
                .count(),
        };
        for (key, value) in meant.labels().pairs().iter().filter(|(key, _)| !has_any(key, &FLEETING)) {
            let mut narrower = mended.clone();
            narrower.insert(key.clone(), value.clone());
            if strangers(&narrower) < strangers(&mended) {
                mended = narrower;
            }
        }
        (strangers(&mended) == 0).then(|| mended.into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    OneLabelAndItsPorts,
    Slip,
    Namesake,
}

impl Candidate<'_> {
    fn labels(&self) -> &Labels {
        self.template.unwrap_or(&self.pod.labels)
    }

    fn nearness(&self, service: &Service) -> Option<Nearness> {
        let differences = self.differences(&service.selector);
        let is_assigned = |difference: &LabelDifference| {
            let key = &difference.wanted.0;
            let is_set_later = self.pod.labels.get(key).is_some() && self.labels().get(key).is_none();
            is_set_later || (has_any(key, &ELECTED) && self.template.is_none_or(|labels| labels.get(key).is_none()))
        };
        if differences.is_empty() || differences.iter().any(is_assigned) {
            return None;
        }
        let (name, own) = (&service.key.name, &self.workload.key.name);
        let has_something_in_common =
            service.selector.pairs().len() > 1 || name.split('-').next() == own.split('-').next();
        if name == own {
            Some(Nearness::Namesake)
        } else if differences.iter().all(is_a_slip) {
            Some(Nearness::Slip)
        } else {
            // Any workload is one label away from a selector of one label, and so is any other part of a release.
            (!self.is_served && differences.len() == 1 && has_something_in_common && self.declares_a_target_of(service))
                .then_some(Nearness::OneLabelAndItsPorts)
        }
    }

    fn declares_a_target_of(&self, service: &Service) -> bool {
        let is_declared = |target: &PortRef| {
            let declared = &self.pod.spec.ports;
            target.among(declared).is_some_and(|port| declared.iter().any(|(_, number)| *number == port))
        };
        service.ports.iter().any(|port| is_declared(&port.target))
    }

    fn differences(&self, selector: &Labels) -> Vec<LabelDifference> {
        let has = self.labels().pairs();
        let unmet =
            selector.pairs().iter().filter(|pair| !has.contains(pair) && !self.pod.labels.pairs().contains(pair));
        let difference = |wanted @ (key, value): &(Name, Name)| {
            let same_key = has.iter().find(|(other, _)| other == key);
            let same_value = || has.iter().find(|(other, its)| its == value && selector.get(other).is_none());
            LabelDifference { wanted: wanted.clone(), found: same_key.or_else(same_value).cloned() }
        };
        unmet.map(difference).collect()
    }
}

/// Another key for the same value, or another spelling. Another number is another version or shard, and no slip.
fn is_a_slip(LabelDifference { wanted: (_, wanted), found }: &LabelDifference) -> bool {
    const LEAST_SIMILARITY: f64 = 0.8;
    let Some((_, found)) = found.as_ref().filter(|(_, found)| !are_siblings(wanted, found)) else { return false };
    let [(wanted, its_digits), (found, their_digits)] = [wanted, found].map(|value| {
        let plain = value.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase());
        plain.partition::<String, _>(char::is_ascii_alphabetic)
    });
    its_digits == their_digits
        && strsim::damerau_levenshtein(&wanted, &found) <= 2
        && strsim::normalized_damerau_levenshtein(&wanted, &found) >= LEAST_SIMILARITY
}
