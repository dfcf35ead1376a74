//! Storage faults that differ from a recorded one in one thing.

use serde_json::json;

use super::varied::{is_named, long_ago, varied};
use super::*;

fn unschedulable(pod: &mut Value, message: &str) {
    let condition = json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message});
    pod["spec"]["nodeName"] = Value::Null;
    pod["status"] = json!({"phase": "Pending", "conditions": [condition]});
}

#[test]
fn a_driver_that_is_installed_and_silent_is_not_called_absent() {
    let report = varied("driver-not-installed")
        .edit("csidrivers", |driver| driver["metadata"]["name"] = "ebs.csi.aws.com".into())
        .report();
    assert_eq!(verdicts(&report), ["critical provisioner_missing CSIDriver ebs.csi.aws.com"]);
    assert!(text(&report).contains("does not answer") && !text(&report).contains("not installed"));
}

#[test]
fn a_claim_that_asks_for_no_class_does_not_want_a_default() {
    let report = varied("no-default-class")
        .edit_all(long_ago)
        .edit_named("persistentvolumeclaims", "data", |claim| claim["spec"]["storageClassName"] = "".into())
        .report();
    assert_eq!(verdicts(&report), ["critical no_matching_volume PersistentVolumeClaim invoices/data"]);
}

#[test]
fn a_claim_may_name_a_volume_that_does_not_exist() {
    let report = varied("no-matching-volume")
        .edit_named("persistentvolumeclaims", "second", |claim| claim["spec"]["volumeName"] = "typo".into())
        .report();
    assert!(text(&report).contains("asks for PersistentVolume typo, which does not exist"), "{}", text(&report));
}

#[test]
fn the_data_of_another_claim_is_never_offered() {
    let report = varied("no-matching-volume")
        .edit_named("persistentvolumes", "records-large", |volume| volume["status"]["phase"] = "Released".into())
        .without_those(|source, claim| source == "persistentvolumeclaims" && is_named(claim, "first"))
        .report();
    assert_eq!(verdicts(&report), ["critical no_matching_volume PersistentVolumeClaim records/second"]);
    assert!(
        text(&report).contains("holds the data of the deleted claim records/first")
            && !text(&report).contains("claimRef")
    );
}

#[test]
fn a_class_without_room_on_any_node_fails_to_provision() {
    let report = varied("node-name-claim")
        .edit_all(long_ago)
        .edit_named("pods", "cache", |pod| {
            unschedulable(pod, "0/1 nodes are available: 1 node(s) did not have enough free storage.");
        })
        .without("events")
        .report();
    assert_eq!(verdicts(&report), ["critical provisioning_failed StorageClass on-demand"]);
}

#[test]
fn where_the_volumes_zone_has_a_node_the_fault_is_what_keeps_the_pod_off_it() {
    let verdicts_with = |spec: Value, cpu: &str| {
        verdicts(
            &varied("volume-zone")
                .edit_named("nodes", "zonal-2", |node| {
                    node["metadata"]["labels"]["topology.kubernetes.io/zone"] = "zone-c".into();
                    (node["spec"], node["status"]["allocatable"]["cpu"]) = (spec.clone(), cpu.into());
                })
                .report(),
        )
    };
    assert_eq!(verdicts_with(json!({}), "100m"), ["critical pod_too_big Deployment zonal/stranded"]);
    assert_eq!(verdicts_with(json!({"unschedulable": true}), "2"), ["critical node_cordoned Node zonal-2"]);
}

#[test]
fn a_volume_whose_only_node_is_down_folds_under_that_node() {
    let report = varied("volume-zone")
        .edit_named("nodes", "zonal-2", |node| {
            node["metadata"]["labels"]["topology.kubernetes.io/zone"] = "zone-c".into();
            node["status"]["conditions"] = json!([{"type": "Ready", "status": "Unknown"}]);
        })
        .edit_all(long_ago)
        .report();
    assert_eq!(verdicts(&report), ["critical node_down Node zonal-2"]);
}

#[test]
fn an_older_volume_gives_its_zone_in_a_label() {
    let report = varied("volume-zone")
        .edit_named("persistentvolumes", "zonal-c", |volume| {
            volume["spec"]["nodeAffinity"] = Value::Null;
            volume["metadata"]["labels"]["failure-domain.beta.kubernetes.io/zone"] = "zone-c__zone-d".into();
        })
        .report();
    assert_eq!(verdicts(&report), ["critical volume_out_of_reach PersistentVolumeClaim zonal/stranded"]);
}

#[test]
fn an_attach_error_names_the_node_for_its_limit_and_else_the_claim() {
    let verdicts_for = |error: &str| {
        verdicts(
            &varied("disk-deleted")
                .edit_all(long_ago)
                .edit("volumeattachments", |attachment| attachment["status"]["attachError"]["message"] = error.into())
                .without("events")
                .report(),
        )
    };
    let limit = "The maximum number of data disks allowed to be attached to a VM of this size is 4.";
    assert_eq!(verdicts_for(limit), ["critical volume_attach_limit Node ledger-1"]);
    let denied = "rpc error: code = PermissionDenied desc = not allowed to attach";
    assert_eq!(verdicts_for(denied), ["critical volume_mount_failed PersistentVolumeClaim ledger/data-db-0"]);
}

#[test]
fn a_claim_for_one_pod_deadlocks_a_rollout_before_scheduling() {
    let reason = "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod";
    let report = varied("rwo-rollout")
        .edit("persistentvolumeclaims", |claim| claim["spec"]["accessModes"] = json!(["ReadWriteOncePod"]))
        .edit("pods", |pod| {
            if pod["status"]["phase"] == "Pending" {
                unschedulable(pod, &format!("0/2 nodes are available: 1 Too many pods, 1 {reason}."));
            }
        })
        .without("events")
        .report();
    assert_eq!(verdicts(&report), ["warning rwo_rollout_deadlock Deployment orders/mongo"]);
    assert!(text(&report).contains("one pod at a time"));
}
