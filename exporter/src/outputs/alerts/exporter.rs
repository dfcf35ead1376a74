//! Alerts on kubecause itself, so that its silence can be trusted.

use jiff::SignedDuration;

use super::{Condition, Watch};
use crate::diagnosis::Severity;

const FIND_PODS: &str = "kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause";
const READ_BLIND_SPOTS: &str = "curl -s @kubecause_url/api/v1/findings | jq .blind";

pub static ALL: &[Watch] = &[
    Watch {
        id: "absent",
        wait: SignedDuration::from_mins(10),
        severity: Some(Severity::Critical),
        // The first half names the cluster that has gone, where one Prometheus has several. An exporter
        // that is killed during its first lists, again and again, is as good as gone.
        condition: Condition::Plain(
            "group by (@cluster, kubecause_install) (last_over_time(kubecause_ready_seconds[6h]))\n\
             unless on (@cluster) (\n  \
             kubecause_ready_seconds > 0 or (kubecause_ready_seconds and kubecause_ready_seconds offset 2m)\n)\n\
             or absent_over_time(kubecause_ready_seconds[6h])",
        ),
        labels: &[],
        on_by_default: true,
        dashboard: "exporter",
        summary: "kubecause is not being scraped, so no new fault will alert",
        advice: "See whether it runs or keeps restarting. If it is well, look at Prometheus' targets",
        command: FIND_PODS,
        title: "No replica of kubecause is being scraped",
        meaning: "No new fault will alert. Alerts that were firing are held for about 20 minutes, and then resolve although \
                  nothing was fixed.",
        fix: "If its pod is down, describe it and read its log. If it runs, look at Prometheus' targets: the usual faults are \
              a ServiceMonitor without the label that Prometheus selects by, and a NetworkPolicy.",
        ignore: "If the cluster was removed on purpose, or its label was added or renamed. The alert then ends after six hours.",
    },
    Watch {
        id: "blind",
        wait: SignedDuration::from_mins(10),
        severity: Some(Severity::Critical),
        condition: Condition::Plain(
            "min without (source) (max without (@target) (\n  \
             max_over_time(kubecause_source_partly_up{source=~\"pods|namespaces\"}[2m])\n  \
             or max_over_time(kubecause_source_up{source=~\"pods|namespaces\"}[2m])\n  or ((\n    \
             last_over_time(kubecause_source_partly_up{source=~\"pods|namespaces\"}[20m])\n    \
             or last_over_time(kubecause_source_up{source=~\"pods|namespaces\"}[20m])\n  \
             ) unless on (@cluster) kubecause_ready_seconds)\n)) == 0",
        ),
        labels: &[],
        on_by_default: true,
        dashboard: "exporter",
        summary: "kubecause cannot see pods or namespaces, so new faults may not page",
        advice: "Ask it why",
        command: READ_BLIND_SPOTS,
        title: "kubecause cannot see pods or namespaces",
        meaning: "Without pods it finds almost nothing, and without namespaces it cannot tell which may page. Findings that \
                  it already had stay, marked stale.",
        fix: "For `forbidden`, apply its ClusterRole and binding again. For `unreachable`, check the API server and any \
              NetworkPolicy on kubecause's egress. For `unauthorized`, check its token or kubeconfig; a token file is read \
              again every minute.",
        ignore: "During an outage of the API server that you already know of.",
    },
    Watch {
        id: "partly_blind",
        wait: SignedDuration::from_mins(15),
        severity: Some(Severity::Warning),
        // The second half leaves out what the alert above pages for.
        condition: Condition::Plain(
            "max without (@target) (\n  max_over_time(kubecause_source_up[2m])\n  \
             or (last_over_time(kubecause_source_up[20m]) unless on (@cluster) kubecause_ready_seconds)\n) == 0\n\
             unless (\n  max without (@target) (last_over_time(kubecause_source_up{source=~\"pods|namespaces\"}[20m]))\n  \
             unless max without (@target) (last_over_time(kubecause_source_partly_up[20m]))\n)",
        ),
        labels: &[("paging", "false")],
        on_by_default: true,
        dashboard: "exporter",
        summary: "kubecause cannot read {{ $labels.source }}, so some faults will go unexplained",
        advice: "Ask it why",
        command: READ_BLIND_SPOTS,
        title: "kubecause cannot read one of its sources, or a part of one",
        meaning: "It concludes nothing from a source that it cannot read, so the causes that need this one are reported with \
                  less certainty, as `unexplained`, or not at all.",
        fix: "For `forbidden`, grant what its ClusterRole lists, or take a namespace that is gone out of `--namespaces`. \
              For a kubelet's `untrusted_certificate`, give it the CA with `--kubelet.ca-file`, or stop reading kubelets \
              with `--kubelet.disable`.",
        ignore: "If the access is withheld on purpose. Silence the alert for that `source`.",
    },
    Watch {
        id: "findings_left_out",
        wait: SignedDuration::from_mins(3),
        severity: None,
        condition: Condition::Measured {
            series: r#"kubecause_findings_left_out{paging="true"}"#,
            bad: "kubecause_findings_left_out",
            identity: "",
            changing: &[],
            narrowed: "",
        },
        labels: &[],
        on_by_default: true,
        dashboard: "overview",
        summary: "There are over 1,000 faults at once, and only the worst get an alert of their own",
        advice: "Alerts that are firing stay until their fault is fixed. To list all faults",
        command: "kubecause diagnose",
        title: "There are more faults than may alert",
        meaning: "Only the worst 1,000 findings start an alert. This one stands for the rest, and has their severity. As faults \
                  are fixed, those that were left out take their place, and alert then.",
        fix: "Look for what the faults have in common, such as a bad change that reached every namespace. Fix, delete or mute \
              what has long been broken.",
        ignore: "During a wide outage that you already know of.",
    },
    Watch {
        id: "series_dropped",
        wait: SignedDuration::from_mins(15),
        severity: Some(Severity::Warning),
        // Any large cluster with quotas has more healthy workloads than the cap on their room for pods.
        condition: Condition::Plain(
            "max without (@target) (\n  max_over_time(kubecause_series_dropped{metric!~\".+_headroom_pods\"}[2m])\n  \
             or (last_over_time(kubecause_series_dropped{metric!~\".+_headroom_pods\"}[20m])\n    unless on (@cluster) kubecause_ready_seconds)\n) > 0",
        ),
        labels: &[("paging", "false")],
        on_by_default: true,
        dashboard: "exporter",
        summary: "kubecause has more series of {{ $labels.metric }} than its cap, and leaves the mildest out",
        advice: "List all that is stuck",
        command: "kubecause diagnose",
        title: "A metric has reached its cap on series",
        meaning: "The worst series are kept. What is left out starts no alert, and is missing from the dashboards. \
                  An alert that is already firing stays until its fault is fixed.",
        fix: "Fix or delete what has long been broken. The JSON and `kubecause diagnose` have no cap.",
        ignore: "During a wide outage that you already know of.",
    },
];
