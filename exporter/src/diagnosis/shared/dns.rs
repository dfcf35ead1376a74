//! The cluster's DNS, and whether a pod asks it.

use std::net::IpAddr;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::reasons::addresses::{has_ready_endpoint, service_at};
use crate::diagnosis::model::Backends;
use crate::facts::{DNS_SERVICES, EndpointSlice, Key, Kind, Lookup, OwnResolver, Pod, ResolverChoice, Service, View};

/// No cluster goes without DNS for longer than this unnoticed.
const FRESH_LOSS: SignedDuration = SignedDuration::from_hours(24);

fn candidates<'a>(view: &View<'a>) -> [Lookup<&'a Service>; 4] {
    DNS_SERVICES.map(|(home, name)| view.service(&Key::new(&home.into(), &name.into())))
}

/// Of several, one may be left over, so it is one that serves.
pub fn dns_service<'a>(view: &View<'a>) -> Option<&'a Service> {
    #[derive(PartialEq, Eq, Hash)]
    struct DnsService;
    let key = view.remember(DnsService, || {
        let found = candidates(view).into_iter().filter_map(Lookup::found);
        found.min_by_key(|service| has_ready_endpoint(view, service) == Some(false)).map(|service| service.key.clone())
    });
    view.service(&key?).found()
}

pub fn is_known_to_have_no_dns_service(view: &View) -> bool {
    candidates(view).iter().all(Lookup::is_absent)
}

/// None also where that is not known, as for a pod that is well.
pub fn own_resolver(view: &View, pod: &Pod) -> Option<OwnResolver> {
    let setup = pod.spec.setup.as_ref()?;
    let policy = if setup.dns_policy.is_empty() { "ClusterFirst" } else { &setup.dns_policy };
    OwnResolver::of(policy, pod.spec.host_network, setup.name_servers.iter().copied())
        .filter(|resolver| !names_cluster_dns(view, resolver))
}

pub fn asks_cluster_dns(view: &View, pod: &Pod) -> bool {
    own_resolver(view, pod).is_none()
}

pub fn names_cluster_dns(view: &View, resolver: &OwnResolver) -> bool {
    // A node's own cache of the cluster's DNS has such an address.
    let is_a_cache = |server: &IpAddr| matches!(server, IpAddr::V4(address) if address.is_link_local());
    resolver.name_servers.iter().any(|server| is_a_cache(server) || service_at(view, *server).is_some())
}

/// The dnsPolicy that has the pod ask the cluster's DNS, and the part of its spec that sets it.
pub fn back_to_cluster_dns(pod: &Pod, resolver: &OwnResolver) -> (&'static str, Value) {
    let wanted = if pod.spec.host_network { "ClusterFirstWithHostNet" } else { "ClusterFirst" };
    let mut patch = json!({"dnsPolicy": wanted});
    if resolver.choice == ResolverChoice::PolicyNone {
        patch["dnsConfig"] = json!({"nameservers": null});
    }
    (wanted, patch)
}

/// The DNS Service if it has no ready endpoint and should have one, with when it lost its last.
///
/// Some clouds answer on each node in its place, and leave it without pods. So one that wants none counts only while its
/// loss is fresh.
pub fn dns_outage<'a>(view: &View<'a>) -> Option<(&'a Service, Option<Timestamp>)> {
    let service = dns_service(view).filter(|service| !service.selector.is_empty())?;
    let slices = view.mentioning::<EndpointSlice>(&Kind::Service.at(&service.key)).known()?;
    if slices.iter().any(|slice| slice.has_ready_endpoint) {
        return None;
    }
    let lost = slices.iter().filter_map(|slice| slice.lost).max();
    #[derive(PartialEq, Eq, Hash)]
    struct IsWanted;
    let is_wanted = || {
        view.remember(IsWanted, || {
            let backends = Backends::of(view, Some(service));
            backends.active_workloads().next().is_some() || !backends.seen_pods().is_empty()
        })
    };
    (lost.is_some_and(|lost| view.age(lost) < FRESH_LOSS) || is_wanted()).then_some((service, lost))
}

/// The DNS Service, if the pod's settings name a Service that it must look up there.
pub fn needed_dns<'a>(view: &View<'a>, pod: &Pod) -> Option<&'a Key> {
    let names_one = pod.spec.calls.iter().any(|key| view.service(key).found().is_some());
    let dns = (names_one && asks_cluster_dns(view, pod)).then(|| dns_service(view))??;
    let is_in_use = has_ready_endpoint(view, dns) == Some(true) || dns_outage(view).is_some();
    (is_in_use && !pod.spec.calls.contains(&dns.key)).then_some(&dns.key)
}
