use internment::ArcIntern;
use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::meta::{Condition, LabelMap, Metadata};
use super::storage::ClaimTemplate;
use super::template::Template;
use super::{Object, job};
use crate::facts::{self, Fact, JobEnd, Kind, Name, PodCounts, Rollout};

wire_types! {
    // The union of Deployment, StatefulSet, DaemonSet, ReplicaSet and Job.
    pub struct Workload {
        metadata: Metadata,
        spec: Spec,
        status: Status,
        // Not an API field: all that is kept of env and arguments.
        named_addresses: Vec<facts::NamedAddress>,
    }

    struct Spec {
        replicas: Option<u32>,
        paused: bool,
        min_ready_seconds: u32,
        strategy: Strategy,
        update_strategy: Strategy,
        parallelism: Option<u32>,
        completions: Option<u32>,
        suspend: bool,
        active_deadline_seconds: Option<u64>,
        template: Template,
        volume_claim_templates: Vec<ClaimTemplate>,
    }

    struct Strategy {
        r#type: String,
        rolling_update: RollingUpdate,
    }

    struct RollingUpdate {
        max_surge: Option<IntOrString>,
        max_unavailable: Option<IntOrString>,
        partition: u32,
    }

    struct Status {
        replicas: u32,
        ready_replicas: u32,
        updated_replicas: u32,
        available_replicas: u32,
        observed_generation: i64,
        update_revision: Name,
        updated_number_scheduled: u32,
        number_available: u32,
        desired_number_scheduled: u32,
        current_number_scheduled: u32,
        number_ready: u32,
        active: u32,
        succeeded: u32,
        failed: u32,
        start_time: Option<Timestamp>,
        conditions: Vec<Condition>,
    }
}

impl Object for Workload {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn look_again(&mut self, kind: &Kind, json: &[u8]) {
        let speaks_for_its_pods = match kind {
            Kind::Job => false,
            Kind::ReplicaSet => self.metadata.controller().is_none_or(|owner| owner.kind != Kind::Deployment),
            _ => true,
        };
        // A recording has the answer, and not what it came from.
        if speaks_for_its_pods && self.spec.replicas != Some(0) && self.named_addresses.is_empty() {
            let launch = super::launch::of_workload(json);
            self.named_addresses = super::called_services::named_addresses(&launch, &self.metadata.namespace);
        }
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status, .. } = self;
        let object = kind.clone().at(&metadata.key());
        let pods = if metadata.deletion_timestamp.is_some() { PodCounts::default() } else { self.counts(kind) };
        let complains = |condition: &&Condition| match condition.r#type.as_str() {
            "ReplicaFailure" => condition.is_true(),
            "Progressing" => condition.status == "False",
            _ => false,
        };
        let progress = status.conditions.iter().filter(|condition| !complains(condition));
        let changed =
            progress.filter_map(|condition| condition.last_update_time).max().unwrap_or(metadata.created(now));
        let template = (pods.desired > 0).then(|| facts::Template {
            claims: spec
                .template
                .spec
                .volumes
                .iter()
                .flat_map(|volume| &volume.persistent_volume_claim)
                .map(|source| source.claim_name.clone())
                .collect(),
            node_selector: spec.template.spec.node_selector.clone().into(),
            claim_volumes: spec
                .template
                .spec
                .volumes
                .iter()
                .filter(|volume| volume.persistent_volume_claim.is_some())
                .map(|volume| volume.name.as_str().into())
                .collect(),
            has_tolerations: !spec.template.spec.tolerations.is_empty(),
            surges_first: *kind == Kind::Deployment && spec.strategy.surges_first(pods.desired),
            may_exclude_itself: spec.template.spec.may_exclude_itself(),
            sizing: ArcIntern::new(spec.template.spec.sizing()),
            container_names: spec.template.spec.container_names(),
            names_node: !spec.template.spec.node_name.is_empty(),
            names_user: spec.template.spec.security_context.run_as_user.is_some(),
            min_ready_seconds: spec.min_ready_seconds,
            is_paused: spec.paused,
            last_seen_well: Name::default(),
            addresses: self.named_addresses.as_slice().into(),
            own_resolver: spec.template.spec.own_resolver(),
            claim_templates: spec.volume_claim_templates.iter().map(ClaimTemplate::shrink).collect(),
        });
        let is_old_revision = *kind == Kind::ReplicaSet
            && pods.desired == 0
            && metadata.controller().is_some_and(|owner| owner.kind == Kind::Deployment);
        let failure = job::end(&status.conditions).filter(|(_, end)| *kind == Kind::Job && *end != JobEnd::Succeeded);
        Some(Box::new(facts::Workload {
            job: (*kind == Kind::Job && metadata.deletion_timestamp.is_none()).then(|| self.job(now).into()),
            complaints: status
                .conditions
                .iter()
                .filter(complains)
                .chain(failure.map(|(condition, _)| condition))
                .map(|condition| condition.observation(object.clone(), changed))
                .collect(),
            object,
            uid: metadata.uid(),
            created: metadata.created(now),
            owner: metadata.controller(),
            template: template.map(Box::new),
            labels: if is_old_revision { LabelMap::new().into() } else { metadata.labels() },
            template_labels: if is_old_revision { LabelMap::new() } else { spec.template.metadata.labels.clone() }
                .into(),
            pods,
            revision: [&metadata.annotations.revision, &metadata.annotations.template_generation]
                .into_iter()
                .find(|revision| !revision.is_empty())
                .unwrap_or(&status.update_revision)
                .clone(),
            rollout: self.rollout(kind, pods),
            changed,
            unseen_since: None,
            is_parked: !metadata.annotations.replicas_before_downtime.is_empty()
                || !metadata.annotations.replicas_before_idling.is_empty(),
        }))
    }
}

impl Workload {
    fn job(&self, now: Timestamp) -> facts::Job {
        let Self { metadata, spec, status, .. } = self;
        let started = status.start_time.unwrap_or(metadata.created(now));
        facts::Job {
            started,
            end: job::end(&status.conditions).map(|(it, end)| (it.last_transition_time.unwrap_or(started), end)),
            failed_pods: status.failed,
            deadline_seconds: spec.active_deadline_seconds.and_then(|seconds| seconds.try_into().ok()),
            series: if metadata.owner_references.is_empty() { job::series(&metadata.name) } else { Name::default() },
            is_supervised: job::is_supervised(metadata),
            hook: job::hook(metadata).map(Box::new),
        }
    }

    fn counts(&self, kind: &Kind) -> PodCounts {
        let Self { spec, status, .. } = self;
        match kind {
            Kind::DaemonSet => PodCounts {
                desired: status.desired_number_scheduled,
                existing: status.current_number_scheduled,
                ready: status.number_ready,
                rolling_out: false,
            },
            Kind::Job => PodCounts { desired: self.wanted_job_pods(), existing: status.active, ..PodCounts::default() },
            // Created paused: it is not meant to run yet.
            Kind::Deployment
                if spec.paused
                    && status.conditions.iter().all(|c| c.r#type != "ReplicaFailure")
                    && status.replicas == 0 =>
            {
                PodCounts::default()
            }
            _ => {
                let desired = spec.replicas.unwrap_or(1);
                let outdated = status.updated_replicas < status.replicas;
                let rolling_out = *kind == Kind::Deployment && desired > 0 && outdated && !spec.paused;
                PodCounts { desired, existing: status.replicas, ready: status.ready_replicas, rolling_out }
            }
        }
    }

    fn rollout(&self, kind: &Kind, pods: PodCounts) -> Rollout {
        let Self { metadata, spec, status, .. } = self;
        let is = |wanted| Condition::find(&status.conditions, wanted).is_some_and(Condition::is_true);
        let (updated, available) = match kind {
            Kind::Job if is("Complete") => return Rollout::Complete,
            Kind::Job if is("Failed") => return Rollout::Failed,
            Kind::Job if spec.suspend => return Rollout::Paused,
            Kind::Job => return Rollout::Going { updated: status.active },
            _ if status.observed_generation < metadata.generation => return Rollout::Unseen,
            Kind::DaemonSet => (status.updated_number_scheduled, status.number_available),
            Kind::ReplicaSet => (status.replicas, status.available_replicas),
            _ => (status.updated_replicas, status.available_replicas),
        };
        let desired = if spec.paused { spec.replicas.unwrap_or(1) } else { pods.desired };
        let to_update = match spec.update_strategy.r#type.as_str() {
            "OnDelete" => 0,
            _ => desired.saturating_sub(spec.update_strategy.rolling_update.partition),
        };
        if updated >= to_update && available >= desired && pods.existing <= desired {
            Rollout::Complete
        } else if spec.paused && updated < to_update {
            Rollout::Paused
        } else {
            Rollout::Going { updated }
        }
    }

    fn wanted_job_pods(&self) -> u32 {
        const OVER: [&str; 4] = ["Complete", "Failed", "FailureTarget", "SuccessCriteriaMet"];
        let Self { spec, status, .. } = self;
        if spec.suspend || status.conditions.iter().any(|c| c.is_true() && OVER.contains(&c.r#type.as_str())) {
            return 0;
        }
        let parallelism = spec.parallelism.unwrap_or(1);
        match spec.completions {
            Some(completions) => parallelism.min(completions.saturating_sub(status.succeeded)),
            // A work queue is drained once any of its pods has succeeded.
            None if status.succeeded > 0 => 0,
            None => parallelism,
        }
    }
}

impl Strategy {
    fn surges_first(&self, replicas: u32) -> bool {
        // In hundredths of a pod: the surge is rounded up, and the unavailable count down.
        let hundredths = |setting: &Option<IntOrString>| match setting {
            Some(IntOrString::Int(pods)) => i64::from(*pods) * 100,
            Some(IntOrString::String(percent)) => {
                i64::from(percent.trim_end_matches('%').parse::<u16>().unwrap_or(0)) * i64::from(replicas)
            }
            None => 25 * i64::from(replicas),
        };
        self.r#type != "Recreate"
            && hundredths(&self.rolling_update.max_unavailable) < 100
            && hundredths(&self.rolling_update.max_surge) > 0
    }
}
