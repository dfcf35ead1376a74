//! The calls that a program has lately failed to make. It works on, so its errors may be anywhere in the end of its log.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::expressions::{self, Expression, lazy_expression};
use super::patterns::{self, CALLER_REASONS, REASONS};
use super::{ExitReason, entries, lines};
use crate::facts::RECENT_CALLS;

pub const MOST_FAILED_CALLS: usize = 8;
/// Only so many of the lines that may tell of one are read in full.
const MOST_LINES: usize = 60;
/// A stack trace has its time in its first line only.
const LONGEST_TRACE: usize = 100;
/// An error without a time is taken to go on if no more lines than this follow it.
const LAST_LINES: usize = 20;

/// It spares most logs, and most lines, the patterns.
static HINT: Expression = lazy_expression!(
    r"(?i)refused|unavailable|unreachable|time ?out|timed ?out|no such host|unknown.{0,14}host|resol[uv]|lookup |getaddrinfo",
    r"|not known|bad address|upstream|no route|instance|available (?:server|broker)|servers? available|link failure",
    r"|(?:to|n't|not) ?(?:connect|reach)|attempt failed|established|no response|nxdomain|dialect"
);
/// The API server made that call, and the program only passes on its answer.
static WEBHOOK_CALL: Expression = lazy_expression!(r"failed calling (?:admission )?webhook|conversion webhook for ");
static TIME: Expression =
    lazy_expression!(r"(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,]\d+)?(Z|[+-]\d\d:?\d\d)?");
static RECOVERY: Expression =
    lazy_expression!(r"(?i)\b(?:(?:re)?connected|listening|serving|started|success(?:ful(?:ly)?)?|is (?:up|ready))\b");

/// All the lines that tell of one failure. Recordings store it as it is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailedCall {
    /// A name that does not resolve, or a connection that is refused, times out or fails.
    pub reason: ExitReason,
    pub count: u32,
    pub first: Timestamp,
    pub last: Timestamp,
}

impl FailedCall {
    /// One error may take two or three lines of a trace.
    pub fn is_repeated(&self) -> bool {
        self.count > 3 || (self.count > 1 && self.last > self.first)
    }
}

pub fn may_tell_of_failed_calls(log: &[u8]) -> bool {
    let may = HINT.is_match(log);
    expressions::end_read();
    may
}

/// Those of the last minutes before `now`, the latest first.
pub fn read_of_caller(log: &str, now: Timestamp) -> Vec<FailedCall> {
    let lines = Vec::from_iter(super::tail(log).lines());
    let times = times_of(&lines, now);
    // The time of a dump is the newest in its objects, and a quiet namespace's logs go on for days after that.
    let end = times.iter().rev().flatten().next().map_or(now, |last| now.max(*last));
    let is_recent = |at: &usize| times[*at].is_none_or(|time| end.duration_since(time) <= RECENT_CALLS);
    let hinted = (0..lines.len()).rev().filter(is_recent).filter(|at| HINT.is_match(lines[*at].as_bytes()));
    let hinted = hinted.filter(|at| !WEBHOOK_CALL.is_match(lines[*at].as_bytes()));
    let mut calls = Vec::<FailedCall>::new();
    for (at, reason) in hinted.take(MOST_LINES).filter_map(|at| Some((at, reason_of(lines[at])?))) {
        let time = times[at].map_or(now, |time| time.min(now));
        if let Some(call) = calls.iter_mut().find(|call| call.reason == reason) {
            (call.count, call.first) = (call.count + 1, call.first.min(time));
        } else if calls.len() < MOST_FAILED_CALLS && (times[at].is_some() || seems_to_go_on(&lines[at + 1..])) {
            calls.push(FailedCall { reason, count: 1, first: time, last: time });
        }
    }
    expressions::end_read();
    calls
}

fn seems_to_go_on(later: &[&str]) -> bool {
    later.len() <= LAST_LINES && !later.iter().any(|line| RECOVERY.is_match(line.as_bytes()))
}

fn reason_of(line: &str) -> Option<ExitReason> {
    let entries = entries::gather(lines::split(line));
    let by = |known: &'static [patterns::ReasonPattern]| {
        let found = entries.iter().filter_map(|entry| patterns::reason_in(entry, known));
        found.map(|found| found.reason).find(ExitReason::is_a_failure_to_reach)
    };
    match by(&REASONS) {
        Some(reason) if reason.host().is_some() => Some(reason),
        vague => by(&CALLER_REASONS).filter(|reason| reason.host().is_some() || vague.is_none()).or(vague),
    }
}

/// When each line was written: by the kubelet's stamp, or in a dump by the program's own.
fn times_of(lines: &[&str], now: Timestamp) -> Vec<Option<Timestamp>> {
    const CLOCKS_DIFFER: i64 = 5 * 60;
    let stamps = Vec::from_iter(lines.iter().map(|line| stamp_in(line)));
    // A time without a zone is taken as UTC, unless that puts it hours ahead.
    let newest_without_zone = stamps.iter().flatten().filter(|(_, has_zone)| !has_zone).map(|(time, _)| *time).max();
    let lead = newest_without_zone.map_or(0, |time| time.duration_since(now).as_secs() - CLOCKS_DIFFER);
    let zone = SignedDuration::from_hours((lead.max(0) + 3599) / 3600);
    let mut latest = None;
    let time_of = |(at, stamp): (usize, Option<(Timestamp, bool)>)| {
        if let Some((time, has_zone)) = stamp {
            latest = Some((at, if has_zone { time } else { time.checked_sub(zone).unwrap_or(time) }));
        }
        latest.filter(|(stamped, _)| at - stamped <= LONGEST_TRACE).map(|(_, time)| time)
    };
    stamps.into_iter().enumerate().map(time_of).collect()
}

/// With whether it has a zone.
fn stamp_in(line: &str) -> Option<(Timestamp, bool)> {
    let found = TIME.captures(line.as_bytes())?;
    let part = |group| found.get(group).and_then(|part| str::from_utf8(part.as_bytes()).ok());
    let text = format!("{}-{}-{}T{}{}", part(1)?, part(2)?, part(3)?, part(4)?, part(5).unwrap_or("Z"));
    Some((text.parse().ok()?, part(5).is_some()))
}

#[cfg(test)]
mod tests {
    use super::super::tests::{assert_none, words};
    use super::*;

    const REFUSED: &str = "dial tcp 10.96.4.2:80: connect: connection refused";

    fn read(log: &str) -> Vec<FailedCall> {
        read_of_caller(log, "2026-01-02T12:00:00Z".parse().unwrap())
    }

    #[test]
    fn every_pattern_of_a_failed_call_reads_its_one_line_samples() {
        let is_of_a_call = |reason: &str| reason.starts_with("connection_") || reason == "name_not_resolved";
        let known = CALLER_REASONS.iter().chain(REASONS.iter());
        assert_none(known.filter(|known| known.reason.as_deref().is_some_and(is_of_a_call)).flat_map(|known| {
            known.samples.iter().filter(|(line, _)| !line.contains('\n')).filter_map(|(line, fields)| {
                let found = words(read(&format!("2026-01-02T11:59:00.5Z {line}")).first().map(|call| &call.reason));
                let expected = known.reason.iter().cloned().chain(fields.split_whitespace().map(String::from));
                (found != expected.collect()).then(|| format!("{line}\n  gives {found:?}"))
            })
        }));
    }

    #[test]
    fn only_recent_failures_count_whatever_follows_them() {
        let work = "2026-01-02T11:59:59Z request served\n".repeat(50);
        let counts = |times: &[&str]| {
            let log = String::from_iter(times.iter().map(|time| format!("{time} ERROR {REFUSED}\n")));
            Vec::from_iter(read(&(log + &work)).iter().map(|call| (call.count, call.is_repeated())))
        };
        assert_eq!(counts(&["2026-01-02T11:40:00Z", "2026-01-02T11:50:00Z"]), []);
        assert_eq!(counts(&["2026-01-02T11:40:00Z", "2026-01-02T11:58:00Z"]), [(1, false)]);
        assert_eq!(counts(&["2026/01/02 11:57:00", "2026-01-02T06:58:00-05:00"]), [(2, true)]);
        // Eight hours east.
        assert_eq!(counts(&["2026-01-02 19:30:00,1", "2026-01-02 19:58:00,1"]), [(1, false)]);
    }

    #[test]
    fn a_log_that_is_newer_than_its_dump_is_judged_by_its_own_end() {
        let old = format!("2026-01-03T08:00:00Z {REFUSED}\n").repeat(5);
        assert_eq!(read(&old).len(), 1);
        assert_eq!(read(&format!("{old}2026-01-04T08:00:00Z request served\n")), []);
    }

    #[test]
    fn a_failure_without_a_time_counts_only_near_the_end_and_until_it_is_over() {
        let retries = format!("{REFUSED}\n").repeat(5);
        assert!(read(&format!("{retries}GET /\n"))[0].is_repeated());
        assert_eq!(read(&format!("{retries}Connected\n")), []);
        assert_eq!(read(&format!("{retries}{}", "GET /\n".repeat(30))), []);
    }

    #[test]
    fn a_webhook_that_the_api_server_cannot_reach_is_no_call_of_the_program() {
        let post = format!("Post \"https://hook.ops.svc:443/\": {REFUSED}");
        assert_eq!(read(&post).len(), 1);
        for lead in
            ["failed calling webhook \"w.example\": failed to call webhook", "conversion webhook for a/v1 failed"]
        {
            assert_eq!(read(&format!("ERROR Internal error occurred: {lead}: {post}")), [], "{lead}");
        }
    }

    #[test]
    fn other_errors_and_harmless_words_are_no_failed_calls() {
        for line in ["Profiling is unavailable", "timeout: 30s", "pq: password authentication failed for user x"] {
            assert_eq!(read(line), [], "{line}");
        }
    }
}
