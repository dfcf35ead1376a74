//! Reads what `-f` names: the files of a dump, or one recording.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::documents::{self, Input, Mistake, Surroundings};
use super::dump::{Dump, LogName};
use super::entries::{self, Entry, name_of};
use super::recording::{self, Frame};
use crate::facts::presets::Catalog;
use crate::sources::log_tail::{LogTail, TAIL_BYTES};
use crate::sources::wire::Keep;

const EXTENSIONS: [&str; 4] = ["json", "jsonl", "yaml", "yml"];
const COMPRESSIONS: [&str; 2] = ["gz", "xz"];
const ARCHIVE_ENDINGS: [&str; 6] = [".tar", ".tar.gz", ".tar.xz", ".tgz", ".txz", ".zip"];
/// How far into a file a recording's header, or the first sign of an object, is looked for.
const START_BYTES: usize = 64 << 10;

pub struct Contents {
    pub frames: Vec<Frame>,
    /// Sentences on what was skipped, or is not shown.
    pub notes: Vec<String>,
}

#[cfg(test)]
pub fn read(paths: &[PathBuf], keep: Keep) -> Result<Contents> {
    read_by(Catalog::default(), paths, keep)
}

pub fn read_by(catalog: Catalog, paths: &[PathBuf], keep: Keep) -> Result<Contents> {
    let mut reader = Reader { keep, dump: Dump::new(catalog), recordings: Vec::new(), logs: Vec::new() };
    entries::walk(paths, &mut |entry| reader.add(entry))?;
    for (name, entry) in std::mem::take(&mut reader.logs) {
        if reader.dump.logs.is_worth_opening(&name) == Some(true) {
            reader.add_log(name, entry);
        }
    }
    match reader.recordings.pop() {
        None => reader.dump.finish(keep),
        Some((_, contents)) if reader.recordings.is_empty() && reader.dump.recognised() == 0 => Ok(contents),
        Some((path, _)) => bail!("{} is a recording, and cannot be combined with other files", name_of(&path)),
    }
}

struct Reader {
    keep: Keep,
    dump: Dump,
    recordings: Vec<(PathBuf, Contents)>,
    /// They wait until the pods are known, so that only so many of healthy pods are opened.
    logs: Vec<(LogName, Entry<'static>)>,
}

impl Reader {
    fn add(&mut self, entry: Entry) -> Result<()> {
        let is_named = entry.is_named;
        if let Some(name) = LogName::of(&entry.path).filter(|_| !is_named) {
            match entry.for_later() {
                Some(entry) => self.logs.push((name, entry)),
                None if self.dump.logs.is_worth_opening(&name) == Some(false) => {}
                None => self.add_log(name, entry),
            }
            return Ok(());
        }
        let name = entry.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if !is_named && !is_data(&name) {
            if ARCHIVE_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
                self.dump.skipped.archives.add(&entry.path);
            } else {
                self.dump.skipped.files += 1;
            }
            return Ok(());
        }
        self.dump.begin_file(&entry.path);
        let mut start = String::new();
        match self.read_file(entry, &mut start) {
            Ok(()) => self.dump.end_file(),
            Err(error) if is_named => return Err(error),
            Err(error) => self.dump.lose_file(&start, &error),
        }
        self.dump.check_size()
    }

    /// A log only adds to the objects, so one that cannot be read hides none.
    fn add_log(&mut self, name: LogName, entry: Entry) {
        if self.read_log(name, entry).is_err() {
            self.dump.skipped.logs += 1;
        }
    }

    fn read_log(&mut self, name: LogName, entry: Entry) -> Result<()> {
        let mut input = entry.open()?;
        if !documents::is_at_marked_log(&mut input)? {
            let mut tail = LogTail::default();
            while let bytes @ [_, ..] = input.peek(TAIL_BYTES)? {
                let length = bytes.len();
                tail.feed(bytes);
                input.skip(length);
            }
            self.dump.logs.add(name, &tail);
            return Ok(());
        }
        while documents::is_at_marked_log(&mut input)? {
            let (mark, tail) = documents::read_marked_log(&mut input)?;
            if let Some(name) = LogName::of_mark(&mark, name.is_previous) {
                self.dump.logs.add(name, &tail);
            }
        }
        Ok(())
    }

    fn read_file(&mut self, entry: Entry, start: &mut String) -> Result<()> {
        let (path, is_named) = (entry.path.clone(), entry.is_named);
        let mut input = entry.open()?;
        let filled = input.peek(START_BYTES).map(drop);
        *start = String::from_utf8_lossy(input.at_hand(START_BYTES)).into_owned();
        if recording::is_recording(start) {
            let contents = read_recording(input, filled, self.keep, self.dump.catalog)?;
            // One is enough to refuse the next.
            self.recordings.truncate(1);
            self.recordings.push((path, contents));
            return Ok(());
        }
        filled?;
        if is_named || start.contains("apiVersion") || self.dump.expects_objects() {
            self.read_documents(&mut input, is_named, start)?;
        } else {
            self.dump.skipped.files += 1;
        }
        Ok(())
    }

    fn read_documents(&mut self, input: &mut Input, is_named: bool, start: &str) -> Result<()> {
        let dump = &mut self.dump;
        let (before, mut around) = (dump.recognised(), Surroundings::default());
        let outcome = documents::read(input, dump, &mut around);
        // Parts of a description look like YAML or JSON, so what came of them is beside the point.
        if is_named && around.mistake == Some(Mistake::Describe) {
            bail!(Mistake::Describe);
        }
        if dump.recognised() > before {
            dump.skipped.lines += around.lines;
            return outcome;
        }
        if is_named && outcome.is_ok() && recording::is_reformatted(start) {
            bail!("it is a recording that has been reformatted: each frame must be one line, as `jq -c` prints it");
        }
        let expects_objects = dump.expects_objects();
        match (around.mistake, outcome) {
            (Some(mistake), Ok(())) if is_named || expects_objects => bail!(mistake),
            (Some(Mistake::Archive | Mistake::Binary | Mistake::Describe), _) if !is_named && !expects_objects => {}
            (_, outcome) => outcome?,
        }
        // A command that fails leaves an empty file, where one that finds nothing prints an empty list.
        if !is_named && expects_objects && (start.trim().is_empty() || around.lines > 0) {
            bail!("it holds no objects, and no empty list");
        }
        dump.skipped.files += 1;
        Ok(())
    }
}

/// `begun` is how reading its start went. A compressed recording that is cut short still has its earlier frames.
fn read_recording(mut input: Input, begun: io::Result<()>, keep: Keep, catalog: Catalog) -> Result<Contents> {
    let is_cut = match begun.and_then(|()| input.peek_all()) {
        Ok(()) => false,
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => true,
        Err(error) => return Err(error.into()),
    };
    let mut contents = recording::read_whole_frames(&input.into_text_at_hand(), keep, catalog)?;
    if is_cut && contents.notes.is_empty() {
        contents.notes.push("The recording is cut short, so later frames may be missing.".into());
    }
    Ok(contents)
}

/// `pods.json`, `pods.json.gz` and `pods.gz`, but not `audit.log.gz`, nor the `._pods.json` that macOS adds.
pub(super) fn is_data(name: &str) -> bool {
    let inner = name.rsplit_once('.').filter(|(_, last)| COMPRESSIONS.contains(last)).map(|(inner, _)| inner);
    let extension = inner.unwrap_or(name).rsplit_once('.').map(|(_, extension)| extension);
    extension.map_or(inner.is_some(), |extension| EXTENSIONS.contains(&extension)) && !name.starts_with("._")
}

pub fn text_of(path: &Path) -> Result<String> {
    Ok(Input::open(path)?.into_text()?)
}
