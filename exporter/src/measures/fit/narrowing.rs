//! Narrows the nodes down from what is lasting to what is passing. The step that leaves none is the blocker.

use std::rc::Rc;

use super::node_set::NodeSet;
use super::recency::{Outage, Recency};
use super::supply::is_daemon;
use super::survey::Survey;
use super::taints::untolerated;
use super::{Assessment, Blocker, Rival, insufficient_resources, requirements};
use crate::facts::{Node, Requirement, Source, Taint};
use crate::measures::pending;

pub fn assess(survey: &Survey, recency: Recency) -> Option<Assessment> {
    let Survey { access, selected, .. } = survey;
    let found = |blocker, rival| Some(Assessment { blocker: Rc::new(blocker), rival });
    let (reserved, closed) = (access.reserved(), access.closed(recency));
    if selected.is_empty() || (selected.is_within(&closed) && shuns_a_node_that_would_take_it(survey)) {
        return found(Blocker::NoNodeMatches, rival_among(survey, &survey.with_a_place(&selected.without(&reserved))));
    }
    let eligible = selected.clone().prefer(&survey.in_reach).prefer(&reserved.others());

    let idle = survey.with_a_place(&eligible.and(&access.barred).without(&access.barred_for_good()));
    let others = eligible.without(&idle);
    let newly_tainted = survey.with_a_place(&others.and(&access.newly_tainted()));
    if idle.is_empty() {
        let blocker = narrow(survey, &eligible)?;
        let rival = rival_among(survey, &newly_tainted).filter(|_| !matches!(blocker, Blocker::Tainted(..)));
        return found(blocker, rival);
    }
    if others.meets(&survey.takers()) {
        return found(narrow(survey, &eligible)?, None);
    }

    // Putting a node back in service would do. That is to blame only if its going is what changed last.
    let gone = |outage| idle.and(&access.out_of_service(recency, outage));
    let news = gone(Outage::Recent);
    if !news.is_empty() {
        return found(unavailable(survey, news)?, None);
    }
    let doubtful = match recency.has_an_old_template() {
        true => gone(Outage::OfANewNode).or(&gone(Outage::Undated)),
        false => gone(Outage::OfANewNode),
    };
    // Nodes that have always been for others explain nothing.
    let Some(blocker) = narrow(survey, &others.without(&closed)) else {
        return found(unavailable(survey, idle)?, None);
    };
    if !doubtful.is_empty() && newly_tainted.is_empty() {
        return found(unavailable(survey, doubtful)?, Some(Rival::NodesInService));
    }
    found(blocker, rival_among(survey, &idle))
}

/// The blocker among these nodes. None if there is none, or there are no nodes.
fn narrow(survey: &Survey, eligible: &NodeSet) -> Option<Blocker> {
    let Survey { view, pod, needs, access, with_room, .. } = survey;
    let large = eligible.and(&needs.large_enough());
    if large.is_empty() {
        return needs.too_big_for(eligible);
    }

    let open = large.without(&access.barred_for_good());
    if open.is_empty() {
        let with_a_place = survey.with_a_place(&large);
        let (taint, nodes) = access.lasting_taint(large.prefer(&with_a_place).prefer(&access.newly_tainted()))?;
        return Some(Blocker::Tainted(taint, nodes));
    }

    let available = open.without(&access.barred);
    if available.is_empty() {
        return unavailable(survey, open);
    }
    let allowed = available.without(&survey.neighbours().ruled_out);
    if allowed.meets(with_room) {
        // Unseen pods may fill it. Otherwise the scheduler knows of something that we do not.
        let may_be_full =
            !insufficient_resources(pending::obstacles(pod)).is_empty() && !view.sees_all_of(Source::Pods);
        return may_be_full.then(|| Blocker::Full { nodes: available.len(), is_confined: false, nearest: Vec::new() });
    }
    if allowed.is_empty() {
        return survey.neighbours().main_objection(&available.prefer(with_room)).map(Blocker::Neighbours);
    }
    needs.too_big_beside_daemons(&available).filter(|_| !is_daemon(pod)).or_else(|| {
        let nearest = needs.least_shortfalls(&allowed)?;
        Some(Blocker::Full { nodes: allowed.len(), is_confined: allowed != available, nearest })
    })
}

fn unavailable(survey: &Survey, idle: NodeSet) -> Option<Blocker> {
    survey.access.outage_taint(idle).map(|(taint, nodes)| Blocker::Unavailable(taint, nodes))
}

/// Whether a node in service is ruled out only by what the pod avoids. The pod is then not aimed at those that are left.
fn shuns_a_node_that_would_take_it(survey: &Survey) -> bool {
    let (avoided, sought): (Vec<Requirement>, _) =
        requirements(survey.pod).into_iter().partition(|wanted| wanted.test.excludes());
    let is_sought = |node: &Node| sought.iter().all(|wanted| wanted.test.passes(node.labels.get(&wanted.key)));
    !avoided.is_empty()
        && survey.nodes.each(&survey.with_a_place(&survey.access.barred.clone().others())).any(is_sought)
}

fn rival_among(survey: &Survey, barred: &NodeSet) -> Option<Rival> {
    let node = survey.nodes.first(barred)?;
    let taint = untolerated(survey.pod, node).min_by_key(|taint| *taint == Taint::cordon())?;
    Some(Rival::Barred { node: node.name.clone(), taint: taint.clone() })
}
