//! What `kubecause serve` costs in a large cluster, beside kube-state-metrics. `docs/performance.md` has the method.

mod activity;
mod app;
mod delay;
mod exporter;
mod extras;
mod objects;
mod phases;
mod servers;

use std::path::PathBuf;

use clap::Parser;

use activity::{Cluster, Loss, marker};
use exporter::Exporter;
use phases::Bench;
use servers::generated::Generated;
use servers::real::Real;
use servers::{Server, write_all};

/// Measures kubecause in a large cluster. Linux only
#[derive(Parser)]
struct Options {
    /// How many pods the cluster has
    #[arg(long, default_value = "15000", value_parser = clap::value_parser!(u32).range(300..))]
    pods: u32,
    /// The real one needs root, and `source tests/tools; provide_lab`
    #[arg(long, default_value = "real")]
    server: ServerKind,
    /// A kube-state-metrics binary to compare with
    #[arg(long, value_name = "FILE")]
    kube_state_metrics: Option<PathBuf>,
    /// The binary to measure, if not this build's
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_kubecause"))]
    kubecause: PathBuf,
    /// What to measure after the first sync
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "idle,steady,relist,delay,churn,nodes-deleted,nodes-unreachable"
    )]
    phases: Vec<Phase>,
    /// How long each load lasts
    #[arg(long, default_value = "150", value_parser = clap::value_parser!(u32).range(30..))]
    seconds: u32,
    /// How often the churn replaces every pod
    #[arg(long, default_value = "3")]
    rollouts: usize,
    /// cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ServerKind {
    Real,
    Generated,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Phase {
    Idle,
    Steady,
    Relist,
    Delay,
    Churn,
    NodesDeleted,
    NodesUnreachable,
}

fn main() {
    let options = Options::parse();
    let server: Box<dyn Server> = match options.server {
        ServerKind::Real => Box::new(Real::new()),
        ServerKind::Generated => Box::new(Generated::new()),
    };
    let cluster = Cluster::new(options.pods as usize);
    let mut pod_bytes = 0;
    let is_pod = |write: &objects::Write| write.kind == objects::Kind::Pods;
    let weigh =
        |write: &objects::Write| pod_bytes += write.json.as_ref().filter(|_| is_pod(write)).map_or(0, String::len);
    write_all(&*server, cluster.at_rest().inspect(weigh));
    server.restart(marker(0).deleted());
    println!("{} pods of {} bytes each\n", options.pods, pod_bytes / options.pods as usize);
    println!("| | kubecause | kube-state-metrics | ratio |\n|---|---|---|---|");

    let logs = tempfile::tempdir().unwrap();
    let mut bench = Bench { server: &*server, cluster, exporters: Vec::new(), seconds: options.seconds as usize };
    let ours = || Exporter::kubecause(&options.kubecause, server.kubeconfig(), logs.path());
    match &options.kube_state_metrics {
        Some(binary) => {
            bench.first_sync(&[&ours, &|| Exporter::kube_state_metrics(binary, server.kubeconfig(), logs.path())])
        }
        None => bench.first_sync(&[&ours]),
    }
    for phase in options.phases {
        if !matches!(phase, Phase::Idle | Phase::Steady | Phase::Relist) {
            bench.exporters.truncate(1);
        }
        match phase {
            Phase::Idle => bench.idle(),
            Phase::Steady => bench.steady_state(),
            Phase::Relist => bench.relist(),
            Phase::Delay => bench.delay(),
            Phase::Churn => bench.churn(options.rollouts),
            Phase::NodesDeleted => bench.storm(Loss::Deleted),
            Phase::NodesUnreachable => bench.storm(Loss::Unreachable),
        }
    }
}
