//! Whether the CPU of `kubecause diagnose` grows in step with clusters of awkward shapes.
//! `docs/performance.md` has the method.

mod dump;
mod shapes;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use clap::Parser;
use kubecause_harness::read;
use kubecause_harness::scenario::findings;

use dump::Dump;
use shapes::{Findings, SHAPES, Shape};

/// How many times the CPU that ten times the size may cost.
const MOST_GROWTH: f64 = 12.0;
/// The kernel counts in hundredths of a second, so a short run is repeated until this much is used.
const LEAST_CPU_SECONDS: f64 = 0.5;

/// Measures each shape at one size and at ten times that. Linux only
#[derive(Parser)]
struct Options {
    /// The smaller size
    #[arg(long, default_value = "300", value_parser = clap::value_parser!(u32).range(100..))]
    size: u32,
    /// Only these
    #[arg(long, value_delimiter = ',', value_parser = SHAPES.map(|shape| shape.name))]
    shapes: Vec<String>,
    /// The binary to measure, if not this build's
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_kubecause"))]
    kubecause: PathBuf,
    /// Leave the dumps in this folder, to profile with
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    let (options, scratch) = (Options::parse(), tempfile::tempdir().unwrap());
    let sizes = [1, 10].map(|times| times * options.size as usize);
    println!("| Shape | CPU at {}, s | At {}, s | Factor | Findings |\n|---|---|---|---|---|", sizes[0], sizes[1]);
    let mut misses = Vec::new();
    for shape in SHAPES.iter().filter(|shape| options.shapes.is_empty() || options.shapes.contains(&shape.name.into()))
    {
        let [(small, _), (large, found)] = sizes.map(|size| {
            let file = options.keep.as_deref().unwrap_or(scratch.path()).join(format!("{}-{size}.json", shape.name));
            write(shape, size, &file);
            let (cpu, found) = measure(&options.kubecause, &file);
            let right = match shape.findings {
                Findings::None => 0,
                Findings::One => 1,
                Findings::OneEach => size,
            };
            misses.extend(
                (found != right).then(|| format!("{} at {size} has {found} findings, not {right}", shape.name)),
            );
            (cpu, found)
        });
        println!("| `{}` | {small:.3} | {large:.2} | {:.1} | {found} |", shape.name, large / small);
        misses.extend((large / small > MOST_GROWTH).then(|| format!("{} grows faster than its size", shape.name)));
    }
    misses.iter().for_each(|miss| eprintln!("{miss}"));
    if misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn write(shape: &Shape, size: usize, file: &Path) {
    let mut dump = Dump::new();
    (shape.fill)(&mut dump, size);
    std::fs::write(file, dump.finish()).unwrap();
}

/// The CPU seconds of one run, and how many findings above `info` it has.
fn measure(kubecause: &Path, file: &Path) -> (f64, usize) {
    let before = cpu_seconds_of_children();
    for runs in 1.. {
        let mut command = Command::new(kubecause);
        let output =
            command.args(["diagnose", "-o", "json", "-f"]).arg(file).stderr(Stdio::inherit()).output().unwrap();
        let used = cpu_seconds_of_children() - before;
        if used >= LEAST_CPU_SECONDS {
            let report = serde_json::from_slice(&output.stdout).unwrap();
            return (used / f64::from(runs), findings(&report).iter().filter(|it| it["severity"] != "info").count());
        }
    }
    unreachable!()
}

fn cpu_seconds_of_children() -> f64 {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = read("/proc/self/stat");
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    fields.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
}
