//! `kubecause record`

use std::path::PathBuf;

use anyhow::Result;
use jiff::SignedDuration;

use super::inputs::Inputs;
use super::live::Live;
use crate::sources::api::connect;
use crate::sources::api::snapshot;
use crate::sources::files::recording::Recorder;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The file to write, for `diagnose -f`
    file: PathBuf,

    /// Stop after this long, such as 90s or 10m [default: at Ctrl-C]
    #[arg(long = "for", value_name = "DURATION")]
    duration: Option<SignedDuration>,

    #[command(flatten)]
    inputs: Inputs,
}

pub async fn run(options: Options) -> Result<()> {
    let stop = super::stop_signal()?;
    let cluster = connect::connect(&options.inputs.cluster).await?;
    snapshot::check_reachable(&cluster).await?;
    let live = Live::start(&cluster, &options.inputs, Some(Recorder::create(&options.file)?), Default::default())?;
    tracing::info!(file = %options.file.display(), "recording");
    let limit = options.duration.map_or(std::time::Duration::MAX, SignedDuration::unsigned_abs);
    live.run_until(async { drop(tokio::time::timeout(limit, stop).await) }).await
}
