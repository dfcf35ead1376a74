use std::collections::BTreeSet;

use jiff::SignedDuration;

use crate::diagnosis::model::{
    Cause, Depth, Family, LONG_WAIT, Outage, Outlook, Share, SharedCause, Step, Stuck, Symptom, Verdict, evidence,
};
use crate::diagnosis::scheduling::{scale_up, unscheduled};
use crate::facts::{Key, Kind, Name, Node, Pod, Quantity, Requirement, ScaleUp, View};
use crate::measures::fit::{self, Blocker};
use crate::measures::pending::{self, Stage};
use crate::text::{count, list};

/// Any node has these, so more nodes are the one fix for all of them.
const ORDINARY: [&str; 4] = ["cpu", "memory", "pods", "ephemeral-storage"];
/// How many pods are asked which resources are short.
const SAMPLE: usize = 50;

pub const CAUSE: Cause = Cause {
    id: "cluster_full",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "The nodes have no room for several workloads",
    meaning: "Three or more workloads wait for room on the same nodes, and no autoscaler is delivering more. The finding \
              is on `Cluster capacity`, and says how much of which resource the waiting pods request. If they select \
              only some nodes, or need a resource such as GPUs, the subject says so.",
    fix: "Add nodes, raise the autoscaler's maximum, or lower requests. Requests count, not actual use.",
    explain: |_, _| None,
};

pub const SHARED: SharedCause = SharedCause {
    cause: &CAUSE,
    alone: "nodes_full",
    patience: SignedDuration::from_mins(2),
    may_be_one_teams: false,
    is_last_resort: false,
    share: |view, symptom| {
        let shortage = Shortage::of(view, symptom).filter(|shortage| shortage.shows_it)?;
        let object = view.remember(Capacity, || Kind::Cluster.at(&Key::global(&"capacity".into())));
        Some(Share { subject: shortage.subject, ..Share::of(object) })
    },
    narrow: |_, _| (),
    follower: Some(|view, outage, symptom| {
        Shortage::of(view, symptom).is_some_and(|own| own.subject == outage.subject)
    }),
    explain,
};

#[derive(PartialEq, Eq, Hash)]
struct Capacity;

struct Shortage {
    /// Pods that select other nodes, or lack a special resource, need other nodes to be added.
    subject: Name,
    /// Most of those nodes are seen to lack room for it. Its volumes or its rules about other pods may leave it only a few.
    shows_it: bool,
}

impl Shortage {
    fn of<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Self> {
        let Stuck::Pending(pod, Stage::Scheduler | Stage::NewNode) = symptom.stuck else { return None };
        let node_is_coming = symptom.outlook != Outlook::Overdue
            && scale_up::newest(view, symptom).is_some_and(|(_, outcome, _)| outcome == ScaleUp::Triggered);
        if symptom.object.kind == Kind::DaemonSet || symptom.impact.is_none() || node_is_coming {
            return None;
        }
        let blocker = fit::blocker(view, pod);
        let (scarce, usable) = match blocker.as_deref() {
            Some(Blocker::Full { nodes, is_confined, nearest }) => {
                let scarce = nearest.iter().map(|short| &short.resource).collect();
                (scarce, (*is_confined || !pod.claims.is_empty()).then_some(*nodes))
            }
            // The last bit of room may be promised to another pod, which only the scheduler knows.
            None => (fit::insufficient_resources(pending::obstacles(pod)), Some(0)),
            Some(_) => return None,
        };
        scarce.first()?;
        let (selection, selected) = selection(view, pod)?;
        let subject = match scarce.into_iter().find(|name| !ORDINARY.contains(&&***name)) {
            Some(special) if selection.is_empty() => special.clone(),
            Some(special) => format!("{special} on {selection}").as_str().into(),
            None => selection,
        };
        Some(Self { subject, shows_it: usable.is_none_or(|nodes| nodes * 2 > selected) })
    }
}

/// The nodes that a pod selects, as a selector without what all nodes meet, and their number. None if that cannot say it.
fn selection(view: &View, pod: &Pod) -> Option<(Name, usize)> {
    #[derive(PartialEq, Eq, Hash)]
    struct Selection<T>(T);
    view.remember(Selection((pod.spec.node_selector.clone(), pod.spec.placement.affinity.clone())), || {
        let meets = |node: &Node, wanted: &Requirement| wanted.test.passes(node.labels.get(&wanted.key));
        let mut telling = fit::requirements(pod);
        telling.retain(|wanted| !view.visible::<Node>().all(|node| meets(node, wanted)));
        let selected = view.visible::<Node>().filter(|node| fit::selects(pod, node)).count();
        let matching = view.visible::<Node>().filter(|node| telling.iter().all(|wanted| meets(node, wanted))).count();
        let words = Vec::from_iter(BTreeSet::from_iter(telling.iter().map(ToString::to_string))).join(",");
        (selected == matching).then(|| (words.as_str().into(), selected))
    })
}

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let pods = || outage.roots().filter_map(|root| root.symptom.pod());
    let mut scarce = BTreeSet::new();
    for blocker in pods().take(SAMPLE).filter_map(|pod| fit::blocker(view, pod)) {
        if let Blocker::Full { nearest, .. } = &*blocker {
            scarce.extend(nearest.iter().map(|short| short.resource.clone()));
        }
    }
    let lacking = scarce.iter().map(|resource| match &**resource {
        "pods" => format!("{} {}", pods().count(), unscheduled::resource_noun(resource)),
        _ => format!(
            "{} {resource}",
            pods().filter_map(|pod| pod.spec.requests.get(resource)).sum::<Quantity>().rounded()
        ),
    });
    let (selection, _) = selection(view, pods().next()?)?;
    let place = if selection.is_empty() { "The cluster is".into() } else { format!("The nodes with {selection} are") };
    let mut summary = format!("{place} full: there is no room for {} that waiting pods request", list(lacking, 4));

    // What an autoscaler says of one pod holds for the others.
    let scaled = outage.symptoms().find_map(|symptom| Some((symptom, scale_up::newest(view, symptom)?.1)));
    summary += match scaled {
        Some((_, ScaleUp::AtLimit)) => "; the autoscaler is at its maximum",
        Some(_) => "; the autoscaler gets no new node",
        None => "",
    };
    let example = scaled.map(|(symptom, _)| symptom).or(outage.symptoms().next())?;
    let (_, own) = (outage.explain_alone)(view, example)?;
    let counts = format!("There is no room for {}. For example: {}", count(pods().count(), "pod"), own.summary);
    let mut fix = own.fix;
    fix.truncate(1);
    if scaled.is_none() {
        let advice = "Add nodes with that much, or lower the requests of other pods. To see what takes the room on one";
        fix = fix.into_iter().map(|step| Step { text: advice.into(), ..step }).collect();
    }
    Some(Verdict { certainty: own.certainty, ..outage.verdict(summary, evidence![counts].then(own.evidence), fix) })
}
