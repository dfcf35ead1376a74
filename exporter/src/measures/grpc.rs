//! Which ports serve gRPC, which taps watch them, and what has connected to them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;

use crate::facts::{Key, Name, ObjectRef, Phase, Pod, Protocol, Service, Source, View};

#[derive(Clone, Debug)]
pub struct Connections {
    pub workload: ObjectRef,
    pub port: u16,
    pub protocol: Protocol,
    pub count: u64,
}

/// A pod with the ports that its spec, or a Service that selects it, calls gRPC.
pub struct Server<'a> {
    pub pod: &'a Pod,
    pub ports: BTreeSet<u16>,
}

pub fn servers<'a>(view: &View<'a>) -> Vec<Server<'a>> {
    let mut servers = BTreeMap::<&Key, Server>::new();
    let mut add = |pod: &'a Pod, port: u16| {
        if pod.is_active() {
            servers.entry(&pod.key).or_insert_with(|| Server { pod, ports: BTreeSet::new() }).ports.insert(port);
        }
    };
    for pod in view.concerning_grpc::<Pod>(Source::Pods) {
        pod.spec.grpc_ports.iter().for_each(|port| add(pod, *port));
    }
    let services: Vec<&Service> = view.concerning_grpc(Source::Services).collect();
    for neighbours in services.chunk_by(|a, b| a.key.namespace == b.key.namespace) {
        for pod in view.in_namespace::<Pod>(Source::Pods, &neighbours[0].key.namespace).seen() {
            let ports = neighbours.iter().filter(|service| service.selects(pod)).flat_map(|service| &service.ports);
            ports
                .filter(|port| port.is_grpc())
                .filter_map(|port| pod.spec.resolve(&port.target))
                .for_each(|port| add(pod, port));
        }
    }
    servers.into_values().collect()
}

/// The running taps. One that is still starting would only be counted as unreachable.
pub fn taps(view: &View) -> BTreeMap<Key, SocketAddr> {
    let address = |pod: &Pod| {
        let (container, port) = pod.spec.tap.as_ref()?;
        let has_started =
            pod.containers.iter().any(|status| status.name == *container && (status.ready || status.restarts > 0));
        (pod.is_active() && has_started).then_some((pod.key.clone(), SocketAddr::new(*pod.addresses.first()?, *port)))
    };
    view.concerning_grpc(Source::Pods).filter_map(address).collect()
}

/// What each node's tap should watch. Nodes without one are left out. None while pods cannot be seen.
pub fn ports_by_node(view: &View) -> Option<BTreeMap<Name, Vec<SocketAddr>>> {
    let is_node_tap = |pod: &&Pod| pod.spec.host_network && pod.spec.tap.is_some() && pod.phase != Phase::Finished;
    let node_taps = view.concerning_grpc::<Pod>(Source::Pods).filter(is_node_tap);
    let mut ports: BTreeMap<Name, Vec<SocketAddr>> =
        node_taps.filter_map(|tap| Some((tap.node.clone()?, Vec::new()))).collect();
    let servers = if ports.is_empty() { Vec::new() } else { servers(view) };
    for Server { pod, ports: own } in servers.iter().filter(|server| !server.pod.spec.host_network) {
        let Some(watched) = pod.node.as_ref().and_then(|node| ports.get_mut(node)) else { continue };
        watched
            .extend(pod.addresses.iter().flat_map(|address| own.iter().map(|port| SocketAddr::new(*address, *port))));
    }
    view.can_see(Source::Pods).then_some(ports)
}

/// Those that are not gRPC come first.
pub fn connections(view: &View) -> Vec<Connections> {
    let totals = view.traffic().into_iter().flat_map(|traffic| &traffic.totals);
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
