//! One step of a fix, and what its command does to which object.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::facts::ObjectRef;

/// Stands in a command for a value that only the user knows.
pub const PLACEHOLDER: &str = "<value>";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// The command loses something, and `text` says what.
    pub destructive: bool,
    /// The object's owner will undo it. The step before it says how to make the change last.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub stopgap: bool,
    /// What the command changes that a manifest may declare. Enrichers go by these, and never by the words.
    #[serde(skip)]
    pub edits: Vec<Edit>,
}

impl Step {
    pub fn say(text: impl Into<String>) -> Self {
        Self { text: text.into(), command: None, destructive: false, stopgap: false, edits: Vec::new() }
    }

    pub fn run(text: impl Into<String>, command: impl Into<Command>) -> Self {
        let Command { line, edits } = command.into();
        Self { command: Some(line), edits, ..Self::say(text) }
    }

    pub fn destroy(text: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { destructive: true, ..Self::run(text, command) }
    }

    pub fn stopgap(text: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { stopgap: true, ..Self::run(text, command) }
    }

    /// What must be filled in before its command is run. Capitals are no placeholder here: real values have them.
    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        self.command.as_deref().into_iter().flat_map(words_in_brackets)
    }

    pub fn has_placeholder(&self) -> bool {
        self.placeholders().next().is_some()
    }

    pub fn tells_its_edits(&self) -> bool {
        !self.edits.is_empty() && self.edits.iter().all(|edit| edit.is_told)
    }

    /// The workload that it rolls back, and to which revision.
    pub fn rollback(&self) -> Option<(&ObjectRef, u64)> {
        self.edits.iter().find_map(|edit| match edit.action {
            Action::RollBack { revision } => Some((&edit.object, revision)),
            _ => None,
        })
    }
}

/// The words like `NAMESPACE` or `<value>` to fill in, in a command that is written for any object, as in a runbook.
pub fn placeholders(command: &str) -> Vec<&str> {
    let is_in_capitals = |part: &&str| part.len() > 2 && part.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    let values = command.split(' ').filter_map(|word| match word.split_once('=') {
        Some((flag, value)) => flag.starts_with("--").then_some(value),
        None => Some(word),
    });
    let has_a_heredoc = command.contains("<<");
    let capitals = values.filter(|_| !has_a_heredoc).flat_map(|value| value.split('/')).filter(is_in_capitals);
    capitals.chain(words_in_brackets(command)).collect()
}

/// Like [`PLACEHOLDER`], and unlike a shell's `<file`, `<in >out` or `<<EOF>out`.
fn words_in_brackets(command: &str) -> impl Iterator<Item = &str> {
    let is_of_a_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    command.match_indices('<').filter(|(at, _)| !command[..*at].ends_with('<')).filter_map(move |(at, _)| {
        let (word, after) = command[at + 1..].split_once('>')?;
        let is_a_word = word.starts_with(char::is_alphabetic) && word.chars().all(is_of_a_word);
        (is_a_word && !after.starts_with(char::is_alphanumeric)).then(|| &command[at..command.len() - after.len()])
    })
}

/// A line for a shell. One that is made from a plain string edits nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    line: String,
    edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub object: ObjectRef,
    pub action: Action,
    /// The part of the command that does it.
    pub call: String,
    /// The step's text is an order that says all of it, so its fields need no listing.
    pub is_told: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Sets these fields, which are written as a merge patch.
    Merge(Value),
    /// Applies these operations of a JSON patch.
    Operate(Value),
    /// Deletes the object, and creates it again with these fields.
    Recreate(Value),
    Scale {
        replicas: usize,
    },
    /// Opens an editor. Only the step's text says what to change.
    ByHand,
    /// Takes a workload back to one of its own revisions.
    RollBack {
        revision: u64,
    },
}

impl Command {
    pub fn editing(object: &ObjectRef, action: Action, line: String) -> Self {
        Self { edits: vec![Edit { object: object.clone(), action, call: line.clone(), is_told: false }], line }
    }

    /// See [`Edit::is_told`].
    #[must_use]
    pub fn told_by_its_step(mut self) -> Self {
        self.edits.iter_mut().for_each(|edit| edit.is_told = true);
        self
    }

    /// This, and `next` if this succeeds.
    #[must_use]
    pub fn and(mut self, next: impl Into<Self>) -> Self {
        let next = next.into();
        self.line = format!("{} && {}", self.line, next.line);
        self.edits.extend(next.edits);
        self
    }
}

impl From<String> for Command {
    fn from(line: String) -> Self {
        Self { line, edits: Vec::new() }
    }
}

impl From<&str> for Command {
    fn from(line: &str) -> Self {
        line.to_owned().into()
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placeholder_is_told_from_a_redirection_and_from_a_real_value() {
        // In a finding's step, and in a runbook.
        for (command, wanted) in [
            ("kubectl set env deployment/db 'DATA_DIR=<value>'", (true, true)),
            (r#"kubectl patch job/a -p '{"value":"<value>"}'"#, (true, true)),
            ("kubectl logs <pod-name> > out", (true, true)),
            ("kubectl -n NAMESPACE get pods", (false, true)),
            ("kubectl --namespace=NAMESPACE get pods", (false, true)),
            ("curl -s KUBECAUSE_URL/api/v1/findings", (false, true)),
            ("kubectl apply -f - <in >out 2>&1", (false, false)),
            ("kubectl apply -f - <in>out", (false, false)),
            ("kubectl apply -f - <<EOF> out", (false, false)),
            ("kubectl apply -f - << EOF", (false, false)),
            ("kubectl annotate ingress/a backend-protocol=GRPC", (false, false)),
            ("kubectl get pods -A -o custom-columns=NAME:.metadata.name", (false, false)),
        ] {
            assert_eq!(
                (Step::run("", command).has_placeholder(), !placeholders(command).is_empty()),
                wanted,
                "{command}"
            );
        }
    }
}
