//! When a fault that an install may pass through is known not to be one of those.

use jiff::SignedDuration;

use crate::diagnosis::model::Symptom;
use crate::facts::View;

/// An install's objects arrive within seconds, and the kubelet tries again after 10 seconds and 20 more.
pub const TWO_RETRIES: SignedDuration = SignedDuration::from_secs(40);

pub fn has_outlasted_an_install(view: &View, symptom: &Symptom) -> bool {
    symptom.since.is_some_and(|since| view.age(since) >= TWO_RETRIES)
}
