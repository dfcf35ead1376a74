//! Opens connections: TCP, then any proxy, then TLS.

use std::sync::Arc;
use std::time::Duration;

use http::Uri;
use hyper_rustls::{FixedServerNameResolver, HttpsConnector, HttpsConnectorBuilder, MaybeHttpsStream};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use kube::client::Body;
use rustls_pki_types::ServerName;
use tower::timeout::Timeout;
use tower::timeout::error::Elapsed;
use tower::util::BoxCloneSyncService;
use tower::{BoxError, ServiceExt};

use super::paced::Paced;
use super::tls::{self, Identity, Trust};
use super::{Failure, Proxy};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Each kind has a connection, which would keep 400 kB for good after its list.
const MOST_BUFFERED_BYTES: usize = 64 << 10;

type Connector<Stream> = BoxCloneSyncService<Uri, MaybeHttpsStream<Stream>, BoxError>;
type Tcp = TokioIo<Paced>;
/// A proxy may have TLS of its own, beneath the server's.
pub type Http = Client<Connector<MaybeHttpsStream<Tcp>>, Body>;

/// How a server is reached.
#[derive(Clone)]
pub struct Route {
    pub trust: Arc<Trust>,
    /// What its certificate must name, if not the host in its address.
    pub server_name: Option<ServerName<'static>>,
    pub proxy: Option<Proxy>,
    pub keeps_connections: bool,
}

impl Route {
    /// With a fresh connection for each request.
    pub fn direct(trust: Arc<Trust>) -> Self {
        Self { trust, server_name: None, proxy: None, keeps_connections: false }
    }

    pub fn client(&self, identity: Option<&Identity>) -> Http {
        let secured = Connector::new(self.with_tls(self.dialer(identity), identity));
        let mut client = Client::builder(TokioExecutor::new());
        client.http1_max_buf_size(MOST_BUFFERED_BYTES);
        client.pool_timer(TokioTimer::new());
        client.pool_max_idle_per_host(if self.keeps_connections { usize::MAX } else { 0 });
        client.build(Connector::new(Timeout::new(secured, CONNECT_TIMEOUT).map_err(naming_the_timeout)))
    }

    fn with_tls<C>(&self, below: C, identity: Option<&Identity>) -> HttpsConnector<C> {
        let mut https =
            HttpsConnectorBuilder::new().with_tls_config(tls::config(&self.trust, identity)).https_or_http();
        if let Some(name) = &self.server_name {
            https = https.with_server_name_resolver(FixedServerNameResolver::new(name.clone()));
        }
        https.enable_http1().wrap_connector(below)
    }

    fn dialer(&self, identity: Option<&Identity>) -> Connector<Tcp> {
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        let tcp = BoxCloneSyncService::new(tcp.map_response(|stream| TokioIo::new(Paced::new(stream.into_inner()))));
        let Some(proxy) = &self.proxy else {
            return Connector::new(tcp.map_response(MaybeHttpsStream::Http).map_err(BoxError::from));
        };
        let through = if proxy.is_socks() {
            let mut socks = SocksV5::new(proxy.address.clone(), tcp);
            if let Some((user, password)) = proxy.login.raw_auth() {
                socks = socks.with_auth(user.into(), password.into());
            }
            Connector::new(socks.map_response(MaybeHttpsStream::Http).map_err(BoxError::from))
        } else {
            // Like kubectl, it verifies an https proxy as it does the server.
            let mut tunnel = Tunnel::new(proxy.address.clone(), self.with_tls(tcp, identity));
            if let Some(login) = proxy.login.basic_auth() {
                tunnel = tunnel.with_auth(login.clone());
            }
            Connector::new(tunnel.map_err(BoxError::from))
        };
        let address = proxy.address.to_string().trim_end_matches('/').to_owned();
        Connector::new(through.map_err(move |error: BoxError| {
            BoxError::from(format!("the proxy {address} failed: {}", Failure::transport(&*error).blindness.detail))
        }))
    }
}

fn naming_the_timeout(error: BoxError) -> BoxError {
    if error.is::<Elapsed>() { format!("no connection within {CONNECT_TIMEOUT:?}").into() } else { error }
}
