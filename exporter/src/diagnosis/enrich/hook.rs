//! A stuck or failed Job that is a hook, and so holds up its whole release.

use crate::diagnosis::model::{Step, Symptom, Undone, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Hook, HookTool, Kind, ObjectRef, Owner, View};

/// `symptoms` are the root's, followed by those that it holds up. `root` is the one that `verdict` explains.
pub fn name_hook(view: &View, root: &Symptom, symptoms: &[&Symptom], verdict: &mut Verdict) {
    let hook_of = |symptom: &Symptom| {
        let job = (symptom.object.kind == Kind::Job).then(|| view.workload(&symptom.object).found())??;
        job.job.as_ref()?.hook.as_deref()
    };
    let mut all = [root].into_iter().chain(symptoms.iter().copied());
    let Some((symptom, hook)) = all.find_map(|symptom| Some((symptom, hook_of(symptom)?))) else { return };
    let (job, owner) = (&symptom.object, view.owner(&symptom.object));
    let by_argo = hook.tool == HookTool::ArgoCd || matches!(owner, Some(Owner::ArgoCd(_)));
    let release = match (owner, &hook.release) {
        (Some(owner), _) => owner.to_string(),
        (None, _) if by_argo => "its Argo CD Application".into(),
        (None, Some(release)) => format!("Helm release {}", job.key.sibling(release)),
        (None, None) => "its Helm release".into(),
    };
    let role = format!("is a {} hook, and blocks {release}", hook.phases.join(" and "));
    if job != &root.object {
        verdict.evidence.push(format!("{job} {role}"));
    } else if verdict.summary.contains(&job.to_string()) {
        verdict.summary += &format!(". The Job {role}");
    } else {
        verdict.summary += &format!(". {job} {role}");
    }
    if let Some(step) = order_step(view, hook, &verdict.object).filter(|_| job == &root.object) {
        verdict.fix.insert(0, step);
    }
    let has_failed = matches!(symptom.undone(), Some(Undone::JobFailed { .. }));
    verdict.fix.push(match (by_argo, has_failed) {
        (true, true) => Step::say("Once that is mended, sync the Application again, which runs the hook anew"),
        (true, false) => {
            Step::say("The sync waits for the hook. If the hook must change, terminate the sync, and sync again")
        }
        (false, _) => Step::run(
            "Once that is mended, run the Helm command again if it has given up. To see the release's state",
            format!("helm -n {} list --failed --pending --uninstalling", kubectl::quote(&job.key.namespace)),
        ),
    });
}

/// For a hook that runs before the rest of its release exists, and needs something that a release would bring.
fn order_step(view: &View, hook: &Hook, needed: &ObjectRef) -> Option<Step> {
    let comes_with_releases = match needed.kind {
        Kind::Secret | Kind::ConfigMap | Kind::ServiceAccount => true,
        Kind::PersistentVolumeClaim => view.exists(needed).is_absent(),
        _ => false,
    };
    let is_early = hook.phases.iter().any(|phase| matches!(*phase, "pre-install" | "pre-upgrade" | "PreSync"));
    let (earlier, later) = match hook.tool {
        HookTool::Helm => ("a lower helm.sh/hook-weight", "post-install or post-upgrade"),
        HookTool::ArgoCd => ("an earlier sync wave", "the Sync phase, in a later wave"),
    };
    (comes_with_releases && is_early).then(|| {
        Step::say(format!(
            "If the same release brings {needed}, waiting cannot help: its ordinary objects are applied only after this \
             hook has finished. Make that a hook too, with {earlier}, or move the Job to {later}"
        ))
    })
}
