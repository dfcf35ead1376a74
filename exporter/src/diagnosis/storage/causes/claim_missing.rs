use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::json;

use crate::diagnosis::model::{
    Cause, Certainty, Command, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::template::patch_command;
use crate::facts::{Claim, Kind, Name, ObjectRef, Pod, Quantity, Quota, Signal, Source, View, Volume};
use crate::text::{list, nearest};

pub const CAUSE: Cause = Cause {
    id: "claim_missing",
    family: Family::Storage,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "Pods use a PersistentVolumeClaim that does not exist",
    meaning: "A pod cannot be scheduled or started without its claims. There is one finding for the claim, however \
              many workloads name it.",
    fix: "Create the claim in the pods' namespace, or correct `claimName`. A StatefulSet makes its own claims when it \
          makes a pod, so deleting the Pending pod is enough there.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::ClaimMissing(pod) = symptom.stuck else { return None };
    let (claim, workload) = (&symptom.object, view.workload_of(pod));
    let others = others_in(view, &claim.key.namespace);
    let mut evidence = evidence![others.statement.clone()];
    // Only an event tells why the claim of an ephemeral volume was not made.
    let events = view.events(&pod.object(), pod.uid);
    evidence.extend(events.iter().find(|event| event.signal == Signal::Other).copied());
    let mut fix = if is_from_template(view, pod, &claim.key.name) {
        vec![Step::run(
            format!("Delete the Pending pod, and {workload} makes both again. The new volume is empty"),
            kubectl::on("delete", &pod.object()),
        )]
    } else {
        let mut fix = Vec::from_iter(correct_the_name(view, claim, &others.unused));
        let advice = if fix.is_empty() {
            format!("Create the claim, or correct claimName in {workload}")
        } else {
            "Or create the claim".into()
        };
        fix.push(Step::run(
            format!("{advice}. To see the claims that exist"),
            format!("{} get pvc", kubectl::within(&claim.key.namespace)),
        ));
        fix
    };
    let mut summary = format!("{claim} does not exist, so the pods that use it cannot start");
    if let Some((quota, resource, left)) = tight_quota(view, &claim.key.namespace, others.least_size) {
        summary += &format!("; {quota} has too little {resource} left, and may have refused it");
        evidence.push(format!("{quota} has {left} of {resource} left"));
        fix.push(Step::run(
            "If the quota refuses the claim, ask for less or raise the limit. To see it",
            kubectl::on("describe", quota),
        ));
    }
    Some(Verdict {
        object: claim.clone(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary,
        evidence,
        fix,
    })
}

/// The claims that a namespace does have.
struct Others {
    statement: String,
    /// Those that no pod uses. Among very many, a similar name is no hint, and none is listed.
    unused: Vec<Name>,
    least_size: Option<Quantity>,
}

fn others_in(view: &View, namespace: &Name) -> Rc<Others> {
    const MOST_UNUSED: usize = 100;
    #[derive(PartialEq, Eq, Hash)]
    struct OthersIn(Name);
    view.remember(OthersIn(namespace.clone()), || {
        let others = view.in_namespace::<Claim>(namespace).seen();
        let statement = match others.as_slice() {
            [] => format!("Namespace {namespace} has no claim at all"),
            _ => format!("Namespace {namespace} has the claims {}", list(others.iter().map(|it| &it.key.name), 8)),
        };
        let unused = others.iter().filter(|other| view.pods_of(&other.object()).is_absent());
        let unused = Vec::from_iter(unused.map(|other| other.key.name.clone()));
        let unused = if unused.len() <= MOST_UNUSED { unused } else { Vec::new() };
        Rc::new(Others { statement, unused, least_size: others.iter().filter_map(|other| other.size).min() })
    })
}

/// Points each Deployment at the claim that the name is a slip for. One that others use, or a numbered sibling, is not meant.
fn correct_the_name(view: &View, claim: &ObjectRef, unused: &[Name]) -> Option<Step> {
    const MOST_WORKLOADS: usize = 5;
    let stem = |name: &'_ str| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    let meant =
        nearest(&claim.key.name, unused.iter().map(|name| &**name).filter(|name| stem(name) != stem(&claim.key.name)))?;
    let workloads: BTreeSet<_> = view.pods_of(claim).seen().into_iter().map(|pod| view.workload_of(pod)).collect();
    let command = |workload: &ObjectRef| {
        let template =
            view.workload(workload).found()?.template.as_ref().filter(|_| workload.kind == Kind::Deployment)?;
        let named = template.claims.iter().zip(&template.claim_volumes).filter(|(name, _)| **name == claim.key.name);
        let volumes: Vec<_> =
            named.map(|(_, volume)| json!({"name": volume, "persistentVolumeClaim": {"claimName": meant}})).collect();
        (!volumes.is_empty()).then(|| patch_command(workload, &json!({"volumes": volumes})))
    };
    let commands: Vec<_> = workloads.iter().take(MOST_WORKLOADS).map(command).collect::<Option<_>>()?;
    let text = format!(
        "If claim {meant} is meant, which no pod uses, give it and its data to {}",
        list(&workloads, MOST_WORKLOADS)
    );
    let all = commands.into_iter().reduce(Command::and).filter(|_| workloads.len() <= MOST_WORKLOADS)?;
    Some(Step::run(text, all))
}

/// A quota that allows no more claims, or less storage than a claim beside it has or a free volume offers.
/// A refusal goes only to whoever applied the claim, and leaves no event.
fn tight_quota<'a>(
    view: &View<'a>,
    namespace: &Name,
    least_size: Option<Quantity>,
) -> Option<(&'a ObjectRef, &'a Name, Quantity)> {
    let usual_size = || {
        let free = view.visible::<Volume>().filter(|volume| volume.available).filter_map(|volume| volume.size);
        least_size.into_iter().chain(free).min().unwrap_or(Quantity::ONE)
    };
    let quotas = view.source(Source::ResourceQuotas).in_namespace::<Quota>(namespace).seen();
    quotas.into_iter().filter(|quota| quota.scopes.is_empty()).find_map(|quota| {
        quota.hard.iter().find_map(|(resource, hard)| {
            let needed = match &**resource {
                "requests.storage" => usual_size(),
                "persistentvolumeclaims" | "count/persistentvolumeclaims" => Quantity::ONE,
                _ => return None,
            };
            let left = (hard - quota.used.get(resource)?).max(Quantity::ZERO);
            (left < needed).then_some((&quota.object, resource, left))
        })
    })
}

fn is_from_template(view: &View, pod: &Pod, claim: &Name) -> bool {
    view.workload_of(pod).kind == Kind::StatefulSet
        && claim.strip_suffix(&*pod.key.name).is_some_and(|stem| stem.ends_with('-'))
}
