//! Short strings that are stored once.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use arcstr::ArcStr;
use hashbrown::HashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text;

/// A short string, stored once however many facts hold it, and safe to print.
///
/// Facts are mostly names, and this takes one word where `internment`'s string takes two.
#[derive(Clone)]
pub struct Name(ArcStr);

/// It is none of the pool's, and has no count of its users. A static has one address, which a constant need not.
static EMPTY: ArcStr = ArcStr::new();

/// Every name in use, but the empty one.
fn pool() -> MutexGuard<'static, HashSet<ArcStr>> {
    static POOL: LazyLock<Mutex<HashSet<ArcStr>>> = LazyLock::new(Mutex::default);
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Name {
    /// Label keys, the longest names that Kubernetes allows, reach 317.
    const MAX_CHARS: usize = 320;

    fn address(&self) -> *const u8 {
        self.0.as_ptr()
    }
}

impl Default for Name {
    fn default() -> Self {
        Self(EMPTY.clone())
    }
}

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        let stored = || {
            let mut pool = pool();
            // What is in the pool is safe to print already.
            let known = pool.get(name).cloned();
            known.unwrap_or_else(|| {
                pool.get_or_insert_with(&*text::one_line(name, Self::MAX_CHARS), |name| name.into()).clone()
            })
        };
        if name.is_empty() { Self::default() } else { Self(stored()) }
    }
}

/// If the last two go at the very same time, the string stays in the pool until it is next used.
impl Drop for Name {
    fn drop(&mut self) {
        let is_the_last_outside_the_pool = |text: &ArcStr| ArcStr::strong_count(text) == Some(2);
        if is_the_last_outside_the_pool(&self.0) {
            let mut pool = pool();
            // Another thread may have taken it from the pool meanwhile.
            if is_the_last_outside_the_pool(&self.0) {
                pool.remove(&self.0);
            }
        }
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}

impl Eq for Name {}

impl PartialEq<&Self> for Name {
    fn eq(&self, other: &&Self) -> bool {
        *self == **other
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        &**self == *other
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address().hash(state);
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { str::cmp(self, other) }
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        str::fmt(self, f)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Text<'a>(#[serde(borrow)] Cow<'a, str>);
        Ok(Option::deserialize(deserializer)?.map(|Text(text)| Self::from(&*text)).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_stored_for_as_long_as_it_is_used() {
        let is_stored = || pool().contains("used-by-no-other-test");
        let first = Name::from("used-by-no-other-test");
        let second = Name::from("used-by-no-other-test");
        assert_eq!(first, second);
        drop(first);
        assert!(is_stored());
        drop(second);
        assert!(!is_stored());
        assert_eq!(Name::from(""), Name::default());
        assert_eq!(size_of::<Option<Name>>(), size_of::<usize>());
    }

    #[test]
    fn threads_that_make_and_drop_one_name_never_get_two() {
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..20_000).for_each(|_| assert_eq!(Name::from("contended"), Name::from("contended"))));
            }
        });
    }
}
