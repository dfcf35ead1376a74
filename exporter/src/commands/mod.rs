//! The commands: each wires sources to the engine, and the engine to outputs.

mod alerting;
pub mod check;
mod crash_logs;
pub mod dashboards;
pub mod demo;
pub mod diagnose;
pub mod explain;
pub mod gate;
mod inputs;
mod judged;
mod label_sets;
mod live;
mod look;
pub mod mcp;
mod pace;
pub mod record;
pub mod release;
pub mod rules;
pub mod serve;
pub mod tap;
pub mod target;
mod web;

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use terminal_size::{Height, Width};

use crate::outputs::terminal::Screen;

/// Prints with colour only where that is wanted. A reader that has gone, such as `head`, is fine.
pub fn print(text: impl Display) -> Result<()> {
    match anstream::stdout().write_all(text.to_string().as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// None unless standard output is a terminal that tells its size.
fn screen() -> Option<Screen> {
    let (Width(columns), Height(rows)) = terminal_size::terminal_size_of(std::io::stdout())?;
    Some(Screen { columns: columns.into(), rows: rows.into() })
}

/// Completes on SIGTERM or Ctrl-C. The signals are caught from this call on.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
        Ok(async move {
            tokio::select! {
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
        })
    }
    #[cfg(not(unix))]
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
