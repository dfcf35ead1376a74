//! What a program finds around it does not suit it: its data, its node or its cluster.

use serde_json::json;

use super::files::Place;
use super::{Case, Explanation, Fault};
use crate::diagnosis::model::Step;

impl Case<'_, '_> {
    pub(super) fn incompatible_data(self) -> Explanation {
        let fix = vec![
            Step::say("Run the version that wrote the data, which its log may name. Keep the volume"),
            Step::say("To change versions, back the data up, and follow the program's own upgrade procedure"),
        ];
        Explanation::new(Fault::Lasting, "its data was written by a version that is incompatible with this one", fix)
            .shown_by(self.image_evidence())
    }

    pub(super) fn version_mismatch(self) -> Explanation {
        let fix = vec![Step::say("Use a client that suits the server's version. Its log may name both")];
        Explanation::new(Fault::Lasting, "there is a version mismatch between its client and the server", fix)
            .shown_by(self.image_evidence())
    }

    pub(super) fn folder_not_empty(self, place: Place) -> Explanation {
        let folder = place.steady().unwrap_or("its data folder".into());
        let fix = vec![
            Step::say(
                "A new volume has a lost+found folder. If it holds no data yet, use a subfolder: give the mount a subPath, \
                 or change the program's setting, such as PGDATA",
            ),
            Step::say("If it does hold data, point the program at the folder that the data is in"),
        ];
        Explanation::new(Fault::Lasting, format!("it cannot set up its data in {folder}, which is not empty"), fix)
            .shown_by(place.mount.map(|mount| self.mount_evidence(mount)))
    }

    pub(super) fn folder_for_file(self, place: Place) -> Explanation {
        let file = place.steady().unwrap_or("a path that it reads".into());
        let source =
            place.mount.filter(|mount| mount.content.is_from_the_api()).and_then(|mount| self.source_of(mount));
        let source = source.map_or("the volume".into(), |source| source.to_string());
        let advice = format!(
            "A mount is a folder, unless its subPath names a file that exists. Give it a subPath that {source} has, or \
             correct the path in its settings"
        );
        Explanation::new(Fault::Lasting, format!("{file} is a folder, and not a file"), vec![Step::say(advice)])
            .shown_by(place.mount.map(|mount| self.mount_evidence(mount)))
    }

    pub(super) fn missing_database(self, name: Option<&str>) -> Explanation {
        let name = name.unwrap_or("of the name that it asks for");
        let fix = vec![
            Step::say("Correct the database's name in its settings, or create that database on the server"),
            Step::say(
                "A server's image creates the database of its settings only at its first start, on an empty volume",
            ),
        ];
        Explanation::new(Fault::MayPass, format!("its server has no database {name}"), fix)
    }

    pub(super) fn out_of_watches(self) -> Explanation {
        let node = self.failing.pod.node.as_ref().map_or("its node".into(), |node| format!("node {node}"));
        let advice = format!(
            "Raise the sysctls fs.inotify.max_user_instances and fs.inotify.max_user_watches on {node}. All pods there \
             that run as one user share them"
        );
        Explanation::new(Fault::MayPass, "it has reached its node's limit on inotify watchers", vec![Step::say(advice)])
    }

    pub(super) fn missing_api_kind(self, name: Option<&str>) -> Explanation {
        let kind = name.map_or("a kind".into(), |name| format!("the kind {name}"));
        let fix = vec![Step::run(
            "Install or upgrade its CRD. If Kubernetes has removed that version, upgrade the program. To see what is served",
            "kubectl api-resources".to_owned(),
        )];
        Explanation::new(Fault::MayPass, format!("the API does not serve {kind} in the version that it asks for"), fix)
    }

    pub(super) fn service_link(self) -> Explanation {
        let mut fix = self.patch_steps(
            "Turn off the variables that the kubelet sets for each Service",
            &json!({"enableServiceLinks": false}),
        );
        fix.push(Step::say("Or set that variable to the port's number in its env, which takes precedence"));
        let clause = "it finds tcp://ADDRESS in place of a port number: Kubernetes sets the variable NAME_PORT to that \
                      for each Service";
        Explanation::new(Fault::Lasting, clause, fix)
    }
}
