//! Changes to a pod, tried against the nodes before they are advised.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::demand::{Demand, all_requests};
use super::neighbours::Neighbours;
use super::recency::predecessor;
use super::survey::Survey;
use super::{Objection, Shortfall, requirements};
use crate::facts::{Name, Node, Pod, Quantity, Requirement, Taint, Test, View};
use crate::text;

/// Answers `question` once for all pods with the same demand. None if the nodes are unknown.
fn ask<'a, Q: Eq + std::hash::Hash + 'static, A: Clone + 'static>(
    view: &View<'a>,
    pod: &'a Pod,
    question: Q,
    answer: impl FnOnce(&Survey<'_, 'a>) -> Option<A>,
) -> Option<A> {
    let requests = all_requests(view, pod);
    view.remember((question, Demand::of(pod, requests.clone())), || answer(&Survey::of(view, pod, requests)?))
}

#[derive(PartialEq, Eq, Hash)]
struct Without(Taint);

/// Whether a node would take the pod if this taint did not count.
pub fn fits_without_taint<'a>(view: &View<'a>, pod: &'a Pod, taint: &Taint) -> bool {
    let answer = |survey: &Survey| {
        Some(!survey.with_a_place(&survey.selected.without(&survey.access.barred_besides(taint))).is_empty())
    };
    ask(view, pod, Without(taint.clone()), answer) == Some(true)
}

#[derive(PartialEq, Eq, Hash)]
struct WithoutItsBlocker;

/// Whether a node would take the pod without the rule behind its blocker, which is `objection`.
pub fn fits_without_rule<'a>(view: &View<'a>, pod: &'a Pod, objection: &Objection) -> bool {
    let answer = |survey: &Survey<'_, 'a>| {
        let roomy = survey.open().and(&survey.in_reach).and(&survey.with_room);
        Some(!roomy.is_within(&Neighbours::of(survey, Some(objection)).ruled_out))
    };
    ask(view, pod, WithoutItsBlocker, answer) == Some(true)
}

/// One change to what a pod asks of its node's labels, with which a node takes it.
#[derive(Debug)]
pub struct LabelChange {
    pub requirement: Requirement,
    /// The value to ask for in its place. None to drop the requirement.
    pub value: Option<Name>,
    pub node: Name,
}

#[derive(PartialEq, Eq, Hash)]
struct OtherLabels(Vec<(Name, Name)>);

/// The value is the one that the earlier revision had, else the one that is meant by a slip, else the only one there is.
pub fn label_change<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Rc<LabelChange>> {
    let earlier_node = predecessor(view, pod)
        .and_then(|earlier| Some((requirements(earlier), view.node(earlier.node.as_ref()?).found()?)));
    let earlier: Vec<(Name, Name)> = earlier_node
        .iter()
        .flat_map(|(asked, node)| {
            asked.iter().filter_map(|asked| Some((asked.key.clone(), node.labels.get(&asked.key)?.clone())))
        })
        .collect();
    ask(view, pod, OtherLabels(earlier.clone()), |survey| {
        let open = survey.with_a_place(&survey.access.barred.clone().others());
        // Different requests often leave the same nodes.
        let asked = (pod.spec.node_selector.clone(), pod.spec.placement.affinity.clone());
        view.remember((OtherLabels(earlier.clone()), asked, open.clone()), || {
            best_label_change(view, pod, &Vec::from_iter(survey.nodes.each(&open)), &earlier).map(Rc::new)
        })
    })
}

/// `open` are the nodes that would take the pod if it selected them, and `earlier` the labels that it used to ask for.
fn best_label_change(view: &View, pod: &Pod, open: &[&Node], earlier: &[(Name, Name)]) -> Option<LabelChange> {
    let change = |requirement: &Requirement| {
        let takers = Vec::from_iter(open.iter().filter(|node| selects_but_for(pod, node, requirement)));
        let values: BTreeSet<&str> =
            takers.iter().filter_map(|node| node.labels.get(&requirement.key).map(|value| &**value)).collect();
        let value = match &requirement.test {
            Test::In(asked) => (earlier.iter())
                .find(|(key, value)| *key == requirement.key && values.contains(&**value))
                .map(|(_, value)| &**value)
                .or_else(|| asked.iter().find_map(|asked| text::nearest(asked, values.iter().copied())))
                .or_else(|| values.first().copied().filter(|_| values.len() == 1))
                .map(Name::from),
            _ => None,
        };
        let node = takers.iter().find(|node| value.is_none() || node.labels.get(&requirement.key) == value.as_ref())?;
        Some(LabelChange { requirement: requirement.clone(), value, node: node.name.clone() })
    };
    // What no node has is the slip. Failing that, what the pod avoids says less of where it belongs than what it seeks.
    let rank = |LabelChange { requirement: Requirement { key, test }, value, .. }: &LabelChange| {
        (view.visible::<Node>().any(|node| test.passes(node.labels.get(key))), !test.excludes(), value.is_none())
    };
    requirements(pod).iter().filter_map(change).min_by_key(rank)
}

fn selects_but_for(pod: &Pod, node: &Node, waived: &Requirement) -> bool {
    let passes = |wanted: Requirement| wanted == *waived || wanted.test.passes(node.labels.get(&wanted.key));
    let affinity = &pod.spec.placement.affinity;
    pod.spec.node_selector.requirements().all(passes)
        && match &*affinity.0 {
            [only] if only.fields.is_empty() => only.labels.requirements().all(passes),
            _ => affinity.matches(node),
        }
}

#[derive(PartialEq, Eq, Hash)]
struct SmallerRequests(u32, Vec<(Name, Quantity)>);

/// For each request that is too large, an amount with which the nodes have room for `pods` such pods.
/// It is what the earlier revision had, else what a slip of the unit hides, else a round share of what is free.
pub fn smaller_requests<'a>(view: &View<'a>, pod: &'a Pod, pods: u32) -> Option<Vec<(Name, Quantity)>> {
    const MOST_HALVINGS: usize = 8;
    let earlier = predecessor(view, pod).map(|earlier| all_requests(view, earlier)).unwrap_or_default();
    ask(view, pod, SmallerRequests(pods, earlier.clone()), |survey| {
        let open = survey.open().and(&survey.in_reach).without(&survey.neighbours().ruled_out);
        let shortfalls = survey.needs.least_shortfalls(&open)?;
        let amount = |short: &Shortfall| {
            let before = earlier.iter().find(|(resource, _)| *resource == short.resource).map(|(_, amount)| *amount);
            let meant = before.into_iter().chain(without_a_slip(&short.resource, short.request));
            (
                short.resource.clone(),
                meant
                    .into_iter()
                    .find(|amount| *amount <= short.free)
                    .unwrap_or_else(|| round(&short.resource, short.free, 1)),
            )
        };
        let halved = |amounts: &Vec<(Name, Quantity)>| {
            Some(amounts.iter().map(|(resource, amount)| (resource.clone(), round(resource, *amount, 2))).collect())
        };
        let have_room = |amounts: &Vec<(Name, Quantity)>| survey.needs.places_on(&open, amounts) >= pods.into();
        std::iter::successors(Some(shortfalls.iter().map(amount).collect()), halved)
            .take(MOST_HALVINGS)
            .take_while(|amounts: &Vec<_>| {
                !amounts.is_empty() && amounts.iter().all(|(_, amount)| *amount > Quantity::ZERO)
            })
            .find(have_room)
    })
}

/// The same number in a smaller unit, where the number is too large to be meant: 500 for 500m, 512Gi for 512Mi.
fn without_a_slip(resource: &str, request: Quantity) -> Option<Quantity> {
    const LEAST_NUMBER: u32 = 100;
    let written = request.to_string();
    let number: u32 =
        written.trim_end_matches(char::is_alphabetic).parse().ok().filter(|number| *number >= LEAST_NUMBER)?;
    match resource {
        "cpu" => format!("{number}m").parse().ok(),
        "memory" => format!("{number}Mi").parse().ok(),
        _ => None,
    }
}

/// One of `shares` equal parts, down to a number that a person would write.
fn round(resource: &str, amount: Quantity, shares: u32) -> Quantity {
    let step = match resource {
        "cpu" => "50m",
        "memory" | "ephemeral-storage" => "64Mi",
        _ if resource.starts_with("hugepages-") => resource.trim_start_matches("hugepages-"),
        _ => "1",
    };
    let step = step.parse().unwrap_or(Quantity::ONE);
    step * amount.holds(step * shares).and_then(|steps| steps.try_into().ok()).unwrap_or(0)
}
