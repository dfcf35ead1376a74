//! The alerting sidecar. Prometheus sends it a copy of what it sends to Alertmanager, and it adds the cause there.
//!
//! No page passes through it. A post only tells it when to look: what it writes is Alertmanager's own copy of an alert
//! that fires at that moment, with one more annotation. `docs/sidecar.md` has the reasons and the limits.

mod intake;
mod news;
mod peers;
mod relay;

use std::future::pending;
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::sync::{oneshot, watch};
use tokio_rustls::TlsAcceptor;

use crate::access::secret_file::SecretFile;
use crate::alertmanager::{AlertmanagerOptions, Endpoint};
use crate::outputs::sidecar_metrics::Tally;
use crate::report::Report;
use crate::report::explain::ThisCluster;
use crate::server::Server;
use intake::Intake;
use news::Reader;

pub struct Sidecar {
    pub address: String,
    pub tls: Option<TlsAcceptor>,
    pub token: SecretFile,
    pub alertmanagers: AlertmanagerOptions,
    pub cluster: ThisCluster,
    pub kubecause_url: String,
    pub reports: watch::Receiver<Arc<Report>>,
}

impl Sidecar {
    /// Runs until the process ends, on a thread of its own: Prometheus waits for each answer, and a relist must not delay one.
    pub async fn start(self) -> Result<watch::Receiver<Tally>> {
        let (started, on_started) = oneshot::channel();
        std::thread::Builder::new().name("sidecar".into()).spawn(move || {
            match tokio::runtime::Builder::new_current_thread().max_blocking_threads(4).enable_all().build() {
                Ok(runtime) => runtime.block_on(self.run(started)),
                Err(error) => drop(started.send(Err(error.into()))),
            }
        })?;
        on_started.await.context("the sidecar did not start")?
    }

    async fn run(self, started: oneshot::Sender<Result<watch::Receiver<Tally>>>) {
        let Self { address, tls, token, alertmanagers, cluster, kubecause_url, reports } = self;
        let server = Server::for_posts(&address, "--sidecar.listen-address", tls).await;
        let (server, endpoints) = match server.and_then(|server| Ok((server, Endpoint::all(&alertmanagers)?))) {
            Ok(both) => both,
            Err(error) => return drop(started.send(Err(error))),
        };
        tracing::info!("taking alerts at {}", server.url());
        let (tally, relays) = (watch::Sender::new(Tally::at(server.address.port())), watch::Sender::default());
        let (intake, posts) = Intake::new(token, tally.clone());
        let reader = Reader { reports, cluster, kubecause_url, relays: relays.subscribe(), tally: tally.clone() };
        drop(started.send(Ok(tally.subscribe())));
        tokio::join!(
            server.run(move |request| intake.clone().answer(request), pending()),
            reader.run(posts),
            peers::follow(&endpoints, relays, tally),
        );
    }
}
