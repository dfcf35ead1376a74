mod cronjob_blocked;
mod cronjob_failing;
mod cronjob_missed_run;
mod job_failed;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] =
    &[job_failed::CAUSE, cronjob_failing::CAUSE, cronjob_blocked::CAUSE, cronjob_missed_run::CAUSE];
