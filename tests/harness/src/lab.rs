//! A real cluster for one test. The test's thread, and all that it starts, lives in its network.

use std::path::PathBuf;
use std::process::Command;

use crate::process::{Daemon, output, run};
use crate::scenario::Scenario;
use crate::stand_ins::StandIns;
use crate::turns::Turn;
use crate::{eventually, read, repository};

pub struct Lab {
    pub folder: PathBuf,
    outside: std::fs::File,
    stand_ins: Option<StandIns>,
    _turn: Turn,
}

impl Lab {
    /// A cluster with the chart's service account, kubecause/kubecause, which may also read logs and the presets' kinds.
    pub fn up(name: &str, settings: &[(&str, &str)]) -> Self {
        let lab = Self::without_kubecause(name, settings);
        lab.shell(&format!(
            "kubectl create namespace kubecause
             helm template kubecause '{}' -n kubecause --show-only templates/rbac.yaml --set crashLogs.enabled=true \
               --set=presets.{{argo-cd,cert-manager,external-secrets,flux,knative}}=true |
               kubectl apply -f -",
            repository("deploy/chart").display()
        ));
        lab
    }

    /// `settings` are environment variables for `tests/lab/cluster`.
    pub fn without_kubecause(name: &str, settings: &[(&str, &str)]) -> Self {
        let mut lab = Self::boot(name, "all", settings);
        lab.shell(&format!("kubectl apply -f '{}'", repository("tests/lab/base.yaml").display()));
        lab.stand_ins = Some(StandIns::start(lab.folder.clone()));
        lab
    }

    /// etcd and the API server alone: objects stay exactly as they are written.
    pub fn api_only(name: &str) -> Self {
        Self::boot(name, "api", &[])
    }

    pub fn etcd_only(name: &str) -> Self {
        Self::boot(name, "etcd", &[])
    }

    /// A real API server on the lab's etcd, which a test can stop.
    pub fn start_api_server(&self, port: u16) -> Daemon {
        let flags = format!(
            "--secure-port {port} --etcd-servers http://127.0.0.1:2379 --endpoint-reconciler-type none \
             --advertise-address 10.99.0.1 --service-cluster-ip-range 10.99.128.0/24 --authorization-mode RBAC \
             --client-ca-file ca.crt --tls-cert-file server.crt --tls-private-key-file server.key \
             --service-account-issuer lab --service-account-key-file server.key --service-account-signing-key-file server.key"
        );
        let log = self.folder.join(format!("logs/apiserver-{port}.log"));
        Daemon::start(Command::new("kube-apiserver").current_dir(&self.folder).args(flags.split(' ')), &log)
    }

    fn boot(name: &str, parts: &str, settings: &[(&str, &str)]) -> Self {
        let folder = std::env::temp_dir().join(format!("kubecause-{name}-{}", std::process::id()));
        let outside = std::fs::File::open("/proc/thread-self/ns/net").unwrap();
        let lab = Self { folder, outside, stand_ins: None, _turn: Turn::wait() };
        run(lab.cluster("up").arg(parts).envs(settings.iter().copied()));
        let pid = run(&mut lab.cluster("pid"));
        enter_network(&std::fs::File::open(format!("/proc/{}/ns/net", pid.trim())).unwrap());
        lab
    }

    /// Runs a script as the cluster's administrator.
    #[track_caller]
    pub fn shell(&self, script: &str) -> String {
        run(&mut self.bash(script))
    }

    pub fn try_shell(&self, script: &str) -> Result<String, String> {
        output(&mut self.bash(script))
    }

    /// Puts the binary and the lab's own programs where pods can mount them: /var/lib/lab.
    pub fn install_programs(&self, kubecause: &str) {
        let programs = repository("tests/lab");
        self.shell(&format!(
            r#"cp -r '{}' "$LAB/host/var/lib/lab"; cp '{kubecause}' "$LAB/host/var/lib/lab/""#,
            programs.display()
        ));
    }

    pub fn load_image(&self, archive: &std::path::Path) {
        run(self.cluster("load").arg(archive));
    }

    /// Breaks the cluster in all these ways at once.
    pub fn stage(&self, scenarios: &[&Scenario]) {
        let script = format!(
            "source '{}'; kubectl apply -f manifest.yaml --selector 'step!=later'; [[ ! -e steps.sh ]] || source steps.sh",
            repository("tests/lab/steps.sh").display()
        );
        std::thread::scope(|scope| {
            for scenario in scenarios {
                scope.spawn(|| run(self.bash(&script).current_dir(&scenario.folder)));
            }
        });
    }

    /// A kubeconfig with nothing but a token of the service account.
    pub fn kubeconfig_of(&self, namespace: &str, account: &str, server: &str) -> PathBuf {
        let token = self.shell(&format!("kubectl -n {namespace} create token {account} --duration 2h"));
        let config = serde_json::json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "lab",
            "clusters": [{"name": "lab", "cluster": {"server": server, "certificate-authority": self.folder.join("ca.crt")}}],
            "users": [{"name": "lab", "user": {"token": token.trim()}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
        });
        self.write(&format!("{account}.kubeconfig"), &config.to_string())
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    /// Starts a server, and waits until `ready_url` answers.
    pub fn start(&self, name: &str, command: &mut Command, ready_url: &str) -> Daemon {
        let daemon = Daemon::start(command, &self.folder.join(format!("logs/{name}.log")));
        eventually(90, || crate::http::get(ready_url));
        daemon
    }

    fn bash(&self, script: &str) -> Command {
        let mut command = as_administrator("bash", &self.folder);
        command.args(["-euo", "pipefail", "-c", script]);
        command
    }

    fn cluster(&self, verb: &str) -> Command {
        let mut command = Command::new(repository("tests/lab/cluster"));
        command.arg(verb).env("LAB", &self.folder);
        command
    }
}

pub(crate) fn as_administrator(program: &str, lab: &std::path::Path) -> Command {
    let mut command = Command::new(program);
    command.env("LAB", lab).env("KUBECONFIG", lab.join("kubeconfig")).env("KUBECACHEDIR", lab.join("kubecache"));
    command
}

impl Drop for Lab {
    fn drop(&mut self) {
        self.stand_ins = None;
        if std::thread::panicking() {
            eprintln!(
                "--- pods\n{}",
                self.try_shell("kubectl get pods -A --request-timeout 10s").unwrap_or_else(|error| error)
            );
            if self.folder.join("logs/boot.log").exists() {
                eprintln!("--- boot\n{}", read(self.folder.join("logs/boot.log")));
            }
        }
        // `down` ends every process in the cluster's network, so this one must leave it first.
        enter_network(&self.outside);
        if let Err(error) = output(&mut self.cluster("down")) {
            eprintln!("{error}");
        }
    }
}

#[cfg(target_os = "linux")]
fn enter_network(namespace: &std::fs::File) {
    use std::os::fd::AsFd;
    rustix::thread::move_into_link_name_space(namespace.as_fd(), Some(rustix::thread::LinkNameSpaceType::Network))
        .unwrap();
}

#[cfg(not(target_os = "linux"))]
fn enter_network(_: &std::fs::File) {
    panic!("the lab needs Linux");
}
