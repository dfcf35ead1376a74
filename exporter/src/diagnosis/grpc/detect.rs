//! Wrong traffic on gRPC ports. Nothing is stuck by it, so nothing can wait on it.

use std::collections::BTreeMap;

use super::senders;
use crate::diagnosis::model::{Proof, Sender, Severity, Stuck, Symptom, Symptoms, WrongTraffic};
use crate::diagnosis::shared::grpc_proofs;
use crate::facts::{Client, Kind, ObjectRef, Pod, Probe, ProbeMethod, Protocol, Signal, View, WrongOpening};
use crate::measures::grpc;

const STEADY_COUNT: u32 = 10;
const STEADY_PER_MINUTE: f64 = 0.9;

#[derive(Default)]
struct Port<'a> {
    /// One pod for each revision of the workload.
    pods: Vec<&'a Pod>,
    logged: Vec<Proof<'a>>,
}

pub fn wrong_traffic(found: &mut Symptoms) {
    let view = found.view;
    found.add([], || detect(view));
}

fn detect<'a>(view: &View<'a>) -> Vec<Symptom<'a>> {
    let mut ports = BTreeMap::<(ObjectRef, Option<u16>), Port>::new();
    for servers in grpc::servers(view) {
        for ((workload, port), keys) in &servers.revisions {
            let pods = keys.iter().filter_map(|key| view.pod(key).found()).collect();
            ports.insert((workload.clone(), Some(*port)), Port { pods, logged: Vec::new() });
        }
    }
    for (pod, record) in grpc_proofs::logged(view) {
        let grpc_ports = grpc::ports_of(view, pod);
        let grpc_ports = Some(&grpc_ports).filter(|ports| !ports.is_empty());
        // Every server on Netty logs that one, gRPC or not.
        if grpc_ports.is_none() && record.signal == Signal::WrongOpening(WrongOpening::Plaintext) {
            continue;
        }
        ports
            .entry((view.workload_of(pod), senders::only_port(pod, grpc_ports)))
            .or_default()
            .logged
            .push(Proof::Said(record));
    }
    // A sidecar tap is told its ports, which nothing else need call gRPC.
    for (server, port) in view.traffic().into_iter().flat_map(|traffic| traffic.rejected.keys()) {
        ports.entry((server.clone(), Some(*port))).or_default();
    }
    ports.into_iter().flat_map(|((server, port), seen)| on_port(view, &server, port, seen)).map(symptom).collect()
}

fn on_port<'a>(view: &View<'a>, server: &ObjectRef, port: Option<u16>, seen: Port<'a>) -> Vec<WrongTraffic<'a>> {
    let mut proofs = port.map(|port| grpc_proofs::tapped(view, server, port)).unwrap_or_default();
    let is_tapped =
        view.traffic().zip(port).is_some_and(|(traffic, port)| traffic.rejected.contains_key(&(server.clone(), port)));
    proofs.extend(seen.logged);
    // The server's own failing probe is no stray client, and the container's symptom speaks for it.
    if seen.pods.iter().any(|pod| has_failing_grpc_probe(pod, port)) {
        proofs.retain(|proof| !proof.may_be_a_grpc_probe());
    }
    let mut found = Vec::new();
    for (pod, port) in seen.pods.into_iter().zip(std::iter::repeat(port)).filter_map(|(pod, port)| Some((pod, port?))) {
        for sender in senders::senders(view, pod, port) {
            let mut own: Vec<Proof> = proofs.iter().copied().filter(|proof| sender.accounts_for(proof)).collect();
            if let Sender::Probe { container, probe } = sender {
                own.extend(senders::probe_event(view, pod, container, probe).map(Proof::Said));
            }
            found.push(WrongTraffic { server: server.clone(), port: Some(port), sender: Some(sender), proofs: own });
        }
    }
    proofs.retain(|proof| !found.iter().flat_map(|known| &known.sender).any(|sender| sender.accounts_for(proof)));

    // A probe that no pod has any longer is one that has just been fixed.
    proofs.retain(|proof| proof.sent().is_none_or(|(_, opening)| !opening.is_probe()));

    // A log does not say who the client is. Where a tap does, the log only bears it out.
    let (tapped, logged): (Vec<Proof>, Vec<Proof>) =
        proofs.into_iter().partition(|proof| matches!(proof, Proof::Tapped(..)));
    let stray = |proofs| WrongTraffic { server: server.clone(), port, sender: None, proofs };
    let request = |proof: &Proof| proof.sent().map(|(_, opening)| (opening.protocol, opening.method));
    let is_same_request = |tapped: &Proof, logged: &Proof| request(tapped) == request(logged);
    found.extend(tapped.iter().map(|proof| {
        stray(
            [*proof]
                .into_iter()
                .chain(logged.iter().copied().filter(|record| is_same_request(proof, record)))
                .collect(),
        )
    }));
    if !is_tapped && !logged.is_empty() {
        found.push(stray(logged));
    }
    found
}

fn has_failing_grpc_probe(pod: &Pod, port: Option<u16>) -> bool {
    let calls_it = |probe: &Probe| probe.method == ProbeMethod::Grpc && probe.port == port;
    pod.containers()
        .any(|(container, status)| (!status.ready || status.restarts > 0) && container.probes.iter().any(calls_it))
}

fn symptom(wrong_traffic: WrongTraffic) -> Symptom {
    // Scanners find every open port, from outside or, masqueraded, from a node. They are not steady.
    let matters = |proof: &Proof| match proof.sent() {
        _ if wrong_traffic.sender.is_some() => true,
        Some((Client::Known(client), _)) if client.kind != Kind::Node => true,
        Some((Client::Outside, opening)) if opening.protocol != Protocol::Proxy => false,
        _ => proof.recurrence().count >= STEADY_COUNT && proof.recurrence().per_minute() >= STEADY_PER_MINUTE,
    };
    Symptom {
        since: wrong_traffic.proofs.iter().map(|proof| proof.recurrence().first).min(),
        impact: Some(if wrong_traffic.proofs.iter().any(matters) { Severity::Warning } else { Severity::Info }),
        ..Symptom::of(wrong_traffic.server.clone(), Stuck::WrongTraffic(wrong_traffic.into()))
    }
}
