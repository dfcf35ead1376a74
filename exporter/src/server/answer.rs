//! The answers that the exporter and the tap have in common.

use anyhow::Result;
use http::header::{ALLOW, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, LOCATION, X_CONTENT_TYPE_OPTIONS};
use http::{HeaderMap, HeaderValue, Method, Response, StatusCode};
use http_body_util::Full;
use hyper::body::Bytes;

use super::negotiate;
use crate::access::secret::{SEALED, Seal};
use crate::outputs::page;

pub const HTML: &str = "text/html; charset=utf-8";
pub const JSON: &str = "application/json";

pub type Answer = Response<Full<Bytes>>;

/// Why a request gets no answer. A browser is shown it as a page, under its title.
pub struct Refusal {
    pub status: StatusCode,
    pub title: &'static str,
    pub text: String,
}

impl Refusal {
    pub fn answer(self, path: &str, headers: &HeaderMap) -> Answer {
        match negotiate::wants_a_page(headers) {
            true => respond(self.status, HTML, page::refusal(path, self.title, &self.text)),
            false => plain(self.status, &self.text),
        }
    }
}

pub fn respond(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Answer {
    let mut answer = Response::new(Full::new(body.into()));
    *answer.status_mut() = status;
    let headers = [
        (CONTENT_TYPE, content_type),
        (CACHE_CONTROL, "no-store"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (
            CONTENT_SECURITY_POLICY,
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'self'; connect-src 'self'; \
             form-action 'self'",
        ),
    ];
    answer.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    answer
}

pub fn plain(status: StatusCode, text: &str) -> Answer {
    respond(status, "text/plain; charset=utf-8", format!("{text}\n"))
}

/// `address` is relative, so that it works under a proxy's prefix.
pub fn redirect(address: &str, query: &str) -> Answer {
    let address = if query.is_empty() { address.into() } else { format!("{address}?{query}") };
    let mut answer = plain(StatusCode::FOUND, &address);
    answer.headers_mut().extend(HeaderValue::try_from(address).map(|address| (LOCATION, address)));
    answer
}

pub fn rendered(content_type: &'static str, body: Result<impl Into<Bytes>>) -> Answer {
    match body {
        Ok(body) => respond(StatusCode::OK, content_type, body),
        Err(error) => {
            tracing::error!(%error, "cannot render an answer");
            plain(StatusCode::INTERNAL_SERVER_ERROR, "cannot render the answer")
        }
    }
}

/// JSON, which is encrypted if its request was signed.
pub fn json(body: Result<String>, seal: Option<&Seal>) -> Answer {
    match seal {
        Some(seal) => rendered(SEALED, body.and_then(|body| seal.close(body.into()))),
        None => rendered(JSON, body),
    }
}

pub(super) fn to_a_write(method: &Method) -> Option<Answer> {
    (method != Method::GET && method != Method::HEAD).then(|| {
        let mut answer = plain(StatusCode::METHOD_NOT_ALLOWED, "only GET and HEAD are allowed");
        answer.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
        answer
    })
}
