//! Turns an operator's message into words that are fit for a summary.

use serde::Deserialize;

use super::{CONVENTIONS, KindRules};
use crate::facts::{Kind, Name, ObjectRef};
use crate::kinds::Spelling;
use crate::text::{is_identifier, is_object_name};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// The message has one of these, in any case.
    has: Vec<String>,
    /// And one of these, if there are any.
    #[serde(default)]
    and: Vec<String>,
    says: Name,
    fix: Option<Name>,
    /// No retry can help, so it is reported at once.
    #[serde(default)]
    lasting: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// A clause, with nothing from the message but valid names.
    pub says: Name,
    pub fix: Option<Name>,
    pub is_lasting: bool,
}

impl Pattern {
    pub(super) fn matches_anything(&self) -> bool {
        self.has.is_empty() || self.has.iter().any(String::is_empty)
    }

    fn explain(&self, lower_case: &str) -> Option<Explanation> {
        let has_any = |phrases: &[String]| phrases.iter().any(|phrase| lower_case.contains(&phrase.to_lowercase()));
        (has_any(&self.has) && (self.and.is_empty() || has_any(&self.and))).then(|| Explanation {
            says: self.says.clone(),
            fix: self.fix.clone(),
            is_lasting: self.lasting,
        })
    }
}

impl KindRules {
    pub fn explain(&self, words: &str) -> Option<Explanation> {
        let lower_case = words.to_lowercase();
        let by = |patterns: &[Pattern]| patterns.iter().find_map(|pattern| pattern.explain(&lower_case));
        let own = if self.is_described() { &self.messages[..] } else { &[] };
        by(own).or_else(|| explain_not_found(words)).or_else(|| by(&CONVENTIONS.messages))
    }
}

fn explain_not_found(words: &str) -> Option<Explanation> {
    let (resource, name) = not_found(words)?;
    let (word, spelling) = (resource.split('.').next()?, Spelling::from(resource));
    let known = Kind::ALL.iter().find(|kind| kind.row().is_some_and(|row| spelling.names(row)));
    // A word such as "key" or "chart" is not the API server's, and what follows it is no object.
    let kind: &str = known.map(AsRef::as_ref).or(resource.contains('.').then_some(word))?;
    (is_identifier(kind) && is_object_name(name)).then(|| Explanation {
        says: format!("{kind} {name} does not exist").as_str().into(),
        fix: Some(format!("Create {kind} {name}, or correct the name that asks for it").as_str().into()),
        is_lasting: false,
    })
}

pub fn says_not_found(words: &str, object: &ObjectRef) -> bool {
    let is_it = |(resource, name)| object.key.name == name && Spelling::from(resource).may_name(object.kind.as_ref());
    not_found(words).is_some_and(is_it)
}

/// The resource and the name in the API server's `secrets "git" not found`, which operators pass on.
fn not_found(words: &str) -> Option<(&str, &str)> {
    let (start, name) = words.rsplit_once("\" not found")?.0.rsplit_once(" \"")?;
    Some((start.rsplit(' ').next()?, name))
}
