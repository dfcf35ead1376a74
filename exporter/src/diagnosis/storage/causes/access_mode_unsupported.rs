use serde_json::json;

use crate::diagnosis::model::{Cause, Certainty, Depth, Evidence, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{AccessMode, Signal, View};
use crate::measures::claims::ClaimFault;

pub const CAUSE: Cause = Cause {
    id: "access_mode_unsupported",
    family: Family::Storage,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A claim asks for an access mode that its StorageClass cannot give",
    meaning: "A claim asks for ReadWriteMany or ReadOnlyMany from a class of block disks, which only one node can mount, \
              so no volume is provisioned. The provisioner's refusal confirms it; without one, it is `likely` for \
              ReadWriteMany file systems on the well-known disk drivers.",
    fix: "Make the claim again with ReadWriteOnce, and give its Deployment `strategy: Recreate`. If several nodes really \
          must write to it, use a class of shared file systems. The claim holds no data yet.",
    explain,
};

/// Provisioners whose file systems one node at a time can write to.
const SINGLE_NODE_PROVISIONERS: [&str; 11] = [
    "ebs.csi.aws.com",
    "ebs.csi.eks.amazonaws.com",
    "kubernetes.io/aws-ebs",
    "pd.csi.storage.gke.io",
    "kubernetes.io/gce-pd",
    "disk.csi.azure.com",
    "kubernetes.io/azure-disk",
    "cinder.csi.openstack.org",
    "kubernetes.io/cinder",
    "dobs.csi.digitalocean.com",
    "csi.hetzner.cloud",
];

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Claim(claim, ClaimFault::Pending) = symptom.stuck else { return None };
    let class_name = claim.class.as_ref().filter(|_| claim.volume.is_none())?;
    let mode =
        [AccessMode::ReadWriteMany, AccessMode::ReadOnlyMany].into_iter().find(|mode| claim.modes.contains(mode))?;
    let class = view.class(class_name);
    let refusal =
        view.events(&symptom.object, claim.uid).into_iter().find(|event| event.signal == Signal::AccessModeRejected);
    let provisioner = class.found().map(|class| &class.provisioner);
    let is_known_not_to = mode == AccessMode::ReadWriteMany
        && !claim.raw_block
        && provisioner.is_some_and(|name| SINGLE_NODE_PROVISIONERS.contains(&&**name));
    if class.is_absent() || (refusal.is_none() && !is_known_not_to) {
        return None;
    }
    let mut evidence = Evidence::from_iter(refusal);
    evidence.extend(
        provisioner.filter(|_| is_known_not_to).map(|name| {
            format!("Class {class_name} makes disks with {name}, and only one node can write to such a disk")
        }),
    );
    let single_node = json!({"spec": {"accessModes": [AccessMode::ReadWriteOnce.to_string()]}});
    Some(Verdict {
        object: symptom.object.clone(),
        subject: mode.to_string().as_str().into(),
        certainty: Certainty::confirmed_if(refusal.is_some()),
        conclusive: refusal.is_some(),
        summary: format!("{} asks for {mode}, which StorageClass {class_name} cannot provide", symptom.object),
        evidence,
        fix: vec![
            Step::destroy(
                "If one node at a time will do, delete the claim and make it again as ReadWriteOnce. Only while it is still Pending: once bound, its data would be lost",
                kubectl::recreate(&symptom.object, &single_node),
            ),
            Step::say(
                "A Deployment on such a claim needs one replica and `strategy: Recreate`. If several nodes must write, use a class of shared file systems instead",
            ),
        ],
    })
}
