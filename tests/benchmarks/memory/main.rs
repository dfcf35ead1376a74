//! Peak memory of `kubecause serve` against a generated API server, through a relist of every kind:
//! `cargo bench --bench memory -- [PODS]`. Linux only.

mod api_server;
mod objects;

use std::process::Command;
use std::time::Instant;

use kubecause_harness::process::Daemon;
use kubecause_harness::scenario::findings;
use kubecause_harness::{ensure, eventually, http};
use serde_json::json;

use api_server::ApiServer;

fn main() {
    let pods = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(150_000);
    let server = ApiServer::start(pods);
    let folder = tempfile::tempdir().unwrap();
    let kubeconfig = json!({
        "current-context": "c",
        "clusters": [{"name": "c", "cluster": {"server": format!("http://{}", server.address)}}],
        "contexts": [{"name": "c", "context": {"cluster": "c"}}],
    });
    std::fs::write(folder.path().join("kubeconfig"), kubeconfig.to_string()).unwrap();
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut command = Command::new(env!("CARGO_BIN_EXE_kubecause"));
    command.args(["serve", "--kubeconfig", "kubeconfig", "--web.listen-address", &address]).current_dir(&folder);

    let started = Instant::now();
    let exporter = Daemon::start(&mut command, &folder.path().join("log"));
    let memory = |field: &str| {
        let status = kubecause_harness::read(format!("/proc/{}/status", exporter.pid()));
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u64>().unwrap() / 1024
    };
    eventually(600, || http::get(&format!("http://{address}/readyz")));
    println!("{pods} pods of {} bytes each", objects::generate("pods", 1).to_string().len());
    println!("ready after {:.0?}, with {} MiB resident", started.elapsed(), memory("VmRSS"));

    server.expire_watches();
    eventually(600, || ensure(server.has_been_relisted(), || "not relisted".into()));
    let report = eventually(60, || {
        let report = http::get_json(&format!("http://{address}/api/v1/findings"))?;
        ensure(report["blind"] == json!([]), || report["blind"].to_string()).map(|()| report)
    });
    let scrape = http::get(&format!("http://{address}/metrics")).unwrap();
    let series = scrape.lines().filter(|line| !line.starts_with('#')).count();
    println!("{} findings, {series} series", findings(&report).len());
    println!("peak through a relist: {} MiB", memory("VmHWM"));
}
