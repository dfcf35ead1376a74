use crate::diagnosis::model::{
    Cause, Certainty, Depth, Family, LONG_WAIT, Sender, Stuck, Symptom, Verdict, WrongTraffic,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Kind, View};

pub const CAUSE: Cause = Cause {
    id: "scrape_on_grpc_port",
    family: Family::Grpc,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Prometheus is told to scrape a gRPC port",
    meaning: "A ServiceMonitor, a PodMonitor or a `prometheus.io/scrape` annotation covers a gRPC port, so those scrapes \
              fail. An annotation without a port covers every declared one. From configuration alone this is `info`; \
              the server's log or a tap confirms it.",
    fix: "Name the metrics port in the monitor, or in `prometheus.io/port`.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::WrongTraffic(wrong_traffic @ WrongTraffic { sender: Some(Sender::Scrape(object)), .. }) = &symptom.stuck
    else {
        return None;
    };
    let (culprit, change) = match object.kind {
        Kind::ServiceMonitor | Kind::PodMonitor => (object.to_string(), "Name the metrics port in its endpoints"),
        _ => (format!("The scrape annotation of {object}"), "Set prometheus.io/port to the metrics port"),
    };
    Some(Verdict {
        object: object.clone(),
        subject: wrong_traffic.subject(),
        certainty: Certainty::confirmed_if(!wrong_traffic.proofs.is_empty()),
        conclusive: true,
        summary: format!("{culprit} has Prometheus scrape {}", wrong_traffic.target()),
        evidence: wrong_traffic.evidence(),
        fix: vec![kubectl::template_step(change, object)],
    })
}
