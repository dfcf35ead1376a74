use std::collections::{BTreeSet, HashMap};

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

pub const FOR_ALL: SharedCause =
    SharedCause { cause: &CAUSE, may_be_one_teams: false, share, narrow, explain, ..shared_image_unavailable::DENIED };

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
    if image_name::is_public_registry(&outage.object.key.name) {
        drop_likely_typos(view, outage);
    }
    let Some((first, last)) = outage.members.first().zip(outage.members.last()) else { return };
    // An old typo among the members says nothing about when the credential failed.
    let since = outage.quorum_onset(|_| true).unwrap_or(last.since);
    let served = last_served(view, outage, first.since);
    outage.members.retain(|member| served.is_none_or(|served| served <= member.since.min(since)));
    if !outage.stands && repositories(view, outage).len() < 2 {
        outage.members.clear();
    }
}

/// A public registry also denies a repository that does not exist. A denial there speaks of a credential only if
/// another repository of the same account is denied, or the workload has run this one.
fn drop_likely_typos<'a>(view: &View<'a>, outage: &mut Outage<'_, 'a>) {
    let mut denied = HashMap::<&str, BTreeSet<&str>>::new();
    for image in outage.symptoms().filter_map(|symptom| Pull::failing(view, symptom)?.image) {
        if let Some(account) = image_name::account(image) {
            denied.entry(account).or_default().insert(image_name::repository(image));
        }
    }
    let mut known = HashMap::new();
    outage.members.retain(|member| {
        let workload = &member.symptom.object;
        let Some(pull) = Pull::failing(view, member.symptom) else { return false };
        let Some(image) = pull.image else { return false };
        let has_run_it = || {
            let is_of_its_repository = |other: &Name| image_name::repository(other) == image_name::repository(image);
            pull.runs_in(view, workload).is_some()
                || pull.earlier_image(view, workload).is_some_and(is_of_its_repository)
        };
        image_name::account(image).and_then(|account| denied.get(account)).is_some_and(|its| its.len() > 1)
            || *known.entry((workload, image)).or_insert_with(has_run_it)
    });
}

/// The creation of the newest pod after `since` that has started from this registry: after a pull, or with an image
/// that no older pod has.
fn last_served(view: &View, outage: &Outage, since: Timestamp) -> Option<Timestamp> {
    let pods = match &outage.subject {
        all if all.is_empty() => view.visible::<Pod>().collect(),
        namespace => view.visible_in::<Pod>(namespace),
    };
    let (mut last_pull, mut first_starts) = (None, HashMap::<&Name, Timestamp>::new());
    for pod in pods.iter().filter(|pod| pod.created > since) {
        for (container, status) in pod.containers() {
            let has_run = !matches!(status.state, ContainerState::Waiting(_)) || status.last_run.is_some();
            let is_from_there = |image: &&Name| has_run && image_name::host(image) == &*outage.object.key.name;
            let Some(image) = container.image.as_ref().filter(is_from_there) else { continue };
            let has_pulled = || {
                let mut events = view.events(&pod.object(), pod.uid).into_iter();
                events.any(|event| event.signal == Signal::Pulled && event.container.as_ref() == Some(&container.name))
            };
            if last_pull < Some(pod.created) && has_pulled() {
                last_pull = Some(pod.created);
            }
            let first = first_starts.entry(image).or_insert(pod.created);
            *first = pod.created.min(*first);
        }
    }
    if !first_starts.is_empty() {
        let older = pods.iter().filter(|pod| pod.created <= since && pod.containers.iter().any(|status| status.ready));
        for image in older.flat_map(|pod| &pod.spec.containers).filter_map(|container| container.image.as_ref()) {
            first_starts.remove(image);
        }
    }
    first_starts.into_values().max().max(last_pull)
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
            "the pods' credential is missing, has expired or lacks access".into(),
            "Renew the pull secret, or the nodes' access to the registry if the pods have none".into(),
        ),
    };
    let secrets =
        format!("{} -o jsonpath='{{.spec.imagePullSecrets}}'", kubectl::on("get", &pull.failing.pod.object()));
    let fix = vec![Step::run(format!("{advice}. To see the pull secrets of one pod"), secrets)];
    Some(outage.verdict(format!("{} denies pulls{whose}, whatever the image: {reason}", outage.object), evidence, fix))
}
