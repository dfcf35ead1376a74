use serde_json::{Map, Value, json};

use crate::diagnosis::model::{
    Cause, Certainty, Depth, Evidence, Family, Hindrance, LONG_WAIT, Step, Symptom, Undone, Verdict,
};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::refusals::still_short;
use crate::facts::{CronJob, Key, Kind, ObjectRef, Observation, Quota, Refusal, Signal, Source, View, Violation};
use crate::text::span;

pub const CAUSE: Cause = Cause {
    id: "cronjob_missed_run",
    family: Family::Jobs,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A CronJob does not start its Jobs",
    meaning: "A run is due and has no Job: a quota or an admission rule refuses it, the controller does not know the time \
              zone, `startingDeadlineSeconds` has passed, or the controller does not work. Without a `timeZone`, a run \
              counts as due only once it is in every zone. A schedule for a day that does not exist is `info`.",
    fix: "Follow the finding's steps, which depend on the reason. A suspended CronJob is never reported.",
    explain,
};

const AMPLE_DEADLINE_SECONDS: u32 = 300;

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let &Undone::NotStarted(cron_job, hindrance) = symptom.undone()? else { return None };
    let object = &symptom.object;
    let describe = || Step::run("See what its controller says", kubectl::on("describe", object));
    let mut evidence = Evidence::default();
    let (reason, fix) = match hindrance {
        Hindrance::Refused(event) => {
            evidence.push(event);
            refusal(view, cron_job, event)
        }
        Hindrance::UnknownZone(event) => {
            evidence.push(event);
            let advice = "Set timeZone to a name that the control plane knows: an older spelling, or Etc/UTC";
            (
                ": its controller does not know its time zone".into(),
                vec![describe(), Step::run(advice, kubectl::edit(object))],
            )
        }
        Hindrance::NoSuchDay => {
            let fix =
                vec![Step::say("Correct its schedule. If it is only meant to be run by hand, suspend it instead")];
            (": its schedule is for a day that does not exist".into(), fix)
        }
        Hindrance::StartingDeadline(seconds) => {
            let patch =
                json!({"spec": {"startingDeadlineSeconds": AMPLE_DEADLINE_SECONDS.max(seconds.saturating_mul(2))}});
            let fix = vec![
                describe(),
                Step::run("If a late run is better than none, allow it", kubectl::patch(object, &patch)),
            ];
            (format!(": it skips a run that is not started within its startingDeadlineSeconds of {seconds}"), fix)
        }
        Hindrance::ControllerIdle | Hindrance::Unknown => (String::new(), vec![describe(), controller_step()]),
    };
    evidence.extend(cron_job.timetable().map(|timetable| match cron_job.last_scheduled {
        Some(last) => {
            format!("Its schedule is {}, and its last run was {} ago", timetable.schedule, span(view.age(last)))
        }
        None => format!("Its schedule is {}, and it has never run", timetable.schedule),
    }));
    let verdict = Verdict::on(object.clone(), format!("{object} misses its schedule{reason}"), evidence, fix);
    Some(match hindrance {
        Hindrance::Refused(_) | Hindrance::UnknownZone(_) | Hindrance::NoSuchDay => verdict,
        Hindrance::StartingDeadline(_) | Hindrance::Unknown => Verdict { certainty: Certainty::Likely, ..verdict },
        Hindrance::ControllerIdle => Verdict {
            object: Kind::Cluster.at(&Key::global(&"cronjob-controller".into())),
            summary:
                "CronJobs miss their schedules and none has started a Job since, so their controller seems to be down"
                    .into(),
            fix: vec![controller_step()],
            ..verdict.with_rival("their Jobs were refused, and the events that said so have expired")
        },
    })
}

fn controller_step() -> Step {
    Step::run(
        "Check that kube-controller-manager runs, and read its log. On a managed cluster, ask the provider. To see when \
         it last renewed its lease",
        "kubectl -n kube-system get lease/kube-controller-manager -o yaml",
    )
}

/// The end of the summary, and the steps.
fn refusal(view: &View, cron_job: &CronJob, event: &Observation) -> (String, Vec<Step>) {
    let object = Kind::CronJob.at(&cron_job.key);
    let read = Step::run("Read the refusal, and change the jobTemplate or the rule", kubectl::on("describe", &object));
    let refuser = match &event.signal {
        Signal::Refused(Refusal::QuotaExceeded { quota, shortages }) => {
            let found = view.source(Source::ResourceQuotas).get::<Quota>(&cron_job.key.sibling(quota)).found();
            let short = found.iter().flat_map(|quota| shortages.iter().filter_map(|short| still_short(quota, short)));
            // The Jobs that it keeps count too.
            let jobs = cron_job.history_limit.saturating_add(1);
            let hard = short.map(|it| (it.resource.to_string(), (it.used + it.requested * jobs).to_string().into()));
            let first = found
                .map(|quota| raise_step(&quota.object, hard.collect()).unwrap_or_else(|| retry_step(&object, event)));
            return (format!(": quota {quota} had no room for its Job"), first.into_iter().chain([read]).collect());
        }
        Signal::Refused(Refusal::WebhookFailed { webhook, .. }) => format!("the call to webhook {webhook} fails for"),
        Signal::Refused(Refusal::Rule(Violation::DeniedByWebhook(name))) => format!("webhook {name} denies"),
        Signal::Refused(Refusal::Rule(
            Violation::DeniedByPolicy(name) | Violation::PolicyFailed { policy: name, .. },
        )) => {
            format!("admission policy {name} denies")
        }
        _ => "the API server refuses".into(),
    };
    (format!(": {refuser} its Job"), vec![read])
}

/// Any edit of a CronJob ends its controller's back-off.
fn retry_step(cron_job: &ObjectRef, refusal: &Observation) -> Step {
    Step::run(
        "The quota has room now, but the controller may wait 17 minutes before it tries again. To have it try at once",
        format!("{} --overwrite kubecause/refused-at={}", kubectl::on("annotate", cron_job), refusal.last.as_second()),
    )
}

fn raise_step(quota: &ObjectRef, hard: Map<String, Value>) -> Option<Step> {
    let text = "Delete Jobs that have ended, or raise the limit enough for a run and for those that it keeps";
    (!hard.is_empty()).then(|| Step::run(text, kubectl::patch(quota, &json!({"spec": {"hard": hard}}))))
}
