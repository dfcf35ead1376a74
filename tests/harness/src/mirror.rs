//! A copy of some of a lab's objects, which watches keep current. Listing them again and again would cost more CPU
//! than the rest of an idle cluster.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use crate::lab::as_administrator;

/// By namespace, which may be empty, and name.
pub type Objects = BTreeMap<(String, String), Arc<Value>>;

pub struct Mirror {
    watch: Child,
    objects: Arc<Mutex<Objects>>,
}

impl Mirror {
    /// `path` is that of a kind's list, such as `/api/v1/pods`. A watch from version 0 begins with all that the API
    /// server has cached. One with no version would wait for news of etcd's progress, which the lab's is too old to give.
    pub fn start(lab: &Path, path: &str) -> Self {
        let mut kubectl = as_administrator("kubectl", lab);
        kubectl.args(["get", "--raw", &format!("{path}?watch=true&resourceVersion=0")]);
        let mut watch = kubectl.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (events, objects) = (BufReader::new(watch.stdout.take().unwrap()), Arc::<Mutex<Objects>>::default());
        let shared = objects.clone();
        std::thread::spawn(move || {
            for event in events.lines().map_while(|line| serde_json::from_str(&line.ok()?).ok()) {
                apply(event, &mut shared.lock().unwrap());
            }
        });
        Self { watch, objects }
    }

    /// None once the watch has ended, as the API server makes one do that falls behind.
    pub fn objects(&mut self) -> Option<Objects> {
        self.watch.try_wait().unwrap().is_none().then(|| self.objects.lock().unwrap().clone())
    }
}

fn apply(mut event: Value, objects: &mut Objects) {
    let mut object = event["object"].take();
    let name = |field: &str| object["metadata"][field].as_str().unwrap_or_default().to_owned();
    let key = (name("namespace"), name("name"));
    match event["type"].as_str() {
        Some("ADDED" | "MODIFIED") => {
            object["metadata"].as_object_mut().unwrap().remove("managedFields");
            objects.insert(key, Arc::new(object));
        }
        Some("DELETED") => drop(objects.remove(&key)),
        _ => {}
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        let _ = self.watch.kill();
        let _ = self.watch.wait();
    }
}
