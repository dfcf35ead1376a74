//! Which ports serve gRPC, which taps watch them, and what has connected to them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::sync::Arc;

use crate::facts::{Fact, Key, Labels, Name, ObjectRef, Phase, Place, Pod, Protocol, Service, Source, Summary, View};

#[derive(Clone, Debug)]
pub struct Connections {
    pub workload: ObjectRef,
    pub port: u16,
    pub protocol: Protocol,
    pub count: u64,
}

/// The gRPC ports of one namespace.
#[derive(Debug, PartialEq)]
pub struct Servers {
    /// For each port of each workload, one pod of each revision: a ready one, if there is any.
    pub revisions: BTreeMap<(ObjectRef, u16), Vec<Key>>,
    selectors: Selectors,
}

impl Summary for Servers {
    fn outlasts(&self, before: Option<&Pod>, after: Option<&Pod>) -> bool {
        self.selectors.select_neither(before, after)
    }
}

/// The same ports, each with its pod's node. Pods on the node's network are left out.
#[derive(Debug, PartialEq)]
struct Listeners(Vec<(Name, SocketAddr)>, Selectors);

impl Summary for Listeners {
    fn outlasts(&self, before: Option<&Pod>, after: Option<&Pod>) -> bool {
        self.1.select_neither(before, after)
    }
}

/// Those of a namespace's gRPC Services.
#[derive(Debug, PartialEq)]
struct Selectors(Vec<Labels>);

impl Selectors {
    fn of(view: &View, namespace: &Name) -> Self {
        Self(services_in(view, namespace).into_iter().map(|service| service.selector.clone()).collect())
    }

    fn select_neither(&self, before: Option<&Pod>, after: Option<&Pod>) -> bool {
        let may_serve = |pod: &Pod| pod.concerns_grpc() || self.0.iter().any(|selector| selector.select(&pod.labels));
        !before.into_iter().chain(after).any(may_serve)
    }
}

/// The ports that a pod's spec, or a Service that selects it, calls gRPC.
pub fn ports_of(view: &View, pod: &Pod) -> BTreeSet<u16> {
    let services = view.services_selecting(&pod.key.namespace, &pod.labels);
    let exposed = services.into_iter().flat_map(|service| &service.ports);
    let by_services = exposed.filter(|port| port.is_grpc()).filter_map(|port| pod.spec.resolve(&port.target));
    by_services.chain(pod.spec.grpc_ports.iter().copied()).filter(|_| pod.is_active()).collect()
}

fn services_in<'a>(view: &View<'a>, namespace: &Name) -> Vec<&'a Service> {
    let mut services = view.visible_in::<Service>(namespace);
    services.retain(|service| service.concerns_grpc());
    services
}

fn ports_in<'a>(view: &View<'a>, namespace: &Name) -> Vec<(&'a Pod, u16)> {
    let pods = view.visible_in::<Pod>(namespace);
    let are_twins = |one: &&Pod, next: &&Pod| {
        (&one.labels, &one.spec, one.is_active()) == (&next.labels, &next.spec, next.is_active())
    };
    let mut all = Vec::new();
    for twins in pods.chunk_by(are_twins) {
        let ports = ports_of(view, twins[0]);
        all.extend(twins.iter().flat_map(|pod| ports.iter().map(|port| (*pod, *port))));
    }
    all
}

pub fn servers(view: &View) -> Vec<Arc<Servers>> {
    let summary = |namespace: &Name| view.summary(Place::Namespace(namespace.clone()), || servers_in(view, namespace));
    view.namespaces_with_grpc().into_iter().map(summary).collect()
}

fn servers_in(view: &View, namespace: &Name) -> Servers {
    let mut revisions = BTreeMap::<_, Vec<&Pod>>::new();
    for (pod, port) in ports_in(view, namespace) {
        let pods = revisions.entry((view.workload_of(pod), port)).or_default();
        match pods.iter_mut().find(|known| is_called_alike(known, pod)) {
            Some(known) if pod.ready && !known.ready => *known = pod,
            Some(_) => {}
            None => pods.push(pod),
        }
    }
    let keys = |pods: Vec<&Pod>| pods.into_iter().map(|pod| pod.key.clone()).collect();
    Servers {
        revisions: revisions.into_iter().map(|(port, pods)| (port, keys(pods))).collect(),
        selectors: Selectors::of(view, namespace),
    }
}

/// Whole specs will not do, since more is kept of a failing pod's than of its healthy twin's.
fn is_called_alike(Pod { spec: one, .. }: &Pod, Pod { spec: other, .. }: &Pod) -> bool {
    one == other
        || (&one.containers, &one.grpc_ports, &one.scrape) == (&other.containers, &other.grpc_ports, &other.scrape)
}

fn listeners_in(view: &View, namespace: &Name) -> Listeners {
    let ports = ports_in(view, namespace).into_iter().filter(|(pod, _)| !pod.spec.host_network);
    let placed = ports.filter_map(|(pod, port)| Some((pod.node.as_ref()?, &pod.addresses, port)));
    let each = placed
        .flat_map(|(node, addresses, port)| addresses.iter().map(move |ip| (node.clone(), SocketAddr::new(ip, port))));
    Listeners(each.collect(), Selectors::of(view, namespace))
}

/// The running taps. One that is still starting would only be counted as unreachable.
pub fn taps(view: &View) -> BTreeMap<Key, SocketAddr> {
    let address = |pod: &Pod| {
        let (container, port) = pod.spec.tap.as_ref()?;
        let has_started =
            pod.containers.iter().any(|status| status.name == *container && (status.ready || status.restarts > 0));
        (pod.is_active() && has_started).then_some((pod.key.clone(), SocketAddr::new(pod.addresses.first()?, *port)))
    };
    view.pods_with_tap().filter_map(address).collect()
}

/// What each node's tap should watch. Nodes without one are left out. None while pods cannot be seen.
pub fn ports_by_node(view: &View) -> Option<BTreeMap<Name, Vec<SocketAddr>>> {
    let is_node_tap = |pod: &&Pod| pod.spec.host_network && pod.phase != Phase::Finished;
    let node_taps = view.pods_with_tap().filter(is_node_tap);
    let mut ports: BTreeMap<Name, Vec<SocketAddr>> =
        node_taps.filter_map(|tap| Some((tap.node.clone()?, Vec::new()))).collect();
    let namespaces = if ports.is_empty() { BTreeSet::new() } else { view.namespaces_with_grpc() };
    for namespace in namespaces {
        for (node, address) in &view.summary(Place::Namespace(namespace.clone()), || listeners_in(view, namespace)).0 {
            ports.get_mut(node).into_iter().for_each(|watched| watched.push(*address));
        }
    }
    view.can_see(Source::Pods).then_some(ports)
}

/// Those that are not gRPC come first.
pub fn connections(view: &View) -> Vec<Connections> {
    let totals = view.traffic().into_iter().flat_map(|traffic| traffic.totals.iter());
    let mut connections: Vec<_> = totals
        .map(|(((workload, port), protocol), total)| Connections {
            workload: workload.clone(),
            port: *port,
            protocol: *protocol,
            count: total.connections,
        })
        .collect();
    connections
        .sort_by_key(|connections| matches!(connections.protocol, Protocol::Http2 | Protocol::TlsH2 | Protocol::Empty));
    connections
}
