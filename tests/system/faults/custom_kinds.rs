//! One custom kind fails, and another must go on being read.

use std::time::Instant;

use super::trial::{A_WHILE, Case, STEADY, blindness, expecting_services, is_stale};

/// Gives the case a kind of its own with a broken widget, and returns that.
fn add_kind(case: &mut Case) -> String {
    case.options[0] = expecting_services(case.lab, &case.name, &[&format!("{}.example", case.name), "steady.example"]);
    case.shell(
        "widgets $CASE.example; incomplete_widget
         until_ok kubectl create clusterrole $CASE --verb list --resource widgets.$CASE.example; grant $CASE",
    );
    format!("Widget.{0}.example {0}/incomplete", case.name)
}

fn endure(mut case: Case, why: &str, begin: &str, end: &str) {
    let widget = add_kind(&mut case);
    let trial = case.serve_seeing(&[]);
    trial.wait(90, |report| is_stale(report, &widget) == Some(false));
    case.shell(begin);
    let began = Instant::now();
    let report = trial.goes_blind(&["customresources"], why);
    let detail = blindness(&report, "customresources")["detail"].as_str().unwrap();
    assert!(detail.starts_with(&format!("Widget.{}.example: ", case.name)), "{detail}");
    trial.keep(A_WHILE, |report| is_stale(report, &widget) == Some(true) && is_stale(report, STEADY[1]) == Some(false));
    trial.assert_no_storm(began);
    case.shell(end);
    trial.finish(&[&widget]);
}

pub fn one_is_forbidden(case: Case) {
    endure(case, "forbidden", "kubectl delete clusterrolebinding $CASE-$CASE", "grant $CASE");
}

pub fn an_api_service_is_dead(case: Case) {
    let redirect = r#"kubectl patch apiservice v2.$CASE.example --type merge -p '{
        "metadata": {"labels": null},
        "spec": {"insecureSkipTLSVerify": true, "service": {"namespace": "steady", "name": "absent", "port": 443}}}'"#;
    endure(case, "server_error", redirect, "kubectl delete apiservice v2.$CASE.example");
}

pub fn a_conversion_webhook_is_dead(case: Case) {
    let convert = |how| {
        format!(r#"kubectl patch crd widgets.$CASE.example --type merge -p '{{"spec": {{"conversion": {how}}}}}'"#)
    };
    let by_webhook = r#"{"strategy": "Webhook",
        "webhook": {"conversionReviewVersions": ["v1"], "clientConfig": {"url": "https://127.0.0.1:1"}}}"#;
    endure(case, "server_error", &convert(by_webhook), &convert(r#"{"strategy": "None", "webhook": null}"#));
}

/// Both a polled kind and a watched one. What is not installed has no objects, and is no blindness.
pub fn definitions_go_and_come(mut case: Case) {
    let widget = add_kind(&mut case);
    let add_monitors = "kubectl create -f - <<YAML
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: podmonitors.monitoring.coreos.com}
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: {kind: PodMonitor, plural: podmonitors}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
YAML";
    case.shell(add_monitors);
    let trial = case.serve_seeing(&[]);
    let is_installed = |report: &_| is_stale(report, &widget) == Some(false) && trial.source_up("podmonitors") == [1.0];
    trial.wait(90, is_installed);
    case.shell("kubectl delete crd widgets.$CASE.example podmonitors.monitoring.coreos.com");
    let began = Instant::now();
    trial.wait(60, |report| is_stale(report, &widget).is_none() && trial.source_up("podmonitors").is_empty());
    assert_eq!(trial.source_up("customresources"), [1.0]);
    trial.assert_no_storm(began);
    case.shell(&format!("widgets $CASE.example; incomplete_widget; {add_monitors}"));
    trial.wait(120, is_installed);
    trial.finish(&[&widget]);
}
