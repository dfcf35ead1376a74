//! References to objects.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::facts::{Kind, Name};

/// A digest of an object's UID: enough to tell two objects of one name apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Uid(u64);

impl From<&str> for Uid {
    fn from(uid: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        uid.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// Which object of a kind. The namespace is empty for a cluster-scoped one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub namespace: Name,
    pub name: Name,
}

impl Key {
    pub fn new(namespace: &Name, name: &Name) -> Self {
        Self { namespace: namespace.clone(), name: name.clone() }
    }

    pub fn global(name: &Name) -> Self {
        Self::new(&Name::default(), name)
    }

    /// Another object in the same namespace.
    pub fn sibling(&self, name: &Name) -> Self {
        Self::new(&self.namespace, name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.namespace {
            "" => f.write_str(&self.name),
            namespace => write!(f, "{namespace}/{}", self.name),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct ObjectRef {
    pub kind: Kind,
    #[serde(flatten)]
    pub key: Key,
}

impl ObjectRef {
    pub fn node(name: &Name) -> Self {
        Kind::Node.at(&Key::global(name))
    }
}

impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.key)
    }
}
