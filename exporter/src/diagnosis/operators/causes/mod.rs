mod custom_reference_missing;
mod custom_resource_failing;
mod operator_not_running;
mod ready_but_incomplete;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    ready_but_incomplete::CAUSE,
    operator_not_running::CAUSE,
    custom_reference_missing::CAUSE,
    custom_resource_failing::CAUSE,
];
