//! The table of kinds against a real API server.

use kubecause::kinds::{self, UNWATCHED, WATCHED};
use kubecause_harness::eventually;
use kubecause_harness::lab::Lab;
use serde_json::{Value, json};

use crate::diagnose;

#[test]
fn the_api_server_agrees_with_the_table_and_names_other_kinds() {
    let lab = Lab::api_only("kinds");
    for row in WATCHED.iter().chain(UNWATCHED).filter(|row| !row.is_add_on && !row.version.is_empty()) {
        let root = if row.group.is_empty() { "api" } else { "apis" };
        let served: Value = lab.shell(&format!("kubectl get --raw /{root}/{}", row.api_version())).parse().unwrap();
        let resource = served["resources"].as_array().unwrap().iter().find(|resource| resource["name"] == row.plural);
        let resource = resource.unwrap_or_else(|| panic!("{} is not served", row.plural));
        assert_eq!(
            json!([row.kind(), row.is_namespaced, row.short_names]),
            json!([resource["kind"], resource["namespaced"], resource.get("shortNames").unwrap_or(&json!([]))])
        );
    }

    let schema = json!({"openAPIV3Schema": {"type": "object"}});
    let definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "mice.zoo.example"},
        "spec": {"group": "zoo.example", "scope": "Namespaced", "names": {"kind": "Mouse", "plural": "mice", "shortNames": ["ms"]},
                 "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}]},
    });
    let owner =
        json!({"apiVersion": "zoo.example/v1", "kind": "Mouse", "name": "grey", "uid": "1", "controller": true});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "grey-0", "ownerReferences": [owner]},
                     "spec": {"containers": [{"name": "c", "image": "lab.invalid/busybox:1"}]}});
    eventually(30, || lab.try_shell("kubectl create serviceaccount default"));
    for object in [definition, pod] {
        eventually(30, || lab.try_shell(&format!("kubectl apply -f - <<<'{object}'")));
    }
    eventually(30, || lab.try_shell("kubectl get mice"));
    let kubeconfig = lab.folder.join("kubeconfig");
    let about = |target| diagnose(&["--kubeconfig", kubeconfig.to_str().unwrap(), target]);
    for target in ["mouse/grey", "mice/grey", "ms/grey", "Mice.v1.zoo.example/grey", "ns/default"] {
        let (code, said) = about(target);
        assert_eq!(code, 0, "{target}: {said}");
    }
    assert_eq!(["mice/white", "mice.farm.example/grey", "ns/typo"].map(|target| about(target).0), [2; 3]);

    // kubectl takes the suggested command, and nothing that it prints is skipped.
    let (folder, program) = (lab.folder.display(), env!("CARGO_BIN_EXE_kubecause"));
    let said = lab.shell(&format!("cd '{folder}'; {}; '{program}' diagnose -f dump.json 2>&1", kinds::dump_command()));
    assert!(said.starts_with("Nothing is stuck") && !said.contains("Skipped"), "{said}");
}
