//! Custom resources, added to a recorded cluster.

use jiff::SignedDuration;
use kubecause_harness::recording::{put, sight};
use kubecause_harness::secrets::SECRET;
use serde_json::json;

use super::*;
use crate::facts::Source;
use crate::sources::wire;

const CERTIFICATE: &str = "Certificate.cert-manager.io";
const REQUEST: &str = "CertificateRequest.cert-manager.io";
const KUSTOMIZATION: &str = "Kustomization.kustomize.toolkit.fluxcd.io";
const EXTERNAL_SECRET: &str = "ExternalSecret.external-secrets.io";
const APPLICATION: &str = "Application.argoproj.io";
const DATABASE: &str = "Database.db.example.com";
const LONG_AGO: &str = "2020-01-01T00:00:00Z";
const NONE: [&str; 0] = [];

/// `name` is `namespace/name`, or a name alone.
fn resource(kind: &str, name: &str, spec: Value, status: Value) -> Value {
    let ((kind, group), (namespace, name)) =
        (kind.split_once('.').unwrap(), name.split_once('/').unwrap_or(("", name)));
    let metadata = json!({"namespace": namespace, "name": name, "generation": 1, "creationTimestamp": LONG_AGO});
    json!({"apiVersion": format!("{group}/v1"), "kind": kind, "metadata": metadata, "spec": spec, "status": status})
}

/// Each is a type, a status, a reason and a message.
fn conditions(all: &[[&str; 4]]) -> Value {
    let condition = |[name, status, reason, message]: &[&str; 4]| {
        json!({"type": name, "status": status, "reason": reason, "message": message, "lastTransitionTime": LONG_AGO,
               "observedGeneration": 1})
    };
    json!({"conditions": Value::from_iter(all.iter().map(condition))})
}

fn not_ready(reason: &str, message: &str) -> Value {
    conditions(&[["Ready", "False", reason, message]])
}

fn ready() -> Value {
    conditions(&[["Ready", "True", "", ""]])
}

fn owned(mut child: Value, owner: &Value) -> Value {
    let (api_version, kind, name) = (&owner["apiVersion"], &owner["kind"], &owner["metadata"]["name"]);
    child["metadata"]["ownerReferences"] =
        json!([{"apiVersion": api_version, "kind": kind, "name": name, "controller": true}]);
    child
}

/// One more poll, which finds just these.
fn polled(recording: Recording, seconds: i64, resources: &[&Value]) -> Recording {
    let puts = resources.iter().map(|resource| put("customresources", (*resource).clone()));
    let start = json!({"list": {"source": "customresources"}});
    recording.then(seconds, [start].into_iter().chain(puts).chain([sight("customresources", json!("all"))]).collect())
}

/// What a single look finds.
fn look(recording: &Recording) -> Report {
    replayed(recording).final_report(recording.end())
}

fn beside(scenario: &str, resources: &[&Value]) -> Report {
    look(&polled(recorded(scenario).at_rest(), 1, resources))
}

fn summaries(resources: &[&Value]) -> Vec<String> {
    beside("healthy", resources).findings.iter().map(|finding| finding.summary.clone()).collect()
}

/// The Deployment that is stuck in the scenario `missing-image`, as `edit` leaves it, and its namespace and name.
fn with_stuck_deployment(edit: impl Fn(&mut Value)) -> (Recording, String, String) {
    let recording = recorded("missing-image").at_rest();
    let key = last_report(&recording).findings[0].object.key.clone();
    let mut deployment = recording.object("deployments", |one| one["metadata"]["name"] == *key.name);
    edit(&mut deployment);
    (recording.then(300, json!([put("deployments", deployment)])), key.namespace.to_string(), key.name.to_string())
}

fn with_operator_down(name: &str) -> Recording {
    let (recording, ..) = with_stuck_deployment(|deployment| {
        deployment["spec"]["template"]["metadata"]["labels"]["app.kubernetes.io/name"] = name.into();
        deployment["status"]["readyReplicas"] = 0.into();
    });
    recording
}

fn causes(report: &Report) -> Vec<&str> {
    report.findings.iter().map(|finding| finding.cause.id).collect()
}

#[test]
fn any_kind_is_judged_by_its_conditions() {
    for (status, says) in [
        (not_ready("BackendError", "dial tcp: lookup db: no such host"), "is not Ready (BackendError): a host name"),
        (not_ready("it broke at 10:03", ""), "is not Ready"),
        (not_ready("Failed", r#"secrets "login" not found"#), "is not Ready (Failed): Secret login does not exist"),
        (conditions(&[["Ready", "False", "Creating", ""], ["Synced", "False", "Error", ""]]), "is not Synced (Error)"),
        (conditions(&[["Ready", "True", "", ""], ["Degraded", "True", "Lag", ""]]), "is Degraded (Lag)"),
        (conditions(&[["Available", "False", "", ""]]), "is not Available"),
        (conditions(&[["Stalled", "True", "BadSpec", ""]]), "is stalled (BadSpec)"),
    ] {
        let [summary] = &summaries(&[&resource(DATABASE, "shop/main", json!({}), status)])[..] else {
            panic!("{says}")
        };
        assert!(
            summary.starts_with(&format!("{DATABASE} shop/main {says}")) && !summary.contains("10:03"),
            "{summary}"
        );
    }
}

#[test]
fn what_is_not_meant_to_be_ready_is_quiet() {
    let broken = resource(DATABASE, "shop/main", json!({}), not_ready("Failed", ""));
    assert_eq!(summaries(&[&broken]).len(), 1);
    let now = json!(recorded("healthy").end());
    let edits: [&dyn Fn(&mut Value); _] = [
        &|one| one["spec"]["suspend"] = true.into(),
        &|one| one["spec"]["replicas"] = 0.into(),
        &|one| one["metadata"]["deletionTimestamp"] = LONG_AGO.into(),
        &|one| one["metadata"]["generation"] = 2.into(),
        &|one| one["spec"]["managementState"] = "Removed".into(),
        &|one| one["status"]["latestVersion"] = 0.into(),
        &|one| one["status"]["phase"] = "WaitForFirstConsumer".into(),
        &|one| one["status"] = conditions(&[["Available", "False", "Disabled", ""]]),
        &|one| one["status"] = conditions(&[["Ready", "False", "", ""], ["cnpg.io/hibernation", "True", "", ""]]),
        &|one| one["status"]["completionTime"] = LONG_AGO.into(),
        &|one| one["status"] = not_ready("ReconcilePaused", ""),
        &|one| one["status"] = conditions(&[["Ready", "False", "", ""], ["Succeeded", "False", "Failed", ""]]),
        &|one| one["status"]["conditions"][0]["lastTransitionTime"] = now.clone(),
    ];
    for edit in edits {
        let mut quiet = broken.clone();
        edit(&mut quiet);
        assert_eq!(summaries(&[&quiet]), NONE, "{quiet}");
    }
    let repository = |spec| resource("HelmRepository.source.toolkit.fluxcd.io", "flux/charts", spec, json!({}));
    assert_eq!([json!({"type": "oci"}), json!({})].map(|spec| summaries(&[&repository(spec)]).len()), [0, 1]);
}

#[test]
fn progress_gets_longer_than_failure() {
    let began = recorded("healthy").end() - SignedDuration::from_mins(20);
    let counts = ["Provisioning", "ScalingUp", "Failed"].map(|reason| {
        let mut status = not_ready(reason, "");
        status["conditions"][0]["lastTransitionTime"] = json!(began);
        summaries(&[&resource(DATABASE, "shop/main", json!({}), status)]).len()
    });
    assert_eq!(counts, [0, 0, 1]);
}

#[test]
fn a_finding_holds_while_its_operator_retries_and_clears_when_it_succeeds() {
    let mut recording = recorded("healthy").at_rest();
    for minute in 0..20 {
        let mut status = match minute % 2 {
            0 => not_ready("ReconciliationFailed", "field is immutable"),
            _ => conditions(&[["Ready", "Unknown", "Progressing", ""]]),
        };
        status["conditions"][0]["lastTransitionTime"] = json!(recording.end() + SignedDuration::from_mins(1));
        recording = polled(recording, 60, &[&resource(KUSTOMIZATION, "flux/apps", json!({}), status)]);
    }
    let reports = reports(&polled(recording, 60, &[&resource(KUSTOMIZATION, "flux/apps", json!({}), ready())]));
    let said =
        Vec::from_iter(reports.iter().map(|report| report.findings.first().map(|one| (&one.summary, one.since))));
    assert!(said[..5].iter().chain(&said[21..]).all(Option::is_none), "{said:?}");
    assert!(said[8].is_some() && said[8..21].iter().all(|later| *later == said[8]), "{said:?}");
}

#[test]
fn a_hanging_renewal_keeps_its_id_from_one_request_to_the_next() {
    let renewing = conditions(&[["Ready", "True", "", ""], ["Issuing", "True", "Renewing", ""]]);
    let certificate = resource(CERTIFICATE, "shop/web", json!({}), renewing);
    let request = |name, message| owned(resource(REQUEST, name, json!({}), not_ready("Failed", message)), &certificate);
    let (first, second) = (request("shop/web-1", "acme:error:caa"), request("shop/web-2", "acme:error:rateLimited"));
    let [none, one, both] =
        [&[&certificate][..], &[&certificate, &first], &[&certificate, &first, &second]].map(|all| {
            let [finding] = &beside("healthy", all).findings[..] else { panic!("{all:?}") };
            finding.clone()
        });
    assert!(none.id == one.id && one.id == both.id);
    assert!(
        one.summary.ends_with("is not being renewed (Renewing): the domain's CAA record does not allow this authority")
    );
    assert!(both.summary.ends_with("rate limit has been reached") && !json!(both).to_string().contains("web-1"));
}

#[test]
fn a_reference_is_missing_only_if_its_kind_is_listed_or_the_operator_says_so() {
    let store = resource("ClusterSecretStore.external-secrets.io", "vault", json!({}), ready());
    let failing = not_ready("SecretSyncedError", "could not get secret data from provider");
    let secret = resource(EXTERNAL_SECRET, "shop/db", json!({"secretStoreRef": {"name": "vault"}}), failing);
    let unlisted = polled(recorded("healthy").at_rest(), 1, &[&store, &secret]);
    assert_eq!(causes(&look(&unlisted)), ["custom_resource_failing"]);

    let part = json!({"custom_kind": {"kind": "SecretStore.external-secrets.io", "namespace": ""}});
    let listed = json!({"part_sight": {"source": "customresources", "part": part, "sees": "all"}});
    let about =
        json!({"apiVersion": "external-secrets.io/v1", "kind": "ExternalSecret", "namespace": "shop", "name": "db"});
    let event = json!({"metadata": {"namespace": "shop", "name": "db.1"}, "involvedObject": about, "type": "Warning",
                       "reason": "UpdateFailed", "message": r#"SecretStore.external-secrets.io "vault" not found"#});
    for proof in [listed.clone(), put("events", event)] {
        let report = look(&unlisted.clone().then(1, json!([proof])));
        assert_eq!(causes(&report), ["custom_reference_missing"]);
        let command = report.findings[0].fix[0].command.as_ref().unwrap();
        assert!(command.ends_with(r#"'{"spec":{"secretStoreRef":{"kind":"ClusterSecretStore"}}}'"#), "{command}");
    }
    let no_longer_listed = polled(unlisted.then(1, json!([listed])), 1, &[&store, &secret]);
    assert_eq!(causes(&look(&no_longer_listed)), ["custom_resource_failing"]);
}

#[test]
fn a_wrong_reference_is_mended_where_it_is_written() {
    let first_command = |resources: &[&Value]| beside("healthy", resources).findings[0].fix[0].command.clone();
    let ingress = json!({"apiVersion": "networking.k8s.io/v1", "kind": "Ingress", "metadata": {"name": "web"}});
    let failing = not_ready("Failed", r#"issuer.cert-manager.io "public" not found"#);
    let certificate = resource(CERTIFICATE, "shop/web", json!({"issuerRef": {"name": "public"}}), failing);
    let issuer = resource("ClusterIssuer.cert-manager.io", "public", json!({}), ready());
    assert_eq!(
        first_command(&[&issuer, &owned(certificate.clone(), &ingress)]).unwrap(),
        "kubectl -n shop annotate ingress/web --overwrite cert-manager.io/issuer- cert-manager.io/cluster-issuer=public"
    );
    let out_of_reach = resource("Issuer.cert-manager.io", "other/public", json!({}), ready());
    assert_eq!(first_command(&[&out_of_reach, &certificate]), None);

    let failing = not_ready("ArtifactFailed", r#"GitRepository.source.toolkit.fluxcd.io "fleet" not found"#);
    let apps = resource(KUSTOMIZATION, "shop/apps", json!({"sourceRef": {"name": "fleet"}}), failing);
    let fleet = resource("GitRepository.source.toolkit.fluxcd.io", "flux/fleet", json!({}), ready());
    assert!(first_command(&[&fleet, &apps]).unwrap().ends_with(r#"'{"spec":{"sourceRef":{"namespace":"flux"}}}'"#));
}

#[test]
fn a_broken_store_hurts_only_once_it_is_used() {
    let store =
        resource("SecretStore.external-secrets.io", "shop/vault", json!({}), not_ready("InvalidProviderConfig", ""));
    let secret =
        resource(EXTERNAL_SECRET, "shop/db", json!({"secretStoreRef": {"name": "vault"}}), not_ready("Error", ""));
    for (resources, severity) in [(&[&store][..], "info"), (&[&store, &secret], "warning")] {
        let expected = format!("{severity} custom_resource_failing SecretStore.external-secrets.io shop/vault");
        assert_eq!(verdicts(&beside("healthy", resources)), [expected]);
    }
}

#[test]
fn a_missing_secret_leads_to_what_should_make_it() {
    let of = |status| {
        let secret = resource(EXTERNAL_SECRET, "environment/api", json!({"target": {"name": "tokens"}}), status);
        let report = beside("config-env", &[&secret]);
        report.findings.into_iter().find(|finding| finding.cause.id != "config_key_missing").unwrap()
    };
    let finding = of(not_ready("SecretSyncedError", ""));
    assert_eq!((finding.cause.id, finding.severity.to_string()), ("custom_resource_failing", "critical".into()));
    assert_eq!(Vec::from_iter(finding.affects.iter().map(|one| &*one.key.name)), ["api", "api", "worker"]);
    assert_eq!(of(ready()).cause.id, "config_missing");
}

#[test]
fn a_resource_folds_under_its_stuck_pods_unless_it_complains_of_something_else() {
    let (recording, namespace, name) = with_stuck_deployment(|deployment| {
        deployment["metadata"]["labels"]["app.kubernetes.io/instance"] = "shop".into();
    });
    let application =
        |status| resource(APPLICATION, "argo/shop", json!({"destination": {"namespace": namespace}}), status);
    let kustomization = |reason| {
        let message = format!("timeout waiting for: [Deployment/{namespace}/{name} status: 'InProgress']");
        resource(KUSTOMIZATION, "flux/shop", json!({}), not_ready(reason, &message))
    };
    for (resource, is_folded) in [
        (application(json!({"health": {"status": "Degraded"}})), true),
        (application(conditions(&[["ComparisonError", "True", "", "app path does not exist"]])), false),
        (kustomization("HealthCheckFailed"), true),
        (kustomization("BuildFailed"), false),
    ] {
        let report = look(&polled(recording.clone(), 1, &[&resource]));
        let is_affected = report.findings.iter().any(|finding| {
            finding.cause.id == "image_not_found" && finding.affects.iter().any(|one| one.key.name == "shop")
        });
        assert_eq!(
            (causes(&report).contains(&"custom_resource_failing"), is_affected),
            (!is_folded, is_folded),
            "{resource}"
        );
    }
}

#[test]
fn an_operator_that_is_down_is_the_root() {
    let recording = with_operator_down("external-secrets");
    let mut changed = resource(EXTERNAL_SECRET, "shop/changed", json!({}), ready());
    changed["metadata"]["generation"] = 2.into();
    let new = resource(EXTERNAL_SECRET, "shop/new", json!({}), json!(null));
    let failing = resource(EXTERNAL_SECRET, "shop/failing", json!({}), not_ready("SecretSyncedError", ""));
    let report = look(&polled(recording, 1, &[&changed, &new, &failing]));
    assert_eq!(causes(&report), ["image_not_found"]);
    assert_eq!(report.findings[0].affects.iter().filter(|one| one.key.namespace == "shop").count(), 3);

    let uninstalled = "warning operator_not_running CustomResourceDefinition externalsecrets.external-secrets.io";
    assert_eq!(verdicts(&beside("healthy", &[&changed, &new])), [uninstalled]);
}

#[test]
fn the_annotation_mutes_a_custom_resource() {
    let mut broken = resource(DATABASE, "shop/main", json!({}), not_ready("Failed", ""));
    broken["metadata"]["annotations"]["kubecause/mute"] = "all".into();
    assert_eq!(
        verdicts(&beside("healthy", &[&broken])),
        [format!("info custom_resource_failing {DATABASE} shop/main")]
    );
}

#[test]
fn a_recording_keeps_what_gives_the_same_fact_and_nothing_private() {
    let message = format!("cannot clone https://bot:{SECRET}@git.example/a: authentication required");
    let spec = json!({"sourceRef": {"name": "a", "token": SECRET}, "dependsOn": [{"name": "b", "readyExpr": SECRET}],
                      "values": {SECRET: true}, "destination": {"namespace": "c"}, "secretName": "d"});
    let failed_sync = json!({"operationState": {"phase": "Failed", "message": message, "finishedAt": LONG_AGO},
                             "sync": {"status": "OutOfSync"}, "resources": [{"name": SECRET}]});
    for (kind, status) in [
        (KUSTOMIZATION, conditions(&[["Ready", "False", "Failed", &message], ["Stalled", "True", "", SECRET]])),
        (CERTIFICATE, conditions(&[["Ready", "True", "", SECRET], ["Issuing", "False", "Failed", &message]])),
        (APPLICATION, failed_sync),
        (APPLICATION, json!({"health": {"status": "Healthy", "message": SECRET}})),
        (KUSTOMIZATION, json!({"observedGeneration": -1})),
    ] {
        let decode =
            |json: &str| wire::decode(Source::CustomResources, json, Keep::FactAndJson, LONG_AGO.parse().unwrap());
        let first = decode(&resource(kind, "shop/main", spec.clone(), status).to_string()).unwrap();
        let again = decode(first.json.as_ref().unwrap().get()).unwrap();
        assert_eq!(format!("{:?}", first.entry), format!("{:?}", again.entry));
        assert!(!format!("{first:?}").contains(SECRET), "{first:?}");
    }
}

#[test]
fn a_helper_that_is_down_is_the_root_of_the_complaints_about_it() {
    let recording = with_operator_down("argocd-repo-server");
    let findings =
        ["rpc error: code = Unavailable desc = connection error", "app path does not exist"].map(|message| {
            let status = conditions(&[["ComparisonError", "True", "", message]]);
            look(&polled(recording.clone(), 1, &[&resource(APPLICATION, "argo/shop", json!({}), status)]))
                .findings
                .len()
        });
    assert_eq!(findings, [1, 2]);
}

#[test]
fn a_resource_that_owns_its_pods_itself_folds_under_them() {
    let (recording, namespace, _) = with_stuck_deployment(|_| {});
    let database = resource(DATABASE, &format!("{namespace}/main"), json!({}), not_ready("NoPrimary", ""));
    let is_stuck = |pod: &Value| pod["metadata"]["namespace"] == namespace && pod["status"]["phase"] == "Pending";
    let pod = owned(recording.object("pods", is_stuck), &database);
    let report = look(&polled(recording.then(1, json!([put("pods", pod)])), 1, &[&database]));
    let about_it = report.findings.iter().filter(|finding| finding.object.key.name == "main");
    assert_eq!(Vec::from_iter(about_it.map(|finding| finding.cause.id)), ["image_not_found"]);
}

#[test]
fn kinds_without_a_preset_are_linked_by_convention() {
    let root_of = |resources: &[&Value]| match &beside("healthy", resources).findings[..] {
        [only] => only.object.key.name.to_string(),
        other => panic!("{other:?}"),
    };
    let failing = |kind, name, spec| resource(kind, name, spec, not_ready("Failed", ""));
    let whole = failing("Stack.db.example.com", "main", json!({}));
    let reference = json!({"resourceRef": {"apiVersion": "db.example.com/v1", "kind": "Stack", "name": "main"}});
    let claim = failing("StackClaim.db.example.com", "shop/wanted", reference);
    assert_eq!(root_of(&[&claim, &whole, &owned(failing(DATABASE, "primary", json!({})), &whole)]), "primary");
    assert_eq!(root_of(&[&claim, &whole, &owned(failing(DATABASE, "main-7x2", json!({})), &whole)]), "main");

    let unhealthy = not_ready("HealthCheckFailed", "timeout waiting for: [Database/shop/orders status: 'Failed']");
    let apps = resource(KUSTOMIZATION, "flux/apps", json!({}), unhealthy);
    assert_eq!(root_of(&[&apps, &failing(DATABASE, "shop/orders", json!({}))]), "orders");

    let sealed = failing("SealedSecret.example.com", "environment/tokens", json!({}));
    let report = beside("config-env", &[&sealed]);
    assert_eq!(causes(&report), ["custom_resource_failing", "config_key_missing"]);
}

#[test]
fn a_listener_folds_under_its_certificate_and_a_scaled_object_under_its_autoscaler() {
    let alone = |source: &str, object: &Value, maker: &[&Value]| {
        let seen = json!([put(source, object.clone()), sight(source, json!("all"))]);
        let report = look(&polled(recorded("healthy").at_rest().then(1, seen), 1, maker));
        Vec::from_iter(report.findings.iter().map(|finding| finding.object.key.name.to_string()))
    };
    let mut listener =
        conditions(&[["Programmed", "False", "Invalid", ""], ["ResolvedRefs", "False", "InvalidCertificateRef", ""]]);
    listener["name"] = "https".into();
    let spec = json!({"listeners": [{"name": "https", "tls": {"certificateRefs": [{"name": "tls"}]}}]});
    let gateway = resource("Gateway.gateway.networking.k8s.io", "healthy/edge", spec, json!({"listeners": [listener]}));
    let certificate = resource(CERTIFICATE, "healthy/site", json!({"secretName": "tls"}), not_ready("Failed", ""));
    assert_eq!(alone("gateways", &gateway, &[]), ["edge"]);
    assert_eq!(alone("gateways", &gateway, &[&certificate]), ["site"]);

    let scaled_object =
        resource("ScaledObject.keda.sh", "healthy/queue", json!({}), not_ready("ScaledObjectCheckFailed", ""));
    let spec = json!({"maxReplicas": 5, "metrics": [{"external": {"metric": {"name": "depth"}}}]});
    let inactive = conditions(&[["ScalingActive", "False", "FailedGetExternalMetric", ""]]);
    let autoscaler =
        owned(resource("HorizontalPodAutoscaler.autoscaling", "healthy/keda-queue", spec, inactive), &scaled_object);
    assert_eq!(summaries(&[&scaled_object]).len(), 1);
    assert_eq!(alone("horizontalpodautoscalers", &autoscaler, &[&scaled_object]), ["keda-queue"]);
}
