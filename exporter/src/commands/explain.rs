//! `kubecause explain`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};

use super::alerting::ExplainOptions;
use super::inputs::Inputs;
use super::label_sets::parse_labels;
use super::look::{Look, Privacy};
use crate::alertmanager::{self, Endpoint};
use crate::facts::{Name, Source};
use crate::outputs::explanation::Explanation;
use crate::report::Policy;
use crate::report::explain::AlertLabels;
use crate::report::explain::naming::subject_of;
use crate::text::is_object_name;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Exit status: 0 if it knows a cause or nothing fires, 1 if it knows none, 2 if it could not tell."
)]
pub struct Options {
    /// An alert's labels, such as namespace=shop pod=api-1, or pasted as {namespace="shop", pod="api-1"}.
    /// Without any, all that fires at --alertmanager.url
    #[arg(value_name = "LABEL=VALUE")]
    labels: Vec<String>,

    /// Read dumps or a recording instead of a cluster, as diagnose does
    #[arg(short = 'f', long = "filename", value_name = "FILE|DIR")]
    files: Vec<PathBuf>,

    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Output,

    #[command(flatten)]
    privacy: Privacy,
    #[command(flatten)]
    explain: ExplainOptions,
    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Output {
    Text,
    Json,
}

pub async fn run(Options { labels, files, output, privacy, explain, mut inputs }: Options) -> Result<ExitCode> {
    let labels = (!labels.is_empty()).then(|| parse_labels(&labels.join(" ")));
    let is_readable = labels.as_ref().is_none_or(|labels| !labels.is_empty());
    ensure!(is_readable, "write each label as NAME=VALUE. To ask about an object, use diagnose");
    let mut policy = Policy::default();
    privacy.apply(&mut inputs, &mut policy);
    let look = Look { inputs: &inputs, policy: &policy, files: &files, at: None, save: None };
    let print = |explanation: &Explanation| {
        match output {
            Output::Text => super::print(explanation.on(super::screen()))?,
            Output::Json => super::print(serde_json::to_string_pretty(explanation)? + "\n")?,
        }
        Ok(ExitCode::from(u8::from(explanation.is_at_a_loss())))
    };
    answer(&look, &explain, labels, print).await?
}

/// Explains the alert that has these labels, or without any, all that fires.
pub(super) async fn answer<T>(
    look: &Look<'_>,
    options: &ExplainOptions,
    labels: Option<AlertLabels>,
    show: impl FnOnce(&Explanation) -> T,
) -> Result<T> {
    let cluster = options.cluster();
    let (alerts, namespace) = if let Some(labels) = labels {
        let namespace = subject_of(&labels).map(|subject| subject.namespace).filter(|name| is_object_name(name));
        let namespace = namespace.map(Name::from);
        (vec![cluster.assumed_for(labels)], namespace)
    } else {
        let hint = "give an alert's labels, such as namespace=shop pod=api-1, or --alertmanager.url for all that fires";
        ensure!(!options.alertmanagers.urls.is_empty(), hint);
        (alertmanager::firing(&Endpoint::all(&options.alertmanagers)?).await?, None)
    };
    let (mut engine, now, _) = look.take(&mut None, namespace.as_ref()).await?;
    let report = engine.final_report(now);
    let explanation = Explanation::new(&report, &cluster, alerts, &options.kubecause_url);
    if explanation.is_at_a_loss() && !report.can_see(Source::Pods) {
        bail!("cannot see pods, so no cause can be ruled out: `kubecause diagnose` says why");
    }
    Ok(show(&explanation))
}
