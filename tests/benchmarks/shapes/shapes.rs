//! Clusters in which some one thing is very numerous. In each, N is the size.

use serde_json::{Value, json};

use crate::dump::{App, Dump, HOSTNAME, PODS_PER_NODE, State, ZONE, owned_by};

pub struct Shape {
    pub name: &'static str,
    pub findings: Findings,
    pub fill: fn(&mut Dump, usize),
}

/// How many there must be above `info`.
pub enum Findings {
    None,
    One,
    OneEach,
}

macro_rules! shapes {
    ($($fill:ident: $findings:ident,)*) => {
        [$(Shape { name: stringify!($fill), findings: Findings::$findings, fill: $fill }),*]
    };
}

pub const SHAPES: [Shape; 22] = shapes![
    healthy: None,
    one_namespace: None,
    one_quota: One,
    many_quotas: OneEach,
    cron_stuck: One,
    old_rs: One,
    chain: One,
    same_image: One,
    registry_denied: One,
    cluster_full: One,
    zone_down: One,
    zone_down_apart: One,
    zone_down_one_workload: One,
    zone_down_volumes: One,
    pool_gone: OneEach,
    class_missing: One,
    claims_missing: OneEach,
    selector_slips: OneEach,
    route_slips: OneEach,
    routes_to_one: One,
    one_dead_service: One,
    many_dead_services: OneEach,
];

const NO_SUCH_TAG: &str = "not found";
const NO_CPU: &str = "9 Insufficient cpu";
const NO_NODE_ANSWERS: &str = "6 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 3 Insufficient cpu";

fn node_of(number: usize) -> usize {
    number / PODS_PER_NODE
}

fn in_shop(number: usize) -> App {
    App { namespace: "shop".into(), ..App::numbered(number) }
}

fn calling(app: App, service: &str) -> App {
    app.with_in_container("env", json!([{"name": "BACKEND_URL", "value": format!("https://{service}:443")}]))
}

fn using(app: App, claim: &str) -> App {
    app.with("volumes", json!([{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]))
}

/// No two of its pods share a node, and they are spread over the zones.
fn apart(app: App) -> App {
    let own = json!({"matchLabels": app.labels()});
    let terms = json!([{"labelSelector": own, "topologyKey": HOSTNAME}]);
    let spread =
        json!([{"labelSelector": own, "topologyKey": ZONE, "maxSkew": 2, "whenUnsatisfiable": "DoNotSchedule"}]);
    app.with("affinity", json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": terms}}))
        .with("topologySpreadConstraints", spread)
}

fn claim(dump: &mut Dump, app: &App, spec: Value, phase: &str) {
    let fields = json!({"spec": spec, "status": {"phase": phase}});
    dump.put(&dump.object("v1", "PersistentVolumeClaim", &app.namespace, &app.name, fields));
}

/// So many nodes, from the first, with all of their CPU taken.
fn full_nodes(dump: &mut Dump, nodes: usize) {
    dump.nodes(0..nodes, "east", false);
    dump.deployment(&App::new("default", "hog").with_cpu(8000), &Vec::from_iter((0..nodes).map(State::Ready)));
}

/// The namespace runs so many pods, which take all of its quota. Returns what a refused pod is told.
fn full_quota(dump: &mut Dump, namespace: &str, nodes: impl Iterator<Item = usize>) -> String {
    let pods = Vec::from_iter(nodes.map(State::Ready));
    dump.deployment(&App::new(namespace, "early"), &pods);
    let (all, name) = (format!("{}m", 100 * pods.len()), "cores");
    let status = json!({"hard": {"requests.cpu": all}, "used": {"requests.cpu": all}});
    dump.put(&dump.object(
        "v1",
        "ResourceQuota",
        namespace,
        name,
        json!({"spec": {"hard": status["hard"]}, "status": status}),
    ));
    format!(
        "pods \"late\" is forbidden: exceeded quota: {name}, requested: requests.cpu=100m, used: requests.cpu={all}, \
         limited: requests.cpu={all}"
    )
}

/// N Deployments that are well, to compare the others with.
fn healthy(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for number in 0..size {
        dump.deployment(&App::numbered(number), &[State::Ready(node_of(number))]);
    }
}

/// The same in one namespace. Each keeps its pods apart, calls the next, and has a Service for gRPC.
fn one_namespace(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for number in 0..size {
        let app = apart(calling(in_shop(number), &in_shop((number + 1) % size).name));
        dump.deployment(&app, &[State::Ready(node_of(number))]);
        dump.service_with_port(&app, &app.name, app.labels(), true, "grpc");
    }
}

/// A quota that N pods have used up refuses N Deployments.
fn one_quota(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    let message = full_quota(dump, "shop", (0..size).map(node_of));
    (0..size).for_each(|number| dump.refused(&in_shop(number), &message));
}

/// N quotas refuse a Deployment each.
fn many_quotas(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for number in 0..size {
        let app = App::new(&format!("tenant-{number}"), "late");
        let message = full_quota(dump, &app.namespace, [node_of(number)].into_iter());
        dump.refused(&app, &message);
    }
}

/// N Jobs of one CronJob cannot pull their image.
fn cron_stuck(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    let app = App::new("shop", "export").with("restartPolicy", "Never".into());
    let run = json!({"template": app.template()});
    let fields = json!({"spec": {"schedule": "* * * * *", "jobTemplate": {"spec": run}}, "status": {"lastScheduleTime": dump.now}});
    let cron = dump.object("batch/v1", "CronJob", "shop", "export", fields);
    dump.put(&cron);
    for number in 0..size {
        let fields = json!({"spec": run, "status": {"active": 1, "startTime": dump.broke}});
        let job = owned_by(dump.object("batch/v1", "Job", "shop", &format!("export-{number}"), fields), &cron);
        dump.put(&job);
        dump.pod(&app, &job, 0, State::Unpulled(node_of(number), NO_SUCH_TAG));
    }
}

/// A Deployment has N empty ReplicaSets, and N / 10 pods that cannot pull their image.
fn old_rs(dump: &mut Dump, size: usize) {
    dump.nodes_for(size / 10);
    let app = App::new("shop", "front");
    let pods = Vec::from_iter((0..size / 10).map(|number| State::Unpulled(node_of(number), NO_SUCH_TAG)));
    let deployment = dump.deployment(&app, &pods);
    for number in 0..size {
        let fields = json!({"spec": {"replicas": 0, "template": app.template()}});
        dump.put(&owned_by(
            dump.object("apps/v1", "ReplicaSet", "shop", &format!("front-{number}"), fields),
            &deployment,
        ));
    }
}

/// N webhooks, of which each refuses the pods of the next. The first cannot pull its image.
fn chain(dump: &mut Dump, size: usize) {
    dump.nodes_for(1);
    let app = |number: usize| App::new(&format!("step-{number}"), "guard");
    dump.deployment(&app(0), &[State::Unpulled(0, NO_SUCH_TAG)]);
    for (own, next) in (0..size).map(|number| (app(number), app(number + 1))) {
        let (namespace, name) = (&own.namespace, format!("{}.example.org", own.namespace));
        dump.service(&own, "guard", own.labels(), false);
        let webhooks = json!({"webhooks": [{
            "name": name, "failurePolicy": "Fail", "clientConfig": {"service": {"namespace": namespace, "name": "guard"}},
            "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": next.namespace}},
            "rules": [{"apiGroups": [""], "operations": ["CREATE"], "resources": ["pods"]}],
        }]});
        dump.put(&dump.object(
            "admissionregistration.k8s.io/v1",
            "ValidatingWebhookConfiguration",
            "",
            &name,
            webhooks,
        ));
        let message = format!(
            "Internal error occurred: failed calling webhook \"{name}\": failed to call webhook: \
             Post \"https://guard.{namespace}.svc:443/?timeout=10s\": no endpoints available for service \"guard\""
        );
        dump.refused(&next, &message);
    }
}

/// N Deployments ask for one image, which does not exist.
fn same_image(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for number in 0..size {
        dump.deployment(&App::numbered(number), &[State::Unpulled(node_of(number), NO_SUCH_TAG)]);
    }
}

/// One registry turns down N images.
fn registry_denied(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for number in 0..size {
        let app =
            App::numbered(number).with_in_container("image", format!("images.example.org/part-{number}:7").into());
        dump.deployment(&app, &[State::Unpulled(node_of(number), "401 Unauthorized")]);
    }
}

/// N Deployments, no two with the same request, wait for room on N / 10 nodes.
fn cluster_full(dump: &mut Dump, size: usize) {
    full_nodes(dump, size / 10);
    for number in 0..size {
        dump.deployment(&App::numbered(number).with_cpu(1 + number % 7000), &[State::Unscheduled(NO_CPU)]);
    }
}

/// The N nodes of a zone are silent. Each had the pod of a Deployment that is tied to the zone.
fn zone_down(dump: &mut Dump, size: usize) {
    full_nodes(dump, 1);
    dump.nodes(1..size + 1, "west", true);
    for number in 0..size {
        let app = App::numbered(number).with("nodeSelector", json!({ZONE: "west"}));
        dump.deployment(&app, &[State::Evicted(number + 1), State::Unscheduled(NO_NODE_ANSWERS)]);
    }
}

/// The same, but each keeps its pods apart, and has another on one of N / 10 nodes that are full.
fn zone_down_apart(dump: &mut Dump, size: usize) {
    let (first, why) = (size / 10, format!("{NO_NODE_ANSWERS}, 1 node(s) didn't match pod anti-affinity rules"));
    full_nodes(dump, first);
    dump.nodes(first..first + size, "west", true);
    for number in 0..size {
        let pods = [State::Ready(number / 10), State::Evicted(first + number), State::Unscheduled(&why)];
        dump.deployment(&apart(in_shop(number)), &pods);
    }
}

/// The same, but all N pods are of one Deployment.
fn zone_down_one_workload(dump: &mut Dump, size: usize) {
    full_nodes(dump, 1);
    dump.nodes(1..size + 1, "west", true);
    let pods = (1..=size).flat_map(|node| [State::Unscheduled(NO_NODE_ANSWERS), State::Evicted(node)]);
    dump.deployment(&App::new("shop", "front"), &Vec::from_iter(pods));
}

/// The same, but what ties each to the zone is its volume.
fn zone_down_volumes(dump: &mut Dump, size: usize) {
    dump.nodes_for(1);
    dump.nodes(1..size + 1, "west", true);
    let in_the_west = json!([{"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["west"]}]}]);
    for number in 0..size {
        let app = using(App::numbered(number), &App::numbered(number).name);
        let spec = json!({"nodeAffinity": {"required": {"nodeSelectorTerms": in_the_west}}});
        dump.put(&dump.object(
            "v1",
            "PersistentVolume",
            "",
            &app.name,
            json!({"spec": spec, "status": {"phase": "Bound"}}),
        ));
        claim(dump, &app, json!({"volumeName": app.name}), "Bound");
        let why = "6 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 1 node(s) had volume node affinity conflict";
        dump.deployment(&app, &[State::Evicted(number + 1), State::Unscheduled(why)]);
    }
}

/// N Deployments select a zone that none of the N nodes is in.
fn pool_gone(dump: &mut Dump, size: usize) {
    dump.nodes(0..size, "east", false);
    for number in 0..size {
        let app = App::numbered(number).with_cpu(1 + number % 7000).with("nodeSelector", json!({ZONE: "north"}));
        dump.deployment(&app, &[State::Unscheduled("9 node(s) didn't match Pod's node affinity/selector")]);
    }
}

/// N claims of one namespace, each with its Deployment, ask for a class that does not exist.
fn class_missing(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for app in (0..size).map(in_shop) {
        claim(dump, &app, json!({"storageClassName": "swift"}), "Pending");
        let pod = State::Unscheduled("pod has unbound immediate PersistentVolumeClaims");
        dump.deployment(&using(app.clone(), &app.name), &[pod]);
    }
}

/// N Deployments name a claim that does not exist, beside N claims that do.
fn claims_missing(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for app in (0..size).map(in_shop) {
        claim(dump, &app, json!({"volumeName": app.name}), "Bound");
        let name = format!("{}-data", app.name);
        dump.deployment(
            &using(app, &name),
            &[State::Unscheduled(&format!("persistentvolumeclaim \"{name}\" not found"))],
        );
    }
}

/// N Services of one namespace, each behind an Ingress, have a slip in their selector.
fn selector_slips(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for (number, app) in (0..size).map(in_shop).enumerate() {
        dump.deployment(&app, &[State::Ready(node_of(number))]);
        dump.service(&app, &app.name, json!({"app": format!("sevrer-{number}")}), false);
        dump.ingress(&app, &app.name);
    }
}

/// N Ingresses of one namespace have a slip in the name of their Service.
fn route_slips(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for (number, app) in (0..size).map(in_shop).enumerate() {
        dump.deployment(&app, &[State::Ready(node_of(number))]);
        dump.service(&app, &app.name, app.labels(), true);
        dump.ingress(&app, &format!("sevrer-{number}"));
    }
}

/// N Ingresses have the same slip.
fn routes_to_one(dump: &mut Dump, size: usize) {
    dump.nodes_for(1);
    let front = App::new("shop", "storefront");
    dump.deployment(&front, &[State::Ready(0)]);
    dump.service(&front, &front.name, front.labels(), true);
    (0..size).for_each(|number| dump.ingress(&in_shop(number), "storefornt"));
}

/// N Deployments crash, and call one Service whose pod cannot pull its image.
fn one_dead_service(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    let store = App::new("shop", "store");
    dump.deployment(&store, &[State::Unpulled(0, NO_SUCH_TAG)]);
    dump.service(&store, &store.name, store.labels(), false);
    for number in 0..size {
        dump.deployment(&calling(in_shop(number), &store.name), &[State::Crashing(node_of(number))]);
    }
}

/// N Deployments of one namespace crash, and each calls a Service of its own that is scaled to zero.
fn many_dead_services(dump: &mut Dump, size: usize) {
    dump.nodes_for(size);
    for number in 0..size {
        let store = App::new("shop", &format!("store-{number}"));
        dump.deployment(&store, &[]);
        dump.service(&store, &store.name, store.labels(), false);
        dump.deployment(&calling(in_shop(number), &store.name), &[State::Crashing(node_of(number))]);
    }
}
