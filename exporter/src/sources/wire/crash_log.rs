use jiff::Timestamp;

use super::meta::Metadata;
use super::{Decoded, Keep, Object};
use crate::facts::messages::endings::{self, ExitReason, FailedCall};
use crate::facts::{self, Fact, FailedRun, Kind, LastWords, Name, PrivateEnding, WordsOrigin};

wire_types! {
    // Not an API object: what was made of the end of a log.
    pub struct CrashLog {
        metadata: Metadata,
        pod: Name,
        run_started: Timestamp,
        has_ended: bool,
        look: u32,
        ending: Option<Ending>,
        // In place of that, for a container that works.
        caller: Option<Caller>,
    }

    struct Caller {
        container: Name,
        failed_calls: Vec<FailedCall>,
    }
}

/// A recording gets the parsed fields, and can neither hold nor bring an excerpt.
#[derive(Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Ending {
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ExitReason>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_last_word: bool,
    #[serde(skip)]
    excerpt: Vec<String>,
}

impl From<endings::Ending> for Ending {
    fn from(endings::Ending { reason, is_last_word, excerpt }: endings::Ending) -> Self {
        Self { reason, is_last_word, excerpt }
    }
}

impl Ending {
    pub fn shrink(&self) -> PrivateEnding {
        let Self { reason, is_last_word, excerpt } = self;
        PrivateEnding::from(endings::Ending {
            reason: reason.clone(),
            is_last_word: *is_last_word,
            excerpt: excerpt.clone(),
        })
    }
}

/// `ending` is None if the run's log is gone.
pub fn decode_crash_log(run: &FailedRun, ending: Option<endings::Ending>, keep: Keep) -> serde_json::Result<Decoded> {
    super::shrink(CrashLog { ending: ending.map(Ending::from), ..CrashLog::of(run) }, &Kind::Pod, keep, run.started)
}

pub fn decode_caller_log(run: &FailedRun, failed_calls: Vec<FailedCall>, keep: Keep) -> serde_json::Result<Decoded> {
    let caller = Some(Caller { container: run.container.clone(), failed_calls });
    super::shrink(CrashLog { caller, ..CrashLog::of(run) }, &Kind::Pod, keep, run.started)
}

impl CrashLog {
    fn of(run: &FailedRun) -> Self {
        Self {
            metadata: Metadata {
                namespace: run.alike.namespace.clone(),
                name: run.alike.name.clone(),
                ..Metadata::default()
            },
            pod: run.pod.clone(),
            run_started: run.started,
            has_ended: run.finished.is_some(),
            look: run.look,
            ..Self::default()
        }
    }
}

impl Object for CrashLog {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        if let Some(Caller { container, failed_calls }) = &self.caller {
            return Some(Box::new(facts::CallerLog {
                pod: self.metadata.key().sibling(&self.pod),
                container: container.clone(),
                run_started: self.run_started,
                look: self.look,
                failed_calls: failed_calls.clone(),
            }));
        }
        let words = self.ending.as_ref().map(|ending| LastWords {
            ending: ending.shrink(),
            pod: self.pod.clone(),
            run_started: self.run_started,
            origin: if self.has_ended { WordsOrigin::EndedRun } else { WordsOrigin::RunningContainer },
        });
        Some(Box::new(facts::CrashLog { pod: self.pod.clone(), run_started: self.run_started, look: self.look, words }))
    }
}
