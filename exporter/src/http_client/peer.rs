//! An HTTP client for what is not Kubernetes. It has no credentials, so it cannot give any away.

use std::time::Duration;

use anyhow::{Context, Result};
use http::{HeaderValue, Request, Uri};
use hyper_util::client::legacy::Client as HttpClient;
use hyper_util::rt::TokioExecutor;
use kube::client::{Body, ConfigExt};
use kube::{Client, Config};
use tower::ServiceBuilder;

use super::Failure;
use crate::access::secret::SIGNATURE;

/// Each request has a fresh connection, which follows a Service to a live replica. No proxy is used.
pub struct Peer(Client);

impl Peer {
    pub fn plain() -> Self {
        let http = HttpClient::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build_http::<Body>();
        Self(Client::new(http, ""))
    }

    /// A certificate is verified against the system's roots, or those in $SSL_CERT_FILE.
    pub fn at(url: &Uri, verifies: bool) -> Result<Self> {
        if url.scheme_str() != Some("https") {
            return Ok(Self::plain());
        }
        let mut config = Config::new(url.clone());
        if !verifies {
            // The image has no roots, and looking for them would fail.
            (config.accept_invalid_certs, config.root_cert) = (true, Some(Vec::new()));
        }
        let connector = config.rustls_https_connector().context("cannot set up TLS")?;
        let https = HttpClient::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build::<_, Body>(connector);
        Ok(Self(Client::new(https, "")))
    }

    pub async fn fetch(
        &self,
        url: &str,
        signature: Option<HeaderValue>,
        max_bytes: usize,
        deadline: Duration,
    ) -> Result<Vec<u8>, Failure> {
        let client = self.0.clone();
        let sign = move |mut request: Request<Body>| {
            request.headers_mut().extend(signature.clone().map(|signature| (SIGNATURE, signature)));
            request
        };
        let signing = ServiceBuilder::new().map_request(sign).service_fn(move |request| {
            let client = client.clone();
            async move { client.send(request).await }
        });
        super::fetch(&Client::new(signing, ""), url, max_bytes, deadline).await
    }
}
