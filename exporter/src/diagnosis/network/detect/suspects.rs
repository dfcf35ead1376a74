//! What the policies deny to pods that are ready. Only what crosses namespaces is worked out at each evaluation.

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::Timestamp;

use crate::diagnosis::model::Denial;
use crate::diagnosis::network::denials::Attempt;
use crate::diagnosis::network::policies::limiting_egress;
use crate::diagnosis::network::servers::{keeps_ready_pods, ready_pods};
use crate::diagnosis::shared::calls::calls_from;
use crate::facts::{Key, Name, Place, Pod, Source, Summary, View};

/// Of one group. A few show that a policy is amiss as well as thousands do.
const MOST_ALIKE: usize = 5;

/// The lookups and calls of one namespace that may be denied.
#[derive(Debug, Default, PartialEq)]
struct Suspects(Vec<Suspect>);

#[derive(Debug, PartialEq)]
struct Suspect {
    pod: Name,
    need: Need,
}

#[derive(Debug, PartialEq)]
enum Need {
    Lookup { is_known: bool },
    Call(Key, Option<u16>),
}

#[derive(PartialEq, Eq, Hash)]
enum Group {
    /// A Service of another namespace.
    CallsTo(Key),
    CallsDeniedBy(Key),
    LookupsUnder {
        policy: Key,
        are_known: bool,
    },
}

impl Summary for Suspects {
    fn outlasts(&self, before: Option<&Pod>, after: Option<&Pod>) -> bool {
        keeps_ready_pods(before, after)
    }
}

/// Each with whether the pod's settings show that it needs what is denied.
pub fn denied_to_ready_pods<'a>(view: &View<'a>) -> Vec<(Denial<'a>, bool)> {
    let guarded = BTreeSet::from_iter(view.namespaces_with(Source::NetworkPolicies));
    let mut denials = Vec::new();
    for namespace in view.namespaces_with(Source::Pods).take_while(|_| !guarded.is_empty()) {
        let is_guarded = guarded.contains(namespace);
        let suspects = view.summary(Place::Namespace(namespace.clone()), || suspects_in(view, namespace));
        denials.extend(suspects.0.iter().filter_map(|Suspect { pod, need }| {
            let attempt = || Some(as_things_stand(view, view.pod(&Key::new(namespace, pod)).found()?));
            match need {
                Need::Lookup { is_known } => Some((attempt()?.lookup()?, *is_known)),
                Need::Call(service, _) if !is_guarded && !guarded.contains(&service.namespace) => None,
                Need::Call(service, port) => Some((attempt()?.call(view.service(service).found()?, *port)?, true)),
            }
        }));
    }
    denials
}

pub fn as_things_stand<'v, 'a>(view: &'v View<'a>, caller: &'a Pod) -> Attempt<'v, 'a> {
    Attempt { view, caller, time: Timestamp::MAX }
}

fn suspects_in(view: &View, namespace: &Name) -> Suspects {
    let (mut suspects, mut owners, mut counts) = (Vec::new(), HashSet::new(), HashMap::<Group, usize>::new());
    for pod in ready_pods(view, namespace).into_iter().filter(|pod| pod.spec.restarts_always && !pod.spec.host_network)
    {
        if !owners.insert(&pod.owner) {
            continue;
        }
        let mut suspect = |group, need| {
            let count = counts.entry(group).or_default();
            *count += 1;
            suspects.extend((*count <= MOST_ALIKE).then(|| Suspect { pod: pod.key.name.clone(), need }));
        };
        let (attempt, mut needs_names) = (as_things_stand(view, pod), false);
        for call in calls_from(view, &view.workload_of(pod)) {
            let need = Need::Call(call.service.clone(), call.port);
            if call.service.namespace != *namespace {
                needs_names |= !call.is_aliased;
                suspect(Group::CallsTo(call.service.clone()), need);
            } else if let Some(service) = view.service(&call.service).found().filter(|service| !service.selects(pod)) {
                needs_names |= !call.is_aliased;
                if let Some(denial) = attempt.call(service, call.port) {
                    suspect(Group::CallsDeniedBy(denial.barrier.policy.key.clone()), need);
                }
            }
        }
        if let Some(policy) = limiting_egress(view, pod) {
            let group = Group::LookupsUnder { policy: policy.key.clone(), are_known: needs_names };
            suspect(group, Need::Lookup { is_known: needs_names });
        }
    }
    Suspects(suspects)
}
