//! Reads the taps that run in the cluster. Any pod can pose as one, so it gets no credential that it could use.

use std::net::SocketAddr;
use std::time::Duration;

use futures::{StreamExt, stream};
use http::StatusCode;
use serde::Deserialize;
use tokio::sync::{mpsc, watch};

use crate::access::secret::{Seal, Secret, SecretParser};
use crate::facts::{Blindness, Change, Key, Sight, Source, TapRow, Why, telling_path};
use crate::http_client::{Failure, Peer};
use crate::sources::{Batch, Wanted, sight_of_many};

const INTERVAL: Duration = Duration::from_secs(15);
const DEADLINE: Duration = Duration::from_secs(3);
const AT_ONCE: usize = 32;
const MAX_BYTES: usize = 4 << 20;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Taps")]
pub struct TapOptions {
    /// Do not read the pods that have a port named kubecause-tap
    #[arg(long = "taps.disable", env = "KUBECAUSE_TAPS_DISABLE")]
    disable_taps: bool,

    /// What the taps have as --secret. Without it they do not answer; better set by its variable, which ps does not show
    #[arg(long = "taps.secret", value_name = "SECRET", env = "KUBECAUSE_TAP_SECRET", hide_env_values = true,
          value_parser = SecretParser)]
    pub secret: Option<Secret>,
}

#[derive(Deserialize)]
struct Answer {
    connections: Vec<TapRow>,
}

pub struct Taps {
    peer: Peer,
    secret: Option<Secret>,
}

impl Taps {
    /// None if reading taps is turned off.
    pub fn new(options: &TapOptions) -> Option<Self> {
        (!options.disable_taps).then(|| Self { peer: Peer::plain(), secret: options.secret.clone() })
    }

    pub async fn read(&self, wanted: &Wanted) -> Batch {
        let taps = wanted.taps.clone();
        let readings: Vec<_> = stream::iter(taps)
            .map(|(tap, address)| self.read_one(tap, address))
            .buffer_unordered(AT_ONCE)
            .collect()
            .await;
        let sees = match readings.as_slice() {
            [] => Sight::NotInstalled,
            _ => sight_of_many(readings.iter().map(|reading| reading.as_ref().err().cloned())),
        };
        let rows = readings.into_iter().flatten().map(|(tap, connections)| Change::Tapped { tap, connections });
        rows.chain([Change::Sight { source: Source::Taps, sees }]).collect()
    }

    async fn read_one(&self, tap: Key, address: SocketAddr) -> Result<(Key, Vec<TapRow>), Blindness> {
        match self.ask(address).await {
            Ok(Answer { mut connections }) => {
                connections.iter_mut().for_each(|row| row.id.opening.path = telling_path(&row.id.opening.path));
                Ok((tap, connections))
            }
            Err(Failure { status: Some(StatusCode::FORBIDDEN), blindness, .. }) => {
                let detail = format!("pod {tap}: give its tap and the exporter the same KUBECAUSE_TAP_SECRET");
                Err(Blindness { detail, ..blindness })
            }
            // The body of an error is whatever that pod chose to say.
            Err(Failure { status: Some(status), blindness, .. }) => {
                Err(Blindness { detail: format!("pod {tap}: {status}"), ..blindness })
            }
            Err(Failure { blindness, .. }) => {
                Err(Blindness { detail: format!("pod {tap}: {}", blindness.detail), ..blindness })
            }
        }
    }

    async fn ask(&self, address: SocketAddr) -> Result<Answer, Failure> {
        let signed = self.secret.as_ref().map(|secret| secret.sign(&address.to_string())).transpose();
        let (signature, seal) = signed.map_err(|error| Failure::transport(&*error))?.unzip();
        let url = format!("http://{address}/api/v1/connections");
        let body = self.peer.fetch(&url, signature, MAX_BYTES, DEADLINE).await?;
        let body = opened(body, seal.as_ref(), address)
            .ok_or_else(|| Failure::new(Why::ServerError, "the answer is not encrypted with KUBECAUSE_TAP_SECRET"))?;
        serde_json::from_slice(&body).map_err(|_| Failure::new(Why::ServerError, "the answer is not a tap's"))
    }

    pub async fn keep_reading(self, mut wanted: watch::Receiver<Wanted>, changes: mpsc::Sender<Batch>) {
        let mut has_read = false;
        // One more round after the last tap has gone says that there is none.
        while let Ok(now_wanted) =
            wanted.wait_for(|wanted| has_read || !wanted.taps.is_empty()).await.map(|wanted| wanted.clone())
        {
            let next_round = tokio::time::Instant::now() + INTERVAL;
            has_read = !now_wanted.taps.is_empty();
            if changes.send(self.read(&now_wanted).await).await.is_err() {
                return;
            }
            tokio::time::sleep_until(next_round).await;
        }
    }
}

/// With a secret, only a tap on loopback may answer in the clear: any pod could, and so blame another namespace.
fn opened(body: Vec<u8>, seal: Option<&Seal>, from: SocketAddr) -> Option<Vec<u8>> {
    let Some(seal) = seal else { return Some(body) };
    seal.open(&body).or_else(|| from.ip().is_loopback().then_some(body))
}

#[cfg(test)]
mod tests {
    use clap::builder::TypedValueParser;

    use super::*;

    #[test]
    fn with_a_secret_only_loopback_may_answer_in_the_clear() {
        let secret = SecretParser.parse_ref(&clap::Command::new(""), None, "0123456789abcdef".as_ref()).unwrap();
        let (_, seal) = secret.sign("any").unwrap();
        let (pod, loopback) = (([10, 0, 0, 1], 9796).into(), ([127, 0, 0, 1], 9796).into());
        let rows = || b"rows".to_vec();
        assert_eq!(opened(rows(), Some(&seal), pod), None);
        assert_eq!(opened(seal.close(rows()).unwrap(), Some(&seal), pod), Some(rows()));
        assert_eq!(opened(rows(), Some(&seal), loopback), Some(rows()));
        assert_eq!(opened(rows(), None, pod), Some(rows()));
    }
}
