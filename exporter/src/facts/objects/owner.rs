//! Who declares an object, and so will undo an edit that is made to it directly.

use std::fmt;

use serde::Serialize;

use crate::facts::{Key, Kind, Name, ObjectRef};

/// Serialised, this is a finding's `owner`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Owner {
    Helm {
        #[serde(flatten)]
        release: Key,
        #[serde(skip)]
        applies: HelmApplies,
    },
    /// The Application's namespace is empty if it is Argo CD's own.
    ArgoCd(Key),
    FluxKustomization(Key),
    FluxHelmRelease(Key),
    /// The custom resource that is the object's controller.
    Operator(ObjectRef),
}

/// How Helm writes an object.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum HelmApplies {
    /// Helm 4's default. An upgrade fails if it would change a field that any other manager has set.
    ServerSide {
        manager: Name,
    },
    ClientSide,
    Unknown,
}

impl Owner {
    /// The custom resource that stands for it. An Application's namespace may be left out.
    pub fn resource(&self) -> Option<ObjectRef> {
        let (kind, key) = match self {
            Self::Helm { .. } => return None,
            Self::Operator(resource) => return Some(resource.clone()),
            Self::ArgoCd(key) => ("Application.argoproj.io", key),
            Self::FluxKustomization(key) => ("Kustomization.kustomize.toolkit.fluxcd.io", key),
            Self::FluxHelmRelease(key) => ("HelmRelease.helm.toolkit.fluxcd.io", key),
        };
        Some(Kind::Other(kind.into()).at(key))
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Helm { release, .. } => write!(f, "Helm release {release}"),
            Self::ArgoCd(application) => write!(f, "Argo CD Application {application}"),
            Self::FluxKustomization(key) => write!(f, "Flux Kustomization {key}"),
            Self::FluxHelmRelease(key) => write!(f, "Flux HelmRelease {key}"),
            Self::Operator(resource) => resource.fmt(f),
        }
    }
}
