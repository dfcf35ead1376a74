use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::scheduling::unscheduled;
use crate::diagnosis::shared::kubectl;
use crate::facts::{Key, Kind, Name, Place, Pod, Source, Summary, View};

pub const CAUSE: Cause = Cause {
    id: "scheduler_absent",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "No scheduler looks at a pod",
    meaning: "For two minutes no scheduler has placed the pod or said why it cannot, and the one that it names has \
              placed no other pod since. That scheduler is down, is not installed, or is misspelt. The finding's \
              object is that name, as a `Scheduler`.",
    fix: "Start the scheduler, or correct or remove `schedulerName` in the workloads.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let pod = unscheduled::pod(symptom)
        .filter(|pod| pod.complaints.is_empty() && pod.spec.placement.device_claims.is_empty())?;
    let name = &pod.spec.placement.scheduler;
    let newest_handled = view.remember(NewestHandledBy(name.clone()), || {
        let in_namespace = |namespace: &Name| {
            view.summary(Place::Namespace(namespace.clone()), || NewestHandled::among(view.visible_in(namespace)))
        };
        view.namespaces_with(Source::Pods).filter_map(|namespace| in_namespace(namespace).0.get(name).copied()).max()
    });
    if newest_handled > Some(pod.created) {
        return None;
    }
    let object =
        Kind::Scheduler.at(&Key::global(&if name.is_empty() { "default-scheduler".into() } else { name.clone() }));
    let fix = match name.is_empty() {
        true => Step::run(
            "Check the control plane's scheduler. Its lease shows when it last ran",
            "kubectl -n kube-system describe lease/kube-scheduler".into(),
        ),
        false => kubectl::template_step("Start that scheduler, or correct or remove schedulerName", &symptom.object),
    };
    Some(Verdict {
        summary: format!("{object} does not look at the pods that name it: it is down, far behind, or does not exist"),
        object,
        subject: Name::default(),
        certainty: Certainty::Likely,
        conclusive: false,
        evidence: evidence![format!("Pod {} has no node, and no word from a scheduler on why not", pod.key)],
        fix: vec![fix],
    })
}

#[derive(PartialEq, Eq, Hash)]
struct NewestHandledBy(Name);

/// When the newest pod that each scheduler has placed was created.
#[derive(Debug, PartialEq)]
struct NewestHandled(BTreeMap<Name, Timestamp>);

impl Summary for NewestHandled {
    fn outlasts(&self, before: Option<&Pod>, after: Option<&Pod>) -> bool {
        before.and_then(handling) == after.and_then(handling)
    }
}

/// Static and pinned pods get a node without any scheduler, but they are few.
fn handling(pod: &Pod) -> Option<(&Name, Timestamp)> {
    (pod.node.is_some() && pod.owner.is_some()).then_some((&pod.spec.placement.scheduler, pod.created))
}

impl NewestHandled {
    fn among(pods: Vec<&Pod>) -> Self {
        let mut newest = BTreeMap::new();
        for (scheduler, created) in pods.into_iter().filter_map(handling) {
            let newest = newest.entry(scheduler.clone()).or_insert(created);
            *newest = created.max(*newest);
        }
        Self(newest)
    }
}
