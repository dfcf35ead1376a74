//! Finds the cluster and its credentials.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use kube::config::{AuthInfo, KubeConfigOptions, Kubeconfig, KubeconfigError};
use kube::{Client, Config};
use tower::BoxError;

use crate::http_client::redact;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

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

    /// How long the API server may take to begin an answer, such as 5s; 0 leaves only kubecause's own deadlines
    #[arg(long, value_name = "DURATION", env = "KUBECAUSE_REQUEST_TIMEOUT", default_value = "0", value_parser = parse_timeout)]
    request_timeout: Duration,
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(Duration::from_secs);
    let duration = seconds.or_else(|| text.parse::<jiff::SignedDuration>().ok()?.try_into().ok());
    duration.ok_or("write a duration, such as 5s or 1m")
}

pub struct Cluster {
    pub config: Config,
    pub client: Client,
}

pub fn is_in_pod() -> bool {
    std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

/// Makes no request. A broken kubeconfig is an error, never a reason to try another cluster.
pub async fn connect(options: &ClusterOptions) -> Result<Cluster> {
    let names_an_entry = options.context.is_some() || options.cluster.is_some() || options.user.is_some();
    let server = options.server.as_deref().map(server_url).transpose()?;
    let mut config = match (kubeconfig(options)?, server) {
        (Some(kubeconfig), server) if server.is_none() || names_an_entry || kubeconfig.current_context.is_some() => {
            from_kubeconfig(kubeconfig, options, server).await?
        }
        // The pod's token is for the pod's own API server, and is not sent to this one.
        (_, Some(server)) if !names_an_entry => Config::new(server),
        _ if is_in_pod() && !names_an_entry => {
            Config::incluster().map_err(|error| anyhow!("cannot use the pod's service account: {error}"))?
        }
        _ => {
            bail!("found no kubeconfig: pass --kubeconfig or set KUBECONFIG, or try `kubecause demo` without a cluster")
        }
    };
    override_trust_and_identity(&mut config, options)?;
    check_token(&config.auth_info)?;
    config.connect_timeout = Some(CONNECT_TIMEOUT);
    // The client's own retries would hide an overloaded server for minutes.
    config.default_retry = false;
    let agent = concat!("kubecause/", env!("CARGO_PKG_VERSION"));
    config.headers.push((http::header::USER_AGENT, http::HeaderValue::from_static(agent)));
    let client =
        Client::try_from(config.clone()).map_err(redact::client_error).context("cannot set up the API client")?;
    Ok(Cluster { config, client: with_request_timeout(client, options.request_timeout) })
}

/// kube panics at a token that cannot go into a header.
fn check_token(user: &AuthInfo) -> Result<()> {
    if serde_json::to_value(user)?["token"].as_str().is_some_and(|token| http::HeaderValue::from_str(token).is_err()) {
        bail!("the token has a line break or another control character in it");
    }
    Ok(())
}

fn server_url(text: &str) -> Result<http::Uri> {
    let url = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    url.parse().ok().context("--server must look like https://HOST:PORT")
}

async fn from_kubeconfig(
    mut kubeconfig: Kubeconfig,
    options: &ClusterOptions,
    server: Option<http::Uri>,
) -> Result<Config> {
    // kube would go on without credentials.
    if let Some(user) = &options.user
        && !kubeconfig.auth_infos.iter().any(|known| known.name == *user)
    {
        bail!("the kubeconfig has no user {user}");
    }
    if let Some(server) = server {
        let clusters = kubeconfig.clusters.iter_mut().filter_map(|named| named.cluster.as_mut());
        clusters.for_each(|cluster| cluster.server = Some(server.to_string()));
    }
    let (context, cluster, user) = (options.context.clone(), options.cluster.clone(), options.user.clone());
    let config = Config::from_custom_kubeconfig(kubeconfig, &KubeConfigOptions { context, cluster, user }).await;
    config.map_err(|error| anyhow!("cannot use the kubeconfig: {error}"))
}

fn override_trust_and_identity(config: &mut Config, options: &ClusterOptions) -> Result<()> {
    if let Some(path) = &options.certificate_authority {
        std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        (config.root_cert_file, config.accept_invalid_certs) = (Some(path.clone()), false);
    }
    config.accept_invalid_certs = options.insecure_skip_tls_verify.unwrap_or(config.accept_invalid_certs);
    if options.certificate_authority.is_some() || config.accept_invalid_certs {
        // The system's roots are not needed, and there may be none.
        config.root_cert.get_or_insert_default();
    }
    // A client certificate that was kept would outrank the token.
    if let Some(token) = &options.token {
        config.auth_info = AuthInfo { token: Some(token.trim().into()), ..AuthInfo::default() };
    }
    if options.as_user.is_some() {
        config.auth_info.impersonate.clone_from(&options.as_user);
        config.auth_info.impersonate_groups = Some(options.as_groups.clone());
    }
    Ok(())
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

fn kubeconfig(options: &ClusterOptions) -> Result<Option<Kubeconfig>> {
    let listed = std::env::var_os("KUBECONFIG").filter(|paths| !paths.is_empty());
    let paths: Vec<PathBuf> = match (&options.kubeconfig, listed) {
        (Some(path), _) => vec![path.clone()],
        (None, Some(listed)) => {
            // Like kubectl, pass over the files that do not exist, unless that is all of them.
            let (present, missing): (Vec<_>, _) = std::env::split_paths(&listed).partition(|path| path.exists());
            if present.is_empty() { missing } else { present }
        }
        (None, None) => std::env::home_dir()
            .map(|home| home.join(".kube/config"))
            .filter(|path| path.exists())
            .into_iter()
            .collect(),
    };
    let mut files = paths.iter().map(|path| read(path));
    let Some(first) = files.next().transpose()? else { return Ok(None) };
    files.try_fold(first, |merged, next| merged.merge(next?).context("cannot merge the kubeconfig files")).map(Some)
}

fn read(path: &Path) -> Result<Kubeconfig> {
    Kubeconfig::read_from(path).map_err(|error| match error {
        KubeconfigError::ReadConfig(error, _) => anyhow!("cannot read kubeconfig {}: {error}", path.display()),
        // The parser's message quotes the lines around the fault, which may hold a token.
        _ => anyhow!("{} is not a valid kubeconfig: check it with `kubectl config view`", path.display()),
    })
}
