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
use crate::report::explain::naming::subject_of;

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
    let cluster = explain.cluster();
    let (alerts, namespace) = if labels.is_empty() {
        let hint = "give an alert's labels, such as namespace=shop pod=api-1, or --alertmanager.url for all that fires";
        ensure!(!explain.alertmanagers.urls.is_empty(), hint);
        (alertmanager::firing(&Endpoint::all(&explain.alertmanagers)?).await?, None)
    } else {
        let labels = parse_labels(&labels.join(" "));
        ensure!(!labels.is_empty(), "write each label as NAME=VALUE. To ask about an object, use diagnose");
        let namespace = subject_of(&labels).map(|subject| subject.namespace).filter(|name| !name.is_empty());
        let namespace = namespace.map(Name::from);
        (vec![cluster.assumed_for(labels)], namespace)
    };
    let mut policy = Policy::default();
    privacy.apply(&mut inputs, &mut policy);
    let look = Look { inputs: &inputs, policy: &policy, files: &files, at: None, save: None };
    let (mut engine, now, _) = look.take(&mut None, namespace.as_ref()).await?;
    let report = engine.final_report(now);
    let explanation = Explanation::new(&report, &cluster, alerts, &explain.kubecause_url);
    if explanation.is_at_a_loss() && !report.can_see(Source::Pods) {
        bail!("cannot see pods, so no cause can be ruled out: `kubecause diagnose` says why");
    }
    match output {
        Output::Text => super::print(explanation.on(super::screen()))?,
        Output::Json => super::print(serde_json::to_string_pretty(&explanation)? + "\n")?,
    }
    Ok(ExitCode::from(u8::from(explanation.is_at_a_loss())))
}
