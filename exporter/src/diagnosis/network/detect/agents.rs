//! Links a node's failing pods to its Service proxy or network plugin, where that one's own pod fails.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::callers::{Caller, add_link, follows};
use crate::diagnosis::model::{Certainty, Link, Relation, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::dns::dns_service;
use crate::diagnosis::shared::reasons::addresses::Target;
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Kind, Name, ObjectRef, Pod, SandboxFailure, Signal, View};
use crate::measures::pending::Stage;

const PROXIES: [&str; 2] = ["kube-proxy", "openshift-kube-proxy"];
const PLUGINS: [&str; 13] = [
    "anetd",
    "antrea-agent",
    "aws-node",
    "calico-node",
    "canal",
    "cilium",
    "kindnet",
    "kube-flannel",
    "kube-flannel-ds",
    "kube-router",
    "ovnkube-node",
    "rke2-canal",
    "weave-net",
];

pub struct Agent {
    workload: ObjectRef,
    since: Timestamp,
    is_plugin: bool,
}

/// By their nodes.
pub type Agents = BTreeMap<Name, Vec<Agent>>;

pub fn link_to_failing_agents<'a>(found: &mut Symptoms<'_, 'a>, callers: &mut Vec<Caller<'a>>) -> Agents {
    let view = found.view;
    let mut agents = Agents::new();
    for (node, agent) in found.all.iter().filter_map(failing_agent) {
        agents.entry(node).or_default().push(agent);
    }
    if agents.is_empty() {
        return agents;
    }
    let beside = |pod: &Pod| pod.node.as_ref().and_then(|node| agents.get(node)).map_or(&[][..], Vec::as_slice);
    callers.retain(|caller| {
        view.take_inputs();
        let symptom = &mut found.all[caller.index];
        let mut others = beside(caller.failing.pod).iter().filter(|agent| agent.workload != symptom.object);
        let Some(agent) = others.find(|agent| holds_up(view, agent, caller, symptom)) else { return true };
        // The rules that it has written stay in force, so a Service may well work without it.
        add_link(
            view,
            symptom,
            Link { certainty: Certainty::Likely, ..Relation::NeedsPods.to(agent.workload.clone()) },
        );
        false
    });
    found.link(|symptom| {
        let Stuck::Pending(pod, Stage::Sandbox) = symptom.stuck else { return Vec::new() };
        let lacks_network = || {
            let events = view.events(&pod.object(), pod.uid);
            events.iter().any(|event| event.signal == Signal::SandboxFailed(SandboxFailure::Network))
        };
        let plugins = beside(pod).iter().filter(|agent| agent.is_plugin && lacks_network());
        plugins.map(|agent| Relation::NeedsPods.to(agent.workload.clone())).collect()
    });
    agents
}

fn failing_agent(symptom: &Symptom) -> Option<(Name, Agent)> {
    let pod = symptom.pod().filter(|pod| pod.spec.host_network && symptom.has_stuck_pods())?;
    let name = &*symptom.object.key.name;
    let (is_proxy, is_plugin) = match symptom.object.kind {
        Kind::DaemonSet => (PROXIES.contains(&name), PLUGINS.contains(&name)),
        _ => (pod.spec.is_static && name.starts_with("kube-proxy-"), false),
    };
    let agent = Agent { workload: symptom.object.clone(), since: symptom.since?, is_plugin };
    (is_proxy || is_plugin).then_some((pod.node.clone()?, agent))
}

fn holds_up<'a>(view: &View<'a>, agent: &Agent, caller: &Caller<'a>, symptom: &Symptom<'a>) -> bool {
    let (pod, Some(since)) = (caller.failing.pod, symptom.since) else { return false };
    // What failed before, or an agent's brief restart would take over its finding.
    if since < agent.since && !follows(since, agent.since) {
        return false;
    }
    match caller.reason.as_ref().and_then(|reason| Some((reason, reason.host()?))) {
        Some((reason, host)) => match Target::of(view, pod, host) {
            target @ Target::Service(_) => {
                target.without_port(reason.address().and_then(|address| address.port)).is_none()
            }
            Target::PodOf(_) => agent.is_plugin,
            Target::Outside => matches!(reason, ExitReason::NameNotResolved { .. }),
            Target::Loopback | Target::MissingService(_) | Target::Unknown => false,
        },
        None => {
            // DNS itself calls the API server's Service.
            let calls_a_service = caller.reason.is_some()
                || !caller.names_to_resolve(view, &symptom.object).is_empty()
                || dns_service(view).is_some_and(|dns| dns.key.namespace == pod.key.namespace && dns.selects(pod));
            calls_a_service && follows(since, agent.since.max(pod.created)) && caller.is_unexplained(view, symptom)
        }
    }
}
