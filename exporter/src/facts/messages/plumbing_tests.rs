//! The messages about storage, failed calls and deletions, in every known wording.

use strum::VariantArray;

use super::*;
use crate::facts::{CallFailure, Leftover, Name, Refusal, StorageFailure, VolumeError, VolumeStep};

fn signal(reason: &str, message: &str) -> Signal {
    parse(reason, message, true).unwrap()
}

fn names(names: &[&str]) -> Vec<Name> {
    names.iter().copied().map(Name::from).collect()
}

#[test]
fn a_failed_call_says_how_it_failed() {
    use CallFailure::*;
    let cases = [
        (r#"service "hook" not found"#, NoBackend),
        (r#"no endpoints available for service "hook""#, NoBackend),
        (r#"no service port 8443 found for service "hook""#, NoSuchPort),
        ("dial tcp 10.96.3.36:443: connect: connection refused", Refused),
        ("EOF", Refused),
        ("dial tcp 10.2.0.3:8443: i/o timeout", Timeout),
        ("context deadline exceeded", Timeout),
        (
            "net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)",
            Timeout,
        ),
        ("Address is not allowed", NoRoute),
        ("No agent available", NoRoute),
        ("http: server gave HTTP response to HTTPS client", NotTls),
        ("tls: failed to verify certificate: x509: certificate signed by unknown authority", Untrusted),
        (r#"x509: certificate signed by unknown authority (possibly because of "x509: invalid signature")"#, Untrusted),
        (
            "x509: certificate has expired or is not yet valid: current time 2021-12-01T06:46:58Z is after 2021-12-01T02:05:16Z",
            Expired,
        ),
        ("x509: certificate is valid for hook.default.svc, not hook.ops.svc", WrongName),
        ("the server could not find the requested resource", BadAnswer),
        ("something new", Other),
    ];
    for (tail, wanted) in cases {
        let message = format!(
            r#"Error creating: Internal error occurred: failed calling webhook "w": failed to call webhook: Post "https://hook.ops.svc:443/v?timeout=10s": {tail}"#
        );
        let parsed = signal("FailedCreate", &message);
        assert!(
            matches!(parsed, Signal::Refused(Refusal::WebhookFailed { failure, .. }) if failure == wanted),
            "{tail}: {parsed:?}"
        );
    }
    let proxied = "failing or missing response from https://10.254.0.226:443/apis/metrics.k8s.io/v1beta1: Get https://10.254.0.226:443/apis/metrics.k8s.io/v1beta1: Forbidden";
    assert_eq!(call_failure(proxied), NoRoute);
    let unnamed =
        "Error creating: Timeout: request did not complete within requested timeout - context deadline exceeded";
    assert_eq!(signal("FailedCreate", unnamed), Signal::Refused(Refusal::TimedOut));
}

#[test]
fn a_restated_failure_parses_to_itself() {
    for failure in CallFailure::VARIANTS {
        assert_eq!(call_failure(calls::restate(*failure)), *failure);
    }
}

#[test]
fn a_claim_names_the_provisioner_that_it_waits_for() {
    for message in [
        r#"waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator"#,
        "Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.",
    ] {
        assert_eq!(
            parse("ExternalProvisioning", message, false),
            Some(Signal::AwaitsProvisioner("ebs.csi.aws.com".into()))
        );
    }
}

#[test]
fn a_class_name_is_no_part_of_its_provisioners_error() {
    let failed = |error: &str| {
        signal("ProvisioningFailed", &format!(r#"failed to provision volume with StorageClass "quota": {error}"#))
    };
    assert_eq!(failed("rpc error: code = Internal desc = oops"), Signal::ProvisioningFailed(StorageFailure::Other));
    assert_eq!(
        failed("rpc error: code = ResourceExhausted desc = x"),
        Signal::ProvisioningFailed(StorageFailure::Exhausted)
    );
    assert_eq!(
        failed("could not create volume in EC2: UnauthorizedOperation"),
        Signal::ProvisioningFailed(StorageFailure::Denied)
    );
}

#[test]
fn a_volume_error_has_its_step_its_volume_and_its_kind() {
    use StorageFailure::*;
    use VolumeStep::*;
    let cases = [
        (
            "MountVolume.MountDevice",
            "kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name s3.example not found in the list of registered CSI drivers",
            Mount,
            DriverUnregistered("s3.example".into()),
        ),
        (
            "AttachVolume.Attach",
            "CSINode node-2 does not contain driver s3.example",
            Attach,
            DriverUnregistered("s3.example".into()),
        ),
        (
            "AttachVolume.Attach",
            "The maximum number of data disks allowed to be attached to a VM of this size is 4.",
            Attach,
            AttachLimit,
        ),
        (
            "AttachVolume.Attach",
            "timed out waiting for external-attacher of ebs.csi.aws.com CSI driver to attach volume vol-1",
            Attach,
            NoAnswer,
        ),
        ("MountVolume.SetUp", "hostPath type check failed: /data is not a directory", Mount, PathMissing),
        (
            "MountVolume.SetUp",
            "mount failed: exit status 32 Output: mount.nfs: access denied by server while mounting",
            Mount,
            Denied,
        ),
        ("MountVolume.MountDevice", "mount: wrong fs type, bad option, bad superblock on /dev/sdb", Mount, FileSystem),
    ];
    for (operation, error, step, why) in cases {
        let reason = if step == Mount { "FailedMount" } else { "FailedAttachVolume" };
        let parsed = signal(reason, &format!(r#"{operation} failed for volume "pv-1" : {error}"#));
        assert_eq!(parsed, Signal::VolumeError(VolumeError { step, volume: Some("pv-1".into()), why }));
    }
    assert_eq!(
        signal("FailedMount", "Unable to attach or mount volumes: timed out waiting for the condition"),
        Signal::VolumeFailed
    );
}

#[test]
fn a_namespace_says_what_is_left_in_it() {
    let discovery = "Discovery failed for some groups, 2 failing: unable to retrieve the complete list of server APIs: upload.cdi.kubevirt.io/v1alpha1: the server is currently unable to handle the request, packages.operators.coreos.com/v1: stale GroupVersion discovery: packages.operators.coreos.com/v1";
    let cases = [
        (
            "DiscoveryFailed",
            discovery,
            Leftover::Apis(names(&["v1alpha1.upload.cdi.kubevirt.io", "v1.packages.operators.coreos.com"])),
        ),
        (
            "SomeResourcesRemain",
            "Some resources are remaining: pods. has 2 resource instances, widgets.example.com has 1 resource instances",
            Leftover::Resources(names(&["pods", "widgets.example.com"])),
        ),
        (
            "SomeFinalizersRemain",
            "Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances",
            Leftover::Finalizers(names(&["example.com/cleanup"])),
        ),
        (
            "ContentDeletionFailed",
            "Failed to delete all resource types, 1 remaining: conversion webhook for hnc.x-k8s.io/v1alpha1, Kind=HierarchyConfiguration failed: Post",
            Leftover::Conversion("hnc.x-k8s.io".into()),
        ),
    ];
    for (reason, message, leftover) in cases {
        assert_eq!(signal(reason, message), Signal::Leftover(leftover));
    }
}
