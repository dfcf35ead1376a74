//! The report as Prometheus metrics.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, NoLabelSet, prometheus_text, text as open_metrics};
use prometheus_client::metrics::MetricType;
use prometheus_client::registry::Registry;

use super::alerts::health::{FLAKY_RATIO, LONG_PENDING_SECONDS, LONG_UNBOUND_SECONDS, LOW_HEADROOM_RATIO};
use super::annotation;
use super::caps::{
    Families, LEFT_OUT, Labels, MOST_FINDINGS, MOST_LEFT_OUT, MOST_PROBLEM_SERIES, MOST_QUOTA_SERIES, left_out_help,
};
use super::sidecar_metrics::Tally;
use crate::diagnosis::Severity;
use crate::facts::{FailurePolicy, Kind, ObjectRef, Protocol};
use crate::measures::grpc::Connections;
use crate::measures::quotas::Headroom;
use crate::measures::waits::BUCKET_SECONDS;
use crate::report::explain::Index;
use crate::report::{Audience, Finding, Report, Team};
use crate::text::{list, one_line};

/// The exporter sets it itself, since not every scrape can be told to.
pub const INSTALL_LABEL: &str = "kubecause_install";

const MOST_SENTENCE_CHARS: usize = 320;
const MOST_COMMAND_CHARS: usize = 500;
const MOST_NAMED_WORKLOADS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    OpenMetrics,
    Text,
}

impl Format {
    pub fn content_type(self) -> &'static str {
        match self {
            Self::OpenMetrics => "application/openmetrics-text; version=1.0.0; charset=utf-8",
            Self::Text => prometheus_text::CONTENT_TYPE,
        }
    }
}

pub fn render(report: Arc<Report>, format: Format) -> Result<String, fmt::Error> {
    render_with(report, None, format)
}

pub fn render_with(report: Arc<Report>, sidecar: Option<Tally>, format: Format) -> Result<String, fmt::Error> {
    let install = report.install_name.clone().map(|name| (Cow::Borrowed(INSTALL_LABEL), Cow::Owned(name)));
    let mut registry = Registry::with_labels(install.into_iter());
    registry.register_collector(Box::new(Exposition(report)));
    if let Some(tally) = sidecar {
        registry.register_collector(Box::new(tally));
    }
    let mut text = String::new();
    match format {
        Format::OpenMetrics => open_metrics::encode(&mut text, &registry)?,
        Format::Text => prometheus_text::encode(&mut text, &registry)?,
    }
    Ok(text)
}

#[derive(Debug)]
struct Exposition(Arc<Report>);

impl Collector for Exposition {
    fn encode(&self, encoder: DescriptorEncoder) -> fmt::Result {
        let mut families = Families { encoder, dropped: BTreeMap::new() };
        families.findings(&self.0)?;
        families.health(&self.0)?;
        families.grpc(&self.0.measures.grpc_connections)?;
        families.waits(&self.0)?;
        families.exporter(&self.0)
    }
}

macro_rules! labels {
    ($($name:ident = $value:expr),* $(,)?) => { vec![$((Cow::Borrowed(stringify!($name)), $value.to_string())),*] };
}

fn with_workload(workload: &ObjectRef, more: Labels) -> Labels {
    let mut labels =
        labels!(namespace = workload.key.namespace, workload_kind = workload.kind, workload = workload.key.name);
    labels.extend(more);
    labels
}

/// Adds the labels that the user asked to have copied.
fn with_copied(audience: Option<&Audience>, mut labels: Labels) -> Labels {
    let copied = audience.iter().flat_map(|audience| &audience.labels);
    labels.extend(copied.map(|(name, value)| (name.to_string().into(), value.to_string())));
    labels
}

/// Without its group: there is only one kind of each name.
fn bare_kind(quota: &ObjectRef) -> &str {
    quota.kind.as_ref().split('.').next().unwrap_or_default()
}

fn with_mute(finding: &Finding, labels: Labels) -> Labels {
    if finding.muted_by.is_some() { [labels, labels!(muted = true)].concat() } else { labels }
}

/// Some of the workloads that a finding holds up. A count would make a new series at each change.
fn held_up(finding: &Finding) -> String {
    let is_other = |object: &&ObjectRef| object.kind.is_workload() && **object != finding.object;
    let mut workloads: Vec<_> = finding.affects.iter().filter(is_other).collect();
    if finding.outage.is_some() {
        // There are few outages, and their size is news. The worst come first.
        return list(workloads, MOST_NAMED_WORKLOADS);
    }
    let has_more = workloads.len() > MOST_NAMED_WORKLOADS;
    // An outage holds up thousands, and this runs at each scrape.
    if has_more {
        workloads.select_nth_unstable_by_key(MOST_NAMED_WORKLOADS, |workload| (&workload.key.name, *workload));
        workloads.truncate(MOST_NAMED_WORKLOADS);
    }
    workloads.sort_by_key(|workload| (&workload.key.name, *workload));
    Vec::from_iter(workloads.iter().map(ToString::to_string)).join(", ") + if has_more { " and more" } else { "" }
}

/// The summary, and the first step that has a command. A command that is too long for a label is
/// left out, since half of one would be dangerous.
pub(super) fn info_labels(finding: &Finding) -> Labels {
    let first = finding.fix.iter().enumerate().find_map(|(index, step)| {
        // A page that offers a command that destroys, or that rests on a log's word, must also say what comes before it.
        // With a stopgap it must say what lasts.
        let first =
            if step.destructive || finding.reason.is_some() { 0 } else { index.saturating_sub(step.stopgap.into()) };
        let steps = &finding.fix[first..=index];
        Some((steps.iter().map(|step| &*step.text).collect::<Vec<_>>().join(". "), step.command.as_deref()?))
    });
    let fits = |(advice, command): &(String, &str)| advice.len().max(command.len()) <= MOST_COMMAND_CHARS;
    let (advice, command) = first.filter(fits).unwrap_or(("See the evidence and the fix".into(), "kubecause diagnose"));
    let summary = one_line(&finding.summary, MOST_SENTENCE_CHARS);
    let changes = Vec::from_iter(finding.changes.iter().map(|change| change.sentence(&finding.object))).join("; ");
    labels!(
        finding = finding.id,
        summary = summary,
        advice = advice,
        command = command,
        holds_up = held_up(finding),
        changed = one_line(&changes, MOST_SENTENCE_CHARS),
        rollout = finding.rollout.as_ref().map(ToString::to_string).unwrap_or_default(),
    )
}

fn team_labels(finding: &Finding, team: &Team) -> Labels {
    let audience = Vec::from_iter(team.audience.labels.iter().map(|(name, value)| format!("{name}={value}"))).join(",");
    let summary = format!("{}. It holds up {}", one_line(&finding.summary, MOST_SENTENCE_CHARS), team.names());
    let labels = labels!(
        finding = finding.id,
        cause = finding.cause.id,
        paging = team.audience.paging,
        outage_audience = audience,
        outage_summary = summary
    );
    with_copied(Some(&team.audience), labels)
}

fn since_series(finding: &Arc<Finding>) -> (Labels, f64) {
    let labels = labels!(
        finding = finding.id,
        cause = finding.cause.id,
        severity = finding.severity,
        kind = finding.object.kind,
        namespace = finding.object.key.namespace,
        name = finding.object.key.name,
        subject = finding.subject,
        paging = finding.audience.paging,
    );
    (with_mute(finding, with_copied(Some(&finding.audience), labels)), finding.since.as_second() as f64)
}

fn affected_workloads<'a>(report: &'a Report, finding: &'a Finding) -> impl Iterator<Item = (Labels, f64)> + 'a {
    let workloads = finding.affects.iter().filter(|object| object.kind.is_workload());
    workloads.map(|workload| {
        let audience = report.audiences.get(workload);
        let labels = labels!(
            finding = finding.id,
            cause = finding.cause.id,
            severity = finding.severity,
            paging = audience.is_none_or(|audience| audience.paging),
            root_elsewhere = workload.key.namespace != finding.object.key.namespace,
        );
        (with_mute(finding, with_copied(audience, with_workload(workload, labels))), 1.0)
    })
}

impl Families<'_> {
    fn findings(&mut self, report: &Report) -> fmt::Result {
        let mut all = report.findings.clone();
        if all.len() > MOST_FINDINGS {
            // What only goes to the digest must not take the place of what someone is to be told now.
            all.sort_by_key(|finding| Reverse((finding.severity, finding.audience.paging)));
        }
        let (findings, rest) = all.split_at(all.len().min(MOST_FINDINGS));
        let left_out = &rest[..rest.partition_point(|finding| finding.severity > Severity::Info)];

        let name = "finding_since_timestamp_seconds";
        self.gauge(name, "When the fault behind a finding began.", findings.iter().map(since_series))?;
        self.dropped.insert(name.into(), rest.len());
        self.left_out(name, left_out.iter().map(since_series))?;
        let alike =
            |a: &Arc<Finding>, b: &Arc<Finding>| (a.severity, a.audience.paging) == (b.severity, b.audience.paging);
        self.gauge(
            "findings_left_out",
            "How many findings could alert but for the cap.",
            left_out.chunk_by(alike).map(|alike| {
                (labels!(severity = alike[0].severity, paging = alike[0].audience.paging), alike.len() as f64)
            }),
        )?;
        self.gauge(
            "finding_info",
            "A finding's summary, and its first command with what that is for.",
            findings.iter().chain(left_out.iter().take(MOST_LEFT_OUT)).map(|finding| (info_labels(finding), 1.0)),
        )?;
        let waits = findings.iter().filter_map(|finding| Some((finding.cause.id, finding.cause.wait?)));
        self.gauge(
            "cause_wait_seconds",
            "How old a finding of this cause must be to alert, by default.",
            BTreeMap::from_iter(waits).into_iter().map(|(id, wait)| (labels!(cause = id), wait.as_secs_f64())),
        )?;
        let index = Index::with_most_parts(findings, &report.fronts, MOST_PROBLEM_SERIES);
        let explained = annotation::series(&index, findings);
        self.capped(annotation::METRIC, annotation::METRIC_HELP, MOST_PROBLEM_SERIES, explained)?;
        let unindexed = findings.iter().map(|finding| finding.stuck_parts.len().saturating_sub(MOST_PROBLEM_SERIES));
        if let Some(dropped) = self.dropped.get_mut(annotation::METRIC) {
            *dropped += unindexed.sum::<usize>();
        }
        let changes = findings.iter().flat_map(|finding| {
            finding.changes.iter().map(|change| {
                let (ObjectRef { kind, key }, sentence) = (&change.object, change.sentence(&change.object));
                let changed = one_line(&sentence, MOST_SENTENCE_CHARS);
                let labels = labels!(
                    finding = finding.id,
                    kind = kind,
                    namespace = key.namespace,
                    name = key.name,
                    changed = changed
                );
                (labels, change.time.as_second() as f64)
            })
        });
        self.gauge(
            "finding_change_timestamp_seconds",
            "When an object was changed, just before a finding began.",
            changes,
        )?;
        let teams_of = |finding: &Arc<Finding>| {
            Vec::from_iter(finding.teams_to_tell().map(|team| (team_labels(finding, team), 1.0)))
        };
        let help = "Copied labels whose workloads an outage holds up.";
        let teams = findings.iter().chain(left_out).flat_map(teams_of);
        self.capped_for_alerts("outage_team_info", help, MOST_FINDINGS, |_| true, teams)?;
        // One outage could take all the room under these caps.
        let (outages, others) = findings.iter().partition::<Vec<_>, _>(|finding| finding.outage.is_some());
        let findings = [others, outages].concat();
        let name = "affected_workload_info";
        let mut affected = findings.iter().flat_map(|finding| affected_workloads(report, finding));
        self.gauge(name, "A workload that a finding holds up.", affected.by_ref().take(MOST_PROBLEM_SERIES))?;
        let mut dropped = 0;
        let of_left_out = left_out.iter().flat_map(|finding| affected_workloads(report, finding));
        self.left_out(name, affected.inspect(|_| dropped += 1).chain(of_left_out))?;
        self.dropped.insert(name.into(), dropped);
        let objects = findings.iter().flat_map(|finding| {
            finding.concerns().filter(|object| !object.kind.is_workload()).map(|object| {
                let ObjectRef { kind, key } = object;
                let labels = labels!(
                    finding = finding.id,
                    severity = finding.severity,
                    kind = kind,
                    namespace = key.namespace,
                    name = key.name
                );
                (with_mute(finding, labels), 1.0)
            })
        });
        let help = "An object other than a workload that a finding is about or holds up.";
        self.capped("affected_object_info", help, MOST_PROBLEM_SERIES, objects)
    }

    fn health(&mut self, report: &Report) -> fmt::Result {
        let measures = &report.measures;
        let age = |since: Timestamp| report.time.duration_since(since).as_secs().max(0) as f64;
        let of = |object: &ObjectRef, labels| with_copied(report.audiences.get(object), labels);
        let of_workload = |workload: &ObjectRef, labels| of(workload, with_workload(workload, labels));
        self.capped_for_alerts(
            "probe_failure_ratio",
            "Failed over attempted probes of the workload's worst pod, over five minutes.",
            MOST_PROBLEM_SERIES,
            |ratio| ratio > FLAKY_RATIO,
            measures.probes.iter().map(|p| {
                (
                    of_workload(&p.workload, labels!(container = p.container, probe = p.probe, method = p.method)),
                    p.ratio,
                )
            }),
        )?;
        self.capped_for_alerts(
            "pod_pending_seconds",
            "Age of the workload's oldest Pending pod, by what it waits for.",
            MOST_PROBLEM_SERIES,
            |seconds| seconds > LONG_PENDING_SECONDS,
            measures.pending.iter().map(|p| (of_workload(&p.workload, labels!(stage = p.stage)), age(p.since))),
        )?;
        self.gauge(
            "orphaned_webhooks",
            "Webhooks whose Service is missing or has no ready endpoint.",
            measures.orphans.iter().flat_map(|orphans| {
                let count = |policy| orphans.iter().filter(|orphan| orphan.policy == policy).count() as f64;
                [FailurePolicy::Fail, FailurePolicy::Ignore]
                    .map(|policy| (labels!(failure_policy = policy), count(policy)))
            }),
        )?;
        self.capped_for_alerts(
            "orphaned_webhook_info",
            "A webhook whose Service is missing or has no ready endpoint.",
            MOST_PROBLEM_SERIES,
            |_| true,
            measures.orphans.iter().flatten().map(|o| {
                let labels = labels!(
                    kind = o.configuration.kind,
                    name = o.configuration.key.name,
                    webhook = o.webhook,
                    failure_policy = o.policy,
                    namespace = o.service.namespace,
                    service = o.service.name,
                    reason = if o.service_exists { "no_ready_endpoint" } else { "service_missing" },
                );
                (of(&Kind::Service.at(&o.service), labels), 1.0)
            }),
        )?;
        self.capped_for_alerts(
            "pvc_unbound_seconds",
            "How long a claim has had no usable volume.",
            MOST_PROBLEM_SERIES,
            |seconds| seconds > LONG_UNBOUND_SECONDS,
            measures.claims.iter().map(|c| {
                (
                    of(
                        &Kind::PersistentVolumeClaim.at(&c.key),
                        labels!(
                            namespace = c.key.namespace,
                            persistentvolumeclaim = c.key.name,
                            storageclass = c.class.as_deref().unwrap_or_default()
                        ),
                    ),
                    age(c.since),
                )
            }),
        )?;
        let quota = |h: &Headroom| {
            of(
                &h.quota,
                labels!(
                    namespace = h.quota.key.namespace,
                    quota_kind = bare_kind(&h.quota),
                    resourcequota = h.quota.key.name,
                    resource = h.resource
                ),
            )
        };
        let headroom = measures.headroom.iter();
        self.capped(
            "quota_headroom",
            "A quota's hard limit minus its use, in base units.",
            MOST_QUOTA_SERIES,
            headroom.clone().map(|h| (quota(h), h.left)),
        )?;
        self.capped_for_alerts(
            "quota_headroom_ratio",
            "The share of a quota's limit that is left; 0 for a limit of 0.",
            MOST_QUOTA_SERIES,
            |ratio| ratio < LOW_HEADROOM_RATIO,
            headroom.map(|h| (quota(h), h.ratio)),
        )?;
        self.capped(
            "quota_headroom_pods",
            "How many more pods of a workload its quotas allow, with the limit that is reached first.",
            MOST_PROBLEM_SERIES,
            measures.pod_room.iter().map(|room| {
                let labels = labels!(
                    quota_kind = bare_kind(&room.quota),
                    resourcequota = room.quota.key.name,
                    resource = room.resource
                );
                (of_workload(&room.workload, labels), room.pods as f64)
            }),
        )
    }

    fn grpc(&mut self, connections: &[Connections]) -> fmt::Result {
        let help = "Connections to gRPC ports that taps have seen, by what they spoke.";
        let series = |Connections { workload, port, protocol, count }: &Connections| {
            (with_workload(workload, labels!(port = port, protocol = protocol)), *count)
        };
        let name = "grpc_port_connections";
        self.capped_counter(name, help, MOST_PROBLEM_SERIES, connections.iter().map(series))?;
        let is_bad = |it: &&Connections| matches!(it.protocol, Protocol::Http1 | Protocol::Proxy | Protocol::Other);
        let mut left_out = connections.iter().skip(MOST_PROBLEM_SERIES).filter(is_bad).map(series).peekable();
        if left_out.peek().is_some() {
            self.capped_counter(&[LEFT_OUT, name].concat(), &left_out_help(name), MOST_LEFT_OUT, left_out)?;
        }
        Ok(())
    }

    fn waits(&mut self, report: &Report) -> fmt::Result {
        let help = "How long pods waited at each stage, for the waits that have ended.";
        let mut family =
            self.encoder.encode_descriptor("kubecause_pod_wait_duration_seconds", help, None, MetricType::Histogram)?;
        for (stage, histogram) in &report.waits {
            let buckets: Vec<(f64, u64)> = BUCKET_SECONDS.into_iter().zip(histogram.counts).collect();
            family.encode_family(&labels!(stage = stage))?.encode_histogram::<NoLabelSet>(
                histogram.sum_seconds,
                histogram.counts.iter().sum(),
                &buckets,
                None,
            )?;
        }
        Ok(())
    }

    fn exporter(&mut self, report: &Report) -> fmt::Result {
        let down = report.faulty_sources();
        let sources = report.seeing.iter().map(|source| (source, 1.0)).chain(down.map(|blind| (&blind.source, 0.0)));
        self.gauge(
            "source_up",
            "Whether kubecause can see a source.",
            sources.map(|(source, up)| (labels!(source = source), up)),
        )?;
        self.gauge(
            "source_partly_up",
            "A source that is not up, but of which the rest can still be seen.",
            report.faulty_sources().filter(|blind| blind.partly).map(|blind| (labels!(source = blind.source), 1.0)),
        )?;
        let ready_for = report.ready_since.map_or(0, |since| report.time.duration_since(since).as_secs().max(0));
        let help = "How long this process has been reporting on the cluster; 0 until its first lists are in.";
        let mut ready = self.encoder.encode_descriptor("kubecause_ready_seconds", help, None, MetricType::Gauge)?;
        ready.encode_gauge(&ready_for)?;
        let dropped = std::mem::take(&mut self.dropped);
        self.gauge(
            "series_dropped",
            "Series left out of a metric by its cap.",
            dropped.into_iter().map(|(name, count)| (labels!(metric = format!("kubecause_{name}")), count as f64)),
        )?;
        self.gauge(
            "build_info",
            "The version of kubecause.",
            [(labels!(version = env!("CARGO_PKG_VERSION")), 1.0)].into_iter(),
        )
    }
}
