//! Generates the operator's AlertmanagerConfig from the plain configuration, which is the one that is tested.

use kubecause_harness::{assert_current, read, repository};
use serde_json::{Value, json};

const HEADER: &str = "# Generated from alertmanager.yaml by tests/regenerate. Fill in the receivers.\n\
                      # Unless told otherwise, the operator limits it to alerts of its own namespace: see docs/alerts.md.\n";

/// The same, with the operator's names for fields, and its structured matchers.
fn translated(key: &str, value: &Value) -> Value {
    let rename = |key: &str| {
        let key = key.replace("_matchers", "_match");
        let mut words = key.split('_');
        let first = words.next().unwrap().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    };
    match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (rename(key), translated(key, value))).collect(),
        Value::Array(items) => items.iter().map(|item| translated(key, item)).collect(),
        Value::String(matcher) if key.ends_with("matchers") => {
            let [name, operator, value] = matcher.split(' ').collect::<Vec<_>>()[..] else { panic!("{matcher}") };
            json!({"name": name, "matchType": operator, "value": value.trim_matches('"')})
        }
        other => other.clone(),
    }
}

#[test]
fn the_alertmanager_config_is_current() {
    let plain: Value = serde_saphyr::from_str(&read(repository("alerts/alertmanager/alertmanager.yaml"))).unwrap();
    let spec = json!({"route": plain["route"]["routes"][0], "receivers": plain["receivers"], "inhibit_rules": plain["inhibit_rules"]});
    let resource = json!({
        "apiVersion": "monitoring.coreos.com/v1alpha1", "kind": "AlertmanagerConfig",
        "metadata": {"name": "kubecause", "labels": {"app.kubernetes.io/name": "kubecause"}},
        "spec": translated("spec", &spec),
    });
    assert_current("deploy/chart/generated/alertmanager.json", &format!("{:#}\n", resource["spec"]));
    assert_current(
        "alerts/alertmanager/alertmanagerconfig.yaml",
        &(HEADER.to_owned() + &serde_saphyr::to_string(&resource).unwrap()),
    );
}
