//! What failing resources need, and does not exist.

use std::collections::BTreeMap;

use super::resources::Lineage;
use crate::diagnosis::model::{MissingUse, Outlook, Stuck, Symptom, Unreconciled};
use crate::diagnosis::operators::said;
use crate::facts::presets::says_not_found;
use crate::facts::{CustomResource, ObjectRef, View};

pub fn detect<'a>(view: &View<'a>, lineages: &[Lineage<'a>]) -> Vec<Symptom<'a>> {
    let mut by_target = BTreeMap::<&ObjectRef, BTreeMap<&ObjectRef, MissingUse>>::new();
    for lineage in lineages {
        let resource = lineage.resource();
        for (user, reference) in lineage.blamed_references() {
            let lookup = view.custom(&reference.to);
            let witness = Some(resource).filter(|_| lookup.found().is_none() && misses(view, resource, &reference.to));
            // An operator that has not seen the new spec has not looked for what that names.
            let is_absent = lookup.is_absent() && reference.is_described && !lineage.is_behind();
            if is_absent || witness.is_some() {
                let known = by_target.entry(&reference.to).or_default().entry(&user.object);
                let missing = known.or_insert(MissingUse { user, reference, witness });
                missing.witness = missing.witness.or(witness);
            }
        }
    }
    let symptom = |(target, users): (&ObjectRef, BTreeMap<_, MissingUse<'a>>)| {
        let first = users.values().map(|one| one.user).min_by_key(|user| user.complaint().map(|said| said.since))?;
        let since = first.complaint()?.since;
        let missing = Unreconciled::Missing { users: users.into_values().collect() };
        Some(Symptom {
            since: Some(since),
            outlook: Outlook::after(view, since, first.rules.may_fail_for()),
            ..Symptom::of(target.clone(), Stuck::Unreconciled(missing.into()))
        })
    };
    by_target.into_iter().filter_map(symptom).collect()
}

/// Whether its operator says that the object is not found.
fn misses(view: &View, resource: &CustomResource, object: &ObjectRef) -> bool {
    let says_so = |words: &str| says_not_found(words, object);
    resource.complaint().is_some_and(|complaint| says_so(&complaint.words))
        || said::warning(view, resource).is_some_and(|event| says_so(&event.words))
}
