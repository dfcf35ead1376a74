//! All input: the Kubernetes API, kubelets, dump files and recordings.
//!
//! Each source turns what it reads into changes to the facts, and says whether it can see.

pub mod api;
pub mod connect;
mod coverage;
mod dump;
mod failure;
pub mod files;
pub mod kubelet;
pub mod recording;
pub mod snapshot;
pub mod watch;
pub mod wire;

use crate::facts::Change;

/// Changes that belong together, such as one page of a list.
pub type Batch = Vec<Change<wire::Decoded>>;
