//! Turns one container's log into records, counting each line once however often it is read.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::json;

use crate::facts::messages::logs;
use crate::facts::{Change, LogStream, Recurrence, Source};
use crate::sources::Batch;
use crate::sources::wire::{self, Keep};

const MAX_LINE_BYTES: usize = 16 << 10;
const MOST_TOPICS: usize = 16;

struct Record {
    topic: String,
    message: String,
    recurrence: Recurrence,
}

pub struct Digest {
    pub stream: LogStream,
    keep: Keep,
    line: Vec<u8>,
    /// The newest timestamp read, and how many lines had it.
    newest: Option<(Timestamp, u32)>,
    /// While a reopened stream repeats itself, how many of those lines are still to come.
    repeats: Option<u32>,
    records: Vec<Record>,
    changed: BTreeSet<usize>,
}

impl Digest {
    pub fn new(stream: LogStream, keep: Keep) -> Self {
        Self {
            stream,
            keep,
            line: Vec::new(),
            newest: None,
            repeats: None,
            records: Vec::new(),
            changed: BTreeSet::new(),
        }
    }

    /// Where to go on from. The kubelet takes whole seconds, so it will repeat some lines.
    pub fn reopen(&mut self) -> Option<Timestamp> {
        self.line.clear();
        self.repeats = self.newest.map(|(_, lines)| lines);
        self.newest.map(|(time, _)| time)
    }

    pub fn position(&self) -> Option<(Timestamp, u32)> {
        self.newest
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            self.line.extend(piece.iter().take(MAX_LINE_BYTES - self.line.len()));
            if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.line);
                self.read_line(String::from_utf8_lossy(&line).trim_end());
            }
        }
    }

    pub fn take_changes(&mut self) -> Batch {
        let LogStream { pod, container, .. } = &self.stream;
        let change = |slot: usize| {
            let Record { message, recurrence: Recurrence { first, last, count, pause_seconds }, .. } =
                &self.records[slot];
            let record = json!({
                "metadata": {"namespace": pod.namespace, "name": format!("{}/{container}/{slot}", pod.name)},
                "pod": pod.name, "container": container, "message": message, "first": first, "last": last, "count": count,
                "pauseSeconds": pause_seconds,
            });
            Some(Change::Put {
                source: Source::Logs,
                object: wire::decode(Source::Logs, &record.to_string(), self.keep, *last).ok()?,
            })
        };
        std::mem::take(&mut self.changed).into_iter().filter_map(change).collect()
    }

    fn read_line(&mut self, line: &str) {
        let (time, text) = line.split_once(' ').unwrap_or((line, ""));
        let Some(time) = time.parse().ok().filter(|time| self.is_new(*time)) else { return };
        let Some((topic, message)) = logs::parse(text).as_ref().and_then(logs::restate) else { return };
        let known = self.records.iter().position(|record| record.topic == topic);
        let once = Recurrence::new(time, time, 1);
        let record = Record {
            topic,
            message,
            recurrence: known.map_or(once, |slot| self.records[slot].recurrence.followed_by(once)),
        };
        let oldest = || {
            (0..self.records.len())
                .min_by_key(|slot| self.records[*slot].recurrence.last)
                .filter(|_| self.records.len() >= MOST_TOPICS)
        };
        let slot = known.or_else(oldest).unwrap_or(self.records.len());
        match self.records.get_mut(slot) {
            Some(old) => *old = record,
            None => self.records.push(record),
        }
        self.changed.insert(slot);
    }

    fn is_new(&mut self, time: Timestamp) -> bool {
        match (self.newest, self.repeats) {
            (Some((newest, _)), Some(_)) if time < newest => return false,
            (Some((newest, _)), Some(repeats @ 1..)) if time == newest => {
                self.repeats = Some(repeats - 1);
                return false;
            }
            (Some((newest, lines)), _) if time == newest => self.newest = Some((newest, lines.saturating_add(1))),
            // Standard output and standard error interleave a little out of order.
            (Some((newest, _)), _) if time < newest => {}
            _ => self.newest = Some((time, 1)),
        }
        self.repeats = None;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::facts::Key;

    fn digest() -> Digest {
        let stream = LogStream { pod: Key::new(&"n".into(), &"p".into()), uid: "u".into(), container: "c".into() };
        Digest::new(stream, Keep::FactAndJson)
    }

    fn line(second: u32, path: &str) -> String {
        format!("2026-01-01T00:00:{second:02}.5Z token=hunter2 Unexpected HTTP/1.x request: GET {path}\n")
    }

    #[test]
    fn a_reopened_stream_counts_no_line_twice_however_it_is_cut() {
        let log = [line(1, "/"), line(2, "/"), line(2, "/"), line(2, "/"), line(3, "/")].concat();
        for cut in 0..log.len() {
            let mut digest = digest();
            digest.feed(&log.as_bytes()[..cut]);
            digest.reopen();
            log.as_bytes().chunks(7).for_each(|chunk| digest.feed(chunk));
            assert_eq!(digest.records[0].recurrence.count, 5, "cut at {cut}");
        }
    }

    #[test]
    fn memory_is_bounded_and_no_raw_text_is_kept() {
        let mut digest = digest();
        digest.feed(&vec![b'x'; 1 << 20]);
        assert_eq!(digest.line.len(), MAX_LINE_BYTES);
        digest.feed(b"\n");
        (0..50).for_each(|number| digest.feed(line(number, &format!("/{number}")).as_bytes()));
        let changes = serde_json::to_string(&digest.take_changes()).unwrap();
        assert_eq!(digest.records.len(), MOST_TOPICS);
        assert!(changes.contains("GET /49") && !changes.contains("hunter2"), "{changes}");
    }
}
