//! A running exporter, and what the kernel says that it costs.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use kubecause_harness::process::Daemon;
use kubecause_harness::{ensure, http, read};
use serde_json::Value;

/// As Prometheus asks.
const ACCEPT: &str = "Accept: application/openmetrics-text;version=1.0.0;q=0.5,text/plain;version=0.0.4;q=0.3\r\n";

pub struct Exporter {
    pub name: &'static str,
    process: Daemon,
    address: SocketAddr,
    /// Where kube-state-metrics reports on itself.
    telemetry: Option<SocketAddr>,
}

fn free_addresses<const N: usize>() -> [SocketAddr; N] {
    std::array::from_fn(|_| TcpListener::bind("127.0.0.1:0").unwrap()).map(|listener| listener.local_addr().unwrap())
}

impl Exporter {
    pub fn kubecause(binary: &Path, kubeconfig: &Path, logs: &Path) -> Self {
        let [address] = free_addresses();
        let mut command = Command::new(binary);
        command.args(["serve", "--web.listen-address", &address.to_string(), "--kubeconfig"]).arg(kubeconfig);
        // As it is in a pod.
        command.env("KUBECAUSE_DISABLE_COMPRESSION", "true");
        let process = Daemon::start(&mut command, &logs.join("kubecause.log"));
        Self { name: "kubecause", process, address, telemetry: None }
    }

    pub fn kube_state_metrics(binary: &Path, kubeconfig: &Path, logs: &Path) -> Self {
        let [address, telemetry] = free_addresses();
        let mut command = Command::new(binary);
        command.args(["--host", "127.0.0.1", "--port", &address.port().to_string()]);
        command.args(["--telemetry-host", "127.0.0.1", "--telemetry-port", &telemetry.port().to_string()]);
        let process = Daemon::start(command.arg("--kubeconfig").arg(kubeconfig), &logs.join("kube-state-metrics.log"));
        Self { name: "kube-state-metrics", process, address, telemetry: Some(telemetry) }
    }

    /// Asked in a way that costs the exporter next to nothing.
    pub fn has_synced(&self) -> Result<(), String> {
        let Some(telemetry) = self.telemetry else {
            return http::get(&format!("http://{}/readyz", self.address)).map(drop);
        };
        // It watches a kind once it has stored the list.
        let text = http::get(&format!("http://{telemetry}/metrics"))?;
        let kinds = |verb: &str| {
            let family = format!("kube_state_metrics_{verb}_total");
            text.lines().filter(|line| line.starts_with(&family) && line.contains("success")).collect::<Vec<_>>()
        };
        let (listed, watched) = (kinds("list"), kinds("watch"));
        ensure(listed.len() == watched.len() && watched.concat().contains("v1.Pod\""), || watched.join("\n"))
    }

    /// How long a scrape takes, to its last byte, and how many bytes it has.
    pub fn scrape(&self) -> (Duration, u64) {
        let started = Instant::now();
        let mut answer = std::io::BufReader::with_capacity(1 << 18, self.ask("Accept-Encoding: gzip\r\n"));
        let bytes = std::io::copy(&mut answer, &mut std::io::sink()).unwrap();
        (started.elapsed(), bytes)
    }

    pub fn metrics(&self) -> String {
        let mut text = String::new();
        self.ask("").read_to_string(&mut text).unwrap();
        assert!(text.starts_with("HTTP/1.0 200"), "{} answers {text:.200}", self.name);
        text.drain(..text.find("\r\n\r\n").unwrap() + 4);
        text
    }

    pub fn report(&self) -> Value {
        let mut text = String::new();
        self.get("/api/v1/findings", "").read_to_string(&mut text).unwrap();
        serde_json::from_str(text.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    /// Of all its threads, in user and kernel mode.
    pub fn cpu_seconds(&self) -> f64 {
        const TICKS_PER_SECOND: f64 = 100.0;
        let stat = read(format!("/proc/{}/stat", self.process.pid()));
        let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
        fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
    }

    pub fn resident_mebibytes(&self) -> f64 {
        self.mebibytes("VmRSS:")
    }

    /// Since the last call.
    pub fn peak_mebibytes(&self) -> f64 {
        let peak = self.mebibytes("VmHWM:");
        std::fs::write(format!("/proc/{}/clear_refs", self.process.pid()), "5").unwrap();
        peak
    }

    fn mebibytes(&self, field: &str) -> f64 {
        let status = read(format!("/proc/{}/status", self.process.pid()));
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().unwrap() / 1024.0
    }

    fn ask(&self, headers: &str) -> TcpStream {
        self.get("/metrics", &format!("{ACCEPT}{headers}"))
    }

    /// HTTP/1.0 needs no decoding, so the time is the server's.
    fn get(&self, path: &str, headers: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.write_all(format!("GET {path} HTTP/1.0\r\nHost: localhost\r\n{headers}\r\n").as_bytes()).unwrap();
        stream
    }
}
