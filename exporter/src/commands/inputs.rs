//! The options that say what to read, shared by every command that looks at a cluster.

use crate::sources::config::ConfigOptions;
use crate::sources::connect::ClusterOptions;
use crate::sources::kubelet::KubeletOptions;
use crate::sources::logs::LogSourceOptions;
use crate::sources::taps::TapOptions;

#[derive(Debug, clap::Args)]
pub struct Inputs {
    #[command(flatten)]
    pub cluster: ClusterOptions,
    #[command(flatten)]
    pub kubelets: KubeletOptions,
    #[command(flatten)]
    pub logs: LogSourceOptions,
    #[command(flatten)]
    pub taps: TapOptions,
    #[command(flatten)]
    pub config: ConfigOptions,
}
