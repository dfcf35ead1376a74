use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Object;
use super::meta::{LabelSelector, Metadata, Present, non_empty, port_ref};
use crate::facts::{self, Fact, Kind, Name, PortRef};

wire_types! {
    pub struct Ingress {
        metadata: Metadata,
        spec: IngressSpec,
        status: IngressStatus,
    }

    struct IngressStatus {
        // The API server always writes it, but older recordings lack it.
        load_balancer: Option<LoadBalancer>,
    }

    struct LoadBalancer {
        ingress: Vec<Present>,
    }

    pub struct IngressClass {
        metadata: Metadata,
        spec: ClassSpec,
    }

    struct ClassSpec {
        controller: Name,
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
        resource: Option<Present>,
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
        let Self { metadata, spec, status } = self;
        let annotations = &metadata.annotations;
        let is_nginx = spec.ingress_class_name.contains("nginx") || annotations.ingress_class.contains("nginx");
        // Other controllers choose the protocol by the Service, or by themselves.
        let speaks_http1 = is_nginx
            && !annotations.nginx_backend_protocol.to_uppercase().starts_with("GRPC")
            && annotations.nginx_backend_protocol != "AUTO_HTTP";
        let route = self.route(now);
        let is_http = |backend: &&facts::Backend| {
            speaks_http1 && !annotations.nginx_grpc_services.split(',').any(|name| backend.service.name == name.trim())
        };
        let with_port = |backend: &facts::Backend| Some((backend.service.name.clone(), backend.port.clone()?));
        Some(Box::new(facts::Ingress {
            key: metadata.key(),
            created: metadata.created(now),
            backends: route.backends.iter().filter(is_http).filter_map(with_port).collect(),
            route,
            class: non_empty(&spec.ingress_class_name).unwrap_or_else(|| annotations.ingress_class.as_str().into()),
            has_class_annotation: !annotations.ingress_class.is_empty(),
            has_address: status.load_balancer.as_ref().map(|balancer| !balancer.ingress.is_empty()),
        }))
    }
}

impl Ingress {
    fn route(&self, now: Timestamp) -> facts::Route {
        let Self { metadata, spec, .. } = self;
        let paths = (0..u16::MAX).zip(&spec.rules).flat_map(|(rule_index, rule)| {
            (0..u16::MAX).zip(&rule.http.paths).map(move |(index, path)| (Some((rule_index, index)), &path.backend))
        });
        // cert-manager adds such paths, or whole Ingresses, for the minutes that it takes to prove a domain.
        let is_passing = |service: &ServiceBackend| service.name.starts_with("cm-acme-http-solver-");
        // The AWS controller takes the Service's name for that of an action.
        let is_an_action = |service: &ServiceBackend| service.port.name == "use-annotation";
        let (mut backends, mut has_other_backends) = (Vec::new(), false);
        for (place, backend) in paths.chain([(None, &spec.default_backend)]) {
            match &backend.service {
                _ if metadata.deletion_timestamp.is_some() => {}
                None => has_other_backends |= backend.resource.is_some(),
                Some(service) if is_an_action(service) => has_other_backends = true,
                Some(service) if is_passing(service) => {}
                Some(ServiceBackend { name, port }) => backends.push(facts::Backend {
                    service: metadata.key().sibling(name),
                    port: Some(non_empty(&port.name).map_or(PortRef::Number(port.number), PortRef::Name)),
                    place,
                }),
            }
        }
        facts::Route {
            object: Kind::Ingress.at(&metadata.key()),
            edited: metadata.created(now),
            backends: backends.into(),
            has_other_backends,
            is_a_canary: metadata.annotations.nginx_canary == "true",
            parents: Box::default(),
        }
    }
}

impl Object for IngressClass {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        let is_default = self.metadata.annotations.is_default_ingress_class == "true";
        Some(Box::new(facts::IngressClass {
            name: self.metadata.name.clone(),
            controller: self.spec.controller.clone(),
            is_default,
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
