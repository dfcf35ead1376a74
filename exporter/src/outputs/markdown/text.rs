//! Anyone's text as Markdown that is only text.
//!
//! A backslash is not enough: GitHub finds mentions, references and addresses in the text that is left after parsing, and
//! chat programs show the backslash. Nothing is looked for in code. So a word is either plain, or is written as code.

use crate::text::one_line;

const MOST_CHARS: usize = 1000;
const OPENING: [char; 3] = ['(', '"', '\''];
const CLOSING: [char; 9] = [')', '"', '\'', '.', ',', ':', ';', '?', '…'];

/// One line, for a paragraph, a heading or an item of a list.
pub fn inline(text: &str) -> String {
    let text = one_line(text, MOST_CHARS);
    let (mut rest, mut words) = (text.trim(), Vec::new());
    while !rest.is_empty() {
        let (word, after) = code_at_start(rest).unwrap_or_else(|| {
            let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            (if words.is_empty() && starts_a_list(word) { code(word) } else { plain_or_code(word) }, after)
        });
        words.push(word);
        rest = after.trim_start();
    }
    words.join(" ")
}

/// A block of code, which no line in it can end.
pub fn fenced(language: &str, text: &str, indent: &str) -> String {
    let fence = "`".repeat(3.max(longest_run_of_backticks(text) + 1));
    let lines = String::from_iter(text.lines().map(|line| format!("{indent}{}\n", one_line(line, usize::MAX))));
    format!("{indent}{fence}{language}\n{lines}{indent}{fence}\n")
}

/// Our own sentences have code between backticks. Returns that, and what follows it.
fn code_at_start(text: &str) -> Option<(String, &str)> {
    let (inside, after) = text.strip_prefix('`')?.split_once('`')?;
    let (punctuation, rest) = after.split_once(' ').unwrap_or((after, ""));
    let stands_alone = !inside.trim().is_empty() && punctuation.chars().all(|c| CLOSING.contains(&c));
    stands_alone.then(|| (code(inside) + punctuation, rest))
}

fn plain_or_code(word: &str) -> String {
    let opened = word.trim_start_matches(OPENING);
    let core = opened.trim_end_matches(CLOSING);
    if core.is_empty() {
        return code(word);
    }
    if is_plain(core) {
        return word.into();
    }
    // A pair of brackets or quotes stays together.
    let cut = if core.contains(OPENING) { word.trim_end_matches(['.', ',', ':', ';']) } else { core };
    let (before, after) = word.split_once(cut).unwrap_or_default();
    format!("{before}{}{after}", code(cut))
}

/// A word with a dot may be a host, which a chat program makes a link.
fn is_plain(word: &str) -> bool {
    let is_number = word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_word = word.chars().all(|c| c.is_alphanumeric() || "-/'%(".contains(c));
    let names_an_issue = word.to_lowercase().split("gh-").skip(1).any(|rest| rest.starts_with(char::is_numeric));
    word.starts_with(char::is_alphanumeric) && (is_number || is_word) && !names_an_issue
}

fn starts_a_list(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|number| number.chars().all(|c| c.is_ascii_digit()))
}

fn code(text: &str) -> String {
    let fence = "`".repeat(longest_run_of_backticks(text) + 1);
    let padding = if text.contains('`') { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

fn longest_run_of_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
