use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::tap::opening::Opening;
use Outcome::{Rejected, Served, Unknown};
use Protocol::{Empty, Http1, Http2, Other, Proxy, Tls, TlsH2};

const GOAWAY_WITH_ERROR: &[u8] = b"\0\0\x08\x07\0\0\0\0\0\0\0\0\0\0\0\0\x01";

#[test]
fn the_reply_decides_while_the_connection_is_open() {
    let bad_request = |body: &str| format!("HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n{body}").into_bytes();
    let (h2, no_h2) = (client_hello(&["h2"]), client_hello(&[]));
    let cases: &[(&[u8], &[u8], _)] = &[
        (PREFACE, SETTINGS, (Http2, Served)),
        (PREFACE, b"HTTP/1.1 404 Not Found\r\n\r\n", (Http2, Rejected)),
        (PREFACE, b"\x15\x03\x01\0\x02\x02\x46", (Http2, Rejected)),
        (REQUEST, SETTINGS, (Http1, Rejected)),
        (REQUEST, GOAWAY_WITH_ERROR, (Http1, Rejected)),
        (REQUEST, b"HTTP/1.1 503 Service Unavailable\r\n\r\n", (Http1, Served)),
        (REQUEST, &bad_request("name is missing"), (Http1, Served)),
        (REQUEST, &bad_request("An HTTP/1.x request was sent to an HTTP/2 only endpoint."), (Http1, Rejected)),
        (REQUEST, &bad_request("Client sent an HTTP request to an HTTPS server.\n"), (Http1, Rejected)),
        (&h2, b"\x16\x03\x03\0\x7a\x02", (TlsH2, Served)),
        (&h2, SETTINGS, (TlsH2, Rejected)),
        (&h2, &bad_request(""), (TlsH2, Rejected)),
        (&no_h2, b"\x16\x03\x03\0\x7a\x02", (Tls, Unknown)),
        (&no_h2, b"\x15\x03\x03\0\x02\x02\x78", (Tls, Rejected)),
        (PROXY_V1, &[SETTINGS, GOAWAY_WITH_ERROR].concat(), (Proxy, Rejected)),
        (PROXY_V2, b"HTTP/1.1 200 OK\r\n\r\n", (Proxy, Served)),
    ];
    for &(opening, reply, expected) in cases {
        assert_eq!(Wire::connected().send(CLIENT, "", opening).send(SERVER, "", reply).counted(), [expected]);
        assert_eq!(Wire::connected().send(SERVER, "", reply).send(CLIENT, "", opening).counted(), [expected]);
    }
}

#[test]
fn without_a_reply_it_matters_who_hangs_up() {
    assert_eq!(Wire::connected().send(CLIENT, "", REQUEST).close(SERVER).counted(), [(Http1, Rejected)]);
    assert_eq!(Wire::connected().send(CLIENT, "", REQUEST).close(CLIENT).counted(), [(Http1, Unknown)]);
    assert_eq!(Wire::connected().send(CLIENT, "", REQUEST).wait(11).counted(), [(Http1, Unknown)]);
    let mut answered_unseen = Wire::connected();
    answered_unseen.send(CLIENT, "", REQUEST).send_unseen(SERVER, 100);
    assert_eq!(answered_unseen.close(SERVER).counted(), [(Http1, Unknown)]);
    let mut half_closed = Wire::connected();
    half_closed.send(CLIENT, "F", REQUEST).send(SERVER, "", b"HTTP/1.1 200 OK\r\n\r\n");
    assert_eq!(half_closed.counted(), [(Http1, Served)]);
}

#[test]
fn a_proxy_header_is_served_if_the_connection_lasts() {
    let mut wire = Wire::connected();
    assert_eq!(wire.send(SERVER, "", SETTINGS).send(CLIENT, "", PROXY_V1).wait(9).counted(), []);
    assert_eq!(wire.wait(2).counted(), [(Proxy, Served)]);
}

#[test]
fn sequence_numbers_tell_silence_from_unknown_bytes() {
    for first in [CLIENT, SERVER] {
        assert_eq!(Wire::connected().send(SERVER, "", SETTINGS).close(first).counted(), [(Empty, Unknown)]);
        assert_eq!(Wire::connected().send(first, "R", b"").counted(), [(Empty, Unknown)]);
    }
    assert_eq!(Wire::connected().send(CLIENT, "F", b"").send(CLIENT, "R", b"").counted(), [(Empty, Unknown)]);
    assert_eq!(Wire::connected().send_unseen(CLIENT, 9).send(SERVER, "R", b"").counted(), [(Other, Rejected)]);
    assert_eq!(Wire::connected().send_unseen(CLIENT, 9).close(CLIENT).counted(), [(Other, Unknown)]);
    assert_eq!(Wire::connected().send(CLIENT, "", b"x").close(SERVER).counted(), [(Other, Rejected)]);
}

#[test]
fn a_silent_client_has_time_to_speak() {
    let mut wire = Wire::connected();
    assert_eq!(wire.send(SERVER, "", SETTINGS).wait(100).send(CLIENT, "", PREFACE).counted(), [(Http2, Served)]);
    assert_eq!(Wire::connected().wait(151).counted(), [(Empty, Unknown)]);
}

#[test]
fn what_never_connected_is_not_counted() {
    assert_eq!(Wire::new().send(CLIENT, "S", b"").send(SERVER, "R", b"").wait(200).counted(), []);
    assert_eq!(Wire::new().send(CLIENT, "S", b"").wait(200).counted(), []);
    assert_eq!(Wire::new().send(CLIENT, "", REQUEST).close(SERVER).wait(200).counted(), [], "it began before the tap");
}

#[test]
fn an_opening_may_ride_on_the_syn() {
    let mut wire = Wire::new();
    wire.send(CLIENT, "S", PREFACE).send(SERVER, "S", b"").send(SERVER, "", SETTINGS);
    assert_eq!(wire.counted(), [(Http2, Served)]);
}

#[test]
fn a_port_that_is_used_again_is_a_new_connection() {
    let mut wire = Wire::connected();
    wire.send(CLIENT, "", REQUEST).connect(77);
    assert_eq!(
        wire.send(CLIENT, "", PREFACE).send(SERVER, "", SETTINGS).counted(),
        [(Http1, Unknown), (Http2, Served)]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn splits_copies_and_masquerade_change_nothing(
        (opening, protocol) in select(openings()),
        cuts in vec(any::<Index>(), 0..6),
        repeats in vec(any::<(Index, Index)>(), 0..8),
        sequence: u32,
        is_masqueraded: bool,
    ) {
        let mut wire = Wire::new();
        wire.next = [sequence, !sequence];
        let mut cuts: Vec<_> = cuts.iter().map(|cut| cut.index(opening.len())).chain([0, opening.len()]).collect();
        cuts.sort_unstable();
        let mut segments = vec![wire.segment(CLIENT, "S", b""), wire.segment(SERVER, "S", b"")];
        segments.extend(cuts.windows(2).map(|cut| wire.segment(CLIENT, "", &opening[cut[0]..cut[1]])));
        segments.extend([wire.segment(SERVER, "F", b""), wire.segment(CLIENT, "F", b"")]);
        for (which, when) in repeats {
            // A server answers no SYN of a connection that it already has.
            let which = Some(which.index(segments.len())).filter(|&at| !segments[at].syn).unwrap_or(0);
            segments.insert(which + 1 + when.index(segments.len() - which), segments[which].clone());
        }
        let (client, node) = (wire.client, SocketAddr::from(([10, 0, 0, 1], 999)));
        for segment in &segments {
            wire.show(segment);
            if is_masqueraded {
                let masked = |address| if address == client { node } else { address };
                wire.show(&Segment { source: masked(segment.source), destination: masked(segment.destination), ..*segment });
            }
        }
        let request = Opening::read(&opening).request;
        let expected = Verdict { client: client.ip(), server: wire.server, protocol, outcome: Rejected, request };
        prop_assert_eq!(&wire.wait(200).verdicts, &[expected]);
    }

    #[test]
    fn any_segments_count_at_most_once_a_syn_and_leave_nothing_behind(
        steps in vec((0..2usize, select(&["", "", "S", "F", "R", "SF"][..]), -3..3i32, vec(any::<u8>(), 0..12), 0..3u16), 0..40),
    ) {
        let mut wire = Wire::new();
        for (from, flags, jump, payload, port) in &steps {
            wire.client.set_port(*port);
            wire.send_unseen(*from, jump.cast_unsigned()).send(*from, flags, payload);
        }
        let syns = steps.iter().filter(|(from, flags, ..)| *from == CLIENT && flags.contains('S')).count();
        prop_assert!(wire.wait(200).verdicts.len() <= syns);
        prop_assert_eq!(wire.tracker.sizes(), (0, 0, 0));
    }
}
