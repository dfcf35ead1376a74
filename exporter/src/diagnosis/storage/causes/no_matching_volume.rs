use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::storage::binding;
use crate::facts::{Claim, Name, Obstacle, View, Volume};
use crate::measures::{claims, pending, reach};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "no_matching_volume",
    family: Family::Storage,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "No existing volume suits a claim, and none will be made for it",
    meaning: "The claim names a volume, asks for no class, or has a class that provisions nothing, so it needs a \
              PersistentVolume that somebody has made. Each one is taken, too small, of another kind, or on a node \
              that the pod cannot use. The finding says which.",
    fix: "Create a volume that suits the claim, or make the claim again to suit a free one; it holds no data yet.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let claim = binding::pending_claim(symptom)?;
    let mut volumes = binding::existing_volumes(view, claim)?;
    let lacks_its_class = claim.volume.is_none()
        && claim.class.as_ref().map_or(claim.takes_default_class, |class| view.class(class).is_absent());
    if lacks_its_class && !volumes.iter().any(|volume| volume.available) {
        return None;
    }
    volumes.sort_by_key(|volume| !volume.available);
    let binds_late = claims::waits_for_consumer(view, claim) == Some(true);
    let is_turned_away = binds_late
        && claims::waiting_pods(view, claim).iter().any(|pod| pending::obstacles(pod).contains(&Obstacle::Claim));
    let is_out_of_reach = |volume: &Volume| {
        let place = reach::place(volume).filter(|_| is_turned_away)?;
        Some(format!("would do, but the pod cannot run where it is: {place}"))
    };
    let objection = |volume: &&Volume| {
        Some(format!("{} {}", volume.object(), objection(claim, volume).or_else(|| is_out_of_reach(volume))?))
    };
    let objections: Vec<String> = volumes.iter().map(objection).collect::<Option<_>>()?;
    let wanted = format!("{}{}", claim.size.map(|size| format!("{size}, ")).unwrap_or_default(), list(&claim.modes, 4));
    let class = claim.class.as_ref().map_or("no class".into(), |class| format!("class {class}"));
    let summary = match &claim.volume {
        Some(name) if volumes.is_empty() => {
            format!("{} asks for PersistentVolume {name}, which does not exist", symptom.object)
        }
        Some(name) => format!("{} asks for PersistentVolume {name}, which it cannot have", symptom.object),
        None => format!("No free PersistentVolume suits {} ({wanted}, {class}), and none will be made", symptom.object),
    };
    let mut evidence = evidence![format!("It asks for {wanted}, with {class}")];
    evidence.extend((volumes.is_empty() && claim.volume.is_none()).then(|| format!("There is no volume with {class}")));
    evidence.extend(objections.into_iter().take(5));
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(volumes.iter().all(|volume| self::objection(claim, volume).is_some())),
        conclusive: false,
        summary,
        evidence,
        fix: vec![
            Step::run(
                "Create a PersistentVolume that suits the claim. To see those that exist",
                "kubectl get pv".into(),
            ),
            Step::run(
                "Or make the claim again, for a free volume or with a class that provisions; it holds no data yet",
                format!("{} -o yaml", kubectl::on("get", &symptom.object)),
            ),
        ],
    })
}

fn objection(claim: &Claim, volume: &Volume) -> Option<String> {
    match &volume.claim {
        Some(earlier) if volume.released => {
            Some(format!("is Released, and holds the data of the deleted claim {earlier}"))
        }
        Some(other) if *other != claim.key => Some(format!("belongs to claim {other}")),
        _ => binding::mismatch(claim, volume),
    }
}
