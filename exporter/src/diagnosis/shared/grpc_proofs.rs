//! What taps and logs show of wrong traffic on a gRPC port.

use jiff::SignedDuration;

use crate::diagnosis::model::Proof;
use crate::facts::{Flow, ObjectRef, Observation, Pod, Probe, ProbeMethod, Signal, Source, View};

/// One stray request is somebody trying something out.
const LEAST_CONNECTIONS: u32 = 3;

const SERVED_LATELY: SignedDuration = SignedDuration::from_mins(2);

/// The clients that a tap sees the port turn away, again and again. Where it serves others of
/// the same protocol meanwhile, it was restarting or overloaded, and the protocol is not at fault.
pub fn tapped<'a>(view: &View<'a>, server: &ObjectRef, port: u16) -> Vec<Proof<'a>> {
    let (Some(traffic), port) = (view.traffic(), (server.clone(), port)) else { return Vec::new() };
    let is_wrong = |flow: &&Flow| {
        let is_served = traffic
            .served(&port, flow.opening.protocol)
            .is_some_and(|served| flow.recurrence.last.duration_since(served) < SERVED_LATELY);
        flow.recurrence.count >= LEAST_CONNECTIONS && traffic.goes_on(flow, view.now) && !is_served
    };
    traffic.rejected.get(&port).into_iter().flatten().filter(is_wrong).map(Proof::Tapped).collect()
}

/// What gRPC servers keep logging about their clients, with the pod that logs it.
pub fn logged<'a>(view: &View<'a>) -> impl Iterator<Item = (&'a Pod, &'a Observation)> {
    let is_complaint = |record: &&Observation| {
        matches!(record.signal, Signal::WrongOpening(_))
            && record.count >= LEAST_CONNECTIONS
            && record.recurrence().goes_on(view.now)
    };
    view.source(Source::Logs)
        .visible::<Observation>()
        .filter(is_complaint)
        .filter_map(|record| Some((view.pod(&record.about.key).found()?, record)))
}

/// What shows that the port of a `grpc` probe, which speaks only plaintext, turns plaintext away.
pub fn plaintext_probe_proofs<'a>(view: &View<'a>, server: &ObjectRef, pod: &Pod, probe: &Probe) -> Vec<Proof<'a>> {
    let Some(port) = probe.port.filter(|_| probe.method == ProbeMethod::Grpc) else { return Vec::new() };
    let is_ours = |logger: &Pod| *pod.spec.grpc_ports == [port] && view.workload_of(logger) == *server;
    let logged = logged(view).filter(|(logger, _)| is_ours(logger)).map(|(_, record)| Proof::Said(record));
    tapped(view, server, port).into_iter().chain(logged).filter(Proof::may_be_a_grpc_probe).collect()
}
