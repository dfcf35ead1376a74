use crate::diagnosis::model::{
    AutoscalerFault, Cause, Depth, Family, LONG_WAIT, Step, Stuck, StuckScaling, Symptom, Verdict, evidence,
};
use crate::facts::{Key, Kind, MetricsApi, View};

pub const CAUSE: Cause = Cause {
    id: "metrics_api_missing",
    family: Family::Scaling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Nothing serves the metrics API that autoscalers need",
    meaning: "Kubernetes has no metrics of its own. CPU and memory need metrics-server, and other metrics need an adapter \
              or KEDA. All autoscalers that need the API are one finding. If its APIService exists and is unavailable, they \
              are part of the finding about that.",
    fix: "Install what serves the API.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::Autoscaler(_, said, ref fault)) = symptom.stuck else { return None };
    let &AutoscalerFault::NoApi { api, is_registered } = fault else { return None };
    let server = match api {
        MetricsApi::Resource => "metrics-server",
        MetricsApi::Custom => "a metrics adapter, such as prometheus-adapter",
        MetricsApi::External => "KEDA or a metrics adapter",
    };
    let group = api.group();
    let (state, advice) = match is_registered {
        true => ("does not answer", format!("Check what serves it, which is usually {server}")),
        false => ("is not installed", format!("Install {server}")),
    };
    Some(Verdict::on(
        Kind::ApiService.at(&Key::global(&format!("v1beta1.{group}").as_str().into())),
        format!("The API {group} {state}, so the autoscalers that need it cannot scale"),
        evidence![said],
        vec![Step::run(format!("{advice}. To see which APIs are served"), "kubectl get apiservices")],
    ))
}
