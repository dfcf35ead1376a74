//! Who resolves names: the cluster's DNS, or the name servers that a pod's own settings choose.

use std::fmt;
use std::net::IpAddr;

use crate::facts::{Key, Kind, ObjectRef};
use crate::text::list;

/// Of kubeadm and the clouds, of Kubespray, of RKE2 and of OpenShift.
pub const DNS_SERVICES: [(&str, &str); 4] = [
    ("kube-system", "kube-dns"),
    ("kube-system", "coredns"),
    ("kube-system", "rke2-coredns-rke2-coredns"),
    ("openshift-dns", "dns-default"),
];
const MOST_NAMED: usize = 3;

pub fn is_dns_service(key: &Key) -> bool {
    DNS_SERVICES.contains(&(&*key.namespace, &*key.name))
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnResolver {
    pub choice: ResolverChoice,
    /// Those of its `dnsConfig`.
    pub name_servers: Box<[IpAddr]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResolverChoice {
    PolicyNone,
    PolicyDefault,
    /// There, ClusterFirst means Default.
    HostNetwork,
}

impl OwnResolver {
    pub fn of(policy: &str, host_network: bool, name_servers: impl Iterator<Item = IpAddr>) -> Option<Self> {
        let choice = match policy {
            "None" => ResolverChoice::PolicyNone,
            "Default" => ResolverChoice::PolicyDefault,
            "ClusterFirst" if host_network => ResolverChoice::HostNetwork,
            _ => return None,
        };
        Some(Self { choice, name_servers: name_servers.collect() })
    }

    /// Where to look up the workloads that have one, and name a Service all the same.
    pub fn index() -> ObjectRef {
        Kind::Cluster.at(&Key::global(&"own-resolvers".into()))
    }
}

/// As a clause.
impl fmt::Display for OwnResolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.choice {
            ResolverChoice::PolicyNone => {
                write!(f, "its dnsPolicy None has it ask name server {}", list(&self.name_servers, MOST_NAMED))
            }
            ResolverChoice::PolicyDefault => f.write_str("its dnsPolicy Default has it ask its node's name servers"),
            ResolverChoice::HostNetwork => f.write_str("on the host's network it asks its node's name servers"),
        }
    }
}
