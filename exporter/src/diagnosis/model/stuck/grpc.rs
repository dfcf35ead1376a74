//! What is known of wrong traffic on a gRPC port.

use crate::diagnosis::model::{Evidence, EvidenceItem, evidence};
use crate::facts::{
    Client, Flow, Kind, Name, ObjectRef, Observation, Opening, Probe, Protocol, Recurrence, Service, ServicePort,
    Signal,
};
use crate::text::count;

#[derive(Clone, Debug)]
pub struct WrongTraffic<'a> {
    pub server: ObjectRef,
    /// None if only the log of a server with no known gRPC port shows it.
    pub port: Option<u16>,
    /// None if no configuration that we can read accounts for the traffic.
    pub sender: Option<Sender<'a>>,
    /// Empty while it is only a hint.
    pub proofs: Vec<Proof<'a>>,
}

/// Configuration that sends HTTP/1 to the port.
#[derive(Clone, Debug)]
pub enum Sender<'a> {
    Probe {
        container: &'a Name,
        probe: &'a Probe,
    },
    /// A monitor, or the workload or Service that has a scrape annotation.
    Scrape(ObjectRef),
    Ingress(ObjectRef),
    /// A mesh takes the protocol from the Service's port.
    MeshPort(&'a Service, &'a ServicePort),
}

#[derive(Clone, Copy, Debug)]
pub enum Proof<'a> {
    Tapped(&'a Flow),
    /// The server's log, or the probe's event.
    Said(&'a Observation),
}

impl Proof<'_> {
    /// Who sent what, as far as it shows.
    pub fn sent(&self) -> Option<(Client, Opening)> {
        match self {
            Self::Tapped(flow) => Some((flow.client.clone(), flow.opening.clone())),
            Self::Said(Observation { signal: Signal::WrongOpening(opening), .. }) => {
                Some((Client::Unrecorded, opening.as_tapped()))
            }
            Self::Said(_) => None,
        }
    }

    pub fn may_be_a_grpc_probe(&self) -> bool {
        self.sent().is_some_and(|(client, opening)| {
            opening.protocol == Protocol::Http2 && !matches!(client, Client::Known(client) if client.kind != Kind::Node)
        })
    }

    pub fn recurrence(&self) -> Recurrence {
        match self {
            Self::Tapped(flow) => flow.recurrence,
            Self::Said(observation) => observation.recurrence(),
        }
    }

    pub fn evidence(&self) -> EvidenceItem {
        match self {
            Self::Said(observation) => (*observation).into(),
            Self::Tapped(Flow { client, opening, recurrence, .. }) => {
                let request = if opening.protocol == Protocol::Http1 {
                    format!(" ({} {})", opening.method, opening.path)
                } else {
                    String::new()
                };
                format!(
                    "{client} has made {}{request}, {:.1} a minute, and the tap saw the server turn each away",
                    count(recurrence.count, "such connection"),
                    recurrence.per_minute()
                )
                .into()
            }
        }
    }
}

impl WrongTraffic<'_> {
    /// "gRPC port 6565 of Deployment shop/api"
    pub fn target(&self) -> String {
        match self.port {
            Some(port) => format!("gRPC port {port} of {}", self.server),
            None => format!("the gRPC port of {}", self.server),
        }
    }

    /// Tells apart findings on an object that aims at several ports.
    pub fn subject(&self) -> Name {
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        format!("{}{port}", self.server.key).as_str().into()
    }

    pub fn evidence(&self) -> Evidence {
        match self.proofs.as_slice() {
            [] => evidence![
                "This is from configuration alone: no probe, log or tap has confirmed it. Some servers speak both protocols on one port"
            ],
            proofs => proofs.iter().take(4).map(Proof::evidence).collect(),
        }
    }
}
