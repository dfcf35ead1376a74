//! Settles what the files show together, once all have been read.

use std::io::{BufRead, BufReader};

use anyhow::{Result, bail};
use flate2::bufread::DeflateDecoder;

use super::Dump;
use super::copies::{self, Choice};
use super::coverage::Coverage;
use super::loss::Loss;
use crate::facts::{Change, Sight, Source};
use crate::sources::Batch;
use crate::sources::files::Contents;
use crate::sources::files::documents::DUMP_AGAIN;
use crate::sources::files::entries::name_of;
use crate::sources::files::recording::Frame;
use crate::sources::wire::{self, Keep};
use crate::text::{count, list};

const MOST_NAMED: usize = 10;

impl Dump {
    pub fn finish(mut self, keep: Keep) -> Result<Contents> {
        // An archive has its files in any order.
        self.files.sort_by(|a, b| a.path.cmp(&b.path));
        self.losses.sort_by(|a, b| a.path.cmp(&b.path));
        let choice = copies::choose(&self.files)?;
        if choice.objects.is_empty() && self.skipped.manifests.is_empty() {
            if let Some(loss) = self.losses.first() {
                bail!("no file with objects can be read. The first is {}: {}", name_of(&loss.path), loss.cause);
            }
            let skipped = self.skipped.summary().map(|summary| format!(", only {summary}")).unwrap_or_default();
            let remedy = match self.skipped.archives.is_empty() {
                true => DUMP_AGAIN.to_string(),
                false => "pass an archive by its own name, after unpacking any that it is in".into(),
            };
            bail!("the input holds no Kubernetes objects to judge{skipped}: {remedy}");
        }
        let Some(time) = self.files.iter().filter_map(|file| file.newest).max() else {
            bail!("the objects have no timestamps, so they are manifests and not a cluster's state: {DUMP_AGAIN}");
        };

        let mut coverage = Coverage::default();
        for file in &self.files {
            file.documents.iter().for_each(|document| coverage.add(&file.layout, document));
        }
        choice.doubtful.iter().for_each(|(source, key)| coverage.doubt(*source, &key.namespace));
        let namespaces = coverage.namespaces();
        for loss in &mut self.losses {
            loss.locate(&namespaces);
            coverage.lose(loss);
        }
        let skipped = self.skipped.summary().map(|summary| format!("Skipped {summary}."));
        let notes = skipped.into_iter().chain(notes_on_losses(&self.losses)).chain(notes_on_copies(&choice));
        let notes = notes.chain(note_on_pods(&coverage)).chain(self.logs.note()).collect();

        let mut wanted: Vec<_> =
            choice.objects.iter().zip(0..).map(|(one, rank)| (one.line, one.source, rank)).collect();
        wanted.sort_unstable();
        let lines = self.pasts.candidates(&choice.objects);
        drop(choice);
        drop(self.files);
        let spool = self.spool.finish()?;
        let mut changes = decode(&spool, wanted, |source, json| {
            Ok(Change::Put {
                source,
                object: wire::decode_first_by(self.catalog, source, json.as_bytes(), keep, time)?.0,
            })
        })?;
        changes.extend(self.pasts.read(&spool, &lines, &changes, keep, time)?);
        changes.extend(self.logs.read(&changes, time, keep)?);
        changes.extend(self.configs.into_changes());
        changes.extend(coverage.changes());
        Ok(Contents { frames: vec![Frame { time, changes }], notes })
    }
}

/// Each of `wanted` is a line of the spool, its source and its place in the result. They are in the order of the lines.
fn decode(
    spool: &[u8],
    wanted: Vec<(usize, Source, usize)>,
    decode_one: impl Fn(Source, &str) -> Result<Change<wire::Decoded>>,
) -> Result<Batch> {
    let mut changes: Vec<_> = wanted.iter().map(|_| None).collect();
    let mut wanted = wanted.into_iter().peekable();
    for (number, json) in BufReader::new(DeflateDecoder::new(spool)).lines().enumerate() {
        if let Some((_, source, rank)) = wanted.next_if(|(line, ..)| *line == number) {
            changes[rank] = Some(decode_one(source, &json?)?);
        }
    }
    Ok(changes.into_iter().flatten().collect())
}

fn notes_on_losses(losses: &[Loss]) -> impl Iterator<Item = String> {
    let note =
        |loss: &Loss| format!("Skipped {}, so what it would show is unknown: {}.", name_of(&loss.path), loss.cause);
    let others = losses.len().saturating_sub(MOST_NAMED);
    let others = (others > 0).then(|| format!("The same goes for {}.", count(others, "other file")));
    losses.iter().take(MOST_NAMED).map(note).chain(others)
}

fn notes_on_copies(choice: &Choice) -> impl Iterator<Item = String> {
    let notes = [
        (choice.updated, "The files differ on ", ". The newest copy was used."),
        (choice.doubtful.len(), "Skipped ", " that a newer list lacks."),
    ];
    let notes = notes.into_iter().filter(|(number, ..)| *number > 0);
    let replaced = choice.maybe_replaced.map(|paths| paths.map(name_of)).filter(|[older, newer]| older != newer);
    notes.map(|(number, start, end)| format!("{start}{}{end}", count(number, "object"))).chain(replaced.map(
        |[older, newer]| {
            format!("The pods in {older} are older than those in {newer}. If they are gone, leave it out.")
        },
    ))
}

fn note_on_pods(coverage: &Coverage) -> Option<String> {
    let Sight::Namespaces(names) = coverage.sight(Source::Pods) else { return None };
    Some(match names.is_empty() {
        true => "The files show only some of the pods.".into(),
        false => format!("The files show the pods of these namespaces only: {}.", list(names, MOST_NAMED)),
    })
}
