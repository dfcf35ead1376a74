//! Asks the API server whose a token is, and whether they may get a path.

use k8s_openapi::api::authentication::v1::{TokenReview, TokenReviewSpec};
use k8s_openapi::api::authorization::v1::{NonResourceAttributes, SubjectAccessReview, SubjectAccessReviewSpec};
use kube::api::PostParams;
use kube::{Api, Client};

use super::verdicts::Verdict;
use crate::http_client::Failure;
use crate::text::one_line;

const EVERYONE: &str = "system:authenticated";
const MOST_ERROR_CHARS: usize = 300;

/// An error means that the server gave no verdict. It never holds the token.
pub async fn review(client: &Client, token: &str, path: &str) -> Result<Verdict, String> {
    let describe = |error: kube::Error| match error {
        kube::Error::Api(status) => one_line(&status.message.replace(token, "TOKEN"), MOST_ERROR_CHARS).into_owned(),
        kube::Error::SerdeError(_) => "the answer is not a review".into(),
        error => Failure::transport(&error).blindness.detail,
    };
    let spec = TokenReviewSpec { token: token.to_owned(), ..Default::default() };
    let question = TokenReview { spec, ..Default::default() };
    let answer = Api::all(client.clone()).create(&PostParams::default(), &question).await.map_err(describe)?;
    let status = answer.status.unwrap_or_default();
    let Some(user) = status.user.filter(|_| status.authenticated == Some(true)) else {
        return match status.error.filter(|error| is_an_outage(error)) {
            Some(_) => Err("the API server could not check the token".into()),
            None => Ok(Verdict::Unknown),
        };
    };

    // For discovery, Kubernetes lets every account get /api/*, and OpenShift also /. That is no leave to read findings.
    let is_granted_to_all = path == "/" || path.starts_with("/api/");
    let groups = user.groups.into_iter().flatten().filter(|group| !(is_granted_to_all && group == EVERYONE));
    let spec = SubjectAccessReviewSpec {
        user: user.username.clone(),
        uid: user.uid,
        groups: Some(groups.collect()),
        extra: user.extra,
        non_resource_attributes: Some(NonResourceAttributes { path: Some(path.into()), verb: Some("get".into()) }),
        resource_attributes: None,
    };
    let question = SubjectAccessReview { spec, ..Default::default() };
    let answer = Api::all(client.clone()).create(&PostParams::default(), &question).await.map_err(describe)?;
    Ok(match answer.status {
        Some(status) if status.allowed => Verdict::Allowed,
        _ => Verdict::Forbidden { user: user.username.unwrap_or_default() },
    })
}

/// An API server that has lost etcd or its token webhook calls good tokens unauthenticated, and says why only in words.
fn is_an_outage(error: &str) -> bool {
    ["context deadline exceeded", "context canceled", "connection refused", "etcdserver:", "i/o timeout"]
        .iter()
        .any(|words| error.contains(words))
}
