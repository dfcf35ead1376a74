//! Every pattern against its samples, as they are and as a log may bring them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::patterns::{DETAILS, REASONS, REMARKS, ReasonPattern, WIDE_REASONS};
use super::*;

fn reasons() -> impl Iterator<Item = &'static ReasonPattern> {
    REASONS.iter().chain(WIDE_REASONS.iter())
}

/// The samples of the reasons, which also seed the fuzzer.
pub fn samples() -> impl Iterator<Item = &'static str> {
    reasons().flat_map(|known| &known.samples).map(|(log, _)| log.as_str())
}

/// A reason's kind and fields, in the form of the samples.
pub(super) fn words(reason: Option<&ExitReason>) -> BTreeSet<String> {
    fn leaves(name: &str, value: &Value) -> Vec<String> {
        match value {
            Value::Null => Vec::new(),
            Value::Object(fields) => {
                let prefix = if name == "account" { "account." } else { "" };
                fields.iter().flat_map(|(field, value)| leaves(&format!("{prefix}{field}"), value)).collect()
            }
            Value::String(text) if name == "kind" => vec![text.clone()],
            _ => vec![format!("{name}={}", value.to_string().trim_matches('"'))],
        }
    }
    leaves("", &serde_json::to_value(reason).unwrap()).into_iter().collect()
}

/// How the reading of a log differs from the kind and fields that are expected.
pub(super) fn mismatch(log: &str, expected: &str) -> Option<String> {
    let found = words(read(log).reason.as_ref());
    (found != expected.split_whitespace().map(String::from).collect())
        .then(|| format!("{log}\n  gives {found:?}, and not {expected:?}"))
}

pub(super) fn assert_none(mismatches: impl IntoIterator<Item = String>) {
    let all = Vec::from_iter(mismatches);
    assert!(all.is_empty(), "{}", all.join("\n\n"));
}

fn expected(known: &ReasonPattern, fields: &str) -> String {
    format!("{} {fields}", known.reason.as_deref().unwrap_or_default())
}

fn any_statement(log: &str, test: impl Fn(&template::Subject) -> bool) -> bool {
    entries::gather(lines::split(log)).iter().flat_map(|entry| &entry.statements).any(|it| test(it.subject()))
}

#[test]
fn every_reason_pattern_reads_its_samples() {
    assert_none(reasons().flat_map(|known| {
        assert!(!known.samples.is_empty());
        known.samples.iter().filter_map(|(log, fields)| {
            let is_own = any_statement(log, |subject| known.pattern.matches(subject));
            mismatch(log, &expected(known, fields))
                .or((!is_own).then(|| format!("{log}\n  is read by another pattern")))
        })
    }));
}

#[test]
fn every_detail_pattern_reads_its_samples() {
    assert_none(DETAILS.iter().flat_map(|known| {
        assert!(!known.samples.is_empty());
        known.samples.iter().filter_map(|(start, fields)| {
            let log = format!("{start}: Connection refused");
            let is_own = any_statement(&log, |subject| known.pattern.matches(subject));
            mismatch(&log, &format!("connection_refused {fields}"))
                .or((!is_own).then(|| format!("{log}\n  is read by another pattern")))
        })
    }));
}

#[test]
fn every_remark_pattern_reads_its_samples() {
    assert_none(REMARKS.iter().flat_map(|known| {
        assert!(!known.samples.is_empty());
        let is_read = |it: &_| known.pattern.matches(it) && patterns::remark_on(it) == Some(known.remark);
        let misread = known.samples.iter().filter(move |line| !any_statement(line, is_read));
        misread.map(|line| format!("{line}\n  is not {:?}", known.remark))
    }));
}

#[test]
fn a_sample_means_the_same_however_the_log_brings_it() {
    let each_line = |log: &str, form: fn(&str) -> String| String::from_iter(log.lines().map(form));
    assert_none(reasons().flat_map(|known| known.samples.iter().map(move |it| (known, it))).flat_map(
        |(known, (log, fields))| {
            let mut forms = vec![
                each_line(log, |line| format!("\x1b[31m{line}\x1b[0m\r\n")),
                each_line(log, |line| format!("2026-01-02T03:04:05.123456789Z {line}\n")),
                format!("f a line that was cut\n2026-01-02 03:04:00 INFO Listening on :80\n{log}\nexit status 1\n"),
            ];
            // A pattern that starts at the start of a message is for what no logger wraps.
            if !log.contains('\n') && !log.starts_with('{') && !known.pattern.is_anchored() {
                forms.push(json!({"level": "fatal", "msg": "cannot go on", "error": log}).to_string());
                forms.push(json!({"level": 60, "err": {"type": "Error", "message": log}}).to_string());
            }
            forms.into_iter().filter_map(move |form| mismatch(&form, &expected(known, fields)))
        },
    ));
}

#[test]
fn a_misspelt_template_is_refused() {
    for source in ["open {pth}", "{a|b", "a}", "a|b"] {
        assert!(template::Template::try_from(source.to_owned()).is_err(), "{source}");
    }
}

#[test]
fn only_the_end_of_a_long_log_is_read_and_never_half_a_line() {
    let last = "DATABASE_URL is not set";
    assert_eq!(
        mismatch(&format!("{}{last}", "é starting\n".repeat(10_000)), "missing_variable name=DATABASE_URL"),
        None
    );
    assert_eq!(mismatch(&format!("{last}{}", "\n".repeat(MOST_BYTES - last.len() + 4)), ""), None);
}
