//! A real Prometheus with the shipped rules, and a real Alertmanager that notifies us.

use std::process::Command;

use kubecause_harness::http::{self, Receiver};
use kubecause_harness::lab::Lab;
use kubecause_harness::process::{Daemon, run};
use serde_json::Value;

use crate::kubecause;

const PROMETHEUS: &str = "127.0.0.1:9090";
const ALERTMANAGER: &str = "127.0.0.1:9093";
const RECEIVER: &str = "127.0.0.1:9094";

pub struct Paging {
    pub receiver: Receiver,
    _daemons: [Daemon; 2],
}

impl Paging {
    pub fn start(lab: &Lab, exporter_ports: &[u16]) -> Self {
        let rules = lab.write("rules.yaml", &run(&mut kubecause(&["rules", "--wait", "45s"])));
        let targets: Vec<String> = exporter_ports.iter().map(|port| format!("127.0.0.1:{port}")).collect();
        let prometheus_config = lab.write(
            "prometheus.yaml",
            &format!(
                "global: {{scrape_interval: 5s, evaluation_interval: 5s}}\n\
                 rule_files: [{rules:?}]\n\
                 scrape_configs: [{{job_name: kubecause, static_configs: [{{targets: {targets:?}}}]}}]\n\
                 alerting: {{alertmanagers: [{{static_configs: [{{targets: [{ALERTMANAGER:?}]}}]}}]}}\n"
            ),
        );
        let alertmanager_config = lab.write(
            "alertmanager.yaml",
            &format!(
                "route: {{receiver: test, group_by: [finding], group_wait: 1s, group_interval: 2s}}\n\
                 receivers: [{{name: test, webhook_configs: [{{url: 'http://{RECEIVER}/'}}]}}]\n"
            ),
        );
        let start = |name: &str, address: &str, options: &[String]| {
            let mut command = Command::new(name);
            command.arg(format!("--web.listen-address={address}")).args(options);
            lab.start(name, &mut command, &format!("http://{address}/-/ready"))
        };
        let folder = lab.folder.display();
        let receiver = Receiver::listen(RECEIVER);
        let alertmanager = start(
            "alertmanager",
            ALERTMANAGER,
            &[
                format!("--config.file={}", alertmanager_config.display()),
                format!("--storage.path={folder}/alertmanager"),
                "--cluster.listen-address=".into(),
            ],
        );
        let prometheus = start(
            "prometheus",
            PROMETHEUS,
            &[
                format!("--config.file={}", prometheus_config.display()),
                format!("--storage.tsdb.path={folder}/prometheus"),
            ],
        );
        Self { receiver, _daemons: [alertmanager, prometheus] }
    }

    pub fn query(&self, metric: &str) -> Vec<Value> {
        let answer = http::get_json(&format!("http://{PROMETHEUS}/api/v1/query?query={metric}")).unwrap();
        answer["data"]["result"].as_array().unwrap().clone()
    }
}
