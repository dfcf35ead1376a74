//! The HTTP server: listening, limits, and a clean stop.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

use super::routes;
use crate::report::Report;

const MOST_CONNECTIONS: usize = 512;
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 32 << 10;
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

pub struct Server {
    listener: TcpListener,
    pub address: SocketAddr,
}

impl Server {
    /// `address` is `HOST:PORT`, or `:PORT` for every interface.
    pub async fn bind(address: &str) -> Result<Self> {
        let bound = match address.strip_prefix(':').filter(|port| !port.contains(':')) {
            Some(port) => match TcpListener::bind(format!("[::]:{port}")).await {
                // The host has no IPv6.
                Err(error) if error.kind() != ErrorKind::AddrInUse => {
                    TcpListener::bind(format!("0.0.0.0:{port}")).await
                }
                bound => bound,
            },
            None => TcpListener::bind(address).await,
        };
        let listener = bound.map_err(|error| {
            anyhow!("cannot listen on {address}: {error}; choose another with --web.listen-address")
        })?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    /// Serves the newest report until `stop`, then lets the requests in flight finish.
    pub async fn run(self, reports: watch::Receiver<Arc<Report>>, stop: impl Future<Output = ()>) {
        self.run_with(move |request| routes::answer(request, reports.borrow().clone()), stop).await;
    }

    /// Like `run`, with other routes.
    pub async fn run_with<A: Future<Output = routes::Answer> + Send + 'static>(
        self,
        answer: impl Fn(http::request::Parts) -> A + Clone + Send + 'static,
        stop: impl Future<Output = ()>,
    ) {
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
        let connections = GracefulShutdown::new();
        let slots = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        let accept = async {
            while let Ok(slot) = slots.clone().acquire_owned().await {
                let Ok((stream, _)) = self.listener.accept().await else {
                    // Most likely out of file descriptors, which passes.
                    tokio::time::sleep(ACCEPT_RETRY).await;
                    continue;
                };
                let answer = answer.clone();
                let service = service_fn(move |request: http::Request<_>| {
                    let answering = answer(request.into_parts().0);
                    async move { Ok::<_, Infallible>(answering.await) }
                });
                let connection = connections.watch(http.serve_connection(TokioIo::new(stream), service));
                tokio::spawn(async move {
                    if let Err(error) = connection.await {
                        tracing::debug!(%error, "a connection ended badly");
                    }
                    drop(slot);
                });
            }
        };
        tokio::select! {
            () = accept => {}
            () = stop => {}
        }
        drop(self.listener);
        let _ = tokio::time::timeout(DRAIN_TIMEOUT, connections.shutdown()).await;
    }
}
