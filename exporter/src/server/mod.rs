//! The HTTP server: listening, TLS, limits, and a clean stop.

mod admission;
pub mod answer;
mod connection_limit;
pub mod explain;
mod firing;
mod negotiate;
mod renderer;
pub mod routes;
pub mod tls;

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use answer::Answer;
use connection_limit::{ConnectionLimit, Slot};

const BACKLOG: u32 = 1024;
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 32 << 10;
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);
const ACCEPT_RETRY: Duration = Duration::from_millis(10);
const TLS_HANDSHAKE: u8 = 22;
const USE_HTTPS: &str = "HTTP/1.0 400 Bad Request\r\n\r\nthis port speaks HTTPS\n";

pub struct Server {
    listener: TcpListener,
    pub address: SocketAddr,
    tls: Option<TlsAcceptor>,
    limit: Arc<ConnectionLimit>,
    takes_posts: bool,
}

pub struct Request {
    pub head: http::request::Parts,
    pub body: Incoming,
    pub peer: SocketAddr,
    /// The address that the client connected to.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only the tap asks"))]
    pub local: SocketAddr,
}

impl Server {
    /// `address` is `HOST:PORT`, or `:PORT` for every interface.
    pub async fn bind(address: &str, tls: Option<TlsAcceptor>) -> Result<Self> {
        let listener = listen(address, "--web.listen-address").await?;
        Ok(Self { address: listener.local_addr()?, listener, tls, limit: Arc::default(), takes_posts: false })
    }

    /// One that leaves every method to whoever answers.
    pub async fn for_posts(address: &str, flag: &str, tls: Option<TlsAcceptor>) -> Result<Self> {
        let listener = listen(address, flag).await?;
        Ok(Self { address: listener.local_addr()?, listener, tls, limit: Arc::default(), takes_posts: true })
    }

    /// A second listener, with the same certificate and under the same limit.
    pub async fn also_at(&self, address: &str, flag: &str) -> Result<Self> {
        let listener = listen(address, flag).await?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            tls: self.tls.clone(),
            limit: self.limit.clone(),
            ..*self
        })
    }

    pub fn scheme(&self) -> &'static str {
        if self.tls.is_some() { "https" } else { "http" }
    }

    pub fn url(&self) -> String {
        format!("{}://{}/", self.scheme(), self.address)
    }

    /// Answers until `stop`, then lets the requests in flight finish.
    pub async fn run<A: Future<Output = Answer> + Send + 'static>(
        self,
        answer: impl Fn(Request) -> A + Clone + Send + Sync + 'static,
        stop: impl Future<Output = ()>,
    ) {
        let connections = GracefulShutdown::new();
        let accept = async {
            loop {
                let (stream, peer) = match self.listener.accept().await {
                    Ok(accepted) => accepted,
                    Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                    Err(_) => {
                        // Most likely out of file descriptors.
                        self.limit.evict_one();
                        tokio::time::sleep(ACCEPT_RETRY).await;
                        continue;
                    }
                };
                let slot = Arc::new(self.limit.take(peer.ip()));
                let serving = serve(
                    stream,
                    self.tls.clone(),
                    self.takes_posts,
                    slot.clone(),
                    connections.watcher(),
                    answer.clone(),
                );
                tokio::spawn(async move {
                    tokio::select! {
                        served = serving => if let Err(error) = served { tracing::debug!(%error, "a connection ended badly") },
                        () = slot.must_close() => {}
                    }
                });
            }
        };
        tokio::select! {
            _ = accept => {}
            () = stop => {}
        }
        drop(self.listener);
        let _ = timeout(DRAIN_TIMEOUT, connections.shutdown()).await;
    }
}

async fn listen(address: &str, flag: &str) -> Result<TcpListener> {
    let bound = match address.strip_prefix(':').filter(|port| !port.contains(':')) {
        Some(port) => match listen_at(&format!("[::]:{port}")).await {
            // The host has no IPv6.
            Err(error) if error.kind() != ErrorKind::AddrInUse => listen_at(&format!("0.0.0.0:{port}")).await,
            bound => bound,
        },
        None => listen_at(address).await,
    };
    bound.map_err(|error| anyhow!("cannot listen on {address}: {error}; choose another with {flag}"))
}

/// The usual backlog of 128 would drop a scrape's first packet in any burst of connections.
async fn listen_at(address: &str) -> std::io::Result<TcpListener> {
    let listen = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let none = Err(ErrorKind::AddrNotAvailable.into());
    tokio::net::lookup_host(address).await?.fold(none, |bound, address| bound.or_else(|_| listen(address)))
}

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

async fn serve<A: Future<Output = Answer> + Send + 'static>(
    stream: TcpStream,
    tls: Option<TlsAcceptor>,
    takes_posts: bool,
    slot: Arc<Slot>,
    stop: Watcher,
    answer: impl Fn(Request) -> A + Send + 'static,
) -> Result<()> {
    let canonical = |address: SocketAddr| SocketAddr::new(address.ip().to_canonical(), address.port());
    let (peer, local) = (canonical(stream.peer_addr()?), canonical(stream.local_addr()?));
    let stream: Box<dyn Stream> = match tls {
        Some(tls) => Box::new(timeout(HEADER_TIMEOUT, shake_hands(stream, tls)).await??),
        None => Box::new(stream),
    };
    let service = service_fn(move |request: http::Request<_>| {
        slot.note_request();
        let (head, body) = request.into_parts();
        let refusal = answer::to_a_write(&head.method).filter(|_| !takes_posts);
        let answering = refusal.map_or_else(|| Ok(answer(Request { head, body, peer, local })), Err);
        async move {
            Ok::<_, Infallible>(match answering {
                Ok(answering) => answering.await,
                Err(refusal) => refusal,
            })
        }
    });
    let mut http = http1::Builder::new();
    // With vectored writes, a body that many slow clients share is not copied for each.
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES).writev(true);
    // A post is still news if its sender has stopped waiting.
    http.half_close(takes_posts);
    Ok(stop.watch(http.serve_connection(TokioIo::new(stream), service)).await?)
}

/// A scraper that was not told of TLS gets an answer that it can show.
async fn shake_hands(stream: TcpStream, tls: TlsAcceptor) -> Result<impl Stream> {
    let mut first = [0];
    if stream.peek(&mut first).await? == 1 && first != [TLS_HANDSHAKE] {
        // Closing with the request unread would reset the connection.
        let _ = stream.try_read(&mut vec![0; MAX_HEADER_BYTES]);
        stream.writable().await?;
        stream.try_write(USE_HTTPS.as_bytes())?;
        anyhow::bail!("the client does not speak TLS");
    }
    Ok(tls.accept(stream).await?)
}
