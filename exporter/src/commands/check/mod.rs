//! `kubecause check`: why nothing shows up.

mod annotation;
mod config;
mod installation;
mod kubelets;
mod objects;
mod operator;
mod outcome;
mod permissions;
mod prometheus;
mod replicas;
mod sidecar;
mod your_alerts;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use kube::Client;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::facts::{Source, Why};
use crate::http_client::{self, Failure};
use crate::outputs::site;
use crate::sources::api::connect::{self, ClusterOptions};
use crate::sources::api::snapshot;
use installation::Installation;
use outcome::{Checklist, Outcome};
use prometheus::Prometheus;
use your_alerts::YourAlerts;

const OURS: &str = "app.kubernetes.io/name=kubecause";
const DEADLINE: Duration = Duration::from_secs(20);
const MAX_BYTES: usize = 128 << 20;

#[derive(Debug, clap::Args)]
#[command(after_help = "Exit status: 0 if it finds no problem, 1 if it finds one, 2 if it could not tell.")]
pub struct Options {
    /// Where kubecause is installed [default: wherever it is found]
    #[arg(short, long, value_name = "NS", value_parser = parse_namespace)]
    namespace: Option<String>,

    /// Also ask this Prometheus whether it scrapes kubecause, and has the rules, the annotation or the sidecar
    #[arg(long, value_name = "URL", value_parser = site::parse_url)]
    prometheus: Option<String>,

    #[command(flatten)]
    cluster: ClusterOptions,
}

pub async fn run(options: Options) -> Result<ExitCode> {
    let prometheus = options.prometheus.as_deref().map(Prometheus::new).transpose()?;
    let cluster = connect::connect(&options.cluster).await?;
    snapshot::check_reachable(&cluster).await?;
    let namespace = options.namespace.as_deref();
    let your_alerts = YourAlerts::ask(prometheus.as_ref()).await;
    let (from_prometheus, arrived) = match &prometheus {
        Some(prometheus) => prometheus.check(&your_alerts).await,
        None => (
            vec![Outcome::Skipped("Prometheus was not asked: give its address with --prometheus.".into())],
            Default::default(),
        ),
    };

    let mut list = Checklist::default();
    let (installations, search) = Installation::find(&cluster, namespace, arrived.metrics).await;
    list.add("Exporter", search);
    for installation in &installations {
        let (permissions, kubelets, config) = match installation.api(&cluster) {
            Ok((settings, api)) => (
                permissions::check(&api, settings, installation).await,
                Some(kubelets::check(&cluster, &api, settings, installation).await),
                config::check(&api, settings, installation).await,
            ),
            Err(error) => (vec![Outcome::Unknown(format!("{error:#}."))], None, Vec::new()),
        };
        let explained = matches!(kubelets, Some(Outcome::Problem { .. })).then_some(Source::Kubelet);
        list.add("Exporter", replicas::check(&cluster.client, installation, &arrived, explained).await);
        list.add("Permissions", permissions);
        list.add("Kubelets", kubelets);
        list.add("Config", config);
    }
    list.add("Operator", operator::check(&cluster.client, &installations, &arrived).await);
    list.add("Prometheus", from_prometheus);
    your_alerts.check(&cluster.client, prometheus.as_ref(), &installations, &mut list).await;
    super::print(&list)?;
    Ok(list.exit_code())
}

fn parse_namespace(text: &str) -> Result<String, &'static str> {
    let is_name = !text.is_empty() && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    is_name.then(|| text.into()).ok_or("that is not a namespace's name")
}

async fn get<T: DeserializeOwned>(client: &Client, url: &str) -> Result<T, Failure> {
    let body = http_client::fetch(client, url, MAX_BYTES, DEADLINE).await?;
    serde_json::from_slice(&body).map_err(|_| Failure::new(Why::ServerError, "the answer is not what Kubernetes gives"))
}

/// `root` is such as `apis/apps/v1`.
async fn list<T: DeserializeOwned>(
    client: &Client,
    root: &str,
    namespace: Option<&str>,
    plural: &str,
    query: &[(&str, &str)],
) -> Result<Vec<T>, Failure> {
    #[derive(Deserialize)]
    struct List<T> {
        items: Option<Vec<T>>,
    }
    let scope = namespace.map(|namespace| format!("namespaces/{namespace}/")).unwrap_or_default();
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    Ok(get::<List<T>>(client, &format!("/{root}/{scope}{plural}?{query}")).await?.items.unwrap_or_default())
}
