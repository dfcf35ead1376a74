//! `kubecause serve`

use anyhow::Result;
use tokio::sync::oneshot;

use super::inputs::Inputs;
use super::live::Live;
use super::web::WebOptions;
use crate::report::Policy;
use crate::sources::connect;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    web: WebOptions,
    #[command(flatten)]
    policy: Policy,
}

pub async fn run(options: Options) -> Result<()> {
    let stop = super::stop_signal()?;
    let cluster = connect::connect(&options.inputs.cluster).await?;
    let server = options.web.bind().await?;
    let live = Live::start(&cluster, &options.inputs, None, options.policy)?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), "serving at http://{}/", server.address);
    let (stopped, on_stopped) = oneshot::channel::<()>();
    let serving = tokio::spawn(server.run(live.reports.clone(), async { drop(on_stopped.await) }));
    let outcome = live.run_until(stop).await;
    drop(stopped);
    serving.await?;
    tracing::info!("stopped");
    outcome
}
