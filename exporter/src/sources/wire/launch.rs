//! A second look at how a pod is launched. Any value or argument may be a password, so these are looked at and never kept.

use super::meta::Present;
use crate::facts::Name;

wire_types! {
    struct Pod {
        spec: Spec,
    }

    struct Workload {
        spec: WorkloadSpec,
    }

    struct WorkloadSpec {
        template: Pod,
    }

    pub struct Spec {
        pub init_containers: Vec<Container>,
        pub containers: Vec<Container>,
        pub volumes: Vec<Volume>,
        pub security_context: Security,
        pub dns_policy: Name,
        pub dns_config: Dns,
        pub host_aliases: Vec<HostAlias>,
    }

    pub struct HostAlias {
        pub hostnames: Vec<String>,
    }

    pub struct Dns {
        pub nameservers: Vec<String>,
    }

    pub struct Security {
        pub run_as_user: Option<i64>,
        pub run_as_group: Option<i64>,
        pub fs_group: Option<i64>,
        pub read_only_root_filesystem: bool,
        pub capabilities: Capabilities,
    }

    pub struct Capabilities {
        pub drop: Vec<Name>,
    }

    pub struct Container {
        pub name: Name,
        pub env: Vec<Variable>,
        command: Vec<String>,
        args: Vec<String>,
        pub volume_mounts: Vec<VolumeMount>,
        pub working_dir: Name,
        pub security_context: Security,
    }

    pub struct Variable {
        pub name: String,
        pub value: String,
    }

    pub struct VolumeMount {
        pub name: Name,
        pub mount_path: Name,
        pub read_only: bool,
    }

    pub struct Volume {
        pub name: Name,
        pub config_map: Option<Files>,
        pub secret: Option<Files>,
        #[serde(alias = "downwardAPI")]
        pub projected: Option<Files>,
        #[serde(alias = "ephemeral")]
        pub persistent_volume_claim: Option<Claim>,
        pub empty_dir: Option<Present>,
        pub host_path: Option<Present>,
    }

    pub struct Files {
        #[serde(alias = "secretName")]
        pub name: Name,
        pub default_mode: Option<u32>,
    }

    pub struct Claim {
        pub read_only: bool,
    }
}

pub fn of_pod(json: &[u8]) -> Spec {
    serde_json::from_slice::<Pod>(json).unwrap_or_default().spec
}

pub fn of_workload(json: &[u8]) -> Spec {
    serde_json::from_slice::<Workload>(json).unwrap_or_default().spec.template.spec
}

impl Spec {
    pub fn all_containers(&self) -> impl Iterator<Item = &Container> {
        self.init_containers.iter().chain(&self.containers)
    }
}

impl Container {
    pub fn command_line(&self) -> impl Iterator<Item = &String> {
        self.command.iter().chain(&self.args)
    }
}
