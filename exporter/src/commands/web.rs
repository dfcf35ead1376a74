//! Where `serve` and `demo` listen.

use anyhow::Result;

use crate::outputs::server::Server;
use crate::sources::connect;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Web")]
pub struct WebOptions {
    /// HOST:PORT to listen on, or :PORT for every interface [default: 127.0.0.1:9797, or :9797 in a pod]
    #[arg(long = "web.listen-address", value_name = "ADDR", env = "KUBECAUSE_WEB_LISTEN_ADDRESS")]
    listen_address: Option<String>,
}

impl WebOptions {
    pub async fn bind(&self) -> Result<Server> {
        let default = if connect::is_in_pod() { ":9797" } else { "127.0.0.1:9797" };
        Server::bind(self.listen_address.as_deref().unwrap_or(default)).await
    }
}
