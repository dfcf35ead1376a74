use etherparse::PacketBuilder;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::tap::opening::{Opening, Request};
use crate::tap::reply::{Reply, has_protocol_complaint};

fn request(bytes: &[u8]) -> [Option<String>; 3] {
    let Request { method, path, user_agent } = Opening::read(bytes).request;
    [method, path, user_agent].map(|field| field.map(String::from))
}

fn packets() -> [Vec<u8>; 2] {
    [PacketBuilder::ipv4([10, 0, 0, 7], [10, 0, 0, 5], 64), PacketBuilder::ipv6([7; 16], [5; 16], 64)].map(|ip| {
        let mut packet = Vec::new();
        ip.tcp(40_000, 6565, 11, 512).ack(22).fin().write(&mut packet, REQUEST).unwrap();
        packet
    })
}

#[test]
fn no_truncation_of_an_opening_is_final_and_wrong() {
    for (bytes, protocol) in openings() {
        let whole = Opening::read(&bytes);
        assert_eq!((whole.protocol, whole.is_whole), (protocol, true), "{}", bytes.escape_ascii());
        for length in 0..bytes.len() {
            let cut = Opening::read(&bytes[..length]);
            assert!(!cut.is_whole || cut == whole, "{}: {cut:?}", bytes[..length].escape_ascii());
        }
    }
}

#[test]
fn an_opening_that_stops_short_is_named_only_if_it_tells() {
    let read = |bytes: &[u8]| Opening::read(bytes).protocol;
    assert_eq!([b"G".as_slice(), b"PR", b"\r\n\r\n", b"\x16", b"hello"].map(read), [Protocol::Other; 5]);
    assert_eq!([b"GET".as_slice(), b"OPTIONS", b"POST /a/long/pa"].map(read), [Protocol::Http1; 3]);
    assert_eq!([b"PRI".as_slice(), b"\x16\x03"].map(read), [Protocol::Http2, Protocol::Tls]);
}

#[test]
fn a_hello_may_span_records() {
    let hello = client_hello(&["h2"]);
    let records: Vec<u8> =
        hello[5..].chunks(20).flat_map(|part| [&[0x16, 3, 1, 0, part.len() as u8], part].concat()).collect();
    assert_eq!(Opening::read(&records).protocol, Protocol::TlsH2);
}

#[test]
fn a_request_keeps_no_secret_and_nothing_unprintable() {
    assert_eq!(request(REQUEST), ["OPTIONS", "/a", "Go-http-client/1.1"].map(|field| Some(field.into())));
    let path = |target: &str| request(format!("GET {target} HTTP/1.1\r\n\r\n").as_bytes())[1].clone();
    assert_eq!(path("http://me:secret@host/b#secret").as_deref(), Some("/b"));
    assert_eq!([path("me:secret@host:443"), path("http://me:secret@host?/secret")], [None, None]);
    assert_eq!(path(&"/".repeat(1000)), Some("/".repeat(128)));
    assert_eq!(request(b"GET / HTTP/1.1\r\nUser-Agent: a\t\x9bb\r\n\r\n")[2].as_deref(), Some("a__b"));
}

#[test]
fn every_truncation_of_a_packet_gives_its_start_or_nothing() {
    for packet in packets() {
        let (whole, headers) = (Segment::parse(&packet).unwrap(), packet.len() - REQUEST.len());
        assert_eq!((whole.destination.port(), whole.sequence, whole.acknowledged), (6565, 11, Some(22)));
        assert_eq!((whole.syn, whole.fin, whole.rst), (false, true, false));
        for length in 0..=packet.len() {
            let start = length.checked_sub(headers).map(|kept| Segment { payload: &REQUEST[..kept], ..whole });
            assert_eq!(Segment::parse(&packet[..length]), start);
        }
        assert_eq!(Segment::parse(&[&packet[..], &[0; 6]].concat()), Some(whole), "a link's padding is no payload");
    }
}

#[test]
fn every_truncation_of_a_reply_is_undecided_or_right() {
    for (bytes, reply) in [
        (SETTINGS, Reply::Http2),
        (b"\x16\x03\x03\0\x7a\x02", Reply::TlsHandshake),
        (b"\x15\x03\x01\0\x02\x02\x46", Reply::Refusal),
        (b"HTTP/1.1 404 Not Found\r\n\r\n", Reply::Http1),
        (b"HTTP/1.1 505 HTTP Version Not Supported\r\n\r\n", Reply::Refusal),
        (b"-ERR unknown command\r\n", Reply::Other),
    ] {
        assert_eq!(Reply::read(bytes), Some(reply));
        assert!((0..bytes.len()).all(|length| Reply::read(&bytes[..length]).is_none_or(|cut| cut == reply)));
    }
}

/// Random bytes, and real ones with a few bytes changed, which get further into the parsers.
fn hostile_bytes() -> impl Strategy<Value = Vec<u8>> {
    let real: Vec<_> =
        openings().into_iter().map(|(bytes, _)| bytes).chain(packets()).chain([SETTINGS.into()]).collect();
    let damaged = (select(real), vec(any::<(Index, u8)>(), 0..4)).prop_map(|(mut bytes, changes)| {
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        bytes
    });
    prop_oneof![vec(any::<u8>(), 0..300), damaged]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bytes_give_short_printable_fields_and_only_for_http1(bytes in hostile_bytes(), cut: Index) {
        for bytes in [&bytes[..], &bytes[..cut.index(bytes.len() + 1)]] {
            let protocol = Opening::read(bytes).protocol;
            prop_assert_eq!(protocol == Protocol::Empty, bytes.is_empty());
            for field in request(bytes).into_iter().flatten() {
                prop_assert!(protocol == Protocol::Http1 && field.len() <= 128);
                prop_assert!(field.bytes().all(|byte| matches!(byte, b' '..=b'~')));
            }
            prop_assert!(request(bytes)[1].as_ref().is_none_or(|path| !path.contains('?')));
            prop_assert!(Reply::read(bytes).is_some() || bytes.len() < 12);
            prop_assert!(!has_protocol_complaint(bytes) || bytes.len() >= 17);
            prop_assert!(Segment::parse(bytes).is_none_or(|segment| segment.payload.len() + 40 <= bytes.len()));
        }
    }
}
