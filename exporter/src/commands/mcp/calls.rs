//! Answers a tool's call, by the code of `diagnose` and `explain`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use jiff::Timestamp;
use serde_json::Value;

use super::Options;
use crate::commands::diagnose::{self, Diagnosis};
use crate::commands::explain;
use crate::commands::look::{Look, UnreadableFiles};
use crate::commands::target::Target;
use crate::facts::Name;
use crate::kinds::dump_command;
use crate::outputs::assistant::{self, Filter};
use crate::report::explain::AlertLabels;

const AGE_OF_A_DUMP: &str = "The dump does not say when it was taken. If that was after `time`, what is suspected may \
                             count by now: call again with the argument `at`.";

pub enum Call {
    Diagnose {
        dump: Option<PathBuf>,
        at: Option<Timestamp>,
        target: Option<Target>,
        namespace: Option<Name>,
        filter: Filter,
    },
    /// Without labels, all that fires.
    Explain(Option<AlertLabels>),
}

impl Call {
    pub async fn answer(self, Options { inputs, policy, explain, .. }: &Options) -> Result<Value> {
        let look = Look { inputs, policy, files: &[], at: None, save: None };
        match self {
            Self::Explain(labels) => explain::answer(&look, explain, labels, assistant::explanation).await,
            Self::Diagnose { dump, at, target, namespace, filter } => {
                let files = Vec::from_iter(dump.as_deref().map(checked).transpose()?);
                let namespace = diagnose::namespace_asked_for(inputs, target.as_ref(), namespace)?;
                let look = Look { files: &files, at, ..look };
                let Diagnosis { report, mut notes, sight } = Diagnosis::of(&look, target, namespace, None).await?;
                if dump.is_some() && at.is_none() && !report.suspected.is_empty() {
                    notes.push(AGE_OF_A_DUMP.into());
                }
                let blindness = match sight {
                    Err(error) if report.findings.is_empty() => return Err(error),
                    Err(error) if !report.has_trouble() => Some(in_terms_of_tools(&error)),
                    _ => None,
                };
                Ok(assistant::findings(&report, &filter, blindness.as_deref(), &notes))
            }
        }
    }
}

/// `-`, a device or a pipe could be the stream that the protocol runs on, or never end.
fn checked(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let found = path.metadata().with_context(|| format!("cannot open {}", path.display()))?;
    ensure!(found.is_file() || found.is_dir(), "{} is neither a file nor a folder", path.display());
    Ok(path)
}

pub fn in_terms_of_tools(error: &Error) -> String {
    // Why a file is no dump can tell of what is in it, and an assistant may name any file.
    if error.is::<UnreadableFiles>() {
        return format!(
            "that is no dump of one cluster that kubecause can read. The user can see why with `kubecause diagnose -f PATH`, \
             or make a dump with `{}`",
            dump_command()
        );
    }
    format!("{error:#}").replace("with -n", "with the argument namespace").replace("-n names", "the call names")
}
