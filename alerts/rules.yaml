# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.
groups:
  - name: kubecause-admission
    interval: 15s
    rules:
      - alert: KubecausePodSecurityRefuses
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_security_refuses", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="pod_security_refuses", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_security_refuses", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Pod Security refuses a workload's pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodSecurityRefuses
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseSccRefuses
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scc_refuses", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="scc_refuses", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scc_refuses", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}No OpenShift security context constraint admits a workload's pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSccRefuses
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseAdmissionDenied
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="admission_denied", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="admission_denied", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="admission_denied", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A webhook or an admission policy denies a workload's pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAdmissionDenied
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseServiceAccountMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_account_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="service_account_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_account_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A workload's ServiceAccount does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceAccountMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePriorityClassMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="priority_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="priority_class_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="priority_class_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A workload's PriorityClass does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePriorityClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRuntimeClassMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="runtime_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="runtime_class_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="runtime_class_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A workload's RuntimeClass does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRuntimeClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-grpc
    interval: 15s
    rules:
      - alert: KubecauseHttpProbeOnGrpcPort
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An httpGet probe calls a gRPC port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseHttpProbeOnGrpcPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseScrapeOnGrpcPort
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Prometheus is told to scrape a gRPC port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseScrapeOnGrpcPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseProxyDowngradesGrpc
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An Ingress or a mesh carries gRPC calls over HTTP/1: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProxyDowngradesGrpc
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseGrpcWrongClient
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A client keeps speaking the wrong protocol to a gRPC port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseGrpcWrongClient
          dashboard_url: |-
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-health
    interval: 30s
    rules:
      - alert: KubecauseProbeFlaky
        expr: |
          max without (instance, job, pod, endpoint, service, node, pod_template_hash, method, paging, severity) (max_over_time((
            timestamp(kubecause_probe_failure_ratio{probe!="startup"})
            and kubecause_probe_failure_ratio > 0.1
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{severity!="info"}[20m])
              or kubecause_affected_workload_info{muted="true"})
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
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePodPendingLong
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, stage, paging, severity) (max_over_time((
            timestamp(kubecause_pod_pending_seconds{stage!="gate"})
            and kubecause_pod_pending_seconds > 900.0
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{severity!="info"}[20m])
              or kubecause_affected_workload_info{muted="true"})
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
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseWebhookOftenDown
        expr: |
          max without (instance, job, pod, container, endpoint, node, pod_template_hash, reason, paging, severity) (max_over_time((
            timestamp(kubecause_orphaned_webhook_info)
            and kubecause_orphaned_webhook_info
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, kind, name)
            (last_over_time(kubecause_affected_object_info{severity!="info"}[20m])
              or kubecause_affected_object_info{muted="true"})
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
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseClaimUnboundLong
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            timestamp(kubecause_pvc_unbound_seconds)
            and kubecause_pvc_unbound_seconds > 900.0
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, persistentvolumeclaim) label_replace(
            last_over_time(kubecause_affected_object_info{kind=~"PersistentVolumeClaim", severity!="info"}[20m])
              or kubecause_affected_object_info{kind=~"PersistentVolumeClaim", muted="true"},
            "persistentvolumeclaim", "$1", "name", "(.+)")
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
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseQuotaRunningOut
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            timestamp(kubecause_quota_headroom_ratio)
            and kubecause_quota_headroom_ratio < 0.1
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[20m:30s])) - 90)
          and on (cluster, namespace, resourcequota, resource) max_over_time(kubecause_quota_headroom_ratio[6h]) > 0
          unless on (cluster, namespace, resourcequota) label_replace(
            last_over_time(kubecause_affected_object_info{kind=~".*ResourceQuota.*", severity!="info"}[20m])
              or kubecause_affected_object_info{kind=~".*ResourceQuota.*", muted="true"},
            "resourcequota", "$1", "name", "(.+)")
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
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseGrpcPortGetsNoGrpc
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, protocol, paging, severity) (max_over_time((
            timestamp(kubecause_grpc_port_connections_total{protocol=~"http1|proxy|other"})
            and rate(kubecause_grpc_port_connections_total[5m]) > 0
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, workload_kind, workload, port)
            max_over_time(kubecause_grpc_port_connections_total{protocol=~"http2|tls_h2|tls"}[6h]) > 0
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{severity!="info"}[20m])
              or kubecause_affected_workload_info{muted="true"})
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
            http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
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
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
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
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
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
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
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
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
  - name: kubecause-jobs
    interval: 15s
    rules:
      - alert: KubecauseJobFailed
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="job_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="job_failed", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="job_failed", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A Job has failed: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseJobFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCronjobFailing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cronjob_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="cronjob_failing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cronjob_failing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A CronJob's runs fail: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCronjobFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCronjobBlocked
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cronjob_blocked", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="cronjob_blocked", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cronjob_blocked", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A CronJob skips its runs, since an earlier one does not end: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCronjobBlocked
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCronjobMissedRun
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cronjob_missed_run", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="cronjob_missed_run", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cronjob_missed_run", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A CronJob does not start its Jobs: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCronjobMissedRun
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-nodes
    interval: 15s
    rules:
      - alert: KubecauseNodeDiskFull
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_disk_full", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="node_disk_full", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_disk_full", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A node has no disk space left to start pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeDiskFull
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePodAddressesExhausted
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_addresses_exhausted", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="pod_addresses_exhausted", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_addresses_exhausted", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A node has no IP address left for pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodAddressesExhausted
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseSandboxFailing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="sandbox_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="sandbox_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="sandbox_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod's sandbox cannot be created: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSandboxFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNodeUnderPressure
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_under_pressure", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="node_under_pressure", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_under_pressure", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A node keeps evicting pods for lack of memory, disk or process ids: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeUnderPressure
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRuntimeRestartsPods
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="runtime_restarts_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="runtime_restarts_pods", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="runtime_restarts_pods", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A node keeps restarting unrelated pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRuntimeRestartsPods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNodeDown
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_down", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="node_down", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_down", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A node is down: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-operators
    interval: 15s
    rules:
      - alert: KubecauseReadyButIncomplete
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A custom resource says Ready, but something that it must produce does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseReadyButIncomplete
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseOperatorNotRunning
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="operator_not_running", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="operator_not_running", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="operator_not_running", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Custom resources wait for an operator that is scaled to zero or not installed: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseOperatorNotRunning
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCustomReferenceMissing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="custom_reference_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="custom_reference_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="custom_reference_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A custom resource needs another that does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCustomReferenceMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCustomResourceFailing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="custom_resource_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="custom_resource_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="custom_resource_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A custom resource fails, by its operator's own account: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCustomResourceFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-probes
    interval: 15s
    rules:
      - alert: KubecauseProbeMisconfigured
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="probe_misconfigured", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="probe_misconfigured", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="probe_misconfigured", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A probe can never pass as it is written: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProbeMisconfigured
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseContainerThrottled
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_throttled", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="container_throttled", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_throttled", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container fails its probes because its CPU limit holds it back: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerThrottled
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseLivenessProbeFailing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A liveness probe keeps killing a container: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseLivenessProbeFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseStartupProbeFailing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A startup probe keeps killing a container: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseStartupProbeFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseReadinessProbeFailing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container runs but fails its readiness probe: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseReadinessProbeFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseReadinessGateUnmet
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="readiness_gate_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="readiness_gate_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="readiness_gate_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod's containers are ready, but a readiness gate is not: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseReadinessGateUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-quota
    interval: 15s
    rules:
      - alert: KubecauseQuotaExceeded
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A quota refuses what a workload or an operator must create: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaExceeded
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseQuotaUsageStale
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_usage_stale", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="quota_usage_stale", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_usage_stale", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A quota counts pods that do not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaUsageStale
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseQuotaRequiresResources
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A quota refuses pods that set no requests or limits: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaRequiresResources
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseQuotaScopeMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_scope_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="quota_scope_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="quota_scope_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A priority class needs a quota that the namespace lacks: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseQuotaScopeMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseLimitRangeRefuses
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A LimitRange refuses pods that ask for too little or too much: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseLimitRangeRefuses
          dashboard_url: |-
            http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-scaling
    interval: 15s
    rules:
      - alert: KubecauseAutoscalerTargetMissing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_target_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="autoscaler_target_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_target_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An autoscaler cannot find its target: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerTargetMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseAutoscalerRequestMissing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_request_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="autoscaler_request_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_request_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An autoscaler's pods have a container without a request: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerRequestMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseMetricsApiMissing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="metrics_api_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="metrics_api_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="metrics_api_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Nothing serves the metrics API that autoscalers need: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseMetricsApiMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseAutoscalerMetricUnavailable
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_metric_unavailable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="autoscaler_metric_unavailable", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_metric_unavailable", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An autoscaler gets no reading of a metric: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerMetricUnavailable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseAutoscalersSharePods
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscalers_share_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="autoscalers_share_pods", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscalers_share_pods", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Two autoscalers claim the same pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalersSharePods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseAutoscalerAtMaximum
        expr: |
          # It has been seen older than 15m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_at_maximum", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="autoscaler_at_maximum", severity!="info"} + 900
          )[35m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 1020)
          )[35m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="autoscaler_at_maximum", severity!="info"})
          )[35m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[35m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An autoscaler is held at its maximum, and needs more: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAutoscalerAtMaximum
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseBudgetBlocksDrain
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="budget_blocks_drain", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="budget_blocks_drain", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="budget_blocks_drain", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A disruption budget blocks a drain: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseBudgetBlocksDrain
          dashboard_url: |-
            http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-scheduling
    interval: 15s
    rules:
      - alert: KubecauseScaleUpAtLimit
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod needs a new node, and the autoscaler is at its maximum: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseScaleUpAtLimit
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseScaleUpFailed
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod needs a new node, and the cloud does not deliver one: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseScaleUpFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePodTooBig
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod requests more than any node has: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodTooBig
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNodeSelectorUnmatched
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_selector_unmatched", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="node_selector_unmatched", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_selector_unmatched", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}No node has the labels that a pod asks for: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeSelectorUnmatched
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseResourceNotOffered
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="resource_not_offered", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="resource_not_offered", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="resource_not_offered", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod requests a resource that no node offers: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseResourceNotOffered
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseTaintNotTolerated
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="taint_not_tolerated", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="taint_not_tolerated", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="taint_not_tolerated", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}The nodes that could take a pod have a taint that it does not tolerate: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseTaintNotTolerated
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNodeCordoned
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_cordoned", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="node_cordoned", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_cordoned", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}The only nodes that could take a pod are cordoned: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeCordoned
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNodesFull
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="nodes_full", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="nodes_full", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="nodes_full", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}No node has room for a pod: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodesFull
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseDaemonPodDoesNotFit
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="daemon_pod_does_not_fit", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="daemon_pod_does_not_fit", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="daemon_pod_does_not_fit", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A DaemonSet's pod does not fit on its node: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseDaemonPodDoesNotFit
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRolloutBlockedByOwnPods
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="rollout_blocked_by_own_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="rollout_blocked_by_own_pods", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="rollout_blocked_by_own_pods", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A rollout's new pod is kept off every node by the old ones: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRolloutBlockedByOwnPods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseHostPortTaken
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="host_port_taken", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="host_port_taken", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="host_port_taken", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod's host port is taken on every node: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseHostPortTaken
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseAntiAffinityUnmet
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="anti_affinity_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="anti_affinity_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="anti_affinity_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Anti-affinity keeps a pod off every node: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAntiAffinityUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePodAffinityUnmet
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_affinity_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="pod_affinity_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_affinity_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod must run beside another that is not there: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodAffinityUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseSpreadUnmet
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="spread_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="spread_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="spread_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A topology spread constraint keeps a pod off every node: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSpreadUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseDeviceClaimUnmet
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="device_claim_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="device_claim_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="device_claim_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod's device claim cannot be met: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseDeviceClaimUnmet
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePodGroupIncomplete
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_group_incomplete", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="pod_group_incomplete", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_group_incomplete", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A gang has too few pods to be scheduled: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodGroupIncomplete
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseSchedulerAbsent
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scheduler_absent", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="scheduler_absent", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scheduler_absent", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}No scheduler looks at a pod: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSchedulerAbsent
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseSchedulingGateStuck
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scheduling_gate_stuck", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="scheduling_gate_stuck", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="scheduling_gate_stuck", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A scheduling gate is never removed: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSchedulingGateStuck
          dashboard_url: |-
            http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-storage
    interval: 15s
    rules:
      - alert: KubecauseClaimDeletedInUse
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="claim_deleted_in_use", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="claim_deleted_in_use", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="claim_deleted_in_use", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[28m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A deleted claim stays Terminating, because pods still use it: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClaimDeletedInUse
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseClaimMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="claim_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="claim_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="claim_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Pods use a PersistentVolumeClaim that does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClaimMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeReleased
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_released", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_released", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_released", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A claim's volume is still reserved for an earlier claim: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeReleased
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseStorageClassMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Claims ask for a StorageClass that does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseStorageClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNoDefaultStorageClass
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="no_default_storage_class", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="no_default_storage_class", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="no_default_storage_class", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Claims name no StorageClass, and none is the default: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNoDefaultStorageClass
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseClaimNeedsScheduler
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="claim_needs_scheduler", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="claim_needs_scheduler", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="claim_needs_scheduler", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod sets nodeName, and its claim waits for the scheduler: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClaimNeedsScheduler
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeGone
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A claim's volume has been deleted: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeGone
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseAccessModeUnsupported
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A claim asks for an access mode that its StorageClass cannot give: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAccessModeUnsupported
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseProvisioningFailed
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="provisioning_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="provisioning_failed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="provisioning_failed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A StorageClass's provisioner cannot make a volume: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProvisioningFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseProvisionerMissing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="provisioner_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="provisioner_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="provisioner_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Nothing answers for the provisioner that a StorageClass names: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseProvisionerMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNoMatchingVolume
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="no_matching_volume", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="no_matching_volume", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="no_matching_volume", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}No existing volume suits a claim, and none will be made for it: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNoMatchingVolume
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeOutOfReach
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_out_of_reach", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_out_of_reach", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_out_of_reach", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}No node that a pod may run on can reach its volume: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeOutOfReach
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeAttachmentStale
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_attachment_stale", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_attachment_stale", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_attachment_stale", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A volume is still attached to a node that no longer uses it: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeAttachmentStale
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRwoRolloutDeadlock
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A rolling update waits for a disk that its own old pod holds: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRwoRolloutDeadlock
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRwoClaimShared
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Pods on two nodes share a ReadWriteOnce claim: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRwoClaimShared
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeAttachLimit
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_attach_limit", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_attach_limit", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_attach_limit", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A node takes no more disks: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeAttachLimit
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeDriverUnregistered
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_driver_unregistered", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_driver_unregistered", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_driver_unregistered", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A volume's CSI driver is not registered on the pod's node: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeDriverUnregistered
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeMountFailed
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_mount_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_mount_failed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_mount_failed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A volume cannot be attached or mounted: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeMountFailed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseVolumeFull
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_full", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="volume_full", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="volume_full", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container fails while a volume that it writes to is full: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseVolumeFull
          dashboard_url: |-
            http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-traffic
    interval: 15s
    rules:
      - alert: KubecauseClusterDnsBypassed
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_bypassed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="cluster_dns_bypassed", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_bypassed", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A pod's own DNS settings keep it from resolving Services: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClusterDnsBypassed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseClusterDnsDown
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_down", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="cluster_dns_down", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="cluster_dns_down", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}The cluster's DNS has no pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseClusterDnsDown
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNetworkPolicyDeniesCall
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_call", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_call", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_call", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A NetworkPolicy denies a call that a workload needs: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesCall
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNetworkPolicyDeniesDns
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_dns", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_dns", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="network_policy_denies_dns", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A NetworkPolicy keeps pods from the cluster's DNS: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesDns
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseNodeCannotReachServices
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_cannot_reach_services", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="node_cannot_reach_services", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="node_cannot_reach_services", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Pods on one node cannot reach Services: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseNodeCannotReachServices
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseServiceScaledToZero
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_scaled_to_zero", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="service_scaled_to_zero", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_scaled_to_zero", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A workload is scaled to zero while it is called: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceScaledToZero
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseServiceWrongTargetPort
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_wrong_target_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="service_wrong_target_port", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_wrong_target_port", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A Service's targetPort is not one that its pods serve: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceWrongTargetPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseServiceWrongProtocol
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_wrong_protocol", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="service_wrong_protocol", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_wrong_protocol", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A Service's port has another protocol than its pods' port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceWrongProtocol
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRouteServiceMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_service_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="route_service_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_service_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A route sends requests to a Service that does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRouteServiceMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRoutePortMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_port_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="route_port_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_port_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A route names a port that its Service lacks: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRoutePortMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRouteClassMissing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="route_class_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_class_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An Ingress or a Gateway has no class that exists: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRouteClassMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseGatewayMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="gateway_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="gateway_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="gateway_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A route asks for a Gateway that does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseGatewayMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRouteRefused
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_refused", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="route_refused", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="route_refused", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A Gateway does not accept a route, or cannot resolve its references: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRouteRefused
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseGatewayNotProgrammed
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="gateway_not_programmed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="gateway_not_programmed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="gateway_not_programmed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A Gateway, or one of its listeners, is not programmed: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseGatewayNotProgrammed
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCalledServiceMissing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="called_service_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="called_service_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="called_service_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Workloads call a Service that does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCalledServiceMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCalledPortMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="called_port_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="called_port_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="called_port_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Workloads call a port that their Service does not have: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCalledPortMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-webhooks
    interval: 15s
    rules:
      - alert: KubecauseWebhookOrphaned
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Webhooks call a Service that nothing serves: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookOrphaned
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseWebhookWrongPort
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_wrong_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="webhook_wrong_port", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_wrong_port", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Webhooks call a port that their Service does not have: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookWrongPort
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseWebhookCertificateInvalid
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_certificate_invalid", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="webhook_certificate_invalid", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_certificate_invalid", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}The API server does not accept a webhook's certificate: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookCertificateInvalid
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseWebhookUnreachable
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_unreachable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="webhook_unreachable", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="webhook_unreachable", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}The API server gets no answer from a webhook that is up: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWebhookUnreachable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseApiServiceOrphaned
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="api_service_orphaned", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="api_service_orphaned", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="api_service_orphaned", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An APIService points at a Service that nothing serves: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseApiServiceOrphaned
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseApiServiceUnreachable
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="api_service_unreachable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="api_service_unreachable", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="api_service_unreachable", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}The API server gets no answer from an aggregated API that is up: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseApiServiceUnreachable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-workloads
    interval: 15s
    rules:
      - alert: KubecauseFinalizerStuck
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="finalizer_stuck", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="finalizer_stuck", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="finalizer_stuck", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[28m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A finalizer keeps a namespace, a pod or a claim Terminating: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseFinalizerStuck
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePodNotStopping
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_not_stopping", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="pod_not_stopping", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pod_not_stopping", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[28m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A deleted pod stays past its grace period, on a node that is up: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodNotStopping
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseServiceSelectsNothing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_selects_nothing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="service_selects_nothing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="service_selects_nothing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A Service selects no pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseServiceSelectsNothing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseLoadBalancerPending
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="load_balancer_pending", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="load_balancer_pending", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="load_balancer_pending", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A LoadBalancer Service gets no address: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseLoadBalancerPending
          dashboard_url: |-
            http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseImageNotFound
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="image_not_found", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="image_not_found", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="image_not_found", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container's image does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseImageNotFound
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseImagePullDenied
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="image_pull_denied", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="image_pull_denied", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="image_pull_denied", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A registry denies access to a container's image: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseImagePullDenied
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseImageRejected
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="image_rejected", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="image_rejected", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="image_rejected", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A node's runtime will not pull a container's image: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseImageRejected
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRegistryRateLimited
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="registry_rate_limited", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="registry_rate_limited", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="registry_rate_limited", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A registry refuses pulls because there are too many: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRegistryRateLimited
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRegistryUnreachable
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="registry_unreachable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="registry_unreachable", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="registry_unreachable", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Nodes cannot get an answer from a registry: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRegistryUnreachable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseWrongArchitecture
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="wrong_architecture", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="wrong_architecture", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="wrong_architecture", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container's image is not built for its node: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseWrongArchitecture
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseConfigMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="config_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="config_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="config_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A ConfigMap or Secret that pods need does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseConfigMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseConfigKeyMissing
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="config_key_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="config_key_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="config_key_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A ConfigMap or Secret lacks a key that pods need: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseConfigKeyMissing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseInitContainerStuck
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="init_container_stuck", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="init_container_stuck", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="init_container_stuck", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}An init container does not finish: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseInitContainerStuck
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseCommandNotRunnable
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="command_not_runnable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="command_not_runnable", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="command_not_runnable", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container's command cannot be run: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseCommandNotRunnable
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseRootUserForbidden
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="root_user_forbidden", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="root_user_forbidden", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="root_user_forbidden", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[22m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container must not run as root, and may: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseRootUserForbidden
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseStartHookFailing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="start_hook_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="start_hook_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="start_hook_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A postStart hook keeps failing: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseStartHookFailing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseKubeletRejectsPods
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="kubelet_rejects_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="kubelet_rejects_pods", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="kubelet_rejects_pods", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}The kubelet keeps rejecting a workload's pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseKubeletRejectsPods
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseContainerOutOfMemory
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_out_of_memory", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="container_out_of_memory", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_out_of_memory", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container keeps being killed for lack of memory: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerOutOfMemory
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseContainerNotRestarted
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_not_restarted", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="container_not_restarted", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_not_restarted", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container has ended, and its own restart policy leaves it so: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerNotRestarted
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseContainerPortConflict
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_port_conflict", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="container_port_conflict", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_port_conflict", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Two containers of a pod want the same port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerPortConflict
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
  - name: kubecause-workloads-2
    interval: 15s
    rules:
      - alert: KubecauseContainerCrashing
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_crashing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="container_crashing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="container_crashing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A container keeps exiting: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseContainerCrashing
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecausePodsEvicted
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pods_evicted", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="pods_evicted", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="pods_evicted", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[25m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}A workload's pods keep being evicted: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePodsEvicted
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
      - alert: KubecauseUnexplained
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="unexplained", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{cause="unexplained", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{cause="unexplained", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool 120)
          )[28m:15s])) - 90)
        annotations:
          summary: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary }}{{ else }}Something is stuck, for a reason that kubecause does not know: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          command: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command }}{{ else }}kubecause diagnose{{ end }}
          changed: |-
            {{ $info := printf `kubecause_finding_info{finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed }}{{ end }}
          finding_url: |-
            http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{ with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseUnexplained
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace }}&var-namespace={{ . }}{{ end }}
