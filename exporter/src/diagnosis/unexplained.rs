//! What is reported for an overdue symptom that no cause explains: Kubernetes' own words.

use jiff::SignedDuration;

use crate::diagnosis::model::{
    Cause, Certainty, Depth, Evidence, FailingContainer, Family, RefusedOperator, Step, Stuck, Symptom, Terminating,
    Verdict,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{ContainerState, Name, Observation, Origin, Phase, Pod, Signal, View};
use crate::measures::pending::Stage;
use crate::text::count;

const MOST_QUOTES: usize = 3;

pub const CAUSE: Cause = Cause {
    id: "unexplained",
    family: Family::Workloads,
    wait: Some(SignedDuration::from_mins(8)),
    depth: Depth::Symptom,
    title: "Something is stuck, for a reason that kubecause does not know",
    meaning: "A workload, or something that a workload waits on, has been stuck for longer than a rollout or an install \
              should take, and none of the other causes fits. The finding names the far end of the chain and quotes what \
              Kubernetes says about it.",
    fix: "Start from the quoted messages and the finding's first command.",
    explain: |view, symptom| Some(verdict(view, symptom)),
};

pub fn verdict<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Verdict {
    let mut evidence = Evidence::default();
    let mut fix = Vec::new();
    let pod_words = |pod: &'a Pod| (view.observations(pod), pod.object());
    let (mut observations, described): (Vec<&Observation>, _) = match &symptom.stuck {
        Stuck::Pending(pod, stage) => {
            let unfinished = pod.containers.iter().find(|status| *stage == Stage::Init && !status.ready);
            fix.extend(unfinished.map(|status| {
                Step::run("Read the init container's log", kubectl::logs(&pod.object(), &status.name, false))
            }));
            pod_words(pod)
        }
        Stuck::Container(FailingContainer { pod, status, restarting, .. }) => {
            evidence.extend(
                status
                    .last_run
                    .as_ref()
                    .filter(|_| *restarting || status.state == ContainerState::Terminated)
                    .map(|run| format!("In pod {}, {}", pod.key.name, status.describe(run))),
            );
            fix.push(Step::run("Read the container's log", kubectl::logs(&pod.object(), &status.name, *restarting)));
            pod_words(pod)
        }
        Stuck::Unready(pod) | Stuck::ProbeCannotRun(FailingContainer { pod, .. }) => pod_words(pod),
        Stuck::CannotStart(failing) => {
            (failing.complaints().chain(failing.events(view)).collect(), failing.pod.object())
        }
        Stuck::Evicted(evicted) => (vec![evicted.complaint], evicted.complaint.about.clone()),
        Stuck::Refused(refused) => (vec![refused.observation], refused.observation.about.clone()),
        Stuck::TooFewPods(workload) | Stuck::NextRollout(workload, _) => {
            evidence.push(format!(
                "It wants {}, has {}, and {} ready",
                count(workload.pods.desired, "pod"),
                workload.pods.existing,
                workload.pods.ready
            ));
            let replicas = view.replicas(&workload.object);
            let failed = replicas.iter().filter(|pod| pod.phase == Phase::Finished).count();
            evidence.extend(
                (failed > 0).then(|| format!("It has left {} behind, evicted or failed", count(failed, "pod"))),
            );
            let lingering = replicas.iter().find(|pod| pod.deletion_due.is_some_and(|due| due < view.now));
            evidence.extend(
                lingering.map(|pod| format!("Pod {} is still terminating, past its grace period", pod.key.name)),
            );
            (
                workload.complaints.iter().chain(view.events(&workload.object, workload.uid)).collect(),
                workload.object.clone(),
            )
        }
        Stuck::Claim(claim, _) => (view.events(&symptom.object, claim.uid), symptom.object.clone()),
        Stuck::ClaimFull(full) => (view.events(&symptom.object, full.claim.uid), symptom.object.clone()),
        Stuck::OperatorRefused(RefusedOperator { pod, record, .. }) => {
            fix.extend(
                record.container.iter().map(|container| {
                    Step::run("Read the whole message", kubectl::logs(&pod.object(), container, false))
                }),
            );
            (vec![*record], symptom.object.clone())
        }
        Stuck::DeadWebhook(_) | Stuck::Incomplete(_) | Stuck::WrongTraffic(_) => (Vec::new(), symptom.object.clone()),
        Stuck::Unreconciled(_) | Stuck::Undone(_) => (Vec::new(), symptom.object.clone()),
        Stuck::ClaimMissing(pod) | Stuck::Terminating(Terminating::Pod(pod, _)) => pod_words(pod),
        Stuck::Terminating(Terminating::Namespace(deletion)) => {
            (deletion.complaints.iter().collect(), symptom.object.clone())
        }
        Stuck::FailingWebhook(failing) => (failing.report.into_iter().collect(), symptom.object.clone()),
        Stuck::ApiUnavailable(down) => (down.api.unavailable.as_deref().into_iter().collect(), symptom.object.clone()),
        Stuck::NoEndpoints(_) | Stuck::NoAddress(_) | Stuck::Terminating(Terminating::Claim(..)) => {
            (Vec::new(), symptom.object.clone())
        }
        Stuck::Network(_) | Stuck::Route(_) | Stuck::Scaling(_) => (Vec::new(), symptom.object.clone()),
        Stuck::DeadAddress(_) => (Vec::new(), symptom.object.clone()),
        Stuck::NodeDown(node) => (node.down.as_deref().into_iter().collect(), symptom.object.clone()),
    };
    // The scheduler's events repeat its condition, and go stale once the pod has a node.
    let is_scheduling = |observation: &Observation| matches!(observation.signal, Signal::Unschedulable(_));
    observations.retain(|observation| {
        let is_stale_copy = is_scheduling(observation) && observation.origin == Origin::Event;
        !is_stale_copy && !matches!(observation.signal, Signal::Pulled | Signal::Scaled)
    });
    evidence.extend(observations.iter().take(MOST_QUOTES).copied());
    fix.push(Step::run("See all that Kubernetes says about it", kubectl::on("describe", &described)));
    Verdict {
        object: match &symptom.stuck {
            Stuck::Terminating(Terminating::Pod(_, workload)) => workload.clone(),
            _ => symptom.object.clone(),
        },
        subject: Name::default(),
        certainty: Certainty::Unknown,
        conclusive: false,
        summary: symptom.statement(),
        evidence,
        fix,
    }
}
