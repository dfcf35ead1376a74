//! Changes values in JSON lines. Changing their bytes would mostly test the JSON parser.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use crate::tests::inspection::{FLAG_ATTACK, MARKUP_ATTACK, SHELL_ATTACK, leaves};

pub const NUMBERS: [i64; 9] = [0, 1, -1, 100, 65_535, i32::MAX as i64, u32::MAX as i64, i64::MAX, i64::MIN];
/// The first and the last are the ends of what a timestamp can hold.
pub const TIMES: [&str; 4] =
    ["-009999-01-02T01:59:59Z", "0001-01-01T00:00:00Z", "2027-01-01T00:00:00Z", "9999-12-30T22:00:00Z"];
const TEXTS: [&str; 9] = ["", "0", "-9e99", "9e99", "1n", "4294967295%", FLAG_ATTACK, MARKUP_ATTACK, SHELL_ATTACK];

/// None if `data` is not JSON lines.
pub fn of_values(data: &[u8], seed: u32, mutate_text: impl Fn(&str) -> String) -> Option<String> {
    let lines = str::from_utf8(data).ok()?.lines().map(|line| serde_json::from_str::<Value>(line).ok());
    let mut lines: Value = lines.collect::<Option<_>>()?;
    let mut dice = DefaultHasher::new();
    let mut below = |bound: usize| {
        seed.hash(&mut dice);
        dice.finish() as usize % bound
    };
    let mut all = leaves(&mut lines);
    // What makes a change readable at all is left to the mutation of bytes.
    all.retain(|(field, _)| !["", "format", "version", "source", "sees", "why"].contains(field));
    for _ in 0..=below(4) {
        let at = below(all.len().max(1));
        let (field, old) = all.get(at).map(|(field, old)| (*field, Value::clone(old)))?;
        let peers: Vec<usize> = (0..all.len()).filter(|peer| all[*peer].0 == field).collect();
        let new = match (&old, below(8)) {
            (_, 0) => Value::Null,
            (_, 1 | 2) => all[peers[below(peers.len())]].1.clone(),
            (Value::Bool(is_set), _) => json!(!is_set),
            (Value::String(text), _) if text.parse::<jiff::Timestamp>().is_ok() => json!(TIMES[below(TIMES.len())]),
            (Value::String(text), 3..6) => json!(mutate_text(text)),
            (Value::String(_), _) => json!(TEXTS[below(TEXTS.len())]),
            _ => json!(NUMBERS[below(NUMBERS.len())]),
        };
        // A change to all that are the same keeps the references between objects.
        let is_for_all = below(2) == 0;
        for (place, (_, leaf)) in all.iter_mut().enumerate() {
            if place == at || (is_for_all && **leaf == old && (old.is_string() || peers.contains(&place))) {
                **leaf = new.clone();
            }
        }
    }
    Some(lines.as_array()?.iter().map(|line| format!("{line}\n")).collect())
}
