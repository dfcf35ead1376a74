//! Labels, and the selectors that match them.

use std::collections::BTreeMap;
use std::fmt;

use internment::ArcIntern;

use crate::facts::Name;

/// A set of labels, shared between the objects that have the same ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels(ArcIntern<Vec<(Name, Name)>>);

impl Labels {
    /// A [`Name`] is found faster than a string.
    pub fn get<K>(&self, key: K) -> Option<&Name>
    where
        Name: PartialEq<K>,
    {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn values(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn pairs(&self) -> &[(Name, Name)] {
        &self.0
    }

    /// What these labels ask for, used as a plain selector.
    pub fn requirements(&self) -> impl Iterator<Item = Requirement> {
        self.0.iter().map(|(key, value)| Requirement { key: key.clone(), test: Test::In(vec![value.clone()]) })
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

impl From<&BTreeMap<Name, Name>> for Labels {
    fn from(labels: &BTreeMap<Name, Name>) -> Self {
        Self(ArcIntern::new(labels.iter().map(|(key, value)| (key.clone(), value.clone())).collect()))
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self.0.iter().map(|(key, value)| format!("{key}={value}")).collect();
        f.write_str(&pairs.join(","))
    }
}

/// A label selector. The empty one matches everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selector {
    pub labels: Labels,
    pub expressions: Vec<(Name, Test)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    In(Vec<Name>),
    NotIn(Vec<Name>),
    Exists,
    DoesNotExist,
    /// Only node affinity compares numbers.
    Above(i64),
    Below(i64),
}

/// One part of a selector. It prints in kubectl's syntax.
#[derive(Clone, Debug, PartialEq)]
pub struct Requirement {
    pub key: Name,
    pub test: Test,
}

impl Test {
    /// Whether it says what to avoid, and not what to seek.
    pub fn excludes(&self) -> bool {
        matches!(self, Self::NotIn(_) | Self::DoesNotExist)
    }

    pub fn passes(&self, value: Option<&Name>) -> bool {
        let number = || value.and_then(|value| value.parse::<i64>().ok());
        match self {
            Self::In(values) => value.is_some_and(|value| values.contains(value)),
            Self::NotIn(values) => value.is_none_or(|value| !values.contains(value)),
            Self::Exists => value.is_some(),
            Self::DoesNotExist => value.is_none(),
            Self::Above(bound) => number().is_some_and(|number| number > *bound),
            Self::Below(bound) => number().is_some_and(|number| number < *bound),
        }
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { key, test } = self;
        let all = |values: &[Name]| values.iter().map(|value| &**value).collect::<Vec<_>>().join(",");
        match test {
            Test::In(values) if values.len() == 1 => write!(f, "{key}={}", all(values)),
            Test::In(values) => write!(f, "{key} in ({})", all(values)),
            Test::NotIn(values) => write!(f, "{key} notin ({})", all(values)),
            Test::Exists => write!(f, "{key}"),
            Test::DoesNotExist => write!(f, "!{key}"),
            Test::Above(bound) => write!(f, "{key}>{bound}"),
            Test::Below(bound) => write!(f, "{key}<{bound}"),
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.requirements().map(|part| part.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl From<&Labels> for Selector {
    fn from(labels: &Labels) -> Self {
        Self { labels: labels.clone(), expressions: Vec::new() }
    }
}

impl Selector {
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.expressions.is_empty()
    }

    pub fn requirements(&self) -> impl Iterator<Item = Requirement> {
        self.labels.requirements().chain(self.expressions.iter().cloned().map(|(key, test)| Requirement { key, test }))
    }

    /// The labels that must have one value, with that value.
    pub fn exact_values(&self) -> impl Iterator<Item = (&Name, &Name)> {
        let of_expressions = self.expressions.iter().filter_map(|(key, test)| match test {
            Test::In(values) if values.len() == 1 => Some((key, values.first()?)),
            _ => None,
        });
        self.labels.pairs().iter().map(|(key, value)| (key, value)).chain(of_expressions)
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.labels.select(labels) && self.expressions.iter().all(|(key, test)| test.passes(labels.get(key)))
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
