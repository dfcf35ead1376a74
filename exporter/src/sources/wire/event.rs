use jiff::Timestamp;

use super::Object;
use super::meta::{Metadata, words};
use crate::facts::presets::Preset;
use crate::facts::{Fact, Key, Kind, Name, Observation, Origin, Signal, messages};
use crate::text::between;

wire_types! {
    // The aliases are the same fields in events.k8s.io.
    pub struct Event {
        metadata: Metadata,
        #[serde(alias = "regarding")]
        involved_object: Reference,
        r#type: String,
        reason: String,
        #[serde(alias = "note")]
        message: String,
        #[serde(alias = "deprecatedCount")]
        count: u32,
        #[serde(alias = "deprecatedFirstTimestamp")]
        first_timestamp: Option<Timestamp>,
        #[serde(alias = "deprecatedLastTimestamp")]
        last_timestamp: Option<Timestamp>,
        event_time: Option<Timestamp>,
        series: Series,
    }

    struct Reference {
        api_version: String,
        kind: String,
        namespace: Name,
        name: Name,
        uid: String,
        field_path: String,
    }

    struct Series {
        count: u32,
        last_observed_time: Option<Timestamp>,
    }
}

impl Event {
    /// Some operators say only in a warning why a resource fails.
    fn warns_of_a_presets_kind(&self) -> bool {
        let Reference { api_version, kind, .. } = &self.involved_object;
        self.r#type == "Warning"
            && api_version.contains('.')
            && Preset::rules_of(&Kind::new(api_version, kind)).is_some()
    }
}

impl Object for Event {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn scrub(&mut self) {
        match self.reason.as_str() {
            _ if self.warns_of_a_presets_kind() => self.message = super::custom::masked(&self.message),
            "Unhealthy" => self.message = messages::without_probe_output(&self.message),
            "Failed" => self.message = messages::starts::without_command(&self.message),
            // These quote the hook's command and its output.
            "FailedPostStartHook" | "FailedPreStopHook" => self.message.clear(),
            _ => {}
        }
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let subject = &self.involved_object;
        let kind = Kind::new(&subject.api_version, &subject.kind);
        let is_read = matches!(kind, Kind::PersistentVolumeClaim | Kind::Service)
            || (kind.is_workload() && !matches!(kind, Kind::Other(_)))
            || self.warns_of_a_presets_kind();
        let signal = messages::parse(&self.reason, &self.message, self.r#type == "Warning").filter(|_| is_read)?;
        // A ReplicaSet or a Job has one for each pod, and they would crowd out the events that explain something.
        if signal == Signal::Scaled && matches!(kind, Kind::ReplicaSet | Kind::Job | Kind::CronJob) {
            return None;
        }
        let first = self.first_timestamp.or(self.event_time);
        let last =
            self.series.last_observed_time.or(self.last_timestamp).or(first).unwrap_or(self.metadata.created(now));
        let container = between(&subject.field_path, "{", "}").map(Name::from);
        Some(Box::new(Observation {
            about: kind.at(&Key::new(&subject.namespace, &subject.name)),
            uid: (!subject.uid.is_empty()).then(|| subject.uid.as_str().into()),
            container,
            signal,
            origin: Origin::Event,
            first: first.unwrap_or(last).min(last),
            last,
            count: self.series.count.max(self.count).max(1),
            earlier_counts: Default::default(),
            words: words(&self.reason, &self.message),
        }))
    }
}
