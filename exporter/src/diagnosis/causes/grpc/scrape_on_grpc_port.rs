use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::misdirection::{Aim, Misdirected};
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Symptom, Verdict, kubectl};
use crate::facts::{Kind, View};

pub const CAUSE: Cause = Cause {
    id: "scrape_on_grpc_port",
    family: Family::Grpc,
    wait: LONG_WAIT,
    title: "Prometheus is told to scrape a gRPC port",
    meaning: "A ServiceMonitor, a PodMonitor or a `prometheus.io/scrape` annotation covers a gRPC port, so those scrapes \
              fail. An annotation without a port covers every declared one. From configuration alone this is `info`; \
              the server's log or a tap confirms it.",
    fix: "Name the metrics port in the monitor, or in `prometheus.io/port`.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Misdirected(misdirected @ Misdirected { aim: Some(Aim::Scrape(object)), .. }) = &symptom.stuck else {
        return None;
    };
    let (culprit, change) = match object.kind {
        Kind::ServiceMonitor | Kind::PodMonitor => (object.to_string(), "Name the metrics port in its endpoints"),
        _ => (format!("The scrape annotation of {object}"), "Set prometheus.io/port to the metrics port"),
    };
    Some(Verdict {
        object: object.clone(),
        subject: misdirected.subject(),
        certainty: Certainty::confirmed_if(!misdirected.proofs.is_empty()),
        conclusive: true,
        summary: format!("{culprit} has Prometheus scrape {}", misdirected.target()),
        evidence: misdirected.evidence(),
        fix: vec![kubectl::template_step(change, object)],
    })
}
