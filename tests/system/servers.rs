//! A real Prometheus and a real Alertmanager, on free loopback ports.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use kubecause_harness::process::{Daemon, run};
use kubecause_harness::{eventually, http};
use serde_json::{Value, json};

use crate::kubecause;

pub struct Server {
    pub address: String,
    pub daemon: Daemon,
}

pub fn free_address() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

impl Server {
    /// `command` gets the address to listen on. Returns once `ready_path` answers.
    pub fn start(log: &Path, ready_path: &str, command: impl FnOnce(&str) -> Command) -> Self {
        let address = free_address();
        let daemon = Daemon::start(&mut command(&address), log);
        eventually(90, || http::get(&format!("http://{address}{ready_path}")));
        Self { address, daemon }
    }

    pub fn demo(folder: &Path, options: &[&str]) -> Self {
        Self::start(&folder.join("demo.log"), "/readyz", |address| {
            let mut command = kubecause(&["demo", "--web.listen-address", address]);
            command.args(options);
            command
        })
    }

    pub fn alertmanager(folder: &Path, config: &Value) -> Self {
        Self::configured("alertmanager", folder, config, &["--storage.path=alertmanager", "--cluster.listen-address="])
    }

    /// `targets` are its `static_configs`. With an Alertmanager, it has the rules that `kubecause rules OPTIONS` prints.
    pub fn prometheus(folder: &Path, targets: Value, alerting: Option<(&Self, &[&str])>) -> Self {
        let mut config = json!({
            "global": {"scrape_interval": "5s"},
            "scrape_configs": [{"job_name": "kubecause", "honor_labels": true, "static_configs": targets}],
        });
        if let Some((alertmanager, options)) = alerting {
            std::fs::write(folder.join("rules.yaml"), run(kubecause(&["rules"]).args(options))).unwrap();
            config["rule_files"] = json!(["rules.yaml"]);
            config["alerting"] = json!({"alertmanagers": [{"static_configs": [{"targets": [alertmanager.address]}]}]});
        }
        Self::configured("prometheus", folder, &config, &["--storage.tsdb.path=prometheus"])
    }

    pub fn configured(name: &str, folder: &Path, config: &Value, options: &[&str]) -> Self {
        std::fs::write(folder.join(format!("{name}.yaml")), config.to_string()).unwrap();
        Self::start(&folder.join(format!("{name}.log")), "/-/ready", |address| {
            let mut command = Command::new(name);
            command.current_dir(folder).args(options);
            command.args([format!("--config.file={name}.yaml"), format!("--web.listen-address={address}")]);
            command
        })
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// The rows of a PromQL query.
    pub fn query(&self, query: &str) -> Vec<Value> {
        let encoded = form_urlencoded::Serializer::new(String::new()).append_pair("query", query).finish();
        let answer = http::get_json(&self.url(&format!("/api/v1/query?{encoded}")));
        answer.unwrap_or_else(|error| panic!("{query}: {error}"))["data"]["result"].as_array().unwrap().clone()
    }
}
