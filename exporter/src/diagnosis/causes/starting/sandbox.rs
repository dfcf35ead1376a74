//! What the sandbox causes share.

use crate::diagnosis::Symptom;
use crate::diagnosis::ending::EVENTS_LAG;
use crate::diagnosis::symptom::Stuck;
use crate::facts::{Key, Kind, ObjectRef, Observation, SandboxFailure, Signal, View};
use crate::measures::pending::Stage;

/// The pod's node, and why no sandbox comes about there. A stray timeout must not hide a more telling error.
pub fn failure<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<(ObjectRef, SandboxFailure, &'a Observation)> {
    let Stuck::Pending(pod, Stage::Sandbox) = symptom.stuck else { return None };
    let events = view.events(&pod.object(), pod.uid);
    let newest = events.first()?.last;
    let recent = events.into_iter().filter(|event| newest.duration_since(event.last) <= EVENTS_LAG);
    let failures = recent.filter_map(|event| match event.signal {
        Signal::SandboxFailed(failure) => Some((failure, event)),
        _ => None,
    });
    let (failure, event) = failures.min_by_key(|(failure, _)| *failure)?;
    Some((Kind::Node.at(&Key::global(pod.node.as_ref()?)), failure, event))
}
