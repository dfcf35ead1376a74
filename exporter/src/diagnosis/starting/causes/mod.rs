mod command_not_runnable;
mod config_key_missing;
mod config_missing;
mod image_not_found;
mod image_pull_denied;
mod image_rejected;
mod init_container_stuck;
mod kubelet_rejects_pods;
mod node_disk_full;
mod pod_addresses_exhausted;
mod registry_denies_pulls;
mod registry_rate_limited;
mod registry_unreachable;
mod root_user_forbidden;
mod sandbox_failing;
mod shared_image_unavailable;
mod start_hook_failing;
mod wrong_architecture;

use crate::diagnosis::model::{Cause, SharedCause};

pub const CAUSES: &[Cause] = &[
    image_not_found::CAUSE,
    image_pull_denied::CAUSE,
    image_rejected::CAUSE,
    node_disk_full::CAUSE,
    registry_rate_limited::CAUSE,
    registry_unreachable::CAUSE,
    wrong_architecture::CAUSE,
    config_missing::CAUSE,
    config_key_missing::CAUSE,
    pod_addresses_exhausted::CAUSE,
    sandbox_failing::CAUSE,
    init_container_stuck::CAUSE,
    command_not_runnable::CAUSE,
    root_user_forbidden::CAUSE,
    start_hook_failing::CAUSE,
    kubelet_rejects_pods::CAUSE,
    shared_image_unavailable::CAUSE,
    registry_denies_pulls::CAUSE,
];

pub const SHARED: &[SharedCause] = &[
    registry_denies_pulls::FOR_ALL,
    registry_denies_pulls::FOR_ONE_NAMESPACE,
    shared_image_unavailable::MISSING,
    shared_image_unavailable::DENIED,
];
