use serde_json::json;

use crate::diagnosis::cause::SHORT_WAIT;
use crate::diagnosis::misdirection::Aim;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Step, Symptom, Verdict, kubectl};
use crate::facts::{Kind, View};

pub const CAUSE: Cause = Cause {
    id: "proxy_downgrades_grpc",
    family: Family::Grpc,
    wait: SHORT_WAIT,
    title: "An Ingress or a mesh carries gRPC calls over HTTP/1",
    meaning: "An nginx Ingress routes to a gRPC port without saying that it is gRPC, or an Istio pod's Service calls that \
              port `http`. The proxy then speaks HTTP/1.1 to the server, and the calls fail through no fault of the \
              caller. From configuration alone this is `info`; the server's log or a tap confirms it.",
    fix: "Give the Ingress the backend protocol `GRPC` (`GRPCS` if the server has TLS), or the Service's port the \
          `appProtocol` `grpc`.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Misdirected(misdirected) = &symptom.stuck else { return None };
    let (object, how, step) = match misdirected.aim.as_ref()? {
        Aim::Ingress(ingress) => {
            let text = "Tell ingress-nginx that the backend is gRPC (GRPCS if it has TLS). That holds for all of this Ingress's backends, so move any that are HTTP to another";
            let annotate = format!(
                "{} --overwrite nginx.ingress.kubernetes.io/backend-protocol=GRPC",
                kubectl::on("annotate", ingress)
            );
            (ingress.clone(), "has nginx send", Step::run(text, annotate))
        }
        Aim::MeshPort(service, port) => {
            let object = Kind::Service.at(&service.key);
            let patch = json!({"spec": {"ports": [{"port": port.number, "appProtocol": "grpc"}]}});
            let command = kubectl::patch_lists(&object, &patch);
            (
                object,
                "calls its port HTTP, so the mesh sends",
                Step::run("Declare the port as gRPC, here and in its manifest", command),
            )
        }
        Aim::Probe { .. } | Aim::Scrape(_) => return None,
    };
    Some(Verdict {
        subject: misdirected.subject(),
        certainty: Certainty::confirmed_if(!misdirected.proofs.is_empty()),
        conclusive: true,
        summary: format!("{object} {how} HTTP/1.1 to {}", misdirected.target()),
        evidence: misdirected.evidence(),
        fix: vec![step],
        object,
    })
}
