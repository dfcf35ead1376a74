//! Finds the cluster and its credentials.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use http::Uri;
use kube::client::ConfigExt;
use kube::config::{AuthInfo, ExecAuthCluster};
use kube::{Client, Config};
use tower::{BoxError, ServiceBuilder};
use tower_http::decompression::DecompressionLayer;

use super::kubeconfig::{Choice, Kubeconfigs, User, filled, inline_or_file};
use super::login::Login;
use crate::http_client::tls::Trust;
use crate::http_client::{Proxy, Route};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct ClusterOptions {
    /// The kubeconfig file [default: $KUBECONFIG, ~/.kube/config, or the pod's service account]
    #[arg(long, value_name = "FILE", env = "KUBECAUSE_KUBECONFIG")]
    pub kubeconfig: Option<PathBuf>,

    /// The kubeconfig context [default: the current one]
    #[arg(long, value_name = "NAME", env = "KUBECAUSE_CONTEXT")]
    pub context: Option<String>,

    /// The kubeconfig cluster [default: the context's]
    #[arg(long, value_name = "NAME", env = "KUBECAUSE_CLUSTER")]
    cluster: Option<String>,

    /// The kubeconfig user [default: the context's]
    #[arg(long, value_name = "NAME", env = "KUBECAUSE_USER")]
    user: Option<String>,

    /// The API server's address [default: the cluster's]
    #[arg(short, long, value_name = "URL", env = "KUBECAUSE_SERVER")]
    server: Option<String>,

    /// A bearer token for the API server [default: the user's credentials]
    #[arg(long, value_name = "TOKEN", env = "KUBECAUSE_TOKEN", hide_env_values = true)]
    token: Option<String>,

    /// Impersonate this user
    #[arg(long = "as", value_name = "USER", env = "KUBECAUSE_AS")]
    as_user: Option<String>,

    /// Impersonate this group too; may be repeated
    #[arg(long = "as-group", value_name = "GROUP", env = "KUBECAUSE_AS_GROUP", requires = "as_user")]
    as_groups: Vec<String>,

    /// The CA that signs the API server's certificate [default: the cluster's]
    #[arg(long, value_name = "FILE", env = "KUBECAUSE_CERTIFICATE_AUTHORITY")]
    certificate_authority: Option<PathBuf>,

    /// Do not verify the API server's certificate; kubelets' still are [default: as the kubeconfig says]
    #[arg(long, value_name = "BOOL", env = "KUBECAUSE_INSECURE_SKIP_TLS_VERIFY", num_args = 0..=1, require_equals = true,
          default_missing_value = "true", value_parser = clap::builder::BoolishValueParser::new())]
    insecure_skip_tls_verify: Option<bool>,

    /// Ask for lists without gzip, which a nearby server sends sooner [default: as the kubeconfig says; true in a pod]
    #[arg(long, value_name = "BOOL", env = "KUBECAUSE_DISABLE_COMPRESSION", num_args = 0..=1, require_equals = true,
          default_missing_value = "true", value_parser = clap::builder::BoolishValueParser::new())]
    disable_compression: Option<bool>,

    /// How long the API server may take to begin an answer, such as 5s; 0 leaves only kubecause's own deadlines
    #[arg(long, value_name = "DURATION", env = "KUBECAUSE_REQUEST_TIMEOUT", default_value = "0", value_parser = parse_timeout)]
    request_timeout: Duration,
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(Duration::from_secs);
    let duration = seconds.or_else(|| text.parse::<jiff::SignedDuration>().ok()?.try_into().ok());
    duration.ok_or("write a duration, such as 5s or 1m")
}

#[derive(Clone)]
pub struct Cluster {
    /// What its user calls it. A pod has no name for its own.
    pub name: Option<String>,
    /// Its address, the default namespace and the headers. Trust and credentials are not taken from here.
    pub config: Config,
    pub client: Client,
    /// The cluster's CA, even if the API server is not verified.
    pub authority: Arc<Trust>,
    pub login: Login,
}

pub fn is_in_pod() -> bool {
    std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

/// Makes no request to the cluster. A broken kubeconfig is an error, never a reason to try another cluster.
pub async fn connect(options: &ClusterOptions) -> Result<Cluster> {
    let kubeconfigs = Kubeconfigs::find(options.kubeconfig.as_deref())?;
    let [context, cluster, user] = [&options.context, &options.cluster, &options.user].map(Option::as_deref);
    let names_an_entry = context.or(cluster).or(user).is_some();
    let needs_kubeconfig = options.server.is_none() || names_an_entry || kubeconfigs.current_context().is_some();
    if needs_kubeconfig && !kubeconfigs.is_empty() {
        let choice = kubeconfigs.choose(context, cluster, user)?;
        open(choice, options, false).await.context("cannot use the kubeconfig")
    } else if !needs_kubeconfig {
        // The pod's token is for the pod's own API server, and is not sent to this one.
        open(Choice::default(), options, false).await
    } else if is_in_pod() && !names_an_entry {
        async { open(service_account()?, options, true).await }.await.context("cannot use the pod's service account")
    } else {
        bail!("found no kubeconfig: pass --kubeconfig or set KUBECONFIG, or try `kubecause demo` without a cluster")
    }
}

fn service_account() -> Result<Choice> {
    let config = Config::incluster().map_err(|error| anyhow!("{error}"))?;
    let cluster = kube::config::Cluster {
        server: Some(config.cluster_url.to_string()),
        certificate_authority: config.root_cert_file.map(|path| path.display().to_string()),
        disable_compression: Some(true),
        ..Default::default()
    };
    let user = User { credentials: config.auth_info, ..User::default() };
    Ok(Choice { name: None, cluster, user, namespace: Some(config.default_namespace) })
}

async fn open(choice: Choice, options: &ClusterOptions, is_own_cluster: bool) -> Result<Cluster> {
    let Choice { name, mut cluster, mut user, namespace } = choice;
    override_cluster(&mut cluster, options);
    override_user(&mut user.credentials, options);
    if let Some(plugin) = user.credentials.exec.as_mut().filter(|plugin| plugin.provide_cluster_info) {
        plugin.cluster = Some(ExecAuthCluster::try_from(&cluster).map_err(|error| anyhow!("{error}"))?);
    }
    let server = server_url(&cluster)?;
    let name = if options.server.is_some() { server.host().map(str::to_owned) } else { name };
    let is_insecure = cluster.insecure_skip_tls_verify == Some(true);
    let authority = Arc::new(match authority(&cluster) {
        Err(_) if is_insecure => Trust::system(),
        authority => authority?,
    });
    let server_name = filled(cluster.tls_server_name.as_deref()).map(|name| name.to_owned().try_into());
    let route = Route {
        trust: authority.unless(is_insecure),
        server_name: server_name.transpose().context("tls-server-name is not a host's name")?,
        proxy: match filled(cluster.proxy_url.as_deref()) {
            Some(url) => Some(Proxy::at(url, &server)?),
            None if is_own_cluster => None,
            None => Proxy::from_environment(&server)?,
        },
        keeps_connections: true,
    };
    let login = Login::of(&user.credentials, &user.name, user.kubeconfig).await?;

    let mut config = Config::new(server);
    config.auth_info = user.credentials;
    config.default_namespace = namespace.unwrap_or(config.default_namespace);
    let agent = concat!("kubecause/", env!("CARGO_PKG_VERSION"));
    config.headers.push((http::header::USER_AGENT, http::HeaderValue::from_static(agent)));
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .layer(DecompressionLayer::new().gzip(cluster.disable_compression != Some(true)))
        .layer(config.extra_headers_layer().map_err(|_| anyhow!("the name to impersonate has a control character"))?)
        .service(login.sender(route, true));
    let client = with_request_timeout(Client::new(service, &config.default_namespace), options.request_timeout);
    Ok(Cluster { name, config, client, authority, login })
}

fn override_cluster(cluster: &mut kube::config::Cluster, options: &ClusterOptions) {
    cluster.server = options.server.clone().or(cluster.server.take());
    if let Some(path) = &options.certificate_authority {
        cluster.certificate_authority = Some(path.display().to_string());
        (cluster.certificate_authority_data, cluster.insecure_skip_tls_verify) = (None, None);
    }
    cluster.insecure_skip_tls_verify = options.insecure_skip_tls_verify.or(cluster.insecure_skip_tls_verify);
    cluster.disable_compression = options.disable_compression.or(cluster.disable_compression);
}

fn override_user(user: &mut AuthInfo, options: &ClusterOptions) {
    // A client certificate that was kept would outrank the token.
    if let Some(token) = &options.token {
        *user = AuthInfo { token: Some(token.as_str().into()), ..AuthInfo::default() };
    }
    if options.as_user.is_some() {
        user.impersonate.clone_from(&options.as_user);
        user.impersonate_groups = Some(options.as_groups.clone());
    }
}

fn server_url(cluster: &kube::config::Cluster) -> Result<Uri> {
    let text = filled(cluster.server.as_deref()).context("the cluster has no server")?.trim();
    let url = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    let url = url.parse::<Uri>().ok().filter(|url| matches!(url.scheme_str(), Some("http" | "https")));
    url.context("--server must look like https://HOST:PORT, and so must a cluster's server")
}

fn authority(cluster: &kube::config::Cluster) -> Result<Trust> {
    let inline = inline_or_file("certificate-authority", cluster.certificate_authority_data.as_deref(), None)?;
    match (inline, filled(cluster.certificate_authority.as_deref())) {
        (Some(bundle), _) => Trust::pem(&bundle),
        (None, Some(path)) => Trust::file(path.as_ref()),
        (None, None) => Ok(Trust::system()),
    }
}

/// The limit is on the start of an answer, since a watch rightly goes on.
fn with_request_timeout(client: Client, limit: Duration) -> Client {
    if limit.is_zero() {
        return client;
    }
    let namespace = client.default_namespace().to_owned();
    let send = move |request| {
        let client = client.clone();
        async move {
            let answer = tokio::time::timeout(limit, client.send(request)).await;
            Ok::<_, BoxError>(answer.map_err(|_| format!("no answer within the --request-timeout of {limit:?}"))??)
        }
    };
    Client::new(tower::service_fn(send), namespace)
}
