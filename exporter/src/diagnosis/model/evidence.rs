//! What shows that a finding is true. It stays typed until an output prints it.

use std::fmt;
use std::ops::Deref;

use internment::ArcIntern;
use serde::Serialize;

use super::Depth;
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Kind, Name, ObjectRef, Observation, Origin, WordsOrigin, is_dns_service};

/// Builds [`Evidence`] of sentences and observations, as `vec!` would.
macro_rules! evidence {
    ($($item:expr),* $(,)?) => {
        <$crate::diagnosis::model::Evidence>::from_iter([$($crate::diagnosis::model::EvidenceItem::from($item)),*])
    };
}
pub(crate) use evidence;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Evidence(Vec<EvidenceItem>);

#[derive(Clone, Debug, PartialEq)]
pub enum EvidenceItem {
    /// Composed from parsed fields.
    Sentence(String),
    /// The words of an event, a status or a log. They are anyone's, and may be private.
    Quote {
        origin: Origin,
        about: ObjectRef,
        count: u32,
        words: ArcIntern<str>,
    },
    /// Another explanation that fits the facts, as a clause.
    Rival(String),
    Logged(Box<LoggedReason>),
    Owner(Box<OwnerNote>),
    /// What is stuck because of the root, with the Service that it names if that is a guess.
    Consequence {
        statement: String,
        guessed_from: Option<ObjectRef>,
        /// Its log names that Service, and its settings do not.
        is_by_log: bool,
    },
    /// Another object that the same fault hits directly.
    AlsoStuck {
        statement: String,
    },
}

/// The reason that a container's log gives.
#[derive(Clone, Debug, PartialEq)]
pub struct LoggedReason {
    pub reason: ExitReason,
    /// `Reason` if the container gave up with it, and it does not come from a Service that the log leaves unnamed.
    pub depth: Depth,
    pub pod: Name,
    pub origin: WordsOrigin,
}

/// The custom resource that owns a stuck workload.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnerNote {
    pub owner: ObjectRef,
    pub workload: ObjectRef,
    pub state: OwnerState,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OwnerState {
    Ready,
    NotReady { words: ArcIntern<str> },
}

impl Evidence {
    pub fn push(&mut self, item: impl Into<EvidenceItem>) {
        self.0.push(item.into());
    }

    /// These, then `later`.
    #[must_use]
    pub fn then(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    pub fn logged_reason(&self) -> Option<&LoggedReason> {
        self.0.iter().find_map(|item| match item {
            EvidenceItem::Logged(logged) => Some(&**logged),
            _ => None,
        })
    }

    pub fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }
}

impl Deref for Evidence {
    type Target = [EvidenceItem];

    fn deref(&self) -> &[EvidenceItem] {
        &self.0
    }
}

impl<T: Into<EvidenceItem>> Extend<T> for Evidence {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.0.extend(items.into_iter().map(Into::into));
    }
}

impl<T: Into<EvidenceItem>> FromIterator<T> for Evidence {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().map(Into::into).collect())
    }
}

impl From<String> for EvidenceItem {
    fn from(sentence: String) -> Self {
        Self::Sentence(sentence)
    }
}

impl From<&'static str> for EvidenceItem {
    fn from(sentence: &'static str) -> Self {
        Self::Sentence(sentence.into())
    }
}

impl From<LoggedReason> for EvidenceItem {
    fn from(logged: LoggedReason) -> Self {
        Self::Logged(Box::new(logged))
    }
}

impl From<&Observation> for EvidenceItem {
    fn from(Observation { origin, about, count, words, .. }: &Observation) -> Self {
        Self::Quote { origin: *origin, about: about.clone(), count: *count, words: words.clone() }
    }
}

impl fmt::Display for EvidenceItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sentence(sentence) => f.write_str(sentence),
            Self::Quote { origin, about, count, words } => {
                let origin = match origin {
                    Origin::Condition => "Status of",
                    Origin::Event => "Event on",
                    Origin::Log { .. } => "Logged by",
                };
                let times = if *count > 1 { format!(" (x{count})") } else { String::new() };
                write!(f, "{origin} {} {}{times}: {words}", about.kind, about.key.name)
            }
            Self::Rival(clause) => write!(f, "It could also be that {clause}"),
            Self::Logged(logged) => match logged.origin {
                WordsOrigin::EndedRun => write!(f, "In pod {}, the log of a failed run ends on that error", logged.pod),
                WordsOrigin::RunningContainer => write!(f, "In pod {}, its log so far ends on that error", logged.pod),
                WordsOrigin::TerminationMessage => {
                    write!(f, "In pod {}, its termination message has that error", logged.pod)
                }
            },
            Self::Owner(note) => {
                let OwnerNote { owner, workload, state } = &**note;
                let owns = if owner == workload { String::new() } else { format!(", which owns {workload},") };
                match state {
                    OwnerState::Ready => write!(f, "{owner}{owns} says that it is Ready all the same"),
                    OwnerState::NotReady { words } => write!(f, "{owner}{owns} is not Ready, and says: {words}"),
                }
            }
            Self::Consequence { statement, guessed_from: None, .. } => write!(f, "As a result: {statement}"),
            Self::Consequence { statement, guessed_from: Some(other), .. }
                if other.kind != Kind::Service || is_dns_service(&other.key) =>
            {
                write!(f, "Probably as a result: {statement}")
            }
            Self::Consequence { statement, guessed_from: Some(service), is_by_log } => {
                let names = if *is_by_log { "log names" } else { "settings name" };
                write!(f, "Probably as a result: {statement}, and its {names} {service}")
            }
            Self::AlsoStuck { statement } => write!(f, "Also: {statement}"),
        }
    }
}

impl Serialize for EvidenceItem {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
