//! What the taps have counted, with addresses turned into workloads while they still mean those.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::net::{IpAddr, Ipv4Addr};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::bounds::{self, Bound};
use super::{Record, Windows};
use crate::facts::{Key, Name, Node, ObjectRef, Phase, Pod, Recurrence, Source, View};

/// Where Istio's sidecar connects from, on behalf of any client.
const MESH_INBOUND: IpAddr = IpAddr::V4(Ipv4Addr::new(127, 0, 0, 6));

/// One row of a tap's `/api/v1/connections`. Its count is cumulative.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TapRow {
    #[serde(flatten)]
    pub id: TapRowId,
    pub count: u64,
    pub last: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TapRowId {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub client: Option<IpAddr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<IpAddr>,
    pub port: u16,
    #[serde(flatten)]
    pub opening: Opening,
    pub first: Timestamp,
}

/// How a connection began, and how the server took it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Opening {
    pub protocol: Protocol,
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub method: Name,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub path: Name,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub user_agent: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Protocol {
    Http2,
    TlsH2,
    Tls,
    Http1,
    Proxy,
    Empty,
    /// Also whatever a newer tap may call it.
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Served,
    Rejected,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Client {
    /// A workload or a node.
    Known(ObjectRef),
    /// An address that is neither a pod's nor a node's.
    Outside,
    /// The tap's table was full, a mesh hides the address, or it may be in a namespace that is not watched.
    Unrecorded,
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Known(object) => object.fmt(f),
            Self::Outside => f.write_str("Something outside the cluster's pods and nodes"),
            Self::Unrecorded => f.write_str("An unknown client"),
        }
    }
}

/// A port of a workload.
pub type ServerPort = (ObjectRef, u16);

#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub connections: u64,
    last: Timestamp,
    /// When the server last answered one in its own protocol.
    pub served: Option<Timestamp>,
}

impl Record for Total {
    const BOUND: Bound = bounds::CONNECTION_TOTAL;

    fn time(&self) -> Timestamp {
        self.last
    }
}

/// Like connections from one client that the server turned away.
#[derive(Debug)]
pub struct Flow {
    pub client: Client,
    /// The newest. Their paths may differ.
    pub opening: Opening,
    pub recurrence: Recurrence,
    tap: Key,
}

impl Record for Flow {
    const BOUND: Bound = bounds::REJECTED_FLOWS;

    fn time(&self) -> Timestamp {
        self.recurrence.last
    }

    fn priority(&self) -> u32 {
        self.recurrence.count
    }
}

/// A tap's last. It is kept for as long as the tap's pod, or the next would be counted whole.
#[derive(Debug)]
struct Reading {
    time: Timestamp,
    counts: HashMap<TapRowId, u64>,
}

#[derive(Debug, Default)]
pub struct Traffic {
    unread: Vec<(Key, Vec<TapRow>)>,
    readings: HashMap<Key, Reading>,
    pub totals: Windows<(ServerPort, Protocol), Total>,
    pub rejected: Windows<ServerPort, Flow>,
}

impl Traffic {
    pub fn receive(&mut self, tap: Key, rows: Vec<TapRow>) {
        self.unread.retain(|(known, _)| *known != tap);
        self.unread.push((tap, rows));
    }

    /// Adds what is new in the readings received.
    pub(super) fn add_readings(&mut self, view: &View) {
        let mut news = Vec::new();
        for (tap, rows) in std::mem::take(&mut self.unread) {
            let Some(pod) = view.pod(&tap).found() else { continue };
            let reading =
                Reading { time: view.now, counts: rows.iter().map(|row| (row.id.clone(), row.count)).collect() };
            let before = self.readings.insert(tap, reading).map(|reading| reading.counts).unwrap_or_default();
            let added = |row: TapRow| (pod, row.count.saturating_sub(before.get(&row.id).copied().unwrap_or(0)), row);
            news.extend(rows.into_iter().map(added).filter(|(_, added, _)| *added > 0));
        }
        if !news.is_empty() {
            let addresses = news.iter().flat_map(|(.., row)| [row.id.client, row.id.server]).flatten().collect();
            let owners = AddressOwners::of(view, &addresses);
            for (tap, added, row) in news {
                self.add(view, &owners, tap, added, row);
            }
        }
        self.readings.retain(|tap, _| !view.pod(tap).is_absent());
    }

    /// A tap that cannot be read has not shown that the flow has stopped.
    pub fn goes_on(&self, flow: &Flow, now: Timestamp) -> bool {
        flow.recurrence.goes_on(self.readings.get(&flow.tap).map_or(now, |reading| reading.time))
    }

    pub fn served(&self, port: &ServerPort, protocol: Protocol) -> Option<Timestamp> {
        self.totals.latest(&(port.clone(), protocol))?.served
    }

    fn add(&mut self, view: &View, owners: &AddressOwners, tap: &Pod, added: u64, row: TapRow) {
        let Some(server) = owners.server(tap, &row) else { return };
        let (server_port, last) = ((view.workload_of(server), row.id.port), row.last.min(view.now));
        let client = owners.client(view, server, &row);
        let opening = row.id.opening;
        let totals = self.totals.entry((server_port.clone(), opening.protocol));
        let before = totals.pop().unwrap_or(Total { connections: 0, last, served: None });
        totals.push(Total {
            connections: before.connections.saturating_add(added),
            last: before.last.max(last),
            served: before.served.max((opening.outcome == Outcome::Served).then_some(last)),
        });
        if opening.outcome != Outcome::Rejected || opening.protocol == Protocol::Empty {
            return;
        }

        let first = if added == row.count { row.id.first.min(last) } else { last };
        let mut new = Flow {
            client,
            opening,
            recurrence: Recurrence::new(first, last, added.try_into().unwrap_or(u32::MAX)),
            tap: tap.key.clone(),
        };
        let flows = self.rejected.entry(server_port);
        let is_like = |flow: &&mut Flow| {
            flow.client == new.client
                && flow.opening == Opening { path: flow.opening.path.clone(), ..new.opening.clone() }
        };
        if let Some(flow) = flows.iter_mut().find(is_like) {
            new.recurrence = flow.recurrence.followed_by(new.recurrence);
            *flow = new;
        } else {
            flows.push(new);
        }
    }
}

/// The owners of a few addresses, from one pass over the pods. An index would cost memory for
/// every pod, in clusters that have no tap too.
struct AddressOwners<'a> {
    pods: HashMap<IpAddr, &'a Pod>,
    nodes: HashMap<IpAddr, &'a Name>,
}

impl<'a> AddressOwners<'a> {
    fn of(view: &View<'a>, addresses: &HashSet<IpAddr>) -> Self {
        // A finished pod keeps its address in its status after that has been given to another.
        let pods = view.visible::<Pod>().filter(|pod| !pod.spec.host_network && pod.phase != Phase::Finished);
        let pods = pods.flat_map(|pod| pod.addresses.iter().map(move |address| (address, pod)));
        let nodes = view.visible::<Node>().flat_map(|node| node.addresses.iter().map(|address| (*address, &node.name)));
        Self { pods: pods.filter(|(address, _)| addresses.contains(address)).collect(), nodes: nodes.collect() }
    }

    fn pod(&self, address: IpAddr, at: Timestamp) -> Option<&'a Pod> {
        self.pods.get(&address).copied().filter(|pod| pod.created <= at)
    }

    /// A tap is believed only about its own pod or, if it is on the node's network, its own node.
    /// Where a pod has a tap of its own, the node's would count each connection again.
    fn server(&self, tap: &'a Pod, row: &TapRow) -> Option<&'a Pod> {
        if !tap.spec.host_network || tap.spec.grpc_ports.contains(&row.id.port) {
            return Some(tap);
        }
        self.pod(row.id.server?, row.last).filter(|server| server.node == tap.node && server.spec.tap.is_none())
    }

    fn client(&self, view: &View, server: &Pod, row: &TapRow) -> Client {
        let Some(address) = row.id.client.filter(|address| *address != MESH_INBOUND) else { return Client::Unrecorded };
        let node = |name: &Name| Client::Known(ObjectRef::node(name));
        match (self.pod(address, row.last), self.nodes.get(&address), &server.node) {
            _ if address.is_loopback() => Client::Known(view.workload_of(server)),
            (Some(pod), ..) => Client::Known(view.workload_of(pod)),
            (_, Some(name), _) => node(name),
            // The kubelet's probes come from an address of the network plugin's choosing.
            (.., Some(name)) if row.id.opening.is_probe() => node(name),
            _ if view.sees_all_of(Source::Pods) => Client::Outside,
            _ => Client::Unrecorded,
        }
    }
}

impl Opening {
    pub fn is_probe(&self) -> bool {
        self.user_agent.starts_with("kube-probe/")
    }
}

/// As much of a request's path as says what kind of request it is. The rest may be private.
pub fn telling_path(path: &str) -> Name {
    let is_word = |word: &str, most: usize| {
        word.len() <= most && word.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    let Some(path) = path.strip_prefix('/') else { return Name::default() };
    let segments: Vec<&str> = path.split('/').take(3).collect();
    let is_a_grpc_call = matches!(segments[..], [service, method] if service.contains('.') && is_word(service, 80) && is_word(method, 40));
    let is_kept =
        |index: usize, segment: &str| is_a_grpc_call || segment == "metrics" || (index == 0 && is_word(segment, 20));
    let kept = segments.iter().enumerate().map(|(index, segment)| if is_kept(index, segment) { segment } else { "*" });
    format!("/{}", kept.collect::<Vec<_>>().join("/")).as_str().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_keeps_its_kind_and_loses_its_secrets() {
        let cases = [
            ("/", "/"),
            ("/healthz", "/healthz"),
            ("/q/metrics", "/q/metrics"),
            ("/shop.v1.Cart/Add", "/shop.v1.Cart/Add"),
            ("/hooks/hunter2;id=1/a@example.com/x", "/hooks/*/*"),
            ("/aVeryLongTokenThatIsNoWord", "/*"),
            ("http://user:hunter2@host/", ""),
        ];
        for (path, kept) in cases {
            assert_eq!((&*telling_path(path), &*telling_path(kept)), (kept, kept));
        }
    }
}
