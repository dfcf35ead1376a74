use crate::diagnosis::model::{Cause, Depth, Family, Outage, SHORT_WAIT, Share, SharedCause, Step, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::image_name;
use crate::diagnosis::starting::lasting::TWO_RETRIES;
use crate::diagnosis::starting::pull::Pull;
use crate::facts::{Key, Kind, PullFailure, View};

pub const CAUSE: Cause = Cause {
    id: "shared_image_unavailable",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "An image that several workloads run cannot be pulled",
    meaning: "Three or more workloads ask for one image, and its registry says that it does not exist, or denies access \
              to it. The finding is on the image, of kind `Image`.",
    fix: "Push the image, or correct its name where it is set for all of them. `kubecause diagnose KIND/NAME` gives the \
          command that takes one workload back to its earlier image.",
    explain: |_, _| None,
};

pub const MISSING: SharedCause = SharedCause {
    cause: &CAUSE,
    alone: "image_not_found",
    patience: TWO_RETRIES,
    may_be_one_teams: true,
    is_last_resort: false,
    share: |view, symptom| share(view, symptom, PullFailure::NotFound, ""),
    narrow: |_, _| (),
    follower: None,
    explain,
};

pub const DENIED: SharedCause = SharedCause {
    alone: "image_pull_denied",
    share: |view, symptom| share(view, symptom, PullFailure::Denied, "denied"),
    ..MISSING
};

fn share<'a>(view: &View<'a>, symptom: &Symptom<'a>, failure: PullFailure, subject: &str) -> Option<Share> {
    let pull = Pull::failing(view, symptom).filter(|pull| pull.failure == failure)?;
    let object = Kind::Image.at(&Key::global(&image_name::in_full(pull.image?).as_str().into()));
    Some(Share { subject: subject.into(), ..pull.share(view, symptom, object) })
}

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let example = outage.symptoms().next()?;
    let pull = Pull::failing(view, example)?;
    let (fault, advice) = match pull.failure {
        PullFailure::Denied => (
            "is private or does not exist: the registry denies access",
            "Check the image's name, then that the pods' credentials may read it",
        ),
        _ => ("does not exist in its registry", "Push the image, or correct its name or tag in each workload"),
    };
    let mut evidence = pull.evidence(view, &example.object);
    evidence.extend(pull.missing_secrets(view).map(|(_, event)| event));
    let earlier = pull.earlier_image(view, &example.object);
    evidence.extend(earlier.map(|image| format!("The ready pods of {} run {image}", example.object)));
    let mut fix = vec![Step::run(
        format!("{advice}. To see the registry's answer"),
        kubectl::on("describe", &pull.failing.pod.object()),
    )];
    fix.extend(
        earlier.map(|_| Step::say("To take one workload back, `kubecause diagnose KIND/NAME` gives the command")),
    );
    Some(outage.verdict(format!("{} {fault}", outage.object), evidence, fix))
}
