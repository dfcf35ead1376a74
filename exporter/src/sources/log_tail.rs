//! The end of a log, wherever that comes from.

use jiff::Timestamp;

use crate::facts::FailedRun;
use crate::facts::messages::endings::{self, Ending, FailedCall};

/// A JVM's stack traces, down to the last `Caused by`, fit in this.
pub const TAIL_BYTES: usize = 64 << 10;

/// What a kubelet, or a tool that dumps logs, writes in place of a log.
const NO_LOG: [&str; 5] = [
    "unable to retrieve container logs for ",
    "failed to try resolving symlinks in path ",
    "failed to open log file ",
    "Request log error: ",
    "Create log request error: ",
];

#[derive(Default)]
pub struct LogTail {
    bytes: Vec<u8>,
    fed: usize,
}

impl LogTail {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.fed = self.fed.saturating_add(bytes.len());
        self.bytes.extend_from_slice(&bytes[bytes.len().saturating_sub(TAIL_BYTES)..]);
        if self.bytes.len() > 2 * TAIL_BYTES {
            self.bytes.drain(..self.bytes.len() - TAIL_BYTES);
        }
    }

    pub fn bytes_fed(&self) -> usize {
        self.fed
    }

    /// Whole lines only: masking knows a credential by what stands before it.
    pub fn bytes(&self) -> &[u8] {
        let tail = &self.bytes[self.bytes.len().saturating_sub(TAIL_BYTES)..];
        if self.fed <= TAIL_BYTES {
            return tail;
        }
        memchr::memchr(b'\n', tail).map_or(&[], |end| &tail[end + 1..])
    }

    /// When the last line was written, if the kubelet has stamped it.
    pub fn last_time(&self) -> Option<Timestamp> {
        unstamped(String::from_utf8_lossy(self.bytes()).lines().next_back()?).0
    }

    /// None if the log is gone.
    pub fn ending_of(&self, run: &FailedRun) -> Option<Ending> {
        self.read_with(if run.is_of_a_server() { endings::read_of_server } else { endings::read })
    }

    /// Those of the last minutes before `now`.
    pub fn failed_calls(&self, now: Timestamp) -> Vec<FailedCall> {
        let text = String::from_utf8_lossy(self.bytes());
        if NO_LOG.iter().any(|start| text.starts_with(start)) {
            Vec::new()
        } else {
            endings::read_of_caller(&text, now)
        }
    }

    fn read_with(&self, read: fn(&str) -> Ending) -> Option<Ending> {
        let text = String::from_utf8_lossy(self.bytes());
        if NO_LOG.iter().any(|start| text.starts_with(start)) {
            return None;
        }
        Some(read(&text.split_inclusive('\n').map(|line| unstamped(line).1).collect::<String>()))
    }
}

fn unstamped(line: &str) -> (Option<Timestamp>, &str) {
    match line.split_once(' ').and_then(|(time, rest)| Some((time.parse().ok()?, rest))) {
        Some((time, rest)) => (Some(time), rest),
        None => (None, line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_whole_lines_are_kept_however_the_log_is_cut() {
        let log: String = (0..20_000).map(|number| format!("2026-01-01T00:00:07.5Z line {number}\n")).collect();
        for size in [7, 4096, TAIL_BYTES, log.len()] {
            let mut tail = LogTail::default();
            log.as_bytes().chunks(size).for_each(|chunk| tail.feed(chunk));
            assert!(tail.bytes().starts_with(b"2026-") && tail.bytes().ends_with(b" line 19999\n"));
            assert!(tail.bytes().len() > TAIL_BYTES - 100 && tail.bytes.len() <= 2 * TAIL_BYTES);
            assert_eq!(tail.last_time(), "2026-01-01T00:00:07.5Z".parse().ok());
        }
    }

    #[test]
    fn a_shell_s_error_counts_though_its_earlier_output_is_logged_after_it() {
        let mut tail = LogTail::default();
        tail.feed(b"2026-01-01T00:00:07.5001Z sh: URL: parameter not set or null\n2026-01-01T00:00:07.5002Z hello\n");
        assert!(tail.read_with(endings::read).is_some_and(|ending| ending.reason.is_some() && ending.is_last_word));
    }

    #[test]
    fn a_server_that_turns_clients_away_has_not_failed_but_tells_of_it() {
        for line in [
            "2026-01-02T03:04:05.000000Z 81 [Warning] Too many connections",
            "2026-01-02 03:04:05.000 UTC [81] FATAL:  sorry, too many clients already",
        ] {
            let mut tail = LogTail::default();
            tail.feed(format!("{line}\n2026-01-02T03:04:06.000000Z checkpoint starting\n").as_bytes());
            let reasons = [endings::read, endings::read_of_server].map(|read| tail.read_with(read).unwrap().reason);
            assert!(matches!(reasons, [None, Some(endings::ExitReason::TooManyConnections { .. })]), "{line}");
        }
    }

    #[test]
    fn a_log_that_was_collected_is_not_an_empty_one() {
        let mut tail = LogTail::default();
        assert!(tail.read_with(endings::read).is_some());
        tail.feed(b"unable to retrieve container logs for containerd://0123");
        assert_eq!(tail.read_with(endings::read), None);
    }
}
