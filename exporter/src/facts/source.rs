//! What facts can come from: the watched kinds of the table, and a few other sources.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{CrashLog, CustomResource, Fact, Kind};
use crate::kinds::{self, Row, with_table};

/// A fact that only one source has, so that its type alone says where to look.
pub trait HasSource: Fact {
    const SOURCE: Source;
}

macro_rules! sources {
    (
        watched {$(
            $kind:ident = $order:literal {
                row: $row:expr, source: $source:ident, wire: $wire:ty, $(fact: $fact:ident,)?
            }
        )*}
        unwatched $unwatched:tt
    ) => {
        /// Recordings store these names, and metrics have them as labels.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(strum::Display, strum::IntoStaticStr, VariantArray)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Source {
            $($source,)*
            Kubelet,
            CustomResources,
            Logs,
            Taps,
            ConfigWrites,
            HelmRevisions,
            Pasts,
            CrashLogs,
        }

        impl Source {
            /// Where objects of `kind` come from, if kubecause reads them.
            pub fn of(kind: &Kind) -> Option<Self> {
                match kind {
                    $(Kind::$kind => Some(Self::$source),)*
                    _ => None,
                }
            }
        }

        $($(impl HasSource for super::$fact {
            const SOURCE: Source = Source::$source;
        })?)*
    };
}
with_table!(sources);

impl HasSource for CustomResource {
    const SOURCE: Source = Source::CustomResources;
}

impl HasSource for super::CallerLog {
    const SOURCE: Source = Source::CrashLogs;
}

impl HasSource for CrashLog {
    const SOURCE: Source = Source::CrashLogs;
}

impl Source {
    /// Those whose fact is a `Workload`.
    pub const CONTROLLERS: [Self; 5] =
        [Self::Deployments, Self::StatefulSets, Self::DaemonSets, Self::Jobs, Self::ReplicaSets];
    pub const WEBHOOKS: [Self; 3] =
        [Self::MutatingWebhookConfigurations, Self::ValidatingWebhookConfigurations, Self::CustomResourceDefinitions];

    /// The sources that are watched kinds of the Kubernetes API.
    pub fn api_kinds() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|source| source.is_api_kind())
    }

    /// Whether it only answers [questions](super::Questions). An answer adds to a finding, and a missing one is no blindness.
    pub fn only_answers(self) -> bool {
        matches!(self, Self::Pasts | Self::ConfigWrites | Self::HelmRevisions | Self::CrashLogs)
    }

    pub fn is_api_kind(self) -> bool {
        self.row().is_some()
    }

    /// None unless it is a watched kind.
    pub fn row(self) -> Option<&'static Row> {
        kinds::WATCHED.get(self as usize)
    }

    /// The same as [`Self::of`], for one of the [`Self::CONTROLLERS`] only.
    pub fn of_controller(kind: &Kind) -> Option<Self> {
        Self::of(kind).filter(|source| Self::CONTROLLERS.contains(source))
    }

    pub fn is_add_on(self) -> bool {
        self.row().is_some_and(|row| row.is_add_on)
    }

    pub fn is_added_since_first_release(self) -> bool {
        self.row().is_some_and(Row::is_added_since_first_release)
    }

    pub fn is_namespaced_kind(self) -> bool {
        self.row().is_some_and(|row| row.is_namespaced)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SourceSet(u64);

const _: () = assert!(Source::VARIANTS.len() <= u64::BITS as usize, "a SourceSet needs a bit for each source");

impl SourceSet {
    #[must_use]
    pub fn with(self, source: Source) -> Self {
        Self(self.0 | 1 << source as u32)
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Source> for SourceSet {
    fn from_iter<I: IntoIterator<Item = Source>>(sources: I) -> Self {
        sources.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_watched_kind_is_stored_under_its_plural() {
        for kind in Kind::ALL {
            let Some(source) = Source::of(kind) else { continue };
            assert_eq!(source.row(), kind.row());
            assert_eq!(serde_json::to_value(source).unwrap(), kind.row().unwrap().plural);
        }
        assert!(Source::Events.is_api_kind() && !Source::Kubelet.is_api_kind());
    }
}
