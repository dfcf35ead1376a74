//! A workload that needs a Service's name, and whose own settings keep it from the cluster's DNS.

use std::net::IpAddr;

use super::callers::{Caller, PATIENCE, add_link};
use crate::diagnosis::model::{
    Bypass, Certainty, NetworkFault, Outlook, Severity, Sign, Stuck, Symptom, Symptoms, evidence,
};
use crate::diagnosis::shared::calls::{CALLERS, calls_of};
use crate::diagnosis::shared::complaints::{read_log_of, ready_pod};
use crate::diagnosis::shared::dns::{dns_service, is_known_to_have_no_dns_service, names_cluster_dns, own_resolver};
use crate::diagnosis::shared::reasons::addresses::Target;
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Kind, OwnResolver, Pod, Service, View, Workload};

/// No range of cluster IPs is larger.
const WIDEST_PREFIX: u32 = 12;

pub fn bypassed_dns<'a>(found: &mut Symptoms<'_, 'a>, callers: &mut Vec<Caller<'a>>) {
    let view = found.view;
    callers.retain(|caller| {
        view.take_inputs();
        let symptom = &mut found.all[caller.index];
        let Some(bypass) = of_failing(view, caller, symptom) else { return true };
        let link = caller.link(view, symptom.object.clone(), &bypass.sign);
        let outlook = caller.outlook(view, symptom, &link);
        add_link(view, symptom, link);
        let root = Symptom {
            since: symptom.since,
            since_is_estimate: symptom.since_is_estimate,
            outlook,
            inputs: symptom.inputs,
            ..Symptom::of(symptom.object.clone(), Stuck::Network(Box::new(NetworkFault::BypassesDns(bypass))))
        };
        found.all.push(root);
        false
    });
    for source in CALLERS {
        for workload in view.source(source).visible_mentioning(&OwnResolver::index()) {
            found.add([source], || of_ready(view, workload));
        }
    }
}

fn of_failing<'a>(view: &View<'a>, caller: &Caller<'a>, symptom: &Symptom<'a>) -> Option<Bypass<'a>> {
    let pod = caller.failing.pod;
    let resolver = own_resolver(view, pod)?;
    if let Some(service) = caller.reason.as_ref().and_then(|reason| unresolved_service(view, pod, reason)) {
        let sign = caller.sign(view, Certainty::Confirmed);
        return Some(Bypass { pod, resolver, service: Kind::Service.at(&service.key), sign });
    }
    // A sidecar that cannot resolve its control plane leaves the others with any error at all.
    let has_reached_a_name = !caller.names_no_host() && pod.spec.containers.len() == 1;
    let fits = !has_reached_a_name
        && !is_known_to_have_no_dns_service(view)
        && !resolver.name_servers.iter().any(|server| may_lead_to_cluster_dns(view, pod, *server))
        && caller.failing.fails_from_the_start()
        && caller.all_fail_unexplained(view, symptom);
    let service = Kind::Service.at(fits.then(|| caller.names_to_resolve(view, &symptom.object))?.first()?);
    Some(Bypass { pod, resolver, service, sign: caller.sign(view, Certainty::Likely) })
}

fn of_ready<'a>(view: &View<'a>, workload: &Workload) -> Option<Symptom<'a>> {
    let resolver = workload.own_resolver().filter(|resolver| !names_cluster_dns(view, resolver))?;
    calls_of(workload).find(|call| !call.is_aliased && view.service(&call.service).found().is_some())?;
    let pod = ready_pod(view, workload).filter(|pod| !view.is_outdated(pod))?;
    let complaints = read_log_of(view, pod, pod.created).into_iter().filter(|it| it.call.is_repeated());
    let mut unresolved = complaints.filter_map(|it| Some((unresolved_service(view, pod, &it.call.reason)?, it)));
    let (service, complaint) = unresolved.next()?;
    let sign = Sign { certainty: Certainty::Confirmed, evidence: evidence![complaint.statement(view)] };
    let bypass = Bypass { pod, resolver: resolver.clone(), service: Kind::Service.at(&service.key), sign };
    Some(Symptom {
        since: Some(complaint.call.first),
        since_is_estimate: true,
        outlook: Outlook::after(view, pod.changed, PATIENCE),
        impact: Some(Severity::Warning),
        ..Symptom::of(workload.known_as().clone(), Stuck::Network(Box::new(NetworkFault::BypassesDns(bypass))))
    })
}

fn unresolved_service<'a>(view: &View<'a>, pod: &Pod, reason: &ExitReason) -> Option<&'a Service> {
    let ExitReason::NameNotResolved { host: Some(host) } = reason else { return None };
    Target::of(view, pod, host).service()
}

/// Whether it is a forwarder in the pod itself, or may be the address of a DNS Service that is out of sight.
fn may_lead_to_cluster_dns(view: &View, pod: &Pod, server: IpAddr) -> bool {
    let is_far_from = |cluster_ip: &IpAddr| match (server, cluster_ip) {
        (IpAddr::V4(server), IpAddr::V4(known)) => (server.to_bits() ^ known.to_bits()).leading_zeros() < WIDEST_PREFIX,
        _ => false,
    };
    let is_no_cluster_ip = || {
        view.visible_in::<Service>(&pod.key.namespace).iter().flat_map(|service| &service.addresses).any(is_far_from)
    };
    server.is_loopback() || (dns_service(view).is_none() && !is_no_cluster_ip())
}
