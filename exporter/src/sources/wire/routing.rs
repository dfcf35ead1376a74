use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Object;
use super::meta::{LabelSelector, Metadata, non_empty, port_ref};
use crate::facts::{self, Fact, Kind, Name, PortRef};

wire_types! {
    pub struct Ingress {
        metadata: Metadata,
        spec: IngressSpec,
    }

    struct IngressSpec {
        ingress_class_name: Name,
        default_backend: Backend,
        rules: Vec<Rule>,
    }

    struct Rule {
        http: Paths,
    }

    struct Paths {
        paths: Vec<Path>,
    }

    struct Path {
        backend: Backend,
    }

    struct Backend {
        service: Option<ServiceBackend>,
    }

    struct ServiceBackend {
        name: Name,
        port: BackendPort,
    }

    struct BackendPort {
        name: Name,
        number: u16,
    }

    // The union of ServiceMonitor and PodMonitor.
    pub struct Monitor {
        metadata: Metadata,
        spec: MonitorSpec,
    }

    struct MonitorSpec {
        selector: LabelSelector,
        namespace_selector: NamespaceSelector,
        endpoints: Vec<Endpoint>,
        pod_metrics_endpoints: Vec<Endpoint>,
    }

    struct NamespaceSelector {
        any: bool,
        match_names: Vec<Name>,
    }

    struct Endpoint {
        port: Name,
        port_number: Option<u16>,
        target_port: Option<IntOrString>,
    }
}

impl Object for Ingress {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec } = self;
        let annotations = &metadata.annotations;
        let is_nginx = spec.ingress_class_name.contains("nginx") || annotations.ingress_class.contains("nginx");
        // Other controllers choose the protocol by the Service, or by themselves.
        let speaks_http1 = is_nginx
            && !annotations.nginx_backend_protocol.to_uppercase().starts_with("GRPC")
            && annotations.nginx_backend_protocol != "AUTO_HTTP";
        let paths = spec.rules.iter().flat_map(|rule| &rule.http.paths).map(|path| &path.backend);
        let services = paths.chain([&spec.default_backend]).flat_map(|backend| &backend.service);
        let is_http = |service: &&ServiceBackend| {
            speaks_http1 && !annotations.nginx_grpc_services.split(',').any(|name| service.name == name.trim())
        };
        let port = |port: &BackendPort| non_empty(&port.name).map_or(PortRef::Number(port.number), PortRef::Name);
        let backends =
            services.clone().filter(is_http).map(|service| (service.name.clone(), port(&service.port))).collect();
        Some(Box::new(facts::Ingress {
            key: metadata.key(),
            created: metadata.created(now),
            services: services.map(|service| service.name.clone()).collect(),
            backends,
        }))
    }
}

impl Object for Monitor {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, kind: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec } = self;
        let by_target = |endpoint: &Endpoint| {
            endpoint.port_number.map(PortRef::Number).or(endpoint.target_port.as_ref().map(port_ref))
        };
        let of_services = spec.endpoints.iter().filter(|endpoint| endpoint.port.is_empty()).filter_map(by_target);
        let of_pods = spec
            .pod_metrics_endpoints
            .iter()
            .filter_map(|endpoint| non_empty(&endpoint.port).map(PortRef::Name).or_else(|| by_target(endpoint)));
        let namespaces = match &spec.namespace_selector {
            NamespaceSelector { any: true, .. } => None,
            NamespaceSelector { match_names, .. } if match_names.is_empty() => {
                Some([metadata.namespace.clone()].into())
            }
            NamespaceSelector { match_names, .. } => Some(match_names.as_slice().into()),
        };
        Some(Box::new(facts::Monitor {
            object: kind.clone().at(&metadata.key()),
            selector: spec.selector.shrink(),
            namespaces,
            service_ports: spec.endpoints.iter().filter_map(|endpoint| non_empty(&endpoint.port)).collect(),
            pod_ports: of_services.chain(of_pods).collect(),
        }))
    }
}
