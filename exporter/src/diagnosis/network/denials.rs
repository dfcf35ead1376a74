//! From a call or a lookup to the connections that it needs, and whether all of those are denied.

use jiff::Timestamp;

use super::policies::{Connection, Party};
use super::servers::servers_of;
use crate::diagnosis::model::{Callee, Denial, Direction, Sign};
use crate::diagnosis::shared::dns::dns_service;
use crate::facts::{DNS_SERVICES, Name, Pod, Service, ServicePort, Transport, View};

pub const DNS_PORT: u16 = 53;
/// Where OpenShift's DNS pods listen.
const UNPRIVILEGED_DNS_PORT: u16 = 5353;

/// One pod, under the policies as they were at one time.
#[derive(Clone, Copy)]
pub struct Attempt<'v, 'a> {
    pub view: &'v View<'a>,
    pub caller: &'a Pod,
    pub time: Timestamp,
}

impl<'a> Attempt<'_, 'a> {
    pub fn lookup(self) -> Option<Denial<'a>> {
        match dns_service(self.view) {
            Some(dns) => {
                let ports =
                    dns.ports.iter().filter(|port| port.number == DNS_PORT && transport_of(port) == Transport::Udp);
                self.through(dns, ports, &Callee::Dns)
            }
            None => self.lookup_wherever_dns_is(),
        }
    }

    fn lookup_wherever_dns_is(self) -> Option<Denial<'a>> {
        let may_be_beside_it = DNS_SERVICES.iter().any(|(home, _)| self.caller.key.namespace == *home);
        let denial = |port| self.connect(&Callee::Dns, Party::Unseen, Transport::Udp, port, DNS_PORT);
        denial(UNPRIVILEGED_DNS_PORT).and(denial(DNS_PORT)).filter(|_| !may_be_beside_it)
    }

    /// With no port, every one of the Service's must be denied.
    pub fn call(self, service: &'a Service, port: Option<u16>) -> Option<Denial<'a>> {
        let callee = Callee::Service(service);
        if let Some(port) = port.filter(|_| service.is_headless) {
            return self.call_pods_of(service, port);
        }
        let ports = service.ports.iter().filter(|known| port.is_none_or(|port| port == known.number));
        if service.key.namespace == "default" && service.key.name == "kubernetes" {
            let to = |port: &ServicePort| {
                self.connect(&callee, Party::NoPod, Transport::Tcp, port.target.among(&[])?, port.number)
            };
            return first_if_all(ports.map(to));
        }
        self.through(service, ports, &callee)
    }

    /// By their own addresses, and so past the Service's ports.
    pub fn call_pods_of(self, service: &'a Service, port: u16) -> Option<Denial<'a>> {
        let transport = service.ports.iter().find(|known| known.number == port).map_or(Transport::Tcp, transport_of);
        let to = |server| self.connect(&Callee::Service(service), Party::Pod(server), transport, port, port);
        first_if_all(servers_of(self.view, service).into_iter().map(to))
    }

    pub fn call_outside(self, host: Name, port: u16) -> Option<Denial<'a>> {
        self.connect(&Callee::Outside(host), Party::NoPod, Transport::Tcp, port, port)
    }

    /// The Service's port has become its targetPort by the time that a policy sees the packet.
    fn through(
        self,
        service: &Service,
        ports: impl Iterator<Item = &'a ServicePort>,
        callee: &Callee<'a>,
    ) -> Option<Denial<'a>> {
        let servers = servers_of(self.view, service);
        let to = |(port, server): (&ServicePort, &'a Pod)| {
            let target = server.spec.resolve(&port.target)?;
            self.connect(callee, Party::Pod(server), transport_of(port), target, port.number)
        };
        first_if_all(ports.flat_map(|port| servers.iter().map(move |server| (port, *server))).map(to))
    }

    fn connect(
        self,
        callee: &Callee<'a>,
        to: Party<'a>,
        transport: Transport,
        port: u16,
        called_port: u16,
    ) -> Option<Denial<'a>> {
        let connection = Connection { from: self.caller, to, transport, port };
        let ends = [Direction::Egress, Direction::Ingress].into_iter();
        let mut barriers = ends.filter_map(|direction| connection.barrier(self.view, direction, self.time));
        Some(Denial {
            barrier: barriers.next()?,
            second_barrier: barriers.next(),
            caller: self.caller,
            callee: callee.clone(),
            server: if let Party::Pod(server) = to { Some(server) } else { None },
            transport,
            port,
            called_port,
            sign: Sign::default(),
        })
    }
}

fn transport_of(port: &ServicePort) -> Transport {
    port.transport.unwrap_or(Transport::Tcp)
}

fn first_if_all<T>(mut items: impl Iterator<Item = Option<T>>) -> Option<T> {
    items.next()?.filter(|_| items.all(|item| item.is_some()))
}
