//! Finds and opens what `-f` names: dumps, or one recording.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use walkdir::{DirEntry, WalkDir};

use super::coverage::Layout;
use super::documents::{self, Input, Mistake, Surroundings};
use super::dump::Dump;
use super::recording::{self, Frame};
use crate::sources::wire::Keep;

const EXTENSIONS: [&str; 4] = ["json", "jsonl", "yaml", "yml"];
/// How far into a file a recording's header, or the first sign of an object, is looked for.
const START_BYTES: usize = 64 << 10;

pub struct Contents {
    pub frames: Vec<Frame>,
    /// Sentences on what was skipped, or is not shown.
    pub notes: Vec<String>,
}

struct File {
    path: PathBuf,
    /// Else it was found in a folder, and may be unrelated.
    is_named: bool,
}

pub fn read(paths: &[PathBuf], keep: Keep) -> Result<Contents> {
    let (mut files, mut visited) = (Vec::new(), BTreeSet::new());
    for path in paths {
        if path.is_dir() {
            find(path, &mut visited, &mut files)?;
        } else {
            files.push(File { path: path.clone(), is_named: true });
        }
    }
    let mut dump = Dump::default();
    let (files, others): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.is_named || is_data(&file.path));
    dump.skipped.files = others.len();
    for file in &files {
        let name = if file.path == Path::new("-") { "standard input".into() } else { file.path.display().to_string() };
        let context = || format!("cannot read {name}");
        let mut input = Input::open(&file.path).with_context(context)?;
        let start = String::from_utf8_lossy(input.peek(START_BYTES).with_context(context)?).into_owned();
        if recording::is_recording(&start) {
            if files.len() > 1 {
                bail!("{name} is a recording, and cannot be combined with other files");
            }
            let frames = recording::read(&input.into_text().with_context(context)?, keep).with_context(context)?;
            return Ok(Contents { frames, notes: Vec::new() });
        } else if file.is_named || start.contains("apiVersion") {
            add(&mut dump, file, &mut input).with_context(context)?;
        } else {
            dump.skipped.files += 1;
        }
    }
    let notes = dump.notes();
    Ok(Contents { frames: vec![dump.into_frame(keep)?], notes })
}

fn add(dump: &mut Dump, file: &File, input: &mut Input) -> Result<()> {
    dump.layout = Layout::of(&std::path::absolute(&file.path)?);
    let (before, mut around) = (dump.recognised(), Surroundings::default());
    let outcome = documents::read(input, dump, &mut around);
    // Parts of a description look like YAML or JSON, so what came of them is beside the point.
    if file.is_named && around.mistake == Some(Mistake::Describe) {
        bail!(Mistake::Describe);
    }
    if dump.recognised() > before {
        dump.skipped.lines += around.lines;
        dump.skipped.logs += around.logs;
        return outcome;
    }
    match (around.mistake, outcome) {
        (Some(mistake), Ok(())) if file.is_named => bail!(mistake),
        (Some(Mistake::Archive | Mistake::Binary | Mistake::Describe), _) if !file.is_named => {}
        (_, outcome) => outcome?,
    }
    dump.skipped.files += 1;
    Ok(())
}

/// In the order of their names. Links are followed, and each folder is entered once, however many lead to it.
fn find(folder: &Path, visited: &mut BTreeSet<PathBuf>, files: &mut Vec<File>) -> Result<()> {
    let is_new = |entry: &DirEntry| {
        !entry.file_type().is_dir() || entry.path().canonicalize().ok().is_none_or(|path| visited.insert(path))
    };
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_new) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) => match (error.path().unwrap_or(folder), error.io_error()) {
                // Links can form a loop.
                (_, None) => continue,
                (path, Some(cause)) if path.is_dir() => bail!("cannot read {}: {cause}", path.display()),
                // A broken link is skipped later, like any other unrelated file.
                (path, Some(_)) => path.to_owned(),
            },
        };
        files.push(File { path, is_named: false });
    }
    Ok(())
}

/// `pods.json`, `pods.json.gz` and `pods.gz`, but not `audit.log.gz`.
fn is_data(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let inner = name.strip_suffix(".gz");
    let extension = inner.unwrap_or(&name).rsplit_once('.').map(|(_, extension)| extension);
    extension.map_or(inner.is_some(), |extension| EXTENSIONS.contains(&extension)) && path.is_file()
}

pub fn text_of(path: &Path) -> Result<String> {
    Ok(Input::open(path)?.into_text()?)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn each_folder_is_entered_once_in_order_wherever_links_lead() {
        let root = tempfile::tempdir().unwrap();
        for file in ["dump/z.json", "dump/b.json", "dump/b/y.json", "dump/.hidden", "outside/x.json"] {
            let path = root.path().join(file);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "").unwrap();
        }
        let links = [
            ("dump/a-first", "b"),
            ("dump/b/loop", ".."),
            ("dump/broken", "nowhere"),
            ("dump/copy.json", "z.json"),
            ("dump/itself", "itself"),
            ("dump/out", "../outside"),
            ("link", "dump"),
        ];
        for (link, target) in links {
            std::os::unix::fs::symlink(target, root.path().join(link)).unwrap();
        }
        let (mut visited, mut files) = (BTreeSet::new(), Vec::new());
        for named in ["link", "dump", "outside"] {
            find(&root.path().join(named), &mut visited, &mut files).unwrap();
        }
        let (found, broken): (Vec<_>, Vec<_>) = files.iter().map(|file| &file.path).partition(|path| path.exists());
        let expected = [".hidden", "a-first/y.json", "b.json", "copy.json", "out/x.json", "z.json"];
        assert_eq!(found, expected.map(|path| root.path().join("link").join(path)).each_ref());
        // They are only counted, among the skipped files.
        assert_eq!(broken.len(), 2);
    }
}
