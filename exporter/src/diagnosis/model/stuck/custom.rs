//! A custom resource that its operator does not bring about, and the two things outside it that can be why.

use crate::facts::presets::KindRules;
use crate::facts::{CustomResource, CustomState, ObjectRef, Reference, StatusComplaint, Workload};

#[derive(Debug)]
pub enum Unreconciled<'a> {
    Resource(TroubledResource<'a>),
    /// What these resources need does not exist.
    Missing {
        users: Vec<MissingUse<'a>>,
    },
    OperatorStopped,
    /// The symptom's object is the kind's CRD.
    OperatorAbsent(&'static KindRules),
}

#[derive(Clone, Copy, Debug)]
pub struct TroubledResource<'a> {
    pub resource: &'a CustomResource,
    /// Itself, or the owner that it is only a part or an attempt of.
    pub known_as: &'a CustomResource,
    pub operator: Option<&'a Workload>,
}

#[derive(Clone, Copy, Debug)]
pub struct MissingUse<'a> {
    pub user: &'a CustomResource,
    pub reference: &'a Reference,
    /// The resource whose status or event says that it is not found.
    pub witness: Option<&'a CustomResource>,
}

impl Unreconciled<'_> {
    pub fn statement(&self, object: &ObjectRef) -> String {
        match self {
            Self::Resource(troubled) => format!("{object} {}", state_of(troubled.resource)),
            Self::Missing { .. } => format!("{object} does not exist"),
            Self::OperatorStopped => format!("{object} is scaled to zero"),
            Self::OperatorAbsent(rules) => format!("No operator for {} is found", rules.object_kind()),
        }
    }
}

/// As in "is not Ready (BuildFailed)".
pub fn state_of(resource: &CustomResource) -> String {
    match &resource.state {
        CustomState::Unwell(complaint) => match &**complaint {
            StatusComplaint { says, reason, .. } if reason.is_empty() => says.to_string(),
            StatusComplaint { says, reason, .. } => format!("{says} ({reason})"),
        },
        CustomState::Untouched => "has never been looked at by its operator".into(),
        CustomState::Well | CustomState::Resting => "waits for its operator".into(),
    }
}
