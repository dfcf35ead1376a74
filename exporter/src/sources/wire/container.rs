use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::environment::{Source, Variable};
use super::meta::{Amounts, Present, non_empty, port_ref, quantity};
use crate::facts::{self, Name, PortRef, ProbeHost, ProbeKind, ProbeMethod, Role};

wire_types! {
    pub struct Container {
        pub name: Name,
        pub image: Name,
        pub restart_policy: String,
        env: Vec<Variable>,
        env_from: Vec<Source>,
        restart_policy_rules: Vec<RestartRule>,
        pub lifecycle: Lifecycle,
        pub resources: Requirements,
        pub ports: Vec<Port>,
        pub startup_probe: Option<Box<Probe>>,
        pub liveness_probe: Option<Box<Probe>>,
        pub readiness_probe: Option<Box<Probe>>,
        // Not an API field: it comes from env and arguments.
        pub heap: Option<Box<facts::Heap>>,
    }

    struct RestartRule {
        exit_codes: ExitCodes,
    }

    struct ExitCodes {
        operator: String,
        values: Vec<i32>,
    }

    pub struct Lifecycle {
        pub post_start: Option<Present>,
    }

    pub struct Port {
        pub name: Name,
        pub container_port: u16,
        pub host_port: u16,
        #[serde(rename = "hostIP")]
        pub host_address: Name,
        pub protocol: Name,
    }

    pub struct Requirements {
        pub requests: Amounts,
        pub limits: Amounts,
    }

    pub struct Probe {
        pub http_get: Option<Box<Endpoint>>,
        pub tcp_socket: Option<Box<Endpoint>>,
        pub grpc: Option<Box<Endpoint>>,
        pub initial_delay_seconds: u32,
        pub period_seconds: Option<u32>,
        pub timeout_seconds: Option<u32>,
        pub failure_threshold: Option<u32>,
    }

    pub struct Endpoint {
        pub scheme: Option<String>,
        pub port: IntOrString,
        pub path: String,
        host: String,
        // Of httpGet.
        protocol: String,
        // Of grpc.
        mode: String,
    }
}

impl Container {
    /// A URL's query can hold a secret, and its host may be private.
    pub fn scrub(&mut self) {
        self.env.retain(Variable::needs_config);
        let probes = [&mut self.startup_probe, &mut self.liveness_probe, &mut self.readiness_probe];
        for probe in probes.into_iter().flatten() {
            for endpoint in probe.http_get.iter_mut().chain(&mut probe.tcp_socket) {
                endpoint.path.truncate(endpoint.path.find('?').unwrap_or(usize::MAX));
                if endpoint.host() == ProbeHost::Other {
                    endpoint.host = "elsewhere".into();
                }
            }
        }
    }

    pub fn config_uses(&self) -> impl Iterator<Item = facts::ConfigUse> {
        let whole = self.env_from.iter().zip(0..=u16::MAX).filter_map(|(source, at)| source.config_use(&self.name, at));
        self.env.iter().filter_map(|variable| variable.config_use(&self.name)).chain(whole)
    }

    pub fn is_sidecar(&self) -> bool {
        self.restart_policy == "Always"
    }

    pub fn probes(&self) -> impl Iterator<Item = (ProbeKind, &Probe)> {
        let probes = [
            (ProbeKind::Startup, &self.startup_probe),
            (ProbeKind::Liveness, &self.liveness_probe),
            (ProbeKind::Readiness, &self.readiness_probe),
        ];
        probes.into_iter().filter_map(|(kind, probe)| Some((kind, probe.as_deref()?)))
    }

    pub fn shrink(&self, role: Role) -> facts::Container {
        let tcp = self.ports.iter().filter(|port| matches!(&*port.protocol, "" | "TCP"));
        let ports: Box<[_]> = tcp.map(|port| (port.name.clone(), port.container_port)).collect();
        let probes = self.probes().map(|(kind, probe)| probe.shrink(kind, &ports)).collect();
        let restart = matches!(self.restart_policy.as_str(), "Never" | "OnFailure").then(|| facts::RestartPolicy {
            on_failure: self.restart_policy == "OnFailure",
            rules: self.restart_policy_rules.iter().map(|rule| rule.exit_codes.shrink()).collect(),
        });
        facts::Container {
            name: self.name.clone(),
            role,
            image: non_empty(&self.image),
            memory_limit: self
                .resources
                .limits
                .iter()
                .find(|(name, _)| **name == "memory")
                .and_then(|(_, it)| quantity(it)),
            heap: self.heap.clone(),
            has_start_hook: self.lifecycle.post_start.is_some(),
            ports,
            probes,
            restart: restart.map(Box::new),
        }
    }
}

impl ExitCodes {
    fn shrink(&self) -> facts::RestartRule {
        let codes = self.values.as_slice().into();
        if self.operator == "NotIn" { facts::RestartRule::NotIn(codes) } else { facts::RestartRule::In(codes) }
    }
}

impl Endpoint {
    fn host(&self) -> ProbeHost {
        let is_loopback = self.host.parse::<std::net::IpAddr>().is_ok_and(|address| address.is_loopback());
        match self.host.as_str() {
            "" => ProbeHost::Pod,
            host if is_loopback || host == "localhost" => ProbeHost::Loopback,
            _ => ProbeHost::Other,
        }
    }
}

impl Probe {
    pub fn shrink(&self, kind: ProbeKind, ports: &[(Name, u16)]) -> facts::Probe {
        let port = |endpoint: &Endpoint| match &endpoint.port {
            IntOrString::Int(number) => number.to_string(),
            IntOrString::String(name) => name.clone(),
        };
        let target = match (&self.http_get, &self.tcp_socket, &self.grpc) {
            (Some(http), ..) => {
                let scheme = if http.protocol == "HTTP2" { "HTTP/2" } else { http.scheme.as_deref().unwrap_or("HTTP") };
                Some(format!("{scheme} GET :{}/{}", port(http), http.path.trim_start_matches('/')))
            }
            (_, Some(tcp), _) => Some(format!("TCP :{}", port(tcp))),
            (.., Some(grpc)) if grpc.mode == "TLS" => Some(format!("gRPC with TLS :{}", port(grpc))),
            (.., Some(grpc)) => Some(format!("gRPC :{}", port(grpc))),
            _ => None,
        };
        let (method, endpoint) = match (&self.http_get, &self.tcp_socket, &self.grpc) {
            (Some(http), ..) if http.scheme.as_deref() == Some("HTTPS") => (ProbeMethod::Https, Some(http)),
            (Some(http), ..) if http.protocol == "HTTP2" => (ProbeMethod::Http2, Some(http)),
            (Some(http), ..) => (ProbeMethod::Http, Some(http)),
            (_, Some(tcp), _) => (ProbeMethod::Tcp, Some(tcp)),
            (.., Some(grpc)) if grpc.mode == "TLS" => (ProbeMethod::GrpcTls, Some(grpc)),
            (.., Some(grpc)) => (ProbeMethod::Grpc, Some(grpc)),
            _ => (ProbeMethod::Exec, None),
        };
        facts::Probe {
            kind,
            method,
            port: endpoint.and_then(|endpoint| port_ref(&endpoint.port).among(ports)),
            port_name: endpoint.and_then(|endpoint| match port_ref(&endpoint.port) {
                PortRef::Name(name) => Some(name),
                PortRef::Number(_) => None,
            }),
            host: endpoint.map_or(ProbeHost::Pod, |endpoint| endpoint.host()),
            target: target.as_deref().map(Name::from),
            delay_seconds: self.initial_delay_seconds,
            period_seconds: self.period_seconds.unwrap_or(10).max(1),
            timeout_seconds: self.timeout_seconds.unwrap_or(1),
            failure_threshold: self.failure_threshold.unwrap_or(3).max(1),
        }
    }
}
