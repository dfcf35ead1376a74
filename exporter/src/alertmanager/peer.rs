//! The requests to one Alertmanager.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http::{Method, Request};
use kube::Client;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{Alert, Login};
use crate::facts::Why;
use crate::http_client::{Failure, read_all, send, within};
use crate::text::is_identifier;

const MOST_BYTES: usize = 32 << 20;
const MOST_NAMES_IN_A_FILTER: usize = 50;

#[derive(Clone)]
pub struct Peer {
    pub url: String,
    client: Client,
    login: Arc<Login>,
}

pub enum Selection<'a> {
    Unsilenced,
    /// At least those with these names.
    Named(BTreeSet<&'a str>),
}

impl Peer {
    pub(super) fn new(url: String, client: Client, login: Arc<Login>) -> Self {
        Self { url, client, login }
    }

    /// It lists no alert that has resolved.
    pub async fn firing(&self, selection: Selection<'_>, deadline: Duration) -> Result<Vec<Alert>, Failure> {
        // Its versions disagree on how to escape anything else.
        let query = match selection {
            Selection::Unsilenced => "?silenced=false".into(),
            Selection::Named(names)
                if names.len() <= MOST_NAMES_IN_A_FILTER && names.iter().all(|it| is_identifier(it)) =>
            {
                let filter = format!("alertname=~\"{}\"", Vec::from_iter(names).join("|"));
                format!("?filter={}", String::from_iter(form_urlencoded::byte_serialize(filter.as_bytes())))
            }
            Selection::Named(_) => String::new(),
        };
        self.get(&format!("alerts{query}"), deadline).await
    }

    /// How many peers its cluster has, with itself.
    pub async fn cluster_size(&self, deadline: Duration) -> Result<usize, Failure> {
        #[derive(Deserialize)]
        struct Status {
            cluster: Cluster,
        }
        #[derive(Deserialize)]
        struct Cluster {
            peers: Option<Vec<IgnoredAny>>,
        }
        Ok(self.get::<Status>("status", deadline).await?.cluster.peers.map_or(0, |peers| peers.len()).max(1))
    }

    pub async fn post(&self, alerts: &[&Alert], deadline: Duration) -> Result<(), Failure> {
        let body = serde_json::to_vec(alerts).map_err(|error| Failure::transport(&error))?;
        within(deadline, self.exchange(Method::POST, "alerts", body)).await.map(drop)
    }

    async fn get<T: DeserializeOwned + Send + 'static>(&self, path: &str, deadline: Duration) -> Result<T, Failure> {
        let body = within(deadline, self.exchange(Method::GET, path, Vec::new())).await?;
        // Thousands of alerts would hold up whoever else this thread answers.
        let parsed = tokio::task::spawn_blocking(move || serde_json::from_slice(&body).ok()).await.ok().flatten();
        parsed.ok_or_else(|| Failure::new(Why::ServerError, "the answer is not Alertmanager's"))
    }

    async fn exchange(&self, method: Method, path: &str, body: Vec<u8>) -> Result<Vec<u8>, Failure> {
        let mut request = Request::builder().method(method).uri(format!("{}/api/v2/{path}", self.url));
        if let Some(login) = self.login.header() {
            request = request.header(AUTHORIZATION, login);
        }
        let request = request.header(CONTENT_TYPE, "application/json").body(body.into());
        read_all(send(&self.client, request).await?, MOST_BYTES).await
    }
}
