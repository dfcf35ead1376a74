//! A real Prometheus with the shipped rules, and a real Alertmanager that notifies us of findings.

use kubecause_harness::http::Receiver;
use kubecause_harness::lab::Lab;
use serde_json::{Value, json};

use crate::servers::Server;

const RECEIVER: &str = "127.0.0.1:9094";

pub struct Paging {
    pub receiver: Receiver,
    prometheus: Server,
    _alertmanager: Server,
}

impl Paging {
    pub fn start(lab: &Lab, exporter_ports: &[u16]) -> Self {
        let targets: Vec<String> = exporter_ports.iter().map(|port| format!("127.0.0.1:{port}")).collect();
        Self::around(lab, |alertmanager| {
            Server::prometheus(&lab.folder, json!([{"targets": targets}]), Some((alertmanager, &["--wait", "45s"])))
        })
    }

    /// `config` has Prometheus' rule files and its scrapes, which may ask the Kubernetes API for their targets.
    pub fn with_config(lab: &Lab, mut config: Value) -> Self {
        Self::around(lab, |alertmanager| {
            config["alerting"] = json!({"alertmanagers": [{"static_configs": [{"targets": [alertmanager.address]}]}]});
            Server::configured("prometheus-with-discovery", &lab.folder, &config, &["--storage.tsdb.path=prometheus"])
        })
    }

    fn around(lab: &Lab, prometheus: impl FnOnce(&Server) -> Server) -> Self {
        let receiver = Receiver::listen(RECEIVER);
        let findings = json!({"matchers": ["finding =~ \".+\""], "receiver": "test"});
        let config = json!({
            "route": {"receiver": "nobody", "group_by": ["finding"], "group_wait": "1s", "group_interval": "2s", "routes": [findings]},
            "receivers": [{"name": "nobody"}, {"name": "test", "webhook_configs": [{"url": format!("http://{RECEIVER}/")}]}],
        });
        let alertmanager = Server::alertmanager(&lab.folder, &config);
        Self { receiver, prometheus: prometheus(&alertmanager), _alertmanager: alertmanager }
    }

    pub fn query(&self, metric: &str) -> Vec<Value> {
        self.prometheus.query(metric)
    }
}
