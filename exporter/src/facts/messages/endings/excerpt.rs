//! The few lines of a log that are worth showing.

use super::entries::{Entry, Statement, tells_of_failure};
use super::last_error::LastError;
use super::masking::mask;
use super::{MOST_EXCERPT_CHARS, MOST_EXCERPT_LINES};
use crate::text::one_line;

/// The error's first line, its causes, and the line that gave the reason. With no reason, also the errors next to it.
pub fn of_error(entries: &[Entry], error: &LastError) -> Vec<String> {
    let statements = &entries[error.at].statements;
    let telling = error.found.as_ref().map(|found| found.statement);
    let mut ranked = Vec::from_iter(0..statements.len());
    ranked.sort_by_key(|&at| match at {
        _ if Some(at) == telling => (0, 0),
        _ if statements[at].is_exception => (2, statements.len() - at),
        0 => (1, 0),
        _ => (3, at),
    });
    ranked.truncate(if telling.is_some() { 3 } else { MOST_EXCERPT_LINES });
    ranked.sort_unstable();
    let mut shown = Vec::from_iter(ranked.into_iter().map(|at| &statements[at]));

    if telling.is_none() {
        let before = entries[..error.at].iter().rev().filter_map(Entry::gist);
        for statement in before.take_while(|gist| tells_of_failure(&gist.text)).take(MOST_EXCERPT_LINES - shown.len()) {
            shown.insert(0, statement);
        }
    }
    show(shown)
}

/// The last lines, for a log that does not end on an error.
pub fn of_end(entries: &[Entry]) -> Vec<String> {
    show(entries[entries.len().saturating_sub(MOST_EXCERPT_LINES)..].iter().filter_map(Entry::gist).collect())
}

fn show(statements: Vec<&Statement>) -> Vec<String> {
    let mut lines = Vec::from_iter(statements.into_iter().map(|statement| quote(&statement.text, MOST_EXCERPT_CHARS)));
    lines.dedup();
    lines
}

/// One masked line. Wrapped errors end in their cause, so of a long one it is the middle that goes.
pub fn quote(text: &str, most_chars: usize) -> String {
    let (chars, head) = (Vec::from_iter(mask(one_line(text, usize::MAX).trim()).chars()), most_chars / 3);
    if chars.len() <= most_chars {
        return String::from_iter(chars);
    }
    chars[..head].iter().chain(&['…']).chain(&chars[chars.len() - (most_chars - head - 1)..]).collect()
}
