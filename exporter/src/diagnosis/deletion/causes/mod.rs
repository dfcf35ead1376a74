mod claim_deleted_in_use;
mod finalizer_stuck;
mod pod_not_stopping;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[finalizer_stuck::CAUSE, pod_not_stopping::CAUSE, claim_deleted_in_use::CAUSE];
