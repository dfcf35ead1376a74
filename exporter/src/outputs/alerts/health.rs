//! Alerts on the health metrics, for what no finding covers, and on held-up teams and workloads. None pages.

use jiff::SignedDuration;

use super::stock::sent_alerts;
use super::{Condition, Watch};
use crate::diagnosis::Severity;

/// Makes a threshold both a number, for the dashboards, and a part of the query.
macro_rules! threshold {
    ($name:ident, $query:ident, $comparison:literal, $value:literal) => {
        pub const $name: f64 = $value;
        const $query: &str = concat!($comparison, " ", $value);
    };
}
threshold!(FLAKY_RATIO, PROBE_IS_FLAKY, "kubecause_probe_failure_ratio >", 0.1);
threshold!(LONG_PENDING_SECONDS, POD_IS_LATE, "kubecause_pod_pending_seconds >", 900.0);
threshold!(LONG_UNBOUND_SECONDS, CLAIM_IS_LATE, "kubecause_pvc_unbound_seconds >", 900.0);
threshold!(LOW_HEADROOM_RATIO, QUOTA_IS_LOW, "kubecause_quota_headroom_ratio <", 0.1);

/// Leaves out the objects that a finding's alert already tells of, or would if it were not muted. `$label` holds their name.
macro_rules! unless_covered {
    ($label:literal, $kinds:literal) => {
        concat!(
            "unless on (@cluster, @namespace, ",
            $label,
            ") label_replace(\n",
            "  last_over_time(kubecause_affected_object_info{kind=~\"",
            $kinds,
            "\", severity!=\"info\"}[20m])\n    or kubecause_affected_object_info{kind=~\"",
            $kinds,
            "\", muted=\"true\"},\n",
            "  \"",
            $label,
            "\", \"$1\", \"name\", \"(.+)\")"
        )
    };
}
macro_rules! unless_workload_is_covered {
    () => {
        "unless on (@cluster, @namespace, workload_kind, workload)\n  \
         (last_over_time(kubecause_affected_workload_info{severity!=\"info\"}[20m])\n    \
         or kubecause_affected_workload_info{muted=\"true\"})"
    };
}

const WAIT: SignedDuration = SignedDuration::from_mins(15);
pub const TO_DIGEST: &[(&str, &str)] = &[("paging", "false")];

pub static ALL: &[Watch] = &[
    Watch {
        id: "probe_flaky",
        wait: WAIT,
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: r#"kubecause_probe_failure_ratio{probe!="startup"}"#,
            bad: PROBE_IS_FLAKY,
            identity: "@namespace workload_kind workload container probe",
            changing: &["method"],
            narrowed: unless_workload_is_covered!(),
        },
        labels: TO_DIGEST,
        on_by_default: true,
        dashboard: "probes",
        summary: "The {{ $labels.probe }} probe of {{ $labels.workload_kind }} {{ $labels.@namespace }}/{{ $labels.workload }} fails often",
        advice: "The events say how it fails",
        command: "kubectl -n {{ $labels.@namespace }} get events --field-selector reason=Unhealthy",
        title: "A probe fails often, though its workload is not stuck",
        meaning: "More than one in ten of a pod's readiness or liveness probes fail, but too seldom in a row to keep it down. \
                  A little more load, and it is taken out of service or killed.",
        fix: "If the probe times out, raise `timeoutSeconds`, whose default is 1, or the container's CPU limit. If it gets \
              errors, see what its handler depends on.",
        ignore: "If the application sheds load by failing its readiness probe on purpose.",
    },
    Watch {
        id: "pod_pending_long",
        wait: WAIT,
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: r#"kubecause_pod_pending_seconds{stage!="gate"}"#,
            bad: POD_IS_LATE,
            identity: "@namespace workload_kind workload",
            changing: &["stage"],
            narrowed: unless_workload_is_covered!(),
        },
        labels: TO_DIGEST,
        on_by_default: true,
        dashboard: "scheduling",
        summary: "{{ $labels.workload_kind }} {{ $labels.@namespace }}/{{ $labels.workload }} keeps having pods that are Pending for long",
        advice: "See which pods wait, then describe one",
        command: "kubectl -n {{ $labels.@namespace }} get pods --field-selector status.phase=Pending",
        title: "Pods stay Pending, and no finding says why",
        meaning: "A workload keeps having a pod that has been Pending for over 15 minutes, in a way that kubecause takes for \
                  intended. Pods behind a scheduling gate do not count.",
        fix: "The dashboard shows the stage that the pod waits at. Add capacity, or lower the workload's requests or replicas.",
        ignore: "For placeholder pods of negative priority, and batch work that is meant to queue.",
    },
    Watch {
        id: "webhook_often_down",
        wait: WAIT,
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: "kubecause_orphaned_webhook_info",
            bad: "kubecause_orphaned_webhook_info",
            identity: "kind name webhook",
            changing: &["reason"],
            narrowed: "unless on (@cluster, kind, name)\n  (last_over_time(kubecause_affected_object_info{severity!=\"info\"}[20m])\n    \
                       or kubecause_affected_object_info{muted=\"true\"})",
        },
        labels: TO_DIGEST,
        on_by_default: true,
        dashboard: "webhooks",
        summary: "Webhook {{ $labels.webhook }} keeps having nothing behind Service {{ $labels.@namespace }}/{{ $labels.service }}",
        advice: "See what becomes of its backend",
        command: "kubectl -n {{ $labels.@namespace }} get services,deployments,pods",
        title: "A webhook keeps losing its backend, and no finding says why",
        meaning: "Its Service is without a ready endpoint again and again, but never for long enough to be a finding. Each time, \
                  the requests that it matches are refused, or with `failurePolicy: Ignore` pass unchecked.",
        fix: "Find out why its pods restart or turn unready, and run two of them, on different nodes.",
        ignore: "If the backend is scaled to zero on purpose, and nothing relies on it.",
    },
    Watch {
        id: "claim_unbound_long",
        wait: WAIT,
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: "kubecause_pvc_unbound_seconds",
            bad: CLAIM_IS_LATE,
            identity: "@namespace persistentvolumeclaim",
            changing: &[],
            narrowed: unless_covered!("persistentvolumeclaim", "PersistentVolumeClaim"),
        },
        labels: TO_DIGEST,
        on_by_default: true,
        dashboard: "storage",
        summary: "PersistentVolumeClaim {{ $labels.@namespace }}/{{ $labels.persistentvolumeclaim }} has no usable volume",
        advice: "Its events say why",
        command: "kubectl -n {{ $labels.@namespace }} describe pvc/{{ $labels.persistentvolumeclaim }}",
        title: "A claim has no usable volume, though no pod waits for it yet",
        meaning: "The claim has been Pending or Lost, or its volume on its way out, for over 15 minutes. The next pod that \
                  mounts it will not start.",
        fix: "`kubecause diagnose` shows it as an `info` finding, with its cause and fix. Delete the claim if nothing needs it.",
        ignore: "If its volume is made by hand and is on its way, or a long restore is filling it.",
    },
    Watch {
        id: "quota_running_out",
        wait: WAIT,
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: "kubecause_quota_headroom_ratio",
            bad: QUOTA_IS_LOW,
            identity: "@namespace resourcequota resource",
            changing: &[],
            // A quota that never has room is a ban, or is sized to fit.
            narrowed: concat!(
                "and on (@cluster, @namespace, resourcequota, resource) max_over_time(kubecause_quota_headroom_ratio[6h]) > 0\n",
                unless_covered!("resourcequota", ".*ResourceQuota.*")
            ),
        },
        labels: TO_DIGEST,
        on_by_default: true,
        dashboard: "quota",
        summary: "{{ $labels.quota_kind }} {{ $labels.resourcequota }} has little {{ $labels.resource }} left",
        advice: "Compare its use with its limit",
        command: "kubectl --namespace={{ $labels.@namespace }} describe {{ $labels.quota_kind }}/{{ $labels.resourcequota }}",
        title: "A quota is running out",
        meaning: "Less than a tenth of a limit is left. No workload is refused yet, but the next rollout or scale-up may be. A \
                  quota that has had no room for six hours is taken for a ban, and does not count.",
        fix: "Raise the limit, or free some of it. A rolling update needs room for its surge, by default a quarter of its pods.",
        ignore: "If the quota is sized to fit a fixed set of workloads.",
    },
    Watch {
        id: "grpc_port_gets_no_grpc",
        wait: WAIT,
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: r#"kubecause_grpc_port_connections_total{protocol=~"http1|proxy|other"}"#,
            bad: "rate(kubecause_grpc_port_connections_total[5m]) > 0",
            identity: "@namespace workload_kind workload port",
            changing: &["protocol"],
            // gRPC connections last for days, so one at any time shows a port that serves both. TLS may hide one.
            narrowed: concat!(
                "unless on (@cluster, @namespace, workload_kind, workload, port)\n",
                "  max_over_time(kubecause_grpc_port_connections_total{protocol=~\"http2|tls_h2|tls\"}[6h]) > 0\n",
                unless_workload_is_covered!()
            ),
        },
        labels: TO_DIGEST,
        on_by_default: true,
        dashboard: "grpc",
        summary: "gRPC port {{ $labels.port }} of {{ $labels.workload_kind }} {{ $labels.@namespace }}/{{ $labels.workload }} only gets other protocols",
        advice: "See what sends traffic to it",
        command: "kubectl -n {{ $labels.@namespace }} get services,ingresses -o wide",
        title: "A gRPC port gets connections, and none of them is gRPC",
        meaning: "Clients keep opening the port with HTTP/1, a PROXY header or something unknown, and none has been seen to \
                  speak HTTP/2 or TLS. A port that gets both HTTP/1 and HTTP/2 does not count, nor do empty connections.",
        fix: "Tell the proxy in front of it that the backend is gRPC, with `appProtocol` on the Service or the Ingress's own \
              annotation. Point HTTP health checks and scrapes at an HTTP port.",
        ignore: "If the port serves HTTP/1 as well, and has no gRPC client yet.",
    },
    Watch {
        id: "team_held_up",
        wait: SignedDuration::from_secs(30),
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: "kubecause_outage_team_info",
            bad: "kubecause_outage_team_info",
            identity: "finding outage_audience",
            changing: &["outage_summary"],
            narrowed: "",
        },
        labels: &[],
        on_by_default: true,
        dashboard: "outages",
        summary: concat!(
            "{{ $info := printf `kubecause_outage_team_info{finding=%q,outage_audience=%q,@cluster=%q}` ",
            r#"$labels.finding $labels.outage_audience (or $labels.@cluster "") }}"#,
            "{{ range printf `topk(1, %s)` $info | query }}{{ .Labels.outage_summary }}{{ else }}",
            // The search for the last wording is costly, so it is made only while the exporter is away.
            "{{ range printf `topk(1, max_over_time(timestamp(%s)[30m:15s]))` $info | query }}{{ .Labels.outage_summary }}",
            "{{ else }}An outage ({{ $labels.cause }}) holds up workloads with {{ $labels.outage_audience }}{{ end }}{{ end }}",
        ),
        advice: "The outage has its own alert, so there may be nothing for you to do. To see it, and its fix",
        command: "kubecause diagnose",
        title: "An outage holds up a team's workloads",
        meaning: "One fault, such as a lost zone or a full cluster, holds up many workloads, and has paged once. This tells \
                  each team which of its own are among them. A team is a set of values of the labels that `--copy-label` names.",
        fix: "Follow the link to the finding, and talk to whoever was paged. `kubecause diagnose KIND/NAME` gives the fix \
              for one workload.",
        ignore: "If someone is already at work on the outage.",
    },
    Watch {
        id: "workload_held_up",
        wait: SignedDuration::from_mins(5),
        severity: Some(Severity::Warning),
        condition: Condition::Measured {
            series: r#"kubecause_affected_workload_info{severity!="info"}"#,
            bad: "kubecause_affected_workload_info",
            identity: "finding @namespace workload_kind workload",
            changing: &[],
            // In the root's own namespace it tells nobody and only mutes, so there the finding's alert must be on its way.
            narrowed: concat!(
                "unless on (@cluster, finding, root_elsewhere) (\n  ",
                "last_over_time(kubecause_affected_workload_info{root_elsewhere=\"false\"}[20m])\n  ",
                "unless on (@labels(@cluster finding -@rule_labels)) ",
                sent_alerts!("critical|warning"),
                ")"
            ),
        },
        // The labels by which the stock alerts name a workload, so that inhibit rules can match them.
        labels: &[
            ("deployment", r#"{{ if eq $labels.workload_kind "Deployment" }}{{ $labels.workload }}{{ end }}"#),
            ("statefulset", r#"{{ if eq $labels.workload_kind "StatefulSet" }}{{ $labels.workload }}{{ end }}"#),
            ("daemonset", r#"{{ if eq $labels.workload_kind "DaemonSet" }}{{ $labels.workload }}{{ end }}"#),
            ("job_name", r#"{{ if eq $labels.workload_kind "Job" }}{{ $labels.workload }}{{ end }}"#),
        ],
        on_by_default: false,
        dashboard: "overview",
        summary: "{{ $labels.workload_kind }} {{ $labels.@namespace }}/{{ $labels.workload }} is held up by finding {{ $labels.finding }} ({{ $labels.cause }})",
        advice: "That finding has its own alert. To see its root and the fix",
        command: "kubecause diagnose -n {{ $labels.@namespace }}",
        title: "A workload is held up by a fault that has its own alert",
        meaning: "A finding lists the workload under what it holds up. With `root_elsewhere=\"true\"`, the thing to fix is \
                  outside the workload's namespace, and so is probably someone else's.",
        fix: "Follow the link to the finding, and talk to the owner of its object. Restarting the workload does not help.",
        ignore: "If the owner of the finding is already at work on it.",
    },
];
