//! Why a run ended, from the end of its log.
//!
//! `lines` takes the logger's wrapping off each line, and `entries` gathers the lines of one error. `last_error` picks the
//! entry that ended the run, and `patterns` says what it means. Every wording is in `patterns/*.yaml`.

mod entries;
mod excerpt;
mod expressions;
mod failed_calls;
mod fields;
mod last_error;
mod lines;
mod masking;
mod patterns;
mod reason;
mod template;

pub use failed_calls::*;
pub use fields::*;
pub use reason::*;

/// Of a longer log, only the end is read.
const MOST_BYTES: usize = 64 * 1024;
pub const MOST_EXCERPT_LINES: usize = 5;
pub const MOST_EXCERPT_CHARS: usize = 300;

/// What the end of a log says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    pub reason: Option<ExitReason>,
    /// The log gives no sign that the program outlived the error. If false, it was retrying, repeating the error or told to
    /// stop: it may still run, or something else ended it. Only the pod's status can say that it did exit.
    pub is_last_word: bool,
    /// The few lines that hold the reason, or are likeliest to. Credentials are masked, but this is still private text.
    pub excerpt: Vec<String>,
}

/// Reads the end of a log, or a termination message.
pub fn read(log: &str) -> Ending {
    let ending = ending_of(log);
    expressions::end_read();
    ending
}

/// Reads the end of the log of a server that works. All that counts is whether it has had no connection for a client.
pub fn read_of_server(log: &str) -> Ending {
    const MOST_ENTRIES: usize = 30;
    let entries = entries::gather(lines::split(tail(log)));
    let found =
        entries.iter().rev().take(MOST_ENTRIES).filter_map(|entry| patterns::reason_in(entry, &patterns::REASONS));
    let reason = found.map(|found| found.reason).find(|reason| matches!(reason, ExitReason::TooManyConnections { .. }));
    expressions::end_read();
    Ending { reason, ..Ending::default() }
}

/// Any other text that may hold credentials, as an excerpt would show it.
pub fn quotable(text: &str, most_chars: usize) -> String {
    let quoted = excerpt::quote(text, most_chars);
    expressions::end_read();
    quoted
}

fn ending_of(log: &str) -> Ending {
    let entries = entries::gather(lines::split(tail(log)));
    let Some(error) = last_error::find(&entries) else {
        return Ending { excerpt: excerpt::of_end(&entries), ..Ending::default() };
    };
    Ending {
        is_last_word: error.is_last_word && error.found.is_some(),
        excerpt: excerpt::of_error(&entries, &error),
        reason: error.found.map(|found| found.reason),
    }
}

/// Starts at a whole line if it can, since half of a name is another name.
fn tail(log: &str) -> &str {
    if log.len() <= MOST_BYTES {
        return log;
    }
    let tail = &log[log.ceil_char_boundary(log.len() - MOST_BYTES)..];
    tail.trim_end().split_once('\n').or_else(|| tail.split_once(' ')).map_or("", |(_, rest)| rest)
}

#[cfg(test)]
mod choice_tests;
#[cfg(test)]
mod privacy_tests;
#[cfg(test)]
pub mod tests;
