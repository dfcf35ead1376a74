//! The options that say what to read, shared by every command that looks at a cluster.

use anyhow::{Result, bail};

use crate::report::Policy;
use crate::sources::api::connect::{Cluster, ClusterOptions};
use crate::sources::api::lists::Api;
use crate::sources::files::config::ConfigOptions;
use crate::sources::readers::kubelet::KubeletOptions;
use crate::sources::readers::logs::LogSourceOptions;
use crate::sources::readers::taps::TapOptions;
use crate::sources::scope::ScopeOptions;
use crate::sources::wire::Keep;

#[derive(Debug, clap::Args)]
pub struct Inputs {
    #[command(flatten)]
    pub cluster: ClusterOptions,
    #[command(flatten)]
    pub namespaces: ScopeOptions,
    #[command(flatten)]
    pub kubelets: KubeletOptions,
    #[command(flatten)]
    pub logs: LogSourceOptions,
    #[command(flatten)]
    pub taps: TapOptions,
    #[command(flatten)]
    pub config: ConfigOptions,
}

impl Inputs {
    pub fn api(&self, cluster: &Cluster, policy: &Policy, keep: Keep) -> Result<Api> {
        let scope = self.namespaces.scope()?;
        let mut logged = self.logs.choice().into_iter().flat_map(|choice| choice.namespaces);
        if let Some(namespace) = logged.find(|namespace| !scope.contains(namespace)) {
            bail!("--pod-logs.namespace names {namespace}, which is not among the namespaces that are watched");
        }
        let needs_namespaces = policy.needs_namespace_labels();
        Ok(Api { client: cluster.client.clone(), scope, keep, clock: Default::default(), needs_namespaces })
    }
}
