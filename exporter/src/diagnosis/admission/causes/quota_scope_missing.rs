use serde_json::json;

use crate::diagnosis::admission::quota_use;
use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Kind, Name, View, Violation};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "quota_scope_missing",
    family: Family::Quota,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A priority class needs a quota that the namespace lacks",
    meaning: "The cluster admits pods of some priority classes only in namespaces that have a ResourceQuota scoped to \
              them. GKE does so for the system-critical classes. The finding's object is the quota to create.",
    fix: "Create a ResourceQuota scoped to that class, or use an ordinary class.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Refused(refused) = symptom.stuck else { return None };

    let Violation::QuotaScopeMissing { classes } = refused.violation()? else { return None };
    let key = refused.workload.object.key.sibling(&Name::from(&*format!("{}-pods", classes.first()?)));
    if quota_use::admits_class_of(view, refused.workload) {
        return None;
    }
    let scope = json!({"scopeName": "PriorityClass", "operator": "In", "values": classes});
    let quota = json!({
        "apiVersion": "v1", "kind": "ResourceQuota", "metadata": key,
        "spec": {"hard": {"pods": "1G"}, "scopeSelector": {"matchExpressions": [scope]}},
    });
    let command = format!("echo {} | kubectl create -f -", kubectl::quote(&quota.to_string()));
    let mut fix = vec![Step::run(
        "If the namespace may use that priority, give it such a quota, here one without a real limit",
        command,
    )];
    fix.extend(refused.retry_steps_for_all(view));
    let summary = format!(
        "Namespace {} has no quota for pods of priority class {}, which the cluster demands",
        key.namespace,
        list(classes, 3)
    );
    Some(Verdict { object: Kind::ResourceQuota.at(&key), ..refused.verdict(view, summary, fix) })
}
