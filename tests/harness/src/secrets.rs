//! Puts a secret wherever real objects hold them.

use serde_json::{Value, json};

pub const SECRET: &str = "hunter2";

pub fn plant(source: &str, object: &mut Value) {
    let applied = json!({"spec": {"containers": [{"env": [{"name": "A", "value": SECRET}]}]}});
    let metadata = &mut object["metadata"];
    metadata["annotations"]["kubectl.kubernetes.io/last-applied-configuration"] = applied.to_string().into();
    metadata["annotations"]["example.com/token"] = SECRET.into();
    metadata["managedFields"] = json!([{"manager": "kubectl", "fieldsV1": {SECRET: {}}}]);
    match source {
        "storageclasses" => object["parameters"] = json!({"restuserkey": SECRET}),
        "customresources" => object["spec"]["database"] = json!({"password": SECRET, "urls": [SECRET]}),
        "events" if object["reason"] == "FailedPostStartHook" => object["message"] = SECRET.into(),
        _ => {}
    }
    plant_within(object);
}

fn plant_within(value: &mut Value) {
    let fields = match value {
        Value::Array(items) => return items.iter_mut().for_each(plant_within),
        Value::Object(fields) => fields,
        _ => return,
    };
    for (name, field) in fields {
        match (name.as_str(), &mut *field) {
            ("containers" | "initContainers", Value::Array(containers)) => containers.iter_mut().for_each(in_container),
            ("httpGet", Value::Object(request)) => {
                let path = request.get("path").and_then(Value::as_str).unwrap_or("/");
                request.insert("path".into(), format!("{path}?token={SECRET}").into());
                request.insert("httpHeaders".into(), json!([{"name": "Authorization", "value": SECRET}]));
            }
            ("livenessProbe" | "readinessProbe" | "startupProbe" | "postStart", Value::Object(action)) => {
                action.insert("exec".into(), json!({"command": ["check", SECRET]}));
            }
            ("terminated", Value::Object(run)) => drop(run.entry("message").or_insert(SECRET.into())),
            ("clientConfig", Value::Object(client)) => {
                client.insert("url".into(), format!("https://me:{SECRET}@hooks.example/{SECRET}").into());
            }
            ("csi", Value::Object(volume)) => drop(volume.insert("volumeAttributes".into(), json!({"key": SECRET}))),
            _ => {}
        }
        plant_within(field);
    }
}

fn in_container(container: &mut Value) {
    let env = [
        ("PASSWORD", SECRET.to_owned()),
        ("API_TOKEN", format!("{SECRET}:1234")),
        ("SESSION", SECRET.to_owned()),
        ("DATABASE_URL", format!("postgres://{SECRET}:{SECRET}@db:5432/{SECRET}?password={SECRET}")),
        ("CACHE_HOST", format!("{SECRET}@cache")),
    ];
    container["env"] = env.iter().map(|(name, value)| json!({"name": name, "value": value})).collect();
    container["command"] = json!(["sh", "-c", format!("mysql -p{SECRET}")]);
    container["args"] = json!([format!("--token={SECRET}"), "--password", SECRET]);
}
