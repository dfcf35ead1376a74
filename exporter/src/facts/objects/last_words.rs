//! What a failing container wrote last.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use jiff::Timestamp;

use crate::facts::messages::endings::Ending;
use crate::facts::{Container, ContainerState, ContainerStatus, Fact, Key, Name, Pod};

/// An ending whose excerpt stays out of debug output, and so out of any log or panic of ours.
#[derive(Clone, PartialEq)]
pub struct PrivateEnding(Arc<Ending>);

impl From<Ending> for PrivateEnding {
    fn from(ending: Ending) -> Self {
        Self(ending.into())
    }
}

impl Deref for PrivateEnding {
    type Target = Ending;

    fn deref(&self) -> &Ending {
        &self.0
    }
}

impl fmt::Debug for PrivateEnding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Ending").field("reason", &self.reason).finish_non_exhaustive()
    }
}

/// The end of one run's log, or its termination message.
#[derive(Clone, Debug, PartialEq)]
pub struct LastWords {
    pub ending: PrivateEnding,
    /// It may be a sibling of the pod that was asked about, and may be gone.
    pub pod: Name,
    pub run_started: Timestamp,
    pub origin: WordsOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WordsOrigin {
    EndedRun,
    /// The container still ran when its log was read.
    RunningContainer,
    TerminationMessage,
}

/// The last look at the log of one of the containers that [fail alike](failing_alike).
#[derive(Debug, PartialEq)]
pub struct CrashLog {
    pub pod: Name,
    pub run_started: Timestamp,
    /// A log that goes on is looked at more than once.
    pub look: u32,
    /// Those of an earlier look, if this one found the log gone.
    pub words: Option<LastWords>,
}

impl Fact for CrashLog {
    fn inherit(&mut self, previous: &dyn Any, _now: Timestamp) {
        if self.words.is_none() {
            self.words = previous.downcast_ref::<Self>().and_then(|previous| previous.words.clone());
        }
    }
}

/// The key that a container shares with those of the same template that end with the same code. With no code, it is
/// that of those that run and are not ready.
pub fn failing_alike(pod: &Pod, container: &Container, exit_code: Option<i32>) -> Key {
    let manner = exit_code.map_or("running".into(), |code| code.to_string());
    let owner = pod.owner.clone().unwrap_or_else(|| pod.object());
    // A ReplicaSet or a Job has one template. An operator's own pods have no revision, so their image stands in.
    let revision = pod.labels.get("controller-revision-hash").or(container.image.as_ref());
    let revision = revision.map_or("", |revision| revision);
    let name = format!("{manner}/{}/{}/{}/{revision}", container.name, owner.kind, owner.key.name);
    pod.key.sibling(&name.as_str().into())
}

/// A run whose log is to be read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FailedRun {
    /// Where the answer goes.
    pub alike: Key,
    pub pod: Name,
    pub container: Name,
    pub started: Timestamp,
    /// None while it runs.
    pub finished: Option<Timestamp>,
    /// Another run has begun since.
    pub is_previous: bool,
    pub look: u32,
}

const OF_A_SERVER: &str = "server/";
const OF_A_CALLER: &str = "caller/";

impl FailedRun {
    /// The present run of the container that declares `port`. It works, but may be logging why its callers do not.
    pub fn of_server(pod: &Pod, port: u16) -> Option<Self> {
        let (_, status) = pod.containers().find(|(container, _)| container.declares(port))?;
        Some(Self { look: 1, ..Self::present(OF_A_SERVER, pod, status)? })
    }

    /// The present run of a container that works, but may be logging that its calls fail.
    pub fn of_caller(pod: &Pod, container: &Name) -> Option<Self> {
        Self::present(OF_A_CALLER, pod, pod.containers.iter().find(|status| status.name == *container)?)
    }

    fn present(part: &str, pod: &Pod, status: &ContainerStatus) -> Option<Self> {
        let ContainerState::Running { since } = status.state else { return None };
        Some(Self {
            alike: pod.key.sibling(&format!("{part}{}/{}", status.name, pod.key.name).as_str().into()),
            pod: pod.key.name.clone(),
            container: status.name.clone(),
            started: since,
            finished: None,
            is_previous: false,
            look: 0,
        })
    }

    pub fn is_of_a_caller(&self) -> bool {
        self.alike.name.starts_with(OF_A_CALLER)
    }

    pub fn is_of_a_server(&self) -> bool {
        self.alike.name.starts_with(OF_A_SERVER)
    }
}

impl CrashLog {
    pub fn answers(&self, run: &FailedRun) -> bool {
        self.pod == run.pod && self.run_started == run.started && self.look == run.look
    }
}
