//! Compares what the exporter's account is granted with what the API server's audit log says that it did.

use std::collections::BTreeSet;

use kubecause_harness::lab::Lab;
use kubecause_harness::{ensure, eventually, read};
use serde_json::Value;

const ACCOUNT: &str = "system:serviceaccount:kubecause:kubecause";

pub fn assert_the_grants_are_exactly_what_was_used(lab: &Lab) {
    let everyones = granted(lab, "system:serviceaccount:kubecause:default");
    let granted = &granted(lab, ACCOUNT) - &everyones;
    assert!(
        granted.iter().all(|grant| ["get ", "list ", "watch "].iter().any(|verb| grant.starts_with(verb))),
        "{granted:#?}"
    );
    eventually(60, || {
        let used = &used(lab) - &everyones;
        ensure(used == granted, || {
            format!("never used: {:?}; not granted: {:?}", granted.difference(&used), used.difference(&granted))
        })
    });
}

/// By the API server's own review.
fn granted(lab: &Lab, account: &str) -> BTreeSet<String> {
    let review = r#"{"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectRulesReview", "spec": {"namespace": "kubecause"}}"#;
    let answer = lab.shell(&format!("kubectl create --as {account} --validate=false -o json -f - <<<'{review}'"));
    let mut grants = BTreeSet::new();
    for rule in answer.parse::<Value>().unwrap()["status"]["resourceRules"].as_array().unwrap() {
        let each = |field: &str| rule[field].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        for (verb, group) in each("verbs").flat_map(|verb| each("apiGroups").map(move |group| (verb, group))) {
            grants.extend(each("resources").map(|resource| format!("{verb} {group}/{resource}")));
        }
    }
    grants
}

fn used(lab: &Lab) -> BTreeSet<String> {
    let describe = |verb: &Value, group: &Value, target: &Value| {
        let path = [&target["resource"], &target["subresource"]].into_iter().filter_map(Value::as_str);
        format!("{} {}/{}", verb.as_str().unwrap(), group.as_str().unwrap_or_default(), Vec::from_iter(path).join("/"))
    };
    let request = |event: Value| {
        let (object, review) = (&event["objectRef"], &event["requestObject"]["spec"]);
        // A kubelet asks the API server whether its caller may read it.
        let asked = &review["resourceAttributes"];
        if event["user"]["username"] == ACCOUNT && object.is_object() {
            return Some(describe(&event["verb"], &object["apiGroup"], object));
        }
        (review["user"] == ACCOUNT).then(|| describe(&asked["verb"], &asked["group"], asked))
    };
    // The last line may be half written.
    read(lab.folder.join("logs/audit.log")).lines().filter_map(|line| line.parse().ok()).filter_map(request).collect()
}
