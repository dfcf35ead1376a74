//! The kind of an object: one from the table of kinds, or any other.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::facts::{Key, Name, ObjectRef};
use crate::kinds::{Row, Spelling, with_table};

macro_rules! kinds {
    ($($section:ident { $($kind:ident = $order:literal { row: $row:expr, $($rest:tt)* })* })*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u16)]
        pub enum Kind {
            $($($kind = $order,)*)*
            /// Any other kind. A custom one carries its group: `Service.serving.knative.dev`.
            Other(Name) = 10_000,
        }

        impl Kind {
            /// All that have a row.
            pub const ALL: &[Self] = &[$($(Self::$kind,)*)*];

            pub fn row(&self) -> Option<&'static Row> {
                match self {
                    $($(Self::$kind => Some(&const { $row }),)*)*
                    Self::Other(_) => None,
                }
            }

            fn named(name: &str) -> Self {
                $($(if name == const { $row.name } {
                    return Self::$kind;
                })*)*
                Self::Other(name.into())
            }
        }

        impl AsRef<str> for Kind {
            fn as_ref(&self) -> &str {
                match self {
                    $($(Self::$kind => const { $row.name },)*)*
                    Self::Other(name) => name,
                }
            }
        }
    };
}
with_table!(kinds);

/// Even kinds without a row are named without these groups. The ids of findings depend on that, so it never changes.
const UNNAMED_GROUPS: [&str; 7] = [
    "apps",
    "batch",
    "networking.k8s.io",
    "storage.k8s.io",
    "admissionregistration.k8s.io",
    "apiextensions.k8s.io",
    "apiregistration.k8s.io",
];

impl Kind {
    pub fn new(api_version: &str, kind: &str) -> Self {
        let plain = Self::named(kind);
        match api_version.split_once('/') {
            Some((group, _))
                if !UNNAMED_GROUPS.contains(&group) && plain.row().is_none_or(|row| row.group != group) =>
            {
                Self::named(&format!("{kind}.{group}"))
            }
            _ => plain,
        }
    }

    /// Whether the kind stands for pods. Custom kinds only ever appear as their owners, or their operators' input.
    pub fn is_workload(&self) -> bool {
        use Kind::*;
        matches!(self, Deployment | StatefulSet | DaemonSet | CronJob | Job | ReplicaSet | Pod | Other(_))
    }

    /// As in an object's `kind`.
    pub fn without_group(&self) -> &str {
        self.as_ref().split('.').next().unwrap_or_default()
    }

    pub fn is_spelled(&self, spelling: &Spelling) -> bool {
        self.row().map_or_else(|| spelling.may_name(self.as_ref()), |row| spelling.names(row))
    }

    pub fn at(self, key: &Key) -> ObjectRef {
        ObjectRef { kind: self, key: key.clone() }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_ref())
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_ref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn custom_kinds_carry_their_group() {
        assert_eq!(Kind::new("serving.knative.dev/v1", "Service").to_string(), "Service.serving.knative.dev");
        assert_eq!(Kind::new("apps.kruise.io/v1", "StatefulSet").to_string(), "StatefulSet.apps.kruise.io");
        assert_eq!(Kind::new("postgresql.cnpg.io/v1", "Cluster").to_string(), "Cluster.postgresql.cnpg.io");
    }

    #[test]
    fn each_row_is_found_by_what_its_objects_say() {
        for kind in Kind::ALL {
            let row = kind.row().unwrap();
            assert_eq!(Kind::new(&row.api_version(), row.kind()), *kind);
        }
    }

    #[test]
    fn kinds_are_sorted_by_their_numbers_and_not_by_their_place_in_the_table() {
        let other = Kind::new("a.example/v1", "A");
        assert!([Kind::Deployment, Kind::CronJob, Kind::Secret, Kind::CustomResourceDefinition, other].is_sorted());
    }
}
