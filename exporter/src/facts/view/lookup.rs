//! What a lookup answers.

/// The answer to a question about the cluster. Only `Absent` supports "does not exist".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup<T> {
    Found(T),
    Absent,
    /// The source is forbidden, unsynced, stale or not in the files, or does not cover the place.
    Unknown,
}

impl<T> Lookup<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(value) => Some(value),
            Self::Absent | Self::Unknown => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }
}

impl<T> Lookup<Vec<T>> {
    pub(super) fn of(items: Vec<T>) -> Self {
        if items.is_empty() { Self::Absent } else { Self::Found(items) }
    }

    /// All of them, which may be none, unless that is unknown.
    pub fn known(self) -> Option<Vec<T>> {
        match self {
            Self::Found(items) => Some(items),
            Self::Absent => Some(Vec::new()),
            Self::Unknown => None,
        }
    }

    /// Those that can be seen. An empty answer proves nothing.
    pub fn seen(self) -> Vec<T> {
        self.found().unwrap_or_default()
    }
}
