//! What the taps have counted, with addresses turned into workloads while they still mean those.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::net::IpAddr;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Key, Kind, Name, Node, ObjectRef, Phase, Pod, Source, View};

const FORGOTTEN_AFTER: SignedDuration = SignedDuration::from_hours(1);
const MOST_FLOWS: usize = 10_000;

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
    /// The tap's table was full.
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

/// A spell of like connections from one client.
#[derive(Clone, Copy, Debug)]
pub struct Spell {
    pub first: Timestamp,
    pub last: Timestamp,
    pub count: u64,
}

impl Spell {
    /// Whether the next one is not yet well overdue, by the pace so far.
    pub fn goes_on(&self, now: Timestamp) -> bool {
        let gap = self.last.duration_since(self.first).as_secs_f64() / self.count.saturating_sub(1).max(1) as f64;
        let least = if self.count > 1 { 90.0 } else { 900.0 };
        now.duration_since(self.last).as_secs_f64() <= (3.0 * gap).clamp(least, 900.0)
    }

    pub fn per_minute(&self) -> f64 {
        60.0 * self.count.saturating_sub(1) as f64 / self.last.duration_since(self.first).as_secs_f64().max(1.0)
    }
}

#[derive(Debug, Default)]
pub struct Traffic {
    unread: Vec<(Key, Vec<TapRow>)>,
    counted: HashMap<Key, HashMap<TapRowId, u64>>,
    /// Connections in all, and when the last one came.
    pub totals: BTreeMap<(ServerPort, Protocol), (u64, Timestamp)>,
    /// Only those that say something about HTTP/1 or were turned away.
    pub flows: BTreeMap<ServerPort, BTreeMap<(Client, Opening), Spell>>,
}

impl Traffic {
    pub fn receive(&mut self, tap: Key, rows: Vec<TapRow>) {
        self.unread.retain(|(known, _)| *known != tap);
        self.unread.push((tap, rows));
    }

    /// Adds what is new in the readings received. They wait while pods cannot be seen.
    pub fn digest(&mut self, view: &View) {
        if !view.can_see(Source::Pods) {
            return;
        }
        let mut news = Vec::new();
        for (tap, rows) in std::mem::take(&mut self.unread) {
            let Some(pod) = view.pod(&tap).found() else { continue };
            let before = self
                .counted
                .insert(tap, rows.iter().map(|row| (row.id.clone(), row.count)).collect())
                .unwrap_or_default();
            let added = |row: TapRow| (pod, row.count.saturating_sub(before.get(&row.id).copied().unwrap_or(0)), row);
            news.extend(rows.into_iter().map(added).filter(|(_, added, _)| *added > 0));
        }
        if !news.is_empty() {
            let addresses = news.iter().flat_map(|(.., row)| [row.id.client, row.id.server]).flatten().collect();
            let directory = Directory::of(view, &addresses);
            let mut room = MOST_FLOWS.saturating_sub(self.flows.values().map(BTreeMap::len).sum());
            for (tap, added, row) in news {
                self.add(view, &directory, tap, added, row, &mut room);
            }
        }
        self.counted.retain(|tap, _| !view.pod(tap).is_absent());
        self.totals.retain(|_, (_, last)| view.age(*last) < FORGOTTEN_AFTER);
        self.flows.retain(|_, flows| {
            flows.retain(|_, spell| view.age(spell.last) < FORGOTTEN_AFTER);
            !flows.is_empty()
        });
    }

    fn add(&mut self, view: &View, directory: &Directory, tap: &Pod, added: u64, row: TapRow, room: &mut usize) {
        let Some(server) = directory.server(tap, &row) else { return };
        let server_port = (view.workload_of(server), row.id.port);
        let last = row.last.min(view.now);
        let client = directory.client(view, server, &row);
        let opening = row.id.opening;
        let total = self.totals.entry((server_port.clone(), opening.protocol)).or_insert((0, last));
        *total = (total.0.saturating_add(added), total.1.max(last));

        let is_telling = opening.protocol == Protocol::Http1
            || (opening.outcome == Outcome::Rejected && opening.protocol != Protocol::Empty);
        if !is_telling {
            return;
        }
        let flows = self.flows.entry(server_port).or_default();
        let first = if added == row.count { row.id.first.min(last) } else { last };
        let flow = (client, opening);
        match flows.get_mut(&flow) {
            Some(spell) if spell.goes_on(first) => {
                *spell = Spell {
                    first: spell.first.min(first),
                    last: spell.last.max(last),
                    count: spell.count.saturating_add(added),
                }
            }
            Some(spell) => *spell = Spell { first, last, count: added },
            None if *room > 0 => {
                *room -= 1;
                flows.insert(flow, Spell { first, last, count: added });
            }
            None => {}
        }
    }
}

/// The owners of a few addresses, from one pass over the pods. An index would cost memory for
/// every pod, in clusters that have no tap too.
struct Directory<'a> {
    pods: HashMap<IpAddr, &'a Pod>,
    nodes: HashMap<IpAddr, &'a Name>,
}

impl<'a> Directory<'a> {
    fn of(view: &View<'a>, addresses: &HashSet<IpAddr>) -> Self {
        // A finished pod keeps its address in its status after that has been given to another.
        let pods =
            view.visible::<Pod>(Source::Pods).filter(|pod| !pod.spec.host_network && pod.phase != Phase::Finished);
        let pods = pods.flat_map(|pod| pod.addresses.iter().map(move |address| (*address, pod)));
        let nodes = view
            .visible::<Node>(Source::Nodes)
            .flat_map(|node| node.addresses.iter().map(|address| (*address, &node.name)));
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
        let Some(address) = row.id.client else { return Client::Unrecorded };
        let node = |name: &Name| Client::Known(Kind::Node.at(&Key::global(name)));
        match (self.pod(address, row.last), self.nodes.get(&address), &server.node) {
            _ if address.is_loopback() => Client::Known(view.workload_of(server)),
            (Some(pod), ..) => Client::Known(view.workload_of(pod)),
            (_, Some(name), _) => node(name),
            // The kubelet's probes come from an address of the network plugin's choosing.
            (.., Some(name)) if row.id.opening.is_probe() => node(name),
            _ => Client::Outside,
        }
    }
}

impl Opening {
    pub fn is_probe(&self) -> bool {
        self.user_agent.starts_with("kube-probe/")
    }
}
