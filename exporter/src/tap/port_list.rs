//! Asks the exporter which of a node's pod ports are gRPC, so that the tap needs no API access.

use std::collections::HashSet;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use http::Uri;
use http_body_util::{BodyExt, Empty, Limited};
use hyper::body::Bytes;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use serde::Deserialize;
use tokio::time::{MissedTickBehavior, interval, timeout};

use super::Tap;
use crate::text::one_line;

const INTERVAL: Duration = Duration::from_secs(5);
const MOST_BODY_BYTES: usize = 256 << 10;
const MOST_ERROR_CHARS: usize = 300;

pub struct PortList {
    url: Uri,
    client: Client<HttpConnector, Empty<Bytes>>,
}

#[derive(Deserialize)]
struct Listing {
    ports: HashSet<SocketAddr>,
}

impl PortList {
    pub fn new(exporter: &str, node: &str) -> Result<Self> {
        let is_name = !node.is_empty() && node.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        ensure!(is_name, "--node {node:?} is not a node's name");
        let url = format!("{}/api/v1/grpc-ports?node={node}", exporter.trim_end_matches('/')).parse::<Uri>().ok();
        let url = url.filter(|url| url.scheme_str() == Some("http") && !exporter.contains(['?', '#', '@']));
        let url = url.context("--exporter must look like http://HOST:PORT")?;
        // A fresh connection each time follows the Service to a live replica.
        Ok(Self { url, client: Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build_http() })
    }

    /// Keeps the tap's list current, for ever. After a failure the last list stays.
    pub async fn follow(&self, tap: &Tap) {
        let mut ticks = interval(INTERVAL);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            let fetched = timeout(INTERVAL, self.fetch()).await.context("no answer").flatten();
            let outcome = fetched.and_then(|servers| tap.watch_pods(servers));
            let was_up = tap.state().exporter_is_up.replace(outcome.is_ok());
            match outcome {
                Err(error) if was_up != Some(false) => {
                    let error = format!("{error:#}");
                    tracing::warn!(url = %self.url, error = %one_line(&error, MOST_ERROR_CHARS), "cannot get the gRPC ports");
                }
                Ok(()) if was_up == Some(false) => tracing::info!("got the gRPC ports"),
                _ => {}
            }
        }
    }

    async fn fetch(&self) -> Result<HashSet<SocketAddr>> {
        let response = self.client.get(self.url.clone()).await?;
        ensure!(response.status().is_success(), "status {}", response.status());
        let body =
            Limited::new(response.into_body(), MOST_BODY_BYTES).collect().await.map_err(|error| anyhow!(error))?;
        Ok(serde_json::from_slice::<Listing>(&body.to_bytes())?.ports)
    }
}
