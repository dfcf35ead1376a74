//! `kubecause serve`

use anyhow::Result;
use tokio::sync::oneshot;

use super::alerting::AlertingOptions;
use super::inputs::Inputs;
use super::live::Live;
use super::web::{Guards, WebOptions};
use crate::access::tokens::Tokens;
use crate::report::Policy;
use crate::sources::api::connect;
use crate::sources::readers::metadata::MetadataAccess;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Ask when the ConfigMaps of failing pods were edited. That takes `get` on configmaps, though their data is never asked for
    #[arg(long = "metadata.configmaps", env = "KUBECAUSE_METADATA_CONFIGMAPS")]
    pub reads_configmaps: bool,
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub web: WebOptions,
    /// Who may read anything but /healthz and /readyz
    #[arg(
        long = "web.auth",
        value_name = "MODE",
        default_value = "none",
        env = "KUBECAUSE_WEB_AUTH",
        help_heading = "Web"
    )]
    pub auth: Auth,
    #[command(flatten)]
    pub policy: Policy,
    #[command(flatten)]
    pub alerting: AlertingOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Auth {
    /// Whoever reaches the port
    None,
    /// Holders of a Kubernetes token that may get the path as a non-resource URL
    Kubernetes,
}

pub async fn run(mut options: Options) -> Result<()> {
    if options.reads_configmaps {
        options.inputs.metadata = MetadataAccess::ConfigMaps;
    }
    let stop = super::stop_signal()?;
    let cluster = connect::connect(&options.inputs.cluster).await?;
    let guards = Guards {
        tokens: (options.auth == Auth::Kubernetes).then(|| Tokens::new(cluster.client.clone())),
        tap_secret: options.inputs.taps.secret.clone(),
    };
    let server = options.web.bind(guards, &cluster.config.default_namespace).await?;
    // With tokens, every route that shows a finding is guarded, on both listeners.
    let policy = Policy { quotes_logs: options.auth == Auth::Kubernetes, ..options.policy };
    let policy = policy.or_cluster(options.web.cluster_title.as_deref().or(options.alerting.cluster_name()));
    let live = Live::start(&cluster, &options.inputs, None, policy)?;
    let alerting = options.alerting.start(server.tls.clone(), &live.reports).await?;
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        findings = server.findings_url(),
        "serving at {}",
        server.url()
    );
    let (stopped, on_stopped) = oneshot::channel::<()>();
    let serving = tokio::spawn(server.run(live.reports.clone(), alerting, async { drop(on_stopped.await) }));
    let outcome = live.run_until(stop).await;
    drop(stopped);
    serving.await?;
    tracing::info!("stopped");
    outcome
}
