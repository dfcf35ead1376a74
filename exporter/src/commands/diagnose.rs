//! `kubecause diagnose`

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use jiff::Timestamp;

use super::crash_logs::{self, Excerpts};
use super::gate::{self, Patience};
use super::inputs::Inputs;
use super::release::{Parts, Release};
use super::target::{self, Target};
use crate::engine::Engine;
use crate::facts::{Name, Pod, Source, Why};
use crate::outputs::metrics;
use crate::outputs::terminal::Terminal;
use crate::report::{Policy, Report};
use crate::sources::api::connect::{self, Cluster};
use crate::sources::api::custom::CustomKinds;
use crate::sources::api::snapshot;
use crate::sources::files;
use crate::sources::files::recording::{Draft, Recorder};
use crate::sources::readers::metadata::MetadataAccess;
use crate::sources::wire::Keep;
use crate::sources::{Batch, Wanted, expectations};
use crate::text::one_line;

const MOST_NOTE_CHARS: usize = 1000;
/// A log may name a Service whose own pods fail, and theirs the next.
const ROUNDS_OF_LOGS: usize = 3;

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

    /// When to quote the few lines of a failing container's log that matter, with credentials masked
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    excerpts: Excerpts,

    /// Also write all that was seen, without env values and other private fields, for -f
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Do not ask when the ConfigMaps and Secrets of failing pods were edited, nor for Helm's revisions. Their data is never asked for
    #[arg(long = "metadata.disable", env = "KUBECAUSE_METADATA_DISABLE")]
    no_metadata: bool,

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
    options.inputs.crash_logs.turn_on();
    options.inputs.config.tries_every_preset = true;
    options.policy.quotes_logs = options.excerpts.are_shown();
    if !options.no_metadata {
        options.inputs.metadata = MetadataAccess::ConfigMapsAndSecrets;
    }
    let mut target = options.target()?;
    let named_by_target = target.as_ref().and_then(Target::as_namespace).cloned();
    let namer = if named_by_target.is_some() { "the target" } else { "-n" };
    let namespace = named_by_target.or(options.namespace.as_deref().map(Name::from));
    let scope = options.inputs.namespaces.scope()?;
    if let Some(namespace) = namespace.as_ref().filter(|namespace| !scope.contains(namespace)) {
        bail!("{namer} names {namespace}, which --namespaces or --namespaces-denylist leaves out");
    }
    if let Some(wait) = options.wait {
        let release = Release { parts: options.parts_to_follow(target)?, namespace };
        let patience = Patience { wait, soak: options.soak };
        let (is_complete, report) = gate::wait(options.inputs, release, patience, options.policy.quotes_logs).await?;
        // The progress lines have said all that there is.
        if !(report.findings.is_empty() && matches!(options.output, Output::Text)) {
            print(report, options.output)?;
        }
        return Ok(ExitCode::from(u8::from(!is_complete)));
    }
    let release = options.chosen_parts()?.map(|parts| Release { parts, namespace: namespace.clone() });
    let keep = if options.save.is_some() { Keep::FactAndJson } else { Keep::Fact };
    let mut engine = Engine::new(options.inputs.config.expectations()?, options.policy.clone());
    let (now, notes) = if options.files.is_empty() {
        let cluster = connect::connect(&options.inputs.cluster).await?;
        let now = read_cluster(&cluster, &mut engine, &options, &mut target, namespace.as_ref(), keep).await?;
        (now, Vec::new())
    } else {
        let (now, notes) = read_files(&mut engine, &options, keep)?;
        expectations::warn_of_unmatched(&engine.view(now));
        (now, notes)
    };

    let mut report = engine.final_report(now);
    target::narrow(&mut report, &engine.view(now), target.as_ref(), namespace.as_ref())?;
    release.map_or(Ok(()), |release| release.narrow(&mut report, &engine.view(now)))?;
    let has_trouble = report.has_trouble();
    let sight = if has_trouble { Ok(()) } else { check_sight(&report, &engine, namespace.as_ref()) };
    // Hints are worth showing, but do not make a blind look an all-clear.
    if sight.is_ok() || !report.findings.is_empty() {
        print(report, options.output)?;
        notes.iter().for_each(|note| eprintln!("{}", one_line(note, MOST_NOTE_CHARS)));
    }
    sight.map(|()| ExitCode::from(u8::from(has_trouble)))
}

fn print(report: Report, output: Output) -> Result<()> {
    match output {
        Output::Text => super::print(Terminal(&report)),
        Output::Json => super::print(serde_json::to_string_pretty(&report)? + "\n"),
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

fn read_files(engine: &mut Engine, options: &Options, keep: Keep) -> Result<(Timestamp, Vec<String>)> {
    if let Some(path) = &options.save
        && files::includes(&options.files, path)?
    {
        bail!("--save would overwrite {}, which -f reads: save to another file", path.display());
    }
    let files::Contents { mut frames, notes } = files::read_by(options.inputs.config.catalog()?, &options.files, keep)?;
    let scope = options.inputs.namespaces.scope()?;
    for frame in &mut frames {
        scope.narrow(&mut frame.changes);
        crash_logs::narrow_files(&mut frame.changes, &options.inputs.crash_logs);
    }
    if let Some(at) = options.at {
        // A lone frame is a snapshot, which can be judged at any time.
        if let [first, _, ..] = &frames[..]
            && at < first.time
        {
            bail!("the recording begins at {}, after --at", first.time);
        }
        frames.truncate(frames.partition_point(|frame| frame.time <= at).max(1));
        frames.iter_mut().for_each(|frame| frame.time = frame.time.min(at));
    }
    if let Some(path) = &options.save {
        let mut recorder = Recorder::create(path)?;
        frames.iter().try_for_each(|frame| recorder.write(frame.time, Draft::of(&frame.changes)))?;
    }
    let end = frames.last().map(|frame| frame.time).unwrap_or_default();
    let now = options.at.unwrap_or(end);
    engine.replay(frames);
    engine.judge_files_later(end, now);
    Ok((now, notes))
}

async fn read_cluster(
    cluster: &Cluster,
    engine: &mut Engine,
    options: &Options,
    target: &mut Option<Target>,
    namespace: Option<&Name>,
    keep: Keep,
) -> Result<Timestamp> {
    let api = options.inputs.api(cluster, &options.policy, keep)?;
    let readers = options.inputs.readers(cluster, &api)?;
    let mut frame = Draft::default();
    let mut take = |engine: &mut Engine, mut batch: Batch| {
        api.scope.narrow(&mut batch);
        if keep == Keep::FactAndJson {
            frame.add(&batch);
        }
        engine.apply(batch, api.clock.now());
    };
    snapshot::take(cluster, &api, namespace, |batch| take(engine, batch)).await?;
    let (mut wanted, log_selection) = (Wanted::default(), options.inputs.logs.selection());
    let mut custom_kinds = CustomKinds::new(&api, &options.inputs.config)?.falling_back_to(namespace);
    let (custom_resources, _) = custom_kinds.read().await;
    custom_kinds.warnings.iter().for_each(|warning| expectations::warn(warning));
    take(engine, custom_resources);
    if let Some(target) = target {
        target.look_up_kind(&cluster.client).await;
    }
    if let Some(reader) = options.inputs.crash_log_reader(&api) {
        for _ in 0..ROUNDS_OF_LOGS {
            let choice = &options.inputs.crash_logs;
            let wanted = crash_logs::wanted(engine, choice, target.as_ref(), namespace, api.clock.now());
            let round = reader.read_once(&wanted).await;
            let went_well = crash_logs::went_well(&round);
            take(engine, round);
            if !went_well {
                break;
            }
        }
    }
    for reader in readers {
        // One answer may raise the next question.
        engine.ask_questions(api.clock.now());
        engine.update_wanted(&mut wanted, log_selection.as_ref(), api.clock.now());
        take(engine, reader.read_once(&wanted).await);
    }
    let now = api.clock.now();
    if let Some(path) = &options.save {
        Recorder::create(path)?.write(now, frame)?;
    }
    Ok(now)
}
