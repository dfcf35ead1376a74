//! An alert's runbook, made from its declaration. The binary serves it, and `alerts/runbooks/` has it.

use std::fmt;

use super::Alert;
use crate::diagnosis::Cause;
use crate::text::span;

pub struct Runbook {
    pub name: String,
    pub title: &'static str,
    pub sections: [(&'static str, Vec<Block>); 4],
}

pub enum Block {
    /// Code in it stands between backticks.
    Text(String),
    Command(String),
}

impl Runbook {
    pub fn of(alert: Alert) -> Self {
        let text = |text: &str| Block::Text(text.into());
        let wait = Block::Text(match alert {
            Alert::AnyFinding => "By default the alert fires after the wait of its cause.".into(),
            _ => format!("By default the alert fires once this has lasted {}.", span(alert.wait())),
        });
        let (title, meaning, confirm, fix, ignore) = match alert {
            Alert::Finding(cause) => (
                cause.title,
                cause.meaning,
                confirmation(cause),
                vec![
                    text(cause.fix),
                    text("The finding has these steps as commands, with your objects' names in them."),
                ],
                vec![
                    text(FINDING_MAY_WAIT),
                    text(
                        "A finding that is marked `stale` rests on a source that kubecause cannot read now, and may have healed.",
                    ),
                ],
            ),
            Alert::AnyFinding => (
                "kubecause has diagnosed a fault",
                "The compact rules have this one alert for every cause. Its label `cause` says which it is.",
                vec![text("Follow the alert's link to the finding, which has the evidence.")],
                vec![text("The alert has the first step. Its link to a runbook leads to that of its cause.")],
                vec![text(FINDING_MAY_WAIT)],
            ),
            Alert::Watch(watch) => (
                watch.title,
                watch.meaning,
                vec![Block::Text(format!("{}:", watch.advice)), Block::Command(with_placeholders(watch.command))],
                vec![text(watch.fix)],
                vec![text(watch.ignore)],
            ),
        };
        let sections = [
            ("What it means", vec![text(meaning), wait]),
            ("How to confirm", confirm),
            ("How to fix", fix),
            ("When to ignore", ignore),
        ];
        Self { name: alert.name(), title, sections }
    }
}

const FINDING_MAY_WAIT: &str = "If nothing that it holds up is needed. Then scale that to zero or delete it. If it is \
                                intended, annotate the object with `kubecause/mute=CAUSE`. To silence this one fault \
                                for a while, match the alert's `finding` label. At `warning`, \
                                something still serves, or no namespace that may page is hurt.";

fn confirmation(cause: &Cause) -> Vec<Block> {
    let (what, command) = match &*cause.family.to_string() {
        "probes" => ("the failed probes", "kubectl -n NAMESPACE get events --field-selector reason=Unhealthy"),
        "scheduling" => {
            ("the scheduler's reasons", "kubectl -n NAMESPACE get events --field-selector reason=FailedScheduling")
        }
        "storage" => ("the claims and their events", "kubectl -n NAMESPACE describe pvc"),
        "quota" | "admission" => {
            ("the refused pods", "kubectl -n NAMESPACE get events --field-selector reason=FailedCreate")
        }
        "webhooks" => ("what is behind the webhook's Service", "kubectl -n NAMESPACE get services,endpointslices,pods"),
        "grpc" => ("what leads to the port", "kubectl -n NAMESPACE get services,ingresses -o wide"),
        "traffic" => (
            "the way to the pods",
            "kubectl -n NAMESPACE get ingresses,services,endpointslices,networkpolicies -o wide",
        ),
        "jobs" => ("the runs", "kubectl -n NAMESPACE get cronjobs,jobs"),
        "scaling" => ("what the autoscalers and budgets say", "kubectl -n NAMESPACE describe hpa,pdb"),
        _ => ("the warnings", "kubectl -n NAMESPACE get events --field-selector type=Warning"),
    };
    vec![
        Block::Text(
            "Follow the alert's link to the finding, which has the evidence. Or take a fresh look, in the namespace of the \
             object or of a workload that it holds up:"
                .into(),
        ),
        Block::Command("kubecause diagnose -n NAMESPACE".into()),
        Block::Text(format!("To see {what} without kubecause:")),
        Block::Command(command.into()),
    ]
}

/// `{{ $labels.quota_kind }}` becomes `QUOTA_KIND`.
fn with_placeholders(template: &str) -> String {
    let placeholder = |part: &str| match part.split_once(" }}") {
        Some((label, rest)) => label.trim_start_matches('@').to_uppercase() + rest,
        None => part.into(),
    };
    template.replace("@kubecause_url", "KUBECAUSE_URL").split("{{ $labels.").map(placeholder).collect()
}

/// As Markdown.
impl fmt::Display for Runbook {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "# {}\n\n{}.", self.name, self.title)?;
        for (heading, blocks) in &self.sections {
            writeln!(out, "\n## {heading}")?;
            for block in blocks {
                match block {
                    Block::Text(text) => writeln!(out, "\n{text}")?,
                    Block::Command(command) => writeln!(out, "\n```sh\n{command}\n```")?,
                }
            }
        }
        Ok(())
    }
}
