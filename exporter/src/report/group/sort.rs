//! Sorts the roots by what they share.

use std::collections::BTreeMap;

use hashbrown::HashSet;
use jiff::SignedDuration;

use super::roll::Memory;
use crate::diagnosis::{Member, Outage, Outlook, Share, SharedCause, Symptom, causes};
use crate::facts::{SourceSet, View};
use crate::report::Finding;

/// Members that fail together still do so one after another.
const STAGGER: SignedDuration = SignedDuration::from_secs(30);

pub struct Group<'s, 'a> {
    pub id: String,
    pub shared: &'static SharedCause,
    pub outage: Outage<'s, 'a>,
    /// The facts no longer show an outage, but some of its members are still stuck.
    pub is_waning: bool,
    pub inputs: SourceSet,
}

/// `roots` has the symptom of each root that may join an outage. `stays_apart` is only asked of one that would.
pub fn groups<'s, 'a>(
    view: &View<'a>,
    roots: &[Option<&'s Symptom<'a>>],
    memory: &Memory,
    stays_apart: impl Fn(usize) -> bool,
) -> Vec<Group<'s, 'a>> {
    // What is recovering from one outage starts no other.
    let homes = Vec::from_iter(roots.iter().map(|root| root.and_then(|symptom| memory.home_of(view, symptom))));
    let (mut free, mut groups) = (roots.to_vec(), Vec::new());
    for shared in causes::shared() {
        view.take_inputs();
        let alike = sort_by_share(view, shared, &free);
        let inputs = view.take_inputs();
        for mut outage in alike {
            if !memory.has_outages() && !outage.has_enough_members() {
                continue;
            }
            let id = Finding::id_of(shared.cause, &outage.object, &outage.subject);
            outage.stands = memory.stands(&id);
            if !outage.has_enough_members() {
                continue;
            }
            let may_join = |root: usize| homes[root].is_none_or(|home| home == id) && !stays_apart(root);
            let has_own_reason =
                |member: &Member| shared.is_last_resort && causes::gives_a_reason(view, member.symptom);
            outage.members.retain(|member| may_join(member.root) && !has_own_reason(member));
            let is_waning = narrow(view, shared, &mut outage, |member| memory.has_held(&id, member.symptom));
            // What had alerted before, and outlasts the outage, may never have been of it. Its own alert goes on.
            let is_over = is_waning && outage.symptoms().all(|symptom| memory.alerted_roots.contains(&symptom.object));
            if is_over || !outage.has_enough_members() {
                continue;
            }
            outage.members.iter().for_each(|member| free[member.root] = None);
            if let Some(follows) = shared.follower {
                for (root, place) in free.iter_mut().enumerate() {
                    let follower = place.take_if(|symptom| follows(view, &outage, symptom) && may_join(root));
                    outage.followers.extend(follower.map(|symptom| member(view, symptom, root, false)));
                }
            }
            groups.push(Group { id, shared, outage, is_waning, inputs: inputs.union(view.take_inputs()) });
        }
    }
    groups
}

fn member<'s, 'a>(view: &View, symptom: &'s Symptom<'a>, root: usize, conclusive: bool) -> Member<'s, 'a> {
    let since = symptom.since.unwrap_or(view.now).min(view.now);
    Member { symptom, since, counts: conclusive || symptom.outlook == Outlook::Overdue, root }
}

fn sort_by_share<'s, 'a>(
    view: &View<'a>,
    shared: &SharedCause,
    free: &[Option<&'s Symptom<'a>>],
) -> Vec<Outage<'s, 'a>> {
    let mut alike = BTreeMap::<_, Vec<Member>>::new();
    for (root, symptom) in free.iter().enumerate().filter_map(|(root, symptom)| Some((root, (*symptom)?))) {
        if let Some(Share { object, subject, conclusive }) = (shared.share)(view, symptom) {
            alike.entry((object, subject)).or_default().push(member(view, symptom, root, conclusive));
        }
    }
    let outage = |((object, subject), mut members): (_, Vec<Member<'s, 'a>>)| {
        members.sort_by_key(|member| member.since);
        Outage { object, subject, members, followers: Vec::new(), stands: false, explain_alone: causes::explanation }
    };
    alike.into_iter().map(outage).collect()
}

/// Keeps the members that the facts bear out, and those that have been members. Returns whether only those are left.
fn narrow<'a>(
    view: &View<'a>,
    shared: &SharedCause,
    outage: &mut Outage<'_, 'a>,
    was_one: impl Fn(&Member) -> bool,
) -> bool {
    if !outage.has_enough_members() {
        return false;
    }
    let all = outage.members.clone();
    (shared.narrow)(view, outage);
    let is_waning = outage.members.is_empty();
    if outage.stands && outage.members.len() < all.len() {
        let borne_out = HashSet::<usize>::from_iter(outage.members.iter().map(|member| member.root));
        outage.members = all.into_iter().filter(|member| borne_out.contains(&member.root) || was_one(member)).collect();
    }
    is_waning
}

impl Group<'_, '_> {
    /// Until enough of its members count, it is only suspected.
    pub fn has_formed(&self) -> bool {
        self.outage.stands || self.outage.quorum_onset(|member| member.counts).is_some()
    }

    /// Whether a member is to be reported by itself while the group has not formed.
    pub fn cannot_wait(&self, view: &View, member: &Member) -> bool {
        member.counts && view.age(member.since) >= self.shared.patience + STAGGER
    }

    /// For a process that has not seen it form: whether a root's own alert must have fired before that.
    pub fn came_too_late_for(&self) -> impl Fn(&Member) -> bool + use<> {
        let SharedCause { cause, patience, .. } = self.shared;
        let quorum = self.outage.quorum_onset(|member| member.counts).filter(|_| !self.outage.stands);
        move |member| quorum.is_some_and(|quorum| Some(quorum.duration_since(member.since) + *patience) > cause.wait)
    }
}
