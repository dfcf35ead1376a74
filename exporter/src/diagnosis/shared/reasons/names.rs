//! A name that does not resolve.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::addresses::{Target, has_ready_endpoint};
use super::{Case, Explanation, Fault};
use crate::diagnosis::model::Step;
use crate::diagnosis::shared::calls::calls_from;
use crate::diagnosis::shared::dns::{back_to_cluster_dns, dns_service, own_resolver};
use crate::diagnosis::shared::kubectl;
use crate::facts::messages::endings::Host;
use crate::facts::{Key, Kind, Name, OwnResolver, Service, View};
use crate::text::{list, nearest};

const MOST_NAMED: usize = 3;

impl Case<'_, '_> {
    pub(super) fn unresolved_name(self, host: Option<&Host>) -> Explanation {
        let (view, pod) = (self.view, self.failing.pod);
        let target = host.map_or(Target::Unknown, |host| Target::of(view, pod, host));
        let clause = format!("it cannot resolve {}", host.map_or("a host's name", |host| host));
        match target {
            Target::MissingService(key) => self.missing_service(&key, &clause),
            _ if let Some(resolver) = own_resolver(view, pod) => {
                self.own_resolver(&clause, &resolver, target.service().is_some())
            }
            Target::Service(service) | Target::PodOf(service) => {
                self.existing_service(service, matches!(target, Target::PodOf(_)), clause)
            }
            Target::Outside => {
                let check =
                    Step::say("Check the name's spelling, and that the cluster's DNS can look up names outside");
                Explanation::new(Fault::MayPass, clause, vec![check, self.dns_traffic_step()])
            }
            Target::Loopback | Target::Unknown => {
                let check = Step::say("Check the name's spelling in its variables, arguments or config");
                Explanation::new(Fault::MayLieElsewhere, clause, vec![check, self.dns_traffic_step()])
            }
        }
    }

    fn missing_service(self, key: &Key, clause: &str) -> Explanation {
        let is_in_spec = self.failing.pod.spec.calls.contains(key);
        let place = if is_in_spec { "its env or arguments" } else { "its variables or its config" };
        let Alternatives { near, elsewhere } = &*alternatives(self.view, key);
        let mut fix = Vec::new();
        if let Some(near) = near {
            let meant = key.sibling(near);
            let call = calls_from(self.view, self.workload).into_iter().find(|call| call.service == *key);
            fix = match call.and_then(|call| call.set_address(&call.host_for(&meant), call.port)) {
                Some(command) => {
                    self.command_steps(&format!("If Service {meant} is meant, correct the address"), command)
                }
                None => vec![Step::say(format!("If Service {meant} is meant, put {near} for {} in {place}", key.name))],
            };
        }
        fix.extend(elsewhere.first().map(|namespace| {
            Step::say(format!(
                "A Service {} exists in namespace {}. If that is meant, call it as {}.{namespace} in {place}",
                key.name,
                list(elsewhere, MOST_NAMED),
                key.name
            ))
        }));
        let otherwise = if fix.is_empty() { format!("Correct the name in {place}, or") } else { "Otherwise,".into() };
        fix.push(Step::run(
            format!("{otherwise} install the Service. To see those that exist"),
            format!("{} get services", kubectl::within(&key.namespace)),
        ));
        // An install may yet create it.
        Explanation::new(Fault::MayPass, format!("{clause}: {} does not exist", Kind::Service.at(key)), fix)
    }

    /// The pod's own settings keep it from the cluster's DNS.
    fn own_resolver(self, clause: &str, resolver: &OwnResolver, is_a_service: bool) -> Explanation {
        let (policy, patch) = back_to_cluster_dns(self.failing.pod, resolver);
        if is_a_service {
            let fix = self.patch_steps(&format!("Set its dnsPolicy to {policy}"), &patch);
            return Explanation::new(Fault::Lasting, format!("{clause}: {resolver}, and not the cluster's DNS"), fix);
        }
        let mut fix = vec![Step::say("Check the name's spelling, and that those name servers answer and know it")];
        fix.extend(self.patch_steps(&format!("If the cluster's DNS knows it, set its dnsPolicy to {policy}"), &patch));
        Explanation::new(Fault::MayPass, format!("{clause}: {resolver}"), fix)
    }

    fn existing_service(self, service: &Service, is_of_pod: bool, clause: String) -> Explanation {
        let object = Kind::Service.at(&service.key);
        let describe = |text: &str| Step::run(text, kubectl::on("describe", &object));
        let is_new = self.failing.last_tried().is_some_and(|tried| service.created > tried);
        let (state, fix) = if is_new {
            let wait = "It is waiting out its back-off, for up to 5 minutes, and should then find the Service";
            ("was created after its last try", vec![Step::say(wait)])
        } else if service.external {
            ("is only another name for a host outside", vec![describe("Check that its externalName resolves")])
        } else if service.is_headless && has_ready_endpoint(self.view, service) == Some(false) {
            (
                "is headless, and has no name while it has no ready pod",
                vec![
                    describe("See why it has no ready pod"),
                    Step::say("Pods that must find each other before they are ready need its publishNotReadyAddresses"),
                ],
            )
        } else if is_of_pod {
            (
                "exists",
                vec![describe(
                    "A pod has a name under a Service only while it is ready, and if that is its StatefulSet's serviceName. Check both",
                )],
            )
        } else {
            let check = Step::say("If the name goes on after .svc, check that the rest is the cluster's domain");
            ("exists, so its name should resolve", vec![self.dns_traffic_step(), check])
        };
        Explanation::new(Fault::MayPass, clause, fix).shown_by([format!("{object} {state}")])
    }

    fn dns_traffic_step(self) -> Step {
        let dns = dns_service(self.view).map_or("the cluster's DNS".into(), |dns| format!("Service {}", dns.key));
        Step::run(
            format!("See that it can reach {dns} on port 53. A NetworkPolicy that limits its egress must allow that"),
            format!("{} get networkpolicy", kubectl::within(&self.failing.pod.key.namespace)),
        )
    }
}

/// What may be meant by a Service that does not exist.
struct Alternatives {
    /// In the same namespace.
    near: Option<Name>,
    /// The namespaces that have one of that very name.
    elsewhere: BTreeSet<Name>,
}

fn alternatives(view: &View, key: &Key) -> Rc<Alternatives> {
    #[derive(PartialEq, Eq, Hash)]
    struct Of(Key);
    view.remember(Of(key.clone()), || {
        let names = view.visible_in::<Service>(&key.namespace).into_iter().map(|service| &*service.key.name);
        // Charts put their release's name in front.
        let suffix = format!("-{}", key.name);
        let prefixed: Vec<&str> = names.clone().filter(|name| name.ends_with(&suffix)).collect();
        let near = if let [only] = prefixed[..] { Some(only) } else { nearest(&key.name, names) };
        let namesakes = view.visible::<Service>().filter(|service| service.key.name == key.name);
        Rc::new(Alternatives {
            near: near.map(Name::from),
            elsewhere: namesakes.map(|service| service.key.namespace.clone()).collect(),
        })
    })
}
