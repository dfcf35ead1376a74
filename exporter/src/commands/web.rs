//! Where `serve` and `demo` listen, and who may read what there.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::Result;
use futures::FutureExt;
use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;

use super::alerting::Alerting;
use crate::access::secret::Secret;
use crate::access::tokens::Tokens;
use crate::report::Report;
use crate::server::routes::Routes;
use crate::server::{Server, tls};
use crate::sources::api::connect;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Web")]
pub struct WebOptions {
    /// HOST:PORT to listen on, or :PORT for every interface [default: 127.0.0.1:9797, or :9797 in a pod]
    #[arg(long = "web.listen-address", value_name = "ADDR", env = "KUBECAUSE_WEB_LISTEN_ADDRESS")]
    listen_address: Option<String>,

    /// Where to serve the page and the JSON, which quote events [default: same, or 127.0.0.1:9798 in a pod without --web.auth]
    #[arg(long = "web.findings-address", value_name = "ADDR|same|off", env = "KUBECAUSE_WEB_FINDINGS_ADDRESS")]
    findings_address: Option<FindingsAddress>,

    /// What the pages call the cluster [default: --cluster-name, the kubeconfig's context, or one of its nodes]
    #[arg(long = "web.cluster-title", value_name = "TEXT", env = "KUBECAUSE_WEB_CLUSTER_TITLE")]
    pub cluster_title: Option<String>,

    /// Serve HTTPS with this PEM certificate chain, which is reloaded when it changes
    #[arg(long = "web.tls-cert-file", value_name = "FILE", env = "KUBECAUSE_WEB_TLS_CERT_FILE", requires = "key_file")]
    cert_file: Option<PathBuf>,

    /// The certificate's PEM private key
    #[arg(long = "web.tls-key-file", value_name = "FILE", env = "KUBECAUSE_WEB_TLS_KEY_FILE", requires = "cert_file")]
    key_file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
enum FindingsAddress {
    Same,
    Off,
    At(String),
}

impl FromStr for FindingsAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "same" => Ok(Self::Same),
            "off" => Ok(Self::Off),
            address if address.contains(':') => Ok(Self::At(address.into())),
            _ => Err("write HOST:PORT, :PORT, same or off"),
        }
    }
}

#[derive(Default)]
pub struct Guards {
    pub tokens: Option<Tokens>,
    pub tap_secret: Option<Secret>,
}

pub struct Web {
    main: Server,
    /// It serves all routes, so that one forwarded port is enough for every link in an alert.
    findings: Option<Server>,
    findings_elsewhere: Option<Arc<str>>,
    guards: Guards,
    pub tls: Option<TlsAcceptor>,
}

impl WebOptions {
    /// For another process in the same pod.
    pub fn url_on_loopback(&self) -> String {
        let port = self.listen_address.as_deref().and_then(|address| address.rsplit(':').next()).unwrap_or("9797");
        format!("{}://127.0.0.1:{port}", if self.cert_file.is_some() { "https" } else { "http" })
    }

    /// `namespace` is the pod's own, if this is one.
    pub async fn bind(&self, guards: Guards, namespace: &str) -> Result<Web> {
        let in_pod = connect::is_in_pod();
        let pair = self.cert_file.as_ref().zip(self.key_file.as_ref());
        let tls = pair.map(|(cert_file, key_file)| tls::acceptor(cert_file, key_file)).transpose()?;
        let default = if in_pod { ":9797" } else { "127.0.0.1:9797" };
        let main = Server::bind(self.listen_address.as_deref().unwrap_or(default), tls.clone()).await?;
        if guards.tokens.is_some() && pair.is_none() && !main.address.ip().is_loopback() {
            tracing::warn!("clients' tokens cross the network unencrypted: see --web.tls-cert-file");
        }

        let default = match in_pod && guards.tokens.is_none() {
            true => FindingsAddress::At("127.0.0.1:9798".into()),
            false => FindingsAddress::Same,
        };
        let (findings, findings_elsewhere) = match self.findings_address.as_ref().unwrap_or(&default) {
            FindingsAddress::Same => (None, None),
            FindingsAddress::Off => (
                None,
                Some("The findings are not served (--web.findings-address off). Run `kubecause diagnose`.".into()),
            ),
            FindingsAddress::At(address) => {
                let findings = main.also_at(address, "--web.findings-address").await?;
                let directions = directions_to(&findings, in_pod.then_some(namespace));
                (Some(findings), Some(directions.into()))
            }
        };
        Ok(Web { main, findings, findings_elsewhere, guards, tls })
    }
}

fn directions_to(findings: &Server, pod_namespace: Option<&str>) -> String {
    let why = "The findings quote events from every namespace, so they are not served on this port";
    let Some(namespace) = pod_namespace else { return format!("{why} but at {}", findings.url()) };
    let pod = std::env::var("HOSTNAME").unwrap_or_else(|_| "POD".into());
    format!(
        "{why}. Stop any other port-forward to it, run\n\n  kubectl -n {namespace} port-forward pod/{pod} 9797:{}\n\n\
         and open this path at {}://localhost:9797, where the links in alerts lead by default.",
        findings.address.port(),
        findings.scheme()
    )
}

impl Web {
    pub fn url(&self) -> String {
        self.main.url()
    }

    pub fn findings_url(&self) -> Option<String> {
        self.findings.as_ref().map(Server::url)
    }

    /// Serves the newest report until `stop`, then lets the requests in flight finish.
    pub async fn run(self, reports: watch::Receiver<Arc<Report>>, alerting: Alerting, stop: impl Future<Output = ()>) {
        let Self { main, findings, findings_elsewhere, guards: Guards { tokens, tap_secret }, .. } = self;
        let routes = Routes {
            reports,
            findings_elsewhere: None,
            is_on_loopback: false,
            tokens: tokens.map(Arc::new),
            tap_secret,
            renderer: Arc::default(),
            explaining: alerting.explaining,
            sidecar: alerting.sidecar,
        };
        let stop = stop.shared();
        let listeners = [(main, Routes { findings_elsewhere, ..routes.clone() })].into_iter();
        let listeners = listeners.chain(findings.map(|findings| (findings, routes)));
        let run = |(server, routes): (Server, Routes)| {
            let routes = Routes { is_on_loopback: server.address.ip().to_canonical().is_loopback(), ..routes };
            server.run(move |request| routes.clone().answer(request), stop.clone())
        };
        futures::future::join_all(listeners.map(run).collect::<Vec<_>>()).await;
    }
}
