//! Whether the exporter's account may do all that its options call for.

use std::collections::{BTreeMap, BTreeSet};

use futures::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::authorization::v1::{
    ResourceAttributes, SelfSubjectAccessReview, SelfSubjectAccessReviewSpec, SubjectAccessReview,
    SubjectAccessReviewSpec,
};
use kube::Client;
use kube::api::PostParams;

use super::DEADLINE;
use super::installation::{Installation, Place};
use super::outcome::Outcome;
use crate::commands::serve::{self, Auth};
use crate::facts::{Name, Source, Why};
use crate::http_client::{self, Failure};
use crate::kinds;
use crate::sources::api::custom::CustomKinds;
use crate::sources::api::lists::Api;
use crate::sources::api::permission::Resource;
use crate::text::{count, list};

const AT_ONCE: usize = 8;

struct Need {
    resource: Resource,
    verb: &'static str,
    /// A tenant, or an older release's RBAC, is expected to lack it.
    is_optional: bool,
}

impl Need {
    fn attributes(&self) -> ResourceAttributes {
        let mut names = self.resource.name.split('/').map(str::to_owned);
        ResourceAttributes {
            verb: Some(self.verb.into()),
            group: Some(self.resource.group.clone()),
            resource: names.next(),
            subresource: names.next(),
            namespace: self.resource.namespace.as_ref().map(Name::to_string),
            ..Default::default()
        }
    }
}

pub async fn check(api: &Api, settings: &serve::Options, installation: &Installation) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    let needs = needs(api, settings, installation, &mut outcomes).await;
    let ask = async |need| Ok::<_, Failure>((!is_met(&api.client, installation, need).await?).then_some(need));
    let unmet: Vec<&Need> = match stream::iter(&needs).map(ask).buffered(AT_ONCE).try_collect::<Vec<_>>().await {
        Ok(answers) => answers.into_iter().flatten().collect(),
        Err(Failure { blindness, .. }) => {
            let (user, advice) = (&installation.user, installation.advice());
            return vec![Outcome::Unknown(format!("Cannot ask what {user} may do: {}. {advice}.", blindness.detail))];
        }
    };
    let (optional, missing): (Vec<&Need>, Vec<&Need>) = unmet.iter().partition(|need| need.is_optional);
    if missing.is_empty() {
        let held = count(needs.len() - optional.len(), "permission");
        outcomes.insert(0, Outcome::Fine(format!("{} has the {held} that it needs.", installation.user)));
    }
    let mut by_place = BTreeMap::<_, Vec<_>>::new();
    missing.into_iter().for_each(|need| by_place.entry(need.resource.namespace.as_ref()).or_default().push(need));
    outcomes.extend(by_place.into_iter().map(|(namespace, needs)| problem(installation, namespace, &needs)));
    if !optional.is_empty() {
        let names = list(optional.iter().map(|need| &need.resource.name).collect::<BTreeSet<_>>(), usize::MAX);
        outcomes.push(Outcome::Fine(if api.is_tenant() {
            format!("With --namespaces it does without {names}.")
        } else {
            format!("It does without {names}. To grant what is new, apply this release's chart or manifests.")
        }));
    }
    outcomes
}

/// They come from the readers that `serve` itself would start.
async fn needs(
    api: &Api,
    settings: &serve::Options,
    installation: &Installation,
    notes: &mut Vec<Outcome>,
) -> Vec<Need> {
    let mut needs = Vec::new();
    let mut need = |verb, group: &str, name: &str, namespace: Option<&Name>, is_optional| {
        let resource = Resource { group: group.into(), name: name.into(), namespace: namespace.cloned() };
        needs.push(Need { resource, verb, is_optional });
    };
    for reader in Source::api_kinds().flat_map(|source| api.readers(source).1) {
        if !(reader.source.is_add_on() && reader.is_not_served().await) {
            let Resource { group, name, namespace } = &reader.resource;
            for verb in ["list", "watch"] {
                need(verb, group, name, namespace.as_ref(), reader.is_optional);
            }
        }
    }
    for row in kinds::listed_on_demand() {
        for namespace in api.scope.places(row.is_namespaced) {
            need("list", row.group, row.plural, namespace, true);
        }
    }

    let is_here = matches!(installation.place, Place::Here { .. });
    let config = &settings.inputs.config;
    let without_file = config.without_file();
    if !is_here && config.config_file.is_some() {
        notes.push(Outcome::Skipped(format!(
            "The kinds in its --config.file are known only in its pod. {}.",
            installation.advice()
        )));
    }
    if let Ok(custom_kinds) = CustomKinds::new(api, if is_here { config } else { &without_file }) {
        for (group, served) in custom_kinds.served().await {
            for namespace in api.scope.places(served.namespaced) {
                need("list", group, &served.name, namespace, api.is_tenant());
            }
        }
    }

    if !settings.inputs.kubelets.disable {
        need("get", "", "nodes/metrics", None, api.is_tenant());
    }
    let crash_logs = &settings.inputs.crash_logs;
    let followed = settings.inputs.logs.selection().map(|logs| logs.namespaces);
    let logged: Vec<Vec<Name>> =
        followed.into_iter().chain(crash_logs.is_on().then(|| crash_logs.namespaces())).collect();
    let places = logged.iter().flat_map(|named| match &named[..] {
        [] => api.scope.places(true),
        named => named.iter().map(Some).collect(),
    });
    for namespace in std::collections::BTreeSet::from_iter(places) {
        need("get", "", "pods/log", namespace, false);
    }
    if settings.reads_configmaps {
        for namespace in api.scope.places(true) {
            need("get", "", "configmaps", namespace, false);
        }
    }
    if settings.auth == Auth::Kubernetes {
        need("create", "authentication.k8s.io", "tokenreviews", None, false);
        need("create", "authorization.k8s.io", "subjectaccessreviews", None, false);
    }
    needs
}

async fn is_met(client: &Client, installation: &Installation, need: &Need) -> Result<bool, Failure> {
    let (resource_attributes, create) = (Some(need.attributes()), PostParams::default());
    let review = async {
        if installation.is_caller {
            let spec = SelfSubjectAccessReviewSpec { resource_attributes, ..Default::default() };
            let review = SelfSubjectAccessReview { spec, ..Default::default() };
            return Ok(kube::Api::all(client.clone()).create(&create, &review).await?.status);
        }
        let own_group = format!("system:serviceaccounts:{}", installation.namespace().unwrap_or_default());
        let groups = Some(vec!["system:authenticated".into(), "system:serviceaccounts".into(), own_group]);
        let user = Some(installation.user.clone());
        let spec = SubjectAccessReviewSpec { user, groups, resource_attributes, ..Default::default() };
        let review = SubjectAccessReview { spec, ..Default::default() };
        Ok(kube::Api::all(client.clone()).create(&create, &review).await?.status)
    };
    let status = http_client::within(DEADLINE, async {
        review.await.map_err(|error| match error {
            kube::Error::Api(status) => Failure::new(Why::Forbidden, &status.message),
            error => Failure::transport(&error),
        })
    });
    Ok(status.await?.is_some_and(|status| status.allowed))
}

/// Resources are named as kubectl takes them.
fn verbs_by_resource(needs: &[&Need]) -> BTreeMap<String, Vec<&'static str>> {
    let mut verbs = BTreeMap::<_, Vec<_>>::new();
    for Need { resource: Resource { group, name, .. }, verb, .. } in needs {
        verbs.entry(format!("{name}.{group}").trim_end_matches('.').to_owned()).or_default().push(*verb);
    }
    verbs
}

fn problem(installation: &Installation, namespace: Option<&Name>, needs: &[&Need]) -> Outcome {
    let mut by_verbs = BTreeMap::<_, Vec<_>>::new();
    for (resource, verbs) in verbs_by_resource(needs) {
        by_verbs.entry(verbs).or_default().push(resource);
    }
    let lacks = by_verbs.iter().map(|(verbs, resources)| format!("{} {}", verbs.join(" or "), list(resources, 6)));
    let place = namespace.map(|namespace| format!(" in {namespace}")).unwrap_or_default();
    let what = format!("{} may not {}{place}.", installation.user, lacks.collect::<Vec<_>>().join(", nor "));

    let (kubectl, kind) = match namespace {
        Some(namespace) => (format!("kubectl -n {namespace}"), "role"),
        None => ("kubectl".into(), "clusterrole"),
    };
    let subject = match installation.service_account() {
        Some((namespace, name)) => format!("--serviceaccount {namespace}:{name}"),
        None => format!("--user '{}'", installation.user.replace('\'', r"'\''")),
    };
    let grant = |(verbs, resources): (&Vec<&str>, &Vec<String>)| {
        // The name follows the content, so that a later fix does not collide with this one.
        let rule = format!("--verb {} --resource {}", verbs.join(","), resources.join(","));
        let hash = ring::digest::digest(&ring::digest::SHA256, format!("{subject} {rule}").as_bytes());
        let name = hash.as_ref()[..3].iter().fold("kubecause-".to_owned(), |name, byte| format!("{name}{byte:02x}"));
        [
            format!("{kubectl} create {kind} {name} {rule}"),
            format!("{kubectl} create {kind}binding {name} --{kind} {name} {subject}"),
        ]
    };
    Outcome::problem(
        what,
        "Apply the chart or the manifests again, or grant just that:",
        by_verbs.iter().flat_map(grant),
    )
}
