use crate::diagnosis::model::{
    AutoscalerFault, Cause, Depth, Family, LONG_WAIT, Step, Stuck, StuckScaling, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{AutoscalerFailure, Metric, MetricFailure, MetricsApi, View};

pub const CAUSE: Cause = Cause {
    id: "autoscaler_metric_unavailable",
    family: Family::Scaling,
    wait: LONG_WAIT,
    depth: Depth::Symptom,
    title: "An autoscaler gets no reading of a metric",
    meaning: "The metrics API is there, but has no value for this metric, and the pods are not new. The autoscaler cannot \
              scale down, and scales up only by its other metrics.",
    fix: "Correct the metric's name, or make its source report it. The autoscaler's own words are in the evidence.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::Autoscaler(autoscaler, said, ref fault)) = symptom.stuck else { return None };
    let &AutoscalerFault::NoReading(metric) = fault else { return None };
    let (object, namespace) = (&symptom.object, &autoscaler.key.namespace);
    let describe = |advice: &str| Step::run(format!("{advice}. To see it"), kubectl::on("describe", object));
    let Some(Metric { api, name, container, .. }) = metric else {
        return Some(Verdict::on(
            object.clone(),
            symptom.statement(),
            evidence![said],
            vec![describe("Act on what it says")],
        ));
    };
    let failure = match &autoscaler.trouble.as_ref()?.failure {
        AutoscalerFailure::NoMetric(_, failure) => failure,
        _ => return None,
    };
    let step = match (failure, container, &autoscaler.scaled_object) {
        (MetricFailure::NoSuchContainer, Some(container), _) => {
            describe(&format!("Its metric names container {container}. Name one that every pod has"))
        }
        (MetricFailure::NoRequest(_), ..) => Step::run(
            "The target's current pods have the request, so its selector also matches old pods, or those of a Job or \
             another workload. Remove those, or give them one. To see the pods' labels",
            format!("{} get pods --show-labels", kubectl::within(namespace)),
        ),
        _ if *api == MetricsApi::Resource => Step::run(
            "If this shows nothing for its pods, read the log of metrics-server, which may not reach their kubelets",
            format!("{} top pods", kubectl::within(namespace)),
        ),
        (_, _, Some(scaled_object)) => Step::run(
            "KEDA cannot read the trigger. Check its address, its query and its credentials",
            format!(
                "{} describe {}",
                kubectl::within(namespace),
                kubectl::quote(&format!("scaledobject/{scaled_object}"))
            ),
        ),
        _ => Step::run(
            "Check the metric's name, and that its source has data. To see the metrics that are offered",
            format!("kubectl get --raw /apis/{}/v1beta1", api.group()),
        ),
    };
    let summary = format!(
        "{object} cannot scale {}: it gets no reading of metric {name} from {}",
        autoscaler.target,
        api.group()
    );
    Some(Verdict::on(object.clone(), summary, evidence![said], vec![step]))
}
