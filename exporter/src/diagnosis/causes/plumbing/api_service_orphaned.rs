use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Step, Symptom, Verdict, behind, kubectl};
use crate::facts::{Kind, Name, View};
use crate::measures::webhooks::Health;

pub const CAUSE: Cause = Cause {
    id: "api_service_orphaned",
    family: Family::Webhooks,
    wait: LONG_WAIT,
    title: "An APIService points at a Service that nothing serves",
    meaning: "An aggregated API's Service does not exist, or has nothing behind it, often after an uninstall. The API \
              fails, discovery reports errors, and no namespace in the cluster can finish being deleted. A backend \
              whose pods are stuck is reported under its own cause.",
    fix: "If the product is gone, delete the APIService. Otherwise bring its backend up. Never remove a namespace's \
          finalizer to get past it: that leaves the namespace's objects behind.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Api(down) = &symptom.stuck else { return None };
    let mut evidence = Vec::from_iter(down.api.unavailable.iter().map(ToString::to_string));
    let state = match down.health {
        Health::Missing => "does not exist",
        Health::NoEndpoints(..) if down.behind.is_deserted() => {
            evidence.push(down.behind.absence());
            "has no pods"
        }
        _ => return None,
    };
    evidence.push("While it is unavailable, no namespace can finish being deleted".into());
    let targets: Vec<_> = down.versions.iter().map(|api| kubectl::target(&api.object())).collect();
    let removal = Step::destroy(
        "If the backend is gone for good, remove its API. Whatever uses that API stays without it until it is installed again",
        format!("kubectl delete {}", targets.join(" ")),
    );
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(down.behind.knows_all_workloads),
        conclusive: false,
        summary: format!("{} is unavailable: its {} {state}", symptom.object, Kind::Service.at(&down.api.service)),
        evidence,
        fix: down.behind.idle_workload().map(behind::scale_up_step).into_iter().chain([removal]).collect(),
    })
}
