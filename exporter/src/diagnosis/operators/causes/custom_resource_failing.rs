use crate::diagnosis::model::{
    Cause, Certainty, Depth, Evidence, Family, LONG_WAIT, Step, Stuck, Symptom, TroubledResource, Unreconciled,
    Verdict, state_of,
};
use crate::diagnosis::operators::said;
use crate::diagnosis::shared::kubectl;
use crate::facts::presets::{Explanation, Meaning};
use crate::facts::{CustomResource, View};

pub const CAUSE: Cause = Cause {
    id: "custom_resource_failing",
    family: Family::Operators,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A custom resource fails, by its operator's own account",
    meaning: "Its conditions have said so for longer than an install takes, and nothing that it owns or needs is failing \
              too. A request, an order or a revision is reported as the resource that it was made for. The evidence \
              quotes the operator's message, with credentials masked.",
    fix: "Mend what the message names. Most operators then try again by themselves.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Unreconciled(fault) = &symptom.stuck else { return None };
    let Unreconciled::Resource(TroubledResource { resource, known_as, operator }) = **fault else { return None };
    let (object, is_a_part) = (&known_as.object, resource.object != known_as.object);
    let stated = [resource, known_as].into_iter().find_map(|one| one.complaint()?.explanation.clone());
    let warning = stated.is_none().then(|| said::warning(view, resource)).flatten();
    let explanation = stated.or_else(|| resource.rules.explain(&warning?.words));
    // A part's name changes from one attempt to the next.
    let why = match &explanation {
        Some(Explanation { says, .. }) => format!(": {says}"),
        None if is_a_part => format!(": its {} {}", resource.object.kind.without_group(), state_of(resource)),
        None => String::new(),
    };
    let mut evidence = Evidence::from_iter(said::status(resource));
    evidence.extend(warning);
    evidence.extend(said::status(known_as).filter(|_| is_a_part));

    let describe = kubectl::on("describe", &resource.object);
    let mut fix = vec![match explanation.as_ref().and_then(|explanation| explanation.fix.as_ref()) {
        Some(fix) => Step::run(format!("{fix}. To see all that its operator says"), describe),
        None => Step::run("See all that its operator says", describe),
    }];
    let log = operator.filter(|_| explanation.is_none()).map(|operator| kubectl::on("logs", &operator.object));
    fix.extend(log.map(|log| Step::run("Read the operator's log", log + " --tail=200")));
    fix.extend(known_as.rules.steps.iter().map(|step| Step::run(&step.text, fill(&step.command, known_as))));

    let meaning = resource.complaint().map(|complaint| complaint.meaning);
    let is_lasting = explanation.as_ref().is_some_and(|explanation| explanation.is_lasting);
    let is_explicit = meaning.is_some_and(|meaning| meaning != Meaning::Progressing || explanation.is_some());
    Some(Verdict {
        certainty: Certainty::confirmed_if(is_explicit),
        conclusive: (is_lasting || meaning == Some(Meaning::Stalled)) && !resource.is_behind && !known_as.is_behind,
        ..Verdict::on(object.clone(), format!("{object} {}{why}", state_of(known_as)), evidence, fix)
    })
}

/// Word by word, so that no name is taken for a placeholder.
fn fill(command: &str, CustomResource { object, .. }: &CustomResource) -> String {
    let word = |word: &str| match word {
        "{kubectl}" => kubectl::within(&object.key.namespace),
        "{target}" => kubectl::target(object),
        "{namespace}" => kubectl::quote(&object.key.namespace).into(),
        "{name}" => kubectl::quote(&object.key.name).into(),
        plain => plain.into(),
    };
    Vec::from_iter(command.split(' ').map(word)).join(" ")
}
