# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.
groups:
  - name: kubecause-admission
    interval: 15s
    rules:
      - alert: KubecausePodSecurityRefuses
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_security_refuses", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_security_refuses", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_security_refuses", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodSecurityRefuses", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_security_refuses", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodSecurityRefuses", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pod Security refuses a workload's pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodSecurityRefuses
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseSccRefuses
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="scc_refuses", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="scc_refuses", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scc_refuses", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSccRefuses", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scc_refuses", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSccRefuses", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No OpenShift security context constraint admits a workload's pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSccRefuses
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseAdmissionDenied
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="admission_denied", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="admission_denied", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="admission_denied", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAdmissionDenied", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="admission_denied", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAdmissionDenied", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A webhook or an admission policy denies a workload's pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAdmissionDenied
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseServiceAccountMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="service_account_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="service_account_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_account_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceAccountMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_account_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceAccountMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A workload's ServiceAccount does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceAccountMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePriorityClassMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="priority_class_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="priority_class_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="priority_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePriorityClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="priority_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePriorityClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A workload's PriorityClass does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePriorityClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRuntimeClassMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="runtime_class_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="runtime_class_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="runtime_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRuntimeClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="runtime_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRuntimeClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A workload's RuntimeClass does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRuntimeClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-grpc
    interval: 15s
    rules:
      - alert: KubecauseHttpProbeOnGrpcPort
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseHttpProbeOnGrpcPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseHttpProbeOnGrpcPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An httpGet probe calls a gRPC port: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseHttpProbeOnGrpcPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseScrapeOnGrpcPort
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseScrapeOnGrpcPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseScrapeOnGrpcPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Prometheus is told to scrape a gRPC port: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseScrapeOnGrpcPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseProxyDowngradesGrpc
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProxyDowngradesGrpc", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProxyDowngradesGrpc", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An Ingress or a mesh carries gRPC calls over HTTP/1: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProxyDowngradesGrpc
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseGrpcWrongClient
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseGrpcWrongClient", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseGrpcWrongClient", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A client keeps speaking the wrong protocol to a gRPC port: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseGrpcWrongClient
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-health
    interval: 30s
    rules:
      - alert: KubecauseProbeFlaky
        expr: |
          max without (instance, job, pod, endpoint, service, node, pod_template_hash, method, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_probe_failure_ratio{probe!="startup"}[30s])
              and kubecause_probe_failure_ratio > 0.1)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{severity!="info"}[20m])
              or kubecause_affected_workload_info{muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, endpoint, service, node, pod_template_hash, method, paging, severity) (
            90 * present_over_time(kubecause_left_out_probe_failure_ratio{probe!="startup"}[90s])
              and on (cluster, namespace, workload_kind, workload, container, probe) ALERTS{alertname="KubecauseProbeFlaky", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_probe_failure_ratio{probe!="startup"}[1320s])
              and on (cluster, namespace, workload_kind, workload, container, probe) ALERTS{alertname="KubecauseProbeFlaky", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            The {{ $labels.probe }} probe of {{ $labels.workload_kind }} {{ $labels.namespace }}/{{ $labels.workload }} fails often
          description: |-
            The events say how it fails:
            kubectl -n {{ $labels.namespace }} get events --field-selector reason=Unhealthy
          command: |-
            kubectl -n {{ $labels.namespace }} get events --field-selector reason=Unhealthy
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProbeFlaky
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePodPendingLong
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, stage, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_pod_pending_seconds{stage!="gate"}[30s])
              and kubecause_pod_pending_seconds > 900.0)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{severity!="info"}[20m])
              or kubecause_affected_workload_info{muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, stage, paging, severity) (
            90 * present_over_time(kubecause_left_out_pod_pending_seconds{stage!="gate"}[90s])
              and on (cluster, namespace, workload_kind, workload) ALERTS{alertname="KubecausePodPendingLong", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_pod_pending_seconds{stage!="gate"}[1320s])
              and on (cluster, namespace, workload_kind, workload) ALERTS{alertname="KubecausePodPendingLong", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            {{ $labels.workload_kind }} {{ $labels.namespace }}/{{ $labels.workload }} keeps having pods that are Pending for long
          description: |-
            See which pods wait, then describe one:
            kubectl -n {{ $labels.namespace }} get pods --field-selector status.phase=Pending
          command: |-
            kubectl -n {{ $labels.namespace }} get pods --field-selector status.phase=Pending
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodPendingLong
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseWebhookOftenDown
        expr: |
          max without (instance, job, pod, container, endpoint, node, pod_template_hash, reason, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_orphaned_webhook_info[30s])
              and kubecause_orphaned_webhook_info)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, kind, name)
            (last_over_time(kubecause_affected_object_info{severity!="info"}[20m])
              or kubecause_affected_object_info{muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, node, pod_template_hash, reason, paging, severity) (
            90 * present_over_time(kubecause_left_out_orphaned_webhook_info[90s])
              and on (cluster, kind, name, webhook) ALERTS{alertname="KubecauseWebhookOftenDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_orphaned_webhook_info[1320s])
              and on (cluster, kind, name, webhook) ALERTS{alertname="KubecauseWebhookOftenDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            Webhook {{ $labels.webhook }} keeps having nothing behind Service {{ $labels.namespace }}/{{ $labels.service }}
          description: |-
            See what becomes of its backend:
            kubectl -n {{ $labels.namespace }} get services,deployments,pods
          command: |-
            kubectl -n {{ $labels.namespace }} get services,deployments,pods
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookOftenDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseClaimUnboundLong
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_pvc_unbound_seconds[30s])
              and kubecause_pvc_unbound_seconds > 900.0)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, persistentvolumeclaim) label_replace(
            last_over_time(kubecause_affected_object_info{kind=~"PersistentVolumeClaim", severity!="info"}[20m])
              or kubecause_affected_object_info{kind=~"PersistentVolumeClaim", muted="true"},
            "persistentvolumeclaim", "$1", "name", "(.+)")
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (
            90 * present_over_time(kubecause_left_out_pvc_unbound_seconds[90s])
              and on (cluster, namespace, persistentvolumeclaim) ALERTS{alertname="KubecauseClaimUnboundLong", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_pvc_unbound_seconds[1320s])
              and on (cluster, namespace, persistentvolumeclaim) ALERTS{alertname="KubecauseClaimUnboundLong", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            PersistentVolumeClaim {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }} has no usable volume
          description: |-
            Its events say why:
            kubectl -n {{ $labels.namespace }} describe pvc/{{ $labels.persistentvolumeclaim }}
          command: |-
            kubectl -n {{ $labels.namespace }} describe pvc/{{ $labels.persistentvolumeclaim }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClaimUnboundLong
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseQuotaRunningOut
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_quota_headroom_ratio[30s])
              and kubecause_quota_headroom_ratio < 0.1)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          and on (cluster, namespace, resourcequota, resource) max_over_time(kubecause_quota_headroom_ratio[6h]) > 0
          unless on (cluster, namespace, resourcequota) label_replace(
            last_over_time(kubecause_affected_object_info{kind=~".*ResourceQuota.*", severity!="info"}[20m])
              or kubecause_affected_object_info{kind=~".*ResourceQuota.*", muted="true"},
            "resourcequota", "$1", "name", "(.+)")
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (
            90 * present_over_time(kubecause_left_out_quota_headroom_ratio[90s])
              and on (cluster, namespace, resourcequota, resource) ALERTS{alertname="KubecauseQuotaRunningOut", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_quota_headroom_ratio[1320s])
              and on (cluster, namespace, resourcequota, resource) ALERTS{alertname="KubecauseQuotaRunningOut", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            {{ $labels.quota_kind }} {{ $labels.resourcequota }} has little {{ $labels.resource }} left
          description: |-
            Compare its use with its limit:
            kubectl --namespace={{ $labels.namespace }} describe {{ $labels.quota_kind }}/{{ $labels.resourcequota }}
          command: |-
            kubectl --namespace={{ $labels.namespace }} describe {{ $labels.quota_kind }}/{{ $labels.resourcequota }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaRunningOut
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseGrpcPortGetsNoGrpc
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, protocol, paging, severity) (max_over_time((
            time() * (present_over_time(kubecause_grpc_port_connections_total{protocol=~"http1|proxy|other"}[30s])
              and rate(kubecause_grpc_port_connections_total[5m]) > 0)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          unless on (cluster, namespace, workload_kind, workload, port)
            max_over_time(kubecause_grpc_port_connections_total{protocol=~"http2|tls_h2|tls"}[6h]) > 0
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{severity!="info"}[20m])
              or kubecause_affected_workload_info{muted="true"})
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, protocol, paging, severity) (
            90 * present_over_time(kubecause_left_out_grpc_port_connections_total{protocol=~"http1|proxy|other"}[90s])
              and on (cluster, namespace, workload_kind, workload, port) ALERTS{alertname="KubecauseGrpcPortGetsNoGrpc", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_grpc_port_connections_total{protocol=~"http1|proxy|other"}[1320s])
              and on (cluster, namespace, workload_kind, workload, port) ALERTS{alertname="KubecauseGrpcPortGetsNoGrpc", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 17m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            gRPC port {{ $labels.port }} of {{ $labels.workload_kind }} {{ $labels.namespace }}/{{ $labels.workload }} only gets other protocols
          description: |-
            See what sends traffic to it:
            kubectl -n {{ $labels.namespace }} get services,ingresses -o wide
          command: |-
            kubectl -n {{ $labels.namespace }} get services,ingresses -o wide
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseGrpcPortGetsNoGrpc
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseTeamHeldUp
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, outage_summary, severity) (max_over_time((
            time() * (present_over_time(kubecause_outage_team_info[30s])
              and kubecause_outage_team_info)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, outage_summary, severity) (
            90 * present_over_time(kubecause_left_out_outage_team_info[90s])
              and on (cluster, finding, outage_audience) ALERTS{alertname="KubecauseTeamHeldUp", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_outage_team_info[1320s])
              and on (cluster, finding, outage_audience) ALERTS{alertname="KubecauseTeamHeldUp", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 150s
        labels:
          severity: "warning"
        annotations:
          summary: |-
            {{ $info := printf `kubecause_outage_team_info{finding=%q,outage_audience=%q,cluster=%q}` $labels.finding $labels.outage_audience (or $labels.cluster "") }}{{ range printf `topk(1, %s)` $info | query }}{{ .Labels.outage_summary }}{{ else }}{{ range printf `topk(1, max_over_time(timestamp(%s)[30m:15s]))` $info | query }}{{ .Labels.outage_summary }}{{ else }}An outage ({{ $labels.cause }}) holds up workloads with {{ $labels.outage_audience }}{{ end }}{{ end }}
          description: |-
            The outage has its own alert, so there may be nothing for you to do. To see it, and its fix:
            kubecause diagnose
          command: |-
            kubecause diagnose
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseTeamHeldUp
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.team}}&var-team={{urlquery .}}{{end}}
      - alert: KubecauseAbsent
        expr: |
          group by (cluster, kubecause_install) (last_over_time(kubecause_ready_seconds[6h]))
          unless on (cluster) (
            kubecause_ready_seconds > 0 or (kubecause_ready_seconds and kubecause_ready_seconds offset 2m)
          )
          or absent_over_time(kubecause_ready_seconds[6h])
        for: 10m
        labels:
          severity: "critical"
        annotations:
          summary: |-
            kubecause is not being scraped, so no new fault will alert
          description: |-
            See whether it runs or keeps restarting. If it is well, look at Prometheus' targets:
            kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause
          command: |-
            kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAbsent
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecauseBlind
        expr: |
          min without (source) (max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_source_partly_up{source=~"pods|namespaces"}[2m])
            or max_over_time(kubecause_source_up{source=~"pods|namespaces"}[2m])
            or ((
              last_over_time(kubecause_source_partly_up{source=~"pods|namespaces"}[20m])
              or last_over_time(kubecause_source_up{source=~"pods|namespaces"}[20m])
            ) unless on (cluster) kubecause_ready_seconds)
          )) == 0
        for: 10m
        labels:
          severity: "critical"
        annotations:
          summary: |-
            kubecause cannot see pods or namespaces, so new faults may not page
          description: |-
            Ask it why:
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          command: |-
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseBlind
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecausePartlyBlind
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_source_up[2m])
            or (last_over_time(kubecause_source_up[20m]) unless on (cluster) kubecause_ready_seconds)
          ) == 0
          unless (
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(kubecause_source_up{source=~"pods|namespaces"}[20m]))
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(kubecause_source_partly_up[20m]))
          )
        for: 15m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            kubecause cannot read {{ $labels.source }}, so some faults will go unexplained
          description: |-
            Ask it why:
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          command: |-
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePartlyBlind
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecauseFindingsLeftOut
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            time() * (present_over_time(kubecause_findings_left_out{paging="true"}[30s])
              and kubecause_findings_left_out)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
        for: 5m
        annotations:
          summary: |-
            There are over 1,000 faults at once, and only the worst get an alert of their own
          description: |-
            Alerts that are firing stay until their fault is fixed. To list all faults:
            kubecause diagnose
          command: |-
            kubecause diagnose
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseFindingsLeftOut
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecauseSeriesDropped
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_series_dropped{metric!~".+_headroom_pods"}[2m])
            or (last_over_time(kubecause_series_dropped{metric!~".+_headroom_pods"}[20m])
              unless on (cluster) kubecause_ready_seconds)
          ) > 0
        for: 15m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            kubecause has more series of {{ $labels.metric }} than its cap, and leaves the mildest out
          description: |-
            List all that is stuck:
            kubecause diagnose
          command: |-
            kubecause diagnose
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSeriesDropped
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
  - name: kubecause-jobs
    interval: 15s
    rules:
      - alert: KubecauseJobFailed
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="job_failed", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="job_failed", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="job_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseJobFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="job_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseJobFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A Job has failed: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseJobFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCronjobFailing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="cronjob_failing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="cronjob_failing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cronjob_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCronjobFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cronjob_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCronjobFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A CronJob's runs fail: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCronjobFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCronjobBlocked
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="cronjob_blocked", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="cronjob_blocked", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cronjob_blocked", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCronjobBlocked", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cronjob_blocked", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCronjobBlocked", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A CronJob skips its runs, since an earlier one does not end: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCronjobBlocked
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCronjobMissedRun
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="cronjob_missed_run", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="cronjob_missed_run", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cronjob_missed_run", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCronjobMissedRun", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cronjob_missed_run", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCronjobMissedRun", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A CronJob does not start its Jobs: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCronjobMissedRun
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-nodes
    interval: 15s
    rules:
      - alert: KubecauseNodeDiskFull
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_disk_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_disk_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_disk_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeDiskFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_disk_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeDiskFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node has no disk space left to start pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeDiskFull
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePodAddressesExhausted
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_addresses_exhausted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_addresses_exhausted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_addresses_exhausted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodAddressesExhausted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_addresses_exhausted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodAddressesExhausted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node has no IP address left for pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodAddressesExhausted
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseSandboxFailing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="sandbox_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="sandbox_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="sandbox_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSandboxFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="sandbox_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSandboxFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod's sandbox cannot be created: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSandboxFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodeUnderPressure
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_under_pressure", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_under_pressure", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_under_pressure", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeUnderPressure", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_under_pressure", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeUnderPressure", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node keeps evicting pods for lack of memory, disk or process ids: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeUnderPressure
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRuntimeRestartsPods
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="runtime_restarts_pods", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="runtime_restarts_pods", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="runtime_restarts_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRuntimeRestartsPods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="runtime_restarts_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRuntimeRestartsPods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node keeps restarting unrelated pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRuntimeRestartsPods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodeDown
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node is down: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseZoneDown
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="zone_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="zone_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="zone_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseZoneDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="zone_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseZoneDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A zone is down: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseZoneDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodePoolDown
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_pool_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_pool_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_pool_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodePoolDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_pool_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodePoolDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node pool is down: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodePoolDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseManyNodesDown
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="many_nodes_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="many_nodes_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="many_nodes_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseManyNodesDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="many_nodes_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseManyNodesDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Several nodes went down together: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseManyNodesDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNetworkPluginDown
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="network_plugin_down", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="network_plugin_down", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="network_plugin_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNetworkPluginDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="network_plugin_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNetworkPluginDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The network plugin is not ready on several nodes: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNetworkPluginDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodeRestarted
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_restarted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_restarted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_restarted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeRestarted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_restarted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeRestarted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Several workloads have not come back from a node's restart: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeRestarted
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-operators
    interval: 15s
    rules:
      - alert: KubecauseReadyButIncomplete
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseReadyButIncomplete", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseReadyButIncomplete", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A custom resource says Ready, but something that it must produce does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseReadyButIncomplete
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseOperatorNotRunning
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="operator_not_running", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="operator_not_running", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="operator_not_running", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseOperatorNotRunning", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="operator_not_running", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseOperatorNotRunning", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Custom resources wait for an operator that is scaled to zero or not installed: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseOperatorNotRunning
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCustomReferenceMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="custom_reference_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="custom_reference_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="custom_reference_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCustomReferenceMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="custom_reference_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCustomReferenceMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A custom resource needs another that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCustomReferenceMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCustomResourceFailing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="custom_resource_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="custom_resource_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="custom_resource_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCustomResourceFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="custom_resource_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCustomResourceFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A custom resource fails, by its operator's own account: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCustomResourceFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-probes
    interval: 15s
    rules:
      - alert: KubecauseProbeMisconfigured
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="probe_misconfigured", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="probe_misconfigured", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="probe_misconfigured", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProbeMisconfigured", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="probe_misconfigured", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProbeMisconfigured", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A probe can never pass as it is written: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProbeMisconfigured
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseContainerThrottled
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="container_throttled", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="container_throttled", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_throttled", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerThrottled", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_throttled", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerThrottled", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container fails its probes because its CPU limit holds it back: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerThrottled
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseLivenessProbeFailing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseLivenessProbeFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseLivenessProbeFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A liveness probe keeps killing a container: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseLivenessProbeFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseStartupProbeFailing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseStartupProbeFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseStartupProbeFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A startup probe keeps killing a container: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseStartupProbeFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseReadinessProbeFailing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseReadinessProbeFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseReadinessProbeFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container runs but fails its readiness probe: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseReadinessProbeFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseReadinessGateUnmet
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="readiness_gate_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="readiness_gate_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="readiness_gate_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseReadinessGateUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="readiness_gate_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseReadinessGateUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod's containers are ready, but a readiness gate is not: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseReadinessGateUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-quota
    interval: 15s
    rules:
      - alert: KubecauseQuotaExceeded
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaExceeded", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaExceeded", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A quota refuses what a workload or an operator must create: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaExceeded
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseQuotaUsageStale
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_usage_stale", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_usage_stale", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_usage_stale", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaUsageStale", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_usage_stale", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaUsageStale", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A quota counts pods that do not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaUsageStale
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseQuotaRequiresResources
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaRequiresResources", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaRequiresResources", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A quota refuses pods that set no requests or limits: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaRequiresResources
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseQuotaScopeMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_scope_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="quota_scope_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_scope_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseQuotaScopeMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="quota_scope_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseQuotaScopeMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A priority class needs a quota that the namespace lacks: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaScopeMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseLimitRangeRefuses
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseLimitRangeRefuses", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseLimitRangeRefuses", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A LimitRange refuses pods that ask for too little or too much: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseLimitRangeRefuses
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-scaling
    interval: 15s
    rules:
      - alert: KubecauseAutoscalerTargetMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_target_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_target_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_target_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerTargetMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_target_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerTargetMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An autoscaler cannot find its target: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerTargetMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseAutoscalerRequestMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_request_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_request_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_request_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerRequestMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_request_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerRequestMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An autoscaler's pods have a container without a request: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerRequestMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseMetricsApiMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="metrics_api_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="metrics_api_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="metrics_api_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseMetricsApiMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="metrics_api_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseMetricsApiMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Nothing serves the metrics API that autoscalers need: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseMetricsApiMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseAutoscalerMetricUnavailable
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_metric_unavailable", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_metric_unavailable", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_metric_unavailable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerMetricUnavailable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_metric_unavailable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerMetricUnavailable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An autoscaler gets no reading of a metric: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerMetricUnavailable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseAutoscalersSharePods
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscalers_share_pods", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscalers_share_pods", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscalers_share_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalersSharePods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscalers_share_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalersSharePods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Two autoscalers claim the same pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalersSharePods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseAutoscalerAtMaximum
        expr: |
          time() + 20 - (
            # It has been seen older than 15m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_at_maximum", severity!="info"}[15s]) <= bool time() - 915)
            )[35m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 1020)
            )[35m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="autoscaler_at_maximum", severity!="info"}[30s])
            )[35m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[35m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_at_maximum", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAutoscalerAtMaximum", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="autoscaler_at_maximum", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAutoscalerAtMaximum", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 1020
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An autoscaler is held at its maximum, and needs more: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerAtMaximum
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseBudgetBlocksDrain
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="budget_blocks_drain", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="budget_blocks_drain", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="budget_blocks_drain", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseBudgetBlocksDrain", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="budget_blocks_drain", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseBudgetBlocksDrain", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A disruption budget blocks a drain: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseBudgetBlocksDrain
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-scheduling
    interval: 15s
    rules:
      - alert: KubecauseScaleUpAtLimit
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseScaleUpAtLimit", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseScaleUpAtLimit", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod needs a new node, and the autoscaler is at its maximum: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseScaleUpAtLimit
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseScaleUpFailed
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseScaleUpFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseScaleUpFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod needs a new node, and the cloud does not deliver one: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseScaleUpFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePodTooBig
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodTooBig", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodTooBig", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod requests more than any node has: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodTooBig
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodeSelectorUnmatched
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_selector_unmatched", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_selector_unmatched", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_selector_unmatched", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeSelectorUnmatched", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_selector_unmatched", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeSelectorUnmatched", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No node has the labels that a pod asks for: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeSelectorUnmatched
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseResourceNotOffered
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="resource_not_offered", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="resource_not_offered", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="resource_not_offered", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseResourceNotOffered", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="resource_not_offered", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseResourceNotOffered", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod requests a resource that no node offers: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseResourceNotOffered
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseTaintNotTolerated
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="taint_not_tolerated", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="taint_not_tolerated", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="taint_not_tolerated", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseTaintNotTolerated", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="taint_not_tolerated", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseTaintNotTolerated", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The nodes that could take a pod have a taint that it does not tolerate: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseTaintNotTolerated
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodeCordoned
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_cordoned", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_cordoned", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_cordoned", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeCordoned", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_cordoned", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeCordoned", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The only nodes that could take a pod are cordoned: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeCordoned
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodesFull
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="nodes_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="nodes_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="nodes_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodesFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="nodes_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodesFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No node has room for a pod: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodesFull
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseClusterFull
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="cluster_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="cluster_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cluster_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClusterFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cluster_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClusterFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The nodes have no room for several workloads: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClusterFull
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseDaemonPodDoesNotFit
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="daemon_pod_does_not_fit", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="daemon_pod_does_not_fit", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="daemon_pod_does_not_fit", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseDaemonPodDoesNotFit", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="daemon_pod_does_not_fit", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseDaemonPodDoesNotFit", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A DaemonSet's pod does not fit on its node: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseDaemonPodDoesNotFit
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRolloutBlockedByOwnPods
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="rollout_blocked_by_own_pods", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="rollout_blocked_by_own_pods", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="rollout_blocked_by_own_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRolloutBlockedByOwnPods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="rollout_blocked_by_own_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRolloutBlockedByOwnPods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A rollout's new pod is kept off every node by the old ones: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRolloutBlockedByOwnPods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseHostPortTaken
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="host_port_taken", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="host_port_taken", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="host_port_taken", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseHostPortTaken", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="host_port_taken", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseHostPortTaken", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod's host port is taken on every node: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseHostPortTaken
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseAntiAffinityUnmet
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="anti_affinity_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="anti_affinity_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="anti_affinity_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAntiAffinityUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="anti_affinity_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAntiAffinityUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Anti-affinity keeps a pod off every node: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAntiAffinityUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePodAffinityUnmet
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_affinity_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_affinity_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_affinity_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodAffinityUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_affinity_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodAffinityUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod must run beside another that is not there: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodAffinityUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseSpreadUnmet
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="spread_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="spread_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="spread_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSpreadUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="spread_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSpreadUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A topology spread constraint keeps a pod off every node: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSpreadUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseDeviceClaimUnmet
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="device_claim_unmet", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="device_claim_unmet", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="device_claim_unmet", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseDeviceClaimUnmet", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="device_claim_unmet", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseDeviceClaimUnmet", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod's device claim cannot be met: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseDeviceClaimUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePodGroupIncomplete
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_group_incomplete", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_group_incomplete", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_group_incomplete", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodGroupIncomplete", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_group_incomplete", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodGroupIncomplete", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A gang has too few pods to be scheduled: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodGroupIncomplete
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseSchedulerAbsent
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="scheduler_absent", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="scheduler_absent", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scheduler_absent", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSchedulerAbsent", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scheduler_absent", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSchedulerAbsent", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No scheduler looks at a pod: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSchedulerAbsent
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-scheduling-2
    interval: 15s
    rules:
      - alert: KubecauseSchedulingGateStuck
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="scheduling_gate_stuck", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="scheduling_gate_stuck", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scheduling_gate_stuck", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSchedulingGateStuck", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="scheduling_gate_stuck", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSchedulingGateStuck", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A scheduling gate is never removed: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSchedulingGateStuck
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-storage
    interval: 15s
    rules:
      - alert: KubecauseClaimDeletedInUse
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="claim_deleted_in_use", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="claim_deleted_in_use", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="claim_deleted_in_use", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClaimDeletedInUse", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="claim_deleted_in_use", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClaimDeletedInUse", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 600
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A deleted claim stays Terminating, because pods still use it: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClaimDeletedInUse
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseClaimMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="claim_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="claim_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="claim_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClaimMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="claim_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClaimMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pods use a PersistentVolumeClaim that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClaimMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseVolumeReleased
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_released", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_released", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_released", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeReleased", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_released", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeReleased", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A claim's volume is still reserved for an earlier claim: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeReleased
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseStorageClassMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseStorageClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseStorageClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Claims ask for a StorageClass that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseStorageClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNoDefaultStorageClass
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="no_default_storage_class", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="no_default_storage_class", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="no_default_storage_class", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNoDefaultStorageClass", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="no_default_storage_class", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNoDefaultStorageClass", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Claims name no StorageClass, and none is the default: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNoDefaultStorageClass
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseClaimNeedsScheduler
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="claim_needs_scheduler", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="claim_needs_scheduler", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="claim_needs_scheduler", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClaimNeedsScheduler", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="claim_needs_scheduler", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClaimNeedsScheduler", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod sets nodeName, and its claim waits for the scheduler: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClaimNeedsScheduler
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseVolumeGone
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeGone", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeGone", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A claim's volume has been deleted: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeGone
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseAccessModeUnsupported
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseAccessModeUnsupported", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseAccessModeUnsupported", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A claim asks for an access mode that its StorageClass cannot give: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAccessModeUnsupported
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseProvisioningFailed
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="provisioning_failed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="provisioning_failed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="provisioning_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProvisioningFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="provisioning_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProvisioningFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A StorageClass's provisioner cannot make a volume: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProvisioningFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseProvisionerMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="provisioner_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="provisioner_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="provisioner_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseProvisionerMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="provisioner_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseProvisionerMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Nothing answers for the provisioner that a StorageClass names: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProvisionerMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNoMatchingVolume
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="no_matching_volume", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="no_matching_volume", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="no_matching_volume", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNoMatchingVolume", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="no_matching_volume", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNoMatchingVolume", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No existing volume suits a claim, and none will be made for it: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNoMatchingVolume
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseVolumeOutOfReach
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_out_of_reach", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_out_of_reach", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_out_of_reach", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeOutOfReach", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_out_of_reach", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeOutOfReach", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}No node that a pod may run on can reach its volume: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeOutOfReach
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseVolumeAttachmentStale
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_attachment_stale", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_attachment_stale", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_attachment_stale", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeAttachmentStale", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_attachment_stale", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeAttachmentStale", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A volume is still attached to a node that no longer uses it: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeAttachmentStale
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRwoRolloutDeadlock
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRwoRolloutDeadlock", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRwoRolloutDeadlock", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A rolling update waits for a disk that its own old pod holds: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRwoRolloutDeadlock
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRwoClaimShared
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRwoClaimShared", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRwoClaimShared", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pods on two nodes share a ReadWriteOnce claim: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRwoClaimShared
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseVolumeAttachLimit
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_attach_limit", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_attach_limit", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_attach_limit", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeAttachLimit", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_attach_limit", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeAttachLimit", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node takes no more disks: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeAttachLimit
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseVolumeDriverUnregistered
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_driver_unregistered", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_driver_unregistered", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_driver_unregistered", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeDriverUnregistered", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_driver_unregistered", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeDriverUnregistered", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A volume's CSI driver is not registered on the pod's node: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeDriverUnregistered
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseVolumeMountFailed
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_mount_failed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_mount_failed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_mount_failed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeMountFailed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_mount_failed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeMountFailed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A volume cannot be attached or mounted: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeMountFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-storage-2
    interval: 15s
    rules:
      - alert: KubecauseVolumeFull
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_full", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="volume_full", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_full", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseVolumeFull", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="volume_full", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseVolumeFull", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container fails while a volume that it writes to is full: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeFull
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-traffic
    interval: 15s
    rules:
      - alert: KubecauseClusterDnsBypassed
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_bypassed", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_bypassed", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cluster_dns_bypassed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClusterDnsBypassed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cluster_dns_bypassed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClusterDnsBypassed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A pod's own DNS settings keep it from resolving Services: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClusterDnsBypassed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseClusterDnsDown
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_down", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_down", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cluster_dns_down", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseClusterDnsDown", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="cluster_dns_down", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseClusterDnsDown", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The cluster's DNS has no pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClusterDnsDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNetworkPolicyDeniesCall
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_call", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_call", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="network_policy_denies_call", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNetworkPolicyDeniesCall", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="network_policy_denies_call", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNetworkPolicyDeniesCall", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A NetworkPolicy denies a call that a workload needs: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesCall
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNetworkPolicyDeniesDns
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_dns", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_dns", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="network_policy_denies_dns", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNetworkPolicyDeniesDns", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="network_policy_denies_dns", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNetworkPolicyDeniesDns", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A NetworkPolicy keeps pods from the cluster's DNS: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesDns
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseNodeCannotReachServices
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="node_cannot_reach_services", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="node_cannot_reach_services", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_cannot_reach_services", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseNodeCannotReachServices", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="node_cannot_reach_services", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseNodeCannotReachServices", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Pods on one node cannot reach Services: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeCannotReachServices
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseServiceScaledToZero
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="service_scaled_to_zero", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="service_scaled_to_zero", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_scaled_to_zero", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceScaledToZero", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_scaled_to_zero", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceScaledToZero", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A workload is scaled to zero while it is called: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceScaledToZero
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseServiceWrongTargetPort
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="service_wrong_target_port", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="service_wrong_target_port", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_wrong_target_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceWrongTargetPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_wrong_target_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceWrongTargetPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A Service's targetPort is not one that its pods serve: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceWrongTargetPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseServiceWrongProtocol
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="service_wrong_protocol", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="service_wrong_protocol", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_wrong_protocol", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceWrongProtocol", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_wrong_protocol", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceWrongProtocol", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A Service's port has another protocol than its pods' port: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceWrongProtocol
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRouteServiceMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="route_service_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="route_service_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_service_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRouteServiceMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_service_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRouteServiceMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A route sends requests to a Service that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRouteServiceMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRoutePortMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="route_port_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="route_port_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_port_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRoutePortMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_port_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRoutePortMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A route names a port that its Service lacks: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRoutePortMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRouteClassMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="route_class_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="route_class_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_class_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRouteClassMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_class_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRouteClassMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An Ingress or a Gateway has no class that exists: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRouteClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseGatewayMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="gateway_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="gateway_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="gateway_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseGatewayMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="gateway_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseGatewayMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A route asks for a Gateway that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseGatewayMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRouteRefused
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="route_refused", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="route_refused", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_refused", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRouteRefused", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="route_refused", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRouteRefused", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A Gateway does not accept a route, or cannot resolve its references: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRouteRefused
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseGatewayNotProgrammed
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="gateway_not_programmed", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="gateway_not_programmed", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="gateway_not_programmed", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseGatewayNotProgrammed", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="gateway_not_programmed", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseGatewayNotProgrammed", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A Gateway, or one of its listeners, is not programmed: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseGatewayNotProgrammed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCalledServiceMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="called_service_missing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="called_service_missing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="called_service_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCalledServiceMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="called_service_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCalledServiceMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Workloads call a Service that does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCalledServiceMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCalledPortMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="called_port_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="called_port_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="called_port_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCalledPortMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="called_port_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCalledPortMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Workloads call a port that their Service does not have: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCalledPortMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-webhooks
    interval: 15s
    rules:
      - alert: KubecauseWebhookOrphaned
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookOrphaned", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookOrphaned", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Webhooks call a Service that nothing serves: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookOrphaned
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseWebhookWrongPort
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_wrong_port", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_wrong_port", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_wrong_port", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookWrongPort", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_wrong_port", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookWrongPort", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Webhooks call a port that their Service does not have: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookWrongPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseWebhookCertificateInvalid
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_certificate_invalid", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_certificate_invalid", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_certificate_invalid", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookCertificateInvalid", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_certificate_invalid", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookCertificateInvalid", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The API server does not accept a webhook's certificate: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookCertificateInvalid
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseWebhookUnreachable
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_unreachable", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="webhook_unreachable", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_unreachable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWebhookUnreachable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="webhook_unreachable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWebhookUnreachable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The API server gets no answer from a webhook that is up: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookUnreachable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseApiServiceOrphaned
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="api_service_orphaned", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="api_service_orphaned", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="api_service_orphaned", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseApiServiceOrphaned", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="api_service_orphaned", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseApiServiceOrphaned", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An APIService points at a Service that nothing serves: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseApiServiceOrphaned
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseApiServiceUnreachable
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="api_service_unreachable", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="api_service_unreachable", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="api_service_unreachable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseApiServiceUnreachable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="api_service_unreachable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseApiServiceUnreachable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The API server gets no answer from an aggregated API that is up: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseApiServiceUnreachable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-workloads
    interval: 15s
    rules:
      - alert: KubecauseFinalizerStuck
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="finalizer_stuck", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="finalizer_stuck", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="finalizer_stuck", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseFinalizerStuck", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="finalizer_stuck", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseFinalizerStuck", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 600
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A finalizer keeps a namespace, a pod or a claim Terminating: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseFinalizerStuck
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePodNotStopping
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_not_stopping", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="pod_not_stopping", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_not_stopping", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodNotStopping", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pod_not_stopping", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodNotStopping", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 600
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A deleted pod stays past its grace period, on a node that is up: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodNotStopping
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseServiceSelectsNothing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="service_selects_nothing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="service_selects_nothing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_selects_nothing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseServiceSelectsNothing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="service_selects_nothing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseServiceSelectsNothing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A Service selects no pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceSelectsNothing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseLoadBalancerPending
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="load_balancer_pending", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="load_balancer_pending", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="load_balancer_pending", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseLoadBalancerPending", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="load_balancer_pending", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseLoadBalancerPending", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A LoadBalancer Service gets no address: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseLoadBalancerPending
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseImageNotFound
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="image_not_found", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="image_not_found", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="image_not_found", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseImageNotFound", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="image_not_found", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseImageNotFound", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container's image does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseImageNotFound
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseImagePullDenied
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="image_pull_denied", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="image_pull_denied", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="image_pull_denied", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseImagePullDenied", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="image_pull_denied", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseImagePullDenied", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A registry denies access to a container's image: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseImagePullDenied
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseImageRejected
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="image_rejected", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="image_rejected", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="image_rejected", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseImageRejected", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="image_rejected", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseImageRejected", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A node's runtime will not pull a container's image: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseImageRejected
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRegistryRateLimited
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="registry_rate_limited", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="registry_rate_limited", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="registry_rate_limited", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRegistryRateLimited", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="registry_rate_limited", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRegistryRateLimited", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A registry refuses pulls because there are too many: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRegistryRateLimited
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRegistryUnreachable
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="registry_unreachable", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="registry_unreachable", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="registry_unreachable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRegistryUnreachable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="registry_unreachable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRegistryUnreachable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Nodes cannot get an answer from a registry: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRegistryUnreachable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseWrongArchitecture
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="wrong_architecture", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="wrong_architecture", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="wrong_architecture", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseWrongArchitecture", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="wrong_architecture", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseWrongArchitecture", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container's image is not built for its node: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWrongArchitecture
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseConfigMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="config_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="config_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="config_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseConfigMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="config_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseConfigMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A ConfigMap or Secret that pods need does not exist: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseConfigMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseConfigKeyMissing
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="config_key_missing", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="config_key_missing", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="config_key_missing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseConfigKeyMissing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="config_key_missing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseConfigKeyMissing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A ConfigMap or Secret lacks a key that pods need: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseConfigKeyMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseInitContainerStuck
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="init_container_stuck", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="init_container_stuck", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="init_container_stuck", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseInitContainerStuck", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="init_container_stuck", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseInitContainerStuck", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An init container does not finish: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseInitContainerStuck
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseCommandNotRunnable
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="command_not_runnable", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="command_not_runnable", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="command_not_runnable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseCommandNotRunnable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="command_not_runnable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseCommandNotRunnable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container's command cannot be run: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCommandNotRunnable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseRootUserForbidden
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="root_user_forbidden", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="root_user_forbidden", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="root_user_forbidden", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRootUserForbidden", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="root_user_forbidden", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRootUserForbidden", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container must not run as root, and may: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRootUserForbidden
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseStartHookFailing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="start_hook_failing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="start_hook_failing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="start_hook_failing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseStartHookFailing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="start_hook_failing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseStartHookFailing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A postStart hook keeps failing: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseStartHookFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseKubeletRejectsPods
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="kubelet_rejects_pods", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="kubelet_rejects_pods", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="kubelet_rejects_pods", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseKubeletRejectsPods", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="kubelet_rejects_pods", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseKubeletRejectsPods", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}The kubelet keeps rejecting a workload's pods: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseKubeletRejectsPods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseSharedImageUnavailable
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="shared_image_unavailable", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="shared_image_unavailable", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="shared_image_unavailable", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseSharedImageUnavailable", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="shared_image_unavailable", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseSharedImageUnavailable", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}An image that several workloads run cannot be pulled: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSharedImageUnavailable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-workloads-2
    interval: 15s
    rules:
      - alert: KubecauseRegistryDeniesPulls
        expr: |
          time() + 20 - (
            # It has been seen older than 2m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="registry_denies_pulls", severity!="info"}[15s]) <= bool time() - 135)
            )[22m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 240)
            )[22m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="registry_denies_pulls", severity!="info"}[30s])
            )[22m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[22m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="registry_denies_pulls", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseRegistryDeniesPulls", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="registry_denies_pulls", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseRegistryDeniesPulls", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 240
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A registry denies the pulls of several workloads: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRegistryDeniesPulls
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseContainerOutOfMemory
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="container_out_of_memory", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="container_out_of_memory", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_out_of_memory", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerOutOfMemory", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_out_of_memory", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerOutOfMemory", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container keeps being killed for lack of memory: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerOutOfMemory
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseContainerNotRestarted
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="container_not_restarted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="container_not_restarted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_not_restarted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerNotRestarted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_not_restarted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerNotRestarted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container has ended, and its own restart policy leaves it so: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerNotRestarted
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseContainerPortConflict
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="container_port_conflict", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="container_port_conflict", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_port_conflict", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerPortConflict", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_port_conflict", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerPortConflict", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Two containers of a pod want the same port: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerPortConflict
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseContainerCrashing
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="container_crashing", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="container_crashing", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_crashing", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseContainerCrashing", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="container_crashing", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseContainerCrashing", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A container keeps exiting: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerCrashing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecausePodsEvicted
        expr: |
          time() + 20 - (
            # It has been seen older than 5m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="pods_evicted", severity!="info"}[15s]) <= bool time() - 315)
            )[25m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 420)
            )[25m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="pods_evicted", severity!="info"}[30s])
            )[25m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[25m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pods_evicted", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecausePodsEvicted", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="pods_evicted", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecausePodsEvicted", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 420
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}A workload's pods keep being evicted: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodsEvicted
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
      - alert: KubecauseUnexplained
        expr: |
          time() + 20 - (
            # It has been seen older than 8m,
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * (min_over_time(kubecause_finding_since_timestamp_seconds{cause="unexplained", severity!="info"}[15s]) <= bool time() - 495)
            )[28m:15s]))
            > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[15s]) > bool 600)
            )[28m:15s])) - 90, 0)
            # and is not over.
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
              time() * present_over_time(kubecause_finding_since_timestamp_seconds{cause="unexplained", severity!="info"}[30s])
            )[28m:30s]))
            <= on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
              time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
            )[28m:30s])) - 90, 0)
          )
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="unexplained", severity!="info"}[90s])
              and on (cluster, finding) ALERTS{alertname="KubecauseUnexplained", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{cause="unexplained", severity!="info"}[1320s])
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseUnexplained", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 600
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}Something is stuck, for a reason that kubecause does not know: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseUnexplained
          dashboard_url: |-
            http://localhost:3000/d/kubecause-workloads?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
