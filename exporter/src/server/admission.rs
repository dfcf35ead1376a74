//! Which right a path needs with `--web.auth`, and what is said to those who lack it.

use std::net::IpAddr;
use std::sync::Arc;

use http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use http::{HeaderMap, HeaderValue, StatusCode};

use super::answer::{Answer, Refusal, plain};
use crate::access::tokens::{self, Tokens};

/// Whoever may read the overview may follow its links, even while the API server cannot be asked about them.
pub async fn check(tokens: &Arc<Tokens>, headers: &HeaderMap, path: &str, peer: IpAddr) -> Result<(), Answer> {
    let stands_alone = matches!(path, "/metrics" | "/explain") || path.starts_with("/api/");
    let mut guarded = if stands_alone { path } else { "/" };
    let mut verdict = tokens.admit(headers, guarded, peer).await;
    let may_have_its_own_right = path.starts_with("/findings/") || path.starts_with("/runbooks/");
    if may_have_its_own_right && matches!(verdict, Err(tokens::Refusal::Forbidden { .. } | tokens::Refusal::NoVerdict))
    {
        guarded = path;
        verdict = tokens.admit(headers, guarded, peer).await;
    }
    verdict.map_err(|refusal| refuse(&refusal, guarded, path, headers))
}

fn refuse(refusal: &tokens::Refusal, guarded: &str, path: &str, headers: &HeaderMap) -> Answer {
    let (status, text) = match refusal {
        tokens::Refusal::NoToken => (
            StatusCode::UNAUTHORIZED,
            "send a Kubernetes token as a bearer token, or from a browser as the password of any user".into(),
        ),
        tokens::Refusal::UnknownToken => (StatusCode::UNAUTHORIZED, "the API server does not accept this token".into()),
        tokens::Refusal::Forbidden { user } => (
            StatusCode::FORBIDDEN,
            format!("{user} needs a ClusterRole with the verb get on the non-resource URL {guarded}"),
        ),
        tokens::Refusal::TooManyNewTokens => (StatusCode::TOO_MANY_REQUESTS, "too many new tokens at once".into()),
        tokens::Refusal::NoVerdict => {
            (StatusCode::SERVICE_UNAVAILABLE, "cannot have this token reviewed now; kubecause's log says why".into())
        }
    };
    let (mut answer, added) = match status {
        // A page would ask for its script, and the browser for a login again.
        StatusCode::UNAUTHORIZED => (
            plain(status, &text),
            vec![(WWW_AUTHENTICATE, "Bearer realm=\"kubecause\""), (WWW_AUTHENTICATE, "Basic realm=\"kubecause\"")],
        ),
        StatusCode::FORBIDDEN => (Refusal { status, title: "Not allowed", text }.answer(path, headers), vec![]),
        _ => (Refusal { status, title: "Try again shortly", text }.answer(path, headers), vec![(RETRY_AFTER, "5")]),
    };
    answer.headers_mut().extend(added.into_iter().map(|(name, value)| (name, HeaderValue::from_static(value))));
    answer
}
