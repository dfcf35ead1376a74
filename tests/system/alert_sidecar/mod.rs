//! Causes in other people's alerts, with a real Prometheus and real Alertmanagers.

mod lab_runs;
mod mistakes;
mod races;
mod stock_alerts;
mod storm;

use std::path::{Path, PathBuf};

use kubecause_harness::{http, metrics};
use serde_json::{Value, json};

use crate::servers::Server;

const TOKEN: &str = "only-prometheus-knows-this";
/// What the docs tell users to set.
pub const TIMEOUT: &str = "250ms";

/// `kubecause demo` with the sidecar on. In its cluster, a missing StorageClass holds up Deployment shop/checkout.
struct Demo {
    exporter: Server,
    sidecar: String,
}

impl Demo {
    fn start(folder: &Path, alertmanagers: &str, options: &[&str]) -> Self {
        let flags = sidecar_flags(folder, "127.0.0.1:0", alertmanagers);
        let options = Vec::from_iter(flags.iter().map(String::as_str).chain(options.iter().copied()));
        let exporter = Server::demo(folder, &options);
        let log = exporter.daemon.log();
        let sidecar = log.split_once("taking alerts at http://").unwrap().1.split('/').next().unwrap().into();
        Self { exporter, sidecar }
    }

    /// One of the sidecar's counters.
    fn count(&self, name: &str, result: &str) -> f64 {
        let scrape = http::get(&self.exporter.url("/metrics")).unwrap();
        metrics::values(&scrape, &format!("sidecar_{name}_total{{result=\"{result}\"}}"))[0]
    }
}

fn sidecar_flags(folder: &Path, address: &str, alertmanagers: &str) -> [String; 3] {
    std::fs::write(folder.join("token"), format!("{TOKEN}\n")).unwrap();
    [
        format!("--sidecar.listen-address={address}"),
        format!("--sidecar.token-file={}", folder.join("token").display()),
        format!("--alertmanager.url={alertmanagers}"),
    ]
}

/// Entries of Prometheus' `alertmanagers`.
fn real_entry(addresses: &[&str]) -> Value {
    json!({"static_configs": [{"targets": addresses}]})
}

fn sidecar_entry(address: &str) -> Value {
    json!({"static_configs": [{"targets": [address]}], "timeout": TIMEOUT, "authorization": {"credentials": TOKEN}})
}

fn subfolder(parent: &Path, name: &str) -> PathBuf {
    let folder = parent.join(name);
    std::fs::create_dir(&folder).unwrap();
    folder
}

/// It scrapes and evaluates each second.
fn prometheus(folder: &Path, mut config: Value, rules: Value, options: &[&str]) -> Server {
    std::fs::write(folder.join("rules.yaml"), json!({"groups": [{"name": "stock", "rules": rules}]}).to_string())
        .unwrap();
    config["rule_files"] = json!(["rules.yaml"]);
    for interval in ["scrape_interval", "evaluation_interval"] {
        if config["global"][interval].is_null() {
            config["global"][interval] = "1s".into();
        }
    }
    Server::configured("prometheus", folder, &config, &[&["--storage.tsdb.path=prometheus"], options].concat())
}

fn scrape_job(name: &str, address: &str, labels: Value) -> Value {
    json!({"job_name": name, "honor_labels": true, "static_configs": [{"targets": [address], "labels": labels}]})
}

fn silent_alertmanager(folder: &Path) -> Server {
    Server::alertmanager(folder, &json!({"route": {"receiver": "nobody"}, "receivers": [{"name": "nobody"}]}))
}

fn firing_at(alertmanager: &Server) -> Vec<Value> {
    serde_json::from_value(http::get_json(&alertmanager.url("/api/v2/alerts")).unwrap()).unwrap()
}

fn cause_in(alert: &Value) -> &str {
    alert["annotations"]["kubecause"].as_str().unwrap_or_default()
}
