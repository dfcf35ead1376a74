use std::rc::Rc;

use hashbrown::HashMap;
use serde_json::{Value, json};

use crate::diagnosis::model::{
    Action, Cause, Command, Depth, Evidence, Family, LONG_WAIT, MissingUse, Step, Stuck, Symptom, Unreconciled, Verdict,
};
use crate::diagnosis::operators::said;
use crate::diagnosis::shared::kubectl;
use crate::facts::{CustomResource, Kind, Name, ObjectRef, View};
use crate::text::nearest;

pub const CAUSE: Cause = Cause {
    id: "custom_reference_missing",
    family: Family::Operators,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A custom resource needs another that does not exist",
    meaning: "A failing resource names an issuer, a source, a store or a dependency that is not there. Often it exists as \
              another kind, such as a ClusterIssuer, or in another namespace. Either the kind is listed in full, or the \
              operator says that it is not found.",
    fix: "Correct the reference, or create what it names.",
    explain,
};

const MOST_USERS: usize = 3;
/// Among more than these, a similar name is no hint, and comparing them all is slow.
const MOST_NAMES: usize = 200;

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (Stuck::Unreconciled(fault), missing) = (&symptom.stuck, &symptom.object) else { return None };
    let Unreconciled::Missing { users } = &**fault else { return None };
    // A HelmChart only repeats what its HelmRelease asks for.
    let is_derived = |one: &&MissingUse| {
        let names_it = |other: &&CustomResource| other.references.iter().any(|reference| reference.to == *missing);
        let mut above = view.customs_mentioning(&one.user.object).into_iter().filter(names_it);
        above.any(|other| other.object.kind != one.user.object.kind)
    };
    let users = Vec::from_iter(users.iter().filter(|one| !is_derived(one)));
    let first = *users.first()?;
    let mut evidence = Evidence::from_iter(
        users.iter().take(MOST_USERS).map(|one| format!("{} names it in {}", one.user.object, field_of(one))),
    );
    let witness = users.iter().find_map(|one| one.witness);
    evidence.extend(said::status(witness.unwrap_or(first.user)));
    evidence.extend(witness.and_then(|witness| said::warning(view, witness)));

    let kind = missing.kind.as_ref().to_lowercase();
    let list = format!("{} get {}", kubectl::within(&missing.key.namespace), kubectl::quote(&kind));
    let create = |or: &str| Step::run(format!("{or}reate it. To see what exists"), &*list);
    let mut summary = format!("{missing} does not exist");
    let fix = match namesake(view, first) {
        Some(other) => {
            summary += &format!(", but {other} does");
            vec![redirect(&users, &other), create("Or c")]
        }
        None => {
            summary += ", so the resources that need it are not ready";
            let similar = similar(view, missing).map(|name| {
                Step::say(format!(
                    "If {name} is meant, correct the name in {} of {}",
                    field_of(first),
                    first.user.object
                ))
            });
            let or = if similar.is_some() { "Or c" } else { "Correct the reference, or c" };
            similar.into_iter().chain([create(or)]).collect()
        }
    };
    Some(Verdict::on(missing.clone(), summary, evidence, fix))
}

fn field_of(MissingUse { user, reference, .. }: &MissingUse) -> String {
    user.need_of(reference).at.to_string()
}

/// The same name as another kind that the reference allows, or else the only one in another namespace.
fn namesake(view: &View, MissingUse { user, reference, .. }: &MissingUse) -> Option<ObjectRef> {
    #[derive(PartialEq, Eq, Hash)]
    struct ByName;
    let by_name = view.remember(ByName, || {
        let mut by_name = HashMap::<Name, Vec<ObjectRef>>::new();
        for CustomResource { object, .. } in view.visible::<CustomResource>() {
            by_name.entry(object.key.name.clone()).or_default().push(object.clone());
        }
        Rc::new(by_name)
    });
    let (need, missing) = (user.need_of(reference), &reference.to);
    let is_allowed = |kind: &Kind| need.kinds.iter().any(|allowed| need.kind_named(user.rules, allowed) == *kind);
    let all = by_name.get(&missing.key.name)?.iter().filter(|one| is_allowed(&one.kind) && **one != user.object);
    let is_at_hand = |one: &&ObjectRef| {
        one.key.namespace.is_empty()
            || [&missing.key, &user.object.key].iter().any(|key| key.namespace == one.key.namespace)
    };
    let (at_hand, elsewhere): (Vec<_>, Vec<_>) = all.partition(is_at_hand);
    at_hand.first().copied().or(if let [only] = elsewhere[..] { Some(only) } else { None }).cloned()
}

fn similar(view: &View, missing: &ObjectRef) -> Option<Name> {
    let siblings = view.visible_in::<CustomResource>(&missing.key.namespace).into_iter().map(|one| &one.object);
    let names = Vec::from_iter(siblings.filter(|one| one.kind == missing.kind).map(|one| &*one.key.name));
    if names.len() > MOST_NAMES {
        return None;
    }
    nearest(&missing.key.name, names).map(Name::from)
}

/// Makes the users name `other` instead.
fn redirect(users: &[&MissingUse], other: &ObjectRef) -> Step {
    let MissingUse { user, reference, .. } = users[0];
    let need = user.need_of(reference);
    if !other.key.namespace.is_empty() && other.key.namespace != user.object.key.namespace && !need.crosses_namespaces {
        return Step::say(format!("{other} serves only its own namespace. Use one that serves the whole cluster"));
    }
    let commands: Option<Vec<Command>> = users.iter().map(|one| redirect_command(one, other)).collect();
    let made_from = user.owner.as_ref().filter(|_| !need.owner_annotations.is_empty());
    match commands.filter(|all| all.len() <= MOST_USERS).and_then(|all| all.into_iter().reduce(Command::and)) {
        Some(command) => Step::run(format!("Have {} ask for {other}", made_from.unwrap_or(&user.object)), command),
        None => Step::say(format!("Have {} of each resource that needs it name {other}", need.at)),
    }
}

fn redirect_command(MissingUse { user, reference, .. }: &MissingUse, other: &ObjectRef) -> Option<Command> {
    let (need, missing) = (user.need_of(reference), &reference.to);
    // What is made from an Ingress would be changed back at once.
    if let Some(owner) = user.owner.as_ref().filter(|owner| !matches!(owner.kind, Kind::Other(_))) {
        let [old, new] = [missing, other].map(|one| need.owner_annotations.get(one.kind.without_group()));
        let (old, new, name) = (old?, new?, &other.key.name);
        let changes = [format!("{old}-"), format!("{new}={name}")].map(|change| kubectl::quote(&change).into_owned());
        let line = format!("{} --overwrite {}", kubectl::on("annotate", owner), changes.join(" "));
        let patch = json!({"metadata": {"annotations": {old: null, new: name}}});
        return Some(Command::editing(owner, Action::Merge(patch), line));
    }
    let mut change = json!({});
    if other.kind != missing.kind {
        change["kind"] = other.kind.without_group().into();
    }
    if need.crosses_namespaces && other.key.namespace != missing.key.namespace {
        change["namespace"] = json!(other.key.namespace);
    }
    let mut patch = Value::Null;
    need.at.set(&mut patch, change);
    reference.can_be_patched.then(|| kubectl::patch(&user.object, &patch))
}
