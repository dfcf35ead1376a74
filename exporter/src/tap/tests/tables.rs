use std::collections::BTreeSet;
use std::net::Ipv4Addr;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::*;
use crate::tap::filter;
use crate::tap::opening::Opening;
use crate::tap::tally::{IDLE_ROW_LIFE, MOST_DETAILED_ROWS, Tally};
use crate::tap::tracker::{MOST_CONNECTIONS, MOST_HELD_BYTES};

fn rejected(client: u32, server: u32) -> Verdict {
    let (client, server) = (Ipv4Addr::from(client).into(), (Ipv4Addr::from(server), 6565).into());
    Verdict {
        client,
        server,
        protocol: Protocol::Http1,
        outcome: Outcome::Rejected,
        request: Opening::read(REQUEST).request,
    }
}

fn rows(tally: &Tally) -> Vec<Value> {
    tally.rows().iter().map(|row| json!(row)).collect()
}

#[test]
fn a_flood_of_unfinished_openings_is_bounded_and_still_counted() {
    let (mut wire, unfinished) = (Wire::new(), [b"GET /".as_slice(), &[b'a'; 1000]].concat());
    for port in 0..10_000 {
        wire.client.set_port(port);
        wire.connect(port.into());
        let (connections, routes, held_bytes) = wire.send(CLIENT, "", &unfinished).tracker.sizes();
        assert!(connections <= MOST_CONNECTIONS && routes <= MOST_CONNECTIONS && held_bytes <= MOST_HELD_BYTES);
    }
    assert_eq!(wire.tracker.evicted, wire.verdicts.len() as u64);
    assert_eq!(wire.wait(11).counted(), [(Protocol::Http1, Outcome::Unknown); 10_000]);
}

#[test]
fn a_row_counts_up_until_it_idles_out() {
    let (mut tally, start) = (Tally::default(), "2026-12-25T09:00:00Z".parse::<Timestamp>().unwrap());
    let later = start + SignedDuration::from_mins(10);
    tally.count(rejected(7, 5), start);
    tally.count(rejected(7, 5), later);
    tally.forget_idle_rows(start + IDLE_ROW_LIFE);
    let row = json!({
        "client": "0.0.0.7", "server": "0.0.0.5", "port": 6565, "protocol": "http1", "outcome": "rejected",
        "method": "OPTIONS", "path": "/a", "user_agent": "Go-http-client/1.1",
        "count": 2, "first": "2026-12-25T09:00:00Z", "last": "2026-12-25T09:10:00Z",
    });
    assert_eq!(rows(&tally), [row]);

    tally.forget_idle_rows(later + IDLE_ROW_LIFE);
    tally.count(rejected(7, 5), later + IDLE_ROW_LIFE);
    assert_eq!((&rows(&tally)[0]["count"], &rows(&tally)[0]["first"]), (&json!(1), &json!("2026-12-25T09:25:00Z")));
    assert_eq!(tally.totals.values().sum::<u64>(), 3);
}

#[test]
fn a_full_table_loses_the_client_and_keeps_the_count() {
    let (mut tally, now) = (Tally::default(), Timestamp::UNIX_EPOCH);
    for client in (0..MOST_DETAILED_ROWS as u32 + 50).chain([0]) {
        tally.count(rejected(client, 5), now);
    }
    let without_client = json!({
        "server": "0.0.0.5", "port": 6565, "protocol": "http1", "outcome": "rejected", "count": 50, "first": now, "last": now,
    });
    assert_eq!((&rows(&tally)[0], &rows(&tally)[1]["count"], tally.anonymous), (&without_client, &json!(2), 50));

    (10..2010).for_each(|server| tally.count(rejected(7, server), now));
    assert_eq!(tally.rows().len(), 2 * MOST_DETAILED_ROWS);
    assert_eq!(tally.totals.values().sum::<u64>(), MOST_DETAILED_ROWS as u64 + 2051);
}

#[test]
fn the_filter_assembles_for_any_number_of_ports() {
    for ports in 0..300 {
        assert!(filter::program(&BTreeSet::from_iter(0..ports)).unwrap().len() < 400);
    }
}
