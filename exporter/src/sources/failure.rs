//! Why a request failed, in the terms that blindness is reported in.

use std::error::Error;
use std::time::Duration;

use http::{Request, Response, StatusCode};
use http_body_util::{BodyExt, Limited};
use jiff::Timestamp;
use kube::Client;
use kube::client::Body;

use super::api::clock::Clock;
use crate::facts::{Blindness, Why};
use crate::text;

const MAX_ERROR_BYTES: usize = 64 << 10;
const MAX_DETAIL_CHARS: usize = 300;

#[derive(Debug)]
pub struct Failure {
    pub blindness: Blindness,
    pub status: Option<StatusCode>,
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
            _ if detail.contains("peer certificate") => Why::UntrustedCertificate,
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

/// The body of a successful GET. If it is the API server's, `clock` is set by it.
pub async fn get(client: &Client, url: &str, compressed: bool, clock: Option<&Clock>) -> Result<Body, Failure> {
    let mut request = Request::get(url);
    if !compressed {
        request = request.header(http::header::ACCEPT_ENCODING, "identity");
    }
    send(client, request.body(Body::empty()), clock).await
}

pub async fn send(
    client: &Client,
    request: http::Result<Request<Body>>,
    clock: Option<&Clock>,
) -> Result<Body, Failure> {
    let request = request.map_err(|error| Failure::transport(&error))?;
    let sent = Timestamp::now();
    let response = client.send(request).await.map_err(|error| Failure::transport(&error))?;
    if !response.status().is_success() {
        return Err(refusal(response).await);
    }
    if let Some(clock) = clock {
        clock.observe(response.headers(), sent);
    }
    Ok(response.into_body())
}

/// The whole of a successful GET, within limits of size and time.
pub async fn fetch(client: &Client, url: &str, max_bytes: usize, deadline: Duration) -> Result<Vec<u8>, Failure> {
    within(deadline, async { read_all(get(client, url, true, None).await?, max_bytes).await }).await
}

pub async fn read_all(body: Body, max_bytes: usize) -> Result<Vec<u8>, Failure> {
    let (mut body, mut bytes) = (Limited::new(body, max_bytes), Vec::new());
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|error| Failure::transport(&*error))?;
        bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| &data[..]));
    }
    Ok(bytes)
}

pub async fn within<T>(deadline: Duration, attempt: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    tokio::time::timeout(deadline, attempt).await.unwrap_or_else(|_| Err(Failure::timeout(deadline)))
}

async fn refusal(response: Response<Body>) -> Failure {
    let (head, body) = response.into_parts();
    let body = Limited::new(body, MAX_ERROR_BYTES).collect().await.map(|body| body.to_bytes()).unwrap_or_default();
    let retry_after = head.headers.get(http::header::RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    Failure {
        retry_after: retry_after.map(Duration::from_secs),
        ..Failure::answered(head.status, &String::from_utf8_lossy(&body))
    }
}
