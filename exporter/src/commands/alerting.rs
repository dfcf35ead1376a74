//! The options for other people's alerts: which cluster they must be of, where they fire, and the sidecar.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;

use crate::access::secret_file::SecretFile;
use crate::alertmanager::{AlertmanagerOptions, Endpoint};
use crate::outputs::sidecar_metrics::Tally;
use crate::outputs::site;
use crate::report::Report;
use crate::report::explain::ThisCluster;
use crate::server::explain::Explaining;
use crate::sidecar::Sidecar;

const FEWEST_TOKEN_CHARS: usize = 16;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Explaining alerts")]
pub struct ExplainOptions {
    /// The value of the cluster label on this cluster's alerts. An alert with any other is never explained
    #[arg(long, value_name = "NAME", env = "KUBECAUSE_CLUSTER_NAME")]
    cluster_name: Option<String>,

    /// The label that tells your clusters apart
    #[arg(long, value_name = "NAME", default_value = "cluster", value_parser = site::parse_label_name, env = "KUBECAUSE_CLUSTER_LABEL")]
    cluster_label: String,

    /// Where a browser reaches kubecause, for the link in the annotation
    #[arg(long, value_name = "URL", default_value = "http://localhost:9797", value_parser = site::parse_url, env = "KUBECAUSE_URL")]
    pub kubecause_url: String,

    #[command(flatten)]
    pub alertmanagers: AlertmanagerOptions,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Sidecar")]
pub struct AlertingOptions {
    /// Take copies of Prometheus' alerts here, such as :9799, and add their causes in Alertmanager
    #[arg(long = "sidecar.listen-address", value_name = "ADDR", env = "KUBECAUSE_SIDECAR_LISTEN_ADDRESS",
          requires_all = ["sidecar_token_file", "alertmanager_urls"])]
    sidecar_address: Option<String>,

    /// The token that a sender must show, as a bearer token or as a password
    #[arg(
        long = "sidecar.token-file",
        value_name = "FILE",
        env = "KUBECAUSE_SIDECAR_TOKEN_FILE",
        requires = "sidecar_address"
    )]
    sidecar_token_file: Option<PathBuf>,

    #[command(flatten)]
    explain: ExplainOptions,
}

/// What the routes need of it.
pub struct Alerting {
    pub explaining: Arc<Explaining>,
    pub sidecar: Option<watch::Receiver<Tally>>,
}

impl ExplainOptions {
    pub fn cluster(&self) -> ThisCluster {
        ThisCluster { label: self.cluster_label.clone(), name: self.cluster_name.clone().unwrap_or_default() }
    }
}

impl AlertingOptions {
    pub fn cluster_name(&self) -> Option<&str> {
        self.explain.cluster_name.as_deref().filter(|name| !name.is_empty())
    }

    pub fn has_sidecar(&self) -> bool {
        self.sidecar_address.is_some()
    }

    pub async fn start(&self, tls: Option<TlsAcceptor>, reports: &watch::Receiver<Arc<Report>>) -> Result<Alerting> {
        let ExplainOptions { kubecause_url, alertmanagers, .. } = &self.explain;
        let explaining = Explaining::new(self.explain.cluster(), kubecause_url.clone(), Endpoint::all(alertmanagers)?);
        let mut alerting = Alerting { explaining: explaining.into(), sidecar: None };
        if let Some((address, token_file)) = self.sidecar_address.clone().zip(self.sidecar_token_file.as_ref()) {
            let sidecar = Sidecar {
                address,
                tls,
                token: SecretFile::open(token_file, FEWEST_TOKEN_CHARS)?,
                alertmanagers: alertmanagers.clone(),
                cluster: self.explain.cluster(),
                kubecause_url: kubecause_url.clone(),
                reports: reports.clone(),
            };
            alerting.sidecar = Some(sidecar.start().await?);
        }
        Ok(alerting)
    }
}
