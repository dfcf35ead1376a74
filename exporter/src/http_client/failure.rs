//! Why a request failed, in the terms that blindness is reported in.

use std::error::Error;
use std::time::Duration;
use std::{fmt, io};

use http::StatusCode;
use tokio_rustls::rustls::{self, CertificateError};

use crate::facts::{Blindness, Why};
use crate::text;

const MAX_DETAIL_CHARS: usize = 300;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(300);

#[derive(Clone, Debug)]
pub struct Failure {
    pub blindness: Blindness,
    pub status: Option<StatusCode>,
    /// The pause that the server asked for, up to five minutes.
    pub retry_after: Option<Duration>,
}

/// Why a request was not sent: its credentials could not be renewed.
#[derive(Clone, Debug)]
pub struct NoCredentials(pub String);

impl fmt::Display for NoCredentials {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Error for NoCredentials {}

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
        let innermost = std::iter::successors(Some(error), |error| (*error).source()).last().unwrap_or(error);
        match rejection_of_certificate(error) {
            Some(rejection) => {
                Self::new(Why::UntrustedCertificate, explain(rejection).unwrap_or(&innermost.to_string()))
            }
            None if innermost.is::<NoCredentials>() => Self::new(Why::Unauthorized, &innermost.to_string()),
            None => Self::new(Why::Unreachable, &innermost.to_string()),
        }
    }

    /// An error from the server. `body` is a Status object, or plain text.
    pub fn answered(status: StatusCode, body: &str) -> Self {
        let why = match status {
            StatusCode::UNAUTHORIZED => Why::Unauthorized,
            StatusCode::FORBIDDEN => Why::Forbidden,
            _ => Why::ServerError,
        };
        let Ok(said) = serde_json::from_str::<kube::core::Status>(body) else {
            return Self { status: Some(status), ..Self::new(why, &format!("{status} {body}")) };
        };
        // An error in a watch has no headers of its own.
        let seconds = said.details.map(|details| details.retry_after_seconds).filter(|seconds| *seconds > 0);
        Self { status: Some(status), ..Self::new(why, &said.message) }.asking_for_pause(seconds.map(u64::from))
    }

    pub(super) fn asking_for_pause(self, seconds: Option<u64>) -> Self {
        let pause = seconds.map(|seconds| Duration::from_secs(seconds).min(LONGEST_RETRY_AFTER));
        Self { retry_after: pause.or(self.retry_after), ..self }
    }
}

fn rejection_of_certificate<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a CertificateError> {
    let mut chain = std::iter::successors(Some(error), |error| match error.downcast_ref::<io::Error>() {
        // An I/O error's `source` passes over the error that it wraps.
        Some(error) => error.get_ref().map(|wrapped| wrapped as _),
        None => (*error).source(),
    });
    chain.find_map(|error| match error.downcast_ref()? {
        rustls::Error::InvalidCertificate(rejection) => Some(rejection),
        _ => None,
    })
}

/// For the rejections that rustls gives only a code for, and that kubectl may not share.
fn explain(rejection: &CertificateError) -> Option<&'static str> {
    match rejection {
        CertificateError::Other(other) if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) => Some(
            "its certificate is marked as a CA, so it is trusted only if that very certificate is given as the \
             certificate authority",
        ),
        CertificateError::UnsupportedSignatureAlgorithmContext { .. }
        | CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext { .. } => Some(
            "its certificate is signed in a way that kubecause cannot verify: give that very certificate as the \
             certificate authority, or have it signed with SHA-256",
        ),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use kube::Client;
    use rustls::pki_types::PrivatePkcs8KeyDer;
    use tokio::net::TcpListener;
    use tokio_rustls::TlsAcceptor;

    use super::*;
    use crate::http_client::Route;
    use crate::http_client::tls::Trust;

    /// Asks a server on loopback that shakes hands as `name` and hangs up.
    async fn failure_of(name: &str, is_trusted: bool) -> Blindness {
        let [served, other] = [name; 2].map(|name| rcgen::generate_simple_self_signed([name.into()]).unwrap());
        #[allow(deprecated, reason = "it is the provider that the program uses")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let tls = rustls::ServerConfig::builder_with_provider(crypto).with_safe_default_protocol_versions().unwrap();
        let key = PrivatePkcs8KeyDer::from(served.signing_key.serialize_der());
        let tls = tls.with_no_client_auth().with_single_cert(vec![served.cert.der().clone()], key.into()).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("https://{}/", listener.local_addr().unwrap());
        let trust = Trust::pem(if is_trusted { served } else { other }.cert.pem().as_bytes()).unwrap();
        tokio::spawn(async move {
            drop(TlsAcceptor::from(Arc::new(tls)).accept(listener.accept().await.unwrap().0).await);
        });
        let client = Client::new(Route::direct(trust.into()).client(None), "");
        crate::http_client::fetch(&client, &url, 1, Duration::from_secs(60)).await.unwrap_err().blindness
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
