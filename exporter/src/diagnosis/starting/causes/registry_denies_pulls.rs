use std::collections::{BTreeSet, HashSet};

use jiff::Timestamp;

use super::shared_image_unavailable;
use crate::diagnosis::model::{
    Cause, Depth, Family, Outage, SHORT_WAIT, Share, SharedCause, Step, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::image_name;
use crate::diagnosis::starting::pull::Pull;
use crate::facts::{ContainerState, Key, Kind, Name, Pod, PullFailure, Signal, View};
use crate::text::list;

/// How many members are asked for their images.
const SAMPLE: usize = 200;

pub const CAUSE: Cause = Cause {
    id: "registry_denies_pulls",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A registry denies the pulls of several workloads",
    meaning: "One registry answers 401 or 403 to three or more workloads, for different repositories, and is not seen to \
              have served an image since. If it still serves other namespaces, the subject is the namespace that it denies.",
    fix: "Renew the credential that they share: a pull secret, or the nodes' access to the registry.",
    explain: |_, _| None,
};

pub const FOR_ALL: SharedCause = SharedCause {
    cause: &CAUSE,
    alone: "image_pull_denied",
    may_be_one_teams: false,
    share,
    narrow,
    explain,
    ..shared_image_unavailable::SHARED
};

/// Each namespace has pull secrets of its own.
pub const FOR_ONE_NAMESPACE: SharedCause = SharedCause {
    may_be_one_teams: true,
    share: |view, symptom| Some(Share { subject: symptom.object.key.namespace.clone(), ..share(view, symptom)? }),
    ..FOR_ALL
};

fn share<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Share> {
    let pull = Pull::failing(view, symptom).filter(|pull| pull.failure == PullFailure::Denied)?;
    let registry = Kind::Registry.at(&Key::global(&image_name::host(pull.image?).into()));
    Some(pull.share(view, symptom, registry))
}

fn repositories<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> BTreeSet<&'a str> {
    let images = outage.symptoms().take(SAMPLE).filter_map(|symptom| Pull::failing(view, symptom)?.image);
    images.map(|image| image_name::repository(image)).collect()
}

fn narrow<'a>(view: &View<'a>, outage: &mut Outage<'_, 'a>) {
    // An old typo among the members says nothing about when the credential failed.
    let since = outage.quorum_onset(|_| true).or(outage.members.last().map(|member| member.since));
    let is_of_one_repository = !outage.stands && repositories(view, outage).len() < 2;
    if is_of_one_repository || since.is_some_and(|since| has_served(view, outage, since)) {
        outage.members.clear();
    }
}

/// Whether a pod has started from this registry since: after a pull, or with an image that no older pod has.
fn has_served(view: &View, outage: &Outage, since: Timestamp) -> bool {
    let pods = match &outage.subject {
        all if all.is_empty() => view.visible::<Pod>().collect(),
        namespace => view.visible_in::<Pod>(namespace),
    };
    let mut started = HashSet::<&Name>::new();
    for pod in pods.iter().filter(|pod| pod.created > since) {
        for (container, status) in pod.containers() {
            let has_run = !matches!(status.state, ContainerState::Waiting(_)) || status.last_run.is_some();
            let is_from_there = |image: &&Name| has_run && image_name::host(image) == &*outage.object.key.name;
            let Some(image) = container.image.as_ref().filter(is_from_there) else { continue };
            let mut events = view.events(&pod.object(), pod.uid).into_iter();
            if events.any(|event| event.signal == Signal::Pulled && event.container.as_ref() == Some(&container.name)) {
                return true;
            }
            started.insert(image);
        }
    }
    if !started.is_empty() {
        let older = pods.iter().filter(|pod| pod.created <= since && pod.containers.iter().any(|status| status.ready));
        for image in older.flat_map(|pod| &pod.spec.containers).filter_map(|container| container.image.as_ref()) {
            started.remove(image);
        }
    }
    !started.is_empty()
}

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let example = outage.symptoms().next()?;
    let pull = Pull::failing(view, example)?;
    let whose = if outage.subject.is_empty() { String::new() } else { format!(" of namespace {}", outage.subject) };
    let mut evidence = evidence![
        format!("It denies {}", list(repositories(view, outage), 5)),
        format!("No pod{whose} is seen to have got an image from it since"),
    ]
    .then(pull.evidence(view, &example.object));
    let (reason, advice) = match pull.missing_secrets(view) {
        Some((names, event)) => {
            evidence.push(event);
            (
                format!("a kubelet cannot find pull secret {names}"),
                format!("Create pull secret {names} in the pods' namespace"),
            )
        }
        None => (
            "their credential is missing, has expired or lacks access".into(),
            "Renew the pull secret, or the nodes' access to the registry if the pods have none".into(),
        ),
    };
    let secrets =
        format!("{} -o jsonpath='{{.spec.imagePullSecrets}}'", kubectl::on("get", &pull.failing.pod.object()));
    let fix = vec![Step::run(format!("{advice}. To see which one pod has"), secrets)];
    Some(outage.verdict(format!("{} denies pulls{whose}, whatever the image: {reason}", outage.object), evidence, fix))
}
