//! `kubecause diagnose`

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use jiff::Timestamp;

use super::gate::{self, Patience};
use super::inputs::Inputs;
use super::look::{Look, Privacy};
use super::release::{Parts, Release};
use super::target::{self, Target};
use crate::engine::Engine;
use crate::facts::{Name, Pod, Source, Why};
use crate::outputs::terminal::Terminal;
use crate::outputs::{markdown, metrics, page};
use crate::report::{Policy, Report};
use crate::sources::files;
use crate::text::one_line;

const MOST_NOTE_CHARS: usize = 1000;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Exit status: 0 if nothing is at warning or above, 1 if something is, 2 if it could not tell.\n\
                        With --wait: 0 if the release comes up and stays up, 1 if it cannot or the time is up."
)]
pub struct Options {
    /// Only what is wrong with, or holds up, this object
    #[arg(value_name = "KIND/NAME")]
    target: Option<String>,

    /// The object's name, after a KIND alone
    #[arg(value_name = "NAME")]
    target_name: Option<String>,

    /// Only what is wrong in, or holds up, this namespace [default: all]
    #[arg(short, long, value_name = "NS")]
    namespace: Option<String>,

    /// Only what is wrong with, or holds up, the workloads and Services that have these labels
    #[arg(short = 'l', long = "selector", value_name = "SELECTOR", conflicts_with = "target")]
    labels: Option<String>,

    /// Only what is wrong with, or holds up, this Helm release
    #[arg(long, value_name = "NAME", conflicts_with_all = ["target", "labels"])]
    release: Option<String>,

    /// Only the finding whose id begins like this
    #[arg(long, value_name = "ID", conflicts_with = "wait")]
    finding: Option<String>,

    /// Read kubectl's YAML or JSON, a folder or an archive of them, or a recording, instead of a cluster; - is standard input.
    /// With --wait, the manifests whose objects to follow
    #[arg(short = 'f', long = "filename", value_name = "FILE|DIR")]
    files: Vec<PathBuf>,

    /// Judge the files at this time, such as 2026-12-25T09:00:00Z [default: the newest time in them]
    #[arg(long, value_name = "TIME", requires = "files")]
    at: Option<Timestamp>,

    /// Follow KIND/NAME, -n, -l, --release or -f for up to this long, such as 10m, and stop as soon as waiting cannot help [default: look once]
    #[arg(long, value_name = "DURATION", env = "KUBECAUSE_WAIT", conflicts_with_all = ["at", "save"])]
    wait: Option<jiff::SignedDuration>,

    /// How long new pods must stay ready, without a restart, for --wait to pass [default: 45s, or what is left of --wait]
    #[arg(long, value_name = "DURATION", requires = "wait")]
    soak: Option<jiff::SignedDuration>,

    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Output,

    /// Also write all that was seen, without env values and other private fields, for -f
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    privacy: Privacy,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    policy: Policy,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Output {
    Text,
    Json,
    Metrics,
    Markdown,
    Html,
}

impl Options {
    fn target(&self) -> Result<Option<Target>> {
        let text = match (&self.target, &self.target_name) {
            (None, _) => return Ok(None),
            (Some(whole), None) => whole.clone(),
            (Some(kind), Some(name)) if !kind.contains('/') && !name.contains('/') => format!("{kind}/{name}"),
            _ => bail!("name one object, as KIND/NAME or KIND NAME"),
        };
        text.parse().map(Some).map_err(|hint| anyhow!("{text} names no object: {hint}"))
    }

    /// The parts that -l or --release choose.
    fn chosen_parts(&self) -> Result<Option<Parts>> {
        let Some(text) = self.labels.clone() else {
            return Ok(self.release.as_deref().map(|name| Parts::Helm(name.into())));
        };
        let selector = text.parse().map_err(|problem| anyhow!("--selector: {problem}"))?;
        Ok(Some(Parts::Labelled { selector, text }))
    }

    fn parts_to_follow(&self, target: Option<Target>) -> Result<Parts> {
        let workload = target.clone().filter(|target| target.as_namespace().is_none()).map(Parts::Workload);
        Ok(match (workload.or(self.chosen_parts()?), self.files.is_empty()) {
            (Some(parts), true) => parts,
            (Some(_), false) => {
                bail!("with --wait, -f names what to follow, so give no KIND/NAME, -l or --release with it")
            }
            (None, false) => Parts::Declared(files::manifests::declared_in(&self.files)?),
            (None, true) if target.is_some() || self.namespace.is_some() => Parts::WholeNamespace,
            (None, true) => bail!("--wait needs something to follow: KIND/NAME, -n, -l, --release or -f"),
        })
    }
}

pub async fn run(mut options: Options) -> Result<ExitCode> {
    if matches!(options.output, Output::Markdown | Output::Html) {
        options.privacy.quote_only_if_asked();
    }
    options.privacy.apply(&mut options.inputs, &mut options.policy);
    let target = options.target()?;
    let namespace =
        namespace_asked_for(&options.inputs, target.as_ref(), options.namespace.as_deref().map(Name::from))?;
    if let Some(wait) = options.wait {
        let release = Release { parts: options.parts_to_follow(target)?, namespace };
        let patience = Patience { wait, soak: options.soak };
        let (status, report) = gate::wait(options.inputs, release, patience, options.policy.quotes_logs).await?;
        match options.output {
            // The progress lines have said all that there is.
            Output::Text if report.findings.is_empty() => {}
            Output::Markdown => super::print(markdown::release(&status, &report))?,
            Output::Html => super::print(page::document(&report, Some(&status)))?,
            _ => print(report, options.output, false)?,
        }
        return Ok(ExitCode::from(u8::from(!status.is_up())));
    }
    let Options { inputs, policy, files, at, save, .. } = &options;
    let look = Look { inputs, policy, files, at: *at, save: save.as_deref() };
    let Diagnosis { mut report, notes, sight } =
        Diagnosis::of(&look, target, namespace, options.chosen_parts()?).await?;
    options.finding.iter().try_for_each(|id| target::pick(&mut report, id))?;
    let has_trouble = report.has_trouble();
    let sight = if has_trouble { Ok(()) } else { sight };
    // Hints are worth showing, but do not make a blind look an all-clear.
    if sight.is_ok() || !report.findings.is_empty() {
        print(report, options.output, true)?;
        notes.iter().for_each(|note| eprintln!("{}", one_line(note, MOST_NOTE_CHARS)));
    }
    sight.map(|()| ExitCode::from(u8::from(has_trouble)))
}

/// A target that is a namespace beats the one that was named beside it.
pub(super) fn namespace_asked_for(
    inputs: &Inputs,
    target: Option<&Target>,
    named: Option<Name>,
) -> Result<Option<Name>> {
    let named_by_target = target.and_then(Target::as_namespace).cloned();
    let namer = if named_by_target.is_some() { "the target" } else { "-n" };
    let (namespace, scope) = (named_by_target.or(named), inputs.namespaces.scope()?);
    if let Some(namespace) = namespace.as_ref().filter(|namespace| !scope.contains(namespace)) {
        bail!("{namer} names {namespace}, which --namespaces or --namespaces-denylist leaves out");
    }
    Ok(namespace)
}

/// What one look shows of what was asked about.
pub(super) struct Diagnosis {
    pub report: Report,
    /// On the files that were read.
    pub notes: Vec<String>,
    /// An error if a lack of trouble would prove nothing.
    pub sight: Result<()>,
}

impl Diagnosis {
    pub async fn of(
        look: &Look<'_>,
        mut target: Option<Target>,
        namespace: Option<Name>,
        parts: Option<Parts>,
    ) -> Result<Self> {
        let (mut engine, now, notes) = look.take(&mut target, namespace.as_ref()).await?;
        let mut report = engine.final_report(now);
        target::narrow(&mut report, &engine.view(now), target.as_ref(), namespace.as_ref())?;
        report.asked_about = scope(target.as_ref(), parts.as_ref(), namespace.as_ref());
        if let Some(parts) = parts {
            Release { parts, namespace: namespace.clone() }.narrow(&mut report, &engine.view(now))?;
        }
        let sight = check_sight(&report, &engine, namespace.as_ref());
        Ok(Self { report, notes, sight })
    }
}

/// "deploy/web in namespace shop"
fn scope(target: Option<&Target>, parts: Option<&Parts>, namespace: Option<&Name>) -> Option<String> {
    let objects = match parts {
        Some(Parts::Labelled { text, .. }) => Some(format!("the labels {text}")),
        Some(Parts::Helm(name)) => Some(format!("Helm release {name}")),
        _ => target.filter(|target| target.as_namespace().is_none()).map(Target::to_string),
    };
    let terms = Vec::from_iter(objects.into_iter().chain(namespace.map(|name| format!("namespace {name}"))));
    (!terms.is_empty()).then(|| terms.join(" in "))
}

/// `can_pick` is whether --finding goes with the other options.
fn print(report: Report, output: Output, can_pick: bool) -> Result<()> {
    match output {
        Output::Text => super::print(Terminal(&report).on(super::screen(), can_pick)),
        Output::Json => super::print(serde_json::to_string_pretty(&report)? + "\n"),
        Output::Markdown => super::print(markdown::report(&report)),
        Output::Html => super::print(page::document(&report, None)),
        Output::Metrics => super::print(metrics::render(Arc::new(report), metrics::Format::Text)?),
    }
}

/// Finding nothing means nothing if the pods could not be seen.
fn check_sight(report: &Report, engine: &Engine, namespace: Option<&Name>) -> Result<()> {
    if namespace.is_some_and(|name| !engine.view(report.time).in_namespace::<Pod>(name).is_unknown()) {
        return Ok(());
    }
    if let Some(blind) = report.blind.iter().find(|blind| blind.source == Source::Pods) {
        match blind.blindness.why {
            Why::NotInFiles => bail!(
                "the files hold no pods, so nothing can be ruled out: add them with `kubectl get pods -A -o yaml`"
            ),
            Why::Forbidden if namespace.is_none() && report.only_namespaces.is_empty() => {
                bail!("not allowed to list pods in all namespaces: name one of yours with -n")
            }
            why => bail!("cannot see pods ({why}), so nothing can be ruled out: {}", blind.blindness.detail),
        }
    }
    match namespace {
        Some(namespace) => bail!("the files hold no pods of namespace {namespace}"),
        None => Ok(()),
    }
}
