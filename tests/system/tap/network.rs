//! Network namespaces that stand for a node and its pods. None has a route out.

use std::fs::File;
use std::os::fd::AsFd;
use std::path::Path;
use std::process::Command;

use kubecause_harness::process::{Daemon, run};
use kubecause_harness::{ensure, eventually};
use rustix::thread::{LinkNameSpaceType, move_into_link_name_space};

pub const SERVER: [&str; 2] = ["10.77.0.5", "fd77::5"];
pub const CLIENT: [&str; 2] = ["10.77.0.7", "fd77::7"];

/// A namespace, which lives as long as the process that holds it.
pub struct Network(Daemon);

impl Network {
    pub fn new(folder: &Path, name: &str) -> Self {
        let mut holder = Command::new("unshare");
        let network = Self(Daemon::start(holder.args(["--net", "sleep", "900"]), &folder.join(format!("{name}.log"))));
        let (its, ours) = (network.path(), std::fs::read_link("/proc/thread-self/ns/net").unwrap());
        eventually(10, || ensure(std::fs::read_link(&its).unwrap() != ours, || "no namespace yet".into()));
        network.shell("ip link set lo up");
        network
    }

    /// A node with a bridge, and on it a pod at `SERVER` and one at `CLIENT`.
    pub fn node_with_pods(folder: &Path) -> [Self; 3] {
        let [node, server, client] = ["node", "server", "client"].map(|name| Self::new(folder, name));
        node.shell(
            "ip link add cni0 address 02:00:00:00:00:01 type bridge && ip link set cni0 up
             ip address add 10.77.0.1/24 dev cni0 && ip address add fd77::1/64 dev cni0 nodad
             echo 1 >/proc/sys/net/ipv4/ip_forward",
        );
        for (pod, [v4, v6]) in [(&server, SERVER), (&client, CLIENT)] {
            let pid = pod.0.pid();
            node.shell(&format!("ip link add veth{pid} master cni0 up type veth peer name eth0 netns {pid}"));
            pod.shell(&format!(
                "ip link set eth0 up && ip address add {v4}/24 dev eth0 && ip address add {v6}/64 dev eth0 nodad
                 ip route add 10.77.128.0/24 via 10.77.0.1"
            ));
        }
        [node, server, client]
    }

    /// Runs `work`, and whatever it starts, in this network.
    pub fn enter<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let namespace = File::open(self.path()).unwrap();
        let inside = || {
            move_into_link_name_space(namespace.as_fd(), Some(LinkNameSpaceType::Network)).unwrap();
            work()
        };
        std::thread::scope(|scope| scope.spawn(inside).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    pub fn shell(&self, script: &str) -> String {
        self.enter(|| run(Command::new("bash").args(["-euo", "pipefail", "-c", script])))
    }

    fn path(&self) -> String {
        format!("/proc/{}/ns/net", self.0.pid())
    }
}
