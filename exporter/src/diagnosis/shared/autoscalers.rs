//! The autoscaler of a workload.

use crate::facts::{Autoscaler, ObjectRef, View};

/// None proves nothing: autoscalers may not be readable.
pub fn autoscaler_of<'a>(view: &View<'a>, workload: &ObjectRef) -> Option<&'a Autoscaler> {
    view.mentioning(workload).seen().into_iter().next()
}
