//! Storage drivers, and the ways in which they fail.

use crate::facts::{Fact, Name};

/// A CSIDriver object. Most drivers install one, though none has to.
#[derive(Debug, PartialEq)]
pub struct CsiDriver;

/// The CSI drivers that have registered with one node's kubelet.
#[derive(Debug, PartialEq)]
pub struct CsiNode {
    /// Each with the most volumes that it can attach there, if it has a limit.
    pub drivers: Box<[(Name, Option<u32>)]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct VolumeError {
    pub step: VolumeStep,
    /// The PersistentVolume's name, or that of an inline volume in the pod's spec.
    pub volume: Option<Name>,
    pub why: StorageFailure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VolumeStep {
    Attach,
    Mount,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageFailure {
    /// The driver of this name has not registered with the node.
    DriverUnregistered(Name),
    /// The machine takes no more disks.
    AttachLimit,
    /// The storage system's quota or capacity is used up.
    Exhausted,
    Denied,
    InvalidRequest,
    NoAnswer,
    PathMissing,
    FileSystem,
    Other,
}

impl CsiNode {
    pub fn has(&self, driver: &Name) -> bool {
        self.drivers.iter().any(|(name, _)| name == driver)
    }
}

/// The CSI driver that does the work of an in-tree plugin. Any other name is its own answer.
pub fn csi_driver_for(provisioner: &Name) -> Name {
    match provisioner.strip_prefix("kubernetes.io/") {
        Some("aws-ebs") => "ebs.csi.aws.com".into(),
        Some("gce-pd") => "pd.csi.storage.gke.io".into(),
        Some("azure-disk") => "disk.csi.azure.com".into(),
        Some("azure-file") => "file.csi.azure.com".into(),
        Some("cinder") => "cinder.csi.openstack.org".into(),
        Some("vsphere-volume") => "csi.vsphere.vmware.com".into(),
        Some("portworx-volume") => "pxd.portworx.com".into(),
        _ => provisioner.clone(),
    }
}

impl Fact for CsiDriver {}

impl Fact for CsiNode {}
