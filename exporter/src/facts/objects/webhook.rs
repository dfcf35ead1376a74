//! Admission and conversion webhooks that are served from inside the cluster.

use jiff::Timestamp;

use crate::facts::{Fact, Key, Name, ObjectRef, Selector};

/// A webhook configuration, or a CustomResourceDefinition with its conversion webhook.
#[derive(Debug, PartialEq)]
pub struct WebhookSet {
    pub object: ObjectRef,
    pub created: Timestamp,
    /// Those that call a Service.
    pub webhooks: Box<[Webhook]>,
    /// The names of those that call a URL, which cannot be judged from cluster state.
    pub url_webhooks: Box<[Name]>,
}

#[derive(Debug, PartialEq)]
pub struct Webhook {
    pub name: Name,
    pub service: Key,
    /// Of the Service. The API server always fills it in, but older recordings lack it.
    pub port: Option<u16>,
    pub trust: Trust,
    pub policy: FailurePolicy,
    /// What it is called for. Empty if it never is.
    pub rules: Box<[Rule]>,
    pub namespaces: Selector,
    pub objects: Selector,
    /// CEL conditions narrow it further, in ways that are not evaluated here.
    pub has_conditions: bool,
}

/// What its `caBundle` lets the API server trust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Unknown,
    /// The bundle is empty, or holds no certificate.
    Nothing,
    /// The life of the certificate that lasts longest.
    Valid {
        from: Timestamp,
        until: Timestamp,
    },
}

/// How the API server's call to a webhook or an aggregated API failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum CallFailure {
    /// The Service is missing, or has no endpoints.
    NoBackend,
    NoSuchPort,
    /// The served certificate was not signed by the CA that the caller trusts.
    Untrusted,
    Expired,
    WrongName,
    NotTls,
    Refused,
    Timeout,
    /// The control plane has no way to the pod's address.
    NoRoute,
    /// It answered, with an error or with something else than was asked for.
    BadAnswer,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum FailurePolicy {
    Fail,
    Ignore,
}

#[derive(Debug, PartialEq)]
pub struct Rule {
    pub operations: Box<[Name]>,
    pub groups: Box<[Name]>,
    pub resources: Box<[Name]>,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum Scope {
    Cluster,
    Namespaced,
    Both,
}

impl Rule {
    /// Whether it is known to cover nothing that a namespace selector could not exclude.
    pub fn is_namespaced(&self) -> bool {
        const NAMESPACED: [&str; 9] = [
            "pods",
            "deployments",
            "replicasets",
            "statefulsets",
            "daemonsets",
            "jobs",
            "services",
            "configmaps",
            "secrets",
        ];
        self.scope == Scope::Namespaced
            || self
                .resources
                .iter()
                .all(|resource| NAMESPACED.contains(&resource.split('/').next().unwrap_or_default()))
    }

    /// Whether it covers creating a namespaced `resource` of the API `group`.
    pub fn covers_creating(&self, group: &str, resource: &str) -> bool {
        let names =
            |names: &[Name], wanted: &str| names.iter().any(|name| *name == wanted || *name == "*" || *name == "*/*");
        self.scope != Scope::Cluster
            && names(&self.operations, "CREATE")
            && names(&self.groups, group)
            && names(&self.resources, resource)
    }
}

impl Fact for WebhookSet {}
