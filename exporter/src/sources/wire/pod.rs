use std::cell::LazyCell;

use internment::ArcIntern;
use jiff::Timestamp;

use super::Object;
use super::container::{Container, Requirements};
use super::container_status::ContainerStatus;
use super::meta::{Condition, Metadata, non_empty, quantities, status_observation};
use super::pod_spec::{Spec, amounts_of};
use crate::facts::messages::starts;
use crate::facts::{self, Fact, Kind, Observation, Phase, Signal};

wire_types! {
    pub struct Pod {
        metadata: Metadata,
        spec: Spec,
        status: Status,
    }

    struct Address {
        ip: String,
    }

    struct Status {
        phase: String,
        reason: String,
        message: String,
        #[serde(rename = "podIPs")]
        addresses: Vec<Address>,
        conditions: Vec<Condition>,
        // Before Kubernetes 1.33, in place of the conditions.
        resize: String,
        init_container_statuses: Vec<ContainerStatus>,
        container_statuses: Vec<ContainerStatus>,
    }
}

impl Object for Pod {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn look_again(&mut self, _: &Kind, json: &[u8]) {
        // Every pod of a rollout ends unready, and its settings then explain nothing.
        let is_replaced = self.metadata.deletion_timestamp.is_some() && self.spec.restart_policy != "Never";
        if is_replaced && self.status.all().all(|container| container.restart_count == 0) {
            return;
        }
        let launch = LazyCell::new(|| super::launch::of_pod(json));
        if self.status.all().any(ContainerStatus::has_failed) {
            self.spec.add_heaps(super::heap::in_pod(&launch));
        }
        let is_ready = Condition::find(&self.status.conditions, "Ready").is_some_and(Condition::is_true);
        // A crash loop passes through Ready. A recording has the answer, and not what it came from.
        let is_failing = !is_ready || self.status.all().any(|container| container.restart_count > 0);
        let has_started =
            self.status.all().any(|container| container.restart_count > 0 || container.state.waiting.is_none());
        let is_finished = matches!(self.status.phase.as_str(), "Succeeded" | "Failed");
        if is_failing && has_started && !is_finished && self.spec.called_services.is_empty() {
            self.spec.called_services = super::called_services::in_pod(&launch, &self.metadata.namespace);
        }
        // A failed Job's log is explained too.
        let may_log_why = !is_ready || self.status.all().any(ContainerStatus::had_a_short_run);
        if may_log_why && has_started && self.status.phase != "Succeeded" && self.spec.setup.is_none() {
            self.spec.setup = super::setup::of_pod(&launch).map(Box::new);
        }
    }

    fn scrub(&mut self) {
        self.spec.init_containers.iter_mut().chain(&mut self.spec.containers).for_each(Container::scrub);
        let is_resizing = self.status.is_resizing();
        for status in self.status.init_container_statuses.iter_mut().chain(&mut self.status.container_statuses) {
            status.scrub();
            // Otherwise they only repeat the spec.
            if !is_resizing {
                status.resources = Requirements::default();
                status.allocated_resources.clear();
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
        let reached = |milestones: &[&'static str]| {
            let times = milestones.iter().filter_map(|milestone| condition(*milestone)?.last_transition_time);
            // A node whose clock is behind dates these before the pod was created.
            times.chain(metadata.creation_timestamp).max()
        };
        let changed = reached(&["PodScheduled", "Initialized", "Ready"]).unwrap_or(now);
        Some(Box::new(facts::Pod {
            key: metadata.key(),
            uid: metadata.uid(),
            created: metadata.creation_timestamp.unwrap_or(changed),
            deletion_due: metadata.deletion_timestamp,
            finalizers: (!metadata.finalizers.is_empty()).then(|| ArcIntern::new(metadata.finalizers.clone())),
            owner: metadata.controller(),
            labels: metadata.labels(),
            node: non_empty(&spec.node_name),
            addresses: status.addresses.iter().filter_map(|address| address.ip.parse().ok()).collect(),
            spec: ArcIntern::new(facts::PodSpec { resize: status.resize(), ..spec.shrink(&metadata.annotations) }),
            claims: spec.volumes.iter().filter_map(|volume| volume.claim(&metadata.name)).collect(),
            phase,
            sandbox_ready: is("PodReadyToStartContainers"),
            initialized: is("Initialized") || spec.init_containers.is_empty(),
            ready: is("Ready"),
            changed,
            started: reached(&["PodScheduled", "Initialized"]).unwrap_or(changed),
            containers: status.all().map(|container| container.shrink(changed)).collect(),
            complaints: if phase == Phase::Finished { self.downfall(changed) } else { self.complaints(changed) },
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
        let containers = self.status.all().flat_map(|container| {
            container.complaints().map(|(reason, message)| Observation {
                container: Some(container.name.clone()),
                ..status_observation(object(), starts::container(reason, message), reason, message, changed)
            })
        });
        conditions.chain(containers).collect()
    }

    /// Of a finished pod, all that matters is whether its kubelet threw it out, or could not start a container.
    fn downfall(&self, changed: Timestamp) -> Box<[Observation]> {
        let Status { reason, message, .. } = &self.status;
        let complaint = |eviction| {
            status_observation(Kind::Pod.at(&self.metadata.key()), Signal::Evicted(eviction), reason, message, changed)
        };
        let mut unstarted =
            if self.status.phase == "Failed" { self.complaints(changed).into_vec() } else { Vec::new() };
        unstarted.retain(|complaint| matches!(complaint.signal, Signal::CannotStart(_)));
        starts::eviction(reason, message).map(complaint).into_iter().chain(unstarted).collect()
    }
}

impl Status {
    fn is_resizing(&self) -> bool {
        !self.resize.is_empty() || self.conditions.iter().any(|condition| condition.r#type.starts_with("PodResize"))
    }

    fn resize(&self) -> Option<Box<facts::Resize>> {
        let in_force = |container: &ContainerStatus| facts::InForce {
            container: container.name.clone(),
            amounts: amounts_of(&container.resources),
            allocated: quantities(&container.allocated_resources).into(),
        };
        self.is_resizing().then(|| {
            let pending = Condition::find(&self.conditions, "PodResizePending");
            let state = match pending.map_or(&self.resize, |pending| &pending.reason).as_str() {
                "Infeasible" => facts::ResizeState::Infeasible,
                "Deferred" => facts::ResizeState::Deferred,
                _ => facts::ResizeState::InProgress,
            };
            Box::new(facts::Resize { state, in_force: self.all().map(in_force).collect() })
        })
    }

    fn all(&self) -> impl Iterator<Item = &ContainerStatus> {
        self.init_container_statuses.iter().chain(&self.container_statuses)
    }
}
