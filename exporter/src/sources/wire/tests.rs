use std::any::Any;

use serde_json::{Value, json};

use super::*;
use crate::facts::{Observation, Pod, Workload};

fn shrink(source: Source, object: &Value) -> Decoded {
    decode(source, &object.to_string(), Keep::FactAndJson, Timestamp::UNIX_EPOCH).unwrap()
}

fn fact<T: Fact>(source: Source, object: &Value) -> Box<T> {
    (shrink(source, object).entry.fact.unwrap() as Box<dyn Any>).downcast().unwrap()
}

#[test]
fn private_fields_never_reach_the_saved_json() {
    let pod = json!({
        "metadata": {"name": "p", "annotations": {"kubectl.kubernetes.io/last-applied-configuration": "hunter2"}},
        "spec": {"containers": [{
            "name": "c", "command": ["hunter2"], "args": ["hunter2"], "env": [{"name": "A", "value": "hunter2"}],
            "livenessProbe": {"exec": {"command": ["hunter2"]}},
            "readinessProbe": {"httpGet": {"port": 80, "path": "/up?key=hunter2", "httpHeaders": [{"name": "a", "value": "hunter2"}]}},
        }]},
        "status": {"containerStatuses": [{
            "name": "c",
            "state": {"waiting": {"reason": "PostStartHookError", "message": "hunter2"}},
            "lastState": {"terminated": {"message": "hunter2"}},
        }]},
    });
    let event = |reason: &str| {
        json!({
            "metadata": {"name": "e"}, "involvedObject": {"kind": "Pod", "name": "p"},
            "type": "Warning", "reason": reason, "message": "Liveness probe failed: hunter2",
        })
    };
    let webhook =
        json!({"metadata": {"name": "w"}, "webhooks": [{"name": "w", "clientConfig": {"url": "https://x/hunter2"}}]});
    let objects = [
        (Source::Pods, pod),
        (Source::Events, event("Unhealthy")),
        (Source::Events, event("FailedPreStopHook")),
        (Source::MutatingWebhookConfigurations, webhook),
    ];
    for (source, object) in objects {
        let decoded = shrink(source, &object);
        let kept = format!("{} {:?}", decoded.json.unwrap(), decoded.entry.fact);
        assert!(!kept.contains("hunter2"), "{kept}");
    }
}

#[test]
fn pod_requests_count_sidecars_init_containers_and_overhead() {
    let container = |cpu: &str, memory: &str| json!({"resources": {"requests": {"cpu": cpu, "memory": memory}}});
    let mut sidecar = container("100m", "1Gi");
    sidecar["restartPolicy"] = "Always".into();
    let pod = json!({"metadata": {"name": "p"}, "spec": {
        "initContainers": [sidecar, container("2", "1Gi")],
        "containers": [container("500m", "2Gi"), container("500m", "2Gi")],
        "overhead": {"cpu": "50m"},
    }});
    let pod = fact::<Pod>(Source::Pods, &pod);
    let requests: Vec<_> = pod.spec.requests.iter().map(|(resource, amount)| format!("{resource}={amount}")).collect();
    assert_eq!(requests, ["cpu=2150m", "memory=5Gi"]);
}

#[test]
fn a_rolling_update_surges_first_only_if_no_pod_may_be_unavailable() {
    let surges_first = |replicas: u32, strategy: Value| {
        let deployment = json!({"metadata": {"name": "d"}, "spec": {"replicas": replicas, "strategy": strategy}});
        fact::<Workload>(Source::Deployments, &deployment).template.unwrap().surges_first
    };
    assert!(surges_first(3, json!({})));
    assert!(!surges_first(4, json!({})));
    assert!(!surges_first(1, json!({"type": "Recreate"})));
    assert!(!surges_first(1, json!({"rollingUpdate": {"maxUnavailable": 1}})));
    assert!(!surges_first(1, json!({"rollingUpdate": {"maxSurge": 0, "maxUnavailable": "25%"}})));
}

#[test]
fn both_event_apis_give_the_same_observation() {
    let subject = json!({"kind": "Pod", "namespace": "n", "name": "p", "uid": "u"});
    let (first, last) = ("2026-01-01T00:00:00Z", "2026-01-01T00:05:00Z");
    let core = json!({
        "metadata": {"name": "e"}, "type": "Warning", "reason": "BackOff", "involvedObject": subject, "message": "m",
        "count": 7, "firstTimestamp": first, "lastTimestamp": last, "eventTime": null,
    });
    let new = json!({
        "metadata": {"name": "e"}, "type": "Warning", "reason": "BackOff", "regarding": subject, "note": "m",
        "eventTime": first, "series": {"count": 7, "lastObservedTime": last}, "deprecatedLastTimestamp": null,
    });
    let observation = fact::<Observation>(Source::Events, &core);
    assert_eq!(observation.count, 7);
    assert_eq!(observation, fact(Source::Events, &new));
}

#[test]
fn an_undecodable_object_stays_unreadable_in_a_recording() {
    let broken = json!({"metadata": {"namespace": "n", "name": "s"}, "spec": {"selector": 7}});
    let saved = shrink(Source::Services, &broken).json.unwrap();
    let _: Box<Unreadable> = fact(Source::Services, &broken);
    let _: Box<Unreadable> = fact(Source::Services, &serde_json::from_str(saved.get()).unwrap());
}
