//! Whether a source can see, and why not.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Name, Source};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    /// Every object of the kind is known.
    All,
    /// Every object in these namespaces is known.
    Namespaces(BTreeSet<Name>),
    /// Every object outside these namespaces is known.
    AllBut(BTreeSet<Name>),
    /// Some of its logs or taps cannot be read. What the others show is good.
    Partly(Blindness),
    Blind(Blindness),
    /// The cluster does not serve the kind, so no such object exists.
    NotInstalled,
}

impl Sight {
    pub fn blindness(&self) -> Option<&Blindness> {
        match self {
            Self::Partly(blindness) | Self::Blind(blindness) => Some(blindness),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blindness {
    pub why: Why,
    #[serde(default, deserialize_with = "printable", skip_serializing_if = "String::is_empty")]
    pub detail: String,
}

/// A recording may be anyone's.
fn printable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    const MOST_CHARS: usize = 1000;
    Ok(crate::text::one_line(&String::deserialize(deserializer)?, MOST_CHARS).into_owned())
}

impl Blindness {
    /// Whether it is only that the files may be from before `source` was read. That is no fault.
    pub fn is_due_to_older_files(&self, source: Source) -> bool {
        self.why == Why::NotInFiles && source.is_added_since_first_release()
    }

    /// The first that is a fault, else the first.
    pub fn worst(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter().min_by_key(|blindness| blindness.why == Why::NotGranted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Why {
    Unsynced,
    Unreachable,
    Unauthorized,
    Forbidden,
    /// Forbidden, as is to be expected with only a Role in some namespaces, or an older release's RBAC. It is no fault.
    NotGranted,
    UntrustedCertificate,
    ServerError,
    Undecodable,
    OverLimit,
    NotInFiles,
}

impl From<Why> for Blindness {
    fn from(why: Why) -> Self {
        Self { why, detail: String::new() }
    }
}
