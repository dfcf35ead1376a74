//! `kubecause rules`

use anyhow::Result;
use jiff::SignedDuration;

use crate::diagnosis::causes;
use crate::outputs::rules::{self, Format, Wait};
use crate::text::list;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(short, long, value_name = "FORMAT", default_value = "plain")]
    output: Format,

    /// How long a fault must last before it alerts: 5m for every cause, or quota_exceeded=15m for one
    #[arg(long, value_name = "[CAUSE=]DURATION", value_parser = parse_wait)]
    wait: Vec<Wait>,
}

pub fn run(options: &Options) -> Result<()> {
    super::print(rules::render(options.output, &options.wait))
}

fn parse_wait(text: &str) -> Result<Wait, String> {
    let alerting = || causes::all().filter(|cause| cause.wait.is_some());
    let (cause, duration) = match text.split_once('=') {
        Some((id, duration)) => {
            let unknown =
                || format!("the causes that alert are {}", list(alerting().map(|cause| cause.id), usize::MAX));
            (Some(alerting().find(|cause| cause.id == id).ok_or_else(unknown)?), duration)
        }
        None => (None, text),
    };
    let duration = duration.parse::<SignedDuration>().ok().filter(|duration| !duration.is_negative());
    Ok(Wait { cause, duration: duration.ok_or("write a duration such as 90s, 5m or 1h")? })
}
