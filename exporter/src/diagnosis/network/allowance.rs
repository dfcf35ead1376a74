//! The narrowest change to the policies that lets a denied connection through.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::denials::DNS_PORT;
use super::policies::{NAME_LABEL, rules_of};
use crate::diagnosis::model::{Barrier, Callee, Command, Denial, Direction};
use crate::diagnosis::shared::dns::dns_service;
use crate::diagnosis::shared::kubectl;
use crate::facts::{Key, Kind, Labels, Name, Pod, Service, View};

/// A policy that goes by these would not outlast a rollout, or would suit one replica only.
const PASSING_LABELS: [&str; 10] = [
    "pod-template-hash",
    "pod-template-generation",
    "controller-revision-hash",
    "controller-uid",
    "job-name",
    "pod-name",
    "pod-index",
    "version",
    "chart",
    "canonical-revision",
];
const NAMING_LABELS: [&str; 6] = [
    "app",
    "k8s-app",
    "component",
    "app.kubernetes.io/name",
    "app.kubernetes.io/instance",
    "app.kubernetes.io/component",
];

/// One command for all of them. None if no pods can be named at one of the ends.
pub fn allowing<'a>(view: &View<'a>, denials: &[&Denial<'a>]) -> Option<Command> {
    let mut additions = BTreeMap::<(&Key, bool), (Barrier, Vec<Value>)>::new();
    let mut creations = BTreeMap::<Key, Value>::new();
    for denial in denials {
        for barrier @ Barrier { policy, direction } in [denial.barrier].into_iter().chain(denial.second_barrier) {
            let rule = rule(view, denial, direction)?;
            // A rule in a policy for the whole namespace would hold for every pod there, which only suits DNS.
            let rules = if policy.terms.pods.is_empty() && !matches!(denial.callee, Callee::Dns) {
                let (key, empty) = new_policy(view, denial, direction)?;
                creations.entry(key).or_insert(empty)["spec"][direction.to_string()].as_array_mut()?
            } else {
                let key = (&policy.key, direction == Direction::Egress);
                &mut additions.entry(key).or_insert((barrier, Vec::new())).1
            };
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
    }
    let create = |(key, policy): (Key, Value)| {
        let text = policy.to_string();
        Command::from(format!("echo {} | {} create -f -", kubectl::quote(&text), kubectl::within(&key.namespace)))
    };
    let patches = additions.into_values().map(|(barrier, rules)| add_rules(barrier, rules));
    patches.chain(creations.into_iter().map(create)).reduce(Command::and)
}

fn add_rules(Barrier { policy, direction }: Barrier, rules: Vec<Value>) -> Command {
    let add = |path: String, value: Value| json!({"op": "add", "path": path, "value": value});
    let operations = match rules_of(&policy.terms, direction).is_some_and(|rules| !rules.is_empty()) {
        true => rules.into_iter().map(|rule| add(format!("/spec/{direction}/-"), rule)).collect(),
        false => vec![add(format!("/spec/{direction}"), rules.into())],
    };
    kubectl::operate(&Kind::NetworkPolicy.at(&policy.key), &operations.into())
}

/// With no rule yet. Its pods are isolated already, so it takes nothing away.
fn new_policy<'a>(view: &View<'a>, denial: &Denial<'a>, direction: Direction) -> Option<(Key, Value)> {
    let (caller, server) = (view.workload_of(denial.caller).key, &callee_service(denial)?.key);
    let (home, pods, kind) = match direction {
        Direction::Ingress => (server, server_labels(view, denial)?, "Ingress"),
        Direction::Egress => (&caller, lasting_labels(denial.caller)?, "Egress"),
    };
    let name = format!("allow-{direction}-{}-to-{}-{}", caller.name, server.name, denial.port);
    let spec = json!({"podSelector": {"matchLabels": pods}, "policyTypes": [kind], (direction.to_string()): []});
    let policy = json!({"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": {"name": name}, "spec": spec});
    Some((home.sibling(&name.as_str().into()), policy))
}

fn rule<'a>(view: &View<'a>, denial: &Denial<'a>, direction: Direction) -> Option<Value> {
    let port = |protocol: &str, port: u16| json!({"protocol": protocol, "port": port});
    let is_dns = matches!(denial.callee, Callee::Dns);
    let mut ports = vec![port(&denial.transport.to_string(), denial.port)];
    // A long answer is asked for again over TCP.
    ports.extend(is_dns.then(|| port("TCP", denial.port)));
    // Where DNS is not seen, or each node has a cache of it, there are no pods to name.
    if is_dns && direction == Direction::Egress && (denial.server.is_none() || has_dns_caches(view)) {
        return Some(json!({"ports": [port("UDP", DNS_PORT), port("TCP", DNS_PORT)]}));
    }
    let (caller, server) = (&denial.caller.key.namespace, &denial.server?.key.namespace);
    let (field, home, labels) = match direction {
        Direction::Ingress => ("from", caller, lasting_labels(denial.caller)?),
        Direction::Egress => ("to", server, server_labels(view, denial)?),
    };
    let mut peer = json!({"podSelector": {"matchLabels": labels}});
    if caller != server {
        peer["namespaceSelector"] = json!({"matchLabels": {NAME_LABEL: home}});
    }
    Some(json!({field: [peer], "ports": ports}))
}

fn has_dns_caches(view: &View) -> bool {
    let caches = Kind::DaemonSet.at(&Key::new(&"kube-system".into(), &"node-local-dns".into()));
    view.workload(&caches).found().is_some_and(|caches| caches.pods.desired > 0)
}

fn callee_service<'a>(denial: &Denial<'a>) -> Option<&'a Service> {
    if let Callee::Service(service) = denial.callee { Some(service) } else { None }
}

fn server_labels<'a>(view: &View<'a>, denial: &Denial<'a>) -> Option<Value> {
    let service = callee_service(denial).or_else(|| dns_service(view))?;
    as_json(&service.selector, |_| true)
}

fn lasting_labels(pod: &Pod) -> Option<Value> {
    let lasts = |key: &Name| !PASSING_LABELS.contains(&key.rsplit('/').next().unwrap_or_default());
    as_json(&pod.labels, |key| NAMING_LABELS.contains(&&**key)).or_else(|| as_json(&pod.labels, lasts))
}

/// None if none is kept, as an empty selector would stand for every pod.
fn as_json(labels: &Labels, keeps: impl Fn(&Name) -> bool) -> Option<Value> {
    let keys = labels.requirements().map(|wanted| wanted.key).filter(keeps);
    let kept = BTreeMap::from_iter(keys.map(|key| (key.clone(), labels.get(&key))));
    (!kept.is_empty()).then(|| json!(kept))
}
