//! A running tap, and a stand-in for the exporter that a node's tap asks.

use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};

use kubecause_harness::process::Daemon;
use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};

use super::network::Network;
use super::peers::Counts;

const URL: &str = "http://127.0.0.1:9796";

pub struct Tap<'a> {
    pub daemon: Daemon,
    network: &'a Network,
}

impl<'a> Tap<'a> {
    pub fn sidecar(network: &'a Network, folder: &Path, ports: &[u16]) -> Self {
        let mut command = tap_command(&["--port"]);
        Self::start(network, command.args(ports.iter().map(u16::to_string)), &folder.join("sidecar.log"))
    }

    pub fn on_node(network: &'a Network, folder: &Path) -> Self {
        let mut command = tap_command(&["--node", "node-a", "--exporter", "http://127.0.0.1:9797"]);
        Self::start(network, &mut command, &folder.join("node-tap.log"))
    }

    /// Returns once it listens, which may be before it is ready.
    pub fn start(network: &'a Network, command: &mut Command, log: &Path) -> Self {
        command.env_remove("KUBERNETES_SERVICE_HOST").env_remove("KUBECAUSE_WEB_LISTEN_ADDRESS");
        let tap = Self { daemon: network.enter(|| Daemon::start(command, log)), network };
        eventually(30, || tap.get("/healthz"));
        tap
    }

    pub fn get(&self, path: &str) -> Result<String, String> {
        self.network.enter(|| http::get(&format!("{URL}{path}")))
    }

    pub fn rows(&self) -> Vec<Value> {
        rows_of(&self.get("/api/v1/connections").unwrap())
    }

    /// A metric without labels.
    pub fn value(&self, name: &str) -> u64 {
        let (scrape, prefix) = (self.get("/metrics").unwrap(), format!("kubecause_tap_{name} "));
        scrape.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok()).unwrap_or_else(|| panic!("{scrape}"))
    }

    /// Waits until the table and the metrics both have exactly these counts.
    pub fn assert_counts(&self, expected: &Counts) {
        eventually(20, || {
            let counted = counts_of(&self.rows());
            let differs = |key: &&_| counted.get(key) != expected.get(key);
            let describe = |key| format!("\n{key:?}: {:?}, not {:?}", counted.get(key), expected.get(key));
            ensure(counted == *expected, || {
                counted.keys().chain(expected.keys()).filter(differs).map(describe).collect()
            })
        });
        let scrape = self.get("/metrics").unwrap();
        let is_counted = |line: &&str| line.starts_with("kubecause_tap_connections_total{") && !line.ends_with(" 0");
        let series = expected.iter().map(|((port, protocol, outcome), count)| {
            format!(
                r#"kubecause_tap_connections_total{{port="{port}",protocol="{protocol}",outcome="{outcome}"}} {count}"#
            )
        });
        let served: std::collections::BTreeSet<_> = scrape.lines().filter(is_counted).map(str::to_owned).collect();
        assert_eq!(served, series.collect());
        assert_eq!(self.value("dropped_packets_total"), 0);
    }
}

pub fn tap_command(options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kubecause"));
    command.arg("tap").args(options);
    command
}

pub fn rows_of(body: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(body).unwrap()["connections"].as_array().unwrap().clone()
}

pub fn counts_of(rows: &[Value]) -> Counts {
    let mut counts = Counts::new();
    for row in rows {
        let (port, text) =
            (row["port"].as_u64().unwrap() as u16, |field: &str| row[field].as_str().unwrap().to_owned());
        *counts.entry((port, text("protocol"), text("outcome"))).or_default() += row["count"].as_u64().unwrap();
    }
    counts
}

pub struct MockExporter {
    server: Arc<tiny_http::Server>,
    body: Arc<Mutex<String>>,
}

impl MockExporter {
    /// In the calling thread's network, which must be one that a test made.
    pub fn listen(ports: &[SocketAddr]) -> Self {
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:9797").unwrap());
        let exporter = Self { server: server.clone(), body: Arc::default() };
        exporter.list(ports);
        let body = exporter.body.clone();
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let status = if request.url() == "/api/v1/grpc-ports?node=node-a" { 200 } else { 404 };
                let response = tiny_http::Response::from_string(body.lock().unwrap().clone());
                let _ = request.respond(response.with_status_code(status));
            }
        });
        exporter
    }

    pub fn list(&self, ports: &[SocketAddr]) {
        self.answer(&json!({ "ports": ports }).to_string());
    }

    pub fn answer(&self, body: &str) {
        *self.body.lock().unwrap() = body.to_owned();
    }
}

impl Drop for MockExporter {
    fn drop(&mut self) {
        self.server.unblock();
    }
}
