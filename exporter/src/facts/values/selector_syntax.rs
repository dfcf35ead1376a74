//! Label selectors as `kubectl --selector` takes them.

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::facts::{Labels, Name, Selector, Test};

impl FromStr for Selector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let read = |term| {
            requirement(term, label_word)
                .ok_or_else(|| format!("cannot read {term:?}: write env=prod, env!=dev, env in (a,b), env or !env"))
        };
        Ok(Self { expressions: terms(text).map(read).collect::<Result<_, _>>()?, ..Self::default() })
    }
}

/// A selector of equalities alone, as `matchLabels` is: a value may be empty, and the last value of a key counts.
impl FromStr for Labels {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let any_word = |text: &str| (!text.contains('=')).then(|| text.trim().into());
        let read = |term| match requirement(term, any_word)? {
            (key, Test::In(mut values)) if values.len() == 1 => Some((key, values.pop()?)),
            _ => None,
        };
        let labels: Option<BTreeMap<_, _>> = terms(text).map(read).collect();
        labels.map(Self::from).ok_or("write it as KEY=VALUE, with commas between")
    }
}

/// Splits at the commas, except for those of `in (a,b)`.
fn terms(text: &str) -> impl Iterator<Item = &str> {
    let (mut in_set, mut is_comparison) = (false, false);
    text.split(move |c| {
        in_set = c == '(' || (in_set && c != ')');
        is_comparison |= c == '=';
        let ends_term = c == ',' && (is_comparison || !in_set);
        if ends_term {
            (in_set, is_comparison) = (false, false);
        }
        ends_term
    })
}

fn requirement(term: &str, word: fn(&str) -> Option<Name>) -> Option<(Name, Test)> {
    let term = term.trim();
    let (key, test) = if let Some((key, value)) = term.split_once('=') {
        match key.strip_suffix('!') {
            Some(key) => (key, Test::NotIn(vec![word(value)?])),
            None => (key, Test::In(vec![word(value.strip_prefix('=').unwrap_or(value))?])),
        }
    } else if let Some((head, values)) = term.strip_suffix(')').and_then(|term| term.split_once('(')) {
        let values = values.split(',').map(word).collect::<Option<_>>()?;
        match head.trim_end().rsplit_once(' ')? {
            (key, "in") => (key, Test::In(values)),
            (key, "notin") => (key, Test::NotIn(values)),
            _ => return None,
        }
    } else {
        term.strip_prefix('!').map_or((term, Test::Exists), |key| (key, Test::DoesNotExist))
    };
    Some((word(key)?, test))
}

fn label_word(text: &str) -> Option<Name> {
    let text = text.trim();
    let is_word = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    // What is too long for a label would be cut short.
    is_word.then(|| Name::from(text)).filter(|name| *name == text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn parse(text: &str) -> Result<Selector, String> {
        text.parse()
    }

    #[test]
    fn every_operator_is_read() {
        let labels = Labels::from(BTreeMap::from([("env".into(), "prod".into())]));
        let matches = |text| parse(text).unwrap().matches(&labels);
        assert_eq!(
            ["", "env=prod", "env==prod", "env != dev", "env in (a, prod),!tier", "env"].map(matches),
            [true; 6]
        );
        assert_eq!(["env=dev", "env notin (prod,b)", "env=prod,tier", "!env"].map(matches), [false; 4]);
    }

    #[test]
    fn the_longest_key_is_read_and_a_longer_one_is_not_shortened() {
        let longest = format!("{}/{}", "a".repeat(253), "b".repeat(63));
        assert_eq!(parse(&longest).unwrap().to_string(), longest);
        assert!(parse(&longest.repeat(2)).is_err());
    }

    #[test]
    fn a_typing_mistake_is_refused() {
        for text in ["env prod", "env=", "env in (a", "env of (a)", "env in ()", "a=b,", "env=~prod.*", "env: prod"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn labels_are_equalities_and_never_select_everything() {
        assert_eq!("tier = ,app=web,app=db".parse::<Labels>().unwrap().to_string(), "app=db,tier=");
        for text in ["", " ", "app", "!app", "app!=db", "app in (a,b)", "app=a=b", "app=db,"] {
            assert!(text.parse::<Labels>().is_err(), "{text}");
        }
    }

    proptest! {
        #[test]
        fn labels_are_taken_as_they_are_written(pairs in prop::collection::vec(("([ain !()]{0,4}[a ()])?", "[ain !()*]{0,4}"), 1..4)) {
            let text = pairs.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(",");
            let labels: BTreeMap<_, _> = pairs.iter().map(|(key, value)| (key.trim().into(), value.trim().into())).collect();
            prop_assert_eq!(text.parse(), Ok(Labels::from(labels)));
        }
    }
}
