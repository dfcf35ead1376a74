//! What a host in a log stands for, as the pod that logged it would find it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::rc::Rc;

use jiff::Timestamp;

use crate::diagnosis::model::Backends;
use crate::diagnosis::shared::dns::{asks_cluster_dns, dns_service};
use crate::facts::messages::endings::{ExitReason, Host};
use crate::facts::{EndpointSlice, Key, Kind, Lookup, Name, Pod, Service, Source, View};

pub enum Target<'a> {
    /// The pod itself.
    Loopback,
    Service(&'a Service),
    /// One of its pods, by name or address. A call to that does not pass through the Service's ports.
    PodOf(&'a Service),
    /// The name can only be a Service's, and that does not exist.
    MissingService(Key),
    /// A name that is not the cluster's.
    Outside,
    Unknown,
}

impl<'a> Target<'a> {
    pub fn of(view: &View<'a>, caller: &Pod, host: &Host) -> Self {
        Self::of_host(view, &caller.key.namespace, host)
    }

    /// For a caller in the namespace `own`.
    pub fn of_host(view: &View<'a>, own: &Name, host: &str) -> Self {
        match host.parse::<IpAddr>().ok().map(|address| address.to_canonical()) {
            Some(address) if address.is_loopback() || address.is_unspecified() => Self::Loopback,
            Some(address) => (service_at(view, address).map(Self::Service))
                .or_else(|| service_of_pod_at(view, own, address).map(Self::PodOf))
                .unwrap_or(Self::Unknown),
            None => Self::named(view, own, host),
        }
    }

    fn named(view: &View<'a>, own: &Name, host: &str) -> Self {
        let labels: Vec<&str> = host.split('.').take_while(|label| *label != "svc").collect();
        let says_svc = host.split('.').nth(labels.len()).is_some();
        let key = |namespace: &str, name: &str| Key::new(&namespace.into(), &name.into());
        let is_namespace = |name: &str| {
            *own == name
                || view.namespace(&name.into()).found().is_some()
                || view.source(Source::Services).has_any_in(&name.into())
        };
        let (key, is_of_pod) = match labels[..] {
            ["localhost"] | ["localhost", "localdomain"] => return Self::Loopback,
            [name, home] if says_svc => (key(home, name), false),
            [_, name, home] if says_svc => (key(home, name), true),
            _ if says_svc => return Self::Unknown,
            [name] => (key(own, name), false),
            [_, name] if view.service(&key(own, name)).found().is_some_and(|service| service.is_headless) => {
                (key(own, name), true)
            }
            [name, home] if is_namespace(home) => (key(home, name), false),
            [_, name, home] if view.service(&key(home, name)).found().is_some() => (key(home, name), true),
            _ => return Self::Outside,
        };
        match view.service(&key) {
            Lookup::Found(service) if is_of_pod => Self::PodOf(service),
            Lookup::Found(service) => Self::Service(service),
            Lookup::Absent => Self::MissingService(key),
            Lookup::Unknown => Self::Unknown,
        }
    }

    pub fn service(&self) -> Option<&'a Service> {
        match self {
            Self::Service(service) | Self::PodOf(service) => Some(service),
            _ => None,
        }
    }

    /// The Service, if a call to this port cannot get through it, whatever its pods do.
    pub fn without_port(&self, port: Option<u16>) -> Option<&'a Service> {
        let Self::Service(service) = self else { return None };
        port.is_some_and(|port| !service.is_headless && !service.offers(port)).then_some(service)
    }
}

/// The Services which, while they have no ready endpoint, make `caller` fail for this reason.
pub fn needed_services<'a>(view: &View<'a>, caller: &Pod, reason: &ExitReason) -> Vec<&'a Service> {
    let target = reason.host().map_or(Target::Unknown, |host| Target::of(view, caller, host));
    match (reason, &target) {
        (
            ExitReason::ConnectionRefused { address, .. }
            | ExitReason::ConnectionTimedOut { address, .. }
            | ExitReason::ConnectionFailed { address, .. },
            _,
        ) => {
            let port = address.as_ref().and_then(|address| address.port);
            Vec::from_iter(target.service().filter(|_| target.without_port(port).is_none()))
        }
        (_, Target::MissingService(_) | Target::Loopback) => Vec::new(),
        (ExitReason::NameNotResolved { .. }, _) if asks_cluster_dns(view, caller) => {
            // Only a headless Service's name comes and goes with its pods.
            target.service().filter(|service| service.is_headless).into_iter().chain(dns_service(view)).collect()
        }
        _ => Vec::new(),
    }
}

/// None if its endpoints cannot be seen, or it needs none.
pub fn has_ready_endpoint(view: &View, service: &Service) -> Option<bool> {
    let slices = view.mentioning::<EndpointSlice>(&Kind::Service.at(&service.key)).known()?;
    (!service.external).then(|| slices.iter().any(|slice| slice.has_ready_endpoint))
}

/// The one of its ready pods that has been so for longest.
pub fn longest_ready_pod<'a>(view: &View<'a>, service: &Service) -> Option<&'a Pod> {
    #[derive(PartialEq, Eq, Hash)]
    struct LongestReady(Key);
    let key = view.remember(LongestReady(service.key.clone()), || {
        let ready = Backends::of(view, Some(service)).pods?.into_iter().filter(|pod| pod.ready);
        ready.min_by_key(|pod| (pod.changed, &pod.key)).map(|pod| pod.key.clone())
    });
    view.pod(&key?).found()
}

/// Since when its pods have been ready, if that is known.
pub fn ready_since(view: &View, service: &Service) -> Option<Timestamp> {
    longest_ready_pod(view, service).map(|pod| pod.changed)
}

pub fn service_at<'a>(view: &View<'a>, address: IpAddr) -> Option<&'a Service> {
    #[derive(PartialEq, Eq, Hash)]
    struct ByAddress;
    let by_address = view.remember(ByAddress, || {
        let entries = |service: &'a Service| service.addresses.iter().map(|address| (*address, service.key.clone()));
        Rc::new(view.visible::<Service>().flat_map(entries).collect::<HashMap<_, _>>())
    });
    view.service(by_address.get(&address)?).found()
}

/// Only the caller's namespace is searched, since an evaluation must not visit every healthy pod.
fn service_of_pod_at<'a>(view: &View<'a>, namespace: &Name, address: IpAddr) -> Option<&'a Service> {
    #[derive(PartialEq, Eq, Hash)]
    struct OfPodAt(Name, IpAddr);
    let key = view.remember(OfPodAt(namespace.clone(), address), || {
        // On the host's network, the address is the node's.
        let has_it =
            |pod: &&Pod| pod.is_active() && !pod.spec.host_network && pod.addresses.iter().any(|own| own == address);
        let pod = view.visible_in::<Pod>(namespace).into_iter().find(has_it)?;
        let selecting = view.services_selecting(namespace, &pod.labels).into_iter();
        // A headless Service is what gives out pods' addresses.
        selecting.min_by_key(|service| (!service.is_headless, &service.key)).map(|service| service.key.clone())
    });
    view.service(&key?).found()
}
