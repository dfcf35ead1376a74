//! Why a request failed, in the terms that blindness is reported in.

use std::error::Error;
use std::io;
use std::time::Duration;

use http::StatusCode;
use tokio_rustls::rustls;

use crate::facts::{Blindness, Why};
use crate::text;

const MAX_DETAIL_CHARS: usize = 300;

#[derive(Debug)]
pub struct Failure {
    pub blindness: Blindness,
    pub status: Option<StatusCode>,
    /// The pause that the server asked for, up to five minutes.
    pub retry_after: Option<Duration>,
}

impl Failure {
    pub fn new(why: Why, detail: &str) -> Self {
        let detail = text::one_line(detail.trim(), MAX_DETAIL_CHARS).into_owned();
        Self { blindness: Blindness { why, detail }, status: None, retry_after: None }
    }

    pub fn timeout(after: Duration) -> Self {
        Self::new(Why::Unreachable, &format!("no answer within {}s", after.as_secs()))
    }

    pub fn malformed(what: &str) -> Self {
        Self::new(Why::ServerError, &format!("the answer is not a Kubernetes {what}"))
    }

    /// A failure below HTTP. The innermost error is the one that says something.
    pub fn transport(error: &(dyn Error + 'static)) -> Self {
        let detail = std::iter::successors(Some(error), |error| (*error).source()).last().unwrap_or(error).to_string();
        let detail = super::redact::instead_of(error).unwrap_or(detail);
        let why = match error.downcast_ref() {
            Some(kube::Error::Auth(_)) => Why::Unauthorized,
            _ if rejects_certificate(error) => Why::UntrustedCertificate,
            _ => Why::Unreachable,
        };
        Self::new(why, &detail)
    }

    /// An error from the server. `body` is a Status object, or plain text.
    pub fn answered(status: StatusCode, body: &str) -> Self {
        let why = match status {
            StatusCode::UNAUTHORIZED => Why::Unauthorized,
            StatusCode::FORBIDDEN => Why::Forbidden,
            _ => Why::ServerError,
        };
        let message = serde_json::from_str::<kube::core::Status>(body)
            .map_or_else(|_| format!("{status} {body}"), |status| status.message);
        Self { status: Some(status), ..Self::new(why, &message) }
    }
}

fn rejects_certificate(error: &(dyn Error + 'static)) -> bool {
    let mut chain = std::iter::successors(Some(error), |error| match error.downcast_ref::<io::Error>() {
        // An I/O error's `source` passes over the error that it wraps.
        Some(error) => error.get_ref().map(|wrapped| wrapped as _),
        None => (*error).source(),
    });
    chain.any(|error| matches!(error.downcast_ref(), Some(rustls::Error::InvalidCertificate(_))))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use kube::{Client, Config};
    use rustls::pki_types::PrivatePkcs8KeyDer;
    use tokio::net::TcpListener;
    use tokio_rustls::TlsAcceptor;

    use super::*;

    /// Asks a server on loopback that shakes hands as `name` and hangs up.
    async fn failure_of(name: &str, is_trusted: bool) -> Blindness {
        let [served, other] = [name; 2].map(|name| rcgen::generate_simple_self_signed([name.into()]).unwrap());
        #[allow(deprecated, reason = "it is the provider that the program uses")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let tls = rustls::ServerConfig::builder_with_provider(crypto).with_safe_default_protocol_versions().unwrap();
        let key = PrivatePkcs8KeyDer::from(served.signing_key.serialize_der());
        let tls = tls.with_no_client_auth().with_single_cert(vec![served.cert.der().clone()], key.into()).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut config = Config::new(format!("https://{}", listener.local_addr().unwrap()).parse().unwrap());
        config.root_cert = Some(vec![if is_trusted { served } else { other }.cert.der().to_vec()]);
        tokio::spawn(async move {
            drop(TlsAcceptor::from(Arc::new(tls)).accept(listener.accept().await.unwrap().0).await);
        });
        let client = Client::try_from(config).unwrap();
        crate::http_client::fetch(&client, "/", 1, Duration::from_secs(60)).await.unwrap_err().blindness
    }

    #[tokio::test]
    async fn only_a_handshake_that_rejects_the_certificate_is_a_matter_of_trust() {
        for (name, is_trusted, why) in [
            ("127.0.0.1", false, Why::UntrustedCertificate),
            ("another.invalid", true, Why::UntrustedCertificate),
            ("127.0.0.1", true, Why::Unreachable),
        ] {
            let blindness = failure_of(name, is_trusted).await;
            assert_eq!(blindness.why, why, "{name}, {is_trusted}: {}", blindness.detail);
        }
        assert_eq!(Failure::transport(&io::Error::other("invalid peer certificate")).blindness.why, Why::Unreachable);
    }
}
