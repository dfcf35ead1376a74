//! What is known of a deletion that does not finish.

use crate::facts::{Claim, NamespaceDeletion, ObjectRef, Pod};

#[derive(Debug)]
pub enum Terminating<'a> {
    Namespace(&'a NamespaceDeletion),
    /// With its workload.
    Pod(&'a Pod, ObjectRef),
    /// With the pods that keep it.
    Claim(&'a Claim, Vec<&'a Pod>),
}
