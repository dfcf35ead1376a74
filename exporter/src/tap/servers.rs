//! Which servers' connections count.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Every outgoing connection to a watched port looks like a new address of ours, so asking is rationed.
const ADDRESSES_STAY_FRESH: Duration = Duration::from_millis(250);

pub enum Servers {
    /// These ports, on this network namespace's own addresses.
    Own { ports: BTreeSet<u16>, addresses: HashSet<IpAddr>, read_at: Instant },
    /// The pods of a node.
    Listed(HashSet<SocketAddr>),
}

impl Servers {
    pub fn own(ports: Vec<u16>) -> Result<Self> {
        let addresses = own_addresses().context("cannot list this network's addresses")?;
        Ok(Self::Own { ports: ports.into_iter().collect(), addresses, read_at: Instant::now() })
    }

    pub fn ports(&self) -> BTreeSet<u16> {
        match self {
            Self::Own { ports, .. } => ports.clone(),
            Self::Listed(servers) => servers.iter().map(SocketAddr::port).collect(),
        }
    }

    pub fn contains(&mut self, server: SocketAddr, now: Instant) -> bool {
        match self {
            Self::Listed(servers) => servers.contains(&server),
            Self::Own { ports, .. } if !ports.contains(&server.port()) => false,
            Self::Own { .. } if server.ip().is_loopback() => true,
            Self::Own { addresses, read_at, .. } => {
                if !addresses.contains(&server.ip()) && now.saturating_duration_since(*read_at) > ADDRESSES_STAY_FRESH {
                    *read_at = now;
                    match own_addresses() {
                        Ok(fresh) => *addresses = fresh,
                        Err(error) => tracing::debug!(%error, "cannot list this network's addresses"),
                    }
                }
                addresses.contains(&server.ip())
            }
        }
    }
}

fn own_addresses() -> io::Result<HashSet<IpAddr>> {
    Ok(if_addrs::get_if_addrs()?.iter().map(if_addrs::Interface::ip).collect())
}
