//! Labels, and the selectors that match them.

use std::collections::BTreeMap;
use std::fmt;

use internment::ArcIntern;

use super::Name;

/// A set of labels, shared between the objects that have the same ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels(ArcIntern<Vec<(Name, Name)>>);

impl Labels {
    pub fn get(&self, key: &str) -> Option<&Name> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether these labels, used as a plain selector, match `labels`.
    pub fn select(&self, labels: &Self) -> bool {
        self.0.iter().all(|pair| labels.0.contains(pair))
    }
}

impl From<BTreeMap<Name, Name>> for Labels {
    fn from(labels: BTreeMap<Name, Name>) -> Self {
        Self(ArcIntern::new(labels.into_iter().collect()))
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self.0.iter().map(|(key, value)| format!("{key}={value}")).collect();
        f.write_str(&pairs.join(","))
    }
}

/// A label selector. The empty one matches everything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selector {
    pub labels: Labels,
    pub expressions: Vec<(Name, Test)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    In(Vec<Name>),
    NotIn(Vec<Name>),
    Exists,
    DoesNotExist,
}

impl Selector {
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.expressions.is_empty()
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        let passes = |(key, test): &(Name, Test)| {
            let value = labels.get(key);
            match test {
                Test::In(values) => value.is_some_and(|value| values.contains(value)),
                Test::NotIn(values) => value.is_none_or(|value| !values.contains(value)),
                Test::Exists => value.is_some(),
                Test::DoesNotExist => value.is_none(),
            }
        };
        self.labels.select(labels) && self.expressions.iter().all(passes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_label_passes_only_the_negative_tests() {
        let labels = Labels::from(BTreeMap::from([("app".into(), "db".into())]));
        let matches = |key: &str, test| {
            Selector { expressions: vec![(key.into(), test)], ..Selector::default() }.matches(&labels)
        };
        let tests = || [Test::In(vec!["db".into()]), Test::NotIn(vec!["db".into()]), Test::Exists, Test::DoesNotExist];
        assert_eq!(tests().map(|test| matches("app", test)), [true, false, true, false]);
        assert_eq!(tests().map(|test| matches("tier", test)), [false, true, false, true]);
    }
}
