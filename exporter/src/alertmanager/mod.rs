//! A client of Alertmanager's API. Its peers do not share their alerts, so each is reached by itself.

mod alert;
mod options;
mod peer;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use futures::future::join_all;
use kube::Client;
use rustls_pki_types::ServerName;

pub use alert::{Alert, Labels};
pub use options::AlertmanagerOptions;
use options::{Address, Login};
pub use peer::{Peer, Selection};

use crate::facts::Why;
use crate::http_client::{Failure, Route, within};

const LOOKUP_DEADLINE: Duration = Duration::from_secs(5);
const READ_DEADLINE: Duration = Duration::from_secs(20);

/// One `--alertmanager.url`, which may stand for several peers.
pub struct Endpoint {
    address: Address,
    client: Client,
    login: Arc<Login>,
}

impl Endpoint {
    /// Their connections belong to the runtime that calls this.
    pub fn all(options: &AlertmanagerOptions) -> Result<Vec<Self>> {
        if options.urls.is_empty() {
            return Ok(Vec::new());
        }
        let (trust, identity, login) = (Arc::new(options.trust()?), options.identity()?, Arc::new(options.login()?));
        let endpoint = |address: &Address| {
            // A peer that is reached at its IP address has the certificate of the name that led to it.
            let name = options.server_name.as_ref().or(address.is_each_address.then_some(&address.host));
            let server_name = name.map(|name| ServerName::try_from(name.clone()).context("that is no server's name"));
            let route = Route {
                server_name: server_name.transpose()?,
                keeps_connections: true,
                ..Route::direct(trust.clone())
            };
            let client = Client::new(route.client(identity.as_ref()), "");
            Ok(Self { address: address.clone(), client, login: login.clone() })
        };
        options.urls.iter().map(endpoint).collect()
    }

    pub fn url(&self) -> &str {
        &self.address.url
    }

    pub async fn peers(&self) -> Result<Vec<Peer>, Failure> {
        let Address { url, scheme, host, port, path, is_each_address } = &self.address;
        let peer = |url| Peer::new(url, self.client.clone(), self.login.clone());
        if !is_each_address {
            return Ok(vec![peer(url.clone())]);
        }
        let lookup = async {
            let found = tokio::net::lookup_host((host.as_str(), *port)).await;
            found.map_err(|error| Failure::new(Why::Unreachable, &error.to_string()))
        };
        let mut addresses = BTreeSet::from_iter(within(LOOKUP_DEADLINE, lookup).await?);
        // A pod with both kinds of address is one peer.
        if addresses.iter().any(|address| address.is_ipv4()) {
            addresses.retain(|address| address.is_ipv4());
        }
        Ok(addresses.into_iter().map(|address| peer(format!("{scheme}://{address}{path}"))).collect())
    }
}

/// What fires at any peer, and is not silenced. It fails only if none answers.
pub async fn firing(endpoints: &[Endpoint]) -> Result<Vec<Labels>> {
    let read = |peer: Peer| async move { peer.firing(Selection::Unsilenced, READ_DEADLINE).await };
    let (mut alerts, mut failure) = (None, anyhow!("no Alertmanager is known"));
    for endpoint in endpoints {
        let answers = match endpoint.peers().await {
            Ok(peers) => join_all(peers.into_iter().map(read)).await,
            Err(failure) => vec![Err(failure)],
        };
        for answer in answers {
            match answer {
                Ok(held) => alerts.get_or_insert_with(BTreeSet::new).extend(held.into_iter().map(|alert| alert.labels)),
                Err(why) => {
                    failure = anyhow!("cannot ask Alertmanager at {}: {}", endpoint.url(), why.blindness.detail)
                }
            }
        }
    }
    alerts.map(Vec::from_iter).ok_or(failure)
}
