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
        let receiver = Receiver::listen(RECEIVER);
        let findings = json!({"matchers": ["finding =~ \".+\""], "receiver": "test"});
        let config = json!({
            "route": {"receiver": "nobody", "group_by": ["finding"], "group_wait": "1s", "group_interval": "2s", "routes": [findings]},
            "receivers": [{"name": "nobody"}, {"name": "test", "webhook_configs": [{"url": format!("http://{RECEIVER}/")}]}],
        });
        let alertmanager = Server::alertmanager(&lab.folder, &config);
        let targets: Vec<String> = exporter_ports.iter().map(|port| format!("127.0.0.1:{port}")).collect();
        let prometheus =
            Server::prometheus(&lab.folder, json!([{"targets": targets}]), Some((&alertmanager, &["--wait", "45s"])));
        Self { receiver, prometheus, _alertmanager: alertmanager }
    }

    pub fn query(&self, metric: &str) -> Vec<Value> {
        self.prometheus.query(metric)
    }
}
