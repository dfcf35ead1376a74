//! Who calls which Service, by the addresses in workloads' variables and arguments.

use std::ops::Deref;

use crate::facts::{Key, Kind, NamedAddress, ObjectRef, Source, View, Workload};

/// A ReplicaSet has addresses only if no Deployment owns it.
pub const CALLERS: [Source; 4] = [Source::Deployments, Source::StatefulSets, Source::DaemonSets, Source::ReplicaSets];

/// An address in a workload's template. That does not prove that its program ever calls it.
///
/// It has the address's `setting`, `host`, `port` and `service`.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    pub caller: &'a Workload,
    pub address: &'a NamedAddress,
}

impl Deref for Call<'_> {
    type Target = NamedAddress;

    fn deref(&self) -> &NamedAddress {
        self.address
    }
}

impl Call<'_> {
    /// "variable DB_HOST", "flag --db" or "command line".
    pub fn place(&self) -> String {
        match &*self.setting {
            "" => "command line".into(),
            flag if flag.starts_with('-') => format!("flag {flag}"),
            variable => format!("variable {variable}"),
        }
    }

    /// "db:5432", or "db".
    pub fn host_and_port(&self) -> String {
        self.port.map_or(self.host.to_string(), |port| format!("{}:{port}", self.host))
    }

    /// "Deployment shop/web names db:5432 in its variable DB_URL".
    pub fn statement(&self) -> String {
        format!("{} names {} in its {}", self.caller.known_as(), self.host_and_port(), self.place())
    }
}

/// The calls of the workloads that have pods, from any namespace that can be seen. The Service need not exist.
///
/// A workload may name its own Service. An empty answer proves nothing: addresses are also in config files and code.
pub fn calls_to<'a>(view: &View<'a>, service: &Key) -> Vec<Call<'a>> {
    let object = Kind::Service.at(service);
    let callers = CALLERS.into_iter().flat_map(|source| view.source(source).visible_mentioning::<Workload>(&object));
    let running = callers.filter(|caller| caller.pods.existing > 0);
    running.flat_map(calls_of).filter(|call| call.service == *service).collect()
}

/// Those of one workload, whether or not their Services exist.
pub fn calls_from<'a>(view: &View<'a>, workload: &ObjectRef) -> Vec<Call<'a>> {
    let own = view.workload(workload).found().map_or_else(|| view.pod_owners(workload), |found| vec![found]);
    own.into_iter().flat_map(calls_of).collect()
}

pub fn calls_of(caller: &Workload) -> impl Iterator<Item = Call<'_>> {
    caller.addresses().iter().map(move |address| Call { caller, address })
}
