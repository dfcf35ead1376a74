//! Keeps a relay running for each of Alertmanager's peers, and notes whether they answer.

use std::collections::BTreeMap;
use std::time::Duration;

use futures::future::join_all;
use tokio::sync::{mpsc, watch};

use super::news::News;
use super::relay::Relay;
use crate::alertmanager::{Endpoint, Peer};
use crate::outputs::sidecar_metrics::Tally;

const BETWEEN_LOOKS: Duration = Duration::from_secs(10);
const STATUS_DEADLINE: Duration = Duration::from_secs(5);

pub async fn follow(
    endpoints: &[Endpoint],
    relays: watch::Sender<Vec<mpsc::Sender<News>>>,
    tally: watch::Sender<Tally>,
) {
    let mut known: Vec<Vec<Peer>> = vec![Vec::new(); endpoints.len()];
    let mut running = BTreeMap::<String, mpsc::Sender<News>>::new();
    loop {
        let mut states = BTreeMap::new();
        let lookups = join_all(endpoints.iter().map(Endpoint::peers)).await;
        for ((endpoint, lookup), known) in endpoints.iter().zip(lookups).zip(&mut known) {
            match lookup {
                Ok(peers) => *known = peers,
                // The cluster's DNS may be the very fault to explain, so the last peers stay.
                Err(failure) => states.extend(known.is_empty().then(|| (endpoint.url().to_owned(), Err(failure)))),
            }
        }
        let peers = BTreeMap::from_iter(known.iter().flatten().map(|peer| (&peer.url, peer)));
        running.retain(|url, _| peers.contains_key(url));
        for peer in peers.values() {
            running.entry(peer.url.clone()).or_insert_with(|| Relay::start((*peer).clone(), tally.clone()));
        }
        relays.send_replace(running.values().cloned().collect());

        let sizes = join_all(peers.values().map(|peer| peer.cluster_size(STATUS_DEADLINE))).await;
        states.extend(peers.into_keys().cloned().zip(sizes));
        for (url, state) in &states {
            let was_down = tally.borrow().alertmanagers.get(url).is_some_and(Result::is_err);
            match state {
                Err(failure) if !was_down => {
                    tracing::warn!(url, error = failure.blindness.detail, "cannot ask Alertmanager")
                }
                Ok(_) if was_down => tracing::info!(url, "Alertmanager answers again"),
                _ => {}
            }
        }
        let states = states.into_iter().map(|(url, state)| (url, state.map_err(|failure| failure.blindness.why)));
        tally.send_modify(|tally| tally.alertmanagers = states.collect());
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
}
