//! How many more pods a workload's quotas allow, against how many the API server really admits.

use kubecause_harness::lab::Lab;
use kubecause_harness::{ensure, eventually, metrics};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Map, Value, json};

use crate::kubecause;

const CASES: usize = 80;
/// One unscoped quota holds every case to this many pods.
const MOST_PODS: usize = 6;

#[derive(Debug)]
struct Case {
    pod: Value,
    quotas: Vec<Value>,
    defaults: Option<Value>,
}

fn amount(resource: &str, steps: u32) -> Value {
    match resource.rsplit(['.', '/']).next().unwrap() {
        "cpu" => format!("{}m", steps * 150),
        "memory" if steps.is_multiple_of(2) => format!("{}Mi", steps * 100),
        "memory" | "ephemeral-storage" => format!("{}M", steps * 100),
        _ => (steps / 2).to_string(),
    }
    .into()
}

/// Each resource is unset, or has a request, a limit or both. A limit is never below a request, nor is a default one.
fn resources() -> impl Strategy<Value = Value> {
    let one = (option::weighted(0.75, 0..3_u32), option::weighted(0.65, 3..5_u32));
    (vec(one, 3), prop::bool::weighted(0.2)).prop_map(|(amounts, has_device)| {
        let mut resources = json!({"requests": {}, "limits": {}});
        for (resource, (request, limit)) in ["cpu", "memory", "ephemeral-storage"].into_iter().zip(amounts) {
            for (field, steps) in [("requests", request), ("limits", limit)] {
                steps.into_iter().for_each(|steps| resources[field][resource] = amount(resource, steps));
            }
        }
        if has_device {
            resources["limits"]["example.com/gpu"] = json!(1);
        }
        resources
    })
}

fn pod() -> impl Strategy<Value = Value> {
    let containers = (vec((resources(), any::<bool>()), 0..4), vec(resources(), 1..3));
    let traits = (any::<bool>(), prop::bool::weighted(0.12), prop::bool::weighted(0.12), prop::bool::weighted(0.3));
    (containers, traits).prop_map(|((init, main), (is_urgent, is_best_effort, is_sized_whole, looks_abroad))| {
        let container = |name: String, resources: &Value| {
            json!({"name": name, "image": "none", "resources": (!is_best_effort).then_some(resources)})
        };
        let init = init.iter().enumerate().map(|(index, (resources, is_sidecar))| {
            let mut container = container(format!("init-{index}"), resources);
            container["restartPolicy"] = json!(is_sidecar.then_some("Always"));
            container
        });
        let main = main.iter().enumerate().map(|(index, resources)| container(format!("main-{index}"), resources));
        let abroad = json!({"weight": 1, "podAffinityTerm": {"topologyKey": "zone", "namespaces": ["default"]}});
        json!({
            "initContainers": Vec::from_iter(init),
            "containers": Vec::from_iter(main),
            "priorityClassName": is_urgent.then_some("urgent"),
            "resources": is_sized_whole.then(|| json!({"limits": {"cpu": "4", "memory": "3Gi"}})),
            "affinity": looks_abroad.then(|| json!({"podAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [abroad]}})),
        })
    })
}

fn quota() -> impl Strategy<Value = Value> {
    const COMPUTE: [&str; 7] =
        ["pods", "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"];
    const OTHERS: [&str; 4] =
        ["count/pods", "requests.ephemeral-storage", "limits.ephemeral-storage", "requests.example.com/gpu"];
    let class =
        |operator, values: &[&str]| json!({"scopeName": "PriorityClass", "operator": operator, "values": values});
    let plain = ["Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "CrossNamespacePodAffinity"];
    let mut scopes = Vec::from_iter(plain.map(|scope| json!({"scopeName": scope, "operator": "Exists"})));
    scopes.extend([
        class("In", &["urgent"]),
        class("NotIn", &["urgent"]),
        class("Exists", &[]),
        class("DoesNotExist", &[]),
    ]);
    let bounds = btree_map(select([&COMPUTE[..], &OTHERS].concat()), (10..60_u32, 0..12_u32), 1..4);
    (bounds, option::of(select(scopes))).prop_map(|(mut bounds, scope)| {
        match &scope {
            Some(scope) if scope["scopeName"] == "BestEffort" => bounds = [("pods", (6, 0))].into(),
            Some(_) => bounds.retain(|resource, _| COMPUTE.contains(resource)),
            None => {}
        }
        let each = |pick: fn(&(u32, u32)) -> u32| {
            Map::from_iter(bounds.iter().map(|(resource, steps)| ((*resource).to_owned(), amount(resource, pick(steps)))))
        };
        json!({
            "spec": {"hard": each(|steps| steps.0), "scopeSelector": scope.map(|scope| json!({"matchExpressions": [scope]}))},
            "status": {"hard": each(|steps| steps.0), "used": each(|steps| steps.1)},
        })
    })
}

fn case() -> impl Strategy<Value = Case> {
    let defaults = select(vec![
        json!({"default": {"cpu": "500m", "memory": "400Mi"}}),
        json!({"default": {"cpu": "1", "memory": "512Mi"}, "defaultRequest": {"cpu": "50m", "memory": "64Mi"}}),
        json!({"defaultRequest": {"memory": "150M"}}),
    ]);
    (pod(), vec(quota(), 1..3), option::weighted(0.6, defaults)).prop_map(|(pod, mut quotas, defaults)| {
        let cap = json!({"pods": MOST_PODS.to_string()});
        quotas.push(json!({"spec": {"hard": cap}, "status": {"hard": cap, "used": {"pods": "0"}}}));
        // The API server would find such a pod invalid, whatever its quotas.
        let defaults = defaults.filter(|_| pod["resources"].is_null());
        Case { pod, quotas, defaults }
    })
}

fn object(api_version: &str, kind: &str, case: usize, name: &str, mut fields: Value) -> Value {
    fields["apiVersion"] = api_version.into();
    fields["kind"] = kind.into();
    fields["metadata"] = json!({"namespace": format!("case-{case}"), "name": name});
    fields
}

/// No controller runs, so each quota's status is as written, and admission alone adds to it.
fn set_up(lab: &Lab, cases: &[Case]) {
    let mut objects = vec![
        json!({"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "urgent"}, "value": 1}),
    ];
    let mut quotas = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let labels = json!({"app": "app"});
        let spec = json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": case.pod}});
        objects.push(json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": format!("case-{index}")}}));
        objects.push(object("v1", "ServiceAccount", index, "default", json!({})));
        objects.extend(case.defaults.clone().map(|mut defaults| {
            defaults["type"] = "Container".into();
            object("v1", "LimitRange", index, "defaults", json!({"spec": {"limits": [defaults]}}))
        }));
        objects.push(object("apps/v1", "StatefulSet", index, "app", json!({"spec": spec})));
        let named = |(number, quota): (usize, &Value)| {
            object("v1", "ResourceQuota", index, &format!("q{number}"), quota.clone())
        };
        quotas.extend(case.quotas.iter().enumerate().map(named));
    }
    send(lab, "create", &[objects, quotas.clone()].concat()).unwrap();
    send(lab, "replace --subresource status", &quotas).unwrap();
}

fn send(lab: &Lab, verb: &str, objects: &[Value]) -> Result<String, String> {
    let path = lab.write("objects.json", &json!({"apiVersion": "v1", "kind": "List", "items": objects}).to_string());
    lab.try_shell(&format!("kubectl {verb} --validate=false -f '{}'", path.display()))
}

fn create_pods(lab: &Lab, cases: &[Case], numbers: std::ops::Range<usize>) -> Vec<usize> {
    let pod = |number: usize, (index, case): (usize, &Case)| {
        let mut pod = object("v1", "Pod", index, &format!("app-{number}"), json!({"spec": case.pod}));
        pod["metadata"]["ownerReferences"] =
            json!([{"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "app", "uid": "app", "controller": true}]);
        pod
    };
    let pods = numbers.flat_map(|number| cases.iter().enumerate().map(move |case| pod(number, case)));
    let errors = send(lab, "create", &Vec::from_iter(pods)).err().unwrap_or_default();
    let is_not_a_quotas = |line: &&str| line.starts_with("Error from server") && !line.contains(" quota: ");
    assert_eq!(errors.lines().find(is_not_a_quotas), None);
    let existing = lab.shell("kubectl get pods -A --no-headers -o custom-columns=:.metadata.namespace");
    (0..cases.len()).map(|index| existing.lines().filter(|line| *line == format!("case-{index}")).count()).collect()
}

fn predictions(lab: &Lab) -> Vec<usize> {
    let output =
        kubecause(&["diagnose", "-o", "metrics", "--kubeconfig"]).arg(lab.folder.join("kubeconfig")).output().unwrap();
    let scrape = String::from_utf8(output.stdout).unwrap();
    let of =
        |index| metrics::values(&scrape, &format!(r#"quota_headroom_pods{{namespace="case-{index}"}}"#))[0] as usize;
    (0..CASES).map(of).collect()
}

#[test]
fn the_api_server_admits_exactly_as_many_pods_as_predicted() {
    let mut runner = TestRunner::deterministic();
    let cases: Vec<Case> = (0..CASES).map(|_| case().new_tree(&mut runner).unwrap().current()).collect();
    let lab = Lab::api_only("quota-arithmetic");
    set_up(&lab, &cases);
    // Admission's cache has all the statuses once it has the last one.
    eventually(60, || {
        let trial = lab.try_shell(&format!("kubectl -n case-{} run probe --image none --dry-run=server", CASES - 1));
        ensure(!trial.is_err_and(|error| error.contains("status unknown")), || "no status yet".into())
    });

    let by_template = predictions(&lab);
    let first = create_pods(&lab, &cases, 0..1);
    let by_pod = predictions(&lab);
    let admitted = create_pods(&lab, &cases, 1..MOST_PODS + 1);
    for (index, case) in cases.iter().enumerate() {
        assert_eq!([by_template[index], first[index] + by_pod[index]], [admitted[index]; 2], "case {index}: {case:#?}");
    }
    let outcomes = Vec::from_iter((0..=MOST_PODS).map(|pods| admitted.iter().filter(|count| **count == pods).count()));
    assert!(!outcomes.contains(&0), "the cases should cover every count, not {outcomes:?}");
}
