//! What a Job's conditions, name and marks tell.

use super::meta::{Condition, Metadata};
use crate::facts::{Hook, HookTool, JobEnd, Kind, Name};
use crate::text::is_object_name;

const HELM_PHASES: [&str; 8] = [
    "pre-install",
    "post-install",
    "pre-upgrade",
    "post-upgrade",
    "pre-rollback",
    "post-rollback",
    "pre-delete",
    "post-delete",
];
const ARGO_PHASES: [&str; 5] = ["PreSync", "Sync", "PostSync", "PreDelete", "PostDelete"];
/// How the labels begin of systems that run their tasks as Jobs, and set no owner.
const SUPERVISORS: [&str; 5] = ["dagster/", "prefect.io/", "buildkite.com/", "airflow", "kubernetes_pod_operator"];
const RERUN_WORDS: [&str; 5] = ["retry", "rerun", "again", "manual", "rev"];

/// The condition that ends it. `FailureTarget` comes first, while its pods are being stopped.
pub fn end(conditions: &[Condition]) -> Option<(&Condition, JobEnd)> {
    let holds = |wanted| Condition::find(conditions, wanted).filter(|condition| condition.is_true());
    let Some(failure) = holds("FailureTarget").or(holds("Failed")) else {
        return holds("Complete").map(|condition| (condition, JobEnd::Succeeded));
    };
    let end = match failure.reason.as_str() {
        "BackoffLimitExceeded" | "FailedIndexes" | "MaxFailedIndexesExceeded" => JobEnd::OutOfRetries,
        "DeadlineExceeded" => JobEnd::Deadline,
        reason if reason.starts_with("PodFailurePolicy") => JobEnd::FailurePolicy,
        _ => JobEnd::OtherFailure,
    };
    Some((failure, end))
}

pub fn is_supervised(metadata: &Metadata) -> bool {
    if !metadata.owner_references.is_empty() {
        return metadata.controller().is_none_or(|owner| owner.kind != Kind::CronJob);
    }
    metadata.annotations.helm_hook.starts_with("test")
        || metadata.labels.keys().any(|label| SUPERVISORS.iter().any(|start| label.starts_with(start)))
}

/// Its name, without the endings that tell one run from the next: a number, a hash, or a word such as "retry".
pub fn series(mut name: &str) -> Name {
    let tells_runs_apart = |word: &str| {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let has_digit = word.contains(|c: char| c.is_ascii_digit());
        let is_hash = word.len() >= 5 && has_digit && word.chars().all(|c| c.is_ascii_hexdigit());
        // The random endings of generated names have no vowels.
        let is_generated = word.len() == 5 && !word.contains(['a', 'e', 'i', 'o', 'u', 'y']);
        matches!(letters, "" | "v" | "r") || RERUN_WORDS.contains(&letters) || is_hash || is_generated
    };
    while let Some((stem, _)) = name.rsplit_once(['-', '.']).filter(|(_, word)| tells_runs_apart(word)) {
        name = stem;
    }
    name.into()
}

/// Argo CD runs Helm's hooks too, unless they have its own annotation.
pub fn hook(metadata: &Metadata) -> Option<Hook> {
    let (tool, known, named) = match &*metadata.annotations.argo_hook {
        "" => (HookTool::Helm, &HELM_PHASES[..], &*metadata.annotations.helm_hook),
        named => (HookTool::ArgoCd, &ARGO_PHASES[..], named),
    };
    let phases = Vec::from_iter(known.iter().copied().filter(|phase| named.split(',').any(|it| it.trim() == *phase)));
    let label = |key: &str| metadata.labels.get(&Name::from(key)).filter(|value| is_object_name(value)).cloned();
    (!phases.is_empty()).then(|| Hook {
        tool,
        phases,
        release: label("app.kubernetes.io/instance").or(label("release")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_ends_where_the_name_stops_saying_what_the_job_does() {
        for name in ["load", "load-2", "load-v1.4.2", "load-x7kqz", "load-3fa9c1e", "load-retry2", "load-rev-12"] {
            assert_eq!(series(name), "load", "{name}");
        }
        for name in ["load-users", "load-db2", "load-sync", "load-faded", "7"] {
            assert_eq!(series(name), name);
        }
    }
}
