//! Where a pod's disks are attached.

use crate::facts::{Attachment, Claim, Pod, View};
use crate::measures::reach::volumes_of;

/// The attachments that keep the pod's single-node volumes on other nodes than its own.
pub fn attachments_elsewhere<'a>(view: &View<'a>, pod: &Pod) -> Vec<(&'a Claim, &'a Attachment)> {
    let Some(node) = &pod.node else { return Vec::new() };
    let mut elsewhere = Vec::new();
    for (claim, volume) in volumes_of(view, pod).into_iter().filter(|(_, volume)| volume.is_single_node()) {
        let attachments = view.attachments(&volume.name).seen();
        if !attachments.iter().any(|attachment| attachment.attached && attachment.node == *node) {
            elsewhere.extend(attachments.into_iter().filter(|one| one.node != *node).map(|one| (claim, one)));
        }
    }
    elsewhere
}
