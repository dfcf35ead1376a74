//! One connection, from its SYN until it is known what it spoke and how it was received.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::opening::{MOST_OPENING_BYTES, Opening, Protocol, Request};
use super::reply::{self, Reply};
use super::segment::Segment;

/// For the handshake, and for the reply to an opening.
const REPLY_TIMEOUT: Duration = Duration::from_secs(10);
/// gRPC servers give a silent client 120 s, so their own close normally comes first.
const SILENT_CLIENT_TIMEOUT: Duration = Duration::from_secs(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Served,
    Rejected,
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub client: IpAddr,
    pub server: SocketAddr,
    pub protocol: Protocol,
    pub outcome: Outcome,
    pub request: Request,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Client,
    Server,
}

/// One direction of a connection.
struct Stream {
    initial_sequence: u32,
    /// Its first bytes, without a gap, for only as long as they are too few to read.
    start: Vec<u8>,
    /// Whether sequence numbers show that it carried bytes, which the filter may have held back.
    has_spoken: bool,
    is_closed: bool,
}

impl Stream {
    fn new(initial_sequence: u32) -> Self {
        Self { initial_sequence, start: Vec::new(), has_spoken: false, is_closed: false }
    }

    /// How many bytes precede this sequence number; `None` if it lies before the stream.
    fn offset(&self, sequence: u32) -> Option<usize> {
        usize::try_from(sequence.wrapping_sub(self.initial_sequence).wrapping_sub(1).cast_signed()).ok()
    }

    /// One more than nothing is a FIN: the filter passes a real single byte.
    fn reaches(&mut self, sequence: u32) {
        self.has_spoken |= self.offset(sequence).is_some_and(|bytes| bytes > 1);
    }

    fn advance(&mut self, segment: &Segment) {
        self.reaches(segment.sequence);
        self.has_spoken |= !segment.payload.is_empty() && self.payload_offset(segment).is_some();
        self.is_closed |= segment.fin || segment.rst;
    }

    fn payload_offset(&self, segment: &Segment) -> Option<usize> {
        self.offset(segment.sequence.wrapping_add(segment.syn.into()))
    }

    /// Whether the segment added to the start. A copy, or one beyond a gap, does not.
    fn extend_start(&mut self, segment: &Segment) -> bool {
        let known = self.payload_offset(segment).and_then(|offset| self.start.len().checked_sub(offset));
        let fresh = known.and_then(|known| segment.payload.get(known..)).unwrap_or_default();
        self.start.extend(fresh.iter().take(MOST_OPENING_BYTES - self.start.len()));
        !fresh.is_empty()
    }
}

pub struct Connection {
    client: IpAddr,
    server: SocketAddr,
    /// The time of the SYN, then of the opening.
    pub since: Instant,
    sent: Stream,
    /// `None` until the server accepts.
    received: Option<Stream>,
    opening: Opening,
    reply: Option<Reply>,
    server_complained: bool,
    first_to_close: Option<Side>,
    is_reset: bool,
}

impl Connection {
    pub fn new(syn: &Segment, now: Instant) -> Self {
        Self {
            client: syn.source.ip(),
            server: syn.destination,
            since: now,
            sent: Stream::new(syn.sequence),
            received: None,
            opening: Opening::read(&[]),
            reply: None,
            server_complained: false,
            first_to_close: None,
            is_reset: false,
        }
    }

    pub fn observe_client(&mut self, segment: &Segment, now: Instant) {
        self.sent.advance(segment);
        self.note_close(segment, Side::Client);
        if !self.opening.is_whole && self.sent.extend_start(segment) {
            self.since = now;
            self.opening = Opening::read(&self.sent.start);
            if self.opening.is_whole || self.sent.start.len() == MOST_OPENING_BYTES {
                self.stop_reading();
            }
        }
    }

    pub fn observe_server(&mut self, segment: &Segment) {
        // With SYN cookies, each answer to a repeated SYN can have another number.
        if segment.syn && self.received.as_ref().is_none_or(|stream| !stream.has_spoken) {
            self.received = Some(Stream::new(segment.sequence));
        }
        self.note_close(segment, Side::Server);
        let Some(received) = &mut self.received else { return };
        received.advance(segment);
        if let Some(acknowledged) = segment.acknowledged {
            self.sent.reaches(acknowledged);
        }
        if self.reply.is_none() && received.extend_start(segment) {
            self.reply = Reply::read(&received.start);
            received.start.truncate(reply::PREFIX_BYTES);
            received.start.shrink_to_fit();
        }
        self.server_complained |= self.reply == Some(Reply::Http2) && reply::has_protocol_complaint(segment.payload);
    }

    fn note_close(&mut self, segment: &Segment, side: Side) {
        if segment.fin || segment.rst {
            self.first_to_close.get_or_insert(side);
        }
        self.is_reset |= segment.rst;
    }

    /// The memory that its unfinished opening takes.
    pub fn held_bytes(&self) -> usize {
        self.sent.start.capacity()
    }

    /// Takes the opening as it stands.
    pub fn stop_reading(&mut self) {
        self.opening.is_whole = true;
        self.sent.start = Vec::new();
    }

    /// Whether no later segment would change the verdict.
    pub fn is_settled(&self) -> bool {
        let server_closed = self.received.as_ref().is_some_and(|stream| stream.is_closed);
        let is_over = self.is_reset || (server_closed && self.sent.is_closed);
        is_over || (self.opening.is_whole && (server_closed || self.outcome_by_reply().is_some()))
    }

    pub fn is_overdue(&self, now: Instant) -> bool {
        let is_silent = self.received.is_some() && self.opening.protocol == Protocol::Empty && !self.sent.is_closed;
        now.saturating_duration_since(self.since) > if is_silent { SILENT_CLIENT_TIMEOUT } else { REPLY_TIMEOUT }
    }

    /// `None` if the server never accepted, so that there was no connection.
    pub fn verdict(self) -> Option<Verdict> {
        let server_spoke = self.received.as_ref()?.has_spoken;
        let protocol = match self.opening.protocol {
            Protocol::Empty if self.sent.has_spoken => Protocol::Other,
            protocol => protocol,
        };
        // An HTTP/2 server sends SETTINGS before it reads, so they are no answer.
        let is_unanswered = !server_spoke || self.reply == Some(Reply::Http2);
        let outcome = match (self.outcome_by_reply(), self.first_to_close) {
            _ if protocol == Protocol::Empty => Outcome::Unknown,
            (Some(outcome), _) => outcome,
            (None, Some(Side::Server)) if is_unanswered => Outcome::Rejected,
            (None, None) if protocol == Protocol::Proxy && self.reply == Some(Reply::Http2) => Outcome::Served,
            (None, _) => Outcome::Unknown,
        };
        Some(Verdict { client: self.client, server: self.server, protocol, outcome, request: self.opening.request })
    }

    /// `None` while it depends on who hangs up.
    fn outcome_by_reply(&self) -> Option<Outcome> {
        use Protocol::{Empty, Http1, Http2, Other, Proxy, Tls, TlsH2};
        Some(match (self.opening.protocol, self.reply?) {
            (Http2, Reply::Http2)
            | (TlsH2, Reply::TlsHandshake)
            | (Http1, Reply::Http1 | Reply::BadRequest)
            | (Proxy, Reply::Http1 | Reply::TlsHandshake) => Outcome::Served,
            // Whether it then serves a client without h2 is hidden by the encryption.
            (Tls, Reply::TlsHandshake) => Outcome::Unknown,
            (Proxy | Other | Empty, Reply::Http2) if !self.server_complained => return None,
            (Proxy | Other | Empty, Reply::Other | Reply::Http1 | Reply::TlsHandshake) => Outcome::Unknown,
            _ => Outcome::Rejected,
        })
    }
}
