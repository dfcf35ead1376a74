use jiff::{SignedDuration, Timestamp};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Object;
use super::meta::{LabelMap, Metadata, Present, non_empty, port_ref};
use crate::facts::{self, Exposure, Fact, Kind, Name, PortRef};

/// A slice that was last written this soon after it was made may never have had a ready endpoint.
const TIME_TO_FILL: SignedDuration = SignedDuration::from_mins(2);

wire_types! {
    pub struct Service {
        metadata: Metadata,
        spec: ServiceSpec,
        status: ServiceStatus,
    }

    struct ServiceStatus {
        // The API server always writes it, but older recordings lack it.
        load_balancer: Option<LoadBalancer>,
    }

    struct LoadBalancer {
        ingress: Vec<Present>,
    }

    struct ServiceSpec {
        r#type: String,
        load_balancer_class: Name,
        #[serde(rename = "externalIPs")]
        external_ips: Vec<String>,
        #[serde(rename = "clusterIP")]
        cluster_ip: String,
        #[serde(rename = "clusterIPs")]
        cluster_ips: Vec<String>,
        publish_not_ready_addresses: bool,
        selector: LabelMap,
        ports: Vec<Port>,
    }

    struct Port {
        name: Name,
        port: u16,
        target_port: Option<IntOrString>,
        protocol: Name,
        app_protocol: Name,
    }

    pub struct Slice {
        metadata: Metadata,
        endpoints: Vec<Endpoint>,
        // Not an API field: the newest time in `managedFields`, while no endpoint is ready.
        last_write: Option<Timestamp>,
    }

    struct Written {
        metadata: Writes,
    }

    struct Writes {
        managed_fields: Vec<Write>,
    }

    struct Write {
        time: Option<Timestamp>,
    }

    struct Endpoint {
        conditions: EndpointConditions,
    }

    struct EndpointConditions {
        ready: Option<bool>,
    }
}

impl Object for Service {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let port = |port: &Port| facts::ServicePort {
            name: port.name.clone(),
            number: port.port,
            target: port.target_port.as_ref().map_or(PortRef::Number(port.port), port_ref),
            transport: port.protocol.parse().ok(),
            app_protocol: port.app_protocol.clone(),
            retargeted: None,
        };
        let awaits_address = self.spec.r#type == "LoadBalancer"
            && self.status.load_balancer.as_ref().is_some_and(|balancer| balancer.ingress.is_empty())
            && self.spec.external_ips.is_empty()
            && self.metadata.deletion_timestamp.is_none();
        let awaited_address = || facts::AwaitedAddress {
            since: self.metadata.created(now),
            class: non_empty(&self.spec.load_balancer_class),
        };
        Some(Box::new(facts::Service {
            uid: self.metadata.uid(),
            awaited_address: awaits_address.then(|| Box::new(awaited_address())),
            key: self.metadata.key(),
            labels: self.metadata.labels(),
            ports: self.spec.ports.iter().map(port).collect(),
            scrape: self.metadata.annotations.scrape(),
            created: self.metadata.created(now),
            selector: self.spec.selector.clone().into(),
            external: self.spec.r#type == "ExternalName",
            exposure: match self.spec.r#type.as_str() {
                // A cloud takes minutes to remove a load balancer, and the pods are gone by then.
                _ if self.metadata.deletion_timestamp.is_some() => Exposure::None,
                "NodePort" => Exposure::NodePort,
                "LoadBalancer" => Exposure::LoadBalancer,
                _ => Exposure::None,
            },
            // The list begins with the same one.
            addresses: ([&self.spec.cluster_ip].into_iter().chain(self.spec.cluster_ips.iter().skip(1)))
                .filter_map(|address| address.parse().ok())
                .collect(),
            is_headless: self.spec.cluster_ip == "None",
            publishes_unready: self.spec.publish_not_ready_addresses,
        }))
    }
}

impl Slice {
    /// Unset counts as ready.
    fn has_ready_endpoint(&self) -> bool {
        self.endpoints.iter().any(|endpoint| endpoint.conditions.ready != Some(false))
    }
}

impl Object for Slice {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn look_again(&mut self, _: &Kind, json: &[u8]) {
        if !self.has_ready_endpoint() && self.last_write.is_none() {
            let writes = serde_json::from_slice::<Written>(json).unwrap_or_default().metadata.managed_fields;
            self.last_write = writes.iter().filter_map(|write| write.time).max();
        }
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let service = self.metadata.labels.get(&Name::from("kubernetes.io/service-name"))?;
        let has_ready_endpoint = self.has_ready_endpoint();
        let changed = self.metadata.annotations.endpoints_changed.parse().ok();
        Some(Box::new(facts::EndpointSlice {
            service: self.metadata.key().sibling(service),
            has_ready_endpoint,
            lost: self.last_write.max(changed).filter(|written| {
                !has_ready_endpoint && written.duration_since(self.metadata.created(now)) > TIME_TO_FILL
            }),
            changed,
            changed_unseen: changed,
            unready_since: changed.filter(|_| !has_ready_endpoint),
            regained: None,
        }))
    }
}
