//! Helpers for text that people read.

use std::borrow::Cow;
use std::fmt::Display;

use jiff::SignedDuration;

/// One line of at most `max_chars`, with nothing in it that a terminal would act on.
pub fn one_line(text: &str, max_chars: usize) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let is_plain = || text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'));
    if text.len() <= max_chars && (is_plain() || !text.contains(steers)) {
        return Cow::Borrowed(text);
    }
    let mut chars = text.chars().map(|c| if steers(c) { ' ' } else { c });
    let mut line: String = chars.by_ref().take(max_chars).collect();
    if chars.next().is_some() {
        line.pop();
        line.push('…');
    }
    Cow::Owned(line)
}

/// "a", "a and b", "a, b and c"; past `most` items, the rest are counted.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        rest => shown.push(format!("{rest} more")),
    }
    match shown.split_last() {
        Some((last, head)) if !head.is_empty() => format!("{} and {last}", head.join(", ")),
        _ => shown.concat(),
    }
}

pub fn capitalized(mut sentence: String) -> String {
    if let Some(initial) = sentence.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    sentence
}

/// A sentence that is to follow other words.
pub fn uncapitalized(sentence: &str) -> String {
    let mut letters = sentence.chars();
    String::from_iter(letters.next()).to_lowercase() + letters.as_str()
}

/// "1 pod", "2 pods".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(0) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// A duration in its two largest units: "45s", "3m20s", "2d4h".
pub fn span(duration: SignedDuration) -> String {
    let seconds = duration.as_secs().max(0);
    let (large, large_unit, small, small_unit) = match seconds {
        0..60 => return format!("{seconds}s"),
        60..3600 => (seconds / 60, 'm', seconds % 60, 's'),
        3600..86_400 => (seconds / 3600, 'h', seconds % 3600 / 60, 'm'),
        _ => (seconds / 86_400, 'd', seconds % 86_400 / 3600, 'h'),
    };
    match small {
        0 => format!("{large}{large_unit}"),
        _ => format!("{large}{large_unit}{small}{small_unit}"),
    }
}

/// The one of `names` that `wanted` is most likely a slip for. None if none is close, or if two are as close.
pub fn nearest<T: AsRef<str>>(wanted: &str, names: impl IntoIterator<Item = T>) -> Option<T> {
    const LEAST_SIMILARITY: f64 = 0.6;
    let similarity = |name: &T| strsim::normalized_damerau_levenshtein(wanted, name.as_ref());
    let others = names.into_iter().filter(|name| name.as_ref() != wanted).map(|name| (similarity(&name), name));
    let mut close: Vec<_> = others.filter(|(similarity, _)| *similarity >= LEAST_SIMILARITY).collect();
    close.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let (best, name) = close.pop()?;
    close.iter().all(|(similarity, other)| *similarity < best || other.as_ref() == name.as_ref()).then_some(name)
}

/// Whether every version of Prometheus takes it as the name of a label of ours.
pub fn is_label_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Whether it is like the name of a ConfigMap or a Helm release, and so is safe in a command or an address.
pub fn is_object_name(text: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    text.len() <= 253 && text.starts_with(is_plain) && text.chars().all(|c| is_plain(c) || matches!(c, '-' | '.'))
}

/// Whether it is like a kind, or the reason of a condition.
pub fn is_identifier(text: &str) -> bool {
    text.len() <= 64 && is_label_name(text)
}

/// The text between the first `start` and the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_line_disarms_escapes_and_caps_length() {
        assert_eq!(one_line("a\x1b[2Jb\nc\u{202e}", 20), "a [2Jb c ");
        assert_eq!(one_line("ééééé", 4), "ééé…");
        assert_eq!(one_line("éééé", 4), "éééé");
    }

    #[test]
    fn lists_read_as_prose() {
        assert_eq!(list(["a"], 3), "a");
        assert_eq!(list(["a", "b", "c"], 3), "a, b and c");
        assert_eq!(list(["a", "b", "c", "d"], 2), "a, b and 2 more");
    }

    #[test]
    fn the_nearest_name_is_close_and_has_no_equal() {
        assert_eq!(nearest("db-pasword", ["db-user", "db-password", "db-password"]), Some("db-password"));
        assert_eq!(nearest("cache", ["database", "cache"]), None);
        assert_eq!(nearest("zone-c", ["zone-a", "zone-b"]), None);
    }

    #[test]
    fn spans_keep_two_units() {
        let spans = [-5, 45, 120, 200, 3660, 187_200].map(|s| span(SignedDuration::from_secs(s)));
        assert_eq!(spans, ["0s", "45s", "2m", "3m20s", "1h1m", "2d4h"]);
    }
}
