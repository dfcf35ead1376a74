//! Whether the exporter runs, and what it says that it cannot see.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::Client;
use kube::core::Selector;

use super::installation::{Installation, Place, exporter_in};
use super::objects::Object;
use super::outcome::Outcome;
use super::prometheus::Arrived;
use super::{DEADLINE, MAX_BYTES};
use crate::facts::Source;
use crate::http_client::{self, Peer};
use crate::text::{between, list};

/// `explained` is a source whose fault another check has already named.
pub async fn check(
    client: &Client,
    installation: &Installation,
    arrived: &Arrived,
    explained: Option<Source>,
) -> Vec<Outcome> {
    let (Place::Deployment(deployment), Some(namespace)) = (&installation.place, installation.namespace()) else {
        return Vec::from_iter(blindness(&arrived.blind, explained, None));
    };
    let name = deployment.name();
    let wanted = deployment.spec.replicas.unwrap_or(1);
    let ready = deployment.status.ready_replicas;
    let state = format!("Deployment {namespace}/{name} has {ready} of {wanted} replicas ready.");
    let read_log = format!("kubectl -n {namespace} logs deployment/{name}");
    if wanted == 0 {
        let scale = format!("kubectl -n {namespace} scale deployment/{name} --replicas 2");
        return vec![Outcome::problem(state, "Scale it up:", [scale])];
    } else if ready == 0 {
        let diagnose = format!("kubecause diagnose deployment/{name} -n {namespace}");
        let fix = "Fix any missing permission first. Then see why:";
        return vec![Outcome::problem(state, fix, [diagnose, read_log])];
    }
    let blind = scrape(client, deployment, namespace).await.map(|scrape| {
        let down =
            scrape.lines().filter(|line| line.rsplit(' ').next().and_then(|value| value.parse().ok()) == Some(0.0));
        down.filter_map(|line| between(line, "kubecause_source_up{source=\"", "\"").map(Into::into)).collect::<Vec<_>>()
    });
    let sight = match blind.as_ref().or(arrived.metrics.then_some(&arrived.blind)) {
        Some(blind) => blindness(blind, explained, Some(read_log)),
        None => Some(Outcome::Skipped("Cannot ask it what it sees. Prometheus would know: see --prometheus.".into())),
    };
    [Outcome::Fine(state)].into_iter().chain(sight).collect()
}

fn blindness(sources: &[String], explained: Option<Source>, read_log: Option<String>) -> Option<Outcome> {
    let sources: Vec<_> = sources.iter().filter(|source| Some(source.as_str()) != explained.map(Into::into)).collect();
    let what = format!("The exporter says that it cannot read {}.", list(&sources, 8));
    (!sources.is_empty()).then(|| Outcome::problem(what, "Its page says why, and so does its log.", read_log))
}

/// Those of one replica, if they can be had without a token.
pub async fn metrics_of(client: &Client, installation: &Installation) -> Option<String> {
    match &installation.place {
        Place::Deployment(deployment) => scrape(client, deployment, installation.namespace()?).await,
        Place::Here { .. } => {
            let url = installation.settings()?.web.url_on_loopback() + "/metrics";
            String::from_utf8(Peer::new(false).fetch(&url, None, MAX_BYTES, DEADLINE).await.ok()?).ok()
        }
        Place::Unknown => None,
    }
}

/// Through the API server's proxy. That is closed in many clusters, and passes no token on.
async fn scrape(client: &Client, deployment: &Object, namespace: &str) -> Option<String> {
    let container = exporter_in(deployment)?;
    let probe = container.readiness_probe.http_get.as_ref()?;
    let port = match &probe.port {
        IntOrString::Int(port) => *port,
        IntOrString::String(name) => {
            container.ports.iter().find(|port| port.name.as_ref() == Some(name))?.container_port
        }
    };
    let scheme = probe.scheme.as_deref().unwrap_or("http").to_lowercase();
    let selector = Selector::try_from(deployment.spec.selector.clone()).ok()?.to_string();
    let pods: Vec<Object> =
        super::list(client, "api/v1", Some(namespace), "pods", &[("labelSelector", &selector)]).await.ok()?;
    let pod = pods.iter().filter(|pod| pod.is_ready()).max_by_key(|pod| &pod.metadata.creation_timestamp)?.name();
    let url = format!("/api/v1/namespaces/{namespace}/pods/{scheme}:{pod}:{port}/proxy/metrics");
    String::from_utf8(http_client::fetch(client, &url, MAX_BYTES, DEADLINE / 4).await.ok()?).ok()
}
