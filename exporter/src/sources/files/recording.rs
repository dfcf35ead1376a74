//! Recordings: a header line, then one JSON line for each timestamped frame of changes.
//!
//! The objects in them are allow-listed API fields, never facts, so that later releases can read
//! them. A saved snapshot is a recording with one frame.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::{SignedDuration, Timestamp};
use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Contents;
use super::documents::MAX_OBJECT_VALUES;
use crate::facts::presets::Catalog;
use crate::facts::{Change, Sight, Source, Why};
use crate::sources::Batch;
use crate::sources::wire::{self, Decoded, Keep};

const FORMAT: &str = "kubecause-recording";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Frame<C = Batch> {
    pub time: Timestamp,
    pub changes: C,
}

/// The header, and its line's index. A prompt or a remark may stand above it.
fn header(text: &str) -> Option<(usize, Value)> {
    let (index, line) = text.lines().enumerate().find(|(_, line)| line.starts_with('{'))?;
    serde_json::from_str::<Value>(line).ok().filter(|header| header["format"] == FORMAT).map(|header| (index, header))
}

pub fn is_recording(text: &str) -> bool {
    header(text).is_some()
}

/// Whether it is one that a tool such as `jq` has laid out anew.
pub fn is_reformatted(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

pub fn read(text: &str, keep: Keep) -> Result<Vec<Frame>> {
    Ok(read_whole_frames(text, keep, Catalog::default())?.frames)
}

/// A recorder that is killed, or whose disk is full, leaves its last line cut short.
pub fn read_whole_frames(text: &str, keep: Keep, catalog: Catalog) -> Result<Contents> {
    let (start, header) = header(text).context("it is not a kubecause recording")?;
    let Header { version, .. } = serde_json::from_value(header).context("the recording's header is damaged")?;
    if version > VERSION {
        bail!("it is a recording of format version {version}, and this kubecause reads up to {VERSION}: upgrade it");
    }
    let lines = text.lines().enumerate().skip(start + 1).take_while(|(_, line)| !line.starts_with("```"));
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#')).peekable();
    let (mut frames, mut notes) = (Vec::<Frame>::new(), Vec::new());
    while let Some((index, line)) = lines.next() {
        match (read_frame(line, keep, catalog), frames.last()) {
            (Ok(frame), _) => frames.push(frame),
            (Err(error), Some(last)) if lines.peek().is_none() && !error.is_data() => {
                notes.push(format!(
                    "Skipped the last line, which is cut short or damaged. The recording ends at {}.",
                    last.time
                ));
            }
            (Err(error), _) => return Err(error).context(format!("line {} is cut short or damaged", index + 1)),
        }
    }
    let mentioned: BTreeSet<Source> =
        frames.iter().flat_map(|frame| &frame.changes).filter_map(Change::source).collect();
    let Some(first) = frames.first_mut() else { bail!("the recording ends before its first frame") };
    // The release that made it may not have read every kind that this one does.
    let unmentioned = Source::api_kinds().filter(|source| !mentioned.contains(source));
    first
        .changes
        .extend(unmentioned.map(|source| Change::Sight { source, sees: Sight::Blind(Why::NotInFiles.into()) }));
    Ok(Contents { frames, notes })
}

fn read_frame(line: &str, keep: Keep, catalog: Catalog) -> serde_json::Result<Frame> {
    let Frame { time, changes } = serde_json::from_str::<Frame<Vec<Change<&RawValue>>>>(line)?;
    let decode = |change: Change<&RawValue>| {
        change.try_map(|source, json| {
            let json = within_limit(json.get())?.as_bytes();
            wire::decode_first_by(catalog, source, json, keep, time).map(|(object, _)| object)
        })
    };
    Ok(Frame { time, changes: changes.into_iter().map(decode).collect::<Result<_, _>>()? })
}

/// The count takes in the texts too, which are short in a recording.
fn within_limit(object: &str) -> serde_json::Result<&str> {
    match memchr::memchr3_iter(b'{', b'[', b',', object.as_bytes()).nth(MAX_OBJECT_VALUES) {
        Some(_) => Err(Error::custom(format!("an object is past the limit of {MAX_OBJECT_VALUES} values"))),
        None => Ok(object),
    }
}

/// The same recording with every timestamp in it moved, so that it ends at `end`.
pub fn ending_at(text: &str, end: Timestamp) -> Result<String> {
    fn shift(value: &mut Value, by: SignedDuration) {
        match value {
            Value::String(text) => {
                if let Ok(time) = text.parse::<Timestamp>().and_then(|time| time.checked_add(by)) {
                    *text = time.to_string();
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| shift(item, by)),
            Value::Object(fields) => fields.values_mut().for_each(|field| shift(field, by)),
            _ => {}
        }
    }
    let last: Frame<serde::de::IgnoredAny> = serde_json::from_str(text.lines().last().unwrap_or_default())?;
    let by = SignedDuration::from_secs(end.duration_since(last.time).as_secs());
    let moved = text.lines().map(|line| {
        let mut value = serde_json::from_str(line)?;
        shift(&mut value, by);
        Ok(format!("{value}\n"))
    });
    moved.collect()
}

/// The changes of a frame that is yet to be written.
#[derive(Default)]
pub struct Draft(Vec<serde_json::Result<Box<RawValue>>>);

impl Draft {
    pub fn of(changes: &Batch) -> Self {
        let mut draft = Self::default();
        draft.add(changes);
        draft
    }

    /// The changes must have been decoded with [`Keep::FactAndJson`].
    pub fn add(&mut self, changes: &Batch) {
        let is_of_use =
            |change: &&Change<Decoded>| !matches!(change, Change::Put { object, .. } if object.json.is_none());
        self.0.extend(changes.iter().filter(is_of_use).map(serde_json::value::to_raw_value));
    }
}

pub struct Recorder {
    file: BufWriter<File>,
    path: PathBuf,
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self> {
        let mut options = File::options();
        // It quotes events from every namespace.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options
            .write(true)
            .create(true)
            .truncate(true)
            .open(path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        let mut recorder = Self { file: BufWriter::new(file), path: path.to_owned() };
        recorder.write_line(&Header { format: FORMAT.into(), version: VERSION })?;
        Ok(recorder)
    }

    pub fn write(&mut self, time: Timestamp, draft: Draft) -> Result<()> {
        self.write_line(&Frame { time, changes: draft.0.into_iter().collect::<Result<Vec<_>, _>>()? })
    }

    fn write_line(&mut self, value: &impl Serialize) -> Result<()> {
        let mut write = || {
            serde_json::to_writer(&mut self.file, value)?;
            self.file.write_all(b"\n")?;
            self.file.flush()
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }
}
