//! Finds the exporter, with the account and the options that it runs with.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use clap::FromArgMatches;
use k8s_openapi::api::authentication::v1::SelfSubjectReview;
use kube::Client;
use kube::api::PostParams;

use super::objects::{Container, Object};
use super::outcome::Outcome;
use super::{DEADLINE, OURS};
use crate::commands::serve;
use crate::sources::api::connect::{self, Cluster};
use crate::sources::api::lists::Api;
use crate::sources::wire::Keep;
use crate::text::one_line;

const SERVICE_ACCOUNT: &str = "system:serviceaccount:";

pub struct Installation {
    pub place: Place,
    /// Who the API server takes it for.
    pub user: String,
    pub is_caller: bool,
    settings: Result<serve::Options, String>,
}

pub enum Place {
    /// This command runs in the exporter's container.
    Here {
        namespace: String,
    },
    Deployment(Box<Object>),
    /// It runs outside the cluster, or has no Deployment yet.
    Unknown,
}

impl Installation {
    /// With what is to be said about the search.
    pub async fn find(cluster: &Cluster, namespace: Option<&str>, is_scraped: bool) -> (Vec<Self>, Option<Outcome>) {
        let caller = caller(&cluster.client).await.unwrap_or_else(|| "the caller".into());
        let own_namespace = &cluster.config.default_namespace;
        let as_caller = |place, settings| Self { place, user: caller.clone(), is_caller: true, settings };
        if let Some(arguments) = serving_here().filter(|_| namespace.is_none_or(|namespace| namespace == own_namespace))
        {
            let settings = parse(&arguments, |name| std::env::var(name).ok());
            return (vec![as_caller(Place::Here { namespace: own_namespace.clone() }, settings)], None);
        }

        let list = |namespace| {
            super::list(&cluster.client, "apis/apps/v1", namespace, "deployments", &[("labelSelector", OURS)])
        };
        let deployments: Vec<Object> = match list(namespace).await {
            Ok(deployments) => deployments,
            Err(failure) => {
                let detail = failure.blindness.detail;
                let advice = "Name its namespace with -n, or run `kubecause check` in its pod";
                return (Vec::new(), Some(Outcome::Unknown(format!("Cannot look for it: {detail}. {advice}."))));
            }
        };
        let found: Vec<Self> = deployments.into_iter().filter_map(|deployment| Self::of(deployment, &caller)).collect();
        if !found.is_empty() {
            return (found, None);
        }
        let missing = format!("No Deployment in {} has the label {OURS}", namespace.unwrap_or("any namespace"));
        if namespace.is_none() && (is_scraped || caller.starts_with(SERVICE_ACCOUNT)) {
            let note = format!("{missing}, so what follows is about `kubecause serve` with your own credentials.");
            return (vec![as_caller(Place::Unknown, parse(&["serve".into()], |_| None))], Some(Outcome::Skipped(note)));
        }
        let fix = "Install the chart, or see whether it is in another namespace or context:";
        let look = format!("kubectl get deployments --all-namespaces --selector {OURS}");
        (Vec::new(), Some(Outcome::problem(format!("{missing}."), fix, [look])))
    }

    fn of(deployment: Object, caller: &str) -> Option<Self> {
        let namespace = deployment.metadata.namespace.clone()?;
        let container = exporter_in(&deployment)?;
        let mut variables = BTreeMap::new();
        for variable in &container.env {
            let field = variable.value_from.as_ref().and_then(|from| from.field_ref.as_ref());
            let own_namespace = field.filter(|field| field.field_path == "metadata.namespace").map(|_| &namespace);
            variables.extend(variable.value.as_ref().or(own_namespace).map(|value| (&*variable.name, value)));
        }
        let expand = |word: &String| {
            variables.iter().fold(word.clone(), |word, (name, value)| word.replace(&format!("$({name})"), value))
        };
        let arguments: Vec<String> = words(container).skip_while(|word| *word != "serve").map(expand).collect();
        let settings = parse(&arguments, |name| variables.get(name).map(|value| expand(value)));
        let account = deployment.spec.template.spec.service_account_name.as_deref();
        let user = format!("{SERVICE_ACCOUNT}{namespace}:{}", account.unwrap_or("default"));
        Some(Self { is_caller: user == caller, user, settings, place: Place::Deployment(deployment.into()) })
    }

    /// Its options, and the API with its scope but our credentials.
    pub fn api(&self, cluster: &Cluster) -> Result<(&serve::Options, Api)> {
        let unreadable =
            |error| anyhow!("This kubecause cannot read the exporter's arguments: {error}. {}", self.advice());
        let settings = self.settings.as_ref().map_err(unreadable)?;
        Ok((settings, settings.inputs.api(cluster, &settings.policy, Keep::Fact)?))
    }

    pub fn settings(&self) -> Option<&serve::Options> {
        self.settings.as_ref().ok()
    }

    pub fn has_sidecar(&self) -> bool {
        self.settings().is_some_and(|settings| settings.alerting.has_sidecar())
    }

    pub fn namespace(&self) -> Option<&str> {
        match &self.place {
            Place::Here { namespace } => Some(namespace),
            Place::Deployment(deployment) => deployment.metadata.namespace.as_deref(),
            Place::Unknown => None,
        }
    }

    /// The namespace and the name.
    pub fn service_account(&self) -> Option<(&str, &str)> {
        self.user.strip_prefix(SERVICE_ACCOUNT)?.split_once(':')
    }

    /// For what can only be known where the exporter runs.
    pub fn advice(&self) -> String {
        match (&self.place, self.namespace()) {
            (Place::Deployment(deployment), Some(namespace)) => {
                format!("Run `kubectl -n {namespace} exec deployment/{} -- kubecause check`", deployment.name())
            }
            _ => "Run `kubecause check` where the exporter runs".into(),
        }
    }
}

pub fn exporter_in(deployment: &Object) -> Option<&Container> {
    let containers = &deployment.spec.template.spec.containers;
    containers.iter().find(|container| words(container).any(|word| word == "serve"))
}

fn words(container: &Container) -> impl Iterator<Item = &String> {
    container.command.iter().chain(&container.args)
}

async fn caller(client: &Client) -> Option<String> {
    let (reviews, review) = (kube::Api::all(client.clone()), SelfSubjectReview::default());
    let answer = tokio::time::timeout(DEADLINE, reviews.create(&PostParams::default(), &review)).await;
    answer.ok()?.ok()?.status?.user_info?.username
}

/// The arguments of this container's first process, if that is the exporter.
fn serving_here() -> Option<Vec<String>> {
    let is_us = connect::is_in_pod() && std::fs::read_link("/proc/1/exe").ok()? == std::env::current_exe().ok()?;
    let line = std::fs::read_to_string("/proc/1/cmdline").ok().filter(|_| is_us)?;
    let arguments: Vec<_> = line.split_terminator('\0').skip_while(|word| *word != "serve").map(Into::into).collect();
    (!arguments.is_empty()).then_some(arguments)
}

/// Reads the options as `serve` does, but with its environment in place of ours.
fn parse(arguments: &[String], variable: impl Fn(&str) -> Option<String>) -> Result<serve::Options, String> {
    let definition = crate::cli::definition().mut_subcommand("serve", |serve| {
        serve.mut_args(|arg| {
            let value = arg.get_env().and_then(|name| variable(name.to_str()?));
            let (arg, delimiter) = (arg.clone().env(None), arg.get_value_delimiter());
            match value.map(|value| &*value.leak()) {
                Some(value) => arg.default_values(value.split(|c| Some(c) == delimiter)),
                None => arg,
            }
        })
    });
    let matches =
        definition.try_get_matches_from(["kubecause"].into_iter().chain(arguments.iter().map(String::as_str)));
    let options = matches
        .and_then(|matches| serve::Options::from_arg_matches(matches.subcommand_matches("serve").unwrap_or(&matches)));
    options.map_err(|error| {
        let text = error.to_string();
        one_line(text.lines().next().unwrap_or_default().trim_start_matches("error: "), 200).into_owned()
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::sources::scope::Scope;

    fn installed(container: serde_json::Value) -> Installation {
        let pod = json!({"serviceAccountName": "reader", "containers": [{"name": "proxy"}, container]});
        let deployment = json!({"metadata": {"namespace": "shop"}, "spec": {"template": {"spec": pod}}});
        Installation::of(serde_json::from_value(deployment).unwrap(), "admin").unwrap()
    }

    #[test]
    fn options_come_from_the_arguments_and_the_variables_of_the_pod() {
        let own = json!({"name": "OWN", "valueFrom": {"fieldRef": {"fieldPath": "metadata.namespace"}}});
        let env = json!([own, {"name": "KUBECAUSE_NAMESPACES", "value": "$(OWN),db"}, {"name": "KUBECAUSE_WEB_AUTH", "value": "none"}]);
        let installation =
            installed(json!({"args": ["serve", "--web.auth", "kubernetes", "--log.level=debug"], "env": env}));
        assert_eq!(installation.service_account(), Some(("shop", "reader")));
        let settings = installation.settings.unwrap();
        assert_eq!(settings.auth, serve::Auth::Kubernetes);
        assert_eq!(settings.inputs.namespaces.scope().unwrap(), Scope::Only(["shop".into(), "db".into()].into()));
    }

    #[test]
    fn an_option_of_another_version_is_not_guessed_at() {
        let error = installed(json!({"command": ["kubecause", "serve", "--newer"]})).settings.unwrap_err();
        assert_eq!(error, "unexpected argument '--newer' found");
    }
}
