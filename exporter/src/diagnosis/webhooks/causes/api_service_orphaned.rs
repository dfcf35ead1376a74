use crate::diagnosis::model::{Cause, Certainty, Depth, Evidence, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::{backends, kubectl};
use crate::facts::{Kind, Name, View};
use crate::measures::webhooks::Health;

pub const CAUSE: Cause = Cause {
    id: "api_service_orphaned",
    family: Family::Webhooks,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "An APIService points at a Service that nothing serves",
    meaning: "An aggregated API's Service does not exist, or has nothing behind it, often after an uninstall. The API \
              fails, discovery reports errors, and no namespace in the cluster can finish being deleted. A backend \
              whose pods are stuck is reported under its own cause.",
    fix: "If the product is gone, delete the APIService. Otherwise bring its backend up. Never remove a namespace's \
          finalizer to get past it: that leaves the namespace's objects behind.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::ApiUnavailable(down) = &symptom.stuck else { return None };
    let mut evidence = Evidence::from_iter(down.api.unavailable.as_deref());
    let state = match down.health {
        Health::Missing => "does not exist",
        Health::NoEndpoints(..) if down.backends.is_empty_for_good() => {
            evidence.push(down.backends.absence());
            "has no pods"
        }
        _ => return None,
    };
    evidence.push("While it is unavailable, no namespace can finish being deleted");
    let targets: Vec<_> = down.versions.iter().map(|api| kubectl::target(&api.object())).collect();
    let removal = Step::destroy(
        "If the backend is gone for good, remove its API. Whatever uses that API stays without it until it is installed again",
        format!("kubectl delete {}", targets.join(" ")),
    );
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(down.backends.knows_all_workloads),
        conclusive: false,
        summary: format!("{} is unavailable: its {} {state}", symptom.object, Kind::Service.at(&down.api.service)),
        evidence,
        fix: down.backends.idle_workload().map(backends::scale_up_step).into_iter().chain([removal]).collect(),
    })
}
