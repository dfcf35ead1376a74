//! Which logs the user has chosen, and the containers that this comes to.

use crate::facts::{Key, Labels, Name, Uid};

/// The user's choice of pods.
#[derive(Clone, Debug)]
pub struct LogSelection {
    /// Empty for all.
    pub namespaces: Vec<Name>,
    pub labels: Labels,
    pub max_streams: usize,
}

/// One container's log.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LogStream {
    pub pod: Key,
    pub uid: Uid,
    pub container: Name,
}
