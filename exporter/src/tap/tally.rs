//! The counts: totals by port, and a bounded table of who connected.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use strum::IntoEnumIterator;

use super::connection::{Outcome, Verdict};
use super::opening::{Protocol, Request};

pub const MOST_DETAILED_ROWS: usize = 1000;
const MOST_ROWS: usize = 2 * MOST_DETAILED_ROWS;
pub const IDLE_ROW_LIFE: SignedDuration = SignedDuration::from_mins(15);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Key {
    #[serde(skip_serializing_if = "Option::is_none")]
    client: Option<IpAddr>,
    server: IpAddr,
    port: u16,
    protocol: Protocol,
    outcome: Outcome,
    #[serde(flatten)]
    request: Request,
}

#[derive(Serialize)]
struct Seen {
    count: u64,
    first: Timestamp,
    last: Timestamp,
}

#[derive(Serialize)]
pub struct Row<'a> {
    #[serde(flatten)]
    key: &'a Key,
    #[serde(flatten)]
    seen: &'a Seen,
}

#[derive(Default)]
pub struct Tally {
    pub totals: BTreeMap<(u16, Protocol, Outcome), u64>,
    rows: BTreeMap<Key, Seen>,
    /// Connections that were counted without their client, for want of room.
    pub anonymous: u64,
}

impl Tally {
    /// Starts the series of rejections at 0, since `rate()` misses a series' first value.
    pub fn expect(&mut self, ports: &BTreeSet<u16>) {
        self.totals.retain(|_, total| *total > 0);
        for &port in ports {
            for protocol in Protocol::iter().filter(|&protocol| protocol != Protocol::Empty) {
                self.totals.entry((port, protocol, Outcome::Rejected)).or_default();
            }
        }
    }

    pub fn count(&mut self, verdict: Verdict, now: Timestamp) {
        let Verdict { client, server, protocol, outcome, request } = verdict;
        *self.totals.entry((server.port(), protocol, outcome)).or_default() += 1;
        let mut key =
            Key { client: Some(client), server: server.ip(), port: server.port(), protocol, outcome, request };
        if self.rows.len() >= MOST_DETAILED_ROWS && !self.rows.contains_key(&key) {
            self.anonymous += 1;
            key = Key { client: None, request: Request::default(), ..key };
        }
        if self.rows.len() >= MOST_ROWS
            && !self.rows.contains_key(&key)
            && let Some((stalest, _)) = self.rows.iter().min_by_key(|(_, seen)| seen.last)
        {
            self.rows.remove(&stalest.clone());
        }
        let seen = self.rows.entry(key).or_insert(Seen { count: 0, first: now, last: now });
        seen.count += 1;
        seen.last = now;
    }

    pub fn forget_idle_rows(&mut self, now: Timestamp) {
        self.rows.retain(|_, seen| now.duration_since(seen.last) < IDLE_ROW_LIFE);
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        self.rows.iter().map(|(key, seen)| Row { key, seen }).collect()
    }
}
