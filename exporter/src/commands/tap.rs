//! `kubecause tap`

use anyhow::Result;

use crate::access::secret::{Secret, SecretParser};

#[derive(Debug, clap::Args)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
#[command(group = clap::ArgGroup::new("mode").required(true).args(["ports", "node"]))]
pub struct Options {
    /// Watch this port on the addresses of this pod or host; may be repeated
    // Kubernetes itself sets KUBECAUSE_TAP_PORT, beside a Service named kubecause-tap.
    #[arg(long = "port", value_name = "N", num_args = 1.., value_delimiter = ',', env = "KUBECAUSE_TAP_PORTS",
          value_parser = clap::value_parser!(u16).range(1..))]
    ports: Vec<u16>,

    /// Watch the gRPC ports of all pods on this node, from the node's own network
    #[arg(long, value_name = "NAME", requires = "exporter")]
    node: Option<String>,

    /// Where `kubecause serve` listens; it lists the node's gRPC ports
    #[arg(long, value_name = "URL", requires = "node", conflicts_with = "ports")]
    exporter: Option<String>,

    /// The exporter's --taps.secret. Without it, who connected is told only on loopback
    #[arg(long, value_name = "SECRET", env = "KUBECAUSE_TAP_SECRET", hide_env_values = true, value_parser = SecretParser)]
    secret: Option<Secret>,

    /// HOST:PORT to listen on, or :PORT for every interface [default: 127.0.0.1:9796, or :9796 in a pod]
    #[arg(
        long = "web.listen-address",
        value_name = "ADDR",
        env = "KUBECAUSE_WEB_LISTEN_ADDRESS",
        help_heading = "Web"
    )]
    listen_address: Option<String>,
}

/// Must be called while the process has one thread.
#[cfg(target_os = "linux")]
pub fn run(options: Options) -> Result<()> {
    use std::future::{pending, ready};

    use crate::server::Server;
    use crate::sources::api::connect;
    use crate::tap::{PortList, Tap, routes};

    let list = options.exporter.zip(options.node);
    let list = list.map(|(url, node)| PortList::new(&url, &node, options.secret.clone())).transpose()?;
    let tap = Tap::open()?;
    if list.is_none() {
        tap.watch_own_ports(options.ports)?;
    }
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(2).enable_all().build()?;
    let outcome = runtime.block_on(async {
        let stop = super::stop_signal()?;
        let default = if connect::is_in_pod() { ":9796" } else { "127.0.0.1:9796" };
        let server = Server::bind(options.listen_address.as_deref().unwrap_or(default), None).await?;
        tracing::info!(version = env!("CARGO_PKG_VERSION"), "serving at {}metrics", server.url());
        if options.secret.is_none() && !server.address.ip().is_loopback() {
            tracing::warn!("without KUBECAUSE_TAP_SECRET the exporter cannot read this tap");
        }
        let follow_list = async {
            match &list {
                Some(list) => list.follow(&tap).await,
                None => pending().await,
            }
        };
        let (served, secret) = (tap.clone(), options.secret);
        tokio::select! {
            () = server.run(move |request| ready(routes::answer(&request, &served, secret.as_ref())), stop) => {}
            () = follow_list => {}
            error = tap.clone().capture() => return Err(error),
        }
        tracing::info!("stopped");
        Ok(())
    });
    // Neither the capture nor a hung name lookup ends by itself.
    runtime.shutdown_background();
    outcome
}

#[cfg(not(target_os = "linux"))]
pub fn run(_: Options) -> Result<()> {
    anyhow::bail!("the tap needs Linux")
}
