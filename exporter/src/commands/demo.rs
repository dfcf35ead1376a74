//! `kubecause demo`

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;
use tokio::sync::watch;

use super::alerting::AlertingOptions;
use super::web::{Guards, WebOptions};
use crate::engine::Engine;
use crate::outputs::terminal::Terminal;
use crate::report::{Policy, Report};
use crate::sources::files::config::ConfigOptions;
use crate::sources::files::recording;
use crate::sources::wire::Keep;

const INCIDENTS: &str = include_str!("../../demo/incidents.jsonl");

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    web: WebOptions,
    #[command(flatten)]
    policy: Policy,
    #[command(flatten)]
    alerting: AlertingOptions,
}

pub async fn run(options: Options) -> Result<()> {
    let stop = super::stop_signal()?;
    let server = options.web.bind(Guards::default(), "NAMESPACE").await?;
    let frames = recording::read(&recording::ending_at(INCIDENTS, Timestamp::now())?, Keep::Fact)?;
    let policy = options.policy.or_cluster(options.web.cluster_title.as_deref().or(Some("demo")));
    let mut engine = Engine::new(ConfigOptions::default().expectations()?, policy);
    engine.replay(frames);
    let mut report = engine.final_report(Timestamp::now());
    report.blind.retain(|blind| !blind.blindness.is_due_to_older_files(blind.source));
    let (publisher, reports) = watch::channel(Arc::new(report.clone()));
    let alerting = options.alerting.start(server.tls.clone(), &reports).await?;
    super::print(format_args!(
        "{}\nThat was a recording of a broken cluster. Now serving at {} and /metrics, until Ctrl-C.\n",
        Terminal(&report),
        server.findings_url().unwrap_or_else(|| server.url())
    ))?;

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
