//! Whether one obstacle in a Service hurts, how much, and since when.

use std::sync::Arc;

use hashbrown::HashSet;
use jiff::{SignedDuration, Timestamp};

use super::backends::LEFTOVER_AGE;
use super::users::Users;
use super::{PATIENCE, PORT_PATIENCE};
use crate::diagnosis::model::{
    DeadPort, NeededService, Obstacle, Outlook, PortProof, Relation, Severity, Stuck, Symptom,
};
use crate::diagnosis::shared::autoscalers::autoscaler_of;
use crate::diagnosis::shared::complaints::{Complaint, complaints_about};
use crate::diagnosis::shared::revisions::compare;
use crate::facts::{Aspect, EndpointSlice, Exposure, Kind, ObjectRef, Pod, Service, Signal, View};

/// For this long, having worked until a change shows by itself that a Service is missed.
const FRESH: SignedDuration = SignedDuration::from_hours(1);
/// What may be meant, and has been left as it is for this long, probably is meant.
const LONG_STANDING: SignedDuration = SignedDuration::from_hours(24);
/// Callers that are stopped together with a Service go on calling it for their grace period.
const LAST_CALLS: SignedDuration = SignedDuration::from_mins(1);

pub struct Case<'c, 'a> {
    pub view: &'c View<'a>,
    pub service: &'a Service,
    pub obstacle: &'c Arc<Obstacle>,
    /// The workloads that have stuck pods.
    pub stuck: &'c HashSet<ObjectRef>,
    pub is_asleep: bool,
}

/// The latest that is known of when an obstacle arose.
struct Onset {
    time: Timestamp,
    /// When a change is known to have stopped requests that got through before.
    broke: Option<Timestamp>,
}

impl<'a> Case<'_, 'a> {
    pub fn symptom(&self) -> Option<Symptom<'a>> {
        match &**self.obstacle {
            Obstacle::PodsDown(servers) => self.held_up_by(servers),
            Obstacle::ScaledToZero(idle) if self.scales_itself(idle) => None,
            Obstacle::ScaledToZero(idle) => self.judge(self.onset_of_emptiness(Some(idle))?),
            Obstacle::SelectsNothing { near_miss, .. } => {
                self.judge(self.onset_of_emptiness(near_miss.as_ref().map(|near| &near.workload))?)
            }
            Obstacle::Port(dead) => self.judge(self.onset_of(dead)?),
        }
    }

    fn object(&self) -> ObjectRef {
        Kind::Service.at(&self.service.key)
    }

    /// The servers' own symptoms make the finding. This adds whom they fail.
    fn held_up_by(&self, servers: &[ObjectRef]) -> Option<Symptom<'a>> {
        if !servers.iter().any(|server| self.stuck.contains(server)) {
            return None;
        }
        let dependents = Users::of(self.view, self.service, self.obstacle).dependents(self.stuck);
        let needed = NeededService::new(self.service, Some(self.obstacle.clone()));
        (!dependents.is_empty()).then(|| Symptom {
            outlook: Outlook::NORMAL,
            impact: Some(Severity::Info),
            waits_on: Relation::NeedsPods.to_each(servers.iter().cloned()).collect(),
            dependents,
            ..Symptom::of(self.object(), Stuck::NoEndpoints(needed))
        })
    }

    /// An operator, such as Knative's, is left to know best how many pods its workload needs.
    fn scales_itself(&self, idle: &ObjectRef) -> bool {
        matches!(idle.kind, Kind::Other(_))
            || self.view.workload(idle).found().is_some_and(|workload| workload.owner.is_some() || workload.is_parked)
            || autoscaler_of(self.view, idle).is_some_and(|autoscaler| autoscaler.may_scale_to_zero())
    }

    /// None unless its endpoints agree that it has none. Many dumps lack them, and there a near miss must do.
    fn onset_of_emptiness(&self, workload: Option<&ObjectRef>) -> Option<Onset> {
        let has_a_near_miss = matches!(**self.obstacle, Obstacle::SelectsNothing { near_miss: Some(_), .. });
        let slices = self.view.mentioning::<EndpointSlice>(&self.object()).known();
        let slices = slices.or_else(|| has_a_near_miss.then(Vec::new))?;
        if slices.iter().any(|slice| slice.has_ready_endpoint) {
            return None;
        }
        let workload = workload.and_then(|workload| self.view.workload(workload).found());
        let idle = workload.filter(|workload| workload.pods.desired == 0);
        let events = idle.map(|idle| self.view.events(&idle.object, idle.uid)).unwrap_or_default();
        let scaled = events.iter().find(|event| event.signal == Signal::Scaled).map(|event| event.last);
        let broke = slices.iter().filter_map(|slice| slice.lost).chain(scaled).max();
        let times = slices.iter().filter_map(|slice| slice.changed).chain(broke);
        let times = times.chain(workload.map(|workload| workload.created)).chain(idle.map(|idle| idle.changed));
        Some(Onset { time: times.fold(self.service.created, Ord::max), broke })
    }

    fn onset_of(&self, dead: &DeadPort) -> Option<Onset> {
        let broke = self.service.ports.get(dead.index)?.retargeted;
        let pod = self.view.pod(&self.service.key.sibling(&dead.pod)).found()?;
        let replica_set = pod.owner.as_ref().filter(|owner| owner.kind == Kind::ReplicaSet);
        let rolled_out = replica_set.and_then(|it| self.view.workload(it).found()).map_or(pod.created, |it| it.created);
        let mut edits = self.view.past(&self.object()).into_iter().flat_map(|past| &past.edits);
        let edit = edits.find(|edit| edit.fields.iter().any(|field| *field == "spec.ports"));
        // Whoever has set nothing but the ports has changed them. A tool that applies the whole Service may not have.
        let broke = broke.or(edit.filter(|edit| edit.fields.len() == 1).map(|edit| edit.time));
        let rolled_out =
            self.has_had_its_ports_since(pod).filter(|_| dead.proof == PortProof::Likely).unwrap_or(rolled_out);
        let times = [rolled_out].into_iter().chain(broke).chain(edit.map(|edit| edit.time));
        Some(Onset { time: times.fold(self.service.created, Ord::max), broke })
    }

    /// When the pod's workload was made, if its last rollout has left the ports and probes of a sound revision as they were.
    /// Or else each deploy would make news of a port that has always been undeclared.
    fn has_had_its_ports_since(&self, pod: &Pod) -> Option<Timestamp> {
        let workload = self.view.workload_of(pod);
        let comparison = compare(self.view, &workload).filter(|comparison| comparison.health.is_good())?;
        let mut changed = comparison.differences.iter().map(|difference| difference.aspect);
        let has_moved = changed.any(|aspect| matches!(aspect, Aspect::Port | Aspect::Probe | Aspect::Container));
        self.view.workload(&workload).found().filter(|_| !has_moved).map(|workload| workload.created)
    }

    /// Where no call can get through, one failure will do, unless it was of a call that was under way at the time.
    fn complaint(&self, since: Timestamp) -> Option<Complaint> {
        let is_certain = self.obstacle.port().is_none_or(|dead| dead.proof == PortProof::Certain);
        complaints_about(self.view, &self.service.key, since).into_iter().find(|complaint| {
            let is_late = complaint.call.last.duration_since(since) > LAST_CALLS;
            self.obstacle.stops(self.service, complaint.port())
                && (complaint.call.is_repeated() || (is_certain && is_late))
        })
    }

    fn judge(&self, onset: Onset) -> Option<Symptom<'a>> {
        let Self { view, service, obstacle, .. } = *self;
        let mut users = Users::of(view, service, obstacle);
        // Callers of a headless Service go straight to its pods' ports.
        if service.is_headless && obstacle.port().is_some() && !users.has_routes() {
            return None;
        }
        let is_long_standing = view.age(onset.time) > LONG_STANDING;
        let complaint = (users.has_callers() || !is_long_standing).then(|| self.complaint(onset.time)).flatten();
        let is_used = users.first_need().is_some();
        let is_a_leftover = matches!(**obstacle, Obstacle::SelectsNothing { near_miss: None, .. });
        if is_a_leftover && complaint.is_none() && view.age(onset.time) > LEFTOVER_AGE {
            users.drop_side_paths(&service.key);
        }
        // Whether the objects alone show a fault, and whether they show one that is worth a word though it hurts nobody.
        let (is_a_fault, is_untidy) = match &**obstacle {
            Obstacle::SelectsNothing { lacks_only_a_standby: true, .. } => (users.has_routes(), is_used),
            Obstacle::SelectsNothing { near_miss, .. } => (true, near_miss.is_some() || is_used),
            Obstacle::Port(DeadPort { proof: PortProof::Certain, .. }) => (true, true),
            Obstacle::Port(DeadPort { proof: PortProof::Likely, .. }) => (!is_long_standing, true),
            Obstacle::Port(dead) => (false, is_used && dead.proof == PortProof::Possible),
            _ if self.is_asleep => (users.has_callers(), false),
            _ => (!is_long_standing, is_used),
        };
        // To scale something down, or to remove it, is a change that is meant to stop it.
        let is_a_mismatch = is_untidy && !is_a_leftover && !matches!(**obstacle, Obstacle::ScaledToZero(_));
        let broke = onset.broke.filter(|broke| is_a_mismatch && view.age(*broke) < FRESH);
        let exposed = match service.exposure {
            // Gateways offer ports that nobody has ever set up.
            _ if is_long_standing && !obstacle.stops(service, None) => None,
            Exposure::LoadBalancer if service.awaited_address.is_none() => {
                Some(if obstacle.stops(service, None) { Severity::Critical } else { Severity::Warning })
            }
            Exposure::NodePort if !is_a_leftover => Some(Severity::Warning),
            _ => None,
        };
        let by_users = users.severity();
        let by_objects = [by_users, exposed, broke.map(|_| Severity::Warning)].into_iter().flatten().max();
        let hurt = match &complaint {
            Some(_) => by_objects.max(Some(Severity::Warning)),
            None => by_objects.filter(|_| is_a_fault),
        };
        let impact = hurt.or(is_untidy.then_some(Severity::Info))?;
        // It was no fault until something needed it.
        let rests_on_users = hurt.is_some() && exposed.is_none() && broke.is_none();
        let since = users.first_need().filter(|_| rests_on_users).map_or(onset.time, |need| need.max(onset.time));

        let mut needed = NeededService::new(service, Some(obstacle.clone()));
        needed.has_failed_calls = complaint.is_some();
        needed.signs.extend(complaint.as_ref().map(|complaint| complaint.statement(view)));
        needed.signs.extend(broke.map(|_| match obstacle.port() {
            Some(_) => "The port was changed a short while ago",
            None => "It had endpoints until a short while ago",
        }));
        needed
            .signs
            .extend(exposed.map(|_| format!("It is a {:?}, so it takes requests from outside", service.exposure)));
        needed.signs.extend(users.statements());
        users.add_complainer(complaint.map(|complaint| complaint.workload));
        Some(Symptom {
            since: Some(since),
            since_is_estimate: onset.broke.is_none() && view.age(since) > FRESH,
            outlook: Outlook::after(view, since, if obstacle.port().is_some() { PORT_PATIENCE } else { PATIENCE }),
            impact: Some(impact),
            dependents: if hurt.is_some() { users.dependents(self.stuck) } else { Vec::new() },
            ..Symptom::of(self.object(), Stuck::NoEndpoints(needed))
        })
    }
}
