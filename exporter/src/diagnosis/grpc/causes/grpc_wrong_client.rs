use crate::diagnosis::model::{
    Cause, Certainty, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, WrongTraffic,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Client, Kind, Opening, Protocol, View};

pub const CAUSE: Cause = Cause {
    id: "grpc_wrong_client",
    family: Family::Grpc,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A client keeps speaking the wrong protocol to a gRPC port",
    meaning: "A gRPC server keeps turning a client away: it speaks HTTP/1, TLS to a plaintext port, plaintext to a TLS \
              port, or something else. Whatever the client wants is failing; nothing shows that it harms the server. A \
              tap names the client. A server's log cannot, and the finding is then on the server. A stranger from outside \
              the cluster is only `info`, and so is a node or an unknown client until it comes about once a minute.",
    fix: "Point the client at the server's HTTP port, or make it speak gRPC with the server's TLS setting. To find an \
          unknown client, add a tap to the server's pod.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::WrongTraffic(wrong_traffic) = &symptom.stuck else { return None };
    let WrongTraffic { sender: None, proofs, server, .. } = &**wrong_traffic else {
        return None;
    };
    let (client, opening) = proofs.first()?.sent()?;
    let remedy = match opening.protocol {
        Protocol::Http1 => "Point it at an HTTP port, or make it speak gRPC",
        Protocol::Tls | Protocol::TlsH2 => {
            "The port is plaintext, or its TLS settings do not suit the client. Make the two agree"
        }
        Protocol::Http2 => {
            "The port expects TLS, so turn that on in the client. A kubelet's grpc probe cannot: give it a plaintext port"
        }
        Protocol::Proxy => "Turn off the PROXY protocol for this port in the load balancer",
        Protocol::Other | Protocol::Empty => "Check the address and port that it is given",
    };
    let (object, step) = match &client {
        Client::Known(node) if node.kind == Kind::Node => {
            let pods = format!(
                "kubectl get pods -A -o wide --field-selector spec.hostNetwork=true,spec.nodeName={}",
                kubectl::quote(&node.key.name)
            );
            (
                server,
                Step::run(
                    format!(
                        "{remedy}. It is the node itself, a pod on its network, or a client that the node masquerades"
                    ),
                    pods,
                ),
            )
        }
        Client::Known(workload) => (
            workload,
            Step::run(
                format!("{remedy}. To see how it is configured"),
                format!("{} -o yaml", kubectl::on("get", workload)),
            ),
        ),
        Client::Outside => (
            server,
            Step::run(
                format!("{remedy}. See which Services expose the port"),
                format!("{} get services", kubectl::within(&server.key.namespace)),
            ),
        ),
        Client::Unrecorded => (
            server,
            Step::run(
                format!("{remedy}. A tap in the server's pod would name the client. To see what the server logs"),
                kubectl::on("logs", server),
            ),
        ),
    };
    Some(Verdict {
        object: object.clone(),
        subject: wrong_traffic.subject(),
        certainty: Certainty::Confirmed,
        conclusive: true,
        summary: format!("{client} sends {} to {}", speech(&opening), wrong_traffic.target()),
        evidence: wrong_traffic.evidence(),
        fix: vec![step],
    })
}

fn speech(Opening { protocol, method, user_agent, .. }: &Opening) -> String {
    match protocol {
        Protocol::Http1 => {
            // Enough to recognise the program by. The client chooses this text, and it becomes a label.
            let product: String =
                user_agent.chars().take_while(|c| c.is_ascii_alphanumeric() || "-_./".contains(*c)).take(40).collect();
            let agent = if product.is_empty() { product } else { format!("({product})") };
            let method = if method.chars().all(|c| c.is_ascii_uppercase()) && method.len() <= 10 { method } else { "" };
            ["HTTP/1.1", method, &agent].iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(" ")
        }
        Protocol::Tls | Protocol::TlsH2 => "TLS".into(),
        Protocol::Http2 => "plaintext".into(),
        Protocol::Proxy => "a PROXY header".into(),
        Protocol::Other | Protocol::Empty => "bytes that are not HTTP/2".into(),
    }
}
