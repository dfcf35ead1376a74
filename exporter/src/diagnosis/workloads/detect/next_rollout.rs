//! Healthy Deployments whose next rollout needs an extra pod that it may not get.

use crate::diagnosis::model::{Risk, Severity, Stuck, Symptom};
use crate::facts::{Source, View, Workload};
use crate::measures::pod_room;

pub fn detect<'a>(view: &View<'a>) -> Vec<Symptom<'a>> {
    let mut risks = Vec::new();
    for deployment in view.source(Source::Deployments).troubled::<Workload>() {
        let Some(template) = &deployment.template else { continue };
        risks.extend((!template.claims.is_empty()).then_some((deployment, Risk::SharedClaim)));
        risks.extend(template.may_exclude_itself.then_some((deployment, Risk::OwnPods)));
    }
    let without_room = pod_room::rooms(view, 0).into_iter();
    risks.extend(without_room.filter_map(|room| Some((view.workload(&room.workload).found()?, Risk::Quota(room)))));
    risks.retain(|(deployment, _)| deployment.surges_first() && !deployment.is_short());
    let symptom = |(deployment, risk): (&'a Workload, Risk)| Symptom {
        since: Some(deployment.created),
        impact: Some(Severity::Info),
        ..Symptom::of(deployment.object.clone(), Stuck::NextRollout(deployment, risk))
    };
    risks.into_iter().map(symptom).collect()
}
