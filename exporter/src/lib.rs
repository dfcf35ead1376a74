//! kubecause says why things in Kubernetes are stuck. `docs/architecture.md` has the map.
//!
//! **This library is not a public API.** It is the body of the `kubecause` program, and any release may change it.
//! What stays stable is the command line, the HTTP routes, the JSON and the metrics.

mod access;
mod alertmanager;
mod allocator;
mod cli;
mod commands;
mod diagnosis;
mod engine;
mod facts;
mod http_client;
pub mod kinds;
mod logging;
mod measures;
mod outputs;
mod report;
mod server;
mod sidecar;
mod sources;
#[cfg(target_os = "linux")]
mod tap;
#[cfg(test)]
mod tests;
mod text;

use std::process::ExitCode;

use anyhow::Result;

use cli::Command;
use commands::{check, dashboards, demo, diagnose, explain, mcp, record, rules, serve};

const COULD_NOT_DO_ITS_JOB: u8 = 2;
const MOST_ERROR_CHARS: usize = 1000;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let cli = cli::parse();
    logging::start(&cli.log, matches!(cli.command, Command::Diagnose(_) | Command::Explain(_) | Command::Mcp(_)));
    run(cli.command).unwrap_or_else(|error| {
        eprintln!("kubecause: {}", text::one_line(&format!("{error:#}"), MOST_ERROR_CHARS));
        ExitCode::from(COULD_NOT_DO_ITS_JOB)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    // Capabilities belong to threads, so the tap must give up its own before there is a second one.
    if let Command::Tap(options) = command {
        return commands::tap::run(options).map(|()| ExitCode::SUCCESS);
    }
    allocator::keep_large_blocks_apart();
    // Each thread has its own allocator arena, so memory must not grow with the host's cores. Evaluating and
    // rendering have threads of their own, and a worker would only pass each watch event back and forth.
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(6).enable_all().build()?;
    runtime.block_on(async {
        match command {
            Command::Diagnose(options) => return diagnose::run(options).await,
            Command::Explain(options) => return explain::run(options).await,
            Command::Check(options) => return check::run(options).await,
            Command::Mcp(options) => mcp::run(options).await?,
            Command::Serve(options) => serve::run(options).await?,
            Command::Demo(options) => demo::run(options).await?,
            Command::Record(options) => record::run(options).await?,
            Command::Rules(options) => rules::run(&options)?,
            Command::Dashboards(options) => dashboards::run(&options)?,
            Command::Completions { shell } => commands::print(cli::completions(shell))?,
            Command::Tap(_) => unreachable!("it runs without this runtime"),
        }
        Ok(ExitCode::SUCCESS)
    })
}
