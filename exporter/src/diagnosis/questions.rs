//! What is worth reading on demand, given the symptoms.

use super::{running, storage};
use crate::diagnosis::model::Symptom;
use crate::diagnosis::shared::usage_questions::UsageQuestions;
use crate::diagnosis::shared::{complaints, last_words, metadata, pasts_wanted};
use crate::facts::{Questions, View};

pub fn questions<'a>(view: &View<'a>, symptoms: &[Symptom<'a>]) -> Questions {
    let mut usage = UsageQuestions::default();
    storage::full_claims::ask_about_usage(view, symptoms, &mut usage);
    running::ask_about_usage(view, symptoms, &mut usage);
    Questions {
        crash_logs: last_words::runs_to_read(view, symptoms)
            .into_iter()
            .chain(complaints::logs_to_read(view))
            .collect(),
        configs: metadata::configs_to_read(symptoms),
        helm_releases: metadata::releases_to_read(view, symptoms),
        pasts: pasts_wanted::pasts_wanted(view, symptoms),
        usage: usage.into_list(),
    }
}
