use std::collections::{BTreeMap, BTreeSet};

use internment::ArcIntern;
use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Object;
use super::meta::{
    Amounts, Annotations, Condition, LabelMap, Metadata, Present, non_empty, port_ref, quantities, status_observation,
};
use crate::facts::{
    self, ContainerState, Fact, Kind, Name, Observation, Phase, ProbeKind, Quantity, Role, Signal, Waiting, names_grpc,
};

const TAP_PORT_NAME: &str = "kubecause-tap";

wire_types! {
    pub struct Pod {
        metadata: Metadata,
        spec: Spec,
        status: Status,
    }

    struct Spec {
        node_name: Name,
        host_network: bool,
        node_selector: LabelMap,
        scheduling_gates: Vec<Present>,
        priority: i32,
        restart_policy: String,
        termination_grace_period_seconds: Option<u64>,
        init_containers: Vec<Container>,
        containers: Vec<Container>,
        resources: Requirements,
        overhead: Amounts,
        volumes: Vec<Volume>,
    }

    pub struct Volume {
        name: String,
        pub persistent_volume_claim: Option<ClaimSource>,
        ephemeral: Option<Present>,
    }

    pub struct ClaimSource {
        pub claim_name: Name,
    }

    struct Container {
        name: Name,
        restart_policy: String,
        resources: Requirements,
        ports: Vec<Port>,
        startup_probe: Option<Probe>,
        liveness_probe: Option<Probe>,
        readiness_probe: Option<Probe>,
    }

    struct Port {
        name: Name,
        container_port: u16,
    }

    struct Address {
        ip: String,
    }

    struct Requirements {
        requests: Amounts,
        limits: Amounts,
    }

    struct Probe {
        http_get: Option<Endpoint>,
        tcp_socket: Option<Endpoint>,
        grpc: Option<Endpoint>,
        initial_delay_seconds: u32,
        period_seconds: Option<u32>,
        timeout_seconds: Option<u32>,
        failure_threshold: Option<u32>,
    }

    struct Endpoint {
        scheme: Option<String>,
        port: IntOrString,
        path: String,
    }

    struct Status {
        phase: String,
        #[serde(rename = "podIPs")]
        addresses: Vec<Address>,
        conditions: Vec<Condition>,
        init_container_statuses: Vec<ContainerStatus>,
        container_statuses: Vec<ContainerStatus>,
    }

    struct ContainerStatus {
        name: Name,
        ready: bool,
        started: Option<bool>,
        restart_count: u32,
        state: State,
        last_state: State,
    }

    struct State {
        waiting: Option<WaitingState>,
        running: Option<RunningState>,
        terminated: Option<TerminatedState>,
    }

    struct WaitingState {
        reason: String,
        message: String,
    }

    struct RunningState {
        started_at: Option<Timestamp>,
    }

    // Its message is left out: that is the application's own output.
    struct TerminatedState {
        reason: String,
        exit_code: i32,
        started_at: Option<Timestamp>,
        finished_at: Option<Timestamp>,
    }
}

impl Object for Pod {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn scrub(&mut self) {
        for container in self.spec.init_containers.iter_mut().chain(&mut self.spec.containers) {
            let probes = [&mut container.startup_probe, &mut container.liveness_probe, &mut container.readiness_probe];
            for http in probes.into_iter().flatten().flat_map(|probe| &mut probe.http_get) {
                http.path.truncate(http.path.find('?').unwrap_or(usize::MAX));
            }
        }
        let statuses = self.status.init_container_statuses.iter_mut().chain(&mut self.status.container_statuses);
        for waiting in statuses.flat_map(|status| &mut status.state.waiting) {
            // A hook's error quotes its command and its output.
            if waiting.reason.ends_with("HookError") {
                waiting.message.clear();
            }
        }
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status } = self;
        let phase = match status.phase.as_str() {
            "Succeeded" | "Failed" => Phase::Finished,
            "Running" | "Unknown" => Phase::Running,
            _ => Phase::Pending,
        };
        let condition = |wanted| Condition::find(&status.conditions, wanted);
        let is = |wanted| condition(wanted).is_some_and(Condition::is_true);
        let milestones = ["PodScheduled", "Initialized", "Ready"].into_iter().filter_map(condition);
        let changed =
            milestones.filter_map(|milestone| milestone.last_transition_time).max().unwrap_or(metadata.created(now));
        Some(Box::new(facts::Pod {
            key: metadata.key(),
            uid: metadata.uid(),
            created: metadata.creation_timestamp.unwrap_or(changed),
            deletion_due: metadata.deletion_timestamp,
            owner: metadata.controller(),
            labels: metadata.labels(),
            node: non_empty(&spec.node_name),
            addresses: status.addresses.iter().filter_map(|address| address.ip.parse().ok()).collect(),
            spec: ArcIntern::new(spec.shrink(&metadata.annotations)),
            claims: spec.volumes.iter().filter_map(|volume| volume.claim(&metadata.name)).collect(),
            phase,
            sandbox_ready: is("PodReadyToStartContainers"),
            initialized: is("Initialized") || spec.init_containers.is_empty(),
            ready: is("Ready"),
            changed,
            containers: status.all().map(|container| container.shrink(changed)).collect(),
            complaints: if phase == Phase::Finished { Box::default() } else { self.complaints(changed) },
        }))
    }
}

impl Pod {
    fn complaints(&self, changed: Timestamp) -> Box<[Observation]> {
        let object = || Kind::Pod.at(&self.metadata.key());
        let is_news = |condition: &&Condition| match condition.r#type.as_str() {
            "PodScheduled" => !condition.is_true(),
            "Ready" => condition.reason == "ReadinessGatesNotReady",
            _ => false,
        };
        let conditions =
            self.status.conditions.iter().filter(is_news).map(|condition| condition.observation(object(), changed));
        let containers = self.status.all().filter_map(|container| {
            let waiting = container.state.waiting.as_ref().filter(|waiting| waiting.shrink() != Waiting::Creation)?;
            let observation = status_observation(object(), Signal::Other, &waiting.reason, &waiting.message, changed);
            Some(Observation { container: Some(container.name.clone()), ..observation })
        });
        conditions.chain(containers).collect()
    }
}

impl Volume {
    fn claim(&self, pod: &Name) -> Option<Name> {
        match &self.persistent_volume_claim {
            Some(source) => Some(source.claim_name.clone()),
            None => self.ephemeral.as_ref().map(|_| format!("{pod}-{}", self.name).as_str().into()),
        }
    }
}

impl Spec {
    fn shrink(&self, annotations: &Annotations) -> facts::PodSpec {
        let containers = || self.init_containers.iter().chain(&self.containers);
        let declared = || containers().flat_map(|container| container.ports.iter().map(move |port| (container, port)));
        let ports: Box<[_]> = declared().map(|(_, port)| (port.name.clone(), port.container_port)).collect();
        let by_name = ports.iter().filter(|(name, _)| names_grpc(name)).map(|(_, port)| *port);
        let by_probe = containers()
            .flat_map(Container::probes)
            .filter_map(|(_, probe)| port_ref(&probe.grpc.as_ref()?.port).among(&ports));
        let by_annotation = annotations.grpc_ports.split(',').filter_map(|port| port.trim().parse().ok());
        let grpc_ports: BTreeSet<u16> = by_name.chain(by_probe).chain(by_annotation).collect();
        let init = self
            .init_containers
            .iter()
            .map(|c| c.shrink(if c.is_sidecar() { Role::Sidecar } else { Role::Init }, &ports));
        facts::PodSpec {
            containers: init.chain(self.containers.iter().map(|c| c.shrink(Role::Main, &ports))).collect(),
            requests: self.total(|resources| &resources.requests).into(),
            limits: self.total(|resources| &resources.limits).into(),
            node_selector: self.node_selector.clone().into(),
            ports,
            grpc_ports: grpc_ports.into_iter().collect(),
            tap: declared()
                .find(|(_, port)| port.name == TAP_PORT_NAME)
                .map(|(container, port)| (container.name.clone(), port.container_port)),
            scrape: annotations.scrape(),
            host_network: self.host_network,
            gated: !self.scheduling_gates.is_empty(),
            priority: self.priority,
            restarts_always: matches!(self.restart_policy.as_str(), "Always" | ""),
            grace_seconds: self.termination_grace_period_seconds.unwrap_or(30).try_into().unwrap_or(u32::MAX),
        }
    }

    /// The larger of what runs together at the end, and what runs during each init container.
    fn total(&self, pick: fn(&Requirements) -> &Amounts) -> BTreeMap<Name, Quantity> {
        let add = |sum: &mut BTreeMap<Name, Quantity>, amounts: &Amounts| {
            for (resource, amount) in quantities(amounts) {
                sum.entry(resource).and_modify(|total| *total = *total + amount).or_insert(amount);
            }
        };
        let (mut total, mut peaks) = (BTreeMap::new(), Vec::new());
        for container in &self.init_containers {
            if container.is_sidecar() {
                add(&mut total, pick(&container.resources));
            } else {
                let mut during = total.clone();
                add(&mut during, pick(&container.resources));
                peaks.extend(during);
            }
        }
        for container in &self.containers {
            add(&mut total, pick(&container.resources));
        }
        for (resource, peak) in peaks {
            total.entry(resource).and_modify(|total| *total = peak.max(*total)).or_insert(peak);
        }
        total.extend(quantities(pick(&self.resources)));
        add(&mut total, &self.overhead);
        total
    }
}

impl Container {
    fn is_sidecar(&self) -> bool {
        self.restart_policy == "Always"
    }

    fn probes(&self) -> impl Iterator<Item = (ProbeKind, &Probe)> {
        let probes = [
            (ProbeKind::Startup, &self.startup_probe),
            (ProbeKind::Liveness, &self.liveness_probe),
            (ProbeKind::Readiness, &self.readiness_probe),
        ];
        probes.into_iter().filter_map(|(kind, probe)| Some((kind, probe.as_ref()?)))
    }

    fn shrink(&self, role: Role, ports: &[(Name, u16)]) -> facts::Container {
        let probes = self.probes().map(|(kind, probe)| probe.shrink(kind, ports)).collect();
        facts::Container { name: self.name.clone(), role, probes }
    }
}

impl Probe {
    fn shrink(&self, kind: ProbeKind, ports: &[(Name, u16)]) -> facts::Probe {
        let port = |endpoint: &Endpoint| match &endpoint.port {
            IntOrString::Int(number) => number.to_string(),
            IntOrString::String(name) => name.clone(),
        };
        let target = match (&self.http_get, &self.tcp_socket, &self.grpc) {
            (Some(http), ..) => {
                let scheme = http.scheme.as_deref().unwrap_or("HTTP");
                Some(format!("{scheme} GET :{}/{}", port(http), http.path.trim_start_matches('/')))
            }
            (_, Some(tcp), _) => Some(format!("TCP :{}", port(tcp))),
            (.., Some(grpc)) => Some(format!("gRPC :{}", port(grpc))),
            _ => None,
        };
        facts::Probe {
            kind,
            target: target.as_deref().map(Name::from),
            http_port: self
                .http_get
                .as_ref()
                .filter(|http| http.scheme.as_deref() != Some("HTTPS"))
                .and_then(|http| port_ref(&http.port).among(ports)),
            delay_seconds: self.initial_delay_seconds,
            period_seconds: self.period_seconds.unwrap_or(10).max(1),
            timeout_seconds: self.timeout_seconds.unwrap_or(1),
            failure_threshold: self.failure_threshold.unwrap_or(3).max(1),
        }
    }
}

impl Status {
    fn all(&self) -> impl Iterator<Item = &ContainerStatus> {
        self.init_container_statuses.iter().chain(&self.container_statuses)
    }
}

impl ContainerStatus {
    fn shrink(&self, fallback_time: Timestamp) -> facts::ContainerStatus {
        let state = match &self.state {
            State { running: Some(running), .. } => {
                ContainerState::Running { since: running.started_at.unwrap_or(fallback_time) }
            }
            State { terminated: Some(_), .. } => ContainerState::Terminated,
            State { waiting, .. } => {
                ContainerState::Waiting(waiting.as_ref().map_or(Waiting::Creation, WaitingState::shrink))
            }
        };
        let last_run = self.state.terminated.as_ref().or(self.last_state.terminated.as_ref()).map(|run| {
            let finished = run.finished_at.unwrap_or(fallback_time);
            // A container that could not be started reports the epoch.
            let started = run.started_at.filter(|started| started.as_second() > 0).unwrap_or(finished);
            Box::new(facts::Run {
                started,
                finished,
                exit_code: run.exit_code,
                out_of_memory: run.reason == "OOMKilled",
            })
        });
        facts::ContainerStatus {
            name: self.name.clone(),
            ready: self.ready,
            started: self.started.unwrap_or(self.state.running.is_some()),
            restarts: self.restart_count,
            state,
            last_run,
        }
    }
}

impl WaitingState {
    fn shrink(&self) -> Waiting {
        match self.reason.as_str() {
            "" | "ContainerCreating" | "PodInitializing" => Waiting::Creation,
            "CrashLoopBackOff" => Waiting::BackOff,
            "RegistryUnavailable" | "SignatureValidationFailed" => Waiting::ImageFailed,
            reason if reason.contains("Image") => Waiting::ImageFailed,
            _ => Waiting::CannotStart,
        }
    }
}
