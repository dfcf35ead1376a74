//! A quota that has no room for the Service of a workload that others call.

use super::raise_step;
use crate::diagnosis::model::{Certainty, DeadAddress, Symptom, Verdict, evidence};
use crate::facts::{Quantity, Shortage, View};

pub fn explain(view: &View, symptom: &Symptom, dead: &DeadAddress) -> Option<Verdict> {
    let ((quota, resource), server, service) = (dead.guess.full_quota?, dead.guess.server?, &symptom.object);
    let (used, hard) = (quota.used.get(resource)?, quota.hard.get(resource)?);
    let shortage = Shortage { resource: resource.clone(), requested: Quantity::ONE, used, hard };
    let summary = format!(
        "{} has no room for more {resource}, which is likely why {} has no {service}",
        quota.object, server.object
    );
    let evidence = evidence![
        format!("{resource}: {used} of {hard} is used"),
        "A refusal goes only to whoever applied the Service, and leaves no event",
    ];
    let fix = vec![
        raise_step(&quota.object, &[shortage], |shortage| shortage.requested),
        dead.create_step(view, "Then create the Service", &service.key),
    ];
    let verdict = Verdict {
        subject: resource.clone(),
        certainty: Certainty::Likely,
        ..Verdict::on(quota.object.clone(), summary, evidence.then(dead.evidence()), fix)
    };
    Some(match &dead.guess.meant {
        Some(meant) => verdict.with_rival(format!("its callers mean Service {meant}")),
        None => verdict,
    })
}
