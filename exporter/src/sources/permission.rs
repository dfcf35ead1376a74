//! Asks whether a request would be allowed, so that waiting for a permission logs no refusals.

use std::time::Duration;

use k8s_openapi::api::authorization::v1::{ResourceAttributes, SelfSubjectAccessReview, SelfSubjectAccessReviewSpec};
use kube::Client;
use kube::api::PostParams;

use super::failure::Failure;
use crate::facts::{Name, Why};

const DEADLINE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Resource {
    pub group: String,
    /// As in a Role: `pods`, or `nodes/metrics`.
    pub name: String,
    /// None for the whole cluster.
    pub namespace: Option<Name>,
}

impl Resource {
    /// Fails only on a clear no. If the question goes unanswered, the request itself will tell.
    pub async fn check(&self, client: &Client, verbs: &[&str]) -> Result<(), Failure> {
        for verb in verbs {
            if self.is_allowed(client, verb).await == Some(false) {
                return Err(Failure::new(Why::Forbidden, &format!("not allowed to {verb} {}", self.name)));
            }
        }
        Ok(())
    }

    async fn is_allowed(&self, client: &Client, verb: &str) -> Option<bool> {
        let mut names = self.name.split('/').map(str::to_owned);
        let attributes = ResourceAttributes {
            verb: Some(verb.into()),
            group: Some(self.group.clone()),
            resource: names.next(),
            subresource: names.next(),
            namespace: self.namespace.as_ref().map(Name::to_string),
            ..Default::default()
        };
        let spec = SelfSubjectAccessReviewSpec { resource_attributes: Some(attributes), ..Default::default() };
        let (reviews, review) =
            (kube::Api::all(client.clone()), SelfSubjectAccessReview { spec, ..Default::default() });
        let answer = tokio::time::timeout(DEADLINE, reviews.create(&PostParams::default(), &review)).await;
        Some(answer.ok()?.ok()?.status?.allowed)
    }
}
