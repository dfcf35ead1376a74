//! Builds a cluster as `kubectl get -A -o json` prints it. What is broken in it broke half an hour ago.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const HOSTNAME: &str = "kubernetes.io/hostname";
pub const PODS_PER_NODE: usize = 50;

pub struct Dump {
    items: Vec<String>,
    namespaces: BTreeSet<String>,
    pub now: Timestamp,
    pub built: Timestamp,
    pub broke: Timestamp,
    evicted: Timestamp,
}

/// A workload's name and template.
#[derive(Clone)]
pub struct App {
    pub namespace: String,
    pub name: String,
    pub spec: Value,
}

/// How a pod is. A number is that of its node.
#[derive(Clone, Copy)]
pub enum State<'s> {
    Ready(usize),
    Crashing(usize),
    /// With the registry's answer.
    Unpulled(usize, &'s str),
    /// With what the scheduler says of the nodes.
    Unscheduled(&'s str),
    Evicted(usize),
}

impl App {
    pub fn new(namespace: &str, name: &str) -> Self {
        let container = json!({
            "name": "main", "image": "images.example.org/server:7", "ports": [{"containerPort": 8080}],
            "resources": {"requests": {"cpu": "100m"}},
        });
        Self { namespace: namespace.into(), name: name.into(), spec: json!({"containers": [container]}) }
    }

    /// One of many, twenty to a namespace.
    pub fn numbered(number: usize) -> Self {
        Self::new(&format!("group-{}", number / 20), &format!("server-{number}"))
    }

    pub fn with(mut self, field: &str, value: Value) -> Self {
        self.spec[field] = value;
        self
    }

    pub fn with_in_container(mut self, field: &str, value: Value) -> Self {
        self.spec["containers"][0][field] = value;
        self
    }

    pub fn with_cpu(self, millicores: usize) -> Self {
        self.with_in_container("resources", json!({"requests": {"cpu": format!("{millicores}m")}}))
    }

    pub fn labels(&self) -> Value {
        json!({"app": self.name})
    }

    pub fn template(&self) -> Value {
        json!({"metadata": {"labels": self.labels()}, "spec": self.spec})
    }
}

fn condition(kind: &str, holds: bool, since: Timestamp) -> Value {
    json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": since})
}

fn because(mut condition: Value, reason: &str, message: &str) -> Value {
    (condition["reason"], condition["message"]) = (reason.into(), message.into());
    condition
}

pub fn owned_by(mut object: Value, owner: &Value) -> Value {
    let Value::Object(metadata) = &owner["metadata"] else { unreachable!() };
    object["metadata"]["ownerReferences"] = json!([{
        "apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": metadata["name"], "uid": metadata["uid"],
        "controller": true,
    }]);
    object
}

impl Dump {
    pub fn new() -> Self {
        let now = Timestamp::from_second(Timestamp::now().as_second()).unwrap();
        let [built, broke, evicted] = [300, 30, 25].map(|minutes| now - SignedDuration::from_mins(minutes));
        let mut dump = Self { items: Vec::new(), namespaces: BTreeSet::new(), now, built, broke, evicted };
        // These two show that it is of the whole cluster.
        dump.namespaces.insert("kube-system".into());
        dump.put(&dump.object("v1", "Service", "default", "kubernetes", json!({"spec": {"ports": [{"port": 443}]}})));
        // A kind of which a dump has nothing counts as unknown.
        let bystander = App::new("default", "bystander").with_cpu(0);
        dump.deployment(&bystander, &[State::Ready(0)]);
        dump.service(&bystander, "bystander", bystander.labels(), true);
        dump.warn(&dump.object("v1", "Pod", "default", "long-gone", json!({})), "BackOff", "");
        dump.put(&dump.object(
            "storage.k8s.io/v1",
            "StorageClass",
            "",
            "plain",
            json!({"provisioner": "example.org/disks"}),
        ));
        dump
    }

    pub fn finish(mut self) -> String {
        for name in std::mem::take(&mut self.namespaces) {
            let mut namespace = self.object("v1", "Namespace", "", &name, json!({"status": {"phase": "Active"}}));
            namespace["metadata"]["labels"] = json!({"kubernetes.io/metadata.name": name});
            self.put(&namespace);
        }
        format!(r#"{{"apiVersion":"v1","kind":"List","items":[{}]}}"#, self.items.join(",\n"))
    }

    /// It is not in the dump until it is `put` there.
    pub fn object(&self, api_version: &str, kind: &str, namespace: &str, name: &str, mut fields: Value) -> Value {
        (fields["apiVersion"], fields["kind"]) = (api_version.into(), kind.into());
        let uid = format!("{kind}-{namespace}-{name}");
        fields["metadata"] = json!({"namespace": namespace, "name": name, "uid": uid, "creationTimestamp": self.built});
        fields
    }

    pub fn put(&mut self, object: &Value) {
        self.namespaces.extend(object["metadata"]["namespace"].as_str().filter(|it| !it.is_empty()).map(String::from));
        self.items.push(object.to_string());
    }

    /// Each has 8 cores.
    pub fn nodes(&mut self, numbers: std::ops::Range<usize>, zone: &str, are_silent: bool) {
        let mut ready = condition("Ready", true, self.built);
        let mut taints = Vec::new();
        if are_silent {
            ready = because(
                condition("Ready", false, self.broke),
                "NodeStatusUnknown",
                "Kubelet stopped posting node status.",
            );
            ready["status"] = "Unknown".into();
            let taint = |effect| json!({"key": "node.kubernetes.io/unreachable", "effect": effect});
            taints.extend(["NoSchedule", "NoExecute"].map(taint));
        }
        let status = json!({"allocatable": {"cpu": "8", "memory": "64Gi", "pods": "110"}, "conditions": [ready]});
        for name in numbers.map(|number| format!("machine-{number}")) {
            let mut node = self.object("v1", "Node", "", &name, json!({"spec": {"taints": taints}, "status": status}));
            node["metadata"]["labels"] = json!({HOSTNAME: name, ZONE: zone});
            self.put(&node);
        }
    }

    pub fn nodes_for(&mut self, pods: usize) {
        self.nodes(0..pods.div_ceil(PODS_PER_NODE), "east", false);
    }

    pub fn deployment(&mut self, app: &App, pods: &[State]) -> Value {
        let wanted = pods.iter().filter(|state| !matches!(state, State::Evicted(_))).count();
        let ready = pods.iter().filter(|state| matches!(state, State::Ready(_))).count();
        let [deployment, set] = self.controllers(app, [wanted, wanted, ready]);
        self.put(&deployment);
        self.put(&set);
        pods.iter().enumerate().for_each(|(number, state)| self.pod(app, &set, number, *state));
        deployment
    }

    /// A Deployment whose one pod the API server does not admit.
    pub fn refused(&mut self, app: &App, message: &str) {
        for mut controller in self.controllers(app, [1, 0, 0]) {
            let failure = because(condition("ReplicaFailure", true, self.broke), "FailedCreate", message);
            controller["status"]["conditions"] = json!([failure]);
            self.put(&controller);
            if controller["kind"] == "ReplicaSet" {
                self.warn(&controller, "FailedCreate", &format!("Error creating: {message}"));
            }
        }
    }

    /// A Deployment and its ReplicaSet, by how many pods they want, have, and have ready.
    pub fn controllers(&self, app: &App, [wanted, existing, ready]: [usize; 3]) -> [Value; 2] {
        let fields = json!({
            "spec": {"replicas": wanted, "selector": {"matchLabels": app.labels()}, "template": app.template()},
            "status": {"replicas": existing, "updatedReplicas": existing, "readyReplicas": ready, "availableReplicas": ready},
        });
        let [deployment, set] = [("Deployment", app.name.clone()), ("ReplicaSet", format!("{}-now", app.name))]
            .map(|(kind, name)| self.object("apps/v1", kind, &app.namespace, &name, fields.clone()));
        let set = owned_by(set, &deployment);
        [deployment, set]
    }

    pub fn pod(&mut self, app: &App, owner: &Value, number: usize, state: State) {
        let name = format!("{}-{number}", owner["metadata"]["name"].as_str().unwrap());
        let mut pod = owned_by(self.object("v1", "Pod", &app.namespace, &name, json!({"spec": app.spec})), owner);
        pod["metadata"]["labels"] = app.labels();
        let (node, phase, since, mut container) = match state {
            State::Unscheduled(why) => {
                let message = format!("0/9 nodes are available: {why}.");
                let refusal = because(condition("PodScheduled", false, self.evicted), "Unschedulable", &message);
                pod["metadata"]["creationTimestamp"] = json!(self.evicted);
                pod["status"] = json!({"phase": "Pending", "conditions": [refusal]});
                return self.put(&pod);
            }
            State::Ready(node) => {
                (node, "Running", self.built, json!({"state": {"running": {"startedAt": self.built}}}))
            }
            State::Evicted(node) => {
                pod["metadata"]["deletionTimestamp"] = json!(self.evicted);
                (node, "Running", self.broke, json!({"state": {"running": {"startedAt": self.built}}}))
            }
            State::Crashing(node) => {
                let ended = self.now - SignedDuration::from_mins(1);
                let run = json!({"terminated": {"exitCode": 1, "startedAt": ended, "finishedAt": ended}});
                let waiting = json!({"waiting": {"reason": "CrashLoopBackOff"}});
                (node, "Running", self.broke, json!({"state": waiting, "lastState": run, "restartCount": 10}))
            }
            State::Unpulled(node, answer) => {
                let image = app.spec["containers"][0]["image"].as_str().unwrap();
                let message = format!(
                    "failed to pull and unpack image \"{image}\": failed to resolve reference \"{image}\": {image}: {answer}"
                );
                (
                    node,
                    "Pending",
                    self.broke,
                    json!({"state": {"waiting": {"reason": "ErrImagePull", "message": message}}}),
                )
            }
        };
        let is_ready = matches!(state, State::Ready(_));
        (container["name"], container["ready"]) = ("main".into(), is_ready.into());
        let passed = ["PodScheduled", "PodReadyToStartContainers", "Initialized"].map(|it| condition(it, true, since));
        let conditions = [&passed[..], &[condition("Ready", is_ready, since)]].concat();
        pod["spec"]["nodeName"] = format!("machine-{node}").into();
        pod["status"] = json!({"phase": phase, "conditions": conditions, "containerStatuses": [container]});
        self.put(&pod);
    }

    /// In the namespace of `app`, with its EndpointSlice.
    pub fn service(&mut self, app: &App, name: &str, selector: Value, serves: bool) {
        self.service_with_port(app, name, selector, serves, "http");
    }

    pub fn service_with_port(&mut self, app: &App, name: &str, selector: Value, serves: bool, port: &str) {
        let spec = json!({"selector": selector, "ports": [{"name": port, "port": 443, "targetPort": 8080}]});
        self.put(&self.object("v1", "Service", &app.namespace, name, json!({"spec": spec})));
        let endpoints =
            Vec::from_iter(serves.then(|| json!({"addresses": ["10.0.0.1"], "conditions": {"ready": true}})));
        let mut slice =
            self.object("discovery.k8s.io/v1", "EndpointSlice", &app.namespace, name, json!({"endpoints": endpoints}));
        slice["metadata"]["labels"] = json!({"kubernetes.io/service-name": name});
        self.put(&slice);
    }

    /// It has the name of `app`.
    pub fn ingress(&mut self, app: &App, service: &str) {
        let path = json!({"path": "/", "backend": {"service": {"name": service, "port": {"number": 443}}}});
        let fields = json!({
            "spec": {"rules": [{"host": format!("{}.example.org", app.name), "http": {"paths": [path]}}]},
            "status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.7"}]}},
        });
        self.put(&self.object("networking.k8s.io/v1", "Ingress", &app.namespace, &app.name, fields));
    }

    fn warn(&mut self, about: &Value, reason: &str, message: &str) {
        let mut involved = about["metadata"].clone();
        (involved["apiVersion"], involved["kind"]) = (about["apiVersion"].clone(), about["kind"].clone());
        let fields = json!({
            "involvedObject": involved, "type": "Warning", "reason": reason, "message": message, "count": 15,
            "firstTimestamp": self.broke, "lastTimestamp": self.now,
        });
        let [namespace, name] = ["namespace", "name"].map(|field| involved[field].as_str().unwrap());
        self.put(&self.object("v1", "Event", namespace, name, fields));
    }
}
