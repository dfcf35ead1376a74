//! Plays what the lab cannot run: the kubelets of extra nodes, two provisioners and an attacher.
//! The scheduler and the controllers that react to them are real.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use serde_json::{Value, json};

use crate::lab::as_administrator;
use crate::mirror::{Mirror, Objects};

const BLOCK_DRIVER: &str = "disk.lab.invalid";
const HOST_PATH_PROVISIONER: &str = "lab.invalid/host-path";

const KINDS: [(&str, &str); 5] = [
    ("Node", "/api/v1/nodes"),
    ("Pod", "/api/v1/pods"),
    ("PersistentVolumeClaim", "/api/v1/persistentvolumeclaims"),
    ("PersistentVolume", "/api/v1/persistentvolumes"),
    ("VolumeAttachment", "/apis/storage.k8s.io/v1/volumeattachments"),
];

pub struct StandIns {
    stop: mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl StandIns {
    pub fn start(lab: PathBuf) -> Self {
        let (stop, stopped) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let watch_all = || KINDS.map(|(kind, path)| (kind, Mirror::start(&lab, path)));
            let mut mirrors = watch_all();
            while stopped.recv_timeout(Duration::from_secs(2)) == Err(RecvTimeoutError::Timeout) {
                match mirrors.iter_mut().map(|(kind, mirror)| Some((*kind, mirror.objects()?))).collect() {
                    Some(objects) => Round { lab: lab.clone(), objects }.play(),
                    None => mirrors = watch_all(),
                }
            }
        });
        Self { stop, thread: Some(thread) }
    }
}

impl Drop for StandIns {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// One look at the cluster. A write that fails is simply made again in the next round.
struct Round {
    lab: PathBuf,
    objects: BTreeMap<&'static str, Objects>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Round {
    fn play(&self) {
        let started = Vec::from_iter(self.all("Pod").filter_map(|pod| self.run_pod(pod)));
        self.all("PersistentVolumeClaim").for_each(|claim| self.provision(claim));
        self.all("VolumeAttachment").for_each(|attachment| self.attach(attachment));
        // All at once: one by one, on a busy machine, the last would look stuck.
        if !started.is_empty() {
            let list = json!({"apiVersion": "v1", "kind": "List", "items": started});
            self.kubectl(&["replace", "--subresource", "status", "--validate=false", "-f", "-"], &list.to_string());
        }
    }

    fn provision(&self, claim: &Value) {
        let (metadata, spec) = (&claim["metadata"], &claim["spec"]);
        let provisioner = text(&metadata["annotations"]["volume.kubernetes.io/storage-provisioner"]);
        let name = format!("pvc-{}", text(&metadata["uid"]));
        if claim["status"]["phase"] != "Pending" || self.find("PersistentVolume", &Value::Null, &name).is_some() {
            return;
        }
        let reference = json!({
            "apiVersion": "v1", "kind": "PersistentVolumeClaim",
            "namespace": metadata["namespace"], "name": metadata["name"], "uid": metadata["uid"],
        });
        let mut volume = json!({
            "apiVersion": "v1", "kind": "PersistentVolume",
            "metadata": {"name": name, "labels": {"lab.invalid/namespace": metadata["namespace"]}},
            "spec": {
                "capacity": spec["resources"]["requests"], "accessModes": spec["accessModes"],
                "storageClassName": spec["storageClassName"], "claimRef": reference,
            },
        });
        match provisioner {
            HOST_PATH_PROVISIONER => volume["spec"]["hostPath"] = json!({"path": format!("/var/lib/{name}")}),
            BLOCK_DRIVER if spec["accessModes"] == json!(["ReadWriteOnce"]) => {
                volume["spec"]["csi"] = json!({"driver": BLOCK_DRIVER, "volumeHandle": name});
            }
            BLOCK_DRIVER => {
                let error = "rpc error: code = InvalidArgument desc = invalid access_mode, MULTI_NODE_MULTI_WRITER";
                return self.create(&json!({
                    "apiVersion": "v1", "kind": "Event", "metadata": {"namespace": metadata["namespace"], "name": name},
                    "involvedObject": reference, "type": "Warning", "reason": "ProvisioningFailed",
                    "message": format!("failed to provision volume with StorageClass {}: {error}", spec["storageClassName"]),
                    "count": 1, "firstTimestamp": now(), "lastTimestamp": now(),
                }));
            }
            _ => return,
        }
        self.create(&volume);
    }

    fn attach(&self, attachment: &Value) {
        let name = text(&attachment["spec"]["source"]["persistentVolumeName"]);
        let Some(volume) = self.find("PersistentVolume", &Value::Null, name) else { return };
        let is_in_use = self.all("VolumeAttachment").any(|other| {
            other["spec"]["source"] == attachment["spec"]["source"] && other["status"]["attached"] == true
        });
        let error = match text(&volume["metadata"]["labels"]["lab.invalid/disk"]) {
            "deleted" => Some(format!("rpc error: code = NotFound desc = Could not find disk {name}")),
            _ => is_in_use.then(|| "rpc error: code = FailedPrecondition desc = in use on another machine".into()),
        };
        if attachment["status"]["attached"] == true
            || (error.is_some() && attachment["status"]["attachError"].is_object())
        {
            return;
        }
        let status = match error {
            Some(error) => json!({"attachError": {"message": error, "time": now()}}),
            None => json!({"attached": true, "attachError": null}),
        };
        self.set_status(attachment, &status);
    }

    /// Returns the pod with its new status, if it is to start now.
    fn run_pod(&self, pod: &Value) -> Option<Value> {
        let (metadata, spec) = (&pod["metadata"], &pod["spec"]);
        let node = self.find("Node", &Value::Null, text(&spec["nodeName"]))?;
        let is_silent = items(&node["status"]["conditions"])
            .iter()
            .any(|condition| condition["type"] == "Ready" && condition["status"] == "Unknown");
        if node["metadata"]["labels"]["lab.invalid/stand-in"].is_null() || is_silent {
            return None;
        }
        if metadata["deletionTimestamp"].is_string() && metadata["labels"]["lab.invalid/unkillable"].is_null() {
            self.kubectl(
                &["-n", text(&metadata["namespace"]), "delete", "pod", text(&metadata["name"]), "--force"],
                "",
            );
            return None;
        }
        let is_attached = |claim: &str| {
            let volume = self
                .find("PersistentVolumeClaim", &metadata["namespace"], claim)
                .map(|claim| &claim["spec"]["volumeName"]);
            let found = volume.and_then(|volume| self.find("PersistentVolume", &Value::Null, text(volume)));
            found.is_some_and(|volume| volume["spec"]["csi"].is_null())
                || items(&node["status"]["volumesAttached"])
                    .iter()
                    .any(|attached| volume.is_some_and(|volume| text(&attached["name"]).ends_with(text(volume))))
        };
        let mut claims =
            items(&spec["volumes"]).iter().filter_map(|volume| volume["persistentVolumeClaim"]["claimName"].as_str());
        (pod["status"]["phase"] == "Pending" && claims.all(is_attached)).then(|| {
            let running = |container: &Value| {
                json!({
                    "name": container["name"], "image": container["image"], "imageID": "", "restartCount": 0,
                    "ready": true, "started": true, "state": {"running": {"startedAt": now()}},
                })
            };
            let ready = json!({"type": "Ready", "status": "True", "lastTransitionTime": now()});
            let others = items(&pod["status"]["conditions"]).iter().filter(|condition| condition["type"] != "Ready");
            let mut started = pod.clone();
            started["status"]["phase"] = "Running".into();
            started["status"]["conditions"] = others.cloned().chain([ready]).collect();
            started["status"]["containerStatuses"] = items(&spec["containers"]).iter().map(running).collect();
            started
        })
    }

    fn all(&self, kind: &str) -> impl Iterator<Item = &Value> {
        self.objects[kind].values().map(|object| &**object)
    }

    fn find(&self, kind: &str, namespace: &Value, name: &str) -> Option<&Value> {
        self.objects[kind].get(&(text(namespace).to_owned(), name.to_owned())).map(|object| &**object)
    }

    fn create(&self, object: &Value) {
        self.kubectl(&["create", "--validate=false", "-f", "-"], &object.to_string());
    }

    fn set_status(&self, object: &Value, status: &Value) {
        let (metadata, patch) = (&object["metadata"], json!({"status": status}).to_string());
        let target = format!("{}/{}", text(&object["kind"]), text(&metadata["name"]));
        self.kubectl(
            &["-n", text(&metadata["namespace"]), "patch", &target, "--subresource", "status", "-p", &patch],
            "",
        );
    }

    fn kubectl(&self, arguments: &[&str], input: &str) {
        let mut command = as_administrator("kubectl", &self.lab);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let _ = child.wait();
    }
}

fn now() -> jiff::Timestamp {
    jiff::Timestamp::from_second(jiff::Timestamp::now().as_second()).unwrap()
}
