//! The messages about provisioning, attaching and mounting, in every known wording.

use super::tests::signal;
use super::*;
use crate::facts::{StorageFailure, VolumeError, VolumeStep};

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
