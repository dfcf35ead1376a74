//! `kubecause demo`

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::Timestamp;
use tokio::sync::watch;

use super::alerting::AlertingOptions;
use super::target;
use super::web::{Guards, WebOptions};
use crate::engine::Engine;
use crate::facts::messages::endings;
use crate::facts::{Change, CrashLog};
use crate::outputs::terminal::Terminal;
use crate::report::{CopiedLabel, Policy, Report};
use crate::sources::files::config::ConfigOptions;
use crate::sources::files::recording::{self, Frame};
use crate::sources::wire::Keep;

const INCIDENTS: &str = include_str!("../../demo/incidents.jsonl");
/// What the container that crashes in it wrote.
const CRASH_LOG: &str = include_str!("../../demo/crash.log");

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Print the finding whose id begins like this in full, and serve nothing
    #[arg(long, value_name = "ID")]
    finding: Option<String>,

    #[command(flatten)]
    web: WebOptions,
    #[command(flatten)]
    policy: Policy,
    #[command(flatten)]
    alerting: AlertingOptions,
}

pub async fn run(options: Options) -> Result<()> {
    if let Some(id) = &options.finding {
        let mut report = replay(options.policy)?;
        target::pick(&mut report, id)?;
        return super::print(Terminal(&report).on(super::screen(), false));
    }
    let stop = super::stop_signal()?;
    let server = options.web.bind(Guards::default(), "NAMESPACE").await?;
    let report = replay(options.policy.or_cluster(options.web.cluster_title.as_deref().or(Some("demo"))))?;
    let (publisher, reports) = watch::channel(Arc::new(report.clone()));
    let alerting = options.alerting.start(server.tls.clone(), &reports).await?;
    let example = report.faults().find(|finding| finding.excerpt.is_some()).context("the demo has no crash")?;
    let url = server.findings_url().unwrap_or_else(|| server.url());
    let closing = format!("A recorded cluster, now serving at {url} until Ctrl-C.");
    super::print(Terminal(&report).sample(super::screen(), example, &closing))?;

    // The cluster stays as it was at the end of the recording; only its faults grow older.
    tokio::spawn(async move {
        let mut seconds = tokio::time::interval(Duration::from_secs(1));
        loop {
            seconds.tick().await;
            publisher.send_replace(Arc::new(Report { time: Timestamp::now(), ..report.clone() }));
        }
    });
    server.run(reports, alerting, stop).await;
    Ok(())
}

fn replay(mut policy: Policy) -> Result<Report> {
    policy.quotes_logs = true;
    if policy.copied_labels.is_empty() {
        policy.copied_labels.push(CopiedLabel::parse("team").map_err(anyhow::Error::msg)?);
    }
    let mut frames = recording::read(&recording::ending_at(INCIDENTS, Timestamp::now())?, Keep::Fact)?;
    restore_excerpt(&mut frames);
    let mut engine = Engine::new(ConfigOptions::default().expectations()?, policy);
    engine.replay(frames);
    let mut report = engine.final_report(Timestamp::now());
    report.blind.retain(|blind| !blind.blindness.is_due_to_older_files(blind.source));
    Ok(report)
}

/// A recording keeps the reason that a log gave, and none of its lines.
fn restore_excerpt(frames: &mut [Frame]) {
    let ending = endings::read(CRASH_LOG);
    let facts = frames.iter_mut().flat_map(|frame| &mut frame.changes).filter_map(|change| match change {
        Change::Put { object, .. } => object.entry.fact.as_deref_mut(),
        _ => None,
    });
    let recorded = facts.filter_map(|fact| (fact as &mut dyn Any).downcast_mut::<CrashLog>()?.words.as_mut());
    recorded
        .filter(|words| words.ending.reason == ending.reason)
        .for_each(|words| words.ending = ending.clone().into());
}
