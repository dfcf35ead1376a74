mod ready_but_incomplete;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[ready_but_incomplete::CAUSE];
