//! What is known of an operator that cannot do its work.

use crate::facts::{Attempt, Kind, ObjectRef, Observation, Pod, Product, Refusal};

/// A pod that keeps logging that the API server refuses it.
#[derive(Clone, Copy, Debug)]
pub struct RefusedOperator<'a> {
    pub pod: &'a Pod,
    pub record: &'a Observation,
    pub refusal: &'a Refusal,
    pub attempt: Option<&'a Attempt>,
}

/// A custom resource that says Ready, while something that it must produce does not exist.
#[derive(Clone, Debug)]
pub struct Incomplete<'a> {
    pub product: &'a Product,
    /// Where the product could be, likeliest first. Never empty.
    pub places: Vec<ObjectRef>,
}

impl RefusedOperator<'_> {
    /// What it tried to create, as in "Service kourier".
    pub fn attempted(&self) -> String {
        match self.attempt.map(|attempt| (attempt, attempt.kind())) {
            // A pod's name is new at each attempt.
            Some((_, Some(Kind::Pod))) => "pods".into(),
            Some((attempt, Some(kind))) => format!("{kind} {}", attempt.name),
            Some((attempt, None)) => attempt.resource.to_string(),
            None => "what it applies".into(),
        }
    }
}
