//! One look at a cluster or at files, for the commands that answer once.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use jiff::Timestamp;

use super::crash_logs::{self, Excerpts};
use super::inputs::Inputs;
use super::target::Target;
use crate::engine::Engine;
use crate::facts::Name;
use crate::report::Policy;
use crate::sources::api::connect::{self, Cluster};
use crate::sources::api::custom::CustomKinds;
use crate::sources::api::snapshot;
use crate::sources::files;
use crate::sources::files::recording::{Draft, Recorder};
use crate::sources::readers::metadata::MetadataAccess;
use crate::sources::wire::Keep;
use crate::sources::{Batch, Wanted, expectations};

/// A log may name a Service whose own pods fail, and theirs the next.
const ROUNDS_OF_LOGS: usize = 3;

/// What a command reads with its user's own rights, and quotes.
#[derive(Debug, clap::Args)]
pub struct Privacy {
    /// When to quote the few lines of a failing container's log that matter, with credentials masked
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    excerpts: Excerpts,

    /// Do not ask when the ConfigMaps and Secrets of failing pods were edited, nor for Helm's revisions. Their data is never asked for
    #[arg(long = "metadata.disable", env = "KUBECAUSE_METADATA_DISABLE")]
    no_metadata: bool,
}

impl Privacy {
    /// For an output that is made to be passed on, so that a terminal says nothing of who reads it.
    pub fn quote_only_if_asked(&mut self) {
        if matches!(self.excerpts, Excerpts::Auto) {
            self.excerpts = Excerpts::Never;
        }
    }

    pub fn apply(&self, inputs: &mut Inputs, policy: &mut Policy) {
        inputs.crash_logs.turn_on();
        inputs.config.tries_every_preset = true;
        policy.quotes_logs = self.excerpts.are_shown();
        if !self.no_metadata {
            inputs.metadata = MetadataAccess::ConfigMapsAndSecrets;
        }
    }
}

pub struct Look<'a> {
    pub inputs: &'a Inputs,
    pub policy: &'a Policy,
    /// Without any, it is at the cluster.
    pub files: &'a [PathBuf],
    pub at: Option<Timestamp>,
    pub save: Option<&'a Path>,
}

impl Look<'_> {
    /// An engine that has seen it all, the time to judge that at, and notes on the files.
    pub async fn take(
        &self,
        target: &mut Option<Target>,
        namespace: Option<&Name>,
    ) -> Result<(Engine, Timestamp, Vec<String>)> {
        let keep = if self.save.is_some() { Keep::FactAndJson } else { Keep::Fact };
        let expectations = self.inputs.config.expectations()?;
        if self.files.is_empty() {
            let cluster = connect::connect(&self.inputs.cluster).await?;
            let mut engine = Engine::new(expectations, self.policy.clone().or_cluster(cluster.name.as_deref()));
            let now = read_cluster(&cluster, &mut engine, self, target, namespace, keep).await?;
            return Ok((engine, now, Vec::new()));
        }
        let mut engine = Engine::new(expectations, self.policy.clone());
        let (now, notes) = read_files(&mut engine, self, keep)?;
        expectations::warn_of_unmatched(&engine.view(now));
        Ok((engine, now, notes))
    }
}

/// Its words may tell of what the files hold.
#[derive(Debug)]
pub struct UnreadableFiles(anyhow::Error);

impl fmt::Display for UnreadableFiles {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:#}", self.0)
    }
}

impl std::error::Error for UnreadableFiles {}

fn read_files(engine: &mut Engine, look: &Look<'_>, keep: Keep) -> Result<(Timestamp, Vec<String>)> {
    if let Some(path) = look.save
        && files::includes(look.files, path)?
    {
        bail!("--save would overwrite {}, which -f reads: save to another file", path.display());
    }
    let files::Contents { mut frames, notes } =
        files::read_by(look.inputs.config.catalog()?, look.files, keep).map_err(UnreadableFiles)?;
    let scope = look.inputs.namespaces.scope()?;
    for frame in &mut frames {
        scope.narrow(&mut frame.changes);
        crash_logs::narrow_files(&mut frame.changes, &look.inputs.crash_logs);
    }
    if let Some(at) = look.at {
        // A lone frame is a snapshot, which can be judged at any time.
        if let [first, _, ..] = &frames[..]
            && at < first.time
        {
            bail!("the recording begins at {}, after --at", first.time);
        }
        frames.truncate(frames.partition_point(|frame| frame.time <= at).max(1));
        frames.iter_mut().for_each(|frame| frame.time = frame.time.min(at));
    }
    if let Some(path) = look.save {
        let mut recorder = Recorder::create(path)?;
        frames.iter().try_for_each(|frame| recorder.write(frame.time, Draft::of(&frame.changes)))?;
    }
    let end = frames.last().map(|frame| frame.time).unwrap_or_default();
    let now = look.at.unwrap_or(end);
    engine.replay(frames);
    engine.judge_files_later(end, now);
    Ok((now, notes))
}

async fn read_cluster(
    cluster: &Cluster,
    engine: &mut Engine,
    look: &Look<'_>,
    target: &mut Option<Target>,
    namespace: Option<&Name>,
    keep: Keep,
) -> Result<Timestamp> {
    let api = look.inputs.api(cluster, look.policy, keep)?;
    let readers = look.inputs.readers(cluster, &api)?;
    let mut frame = Draft::default();
    let mut take = |engine: &mut Engine, mut batch: Batch| {
        api.scope.narrow(&mut batch);
        if keep == Keep::FactAndJson {
            frame.add(&batch);
        }
        engine.apply(batch, api.clock.now());
    };
    snapshot::take(cluster, &api, namespace, |batch| take(engine, batch)).await?;
    let (mut wanted, log_selection) = (Wanted::default(), look.inputs.logs.selection());
    let mut custom_kinds = CustomKinds::new(&api, &look.inputs.config)?.falling_back_to(namespace);
    let (custom_resources, _) = custom_kinds.read().await;
    custom_kinds.warnings.iter().for_each(|warning| expectations::warn(warning));
    take(engine, custom_resources);
    if let Some(target) = target {
        target.look_up_kind(&cluster.client).await;
    }
    if let Some(reader) = look.inputs.crash_log_reader(&api) {
        for _ in 0..ROUNDS_OF_LOGS {
            let choice = &look.inputs.crash_logs;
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
    if let Some(path) = look.save {
        Recorder::create(path)?.write(now, frame)?;
    }
    Ok(now)
}
