//! From a pod that lacks a Secret to the resource that should make it.

use std::collections::BTreeMap;

use crate::diagnosis::model::{Certainty, Link, Relation, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::missing_config;
use crate::facts::{ConfigPlace, CustomResource, CustomState, Key, Kind, Name, Pod, PullFailure, Signal, Source, View};
use crate::measures::pending::Stage;

/// Returns the resources that pods wait on.
pub fn link_pods_to_makers<'a>(found: &mut Symptoms<'_, 'a>) -> Vec<&'a CustomResource> {
    let (view, mut awaited) = (found.view, BTreeMap::new());
    if !view.has_answers(Source::CustomResources) {
        return Vec::new();
    }
    found.link(|symptom| {
        let makers = awaited_makers(view, symptom);
        awaited.extend(makers.iter().map(|(maker, _)| (&maker.object, *maker)));
        let link = |(maker, certainty): (&CustomResource, _)| Link {
            certainty,
            ..Relation::DependsOn.to(maker.object.clone())
        };
        makers.into_iter().map(link).collect()
    });
    awaited.into_values().collect()
}

fn awaited_makers<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Vec<(&'a CustomResource, Certainty)> {
    let makers = |pod: &Pod, names: Vec<&Name>, certainty| {
        let all = names.into_iter().flat_map(|name| view.customs_mentioning(&Kind::Secret.at(&pod.key.sibling(name))));
        Vec::from_iter(all.filter(|maker| maker.state != CustomState::Resting).map(|maker| (maker, certainty)))
    };
    if let Some((pod, config, _)) = missing_config::missing(view, symptom) {
        let Some(name) = config.name.as_ref().filter(|_| config.kind == Kind::Secret) else { return Vec::new() };
        let known = makers(pod, vec![name], Certainty::Confirmed);
        return if known.is_empty() { namesakes(view, &pod.key.sibling(name)) } else { known };
    }
    match symptom.stuck {
        // Only an event says which volume it is, and that may be lost.
        Stuck::Pending(pod, Stage::Volume) if view.events(&pod.object(), pod.uid).is_empty() => {
            let mounted =
                pod.spec.configs.iter().filter(|used| used.is_secret && matches!(used.place, ConfigPlace::Volume(_)));
            let mut guesses = makers(pod, mounted.map(|used| &used.name).collect(), Certainty::Likely);
            guesses.retain(|(maker, _)| maker.is_unwell() && maker.ready_since.is_none());
            guesses
        }
        Stuck::CannotStart(failing) => {
            let signals = Vec::from_iter(view.observations(failing.pod).into_iter().map(|said| &said.signal));
            let is_denied = signals.iter().any(|signal| matches!(signal, Signal::PullFailed(PullFailure::Denied, _)));
            let pull_secrets = signals.into_iter().flat_map(|signal| match signal {
                Signal::PullSecretsMissing(names) if is_denied => &names[..],
                _ => &[],
            });
            makers(failing.pod, pull_secrets.collect(), Certainty::Confirmed)
        }
        _ => Vec::new(),
    }
}

/// A kind that has no preset and makes a Secret, as a SealedSecret does, mostly gives it its own name.
fn namesakes<'a>(view: &View<'a>, secret: &Key) -> Vec<(&'a CustomResource, Certainty)> {
    let is_it = |one: &&CustomResource| one.object.key == *secret && one.is_unwell() && !one.rules.is_described();
    view.troubled().filter(is_it).map(|maker| (maker, Certainty::Likely)).collect()
}
