//! What a failing container wrote last, or how to learn that.

use super::Enrichment;
use crate::diagnosis::model::{Excerpt, Stuck, Symptom};
use crate::diagnosis::shared::restarts::{RestartReason, restart_reason};
use crate::facts::{Source, View};
use crate::text::one_line;

const MOST_LINE_CHARS: usize = 400;

pub fn enrich(view: &View, symptoms: &[&Symptom], enrichment: &mut Enrichment) {
    let root = symptoms.first().filter(|root| matches!(root.stuck, Stuck::Container(_) | Stuck::Undone(_)));
    let Some(failing) = root.and_then(|root| root.logging_container()) else { return };
    match failing.last_words(view) {
        Some(words) if view.may_quote_logs() && !words.ending.excerpt.is_empty() => {
            enrichment.excerpt = Some(Box::new(Excerpt {
                pod: words.pod,
                container: failing.container.name.clone(),
                origin: words.origin,
                lines: words.ending.excerpt.iter().map(|line| one_line(line, MOST_LINE_CHARS).into_owned()).collect(),
            }));
        }
        None if !view.is_in_use(Source::CrashLogs)
            && matches!(restart_reason(view, failing), Some((RestartReason::Crash(_), _))) =>
        {
            enrichment.evidence.push(
                "Its log was not read. `kubecause diagnose` reads it from the cluster, and the exporter does with \
                 --crash-logs",
            );
        }
        _ => {}
    }
}
