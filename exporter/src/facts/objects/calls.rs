//! Whom a workload calls: by its settings, and by the log of a container that works.

use std::any::Any;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::facts::history::RECENT_CALLS;
use crate::facts::messages::endings::{FailedCall, MOST_FAILED_CALLS};
use crate::facts::{Fact, FailedRun, Key, Name};

/// An address in a pod template that cluster DNS could take for a Service. Recordings store it as it is here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NamedAddress {
    pub container: Name,
    /// A variable, or a flag with its dashes. Empty for a bare word of the command line.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub setting: Name,
    pub host: Name,
    /// It may come from a URL's scheme, or from `port_variable`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub port: Option<u16>,
    /// Such as `DB_PORT` beside `DB_HOST`.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub port_variable: Name,
    /// It need not exist.
    pub service: Key,
    #[serde(default)]
    pub form: AddressForm,
    /// The pod's `hostAliases` have the host, so it resolves without a Service.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_aliased: bool,
}

/// What a variable holds besides the host and port.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AddressForm {
    Bare,
    Http,
    Https,
    /// More than that, which may be private and is not kept. Or it is no variable.
    #[default]
    #[serde(other)]
    Other,
}

impl AddressForm {
    /// What stands before the host, and the port that this implies.
    pub fn scheme(self) -> Option<(&'static str, Option<u16>)> {
        match self {
            Self::Bare => Some(("", None)),
            Self::Http => Some(("http://", Some(80))),
            Self::Https => Some(("https://", Some(443))),
            Self::Other => None,
        }
    }
}

/// The last look at the recent log of a container that is ready.
#[derive(Debug, PartialEq)]
pub struct CallerLog {
    pub pod: Key,
    pub container: Name,
    pub run_started: Timestamp,
    /// When that look was due, in seconds since 1970.
    pub look: u32,
    pub failed_calls: Vec<FailedCall>,
}

impl CallerLog {
    pub fn answers(&self, run: &FailedRun) -> bool {
        self.run_started == run.started && self.look >= run.look
    }
}

impl Fact for CallerLog {
    /// The end of a busy log spans only seconds, so one look can miss what goes on.
    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        let Some(previous) = previous.downcast_ref::<Self>().filter(|it| it.run_started == self.run_started) else {
            return;
        };
        for earlier in previous.failed_calls.iter().filter(|call| now.duration_since(call.last) <= RECENT_CALLS) {
            let has_room = self.failed_calls.len() < MOST_FAILED_CALLS;
            match self.failed_calls.iter_mut().find(|call| call.reason == earlier.reason) {
                Some(call) => (call.first, call.count) = (call.first.min(earlier.first), call.count.max(earlier.count)),
                None if has_room => self.failed_calls.push(earlier.clone()),
                None => {}
            }
        }
    }
}
