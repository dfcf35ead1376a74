//! Finds and opens what `-f` names: dumps, or one recording.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flate2::read::MultiGzDecoder;

use super::dump::Dump;
use super::recording::{self, Frame};
use super::wire::Keep;

const MAX_BYTES: u64 = 2 << 30;
const EXTENSIONS: [&str; 5] = ["json", "jsonl", "yaml", "yml", "gz"];
const MAX_FOLDER_DEPTH: usize = 16;

pub fn read(paths: &[PathBuf], keep: Keep) -> Result<Vec<Frame>> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            find(path, MAX_FOLDER_DEPTH, &mut files).with_context(|| format!("cannot read {}", path.display()))?;
        } else {
            files.push(path.clone());
        }
    }
    let mut dump = Dump::default();
    for path in &files {
        let name = if path == Path::new("-") { "standard input".into() } else { path.display().to_string() };
        let context = || format!("cannot read {name}");
        let text = text_of(path).with_context(context)?;
        if !recording::is_recording(&text) {
            dump.add(&text).with_context(context)?;
        } else if files.len() == 1 {
            return recording::read(&text, keep).with_context(context);
        } else {
            bail!("{name} is a recording, and cannot be combined with other files");
        }
    }
    Ok(vec![dump.into_frame(keep)?])
}

fn find(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let mut paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() && depth > 0 {
            find(&path, depth - 1, files)?;
        } else if path
            .extension()
            .is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
        {
            files.push(path);
        }
    }
    Ok(())
}

pub fn text_of(path: &Path) -> Result<String> {
    let mut bytes =
        if path == Path::new("-") { bounded(std::io::stdin())? } else { bounded(std::fs::File::open(path)?)? };
    if bytes.starts_with(&[0x1f, 0x8b]) {
        bytes = bounded(MultiGzDecoder::new(&bytes[..]))?;
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    // PowerShell redirects output as UTF-16.
    Ok(match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    })
}

fn bounded(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        bail!("it is larger than {} GiB", MAX_BYTES >> 30);
    }
    Ok(bytes)
}
