//! The rollback, where a workload's last change can explain its fault.

use super::suspects::can_explain;
use crate::diagnosis::model::{Step, Symptom};
use crate::diagnosis::shared::revisions::recent_change;
use crate::diagnosis::shared::rollback::{to_healthy_revision, to_previous_revision};
use crate::diagnosis::shared::template::warn_of_broken_pod;
use crate::facts::messages::endings::ExitReason;
use crate::facts::{ObjectRef, View};
use crate::text::uncapitalized;

/// `to_fix` is the finding's object. Where that is not the workload, others may suffer too, so the rollback comes last.
pub fn offer_rollback(view: &View, root: &Symptom, to_fix: &ObjectRef, fix: &mut Vec<Step>) {
    let Some(comparison) = recent_change(view, root) else { return };
    if fix.iter().any(|step| step.rollback().is_some()) || !can_explain(view, root, &comparison) {
        return;
    }
    let (workload, broken) = (&root.object, root.pod());
    let healthy = to_healthy_revision(view, workload, broken);
    // The earlier image may not suit a schema that is half changed.
    let logged = root.logging_container().and_then(|failing| failing.logged_reason(view));
    let is_migrating =
        logged.as_ref().is_some_and(|logged| matches!(logged.reason, ExitReason::MigrationFailed { .. }));
    let leads = healthy.is_some() && to_fix == workload && !is_migrating;
    let Some(mut steps) = healthy.or_else(|| to_previous_revision(view, workload, broken)) else { return };
    // The reason has had a say in whether the change explains the fault.
    if let Some(broken) = broken.filter(|_| logged.is_some()) {
        steps.retain(|step| !step.destructive);
        steps.extend(warn_of_broken_pod(workload, broken));
    }
    if leads {
        // The cause's own way may also end with deleting a StatefulSet's broken pod.
        fix.retain(|step| !steps.contains(step));
        if let Some(other_way) = fix.first_mut().filter(|step| step.tells_its_edits()) {
            other_way.text = format!("Or {}", uncapitalized(&other_way.text));
        }
        steps.append(fix);
        *fix = steps;
    } else {
        fix.append(&mut steps);
    }
}
