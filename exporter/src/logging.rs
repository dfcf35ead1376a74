//! Our own log, on standard error.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Logging")]
pub struct LogOptions {
    /// error, warn, info or debug [default: info, or warn for diagnose]
    #[arg(long = "log.level", value_name = "LEVEL", env = "KUBECAUSE_LOG_LEVEL", global = true)]
    level: Option<LevelFilter>,

    /// How each line is written
    #[arg(
        long = "log.format",
        value_name = "FORMAT",
        default_value = "text",
        env = "KUBECAUSE_LOG_FORMAT",
        global = true
    )]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// A command whose output is read by a person keeps its own news out of that.
pub fn start(options: &LogOptions, is_quiet: bool) {
    let level = options.level.unwrap_or(if is_quiet { LevelFilter::WARN } else { LevelFilter::INFO });
    // Libraries stay silent: kube can log whole response bodies, env values included.
    let log = tracing_subscriber::registry().with(Targets::new().with_target(env!("CARGO_CRATE_NAME"), level));
    let layer = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    match options.format {
        Format::Text => log.with(layer).init(),
        Format::Json => log.with(layer.json().flatten_event(true)).init(),
    }
}
