use crate::diagnosis::model::{Cause, Certainty, Depth, Evidence, Family, LONG_WAIT, Step, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::storage::volume_wait;
use crate::facts::{CsiNode, Key, Kind, Name, Obstacle, StorageFailure, View};
use crate::measures::{pending, reach};
use crate::text::count;

pub const CAUSE: Cause = Cause {
    id: "volume_driver_unregistered",
    family: Family::Storage,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A volume's CSI driver is not registered on the pod's node",
    meaning: "The driver's node plugin has not registered with the kubelet, so nothing there can mount the volume. Its \
              DaemonSet may have no pod on that node, or the pod may use another directory than the kubelet does.",
    fix: "If the driver has no pod on the node, give its DaemonSet the tolerations and node selector that it needs. If \
          it has one, compare its host paths with the kubelet's root directory, which some distributions move.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let pod = volume_wait::waiting_pod(symptom)?;
    let registered = pod.node.as_ref().and_then(|node| view.csi_node(node).found());
    let is_lacking = |driver: &&Name| registered.is_some_and(|registered| !registered.has(driver));
    let volumes = reach::volumes_of(view, pod);
    let by_state = volumes.iter().filter_map(|(_, volume)| Some(&volume.disk.as_ref()?.driver)).find(is_lacking);
    let by_error = volume_wait::failure(view, pod).and_then(|failure| match &failure.error.why {
        StorageFailure::DriverUnregistered(driver) if registered.is_none() || is_lacking(&driver) => {
            Some((driver, failure.observation))
        }
        _ => None,
    });
    let by_scheduler = pending::obstacles(pod).iter().find_map(|obstacle| match obstacle {
        Obstacle::VolumeDriver(driver) => Some((driver, pod.complaints.first()?)),
        _ => None,
    });
    let said = by_error.or(by_scheduler);
    let driver = said.map(|(driver, _)| driver).or(by_state)?;
    let mut evidence = Evidence::from_iter(said.map(|(_, words)| words));
    evidence.extend(view.all::<CsiNode>().found().map(|nodes| {
        let having = nodes.iter().filter(|node| node.has(driver)).count();
        format!("It is registered on {having} of {}", count(nodes.len(), "node"))
    }));
    let (place, on_node) = match &pod.node {
        Some(node) => {
            (format!("node {node}"), format!(" --field-selector {}", kubectl::quote(&format!("spec.nodeName={node}"))))
        }
        None => ("the nodes that would suit its pods".into(), String::new()),
    };
    Some(Verdict {
        object: Kind::CsiDriver.at(&Key::global(driver)),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: volume_wait::has_settled(view, symptom),
        summary: format!("CSI driver {driver} is not registered on {place}, so its volumes cannot be mounted there"),
        evidence,
        fix: vec![
            Step::run(
                "See whether the driver has a pod there. If not, install it, or check its DaemonSet's tolerations and node selector",
                format!("kubectl get pods -A -o wide{on_node}"),
            ),
            Step::say(
                "If it has one, check that its host paths and --kubelet-registration-path match the kubelet's root directory",
            ),
        ],
    })
}
