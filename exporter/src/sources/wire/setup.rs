//! What the errors in a failing pod's log may be about. No variable's value is kept.

use super::launch::{Container, Spec, Volume, VolumeMount};
use crate::facts::{ContainerSetup, Mount, Name, Setup, VolumeContent};

const MOST_VARIABLES: usize = 200;
const MOST_MOUNTS: usize = 64;
const READABLE_BY_OTHERS: u32 = 0o004;
/// Every pod has one, under a name of its own that would keep replicas from sharing their spec.
const TOKEN_VOLUME: &str = "kube-api-access-";

pub fn of_pod(spec: &Spec) -> Option<Setup> {
    // Such a pod is from an older recording, which has none of these fields.
    if spec.dns_policy.is_empty() && spec.containers.iter().all(|container| container.volume_mounts.is_empty()) {
        return None;
    }
    let container = |container: &Container| ContainerSetup {
        name: container.name.clone(),
        variables: container.env.iter().take(MOST_VARIABLES).map(|variable| variable.name.as_str().into()).collect(),
        mounts: container.volume_mounts.iter().take(MOST_MOUNTS).filter_map(|mount| spec.mount(mount)).collect(),
        working_dir: container.working_dir.clone(),
        read_only_root: container.security_context.read_only_root_filesystem,
        drops_capabilities: !container.security_context.capabilities.drop.is_empty(),
        user: container.security_context.run_as_user.or(spec.security_context.run_as_user),
        group: container.security_context.run_as_group.or(spec.security_context.run_as_group),
    };
    Some(Setup {
        containers: spec.all_containers().map(container).collect(),
        fs_group: spec.security_context.fs_group,
        dns_policy: if spec.dns_policy == "ClusterFirst" { Name::default() } else { spec.dns_policy.clone() },
        name_servers: spec.dns_config.nameservers.iter().filter_map(|server| server.parse().ok()).collect(),
    })
}

impl Spec {
    fn mount(&self, mount: &VolumeMount) -> Option<Mount> {
        let place = self.volumes.iter().position(|volume| volume.name == mount.name)?;
        let (earlier, volume) = (&self.volumes[..place], &self.volumes[place]);
        let content = match volume {
            Volume { config_map: Some(files), .. } => VolumeContent::ConfigMap(files.name.clone()),
            Volume { secret: Some(files), .. } => VolumeContent::Secret(files.name.clone()),
            Volume { projected: Some(_), .. } if volume.name.starts_with(TOKEN_VOLUME) => return None,
            Volume { projected: Some(_), .. } => VolumeContent::Generated,
            Volume { persistent_volume_claim: Some(_), .. } => {
                VolumeContent::Claim(earlier.iter().filter(|volume| volume.persistent_volume_claim.is_some()).count())
            }
            Volume { empty_dir: Some(_), .. } => VolumeContent::EmptyDir,
            Volume { host_path: Some(_), .. } => VolumeContent::HostPath,
            _ => VolumeContent::Other,
        };
        let files = volume.config_map.as_ref().or(volume.secret.as_ref()).or(volume.projected.as_ref());
        Some(Mount {
            path: mount.mount_path.clone(),
            volume: mount.name.clone(),
            content,
            read_only: mount.read_only || volume.persistent_volume_claim.as_ref().is_some_and(|claim| claim.read_only),
            is_private: files.and_then(|files| files.default_mode).is_some_and(|mode| mode & READABLE_BY_OTHERS == 0),
        })
    }
}
