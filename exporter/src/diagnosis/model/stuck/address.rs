//! What is known of an address that leads to no Service, or to a port that its Service lacks.

use crate::diagnosis::model::Evidence;
use crate::facts::{Key, Name, NamedAddress, ObjectRef, Quota, Service, Workload};

#[derive(Debug)]
pub struct DeadAddress<'a> {
    /// The Service and the port that it lacks. None if it does not exist.
    pub lacking: Option<(&'a Service, u16)>,
    /// The workloads that have it in their settings. There are none if only logs show it.
    pub callers: Vec<(&'a Workload, &'a NamedAddress)>,
    pub guess: Guess<'a>,
    /// Something shows that it is more than untidy.
    pub hurts: bool,
    /// A log says that calls to it fail.
    pub is_logged: bool,
    pub signs: Evidence,
}

/// What may be behind a Service that does not exist.
#[derive(Debug, Default)]
pub struct Guess<'a> {
    /// Another Service, which the callers may mean.
    pub meant: Option<Key>,
    /// A running workload that the Service would be for.
    pub server: Option<&'a Workload>,
    /// No other Service selects its pods either.
    pub is_server_unreachable: bool,
    /// It has no room for that workload's Service, by this resource.
    pub full_quota: Option<(&'a Quota, &'a Name)>,
}

impl DeadAddress<'_> {
    pub fn statement(&self, service: &ObjectRef) -> String {
        match self.lacking {
            Some((_, port)) => format!("{service} has no port {port}"),
            None => format!("{service} does not exist"),
        }
    }
}
