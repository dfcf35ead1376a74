//! A server that a container calls, and that turns it away.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::addresses::{Target, has_ready_endpoint, longest_ready_pod, ready_since};
use super::{Case, Explanation, Fault};
use crate::diagnosis::model::{FailingContainer, Step};
use crate::diagnosis::shared::calls::calls_from;
use crate::diagnosis::shared::kubectl;
use crate::facts::messages::endings::{Address, CertificateFault, Server};
use crate::facts::{Key, Kind, Name, ObjectRef, PortRef, Role, Service};
use crate::text::{capitalized, list};

const MOST_NAMED: usize = 4;

pub(super) struct Callee<'v, 'a> {
    case: Case<'v, 'a>,
    address: Option<&'v Address>,
    server: Option<Server>,
    target: Target<'a>,
}

impl<'v, 'a> Case<'v, 'a> {
    pub(super) fn callee(self, address: Option<&'v Address>, server: Option<Server>) -> Callee<'v, 'a> {
        let target = address.map_or(Target::Unknown, |to| Target::of(self.view, self.failing.pod, &to.host));
        Callee { case: self, address, server, target }
    }
}

impl Callee<'_, '_> {
    pub(super) fn refuses(&self) -> Explanation {
        self.is_unreachable("the connection is refused", || self.check_that_it_runs())
    }

    pub(super) fn fails(&self) -> Explanation {
        self.is_unreachable("the connection fails", || self.check_that_it_runs())
    }

    fn check_that_it_runs(&self) -> Step {
        Step::say(format!("Check that {} runs, and that the host and port in its settings are right", self.name()))
    }

    pub(super) fn times_out(&self) -> Explanation {
        self.is_unreachable("the connection times out", || {
            Step::run(
                "Check the host and port in its settings. If they are right, look for what drops the packets: a firewall, \
                 or a NetworkPolicy at either end",
                format!("{} get networkpolicy", kubectl::within(&self.case.failing.pod.key.namespace)),
            )
        })
    }

    pub(super) fn refuses_credentials(&self) -> Explanation {
        let configs = self.case.failing.pod.spec.configs.iter().filter(|config| config.is_secret);
        let secrets: BTreeSet<&Name> = configs.map(|config| &config.name).collect();
        let check = "Check its user name and password against what the server has";
        let fix = vec![
            Step::say(match secrets.is_empty() {
                true => check.into(),
                false => format!("{check}. Its pod uses Secret {}", list(secrets, MOST_NAMED)),
            }),
            Step::say(
                "A database keeps the password that it was first started with: a new one in a Secret does not change it",
            ),
        ];
        Explanation::new(Fault::MayPass, format!("{} refuses its credentials", self.name()), fix).shown_by(self.guess())
    }

    pub(super) fn is_crowded(&self) -> Explanation {
        let limit = match self.server {
            Some(Server::Mysql | Server::Postgres) => "max_connections",
            Some(Server::Redis) => "maxclients",
            Some(Server::Mongodb) => "maxIncomingConnections",
            _ => "limit on connections",
        };
        let fix = vec![
            Step::say(format!("Raise the server's {limit}, or make its callers' connection pools smaller")),
            Step::say("It needs room for each replica's whole pool, and for the extra pods of a rollout"),
        ];
        Explanation::new(Fault::MayPass, format!("{} has too many connections", self.name()), fix)
            .shown_by(self.guess())
    }

    pub(super) fn has_bad_certificate(&self, fault: CertificateFault) -> Explanation {
        let (clause, advice) = match fault {
            CertificateFault::Untrusted => (
                format!("it does not trust the certificate of {}", self.name()),
                "Give it the certificate of the CA that signed the server's. For a public CA, its image may lack ca-certificates",
            ),
            CertificateFault::Expired => (
                format!("the certificate of {} has expired, or is not valid yet", self.name()),
                "Renew the server's certificate, and see that the server loads it. If its dates are right, check the node's clock",
            ),
            CertificateFault::WrongName => (
                format!("the certificate of {} is for another name", self.name()),
                "Call the server by a name that its certificate has, or issue one that has this name",
            ),
        };
        Explanation::new(Fault::MayPass, clause, vec![Step::say(advice)])
    }

    fn is_unreachable(&self, how: &str, check: impl FnOnce() -> Step) -> Explanation {
        if let (Some(service), Some(port)) = (self.target.without_port(self.port()), self.port()) {
            return self.lacks_port(service, port);
        }
        let on_port = self.port().map(|port| format!(" on port {port}")).unwrap_or_default();
        let clause = format!("it cannot connect to {}{on_port}: {how}", self.name());
        match self.target {
            Target::Loopback => self.is_own_pod(clause),
            Target::Service(service) | Target::PodOf(service) => self.is_behind(service, clause, check()),
            Target::Outside | Target::MissingService(_) => Explanation::new(Fault::MayPass, clause, vec![check()]),
            Target::Unknown => Explanation::new(Fault::MayLieElsewhere, clause, vec![check()]).shown_by(self.guess()),
        }
    }

    fn lacks_port(&self, service: &Service, port: u16) -> Explanation {
        let (name, has) = (self.name(), list(service.ports.iter().map(|port| port.number), MOST_NAMED));
        let forwarded = service.ports.iter().find(|known| known.target == PortRef::Number(port));
        let change = match (forwarded, &*service.ports) {
            (Some(known), _) => {
                format!("Port {port} is that of the Service's pods. Make it call port {}", known.number)
            }
            (None, [only]) => format!("Make it call port {}", only.number),
            _ => "Make it call one of the Service's ports".into(),
        };
        let meant = forwarded.or(service.ports.first().filter(|_| service.ports.len() == 1));
        let mut calls = calls_from(self.case.view, self.case.workload).into_iter();
        let call = calls.find(|call| call.service == service.key && call.port == Some(port));
        let mut fix = match call.zip(meant).and_then(|(call, meant)| call.set_address(&call.host, Some(meant.number))) {
            Some(command) => self.case.command_steps(&change, command),
            None => vec![Step::say(format!("{change}, in its variables, arguments or config"))],
        };
        fix.push(Step::run(
            format!("Or give the Service a port {port}"),
            kubectl::edit(&Kind::Service.at(&service.key)),
        ));
        let has = if has.is_empty() { "none".into() } else { has };
        Explanation::new(
            Fault::Lasting,
            format!("it calls port {port} of {name}, which has no such port; it has {has}"),
            fix,
        )
    }

    fn is_own_pod(&self, clause: String) -> Explanation {
        let FailingContainer { pod, container, .. } = self.case.failing;
        let mut others =
            pod.spec.containers.iter().filter(|other| other.name != container.name && other.role != Role::Init);
        let is_alone = others.clone().next().is_none() && !pod.spec.host_network;
        let fix = match others.find(|other| self.port().is_some_and(|port| other.declares(port))) {
            Some(other) if container.role == Role::Init && other.role == Role::Main => Step::say(format!(
                "Container {} has that port, but starts only after the init containers. Make it a sidecar",
                other.name
            )),
            Some(other) => Step::run(
                format!("Container {} of its pod has that port. See why it does not listen", other.name),
                kubectl::logs(&pod.object(), &other.name, false),
            ),
            None => Step::say(
                "That is its own pod, where nothing listens on that port. The address was probably left at its default: \
                 set the server's",
            ),
        };
        let fault = if is_alone { Fault::Lasting } else { Fault::MayPass };
        Explanation::new(fault, clause, vec![fix]).shown_by(self.guess())
    }

    fn is_behind(&self, service: &Service, clause: String, check: Step) -> Explanation {
        let (view, object) = (self.case.view, Kind::Service.at(&service.key));
        let tried = self.case.failing.last_tried();
        let is_back = ready_since(view, service).zip(tried).is_some_and(|(ready, tried)| ready > tried);
        let describe = |text: &str| Step::run(text, kubectl::on("describe", &object));
        let (state, fix) = match has_ready_endpoint(view, service) {
            Some(false) => (Some("has no ready endpoint"), vec![describe("See why the Service has no endpoints")]),
            Some(true) if is_back => (
                Some("has ready endpoints now, which became ready after its last try"),
                vec![Step::say(
                    "It is waiting out its back-off, for up to 5 minutes, and should then find the Service ready",
                )],
            ),
            Some(true) => {
                let mut fix = self.stray_target_step(service, &object).into_iter().collect::<Vec<_>>();
                fix.push(describe("Check that its pods listen on its target port, and not on loopback only"));
                fix.push(Step::run(
                    "If they do, look for a NetworkPolicy at either end, and then at the Service proxy of the caller's node",
                    format!("{} get networkpolicy", kubectl::within(&service.key.namespace)),
                ));
                (Some("has ready endpoints all the same"), fix)
            }
            None => (None, vec![check]),
        };
        Explanation::new(Fault::MayPass, clause, fix).shown_by(state.map(|state| format!("{object} {state}")))
    }

    /// If the call ends at a port that the Service's pods do not declare, while they declare others.
    fn stray_target_step(&self, service: &Service, object: &ObjectRef) -> Option<Step> {
        let (called, backend) = (self.port()?, &longest_ready_pod(self.case.view, service)?.spec);
        let is_direct = service.is_headless || matches!(self.target, Target::PodOf(_));
        let reached = match service.ports.iter().find(|port| port.number == called) {
            Some(port) if !is_direct => backend.resolve(&port.target)?,
            _ => called,
        };
        let declared: BTreeSet<u16> = backend.ports.iter().map(|(_, port)| *port).collect();
        (!declared.is_empty() && !declared.contains(&reached)).then(|| {
            let found = format!(
                "The call ends at port {reached} of the Service's pods, which declare only {}",
                list(declared, MOST_NAMED)
            );
            match is_direct {
                true => Step::say(format!("{found}. If they do not listen there, correct the port that it calls")),
                false => Step::run(
                    format!("{found}. If they do not listen there, correct its targetPort"),
                    kubectl::edit(object),
                ),
            }
        })
    }

    fn port(&self) -> Option<u16> {
        self.address?.port
    }

    fn name(&self) -> String {
        match (&self.target, self.address, self.server) {
            (Target::Loopback, ..) => "localhost".into(),
            (Target::Service(service), ..) => Kind::Service.at(&service.key).to_string(),
            (Target::PodOf(service), ..) => format!("a pod of {}", Kind::Service.at(&service.key)),
            (_, Some(address), _) => address.host.to_string(),
            (.., Some(server)) => format!("its {} server", product(server)),
            _ => "a server that it calls".into(),
        }
    }

    /// Where the log does not tell which Service is meant: those of its namespace that have the port.
    fn guess(&self) -> Option<String> {
        #[derive(PartialEq, Eq, Hash)]
        struct Offering(Name, u16);
        let (view, namespace) = (self.case.view, &self.case.failing.pod.key.namespace);
        let is_open = self.address.is_none() || matches!(self.target, Target::Loopback);
        let port = self.port().or(self.server.map(Server::usual_port)).filter(|_| is_open)?;
        let keys: Rc<BTreeSet<Key>> = view.remember(Offering(namespace.clone(), port), || {
            let services = view.visible_in::<Service>(namespace).into_iter();
            Rc::new(
                services
                    .filter(|service| !service.external && service.offers(port))
                    .map(|service| service.key.clone())
                    .collect(),
            )
        });
        let names = list(keys.iter().map(|key| &key.name), MOST_NAMED * 2);
        let unnamed = if self.address.is_none() { "its log names no address. In" } else { "in" };
        (!keys.is_empty())
            .then(|| capitalized(format!("{unnamed} its namespace, port {port} is offered by Service {names}")))
    }
}

fn product(server: Server) -> &'static str {
    match server {
        Server::Mysql => "MySQL",
        Server::Postgres => "PostgreSQL",
        Server::Mssql => "Microsoft SQL",
        Server::Redis => "Redis",
        Server::Mongodb => "MongoDB",
        Server::Kafka => "Kafka",
        Server::Amqp => "AMQP",
        Server::Cassandra => "Cassandra",
        Server::Elasticsearch => "Elasticsearch",
        Server::Nats => "NATS",
    }
}
