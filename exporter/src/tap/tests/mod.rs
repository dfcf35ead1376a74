//! The tap without a socket. `tests/system/tap` covers the kernel's filter and real traffic.

mod parsers;
mod tables;
mod verdicts;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngSeed};

use super::connection::{Outcome, Verdict};
use super::opening::Protocol;
use super::segment::Segment;
use super::tracker::Tracker;

const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
const REQUEST: &[u8] = b"OPTIONS /a?key=secret HTTP/1.1\r\nHost: api\r\nuser-agent: Go-http-client/1.1\r\n\r\n";
const PROXY_V1: &[u8] = b"PROXY TCP4 192.0.2.1 192.0.2.2 1234 443\r\n";
const PROXY_V2: &[u8] = b"\r\n\r\n\0\r\nQUIT\n\x20\0\0\0";
const SETTINGS: &[u8] = b"\0\0\x06\x04\0\0\0\0\0\0\x05\0\0\x40\0";

fn seeded() -> Config {
    Config { cases: 2000, rng_seed: RngSeed::Fixed(6565), failure_persistence: None, ..Config::default() }
}

fn client_hello(offers: &[&str]) -> Vec<u8> {
    let sized = |width: usize, bytes: &[u8]| [&bytes.len().to_be_bytes()[size_of::<usize>() - width..], bytes].concat();
    let names: Vec<u8> = offers.iter().flat_map(|name| sized(1, name.as_bytes())).collect();
    let alpn = if offers.is_empty() { vec![] } else { [vec![0, 16], sized(2, &sized(2, &names))].concat() };
    // Another extension holds what looks like an offer.
    let extensions = [vec![0, 21], sized(2, b"\0\x10\0\x05\0\x03\x02h2"), alpn, vec![0, 23, 0, 0]].concat();
    let body =
        [&[3, 3][..], &[7; 32], &sized(1, &[9; 32]), &sized(2, &[0x13, 1]), &[1, 0], &sized(2, &extensions)].concat();
    [vec![0x16, 3, 1], sized(2, &[vec![1], sized(3, &body)].concat())].concat()
}

fn openings() -> Vec<(Vec<u8>, Protocol)> {
    vec![
        (PREFACE.into(), Protocol::Http2),
        (REQUEST.into(), Protocol::Http1),
        (b"PROPFIND /dav HTTP/1.0\r\n\r\n".into(), Protocol::Http1),
        (PROXY_V1.into(), Protocol::Proxy),
        (PROXY_V2.into(), Protocol::Proxy),
        (client_hello(&["grpc-exp", "h2"]), Protocol::TlsH2),
        (client_hello(&["http/1.1", "h2c"]), Protocol::Tls),
        (client_hello(&[]), Protocol::Tls),
        (b"GET some-key\r\n".into(), Protocol::Other),
        (b"SSH-2.0-OpenSSH_9.2\r\n".into(), Protocol::Other),
    ]
}

/// Plays both ends of connections to a tracker.
struct Wire {
    tracker: Tracker,
    verdicts: Vec<Verdict>,
    now: Instant,
    client: SocketAddr,
    server: SocketAddr,
    /// The next sequence numbers of the client and the server.
    next: [u32; 2],
}

const CLIENT: usize = 0;
const SERVER: usize = 1;

impl Wire {
    fn new() -> Self {
        let (client, server) = (([10, 0, 0, 7], 40_000).into(), ([10, 0, 0, 5], 6565).into());
        Self { tracker: Tracker::default(), verdicts: Vec::new(), now: Instant::now(), client, server, next: [0; 2] }
    }

    /// Its sequence numbers wrap after a few bytes.
    fn connected() -> Self {
        let mut wire = Self::new();
        wire.connect(u32::MAX - 5);
        wire
    }

    fn connect(&mut self, sequence: u32) {
        self.next = [sequence, u32::MAX - 3];
        self.send(CLIENT, "S", b"").send(SERVER, "S", b"");
    }

    fn segment<'a>(&mut self, from: usize, flags: &str, payload: &'a [u8]) -> Segment<'a> {
        let ends = [self.client, self.server];
        let [syn, fin, rst] = ['S', 'F', 'R'].map(|flag| flags.contains(flag));
        let (sequence, acknowledged) = (self.next[from], (!syn || from == SERVER).then_some(self.next[1 - from]));
        self.next[from] = sequence.wrapping_add(payload.len() as u32 + u32::from(syn || fin));
        Segment { source: ends[from], destination: ends[1 - from], sequence, acknowledged, syn, fin, rst, payload }
    }

    fn show(&mut self, segment: &Segment) {
        self.tracker
            .observe(segment, self.now, |server| server == self.server, &mut |verdict| self.verdicts.push(verdict));
    }

    fn send(&mut self, from: usize, flags: &str, payload: &[u8]) -> &mut Self {
        let segment = self.segment(from, flags, payload);
        self.show(&segment);
        self
    }

    /// Bytes that the filter holds back.
    fn send_unseen(&mut self, from: usize, bytes: u32) -> &mut Self {
        self.next[from] = self.next[from].wrapping_add(bytes);
        self
    }

    fn close(&mut self, first: usize) -> &mut Self {
        self.send(first, "F", b"").send(1 - first, "F", b"")
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.tracker.sweep(self.now, &mut |verdict| self.verdicts.push(verdict));
        self
    }

    fn counted(&self) -> Vec<(Protocol, Outcome)> {
        self.verdicts.iter().map(|verdict| (verdict.protocol, verdict.outcome)).collect()
    }
}
