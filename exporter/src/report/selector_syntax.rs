//! Label selectors as `kubectl --selector` takes them.

use crate::facts::{Name, Selector, Test};

pub fn parse(text: &str) -> Result<Selector, String> {
    if text.trim().is_empty() {
        return Ok(Selector::default());
    }
    let mut in_parentheses = false;
    let terms = text.split(|c| {
        in_parentheses = c == '(' || (in_parentheses && c != ')');
        c == ',' && !in_parentheses
    });
    let read = |term: &str| {
        requirement(term.trim())
            .ok_or_else(|| format!("cannot read {term:?}: write env=prod, env!=dev, env in (a,b), env or !env"))
    };
    Ok(Selector { expressions: terms.map(read).collect::<Result<_, _>>()?, ..Selector::default() })
}

fn requirement(term: &str) -> Option<(Name, Test)> {
    let (key, test) = if let Some((head, values)) = term.strip_suffix(')').and_then(|term| term.split_once('(')) {
        let values = values.split(',').map(word).collect::<Option<_>>()?;
        match head.trim_end().rsplit_once(' ')? {
            (key, "in") => (key, Test::In(values)),
            (key, "notin") => (key, Test::NotIn(values)),
            _ => return None,
        }
    } else if let Some((key, value)) = term.split_once("!=") {
        (key, Test::NotIn(vec![word(value)?]))
    } else if let Some((key, value)) = term.split_once("==").or_else(|| term.split_once('=')) {
        (key, Test::In(vec![word(value)?]))
    } else {
        term.strip_prefix('!').map_or((term, Test::Exists), |key| (key, Test::DoesNotExist))
    };
    Some((word(key)?, test))
}

fn word(text: &str) -> Option<Name> {
    let text = text.trim();
    let is_word = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    // What is too long for a label would be cut short.
    is_word.then(|| Name::from(text)).filter(|name| *name == text)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::facts::Labels;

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
}
