//! A Service that has no endpoints while something needs it, and a LoadBalancer without an address.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::behind::Behind;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Severity, Symptom, causes};
use crate::facts::{EndpointSlice, Ingress, Key, Kind, ObjectRef, Pod, Service, SourceSet, View};
use crate::measures::pending::Stage;
use crate::measures::webhooks::{self, Health};

const PATIENCE: SignedDuration = SignedDuration::from_mins(3);
const ADDRESS_PATIENCE: SignedDuration = SignedDuration::from_mins(10);
/// Once the Service is back, a crashed caller still has to sit out the kubelet's back-off.
const RESTART_GRACE: SignedDuration = SignedDuration::from_mins(6);
const PROBE_GRACE: SignedDuration = SignedDuration::from_mins(1);
const SLOWEST_TO_NOTICE: SignedDuration = SignedDuration::from_mins(15);
/// A shell cannot run the command, or the process dies of SIGILL or SIGSEGV.
const BROKEN_PROGRAM_EXITS: [i32; 4] = [126, 127, 132, 139];

#[derive(Debug)]
pub struct Needed<'a> {
    pub service: &'a Service,
    pub behind: Behind<'a>,
    pub ingresses: Vec<ObjectRef>,
    /// One of the unwell pods that name it.
    pub caller: Option<&'a Pod>,
}

/// A Service's latest time without endpoints.
struct Outage {
    /// The earliest that it can have begun.
    onset: Timestamp,
    lost: Option<Timestamp>,
    regained: Option<Timestamp>,
}

/// The symptoms that may come from a Service that their pods name, by their places in `symptoms`.
pub fn callers<'a>(symptoms: &[Symptom<'a>]) -> BTreeMap<&'a Key, Vec<usize>> {
    let mut callers = BTreeMap::<_, Vec<_>>::new();
    for (index, symptom) in symptoms.iter().enumerate() {
        for service in started_pod(symptom).iter().flat_map(|pod| &pod.spec.calls) {
            callers.entry(service).or_default().push(index);
        }
    }
    callers
}

/// The Service's symptom, with those of `callers` that it probably holds up.
pub fn detect_called<'a>(
    view: &View<'a>,
    key: &Key,
    symptoms: &[Symptom<'a>],
    callers: &[usize],
) -> Option<(Symptom<'a>, Vec<usize>)> {
    let service = view.service(key).found().filter(|service| !service.selector.is_empty() && !service.external)?;
    let slices = view.mentioning::<EndpointSlice>(&Kind::Service.at(key)).known()?;
    let is_serving = slices.iter().any(|slice| slice.has_ready_endpoint);
    let lost = slices.iter().filter_map(|slice| slice.unready_since).min();
    let regained =
        slices.iter().filter_map(|slice| slice.regained).max().filter(|at| is_serving && view.age(*at) < RESTART_GRACE);
    if is_serving && regained.is_none() {
        return None;
    }
    let behind = Behind::of(view, Some(service));
    let servers = behind.servers(view);
    // A server's crash loop passes through Ready, and is older than the endpoints' last loss.
    let servers_failed =
        symptoms.iter().filter(|symptom| symptom.has_stuck_pods() && servers.contains(&symptom.object));
    let onset = servers_failed.filter_map(|symptom| symptom.since).fold(lost.unwrap_or(service.created), Ord::min);
    let outage = Outage { onset, lost, regained };
    let is_held_up = |index: &usize| {
        let caller = &symptoms[*index];
        started_pod(caller).is_some_and(|pod| !service.selects(pod) && outage.fits(view, caller, pod))
            && !has_a_well_replica(view, &caller.object)
            && !has_a_broken_program(caller)
            && causes::may_come_from_elsewhere(view, caller)
    };
    let held_up: Vec<usize> = callers.iter().copied().filter(is_held_up).collect();
    let worst = held_up.iter().map(|index| symptoms[*index].outlook).max()?;
    let settled = Outlook::after(view, behind.last_change().or(lost).unwrap_or(service.created), PATIENCE);
    let symptom = Symptom {
        object: Kind::Service.at(key),
        stuck: Stuck::Service(Needed {
            service,
            behind,
            ingresses: Vec::new(),
            caller: started_pod(&symptoms[*held_up.first()?]),
        }),
        // It was no fault until something needed it.
        since: held_up.iter().filter_map(|index| symptoms[*index].since).min(),
        outlook: if is_serving { Outlook::Normal } else { worst.min(settled) },
        impact: None,
        waits_on: servers,
        inputs: SourceSet::default(),
    };
    Some((symptom, held_up))
}

fn started_pod<'a>(symptom: &Symptom<'a>) -> Option<&'a Pod> {
    match symptom.stuck {
        Stuck::Container(unwell) => Some(unwell.pod),
        Stuck::Pending(pod, Stage::Init) => Some(pod),
        _ => None,
    }
}

impl Outage {
    /// Whether the caller's trouble began with it, and has not outlasted it.
    fn fits(&self, view: &View, caller: &Symptom, pod: &Pod) -> bool {
        let Some(since) = caller.since else { return false };
        let stays_up = matches!(caller.stuck, Stuck::Container(unwell) if !unwell.cycling);
        let was_well_without =
            self.lost.is_some_and(|lost| since.duration_since(lost.max(pod.created)) > SLOWEST_TO_NOTICE);
        let may_yet_recover =
            |regained: Timestamp| since <= regained && (!stays_up || view.age(regained) < PROBE_GRACE);
        self.onset.duration_since(since) <= PATIENCE && !was_well_without && self.regained.is_none_or(may_yet_recover)
    }
}

/// Such a replica does without the Service, so a new version that fails is more likely at fault itself.
fn has_a_well_replica(view: &View, workload: &ObjectRef) -> bool {
    let is_well = |pod: &Pod| pod.is_active() && pod.ready && pod.containers.iter().all(|status| status.restarts == 0);
    view.remember(HasAWellReplica(workload.clone()), || view.replicas(workload).into_iter().any(is_well))
}

#[derive(PartialEq, Eq, Hash)]
struct HasAWellReplica(ObjectRef);

fn has_a_broken_program(caller: &Symptom) -> bool {
    let Stuck::Container(unwell) = caller.stuck else { return false };
    unwell.cycling
        && unwell
            .status
            .last_run
            .as_ref()
            .is_some_and(|run| run.out_of_memory || BROKEN_PROGRAM_EXITS.contains(&run.exit_code))
}

/// The Services that Ingresses route to.
pub fn routed(view: &View) -> BTreeSet<Key> {
    let ingresses = view.visible::<Ingress>();
    ingresses.flat_map(|ingress| ingress.services.iter().map(|name| ingress.key.sibling(name))).collect()
}

/// Where a workload stands behind the Service, that has symptoms of its own, or is scaled to zero on purpose.
pub fn detect_routed<'a>(view: &View<'a>, key: &Key) -> Option<Symptom<'a>> {
    let Health::NoEndpoints(service, changed) = webhooks::health(view, key) else { return None };
    let behind = Behind::of(view, Some(service));
    if service.selector.is_empty() || !behind.is_deserted() || !behind.workloads.is_empty() {
        return None;
    }
    let object = Kind::Service.at(key);
    let ingresses = view.mentioning::<Ingress>(&object).seen();
    let routed: Timestamp = ingresses.iter().map(|ingress| ingress.created).min()?.max(service.created);
    let ingresses = ingresses.iter().map(|ingress| Kind::Ingress.at(&ingress.key)).collect();
    Some(Symptom {
        object,
        stuck: Stuck::Service(Needed { service, behind, ingresses, caller: None }),
        since: changed.map(|changed| changed.max(routed)),
        outlook: Outlook::after(view, changed.map_or(routed, |changed| changed.max(routed)), PATIENCE),
        impact: Some(Severity::Warning),
        waits_on: Vec::new(),
        inputs: SourceSet::default(),
    })
}

pub fn detect_no_address<'a>(view: &View<'a>, service: &'a Service) -> Option<Symptom<'a>> {
    let since = service.awaited_address.as_ref()?.since;
    Some(Symptom {
        object: Kind::Service.at(&service.key),
        stuck: Stuck::NoAddress(service),
        since: Some(since),
        outlook: Outlook::after(view, since, ADDRESS_PATIENCE),
        impact: Some(Severity::Warning),
        waits_on: Vec::new(),
        inputs: SourceSet::default(),
    })
}
