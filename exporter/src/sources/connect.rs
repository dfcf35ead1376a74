//! Finds the cluster and its credentials.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use kube::config::{KubeConfigOptions, Kubeconfig, KubeconfigError};
use kube::{Client, Config};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct ClusterOptions {
    /// The kubeconfig file [default: $KUBECONFIG, ~/.kube/config, or the pod's service account]
    #[arg(long, value_name = "FILE", env = "KUBECAUSE_KUBECONFIG")]
    pub kubeconfig: Option<PathBuf>,

    /// The kubeconfig context [default: the current one]
    #[arg(long, value_name = "NAME", env = "KUBECAUSE_CONTEXT")]
    pub context: Option<String>,
}

pub struct Cluster {
    pub config: Config,
    pub client: Client,
}

pub fn is_in_pod() -> bool {
    std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

/// Makes no request. A broken kubeconfig is an error, never a reason to try another cluster.
pub async fn connect(options: &ClusterOptions) -> Result<Cluster> {
    let mut config = match kubeconfig(options)? {
        Some(kubeconfig) => {
            let choice = KubeConfigOptions { context: options.context.clone(), ..KubeConfigOptions::default() };
            Config::from_custom_kubeconfig(kubeconfig, &choice)
                .await
                .map_err(|error| anyhow!("cannot use the kubeconfig: {error}"))?
        }
        None if is_in_pod() && options.context.is_none() => {
            Config::incluster().map_err(|error| anyhow!("cannot use the pod's service account: {error}"))?
        }
        None => {
            bail!("found no kubeconfig: pass --kubeconfig or set KUBECONFIG, or try `kubecause demo` without a cluster")
        }
    };
    config.connect_timeout = Some(CONNECT_TIMEOUT);
    // The client's own retries would hide an overloaded server for minutes.
    config.default_retry = false;
    let agent = concat!("kubecause/", env!("CARGO_PKG_VERSION"));
    config.headers.push((http::header::USER_AGENT, http::HeaderValue::from_static(agent)));
    let client = Client::try_from(config.clone()).map_err(|error| anyhow!("cannot set up the API client: {error}"))?;
    Ok(Cluster { config, client })
}

fn kubeconfig(options: &ClusterOptions) -> Result<Option<Kubeconfig>> {
    let listed = std::env::var_os("KUBECONFIG").filter(|paths| !paths.is_empty());
    let paths: Vec<PathBuf> = match (&options.kubeconfig, listed) {
        (Some(path), _) => vec![path.clone()],
        (None, Some(listed)) => {
            // Like kubectl, pass over the files that do not exist, unless that is all of them.
            let (present, missing): (Vec<_>, _) = std::env::split_paths(&listed).partition(|path| path.exists());
            if present.is_empty() { missing } else { present }
        }
        (None, None) => std::env::home_dir()
            .map(|home| home.join(".kube/config"))
            .filter(|path| path.exists())
            .into_iter()
            .collect(),
    };
    let mut files = paths.iter().map(|path| read(path));
    let Some(first) = files.next().transpose()? else { return Ok(None) };
    files.try_fold(first, |merged, next| merged.merge(next?).context("cannot merge the kubeconfig files")).map(Some)
}

fn read(path: &Path) -> Result<Kubeconfig> {
    Kubeconfig::read_from(path).map_err(|error| match error {
        KubeconfigError::ReadConfig(error, _) => anyhow!("cannot read kubeconfig {}: {error}", path.display()),
        // The parser's message quotes the lines around the fault, which may hold a token.
        _ => anyhow!("{} is not a valid kubeconfig: check it with `kubectl config view`", path.display()),
    })
}
