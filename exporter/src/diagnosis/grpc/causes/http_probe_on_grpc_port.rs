use serde_json::json;

use crate::diagnosis::grpc::senders;
use crate::diagnosis::model::{
    Cause, Certainty, Depth, FailingContainer, Family, Proof, SHORT_WAIT, Sender, Step, Stuck, Symptom, Verdict,
    WrongTraffic,
};
use crate::diagnosis::shared::{grpc_proofs, kubectl};
use crate::facts::{Kind, Name, ObjectRef, Probe, Role, View};

pub const CAUSE: Cause = Cause {
    id: "http_probe_on_grpc_port",
    family: Family::Grpc,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "An httpGet probe calls a gRPC port",
    meaning: "The kubelet's httpGet probe speaks HTTP/1.1, which a gRPC server does not, so the probe can never pass. \
              From configuration alone this is `info`, since some servers speak both; the probe's own error, the \
              server's log or a tap confirms it.",
    fix: "Use a `grpc` probe if the server has the gRPC health service, and a `tcpSocket` probe if not.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let wrong_traffic = match &symptom.stuck {
        Stuck::WrongTraffic(wrong_traffic) => WrongTraffic::clone(wrong_traffic),
        Stuck::Container(failing) => proven(view, &symptom.object, *failing)?,
        _ => return None,
    };
    let (Some(Sender::Probe { container, probe }), Some(port)) = (&wrong_traffic.sender, wrong_traffic.port) else {
        return None;
    };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: (*container).clone(),
        certainty: Certainty::confirmed_if(!wrong_traffic.proofs.is_empty()),
        // While it starts, a server that speaks both protocols looks the same.
        conclusive: !wrong_traffic.proofs.is_empty()
            || view.replicas(&symptom.object).iter().all(|pod| view.age(pod.changed) > probe.allowance()),
        summary: format!(
            "The {} probe of container {container} sends HTTP/1.1 to {}",
            probe.kind,
            wrong_traffic.target()
        ),
        evidence: wrong_traffic.evidence(),
        fix: vec![
            tcp_probe_step(view, &symptom.object, container, port),
            Step::say(format!(
                "If the server has the gRPC health service, `grpc: {{port: {port}}}` is the better probe"
            )),
        ],
    })
}

/// A failing container is blamed on this only with proof.
fn proven<'a>(
    view: &View<'a>,
    server: &ObjectRef,
    FailingContainer { pod, container, .. }: FailingContainer<'a>,
) -> Option<WrongTraffic<'a>> {
    container.probes.iter().find_map(|probe: &'a Probe| {
        let (port, sender) = (probe.http_port()?, Sender::Probe { container: &container.name, probe });
        // A log does not say which port it is about.
        let is_the_grpc_port = *pod.spec.grpc_ports == [port] || senders::only_port(pod, None) == Some(port);
        let logged = grpc_proofs::logged(view)
            .filter(|(logger, _)| logger.key == pod.key && is_the_grpc_port)
            .map(|(_, record)| Proof::Said(record));
        let mut proofs: Vec<Proof> = grpc_proofs::tapped(view, server, port)
            .into_iter()
            .chain(logged)
            .filter(|proof| sender.accounts_for(proof))
            .collect();
        proofs.extend(senders::probe_event(view, pod, &container.name, probe).map(Proof::Said));
        (!proofs.is_empty()).then(|| WrongTraffic {
            server: server.clone(),
            port: Some(port),
            sender: Some(sender),
            proofs,
        })
    })
}

/// Changes every probe of the container that calls the port, not only the one that was caught.
fn tcp_probe_step(view: &View, workload: &ObjectRef, container: &Name, port: u16) -> Step {
    const CHANGE: &str = "Probe the port with a TCP connection instead";
    let pods = view.replicas(workload);
    let spec = pods
        .iter()
        .flat_map(|pod| &pod.spec.containers)
        .find(|spec| spec.name == *container && spec.role == Role::Main);
    let (Some(spec), Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet) = (spec, &workload.kind) else {
        return kubectl::template_step(CHANGE, workload);
    };
    let mut change = json!({"name": container});
    for probe in spec.probes.iter().filter(|probe| probe.http_port() == Some(port)) {
        change[format!("{}Probe", probe.kind)] = json!({"httpGet": null, "tcpSocket": {"port": port}});
    }
    let patch = json!({"spec": {"template": {"spec": {"containers": [change]}}}});
    Step::run(format!("{CHANGE}, here and in its manifest"), kubectl::patch_lists(workload, &patch))
}
