//! The connections that are not settled yet, each held once however many interfaces show it.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Instant;

use super::connection::{Connection, Verdict};
use super::segment::Segment;

pub const MOST_CONNECTIONS: usize = 3500;
/// For all unfinished openings together.
pub const MOST_HELD_BYTES: usize = 512 << 10;
const MOST_ALIASES: usize = 3;

/// The server, and the client's first sequence number, which survives NAT when its address does not.
type Id = (SocketAddr, u32);

struct Tracked {
    connection: Connection,
    /// The addresses under which the client has appeared.
    aliases: Vec<SocketAddr>,
}

#[derive(Default)]
pub struct Tracker {
    connections: HashMap<Id, Box<Tracked>>,
    /// From client and server to the sequence number in the `Id`.
    routes: HashMap<(SocketAddr, SocketAddr), u32>,
    held_bytes: usize,
    /// Connections that were judged as they stood, to make room.
    pub evicted: u64,
}

impl Tracker {
    /// Calls `count` once for each connection, when it settles.
    pub fn observe(
        &mut self,
        segment: &Segment,
        now: Instant,
        is_watched: impl FnOnce(SocketAddr) -> bool,
        count: &mut impl FnMut(Verdict),
    ) {
        let (source, destination) = (segment.source, segment.destination);
        if segment.syn && segment.acknowledged.is_none() && is_watched(destination) {
            self.open(segment, now, count);
        }
        let route = |client, server| Some((server, *self.routes.get(&(client, server))?));
        let Some(id) = route(source, destination).or_else(|| route(destination, source)) else { return };
        let Some(Tracked { connection, .. }) = self.connections.get_mut(&id).map(Box::as_mut) else { return };
        self.held_bytes -= connection.held_bytes();
        if id.0 == destination {
            connection.observe_client(segment, now);
        } else {
            connection.observe_server(segment);
        }
        if self.held_bytes + connection.held_bytes() > MOST_HELD_BYTES {
            connection.stop_reading();
        }
        self.held_bytes += connection.held_bytes();
        if connection.is_settled() {
            self.finish(id, count);
        }
    }

    /// Judges the connections that have had their time.
    pub fn sweep(&mut self, now: Instant, count: &mut impl FnMut(Verdict)) {
        let overdue = self.connections.iter().filter(|(_, tracked)| tracked.connection.is_overdue(now));
        for id in overdue.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.finish(id, count);
        }
    }

    /// A copy of a SYN that comes after its connection has settled gets no SYN-ACK, so is never counted.
    fn open(&mut self, syn: &Segment, now: Instant, count: &mut impl FnMut(Verdict)) {
        let (client, server) = (syn.source, syn.destination);
        match self.routes.get(&(client, server)) {
            Some(&sequence) if sequence == syn.sequence => return,
            // The client uses its port again, so the earlier connection is over.
            Some(&earlier) => self.finish((server, earlier), count),
            None => {}
        }
        let id = (server, syn.sequence);
        if self.connections.len() >= MOST_CONNECTIONS && !self.connections.contains_key(&id) {
            self.make_room(count);
        }
        let new = || Box::new(Tracked { connection: Connection::new(syn, now), aliases: Vec::with_capacity(1) });
        let tracked = self.connections.entry(id).or_insert_with(new);
        if tracked.aliases.len() < MOST_ALIASES {
            tracked.aliases.push(client);
            self.routes.insert((client, server), syn.sequence);
        }
    }

    /// Takes the oldest quarter at once, so that a flood does not cost a search for each SYN.
    fn make_room(&mut self, count: &mut impl FnMut(Verdict)) {
        let mut by_age: Vec<_> = self.connections.iter().map(|(id, tracked)| (tracked.connection.since, *id)).collect();
        by_age.sort_unstable();
        for (_, id) in by_age.into_iter().take(MOST_CONNECTIONS / 4) {
            self.evicted += 1;
            self.finish(id, count);
        }
    }

    fn finish(&mut self, id: Id, count: &mut impl FnMut(Verdict)) {
        let Some(tracked) = self.connections.remove(&id) else { return };
        for client in tracked.aliases {
            self.routes.remove(&(client, id.0));
        }
        self.held_bytes -= tracked.connection.held_bytes();
        if let Some(verdict) = tracked.connection.verdict() {
            count(verdict);
        }
    }

    #[cfg(test)]
    pub fn sizes(&self) -> (usize, usize, usize) {
        (self.connections.len(), self.routes.len(), self.held_bytes)
    }
}
