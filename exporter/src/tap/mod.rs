//! The tap: counts connections to gRPC ports by what they speak, from copies of a few packets.
//!
//! `filter` (in the kernel) -> `socket` -> `segment` -> `tracker` -> `tally` -> `routes`

mod connection;
mod filter;
mod opening;
mod port_list;
mod privilege;
mod reply;
pub mod routes;
mod segment;
mod servers;
mod socket;
mod tally;
#[cfg(test)]
mod tests;
mod tls;
mod tracker;

use std::collections::HashSet;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jiff::Timestamp;

pub use port_list::PortList;
use segment::Segment;
use servers::Servers;
use socket::PacketSocket;
use tally::Tally;
use tracker::Tracker;

const SWEEP_INTERVAL: Duration = Duration::from_millis(500);

pub struct Tap {
    socket: PacketSocket,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// `None` until a node's tap has its first list.
    servers: Option<Servers>,
    /// Whether the last request for the list was answered; `None` beside one server.
    exporter_is_up: Option<bool>,
    tracker: Tracker,
    tally: Tally,
    packets: u64,
    dropped_packets: u64,
}

impl Tap {
    /// Opens the packet socket, and leaves the calling thread with no capabilities.
    pub fn open() -> Result<Arc<Self>> {
        let socket = privilege::use_once(|| PacketSocket::open(SWEEP_INTERVAL))?;
        Ok(Arc::new(Self { socket, state: Mutex::default() }))
    }

    pub fn watch_own_ports(&self, ports: Vec<u16>) -> Result<()> {
        self.watch(Servers::own(ports)?)
    }

    fn watch_pods(&self, addresses: HashSet<SocketAddr>) -> Result<()> {
        self.watch(Servers::Listed(addresses))
    }

    fn watch(&self, servers: Servers) -> Result<()> {
        let ports = servers.ports();
        let mut state = self.state();
        if state.servers.as_ref().is_none_or(|before| before.ports() != ports) {
            self.socket.pass_only(&filter::program(&ports)?).context("cannot attach the packet filter")?;
            state.tally.expect(&ports);
            tracing::info!(?ports, "watching");
        }
        state.servers = Some(servers);
        Ok(())
    }

    /// Reads packets on a thread of its own, so that no scrape delays it. Returns only on failure.
    pub async fn capture(self: Arc<Self>) -> anyhow::Error {
        match tokio::task::spawn_blocking(move || self.read_packets()).await {
            Ok(Err(error)) => error,
            Err(error) => error.into(),
        }
    }

    fn read_packets(&self) -> Result<Infallible> {
        let mut buffer = vec![0; filter::MOST_PACKET_BYTES];
        let mut last_sweep = Instant::now();
        loop {
            let packet = self.socket.receive(&mut buffer).context("cannot read packets")?;
            let now = Instant::now();
            let state = &mut *self.state();
            let mut count = |verdict| state.tally.count(verdict, Timestamp::now());
            state.packets += u64::from(packet.is_some());
            if let (Some(segment), Some(servers)) = (packet.and_then(Segment::parse), &mut state.servers) {
                state.tracker.observe(&segment, now, |server| servers.contains(server, now), &mut count);
            }
            if now - last_sweep >= SWEEP_INTERVAL {
                last_sweep = now;
                state.tracker.sweep(now, &mut count);
                state.tally.forget_idle_rows(Timestamp::now());
                state.dropped_packets += self.socket.take_drops().context("cannot read the socket's statistics")?;
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
