//! The parts that all kinds share.

use std::collections::BTreeMap;

use internment::ArcIntern;
use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::facts::{
    Key, Kind, Labels, Name, ObjectRef, Observation, Origin, PortRef, Quantity, Resources, Scrape, Selector, Signal,
    Test, Uid, messages,
};
use crate::text;

const MAX_WORDS_CHARS: usize = 600;

wire_types! {
    pub struct Metadata {
        pub namespace: Name,
        pub name: Name,
        pub uid: String,
        pub resource_version: String,
        pub generation: i64,
        pub creation_timestamp: Option<Timestamp>,
        pub deletion_timestamp: Option<Timestamp>,
        pub finalizers: Vec<Name>,
        pub labels: LabelMap,
        pub annotations: Annotations,
        pub owner_references: Vec<Owner>,
        pub managed_fields: Vec<super::owner::Manager>,
    }

    pub struct Annotations {
        #[serde(rename = "volume.beta.kubernetes.io/storage-class")]
        pub storage_class: Option<Name>,
        #[serde(rename = "volume.kubernetes.io/selected-node")]
        pub selected_node: Name,
        #[serde(rename = "volume.kubernetes.io/storage-provisioner")]
        pub provisioner: Name,
        #[serde(rename = "volume.beta.kubernetes.io/storage-provisioner")]
        pub provisioner_beta: Name,
        #[serde(rename = "storageclass.kubernetes.io/is-default-class")]
        pub is_default_class: Name,
        #[serde(rename = "storageclass.beta.kubernetes.io/is-default-class")]
        pub is_default_class_beta: Name,
        #[serde(rename = "endpoints.kubernetes.io/last-change-trigger-time")]
        pub endpoints_changed: String,
        #[serde(rename = "deployment.kubernetes.io/revision")]
        pub revision: Name,
        #[serde(rename = "deprecated.daemonset.template.generation")]
        pub template_generation: Name,
        #[serde(rename = "kubernetes.io/config.mirror")]
        pub static_pod_uid: String,
        #[serde(rename = "kubecause/mute")]
        pub mute: Name,
        #[serde(rename = "meta.helm.sh/release-name")]
        pub helm_release: String,
        #[serde(rename = "meta.helm.sh/release-namespace")]
        pub helm_namespace: String,
        #[serde(rename = "helm.sh/hook")]
        pub helm_hook: Name,
        #[serde(rename = "argocd.argoproj.io/hook")]
        pub argo_hook: Name,
        #[serde(rename = "argocd.argoproj.io/tracking-id")]
        pub argo_tracking_id: String,
        #[serde(rename = "kustomize.toolkit.fluxcd.io/reconcile")]
        pub flux_reconcile: String,
        #[serde(rename = "openshift.io/scc")]
        pub security_constraint: String,
        #[serde(rename = "kubecause/grpc-ports")]
        pub grpc_ports: String,
        #[serde(rename = "proxy.istio.io/config")]
        pub proxy_config: super::mesh::ProxyConfig,
        #[serde(rename = "status.sidecar.istio.io/port")]
        pub proxy_status_port: String,
        #[serde(rename = "prometheus.io/scrape")]
        scrape: String,
        #[serde(rename = "prometheus.io/port")]
        scrape_port: String,
        #[serde(rename = "kubernetes.io/ingress.class")]
        pub ingress_class: String,
        #[serde(rename = "ingressclass.kubernetes.io/is-default-class")]
        pub is_default_ingress_class: Name,
        #[serde(rename = "nginx.ingress.kubernetes.io/backend-protocol")]
        pub nginx_backend_protocol: String,
        #[serde(rename = "nginx.org/grpc-services")]
        pub nginx_grpc_services: String,
        #[serde(rename = "nginx.ingress.kubernetes.io/canary")]
        pub nginx_canary: Name,
        #[serde(rename = "downscaler/original-replicas")]
        pub replicas_before_downtime: Name,
        #[serde(rename = "idling.alpha.openshift.io/previous-scale")]
        pub replicas_before_idling: Name,
    }

    pub struct Owner {
        api_version: String,
        kind: String,
        name: Name,
        controller: bool,
    }

    pub struct Condition {
        pub r#type: String,
        pub status: String,
        pub reason: String,
        pub message: String,
        pub last_transition_time: Option<Timestamp>,
        pub last_update_time: Option<Timestamp>,
        pub last_heartbeat_time: Option<Timestamp>,
    }

    pub struct LabelSelector {
        match_labels: LabelMap,
        match_expressions: Vec<Expression>,
    }

    pub struct Expression {
        key: Name,
        operator: String,
        values: Vec<Name>,
    }

    pub struct Present {}
}

pub type LabelMap = BTreeMap<Name, Name>;
/// Quantities are strings, but a person may write a number.
pub type Amounts = BTreeMap<Name, Value>;

impl Metadata {
    pub fn key(&self) -> Key {
        Key::new(&self.namespace, &self.name)
    }

    /// The kubelet's events and metrics know a static pod by a UID of its own, and not by that of its mirror.
    pub fn uid(&self) -> Uid {
        let own = &self.annotations.static_pod_uid;
        if own.is_empty() { &self.uid } else { own }.as_str().into()
    }

    pub fn created(&self, now: Timestamp) -> Timestamp {
        self.creation_timestamp.unwrap_or(now)
    }

    pub fn labels(&self) -> Labels {
        Labels::from(&self.labels)
    }

    /// Finalizers hold nothing up until the object is deleted.
    pub fn forget_idle_finalizers(&mut self) {
        if self.deletion_timestamp.is_none() {
            self.finalizers.clear();
        }
    }

    pub fn has_controller(&self) -> bool {
        self.owner_references.iter().any(|owner| owner.controller)
    }

    /// A static pod is owned by its node, which is not its workload.
    pub fn controller(&self) -> Option<ObjectRef> {
        let owner = self.owner_references.iter().find(|owner| owner.controller)?;
        let kind = Kind::new(&owner.api_version, &owner.kind);
        (kind != Kind::Node).then(|| kind.at(&self.key().sibling(&owner.name)))
    }
}

impl LabelSelector {
    pub fn shrink(&self) -> Selector {
        Selector { labels: self.match_labels.clone().into(), ..selector_of(&self.match_expressions) }
    }
}

pub fn selector_of(expressions: &[Expression]) -> Selector {
    let shrink = |expression: &Expression| (expression.key.clone(), test_of(&expression.operator, &expression.values));
    Selector { labels: Labels::default(), expressions: expressions.iter().map(shrink).collect() }
}

pub fn test_of(operator: &str, values: &[Name]) -> Test {
    match (operator, values.first().and_then(|value| value.parse().ok())) {
        ("Exists", _) => Test::Exists,
        ("DoesNotExist", _) => Test::DoesNotExist,
        ("NotIn", _) => Test::NotIn(values.to_vec()),
        ("Gt", Some(bound)) => Test::Above(bound),
        ("Lt", Some(bound)) => Test::Below(bound),
        _ => Test::In(values.to_vec()),
    }
}

impl Annotations {
    pub fn scrape(&self) -> Scrape {
        match self.scrape_port.as_str() {
            _ if self.scrape != "true" => Scrape::Off,
            "" => Scrape::AllPorts,
            port => port.parse().map_or(Scrape::Off, Scrape::Port),
        }
    }
}

pub fn port_ref(port: &IntOrString) -> PortRef {
    match port {
        IntOrString::Int(number) => PortRef::Number(u16::try_from(*number).unwrap_or(0)),
        IntOrString::String(name) => name.parse().map_or_else(|_| PortRef::Name(name.as_str().into()), PortRef::Number),
    }
}

impl Condition {
    pub fn find<'a>(conditions: &'a [Self], wanted: &str) -> Option<&'a Self> {
        conditions.iter().find(|condition| condition.r#type == wanted)
    }

    pub fn is_true(&self) -> bool {
        self.status == "True"
    }

    /// The condition as a complaint about `object`.
    pub fn observation(&self, object: ObjectRef, fallback_time: Timestamp) -> Observation {
        let signal = messages::parse(&self.reason, &self.message, true).unwrap_or(Signal::Other);
        let reason = if self.reason.is_empty() { &format!("{}={}", self.r#type, self.status) } else { &self.reason };
        status_observation(object, signal, reason, &self.message, self.last_transition_time.unwrap_or(fallback_time))
    }
}

pub fn status_observation(
    about: ObjectRef,
    signal: Signal,
    reason: &str,
    message: &str,
    time: Timestamp,
) -> Observation {
    Observation {
        about,
        uid: None,
        container: None,
        signal,
        origin: Origin::Condition,
        first: time,
        last: time,
        count: 1,
        earlier_counts: Default::default(),
        words: words(reason, message),
    }
}

pub fn words(reason: &str, message: &str) -> ArcIntern<str> {
    let message = messages::without_preemption(message);
    let words = if message.is_empty() { reason.to_owned() } else { format!("{reason}: {}", message.trim()) };
    text::one_line(&words, MAX_WORDS_CHARS).as_ref().into()
}

/// An amount that does not parse is left out, which reads as unknown.
pub fn quantities(amounts: &Amounts) -> BTreeMap<Name, Quantity> {
    amounts.iter().filter_map(|(resource, amount)| Some((resource.clone(), quantity(amount)?))).collect()
}

/// The same, as a fact has them.
pub fn resources(amounts: &Amounts) -> Resources {
    Resources::from_sorted(amounts.iter().filter_map(|(resource, amount)| Some((resource.clone(), quantity(amount)?))))
}

pub fn quantity(amount: &Value) -> Option<Quantity> {
    match amount {
        Value::String(text) => text.parse().ok(),
        other => other.to_string().parse().ok(),
    }
}

pub fn non_empty(name: &Name) -> Option<Name> {
    (!name.is_empty()).then(|| name.clone())
}

pub fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn names_only<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Metadata, D::Error> {
    wire_types! {
        struct Names {
            namespace: Name,
            name: Name,
            resource_version: String,
        }
    }
    let Names { namespace, name, resource_version } = Names::deserialize(deserializer)?;
    Ok(Metadata { namespace, name, resource_version, ..Metadata::default() })
}
