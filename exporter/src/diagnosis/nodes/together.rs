//! What the causes of several nodes that are down share.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::rc::Rc;

use jiff::SignedDuration;

use crate::diagnosis::model::{Evidence, FEWEST_MEMBERS, Member, Outage, Share, Step, Stuck, Symptom, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Key, Kind, Name, Node, NodeFault, Phase, SandboxFailure, Signal, View};
use crate::measures::fit::{self, Blocker, taints};
use crate::measures::pending::Stage;
use crate::text::{count, list, span, uncapitalized};

/// Nodes went down together if none was later than this after the one before it.
const LONGEST_GAP: SignedDuration = SignedDuration::from_mins(5);
/// The nodes of an outage are much alike.
const NODES_TO_TRY: usize = 20;

/// A way to divide the nodes, such as into zones.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Division {
    pub kind: Kind,
    /// The first that a node has names its part.
    pub labels: &'static [&'static str],
}

#[derive(Clone, Copy, Default)]
struct Census {
    all: usize,
    down: usize,
}

impl Division {
    fn label_of<'a>(&self, node: &'a Node) -> Option<(&'static str, &'a Name)> {
        self.labels.iter().find_map(|key| Some((*key, node.labels.get(*key).filter(|name| !name.is_empty())?)))
    }

    pub fn share(&self, symptom: &Symptom) -> Option<Share> {
        let (_, name) = self.label_of(node(symptom).filter(|node| !lacks_only_a_network(node))?)?;
        Some(Share::of(self.kind.clone().at(&Key::global(name))))
    }

    fn census(&self, view: &View) -> Rc<BTreeMap<Name, Census>> {
        view.remember(self.clone(), || {
            let mut parts = BTreeMap::<Name, Census>::new();
            for node in view.visible::<Node>() {
                if let Some((_, name)) = self.label_of(node) {
                    let part = parts.entry(name.clone()).or_default();
                    (part.all, part.down) = (part.all + 1, part.down + usize::from(node.down.is_some()));
                }
            }
            Rc::new(parts)
        })
    }

    /// A part is to blame if three quarters of its nodes are down, and most nodes of another part are not.
    pub fn narrow(&self, view: &View, outage: &mut Outage) {
        let parts = self.census(view);
        let is_down = parts.get(&outage.object.key.name).is_some_and(|own| own.down * 4 >= own.all * 3);
        let is_to_blame = is_down && parts.values().any(Census::is_well);
        keep_bursts(view, outage, |_| is_to_blame.then_some(()));
    }

    /// The evidence, and the command that lists the part's nodes.
    pub fn describe(&self, view: &View, outage: &Outage) -> Option<(Evidence, String)> {
        let (parts, (key, name)) = (self.census(view), self.label_of(node(outage.symptoms().next()?)?)?);
        let Census { all, down } = parts.get(name)?;
        let well = parts.iter().filter(|(_, part)| part.is_well()).map(|(name, _)| name);
        let counts =
            format!("It has {}, with {down} down. Most nodes of {} are Ready", count(*all, "node"), list(well, 3));
        let command = format!("kubectl get nodes -o wide -l {}", kubectl::quote(&format!("{key}={name}")));
        Some((evidence![counts].then(members_evidence(outage)), command))
    }
}

impl Census {
    fn is_well(&self) -> bool {
        self.down * 2 < self.all
    }
}

pub fn node<'a>(symptom: &Symptom<'a>) -> Option<&'a Node> {
    let Stuck::NodeDown(node) = symptom.stuck else { return None };
    Some(node)
}

pub fn lacks_only_a_network(node: &Node) -> bool {
    node.down.as_ref().is_some_and(|down| down.signal == Signal::SandboxFailed(SandboxFailure::Network))
}

/// What is wrong with several nodes, as a clause. A machine that shuts down falls silent a little later.
pub fn fault(symptom: &Symptom) -> &'static str {
    match node(symptom).and_then(|node| node.down.as_ref()).map(|down| &down.signal) {
        Some(Signal::NodeDown(NodeFault::Silent | NodeFault::ShuttingDown)) => SILENT,
        Some(Signal::NodeDown(NodeFault::NeverReported)) => "their kubelets have never reported",
        Some(Signal::NodeDown(NodeFault::RuntimeDown | NodeFault::RuntimeHangs)) => {
            "their container runtimes do not answer"
        }
        _ => "their kubelets report a fault",
    }
}

const SILENT: &str = "their kubelets have stopped reporting";

pub fn commonest_fault(outage: &Outage) -> &'static str {
    let mut tally = BTreeMap::<_, usize>::new();
    outage.symptoms().for_each(|symptom| *tally.entry(fault(symptom)).or_default() += 1);
    tally.into_iter().max_by_key(|(_, nodes)| *nodes).map_or(SILENT, |(fault, _)| fault)
}

/// Keeps the nodes that went down together with enough others of the same `sort`. Those that were meant to go do not count.
pub fn keep_bursts<S: Eq + Hash>(view: &View, outage: &mut Outage, sort: impl Fn(&Member) -> Option<S>) {
    let mut sorts = HashMap::<S, Vec<Member>>::new();
    for member in outage.members.drain(..) {
        sort(&member).into_iter().for_each(|sort| sorts.entry(sort).or_default().push(member));
    }
    let is_a_loss = |member: &&Member| node(member.symptom).is_some_and(|node| !was_emptied(view, node));
    let bursts = sorts.values().flat_map(|alike| alike.chunk_by(|a, b| b.since.duration_since(a.since) <= LONGEST_GAP));
    let large = bursts.filter(|burst| burst.iter().filter(is_a_loss).nth(FEWEST_MEMBERS - 1).is_some());
    outage.members.extend(large.flatten());
    outage.members.sort_by_key(|member| (member.since, member.root));
}

fn was_emptied(view: &View, node: &Node) -> bool {
    let has_ordinary_pods = || {
        let unfinished = view.pods_on(&node.name).into_iter().filter(|pod| pod.phase != Phase::Finished);
        unfinished.filter_map(|pod| pod.owner.as_ref()).any(|owner| owner.kind != Kind::DaemonSet)
    };
    taints::is_meant_to_go(node) && !has_ordinary_pods()
}

/// A pod that has found no room since the nodes went down, and that could have used them.
pub fn waits_for_their_room<'a>(view: &View<'a>, outage: &Outage<'_, 'a>, symptom: &Symptom<'a>) -> bool {
    let Stuck::Pending(pod, stage @ (Stage::Scheduler | Stage::NewNode)) = symptom.stuck else { return false };
    let could_use = |node: &Node| fit::selects(pod, node) && taints::untolerated(pod, node).all(taints::is_transient);
    let lacks_room = || match fit::blocker(view, pod).as_deref() {
        Some(Blocker::Full { .. }) => true,
        Some(Blocker::Unavailable(..)) => stage == Stage::NewNode,
        _ => false,
    };
    outage.members.first().is_some_and(|first| pod.created >= first.since)
        && outage.symptoms().filter_map(node).take(NODES_TO_TRY).any(could_use)
        && lacks_room()
}

/// Which nodes they are, and what the first one says.
pub fn members_evidence(outage: &Outage) -> Evidence {
    let Some((first, last)) = outage.members.first().zip(outage.members.last()) else { return Evidence::default() };
    let names = list(outage.symptoms().map(|symptom| &symptom.object.key.name), 5);
    let when = match last.since.duration_since(first.since) {
        SignedDuration::ZERO => "at the same time".into(),
        spread => format!("within {}", span(spread)),
    };
    let mut evidence = evidence![format!("Not Ready, {when}: {names}")];
    evidence.extend(node(first.symptom).and_then(|node| node.down.as_deref()));
    evidence
}

/// After the step that looks at all of the nodes: what to do about one of them.
pub fn steps_for_one<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Vec<Step> {
    let fault = commonest_fault(outage);
    let example = outage.symptoms().find(|symptom| self::fault(symptom) == fault);
    let explained = example.and_then(|symptom| (outage.explain_alone)(view, symptom));
    let for_example = |step: Step| Step { text: format!("For one of them, {}", uncapitalized(&step.text)), ..step };
    explained.into_iter().flat_map(|(_, verdict)| verdict.fix).map(for_example).collect()
}
