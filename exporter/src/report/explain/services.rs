//! The Services in front of what findings hold up. A team's own alerts, and `TargetDown`, often name nothing else.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::can_explain;
use crate::facts::{Key, Kind, Labels, Name, ObjectRef, Service, Source, View};
use crate::report::Finding;

/// Beyond these, a Service is found by its workload's template alone.
const MOST_PODS: usize = 2000;

/// By the finding's id.
#[derive(Clone, Debug, Default)]
pub struct Fronts(HashMap<String, Vec<(Key, Behind)>>);

/// What a Service selects of a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Behind {
    StuckPod,
    /// The new pod of a rollout whose old ones all serve. It fails its scrapes, but no request.
    ExtraPod,
    /// It lacks pods, or they are ready and need something that is broken.
    Workload,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Backend<'a> {
    labels: &'a Labels,
    finding: usize,
    behind: Behind,
}

impl Fronts {
    /// It visits only the namespaces that have a finding, and no healthy pod.
    pub fn of(view: &View, findings: &[Arc<Finding>]) -> Self {
        let mut by_namespace = HashMap::<&Name, HashSet<Backend>>::new();
        let mut pods_left = MOST_PODS;
        for (place, finding) in findings.iter().enumerate().filter(|(_, finding)| can_explain(finding)) {
            let pods = &finding.stuck_parts[..finding.stuck_parts.len().min(pods_left)];
            pods_left -= pods.len();
            let objects = pods.iter().map(|part| &part.object).chain(&finding.affects);
            for object in objects.filter(|object| view.source(Source::Services).has_any_in(&object.key.namespace)) {
                if let Some((labels, behind)) = as_backend(view, object) {
                    let backend = Backend { labels, finding: place, behind };
                    by_namespace.entry(&object.key.namespace).or_default().insert(backend);
                }
            }
        }
        let mut fronts = Self::default();
        for (namespace, backends) in by_namespace {
            // A namespace may have thousands of both.
            let mut by_label = HashMap::<&(Name, Name), Vec<&Backend>>::new();
            for backend in &backends {
                backend.labels.pairs().iter().for_each(|pair| by_label.entry(pair).or_default().push(backend));
            }
            for Service { key, selector, .. } in view.visible_in::<Service>(namespace) {
                let candidates = selector.pairs().iter().map(|pair| by_label.get(pair).map_or(&[][..], Vec::as_slice));
                let fewest = candidates.min_by_key(|backends| backends.len()).unwrap_or_default();
                for backend in fewest.iter().filter(|backend| selector.select(backend.labels)) {
                    let known = fronts.0.entry_ref(&findings[backend.finding].id).or_default();
                    let front = (key.clone(), backend.behind);
                    if known.last() != Some(&front) {
                        known.push(front);
                    }
                }
            }
        }
        fronts
    }

    pub(super) fn of_finding(&self, finding: &Finding) -> &[(Key, Behind)] {
        self.0.get(&finding.id).map_or(&[], Vec::as_slice)
    }
}

/// A Job often has the labels of the program that it prepares for, and serves nothing.
fn as_backend<'a>(view: &View<'a>, object: &ObjectRef) -> Option<(&'a Labels, Behind)> {
    let serves_in_full = |object: &ObjectRef| {
        view.workload(object).found().is_some_and(|it| it.pods.rolling_out && it.pods.ready >= it.pods.desired)
    };
    match object.kind {
        Kind::Pod => {
            let pod = view.pod(&object.key).found().filter(|pod| pod.spec.restarts_always && pod.is_active())?;
            let is_extra = serves_in_full(&view.workload_of(pod));
            Some((&pod.labels, if is_extra { Behind::ExtraPod } else { Behind::StuckPod }))
        }
        Kind::Job => None,
        _ if serves_in_full(object) => None,
        _ => Some((&view.workload(object).found()?.template_labels, Behind::Workload)),
    }
}
