use internment::ArcIntern;
use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::Value;

use super::Object;
use super::meta::{Condition, LabelSelector, Metadata, non_empty};
use crate::facts::messages::autoscaling;
use crate::facts::{self, AutoscalerFailure, BudgetRule, Fact, Kind, MetricsApi, Name, Quantity};

/// The controller does not act on a reading that is closer to its target.
const TOLERATED_PERCENT: u32 = 110;

wire_types! {
    pub struct Autoscaler {
        metadata: Metadata,
        spec: AutoscalerSpec,
        status: AutoscalerStatus,
    }

    struct AutoscalerSpec {
        scale_target_ref: Target,
        min_replicas: Option<u32>,
        max_replicas: u32,
        metrics: Vec<Metric>,
    }

    struct Target {
        api_version: String,
        kind: String,
        name: Name,
    }

    struct AutoscalerStatus {
        current_replicas: u32,
        last_scale_time: Option<Timestamp>,
        current_metrics: Vec<Metric>,
        conditions: Vec<Condition>,
    }

    // As the spec asks for it, or as the status reads it. One field is set.
    struct Metric {
        resource: Option<Measure>,
        container_resource: Option<Measure>,
        pods: Option<Measure>,
        object: Option<Measure>,
        external: Option<Measure>,
    }

    struct Measure {
        name: Name,
        container: Name,
        metric: Named,
        target: Level,
        current: Level,
    }

    struct Named {
        name: Name,
    }

    struct Level {
        average_utilization: Option<u32>,
        average_value: Value,
        value: Value,
    }

    pub struct Budget {
        metadata: Metadata,
        spec: BudgetSpec,
        status: BudgetStatus,
    }

    struct BudgetSpec {
        selector: Option<LabelSelector>,
        min_available: Option<IntOrString>,
        max_unavailable: Option<IntOrString>,
        unhealthy_pod_eviction_policy: String,
    }

    struct BudgetStatus {
        observed_generation: i64,
        disruptions_allowed: u32,
        current_healthy: u32,
        desired_healthy: u32,
        expected_pods: u32,
        conditions: Vec<Condition>,
    }
}

impl Object for Autoscaler {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status } = self;
        let Target { api_version, kind: target_kind, name } = &spec.scale_target_ref;
        let trouble = self.failure().filter(|_| metadata.deletion_timestamp.is_none()).map(|(failure, condition)| {
            let mut said = condition.observation(kind.clone().at(&metadata.key()), metadata.created(now));
            // A condition keeps its time when only its reason changes, as from too few replicas to too many.
            if matches!(failure, AutoscalerFailure::AtMaximum { .. }) {
                said.first = said.first.max(status.last_scale_time.unwrap_or(said.first));
            }
            Box::new(facts::AutoscalerTrouble { failure, said })
        });
        let keda = metadata.controller().filter(|owner| owner.kind.as_ref() == "ScaledObject.keda.sh");
        Some(Box::new(facts::Autoscaler {
            key: metadata.key(),
            created: metadata.created(now),
            target: Kind::new(api_version, target_kind).at(&metadata.key().sibling(name)),
            min: spec.min_replicas.unwrap_or(1),
            max: spec.max_replicas,
            metrics: ArcIntern::new(self.metrics().map(|(metric, _)| metric).collect()),
            scaled_object: keda.map(|owner| owner.key.name),
            trouble,
        }))
    }
}

impl Autoscaler {
    fn metrics(&self) -> impl Iterator<Item = (facts::Metric, &Measure)> {
        self.spec.metrics.iter().filter_map(Metric::shrink)
    }

    /// The controller stops at its first failure, and leaves the later conditions as they were.
    fn failure(&self) -> Option<(AutoscalerFailure, &Condition)> {
        let find = |name, status| Condition::find(&self.status.conditions, name).filter(|found| found.status == status);
        if let Some(unable) = find("AbleToScale", "False").filter(|unable| unable.reason == "FailedGetScale") {
            let is_kind_unknown = autoscaling::is_about_an_unknown_kind(&unable.message);
            return Some((AutoscalerFailure::NoTarget { is_kind_unknown }, unable));
        }
        if let Some(inactive) = find("ScalingActive", "False") {
            let failure = match inactive.reason.as_str() {
                // Its target has been scaled to zero.
                "ScalingDisabled" => return None,
                "AmbiguousSelector" => AutoscalerFailure::SharedPods,
                _ => self.unread_metric(inactive).map_or(AutoscalerFailure::Other, |metric| {
                    AutoscalerFailure::NoMetric(metric, autoscaling::metric_failure(&inactive.message))
                }),
            };
            return Some((failure, inactive));
        }
        let limited = find("ScalingLimited", "True").filter(|limited| limited.reason == "TooManyReplicas")?;
        Some((self.shortage()?, limited))
    }

    fn unread_metric(&self, inactive: &Condition) -> Option<facts::Metric> {
        let api = match inactive.reason.as_str() {
            "FailedGetResourceMetric" | "FailedGetContainerResourceMetric" => MetricsApi::Resource,
            "FailedGetPodsMetric" | "FailedGetObjectMetric" => MetricsApi::Custom,
            "FailedGetExternalMetric" => MetricsApi::External,
            _ => return None,
        };
        let of_api = || self.metrics().map(|(metric, _)| metric).filter(|metric| metric.api == api);
        of_api().find(|metric| autoscaling::names_metric(&inactive.message, &metric.name)).or_else(|| of_api().next())
    }

    /// The condition lingers for minutes after the load has gone, so the readings must bear it out.
    fn shortage(&self) -> Option<AutoscalerFailure> {
        let Self { spec, status, .. } = self;
        if spec.min_replicas.unwrap_or(1) >= spec.max_replicas || status.current_replicas < spec.max_replicas {
            return None;
        }
        let load = |(metric, wanted): (facts::Metric, &Measure)| {
            let mut readings = status.current_metrics.iter().filter_map(Metric::shrink);
            let (_, read) =
                readings.find(|(read, _)| read.name == metric.name && read.container == metric.container)?;
            Some((metric, read.current.percent_of(&wanted.target)?))
        };
        let (metric, percent_of_target) = self.metrics().filter_map(load).max_by_key(|(_, percent)| *percent)?;
        (percent_of_target > TOLERATED_PERCENT).then_some(AutoscalerFailure::AtMaximum { metric, percent_of_target })
    }
}

impl Metric {
    fn shrink(&self) -> Option<(facts::Metric, &Measure)> {
        let (api, measure) = [
            (MetricsApi::Resource, &self.resource),
            (MetricsApi::Resource, &self.container_resource),
            (MetricsApi::Custom, &self.pods),
            (MetricsApi::Custom, &self.object),
            (MetricsApi::External, &self.external),
        ]
        .into_iter()
        .find_map(|(api, measure)| Some((api, measure.as_ref()?)))?;
        let metric = facts::Metric {
            api,
            name: if api == MetricsApi::Resource { &measure.name } else { &measure.metric.name }.clone(),
            container: non_empty(&measure.container),
            needs_requests: api == MetricsApi::Resource && measure.target.average_utilization.is_some(),
        };
        Some((metric, measure))
    }
}

impl Level {
    fn percent_of(&self, target: &Self) -> Option<u32> {
        let amount =
            |amount: &Value| amount.as_f64().or_else(|| Some(amount.as_str()?.parse::<Quantity>().ok()?.as_f64()));
        let levels = |level: &Self| {
            [level.average_utilization.map(f64::from), amount(&level.average_value), amount(&level.value)]
        };
        let (read, wanted) =
            levels(self).into_iter().zip(levels(target)).find_map(|(read, wanted)| read.zip(wanted))?;
        (wanted > 0.0).then(|| (100.0 * read / wanted) as u32)
    }
}

impl Object for Budget {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status } = self;
        let created = metadata.created(now);
        let condition = Condition::find(&status.conditions, "DisruptionAllowed");
        let uncounted = condition.filter(|condition| condition.reason == "SyncFailed");
        let is_counted = status.expected_pods > 0 && status.observed_generation >= metadata.generation;
        let exhausted =
            (status.disruptions_allowed == 0 && (is_counted || uncounted.is_some())).then(|| facts::Exhausted {
                since: condition.and_then(|condition| condition.last_transition_time).unwrap_or(created),
                expected: status.expected_pods,
                healthy: status.current_healthy,
                needed: status.desired_healthy,
                uncounted: uncounted.map(|condition| condition.observation(kind.clone().at(&metadata.key()), created)),
            });
        let pods = |pods: &IntOrString| match pods {
            IntOrString::Int(number) => Name::from(number.to_string().as_str()),
            IntOrString::String(percent) => Name::from(percent.as_str()),
        };
        let at_least = spec.min_available.as_ref().map(pods).map(BudgetRule::MinAvailable);
        Some(Box::new(facts::Budget {
            key: metadata.key(),
            created,
            selector: spec.selector.as_ref().map(LabelSelector::shrink),
            rule: at_least.or_else(|| spec.max_unavailable.as_ref().map(pods).map(BudgetRule::MaxUnavailable)),
            has_controller: metadata.has_controller(),
            lets_unready_pods_go: spec.unhealthy_pod_eviction_policy == "AlwaysAllow",
            exhausted: exhausted.map(Box::new),
        }))
    }
}
