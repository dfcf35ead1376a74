use jiff::Timestamp;

use super::Object;
use super::meta::{Metadata, Present};
use crate::facts::{self, Concurrency, Fact, Kind, Name, Schedule, Timetable, Timing};

wire_types! {
    pub struct CronJob {
        metadata: Metadata,
        spec: Spec,
        status: Status,
        // Not the API's: the last write to its spec, by `managedFields`.
        edited: Option<Timestamp>,
    }

    struct Spec {
        schedule: Name,
        time_zone: Name,
        suspend: bool,
        concurrency_policy: String,
        starting_deadline_seconds: Option<u64>,
        successful_jobs_history_limit: Option<u32>,
        failed_jobs_history_limit: Option<u32>,
        job_template: JobTemplate,
    }

    struct JobTemplate {
        spec: JobSpec,
    }

    struct JobSpec {
        ttl_seconds_after_finished: Option<u32>,
    }

    struct Status {
        active: Vec<Present>,
        last_schedule_time: Option<Timestamp>,
        last_successful_time: Option<Timestamp>,
    }

    struct Written {
        metadata: Writes,
    }

    struct Writes {
        managed_fields: Vec<Write>,
    }

    struct Write {
        time: Option<Timestamp>,
        fields_v1: Fields,
    }

    struct Fields {
        #[serde(rename = "f:spec")]
        spec: Option<Present>,
    }
}

impl Object for CronJob {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn look_again(&mut self, _: &Kind, json: &[u8]) {
        if self.metadata.generation > 1 && !self.metadata.managed_fields.is_empty() {
            let writes = serde_json::from_slice::<Written>(json).unwrap_or_default().metadata.managed_fields;
            let edits = writes.iter().filter(|write| write.fields_v1.spec.is_some());
            self.edited = edits.filter_map(|write| write.time).max().or(self.edited);
        }
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status, .. } = self;
        let kept_failures = spec.failed_jobs_history_limit.unwrap_or(1);
        let is_running = !status.active.is_empty();
        Some(Box::new(facts::CronJob {
            key: metadata.key(),
            uid: metadata.uid(),
            is_suspended: spec.suspend || metadata.deletion_timestamp.is_some(),
            concurrency: match spec.concurrency_policy.as_str() {
                "Forbid" => Concurrency::Forbid,
                "Replace" => Concurrency::Replace,
                _ => Concurrency::Allow,
            },
            starting_deadline_seconds: spec.starting_deadline_seconds.and_then(|seconds| seconds.try_into().ok()),
            history_limit: kept_failures.saturating_add(spec.successful_jobs_history_limit.unwrap_or(3)),
            forgets_failures: kept_failures == 0 || spec.job_template.spec.ttl_seconds_after_finished.is_some(),
            forgets_successes: spec.successful_jobs_history_limit == Some(0),
            is_running,
            last_scheduled: status.last_schedule_time,
            last_success: status.last_successful_time,
            last_fruitless: status.last_schedule_time.filter(|_| !is_running && self.awaits_success()),
            timing: self.timing(metadata.created(now)),
        }))
    }
}

impl CronJob {
    fn awaits_success(&self) -> bool {
        self.status.last_schedule_time > self.status.last_successful_time
    }

    fn timing(&self, created: Timestamp) -> Timing {
        let Self { metadata, spec, status, edited } = self;
        let Some(schedule) = Schedule::parse(&spec.schedule, &spec.time_zone) else { return Timing::Unknown };
        // A restored CronJob may have a status that is older than itself.
        let or_creation = |time: Option<Timestamp>| time.map_or(created, |time| time.max(created));
        let last = or_creation(status.last_schedule_time);
        let Some((period, due)) = schedule.period(last).and_then(|period| Some((period, schedule.due_after(last)?)))
        else {
            return Timing::Never;
        };
        let edited = if metadata.generation > 1 { *edited } else { Some(created) };
        let excused = edited.filter(|time| *time > last).max(status.last_successful_time.filter(|time| *time >= due));
        let succeeded = Some(or_creation(status.last_successful_time.max(edited))).filter(|_| self.awaits_success());
        Timing::Known(Timetable {
            schedule: spec.schedule.clone(),
            period,
            due,
            owed: excused.and_then(|time| schedule.due_after(time)).unwrap_or(due),
            edited,
            due_after_success: succeeded.and_then(|time| schedule.due_after(time)),
        })
    }
}
