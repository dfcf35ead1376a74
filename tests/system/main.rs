//! The real binary against real programs. `tests/run` provides them.

mod access;
mod alert_routing;
mod alert_sidecar;
mod alert_storm;
mod annotation_rules;
mod availability_zone;
mod bad_upgrade;
mod broken_service_causes;
mod browser;
mod causes;
mod chart;
mod check;
mod dashboards;
mod demo;
mod faults;
mod gate;
mod guards;
mod incidents;
mod install;
mod kinds;
mod page;
mod paging;
mod quota_arithmetic;
mod rules;
mod servers;
mod staging;
mod stock_alerts;
#[cfg(target_os = "linux")]
mod tap;
mod upgrade;

use std::path::Path;
use std::process::Command;

use kubecause_harness::http;
use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use serde_json::Value;

const API_SERVER: &str = "https://127.0.0.1:6443";
/// The scenarios' taps have it too.
const TAP_SECRET: &str = "known-to-the-whole-lab";

fn kubecause(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kubecause"));
    command.args(arguments).env("KUBECAUSE_TAP_SECRET", TAP_SECRET);
    // Where the tests themselves run in a pod, its defaults must not apply.
    command.env_remove("KUBERNETES_SERVICE_HOST");
    command
}

/// The exit code of `diagnose -o json`, and its report.
fn diagnose(arguments: &[&str]) -> (i32, Value) {
    let output = kubecause(&["diagnose", "-o", "json"]).args(arguments).output().unwrap();
    let report = serde_json::from_slice(&output.stdout);
    (output.status.code().unwrap(), report.unwrap_or_else(|_| String::from_utf8_lossy(&output.stderr).into()))
}

/// `kubecause serve`. Each lab has its own network, so its tests can use fixed ports.
struct Exporter {
    daemon: Daemon,
    url: String,
}

impl Exporter {
    /// Returns once it listens, which may be before it is ready.
    fn start(lab: &Lab, kubeconfig: &Path, port: u16, options: &[&str]) -> Self {
        let (address, url) = (format!("127.0.0.1:{port}"), format!("http://127.0.0.1:{port}"));
        let mut command = kubecause(&["serve", "--web.listen-address", &address]);
        command.arg("--kubeconfig").arg(kubeconfig).args(options);
        Self { daemon: lab.start(&format!("kubecause-{port}"), &mut command, &format!("{url}/healthz")), url }
    }

    fn get(&self, path: &str) -> Result<String, String> {
        http::get(&format!("{}{path}", self.url))
    }

    fn metrics(&self) -> String {
        self.get("/metrics").unwrap()
    }

    fn report(&self) -> Value {
        serde_json::from_str(&self.get("/api/v1/findings").unwrap()).unwrap()
    }
}
