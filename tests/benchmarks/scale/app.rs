//! One application: a Deployment of ten pods, with its ReplicaSets and its Service.

use std::ops::Range;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::objects::{APPS_PER_NAMESPACE, Kind, LONG_AGO, PODS_PER_NODE, REPLICAS, Write};
use crate::objects::{condition, digest, node_name, uid};

const ONE_BROKEN_IN: usize = 100;
const CALLEES: usize = 3;
/// So many serve gRPC, so many have anti-affinity, and so many have once restarted. Each makes more work for kubecause.
const ONE_SPECIAL_IN: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Created,
    /// With the scheduler's message.
    Unschedulable(&'static str),
    Scheduled,
    ImageMissing,
    Started,
    Ready,
    Terminating,
}

#[derive(Clone, Copy)]
pub struct App {
    pub index: usize,
    pub revision: usize,
    /// How many there are in the cluster.
    pub of: usize,
}

impl App {
    pub fn is_broken(self) -> bool {
        self.index.is_multiple_of(ONE_BROKEN_IN)
    }

    pub fn at(self, revision: usize) -> Self {
        Self { revision, ..self }
    }

    /// No two of its replicas share a node.
    pub fn node(self, replica: usize) -> usize {
        (replica * self.of + self.index) / PODS_PER_NODE
    }

    pub fn deployment(self, pods: usize, ready: usize, now: Timestamp) -> Write {
        let mut deployment = self.controller(&self.name(), REPLICAS, ready);
        deployment["status"]["replicas"] = pods.into();
        let mut progressing = condition("Progressing", true, LONG_AGO);
        progressing["lastUpdateTime"] = json!(now);
        deployment["status"]["conditions"] = json!([progressing, condition("Available", ready > 7, LONG_AGO)]);
        Write::put(Kind::Deployments, deployment)
    }

    pub fn replica_set(self, pods: usize, ready: usize) -> Write {
        let mut set = self.controller(&self.set_name(), pods, ready);
        set["metadata"]["ownerReferences"] = owner("Deployment", &self.name());
        Write::put(Kind::ReplicaSets, set)
    }

    fn port_name(self) -> &'static str {
        if self.index % ONE_SPECIAL_IN == 1 { "grpc" } else { "http" }
    }

    pub fn service(self) -> Write {
        let ports = json!([{"name": self.port_name(), "port": 80, "targetPort": 8080, "protocol": "TCP"}]);
        let spec = json!({"clusterIP": format!("10.96.{}.{}", self.index / 256 + 1, self.index % 256), "selector": {"app": self.name()}, "ports": ports});
        Write::put(Kind::Services, json!({"metadata": self.metadata(&self.name(), LONG_AGO), "spec": spec}))
    }

    pub fn endpoints(self) -> Write {
        let mut metadata = self.metadata(&format!("{}-x7k2p", self.name()), LONG_AGO);
        metadata["labels"]["kubernetes.io/service-name"] = self.name().into();
        let endpoint = |replica| {
            json!({
                "addresses": [self.address(replica)], "conditions": {"ready": !self.is_broken()},
                "nodeName": node_name(self.node(replica)), "targetRef": self.reference(replica),
            })
        };
        let endpoints = Value::from_iter((0..REPLICAS).map(endpoint));
        let ports = json!([{"name": self.port_name(), "port": 8080, "protocol": "TCP"}]);
        let slice = json!({"metadata": metadata, "addressType": "IPv4", "endpoints": endpoints, "ports": ports});
        Write::put(Kind::EndpointSlices, slice)
    }

    pub fn event(self, replica: usize, reason: &str, message: &str, count: usize, during: Range<Timestamp>) -> Write {
        let metadata =
            json!({"namespace": self.namespace(), "name": format!("{}.{}", self.pod_name(replica), digest(reason))});
        let event = json!({
            "metadata": metadata, "involvedObject": self.reference(replica), "reason": reason, "message": message,
            "type": if reason.starts_with("Failed") { "Warning" } else { "Normal" },
            "count": count, "firstTimestamp": during.start, "lastTimestamp": during.end,
            "source": {"component": "kubelet"},
        });
        Write::put(Kind::Events, event)
    }

    /// Its replicas. They differ in a few words, and replacing those is much faster than building each.
    pub fn pods(self, stage: Stage, since: Timestamp) -> impl Fn(usize) -> Write {
        let words = move |replica| {
            let name = self.pod_name(replica);
            [uid(&name), name, node_name(self.node(replica)), self.address(replica)]
        };
        let first = self.first_pod(stage, since).json.unwrap();
        move |replica| {
            let pairs = words(0).into_iter().zip(words(replica));
            let json = pairs.fold(first.clone(), |json, (from, to)| json.replace(&from, &to));
            Write {
                kind: Kind::Pods,
                key: format!("{}/{}", self.namespace(), self.pod_name(replica)),
                json: Some(json),
            }
        }
    }

    fn first_pod(self, stage: Stage, since: Timestamp) -> Write {
        let mut pod = json!({"metadata": self.metadata(&self.pod_name(0), since), "spec": self.pod_spec()});
        pod["metadata"]["ownerReferences"] = owner("ReplicaSet", &self.set_name());
        if stage == Stage::Terminating {
            pod["metadata"]["deletionTimestamp"] = json!(since);
        }
        pod["status"] = match stage {
            Stage::Created => json!({"phase": "Pending"}),
            Stage::Unschedulable(message) => {
                let mut refusal = condition("PodScheduled", false, since);
                (refusal["reason"], refusal["message"]) = ("Unschedulable".into(), message.into());
                json!({"phase": "Pending", "conditions": [refusal]})
            }
            _ => {
                pod["spec"]["nodeName"] = node_name(self.node(0)).into();
                self.status_on_node(stage, since)
            }
        };
        Write::put(Kind::Pods, pod)
    }

    fn status_on_node(self, stage: Stage, since: Timestamp) -> Value {
        let phase = if matches!(stage, Stage::Scheduled | Stage::ImageMissing) { "Pending" } else { "Running" };
        let ready = stage == Stage::Ready;
        let restarts = u32::from(self.index % ONE_SPECIAL_IN == 3 && since == LONG_AGO);
        let last_run = (restarts > 0).then(|| json!({"exitCode": 1, "startedAt": since, "finishedAt": since}));
        let container = |name: String| {
            let state = match stage {
                Stage::Scheduled => json!({"waiting": {"reason": "ContainerCreating"}}),
                Stage::ImageMissing if name != "proxy" => {
                    json!({"waiting": {"reason": "ErrImagePull", "message": self.pull_error()}})
                }
                _ => json!({"running": {"startedAt": since}}),
            };
            json!({
                "name": name, "ready": ready, "started": state["running"].is_object(), "restartCount": restarts, "state": state,
                "image": self.image(), "imageID": format!("example.com/app@sha256:{}", digest(self.image()).repeat(4)),
                "containerID": format!("containerd://{}", digest(&name).repeat(4)), "lastState": {"terminated": last_run},
            })
        };
        let conditions = [
            ("PodReadyToStartContainers", stage != Stage::Scheduled),
            ("Initialized", true),
            ("Ready", ready),
            ("ContainersReady", ready),
            ("PodScheduled", true),
        ];
        json!({
            "phase": phase, "podIP": self.address(0), "podIPs": [{"ip": self.address(0)}], "startTime": since,
            "qosClass": "Burstable", "conditions": conditions.map(|(kind, holds)| condition(kind, holds, since)),
            "containerStatuses": [container(self.name()), container("proxy".into())],
        })
    }

    pub fn pull_error(self) -> String {
        let image = self.image();
        format!(
            "rpc error: code = NotFound desc = failed to pull and unpack image \"{image}\": \
             failed to resolve reference \"{image}\": {image}: not found"
        )
    }

    /// It calls the next few of its namespace.
    fn callee(self, number: usize) -> Option<Self> {
        let callee = Self { index: self.index + 1 + number, ..self };
        (number < CALLEES && callee.index < self.of && callee.namespace() == self.namespace()).then_some(callee)
    }

    /// No two applications have the same spec, so none is shared beyond its own replicas.
    fn pod_spec(self) -> Value {
        let container = |name: String, image: String, port: u16, settings: usize, cpu: &str, mebibytes: usize| {
            let probe =
                json!({"httpGet": {"port": port + 1, "path": "/healthz", "scheme": "HTTP"}, "periodSeconds": 10});
            let setting = |n| match self.callee(n).filter(|_| name != "proxy") {
                Some(callee) => json!({"name": format!("BACKEND_{n}_ADDR"), "value": format!("{}:80", callee.name())}),
                None => {
                    json!({"name": format!("SETTING_NUMBER_{n}"), "value": "https://some-service.example.com:8443"})
                }
            };
            json!({
                "name": name, "image": image, "env": Value::from_iter((0..settings).map(setting)),
                "ports": [{"containerPort": port, "protocol": "TCP"}], "livenessProbe": probe, "readinessProbe": probe,
                "resources": {"requests": {"cpu": cpu, "memory": format!("{mebibytes}Mi")}, "limits": {"memory": "32Gi"}},
            })
        };
        let tolerate = |taint| {
            let key = format!("node.kubernetes.io/{taint}");
            json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300})
        };
        let apart =
            json!([{"labelSelector": {"matchLabels": {"app": self.name()}}, "topologyKey": "kubernetes.io/hostname"}]);
        let affinity = json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": apart}});
        let cpu = format!("{}m", 200 + self.index % PODS_PER_NODE * 10);
        json!({
            "affinity": (self.index % ONE_SPECIAL_IN == 2).then_some(affinity),
            "containers": [
                container(self.name(), self.image(), 8080, 20, &cpu, 100 + self.index),
                container("proxy".into(), "example.com/proxy:1".into(), 15000, 7, "50m", 64),
            ],
            "tolerations": [tolerate("not-ready"), tolerate("unreachable")], "serviceAccountName": "default",
        })
    }

    fn controller(self, name: &str, pods: usize, ready: usize) -> Value {
        let mut metadata = self.metadata(name, LONG_AGO);
        metadata["annotations"] = json!({"deployment.kubernetes.io/revision": self.revision.to_string()});
        let template = json!({"metadata": {"labels": self.labels()}, "spec": self.pod_spec()});
        json!({
            "metadata": metadata,
            "spec": {"replicas": pods, "selector": {"matchLabels": {"app": self.name()}}, "template": template},
            "status": {"replicas": pods, "updatedReplicas": pods, "readyReplicas": ready, "availableReplicas": ready},
        })
    }

    pub fn metadata(self, name: &str, created: Timestamp) -> Value {
        let mut labels = self.labels();
        if name.starts_with(&self.set_name()) {
            labels["pod-template-hash"] = self.template_hash().into();
        }
        json!({"namespace": self.namespace(), "name": name, "uid": uid(name), "creationTimestamp": created, "labels": labels})
    }

    fn labels(self) -> Value {
        json!({
            "app": self.name(), "app.kubernetes.io/name": self.name(), "app.kubernetes.io/managed-by": "Helm",
            "app.kubernetes.io/version": self.version(), "team": self.namespace(),
        })
    }

    fn reference(self, replica: usize) -> Value {
        let name = self.pod_name(replica);
        json!({"apiVersion": "v1", "kind": "Pod", "namespace": self.namespace(), "uid": uid(&name), "name": name})
    }

    fn namespace(self) -> String {
        format!("team-{}", self.index / APPS_PER_NAMESPACE)
    }

    pub fn name(self) -> String {
        format!("payments-service-{}", self.index)
    }

    fn version(self) -> String {
        format!("1.{}.{}", self.index, self.revision)
    }

    fn image(self) -> String {
        format!("example.com/{}:{}", self.name(), self.version())
    }

    fn template_hash(self) -> String {
        digest((self.index, self.revision))[..10].into()
    }

    fn set_name(self) -> String {
        format!("{}-{}", self.name(), self.template_hash())
    }

    fn pod_name(self, replica: usize) -> String {
        format!("{}-dcq8{replica}", self.set_name())
    }

    fn address(self, replica: usize) -> String {
        format!("10.{}.{}.{}", 100 + replica, self.index / 256, self.index % 256)
    }
}

fn owner(kind: &str, name: &str) -> Value {
    json!([{"apiVersion": "apps/v1", "kind": kind, "name": name, "uid": uid(name), "controller": true}])
}
