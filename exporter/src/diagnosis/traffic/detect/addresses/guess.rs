//! What may be behind a Service that does not exist: a slip in its name, or a workload whose Service was never made.

use crate::diagnosis::model::Guess;
use crate::diagnosis::shared::calls::Call;
use crate::diagnosis::shared::near_names::{are_alike, is_a_slip, only, only_service_named};
use crate::facts::messages::endings::Server;
use crate::facts::{Key, Kind, Name, Quantity, Quota, Service, Source, View, Workload};

const MOST_CALLS: usize = 5;

pub fn guess<'a>(view: &View<'a>, key: &Key, calls: &[Call], port: Option<u16>) -> Guess<'a> {
    let services = view.visible_in::<Service>(&key.namespace);
    let serves = |service: &Service, workload: &Workload| {
        !service.selector.is_empty() && service.selector.select(&workload.template_labels)
    };
    let is_unreachable =
        |workload: &Workload| view.services_selecting(&key.namespace, &workload.template_labels).is_empty();
    // A program may be told its own name for other reasons than to call itself, but a StatefulSet's pods call each other.
    let only_names_itself = |server: &Workload| {
        server.object.kind != Kind::StatefulSet
            && !calls.is_empty()
            && calls.iter().all(|call| call.caller.object == server.object)
    };
    let server = server(view, key, is_unreachable).filter(|server| !only_names_itself(server));
    let is_server_unreachable = server.is_some_and(is_unreachable);

    let calls = &calls[..calls.len().min(MOST_CALLS)];
    // What the caller serves, or has another address for, is not what it means by this one.
    let is_another = |service: &Service| {
        let knows = |caller: &Workload| caller.addresses().iter().any(|address| address.service == service.key);
        !calls.iter().any(|call| serves(service, call.caller) || knows(call.caller))
    };
    let the_one = |is_near: &dyn Fn(&Service) -> bool| {
        only(services.iter().filter(|service| takes(service, port) && is_near(service))).map(|it| it.key.clone())
    };
    let meant = || {
        the_one(&|service| server.is_some_and(|server| serves(service, server)))
            .or_else(|| the_one(&|service| is_a_slip(&key.name, &service.key.name)))
            .or_else(|| the_one(&|service| are_alike(&key.name, &service.key.name) && is_another(service)))
            .or_else(|| the_one(&|service| calls.iter().any(|call| is_named_after(&call.setting, &service.key.name))))
            .or_else(|| only_service_named(view, &key.name).filter(|it| takes(it, port)).map(|it| it.key.clone()))
            .or_else(|| the_one(&|service| port.is_some_and(Server::has_usual_port) && is_another(service)))
    };
    Guess {
        meant: if is_server_unreachable { None } else { meant() },
        server,
        is_server_unreachable,
        full_quota: server.and_then(|_| full_quota(view, &key.namespace)),
    }
}

fn takes(service: &Service, port: Option<u16>) -> bool {
    port.is_none_or(|port| service.offers(port))
}

/// The running workload that it selected before it was deleted, or that is named like it.
fn server<'a>(view: &View<'a>, key: &Key, is_unreachable: impl Fn(&Workload) -> bool) -> Option<&'a Workload> {
    const MOST_CANDIDATES: usize = 5;
    let sources = [Source::Deployments, Source::StatefulSets, Source::DaemonSets].into_iter();
    let mut running = Vec::from_iter(sources.flat_map(|it| view.source(it).visible_in::<Workload>(&key.namespace)));
    running.retain(|workload| workload.pods.desired > 0);
    let running = || running.iter().copied();
    let selector = view.former_service(key).map(|former| &former.selector).filter(|selector| !selector.is_empty());
    if let Some(selector) = selector {
        return running().find(|workload| selector.select(&workload.template_labels));
    }
    // `db-backup` is no server of `db`, but `db-v2` and `shop-db` may be.
    let is_alike = |name: &str| {
        let version = name.strip_prefix(&*key.name).and_then(|rest| rest.strip_prefix("-v"));
        version.is_some_and(|number| number.parse::<u8>().is_ok())
            || name.strip_suffix(&*key.name).is_some_and(|release| release.ends_with('-'))
            || ["-service", "-svc"].iter().any(|end| key.name.strip_suffix(end) == Some(name))
    };
    running().find(|workload| workload.object.key.name == key.name).or_else(|| {
        let alike = running().filter(|workload| is_alike(&workload.object.key.name));
        alike.take(MOST_CANDIDATES).find(|workload| is_unreachable(workload))
    })
}

/// A refusal goes only to whoever applied the Service, and leaves no event.
pub fn full_quota<'a>(view: &View<'a>, namespace: &Name) -> Option<(&'a Quota, &'a Name)> {
    let own = view.source(Source::ResourceQuotas).visible_in::<Quota>(namespace);
    let shared = view.source(Source::ClusterResourceQuotas).visible::<Quota>();
    own.into_iter().chain(shared.filter(|quota| quota.namespaces.contains(namespace))).find_map(|quota| {
        let mut limits = quota.hard.iter().filter(|(name, _)| matches!(&***name, "services" | "count/services"));
        let full = limits.find(|(name, hard)| quota.used.get(name).is_some_and(|used| used + Quantity::ONE > *hard));
        full.map(|(resource, _)| (quota, resource))
    })
}

/// As `ORDER_SERVICE_URL` is after `order-service`, `orderservice` and `order`.
fn is_named_after(setting: &str, service: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
    }
    let Some((stem, _)) = setting.rsplit_once(['_', '-', '.']) else { return false };
    [stem, stem.trim_end_matches("_SERVICE")].into_iter().any(|stem| letters(stem).eq(letters(service)))
}
