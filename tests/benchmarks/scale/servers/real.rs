//! The lab's API server. Objects are written straight into its etcd: through the API, two cores would not reach the rates.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use base64::prelude::{BASE64_STANDARD, Engine};
use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::{eventually, http};
use serde_json::{Value, json};

use super::Server;
use crate::objects::{Kind, Write};

const ETCD: &str = "http://127.0.0.1:2379";
const WRITES_PER_THREAD: usize = 4;

pub struct Real {
    api_server: Mutex<Option<Daemon>>,
    kubeconfig: PathBuf,
    lab: Lab,
}

impl Real {
    /// It serves after the first restart, which is quicker than following the first writes.
    pub fn new() -> Self {
        let lab = Lab::etcd_only("scale");
        Self { api_server: Mutex::default(), kubeconfig: lab.folder.join("kubeconfig"), lab }
    }
}

impl Server for Real {
    fn kubeconfig(&self) -> &Path {
        &self.kubeconfig
    }

    /// A transaction's writes share one resource version, and a watch that resumes from it misses the rest of them.
    /// Kubernetes does that only to events, when their lease expires.
    fn write(&self, writes: Vec<Write>) {
        let is_watched = self.api_server.lock().unwrap().is_some();
        let (singles, together): (Vec<_>, Vec<_>) =
            writes.into_iter().partition(|write| is_watched && write.kind != Kind::Events);
        std::thread::scope(|scope| {
            for share in singles.chunks(WRITES_PER_THREAD) {
                scope.spawn(|| share.chunks(1).for_each(transact));
            }
            if !together.is_empty() {
                transact(&together);
            }
        });
    }

    fn restart(&self, meanwhile: Write) {
        let mut api_server = self.api_server.lock().unwrap();
        *api_server = None;
        transact(&[meanwhile]);
        *api_server = Some(self.lab.start_api_server(6443));
        // It refuses watches until its cache of pods is full.
        eventually(900, || {
            self.lab.try_shell("kubectl get --raw '/api/v1/namespaces/default/pods?watch=1&timeoutSeconds=1'")
        });
    }
}

fn transact(writes: &[Write]) {
    let operation = |Write { kind, key, json }: &Write| {
        let folder = match *kind {
            Kind::Nodes => "minions",
            Kind::Services => "services/specs",
            Kind::Ingresses => "ingress",
            other => other.into(),
        };
        let key = BASE64_STANDARD.encode(format!("/registry/{folder}/{key}"));
        match json {
            Some(json) => json!({"requestPut": {"key": key, "value": BASE64_STANDARD.encode(json)}}),
            None => json!({"requestDeleteRange": {"key": key}}),
        }
    };
    let transaction = json!({"success": Value::from_iter(writes.iter().map(operation))});
    http::post_json(&format!("{ETCD}/v3/kv/txn"), &transaction).unwrap();
}
