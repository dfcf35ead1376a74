# Rendered from the chart by deploy/render. To change it, patch it in a kustomization of your own.
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: "kubecause"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: kubecause
      app.kubernetes.io/instance: "kubecause"
      app.kubernetes.io/component: exporter
  namespaceSelector:
    matchNames: ["kubecause"]
  endpoints:
    - path: /metrics
      honorLabels: true
      interval: 15s
      port: metrics
      relabelings:
      - action: labeldrop
        regex: namespace|pod|container|service|endpoint
      scheme: http

---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-admission"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-admission
      rules:
      - alert: KubecausePodSecurityRefuses
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePodSecurityRefuses
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pod
            Security refuses a workload''s pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_security_refuses", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_security_refuses", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_security_refuses", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodSecurityRefuses", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_security_refuses", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodSecurityRefuses", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseSccRefuses
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseSccRefuses
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No
            OpenShift security context constraint admits a workload''s pods: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scc_refuses", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scc_refuses", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scc_refuses", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSccRefuses", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scc_refuses", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSccRefuses", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseAdmissionDenied
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAdmissionDenied
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            webhook or an admission policy denies a workload''s pods: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="admission_denied", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="admission_denied", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="admission_denied", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAdmissionDenied", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="admission_denied", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAdmissionDenied", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseServiceAccountMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceAccountMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            workload''s ServiceAccount does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_account_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_account_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_account_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceAccountMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_account_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceAccountMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecausePriorityClassMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePriorityClassMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            workload''s PriorityClass does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="priority_class_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="priority_class_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="priority_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePriorityClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="priority_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePriorityClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRuntimeClassMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRuntimeClassMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            workload''s RuntimeClass does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_class_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_class_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRuntimeClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRuntimeClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-grpc"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-grpc
      rules:
      - alert: KubecauseHttpProbeOnGrpcPort
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseHttpProbeOnGrpcPort
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            httpGet probe calls a gRPC port: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="http_probe_on_grpc_port", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="http_probe_on_grpc_port", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="http_probe_on_grpc_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseHttpProbeOnGrpcPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="http_probe_on_grpc_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseHttpProbeOnGrpcPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseScrapeOnGrpcPort
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseScrapeOnGrpcPort
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Prometheus
            is told to scrape a gRPC port: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scrape_on_grpc_port", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scrape_on_grpc_port", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scrape_on_grpc_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseScrapeOnGrpcPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scrape_on_grpc_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseScrapeOnGrpcPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseProxyDowngradesGrpc
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseProxyDowngradesGrpc
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            Ingress or a mesh carries gRPC calls over HTTP/1: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="proxy_downgrades_grpc", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="proxy_downgrades_grpc", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="proxy_downgrades_grpc", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProxyDowngradesGrpc", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="proxy_downgrades_grpc", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProxyDowngradesGrpc", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseGrpcWrongClient
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseGrpcWrongClient
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            client keeps speaking the wrong protocol to a gRPC port: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="grpc_wrong_client", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="grpc_wrong_client", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="grpc_wrong_client", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseGrpcWrongClient", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="grpc_wrong_client", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseGrpcWrongClient", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-health"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 30s
      name: kubecause-health
      rules:
      - alert: KubecauseProbeFlaky
        annotations:
          command: kubectl -n {{ $labels.namespace }} get events --field-selector reason=Unhealthy
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            The events say how it fails:
            kubectl -n {{ $labels.namespace }} get events --field-selector reason=Unhealthy
          runbook_url: http://localhost:9797/runbooks/KubecauseProbeFlaky
          summary: The {{ $labels.probe }} probe of {{ $labels.workload_kind }} {{ $labels.namespace
            }}/{{ $labels.workload }} fails often
        expr: |
          max without (instance, job, pod, endpoint, service, node, pod_template_hash, method, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_probe_failure_ratio{kubecause_install="", probe!="startup"}[30s])
              and kubecause_probe_failure_ratio{kubecause_install=""} > 0.1)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_workload_info{kubecause_install="", muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, endpoint, service, node, pod_template_hash, method, paging, severity) (
            90 * present_over_time(kubecause_left_out_probe_failure_ratio{kubecause_install="", probe!="startup"}[90s])
              and on (cluster, namespace, workload_kind, workload, container, probe) ALERTS{alertname="KubecauseProbeFlaky", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_probe_failure_ratio{kubecause_install="", probe!="startup"}[1320s])
              and on (cluster, namespace, workload_kind, workload, container, probe) ALERTS{alertname="KubecauseProbeFlaky", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecausePodPendingLong
        annotations:
          command: kubectl -n {{ $labels.namespace }} get pods --field-selector status.phase=Pending
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            See which pods wait, then describe one:
            kubectl -n {{ $labels.namespace }} get pods --field-selector status.phase=Pending
          runbook_url: http://localhost:9797/runbooks/KubecausePodPendingLong
          summary: '{{ $labels.workload_kind }} {{ $labels.namespace }}/{{ $labels.workload
            }} keeps having pods that are Pending for long'
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, stage, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_pod_pending_seconds{kubecause_install="", stage!="gate"}[30s])
              and kubecause_pod_pending_seconds{kubecause_install=""} > 900.0)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_workload_info{kubecause_install="", muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, stage, paging, severity) (
            90 * present_over_time(kubecause_left_out_pod_pending_seconds{kubecause_install="", stage!="gate"}[90s])
              and on (cluster, namespace, workload_kind, workload) ALERTS{alertname="KubecausePodPendingLong", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_pod_pending_seconds{kubecause_install="", stage!="gate"}[1320s])
              and on (cluster, namespace, workload_kind, workload) ALERTS{alertname="KubecausePodPendingLong", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseWebhookOftenDown
        annotations:
          command: kubectl -n {{ $labels.namespace }} get services,deployments,pods
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            See what becomes of its backend:
            kubectl -n {{ $labels.namespace }} get services,deployments,pods
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookOftenDown
          summary: Webhook {{ $labels.webhook }} keeps having nothing behind Service {{
            $labels.namespace }}/{{ $labels.service }}
        expr: |
          max without (instance, job, pod, container, endpoint, node, pod_template_hash, reason, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_orphaned_webhook_info{kubecause_install=""}[30s])
              and kubecause_orphaned_webhook_info{kubecause_install=""})
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, kind, name)
            (last_over_time(kubecause_affected_object_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_object_info{kubecause_install="", muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, node, pod_template_hash, reason, paging, severity) (
            90 * present_over_time(kubecause_left_out_orphaned_webhook_info{kubecause_install=""}[90s])
              and on (cluster, kind, name, webhook) ALERTS{alertname="KubecauseWebhookOftenDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_orphaned_webhook_info{kubecause_install=""}[1320s])
              and on (cluster, kind, name, webhook) ALERTS{alertname="KubecauseWebhookOftenDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseClaimUnboundLong
        annotations:
          command: kubectl -n {{ $labels.namespace }} describe pvc/{{ $labels.persistentvolumeclaim
            }}
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            Its events say why:
            kubectl -n {{ $labels.namespace }} describe pvc/{{ $labels.persistentvolumeclaim }}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimUnboundLong
          summary: PersistentVolumeClaim {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim
            }} has no usable volume
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_pvc_unbound_seconds{kubecause_install=""}[30s])
              and kubecause_pvc_unbound_seconds{kubecause_install=""} > 900.0)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, persistentvolumeclaim) label_replace(
            last_over_time(kubecause_affected_object_info{kubecause_install="", kind=~"PersistentVolumeClaim", severity!="info"}[20m])
              or kubecause_affected_object_info{kubecause_install="", kind=~"PersistentVolumeClaim", muted="true"},
            "persistentvolumeclaim", "$1", "name", "(.+)")
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (
            90 * present_over_time(kubecause_left_out_pvc_unbound_seconds{kubecause_install=""}[90s])
              and on (cluster, namespace, persistentvolumeclaim) ALERTS{alertname="KubecauseClaimUnboundLong", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_pvc_unbound_seconds{kubecause_install=""}[1320s])
              and on (cluster, namespace, persistentvolumeclaim) ALERTS{alertname="KubecauseClaimUnboundLong", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseQuotaRunningOut
        annotations:
          command: kubectl --namespace={{ $labels.namespace }} describe {{ $labels.quota_kind
            }}/{{ $labels.resourcequota }}
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            Compare its use with its limit:
            kubectl --namespace={{ $labels.namespace }} describe {{ $labels.quota_kind }}/{{ $labels.resourcequota }}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaRunningOut
          summary: '{{ $labels.quota_kind }} {{ $labels.resourcequota }} has little {{
            $labels.resource }} left'
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_quota_headroom_ratio{kubecause_install=""}[30s])
              and kubecause_quota_headroom_ratio{kubecause_install=""} < 0.1)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          and on (cluster, namespace, resourcequota, resource) max_over_time(kubecause_quota_headroom_ratio{kubecause_install=""}[6h]) > 0
          unless on (cluster, namespace, resourcequota) label_replace(
            last_over_time(kubecause_affected_object_info{kubecause_install="", kind=~".*ResourceQuota.*", severity!="info"}[20m])
              or kubecause_affected_object_info{kubecause_install="", kind=~".*ResourceQuota.*", muted="true"},
            "resourcequota", "$1", "name", "(.+)")
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (
            90 * present_over_time(kubecause_left_out_quota_headroom_ratio{kubecause_install=""}[90s])
              and on (cluster, namespace, resourcequota, resource) ALERTS{alertname="KubecauseQuotaRunningOut", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_quota_headroom_ratio{kubecause_install=""}[1320s])
              and on (cluster, namespace, resourcequota, resource) ALERTS{alertname="KubecauseQuotaRunningOut", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseGrpcPortGetsNoGrpc
        annotations:
          command: kubectl -n {{ $labels.namespace }} get services,ingresses -o wide
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            See what sends traffic to it:
            kubectl -n {{ $labels.namespace }} get services,ingresses -o wide
          runbook_url: http://localhost:9797/runbooks/KubecauseGrpcPortGetsNoGrpc
          summary: gRPC port {{ $labels.port }} of {{ $labels.workload_kind }} {{ $labels.namespace
            }}/{{ $labels.workload }} only gets other protocols
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, protocol, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_grpc_port_connections_total{kubecause_install="", protocol=~"http1|proxy|other"}[30s])
              and rate(kubecause_grpc_port_connections_total{kubecause_install=""}[5m]) > 0)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, workload_kind, workload, port)
            max_over_time(kubecause_grpc_port_connections_total{kubecause_install="", protocol=~"http2|tls_h2|tls"}[6h]) > 0
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_workload_info{kubecause_install="", muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, protocol, paging, severity) (
            90 * present_over_time(kubecause_left_out_grpc_port_connections_total{kubecause_install="", protocol=~"http1|proxy|other"}[90s])
              and on (cluster, namespace, workload_kind, workload, port) ALERTS{alertname="KubecauseGrpcPortGetsNoGrpc", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_grpc_port_connections_total{kubecause_install="", protocol=~"http1|proxy|other"}[1320s])
              and on (cluster, namespace, workload_kind, workload, port) ALERTS{alertname="KubecauseGrpcPortGetsNoGrpc", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseTeamHeldUp
        annotations:
          command: kubecause diagnose
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.team}}&var-team={{urlquery
            .}}{{end}}
          description: |-
            The outage has its own alert, so there may be nothing for you to do. To see it, and its fix:
            kubecause diagnose
          finding_url: http://localhost:9797/findings/{{$labels.finding}}
          runbook_url: http://localhost:9797/runbooks/KubecauseTeamHeldUp
          summary: '{{ $info := printf `kubecause_outage_team_info{kubecause_install="",
            finding=%q,outage_audience=%q,cluster=%q}` $labels.finding $labels.outage_audience
            (or $labels.cluster "") }}{{ range printf `topk(1, %s)` $info | query }}{{
            .Labels.outage_summary }}{{ else }}{{ range printf `topk(1, max_over_time(timestamp(%s)[30m:15s]))`
            $info | query }}{{ .Labels.outage_summary }}{{ else }}An outage ({{ $labels.cause
            }}) holds up workloads with {{ $labels.outage_audience }}{{ end }}{{ end }}'
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, outage_summary, severity) (max_over_time((
            time() * (present_over_time(kubecause_outage_team_info{kubecause_install=""}[30s])
              and kubecause_outage_team_info{kubecause_install=""})
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, outage_summary, severity) (
            90 * present_over_time(kubecause_left_out_outage_team_info{kubecause_install=""}[90s])
              and on (cluster, finding, outage_audience) ALERTS{alertname="KubecauseTeamHeldUp", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_outage_team_info{kubecause_install=""}[1320s])
              and on (cluster, finding, outage_audience) ALERTS{alertname="KubecauseTeamHeldUp", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 120
          )
        for: 150s
        labels:
          severity: warning
      - alert: KubecauseAbsent
        annotations:
          command: kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
          description: |-
            See whether it runs or keeps restarting. If it is well, look at Prometheus' targets:
            kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause
          runbook_url: http://localhost:9797/runbooks/KubecauseAbsent
          summary: kubecause is not being scraped, so no new fault will alert
        expr: |
          group by (cluster, kubecause_install) (last_over_time(kubecause_ready_seconds{kubecause_install=""}[6h]))
          unless on (cluster) (
            kubecause_ready_seconds{kubecause_install=""} > 0 or (kubecause_ready_seconds{kubecause_install=""} and kubecause_ready_seconds{kubecause_install=""} offset 2m)
          )
          or absent_over_time(kubecause_ready_seconds{kubecause_install=""}[6h])
        for: 10m
        labels:
          severity: critical
      - alert: KubecauseBlind
        annotations:
          command: curl -s http://localhost:9797/api/v1/findings | jq .blind
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
          description: |-
            Ask it why:
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          runbook_url: http://localhost:9797/runbooks/KubecauseBlind
          summary: kubecause cannot see pods or namespaces, so new faults may not page
        expr: |
          min without (source) (max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_source_partly_up{kubecause_install="", source=~"pods|namespaces"}[2m])
            or max_over_time(kubecause_source_up{kubecause_install="", source=~"pods|namespaces"}[2m])
            or ((
              last_over_time(kubecause_source_partly_up{kubecause_install="", source=~"pods|namespaces"}[20m])
              or last_over_time(kubecause_source_up{kubecause_install="", source=~"pods|namespaces"}[20m])
            ) unless on (cluster) kubecause_ready_seconds{kubecause_install=""})
          )) == 0
        for: 10m
        labels:
          severity: critical
      - alert: KubecausePartlyBlind
        annotations:
          command: curl -s http://localhost:9797/api/v1/findings | jq .blind
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
          description: |-
            Ask it why:
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          runbook_url: http://localhost:9797/runbooks/KubecausePartlyBlind
          summary: kubecause cannot read {{ $labels.source }}, so some faults will go
            unexplained
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_source_up{kubecause_install=""}[2m])
            or (last_over_time(kubecause_source_up{kubecause_install=""}[20m]) unless on (cluster) kubecause_ready_seconds{kubecause_install=""})
          ) == 0
          unless (
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(kubecause_source_up{kubecause_install="", source=~"pods|namespaces"}[20m]))
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(kubecause_source_partly_up{kubecause_install=""}[20m]))
          )
        for: 15m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseFindingsLeftOut
        annotations:
          command: kubecause diagnose
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
          description: |-
            Alerts that are firing stay until their fault is fixed. To list all faults:
            kubecause diagnose
          runbook_url: http://localhost:9797/runbooks/KubecauseFindingsLeftOut
          summary: There are over 1,000 faults at once, and only the worst get an alert
            of their own
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            time() * (present_over_time(kubecause_findings_left_out{kubecause_install="", paging="true"}[30s])
              and kubecause_findings_left_out{kubecause_install=""})
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
        for: 5m
      - alert: KubecauseSeriesDropped
        annotations:
          command: kubecause diagnose
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
          description: |-
            List all that is stuck:
            kubecause diagnose
          runbook_url: http://localhost:9797/runbooks/KubecauseSeriesDropped
          summary: kubecause has more series of {{ $labels.metric }} than its cap, and
            leaves the mildest out
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_series_dropped{kubecause_install="", metric!~".+_headroom_pods"}[2m])
            or (last_over_time(kubecause_series_dropped{kubecause_install="", metric!~".+_headroom_pods"}[20m])
              unless on (cluster) kubecause_ready_seconds{kubecause_install=""})
          ) > 0
        for: 15m
        labels:
          paging: "false"
          severity: warning
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-jobs"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-jobs
      rules:
      - alert: KubecauseJobFailed
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseJobFailed
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            Job has failed: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="job_failed", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="job_failed", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="job_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseJobFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="job_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseJobFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseCronjobFailing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCronjobFailing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            CronJob''s runs fail: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_failing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_failing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCronjobFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCronjobFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseCronjobBlocked
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCronjobBlocked
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            CronJob skips its runs, since an earlier one does not end: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_blocked", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_blocked", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_blocked", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCronjobBlocked", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_blocked", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCronjobBlocked", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseCronjobMissedRun
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCronjobMissedRun
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            CronJob does not start its Jobs: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_missed_run", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_missed_run", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_missed_run", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCronjobMissedRun", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_missed_run", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCronjobMissedRun", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-nodes"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-nodes
      rules:
      - alert: KubecauseNodeDiskFull
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeDiskFull
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node has no disk space left to start pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_disk_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_disk_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_disk_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeDiskFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_disk_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeDiskFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecausePodAddressesExhausted
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePodAddressesExhausted
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node has no IP address left for pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_addresses_exhausted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_addresses_exhausted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_addresses_exhausted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodAddressesExhausted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_addresses_exhausted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodAddressesExhausted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseSandboxFailing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseSandboxFailing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod''s sandbox cannot be created: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="sandbox_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="sandbox_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="sandbox_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSandboxFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="sandbox_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSandboxFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNodeUnderPressure
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeUnderPressure
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node keeps evicting pods for lack of memory, disk or process ids: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_under_pressure", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_under_pressure", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_under_pressure", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeUnderPressure", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_under_pressure", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeUnderPressure", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseRuntimeRestartsPods
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRuntimeRestartsPods
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node keeps restarting unrelated pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_restarts_pods", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_restarts_pods", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_restarts_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRuntimeRestartsPods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_restarts_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRuntimeRestartsPods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNodeDown
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeDown
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node is down: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseZoneDown
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseZoneDown
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            zone is down: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="zone_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="zone_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="zone_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseZoneDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="zone_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseZoneDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNodePoolDown
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodePoolDown
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node pool is down: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_pool_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_pool_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_pool_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodePoolDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_pool_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodePoolDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseManyNodesDown
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseManyNodesDown
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Several
            nodes went down together: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="many_nodes_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="many_nodes_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="many_nodes_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseManyNodesDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="many_nodes_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseManyNodesDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNetworkPluginDown
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNetworkPluginDown
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            network plugin is not ready on several nodes: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_plugin_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_plugin_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="network_plugin_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNetworkPluginDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="network_plugin_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNetworkPluginDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNodeRestarted
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeRestarted
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Several
            workloads have not come back from a node''s restart: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_restarted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_restarted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_restarted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeRestarted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_restarted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeRestarted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-operators"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-operators
      rules:
      - alert: KubecauseReadyButIncomplete
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseReadyButIncomplete
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            custom resource says Ready, but something that it must produce does not exist:
            {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="ready_but_incomplete", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="ready_but_incomplete", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="ready_but_incomplete", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseReadyButIncomplete", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="ready_but_incomplete", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseReadyButIncomplete", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseOperatorNotRunning
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseOperatorNotRunning
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Custom
            resources wait for an operator that is scaled to zero or not installed: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="operator_not_running", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="operator_not_running", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="operator_not_running", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseOperatorNotRunning", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="operator_not_running", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseOperatorNotRunning", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseCustomReferenceMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCustomReferenceMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            custom resource needs another that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_reference_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_reference_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="custom_reference_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCustomReferenceMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="custom_reference_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCustomReferenceMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseCustomResourceFailing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCustomResourceFailing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            custom resource fails, by its operator''s own account: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_resource_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_resource_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="custom_resource_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCustomResourceFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="custom_resource_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCustomResourceFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-probes"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-probes
      rules:
      - alert: KubecauseProbeMisconfigured
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseProbeMisconfigured
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            probe can never pass as it is written: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="probe_misconfigured", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="probe_misconfigured", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="probe_misconfigured", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProbeMisconfigured", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="probe_misconfigured", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProbeMisconfigured", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseContainerThrottled
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerThrottled
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container fails its probes because its CPU limit holds it back: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_throttled", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_throttled", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_throttled", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerThrottled", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_throttled", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerThrottled", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseLivenessProbeFailing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseLivenessProbeFailing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            liveness probe keeps killing a container: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="liveness_probe_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="liveness_probe_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="liveness_probe_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseLivenessProbeFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="liveness_probe_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseLivenessProbeFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseStartupProbeFailing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseStartupProbeFailing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            startup probe keeps killing a container: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="startup_probe_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="startup_probe_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="startup_probe_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseStartupProbeFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="startup_probe_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseStartupProbeFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseReadinessProbeFailing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseReadinessProbeFailing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container runs but fails its readiness probe: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_probe_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_probe_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_probe_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseReadinessProbeFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_probe_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseReadinessProbeFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseReadinessGateUnmet
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseReadinessGateUnmet
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod''s containers are ready, but a readiness gate is not: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_gate_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_gate_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_gate_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseReadinessGateUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_gate_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseReadinessGateUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-quota"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-quota
      rules:
      - alert: KubecauseQuotaExceeded
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaExceeded
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            quota refuses what a workload or an operator must create: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_exceeded", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_exceeded", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_exceeded", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaExceeded", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_exceeded", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaExceeded", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseQuotaUsageStale
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaUsageStale
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            quota counts pods that do not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_usage_stale", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_usage_stale", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_usage_stale", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaUsageStale", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_usage_stale", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaUsageStale", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseQuotaRequiresResources
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaRequiresResources
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            quota refuses pods that set no requests or limits: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_requires_resources", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_requires_resources", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_requires_resources", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaRequiresResources", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_requires_resources", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaRequiresResources", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseQuotaScopeMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaScopeMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            priority class needs a quota that the namespace lacks: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_scope_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_scope_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_scope_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaScopeMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="quota_scope_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaScopeMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseLimitRangeRefuses
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseLimitRangeRefuses
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            LimitRange refuses pods that ask for too little or too much: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="limit_range_refuses", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="limit_range_refuses", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="limit_range_refuses", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseLimitRangeRefuses", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="limit_range_refuses", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseLimitRangeRefuses", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-scaling"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-scaling
      rules:
      - alert: KubecauseAutoscalerTargetMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerTargetMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            autoscaler cannot find its target: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_target_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_target_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_target_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerTargetMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_target_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerTargetMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseAutoscalerRequestMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerRequestMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            autoscaler''s pods have a container without a request: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_request_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_request_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_request_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerRequestMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_request_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerRequestMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseMetricsApiMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseMetricsApiMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Nothing
            serves the metrics API that autoscalers need: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="metrics_api_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="metrics_api_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="metrics_api_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseMetricsApiMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="metrics_api_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseMetricsApiMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseAutoscalerMetricUnavailable
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerMetricUnavailable
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            autoscaler gets no reading of a metric: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_metric_unavailable", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_metric_unavailable", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_metric_unavailable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerMetricUnavailable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_metric_unavailable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerMetricUnavailable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseAutoscalersSharePods
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalersSharePods
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Two
            autoscalers claim the same pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscalers_share_pods", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscalers_share_pods", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscalers_share_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalersSharePods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscalers_share_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalersSharePods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseAutoscalerAtMaximum
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerAtMaximum
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            autoscaler is held at its maximum, and needs more: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 15m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_at_maximum", severity!="info"}[15s]) <= bool time() - 915)
            )[35m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 1020)
            )[35m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_at_maximum", severity!="info"}[30s])
            )[35m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[35m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_at_maximum", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerAtMaximum", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_at_maximum", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerAtMaximum", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 1020
          )
      - alert: KubecauseBudgetBlocksDrain
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseBudgetBlocksDrain
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            disruption budget blocks a drain: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="budget_blocks_drain", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="budget_blocks_drain", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="budget_blocks_drain", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseBudgetBlocksDrain", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="budget_blocks_drain", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseBudgetBlocksDrain", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-scheduling"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-scheduling
      rules:
      - alert: KubecauseScaleUpAtLimit
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseScaleUpAtLimit
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod needs a new node, and the autoscaler is at its maximum: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_at_limit", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_at_limit", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_at_limit", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseScaleUpAtLimit", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_at_limit", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseScaleUpAtLimit", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseScaleUpFailed
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseScaleUpFailed
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod needs a new node, and the cloud does not deliver one: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_failed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_failed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseScaleUpFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseScaleUpFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecausePodTooBig
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePodTooBig
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod requests more than any node has: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_too_big", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_too_big", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_too_big", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodTooBig", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_too_big", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodTooBig", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseNodeSelectorUnmatched
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeSelectorUnmatched
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No
            node has the labels that a pod asks for: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_selector_unmatched", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_selector_unmatched", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_selector_unmatched", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeSelectorUnmatched", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_selector_unmatched", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeSelectorUnmatched", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseResourceNotOffered
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseResourceNotOffered
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod requests a resource that no node offers: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="resource_not_offered", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="resource_not_offered", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="resource_not_offered", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseResourceNotOffered", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="resource_not_offered", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseResourceNotOffered", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseTaintNotTolerated
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseTaintNotTolerated
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            nodes that could take a pod have a taint that it does not tolerate: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="taint_not_tolerated", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="taint_not_tolerated", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="taint_not_tolerated", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseTaintNotTolerated", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="taint_not_tolerated", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseTaintNotTolerated", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNodeCordoned
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeCordoned
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            only nodes that could take a pod are cordoned: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cordoned", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cordoned", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_cordoned", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeCordoned", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_cordoned", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeCordoned", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNodesFull
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodesFull
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No
            node has room for a pod: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="nodes_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="nodes_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="nodes_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodesFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="nodes_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodesFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseClusterFull
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseClusterFull
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            nodes have no room for several workloads: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClusterFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClusterFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseDaemonPodDoesNotFit
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseDaemonPodDoesNotFit
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            DaemonSet''s pod does not fit on its node: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="daemon_pod_does_not_fit", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="daemon_pod_does_not_fit", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="daemon_pod_does_not_fit", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseDaemonPodDoesNotFit", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="daemon_pod_does_not_fit", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseDaemonPodDoesNotFit", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseRolloutBlockedByOwnPods
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRolloutBlockedByOwnPods
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            rollout''s new pod is kept off every node by the old ones: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rollout_blocked_by_own_pods", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rollout_blocked_by_own_pods", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="rollout_blocked_by_own_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRolloutBlockedByOwnPods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="rollout_blocked_by_own_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRolloutBlockedByOwnPods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseHostPortTaken
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseHostPortTaken
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod''s host port is taken on every node: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="host_port_taken", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="host_port_taken", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="host_port_taken", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseHostPortTaken", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="host_port_taken", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseHostPortTaken", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseAntiAffinityUnmet
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAntiAffinityUnmet
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Anti-affinity
            keeps a pod off every node: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="anti_affinity_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="anti_affinity_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="anti_affinity_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAntiAffinityUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="anti_affinity_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAntiAffinityUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecausePodAffinityUnmet
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePodAffinityUnmet
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod must run beside another that is not there: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_affinity_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_affinity_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_affinity_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodAffinityUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_affinity_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodAffinityUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseSpreadUnmet
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseSpreadUnmet
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            topology spread constraint keeps a pod off every node: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="spread_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="spread_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="spread_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSpreadUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="spread_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSpreadUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseDeviceClaimUnmet
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseDeviceClaimUnmet
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod''s device claim cannot be met: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="device_claim_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="device_claim_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="device_claim_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseDeviceClaimUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="device_claim_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseDeviceClaimUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecausePodGroupIncomplete
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePodGroupIncomplete
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            gang has too few pods to be scheduled: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_group_incomplete", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_group_incomplete", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_group_incomplete", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodGroupIncomplete", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_group_incomplete", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodGroupIncomplete", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseSchedulerAbsent
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseSchedulerAbsent
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No
            scheduler looks at a pod: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduler_absent", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduler_absent", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scheduler_absent", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSchedulerAbsent", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scheduler_absent", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSchedulerAbsent", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-scheduling-2"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-scheduling-2
      rules:
      - alert: KubecauseSchedulingGateStuck
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseSchedulingGateStuck
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            scheduling gate is never removed: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduling_gate_stuck", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduling_gate_stuck", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scheduling_gate_stuck", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSchedulingGateStuck", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="scheduling_gate_stuck", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSchedulingGateStuck", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-storage"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-storage
      rules:
      - alert: KubecauseClaimDeletedInUse
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimDeletedInUse
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            deleted claim stays Terminating, because pods still use it: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_deleted_in_use", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_deleted_in_use", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="claim_deleted_in_use", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClaimDeletedInUse", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="claim_deleted_in_use", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClaimDeletedInUse", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 600
          )
      - alert: KubecauseClaimMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pods
            use a PersistentVolumeClaim that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="claim_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClaimMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="claim_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClaimMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseVolumeReleased
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeReleased
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            claim''s volume is still reserved for an earlier claim: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_released", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_released", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_released", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeReleased", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_released", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeReleased", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseStorageClassMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseStorageClassMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Claims
            ask for a StorageClass that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="storage_class_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="storage_class_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="storage_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseStorageClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="storage_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseStorageClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseNoDefaultStorageClass
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNoDefaultStorageClass
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Claims
            name no StorageClass, and none is the default: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_default_storage_class", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_default_storage_class", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="no_default_storage_class", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNoDefaultStorageClass", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="no_default_storage_class", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNoDefaultStorageClass", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseClaimNeedsScheduler
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimNeedsScheduler
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod sets nodeName, and its claim waits for the scheduler: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_needs_scheduler", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_needs_scheduler", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="claim_needs_scheduler", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClaimNeedsScheduler", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="claim_needs_scheduler", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClaimNeedsScheduler", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseVolumeGone
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeGone
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            claim''s volume has been deleted: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_gone", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_gone", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_gone", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeGone", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_gone", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeGone", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseAccessModeUnsupported
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseAccessModeUnsupported
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            claim asks for an access mode that its StorageClass cannot give: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="access_mode_unsupported", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="access_mode_unsupported", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="access_mode_unsupported", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAccessModeUnsupported", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="access_mode_unsupported", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAccessModeUnsupported", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseProvisioningFailed
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseProvisioningFailed
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            StorageClass''s provisioner cannot make a volume: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioning_failed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioning_failed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="provisioning_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProvisioningFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="provisioning_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProvisioningFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseProvisionerMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseProvisionerMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Nothing
            answers for the provisioner that a StorageClass names: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioner_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioner_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="provisioner_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProvisionerMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="provisioner_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProvisionerMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseNoMatchingVolume
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNoMatchingVolume
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No
            existing volume suits a claim, and none will be made for it: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_matching_volume", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_matching_volume", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="no_matching_volume", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNoMatchingVolume", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="no_matching_volume", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNoMatchingVolume", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseVolumeOutOfReach
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeOutOfReach
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No
            node that a pod may run on can reach its volume: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_out_of_reach", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_out_of_reach", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_out_of_reach", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeOutOfReach", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_out_of_reach", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeOutOfReach", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseVolumeAttachmentStale
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeAttachmentStale
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            volume is still attached to a node that no longer uses it: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attachment_stale", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attachment_stale", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attachment_stale", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeAttachmentStale", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attachment_stale", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeAttachmentStale", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseRwoRolloutDeadlock
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRwoRolloutDeadlock
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            rolling update waits for a disk that its own old pod holds: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_rollout_deadlock", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_rollout_deadlock", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_rollout_deadlock", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRwoRolloutDeadlock", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_rollout_deadlock", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRwoRolloutDeadlock", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRwoClaimShared
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRwoClaimShared
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pods
            on two nodes share a ReadWriteOnce claim: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_claim_shared", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_claim_shared", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_claim_shared", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRwoClaimShared", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_claim_shared", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRwoClaimShared", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseVolumeAttachLimit
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeAttachLimit
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node takes no more disks: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attach_limit", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attach_limit", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attach_limit", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeAttachLimit", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attach_limit", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeAttachLimit", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseVolumeDriverUnregistered
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeDriverUnregistered
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            volume''s CSI driver is not registered on the pod''s node: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_driver_unregistered", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_driver_unregistered", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_driver_unregistered", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeDriverUnregistered", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_driver_unregistered", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeDriverUnregistered", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseVolumeMountFailed
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeMountFailed
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            volume cannot be attached or mounted: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_mount_failed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_mount_failed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_mount_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeMountFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_mount_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeMountFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-storage-2"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-storage-2
      rules:
      - alert: KubecauseVolumeFull
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeFull
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container fails while a volume that it writes to is full: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="volume_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-traffic"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-traffic
      rules:
      - alert: KubecauseClusterDnsBypassed
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseClusterDnsBypassed
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            pod''s own DNS settings keep it from resolving Services: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_bypassed", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_bypassed", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_bypassed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClusterDnsBypassed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_bypassed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClusterDnsBypassed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseClusterDnsDown
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseClusterDnsDown
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            cluster''s DNS has no pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_down", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_down", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClusterDnsDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClusterDnsDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseNetworkPolicyDeniesCall
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesCall
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            NetworkPolicy denies a call that a workload needs: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_call", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_call", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_call", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNetworkPolicyDeniesCall", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_call", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNetworkPolicyDeniesCall", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseNetworkPolicyDeniesDns
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesDns
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            NetworkPolicy keeps pods from the cluster''s DNS: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_dns", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_dns", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_dns", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNetworkPolicyDeniesDns", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_dns", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNetworkPolicyDeniesDns", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseNodeCannotReachServices
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeCannotReachServices
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pods
            on one node cannot reach Services: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cannot_reach_services", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cannot_reach_services", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_cannot_reach_services", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeCannotReachServices", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="node_cannot_reach_services", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeCannotReachServices", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseServiceScaledToZero
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceScaledToZero
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            workload is scaled to zero while it is called: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_scaled_to_zero", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_scaled_to_zero", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_scaled_to_zero", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceScaledToZero", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_scaled_to_zero", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceScaledToZero", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseServiceWrongTargetPort
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceWrongTargetPort
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            Service''s targetPort is not one that its pods serve: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_target_port", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_target_port", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_target_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceWrongTargetPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_target_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceWrongTargetPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseServiceWrongProtocol
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceWrongProtocol
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            Service''s port has another protocol than its pods'' port: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_protocol", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_protocol", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_protocol", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceWrongProtocol", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_protocol", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceWrongProtocol", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRouteServiceMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRouteServiceMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            route sends requests to a Service that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_service_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_service_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_service_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRouteServiceMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_service_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRouteServiceMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRoutePortMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRoutePortMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            route names a port that its Service lacks: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_port_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_port_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_port_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRoutePortMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_port_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRoutePortMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRouteClassMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRouteClassMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            Ingress or a Gateway has no class that exists: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_class_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_class_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRouteClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRouteClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseGatewayMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseGatewayMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            route asks for a Gateway that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseGatewayMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseGatewayMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRouteRefused
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRouteRefused
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            Gateway does not accept a route, or cannot resolve its references: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_refused", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_refused", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_refused", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRouteRefused", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="route_refused", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRouteRefused", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseGatewayNotProgrammed
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseGatewayNotProgrammed
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            Gateway, or one of its listeners, is not programmed: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_not_programmed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_not_programmed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_not_programmed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseGatewayNotProgrammed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_not_programmed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseGatewayNotProgrammed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseCalledServiceMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCalledServiceMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Workloads
            call a Service that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_service_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_service_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="called_service_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCalledServiceMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="called_service_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCalledServiceMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseCalledPortMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCalledPortMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Workloads
            call a port that their Service does not have: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_port_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_port_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="called_port_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCalledPortMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="called_port_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCalledPortMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-webhooks"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-webhooks
      rules:
      - alert: KubecauseWebhookOrphaned
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookOrphaned
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Webhooks
            call a Service that nothing serves: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_orphaned", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_orphaned", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_orphaned", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookOrphaned", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_orphaned", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookOrphaned", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseWebhookWrongPort
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookWrongPort
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Webhooks
            call a port that their Service does not have: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_wrong_port", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_wrong_port", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_wrong_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookWrongPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_wrong_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookWrongPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseWebhookCertificateInvalid
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookCertificateInvalid
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            API server does not accept a webhook''s certificate: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_certificate_invalid", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_certificate_invalid", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_certificate_invalid", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookCertificateInvalid", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_certificate_invalid", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookCertificateInvalid", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseWebhookUnreachable
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookUnreachable
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            API server gets no answer from a webhook that is up: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_unreachable", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_unreachable", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_unreachable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookUnreachable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_unreachable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookUnreachable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseApiServiceOrphaned
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseApiServiceOrphaned
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            APIService points at a Service that nothing serves: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_orphaned", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_orphaned", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_orphaned", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseApiServiceOrphaned", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_orphaned", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseApiServiceOrphaned", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseApiServiceUnreachable
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseApiServiceUnreachable
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            API server gets no answer from an aggregated API that is up: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_unreachable", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_unreachable", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_unreachable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseApiServiceUnreachable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_unreachable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseApiServiceUnreachable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-workloads"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-workloads
      rules:
      - alert: KubecauseFinalizerStuck
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseFinalizerStuck
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            finalizer keeps a namespace, a pod or a claim Terminating: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="finalizer_stuck", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="finalizer_stuck", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="finalizer_stuck", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseFinalizerStuck", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="finalizer_stuck", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseFinalizerStuck", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 600
          )
      - alert: KubecausePodNotStopping
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePodNotStopping
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            deleted pod stays past its grace period, on a node that is up: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_not_stopping", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_not_stopping", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_not_stopping", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodNotStopping", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pod_not_stopping", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodNotStopping", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 600
          )
      - alert: KubecauseServiceSelectsNothing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceSelectsNothing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            Service selects no pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_selects_nothing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_selects_nothing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_selects_nothing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceSelectsNothing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="service_selects_nothing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceSelectsNothing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseLoadBalancerPending
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseLoadBalancerPending
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            LoadBalancer Service gets no address: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="load_balancer_pending", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="load_balancer_pending", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="load_balancer_pending", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseLoadBalancerPending", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="load_balancer_pending", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseLoadBalancerPending", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseImageNotFound
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseImageNotFound
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container''s image does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_not_found", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_not_found", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="image_not_found", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseImageNotFound", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="image_not_found", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseImageNotFound", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseImagePullDenied
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseImagePullDenied
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            registry denies access to a container''s image: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_pull_denied", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_pull_denied", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="image_pull_denied", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseImagePullDenied", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="image_pull_denied", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseImagePullDenied", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseImageRejected
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseImageRejected
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            node''s runtime will not pull a container''s image: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_rejected", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_rejected", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="image_rejected", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseImageRejected", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="image_rejected", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseImageRejected", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRegistryRateLimited
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRegistryRateLimited
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            registry refuses pulls because there are too many: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_rate_limited", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_rate_limited", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="registry_rate_limited", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRegistryRateLimited", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="registry_rate_limited", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRegistryRateLimited", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseRegistryUnreachable
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRegistryUnreachable
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Nodes
            cannot get an answer from a registry: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_unreachable", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_unreachable", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="registry_unreachable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRegistryUnreachable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="registry_unreachable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRegistryUnreachable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseWrongArchitecture
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseWrongArchitecture
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container''s image is not built for its node: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="wrong_architecture", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="wrong_architecture", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="wrong_architecture", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWrongArchitecture", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="wrong_architecture", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWrongArchitecture", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseConfigMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseConfigMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            ConfigMap or Secret that pods need does not exist: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="config_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseConfigMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="config_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseConfigMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseConfigKeyMissing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseConfigKeyMissing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            ConfigMap or Secret lacks a key that pods need: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_key_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_key_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="config_key_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseConfigKeyMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="config_key_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseConfigKeyMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseInitContainerStuck
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseInitContainerStuck
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            init container does not finish: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="init_container_stuck", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="init_container_stuck", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="init_container_stuck", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseInitContainerStuck", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="init_container_stuck", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseInitContainerStuck", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseCommandNotRunnable
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseCommandNotRunnable
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container''s command cannot be run: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="command_not_runnable", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="command_not_runnable", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="command_not_runnable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCommandNotRunnable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="command_not_runnable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCommandNotRunnable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseRootUserForbidden
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRootUserForbidden
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container must not run as root, and may: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="root_user_forbidden", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="root_user_forbidden", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="root_user_forbidden", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRootUserForbidden", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="root_user_forbidden", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRootUserForbidden", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseStartHookFailing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseStartHookFailing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            postStart hook keeps failing: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="start_hook_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="start_hook_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="start_hook_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseStartHookFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="start_hook_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseStartHookFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseKubeletRejectsPods
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseKubeletRejectsPods
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The
            kubelet keeps rejecting a workload''s pods: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="kubelet_rejects_pods", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="kubelet_rejects_pods", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="kubelet_rejects_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseKubeletRejectsPods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="kubelet_rejects_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseKubeletRejectsPods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseSharedImageUnavailable
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseSharedImageUnavailable
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An
            image that several workloads run cannot be pulled: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="shared_image_unavailable", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="shared_image_unavailable", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="shared_image_unavailable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSharedImageUnavailable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="shared_image_unavailable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSharedImageUnavailable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kubecause-workloads-2"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  groups:
    - interval: 15s
      name: kubecause-workloads-2
      rules:
      - alert: KubecauseRegistryDeniesPulls
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseRegistryDeniesPulls
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            registry denies the pulls of several workloads: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_denies_pulls", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_denies_pulls", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="registry_denies_pulls", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRegistryDeniesPulls", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="registry_denies_pulls", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRegistryDeniesPulls", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 240
          )
      - alert: KubecauseContainerOutOfMemory
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerOutOfMemory
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container keeps being killed for lack of memory: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_out_of_memory", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_out_of_memory", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_out_of_memory", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerOutOfMemory", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_out_of_memory", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerOutOfMemory", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseContainerNotRestarted
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerNotRestarted
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container has ended, and its own restart policy leaves it so: {{$labels.kind}}
            {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_not_restarted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_not_restarted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_not_restarted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerNotRestarted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_not_restarted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerNotRestarted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseContainerPortConflict
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerPortConflict
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Two
            containers of a pod want the same port: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_port_conflict", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_port_conflict", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_port_conflict", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerPortConflict", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_port_conflict", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerPortConflict", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseContainerCrashing
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerCrashing
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            container keeps exiting: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_crashing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_crashing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_crashing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerCrashing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="container_crashing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerCrashing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecausePodsEvicted
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecausePodsEvicted
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A
            workload''s pods keep being evicted: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pods_evicted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pods_evicted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pods_evicted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodsEvicted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="pods_evicted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodsEvicted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 420
          )
      - alert: KubecauseUnexplained
        annotations:
          changed: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}'
          command: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause
            diagnose{{end}}'
          dashboard_url: http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with
            $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          finding_url: http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery
            $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with
            $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: http://localhost:9797/runbooks/KubecauseUnexplained
          summary: '{{range printf `topk(1, last_over_time(kubecause_finding_info{kubecause_install="",
            finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Something
            is stuck, for a reason that kubecause does not know: {{$labels.kind}} {{$labels.name}}{{end}}'
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="unexplained", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="unexplained", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds{kubecause_install=""}[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="unexplained", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseUnexplained", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{kubecause_install="", cause="unexplained", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseUnexplained", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds{kubecause_install=""}[90s]) > 600
          )
