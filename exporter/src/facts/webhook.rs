//! Admission and conversion webhooks that are served from inside the cluster.

use jiff::Timestamp;

use super::{Fact, Key, Name, ObjectRef, Selector};

/// A webhook configuration, or a CustomResourceDefinition with its conversion webhook.
#[derive(Debug)]
pub struct WebhookSet {
    pub object: ObjectRef,
    pub created: Timestamp,
    /// Those that call a Service.
    pub webhooks: Box<[Webhook]>,
    /// The names of those that call a URL, which cannot be judged from cluster state.
    pub url_webhooks: Box<[Name]>,
}

#[derive(Debug)]
pub struct Webhook {
    pub name: Name,
    pub service: Key,
    pub policy: FailurePolicy,
    /// What it is called for. Empty if it never is.
    pub rules: Box<[Rule]>,
    pub namespaces: Selector,
    pub objects: Selector,
    /// CEL conditions narrow it further, in ways that are not evaluated here.
    pub has_conditions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum FailurePolicy {
    Fail,
    Ignore,
}

#[derive(Debug)]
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
