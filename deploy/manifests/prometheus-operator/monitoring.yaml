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
    app.kubernetes.io/version: 0.1.0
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-admission
      rules:
      - alert: KubecausePodSecurityRefuses
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePodSecurityRefuses
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Pod Security refuses a workload''s pods: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_security_refuses", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_security_refuses", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_security_refuses", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseSccRefuses
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseSccRefuses
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}No OpenShift security context constraint admits a workload''s
            pods: {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scc_refuses", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scc_refuses", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scc_refuses", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseAdmissionDenied
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAdmissionDenied
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A webhook or an admission policy denies a workload''s pods: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="admission_denied", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="admission_denied", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="admission_denied", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseServiceAccountMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceAccountMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A workload''s ServiceAccount does not exist: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_account_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_account_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_account_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecausePriorityClassMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePriorityClassMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A workload''s PriorityClass does not exist: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="priority_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="priority_class_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="priority_class_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRuntimeClassMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRuntimeClassMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A workload''s RuntimeClass does not exist: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_class_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_class_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-grpc
      rules:
      - alert: KubecauseHttpProbeOnGrpcPort
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with
            $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseHttpProbeOnGrpcPort
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An httpGet probe calls a gRPC port: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="http_probe_on_grpc_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="http_probe_on_grpc_port", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="http_probe_on_grpc_port", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseScrapeOnGrpcPort
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with
            $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseScrapeOnGrpcPort
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Prometheus is told to scrape a gRPC port: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scrape_on_grpc_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scrape_on_grpc_port", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scrape_on_grpc_port", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseProxyDowngradesGrpc
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with
            $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseProxyDowngradesGrpc
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An Ingress or a mesh carries gRPC calls over HTTP/1: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="proxy_downgrades_grpc", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="proxy_downgrades_grpc", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="proxy_downgrades_grpc", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseGrpcWrongClient
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with
            $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseGrpcWrongClient
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A client keeps speaking the wrong protocol to a gRPC port: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="grpc_wrong_client", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="grpc_wrong_client", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="grpc_wrong_client", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 30s
      name: kubecause-health
      rules:
      - alert: KubecauseProbeFlaky
        annotations:
          command: kubectl -n {{ $labels.namespace }} get events --field-selector reason=Unhealthy
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            The events say how it fails:
            kubectl -n {{ $labels.namespace }} get events --field-selector reason=Unhealthy
          runbook_url: http://localhost:9797/runbooks/KubecauseProbeFlaky
          summary: The {{ $labels.probe }} probe of {{ $labels.workload_kind }} {{ $labels.namespace
            }}/{{ $labels.workload }} fails often
        expr: |
          max without (instance, job, pod, endpoint, service, node, pod_template_hash, method, paging, severity) (max_over_time((
            timestamp(kubecause_probe_failure_ratio{kubecause_install="", probe!="startup"})
            and kubecause_probe_failure_ratio{kubecause_install=""} > 0.1
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_workload_info{kubecause_install="", muted="true"})
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecausePodPendingLong
        annotations:
          command: kubectl -n {{ $labels.namespace }} get pods --field-selector status.phase=Pending
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            See which pods wait, then describe one:
            kubectl -n {{ $labels.namespace }} get pods --field-selector status.phase=Pending
          runbook_url: http://localhost:9797/runbooks/KubecausePodPendingLong
          summary: '{{ $labels.workload_kind }} {{ $labels.namespace }}/{{ $labels.workload
            }} keeps having pods that are Pending for long'
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, stage, paging, severity) (max_over_time((
            timestamp(kubecause_pod_pending_seconds{kubecause_install="", stage!="gate"})
            and kubecause_pod_pending_seconds{kubecause_install=""} > 900.0
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_workload_info{kubecause_install="", muted="true"})
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseWebhookOftenDown
        annotations:
          command: kubectl -n {{ $labels.namespace }} get services,deployments,pods
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            See what becomes of its backend:
            kubectl -n {{ $labels.namespace }} get services,deployments,pods
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookOftenDown
          summary: Webhook {{ $labels.webhook }} keeps having nothing behind Service {{
            $labels.namespace }}/{{ $labels.service }}
        expr: |
          max without (instance, job, pod, container, endpoint, node, pod_template_hash, reason, paging, severity) (max_over_time((
            timestamp(kubecause_orphaned_webhook_info{kubecause_install=""})
            and kubecause_orphaned_webhook_info{kubecause_install=""}
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, kind, name)
            (last_over_time(kubecause_affected_object_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_object_info{kubecause_install="", muted="true"})
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseClaimUnboundLong
        annotations:
          command: kubectl -n {{ $labels.namespace }} describe pvc/{{ $labels.persistentvolumeclaim
            }}
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            Its events say why:
            kubectl -n {{ $labels.namespace }} describe pvc/{{ $labels.persistentvolumeclaim }}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimUnboundLong
          summary: PersistentVolumeClaim {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim
            }} has no usable volume
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            timestamp(kubecause_pvc_unbound_seconds{kubecause_install=""})
            and kubecause_pvc_unbound_seconds{kubecause_install=""} > 900.0
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, persistentvolumeclaim) label_replace(
            last_over_time(kubecause_affected_object_info{kubecause_install="", kind=~"PersistentVolumeClaim", severity!="info"}[20m])
              or kubecause_affected_object_info{kubecause_install="", kind=~"PersistentVolumeClaim", muted="true"},
            "persistentvolumeclaim", "$1", "name", "(.+)")
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseQuotaRunningOut
        annotations:
          command: kubectl --namespace={{ $labels.namespace }} describe {{ $labels.quota_kind
            }}/{{ $labels.resourcequota }}
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            Compare its use with its limit:
            kubectl --namespace={{ $labels.namespace }} describe {{ $labels.quota_kind }}/{{ $labels.resourcequota }}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaRunningOut
          summary: '{{ $labels.quota_kind }} {{ $labels.resourcequota }} has little {{
            $labels.resource }} left'
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, paging, severity) (max_over_time((
            timestamp(kubecause_quota_headroom_ratio{kubecause_install=""})
            and kubecause_quota_headroom_ratio{kubecause_install=""} < 0.1
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[20m:30s])) - 90)
          and on (cluster, namespace, resourcequota, resource) max_over_time(kubecause_quota_headroom_ratio{kubecause_install=""}[6h]) > 0
          unless on (cluster, namespace, resourcequota) label_replace(
            last_over_time(kubecause_affected_object_info{kubecause_install="", kind=~".*ResourceQuota.*", severity!="info"}[20m])
              or kubecause_affected_object_info{kubecause_install="", kind=~".*ResourceQuota.*", muted="true"},
            "resourcequota", "$1", "name", "(.+)")
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseGrpcPortGetsNoGrpc
        annotations:
          command: kubectl -n {{ $labels.namespace }} get services,ingresses -o wide
          dashboard_url: http://localhost:3000/d/kubecause-grpc?from=now-3h&to=now{{ with
            $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            See what sends traffic to it:
            kubectl -n {{ $labels.namespace }} get services,ingresses -o wide
          runbook_url: http://localhost:9797/runbooks/KubecauseGrpcPortGetsNoGrpc
          summary: gRPC port {{ $labels.port }} of {{ $labels.workload_kind }} {{ $labels.namespace
            }}/{{ $labels.workload }} only gets other protocols
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, protocol, paging, severity) (max_over_time((
            timestamp(kubecause_grpc_port_connections_total{kubecause_install="", protocol=~"http1|proxy|other"})
            and rate(kubecause_grpc_port_connections_total{kubecause_install=""}[5m]) > 0
          )[20m:30s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[20m:30s])) - 90)
          unless on (cluster, namespace, workload_kind, workload, port)
            max_over_time(kubecause_grpc_port_connections_total{kubecause_install="", protocol=~"http2|tls_h2|tls"}[6h]) > 0
          unless on (cluster, namespace, workload_kind, workload)
            (last_over_time(kubecause_affected_workload_info{kubecause_install="", severity!="info"}[20m])
              or kubecause_affected_workload_info{kubecause_install="", muted="true"})
        for: 17m
        labels:
          paging: "false"
          severity: warning
      - alert: KubecauseAbsent
        annotations:
          command: kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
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
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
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
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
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
      - alert: KubecauseSeriesDropped
        annotations:
          command: kubecause diagnose
          dashboard_url: http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-jobs
      rules:
      - alert: KubecauseJobFailed
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseJobFailed
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A Job has failed: {{ $labels.kind }} {{ $labels.name }}{{ end
            }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="job_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="job_failed", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="job_failed", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseCronjobFailing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCronjobFailing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A CronJob''s runs fail: {{ $labels.kind }} {{ $labels.name }}{{
            end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_failing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_failing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseCronjobBlocked
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCronjobBlocked
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A CronJob skips its runs, since an earlier one does not end: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_blocked", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_blocked", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_blocked", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseCronjobMissedRun
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCronjobMissedRun
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A CronJob does not start its Jobs: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_missed_run", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_missed_run", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cronjob_missed_run", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-nodes
      rules:
      - alert: KubecauseNodeDiskFull
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeDiskFull
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A node has no disk space left to start pods: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_disk_full", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_disk_full", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_disk_full", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecausePodAddressesExhausted
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePodAddressesExhausted
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A node has no IP address left for pods: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_addresses_exhausted", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_addresses_exhausted", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_addresses_exhausted", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseSandboxFailing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseSandboxFailing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod''s sandbox cannot be created: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="sandbox_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="sandbox_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="sandbox_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseNodeUnderPressure
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeUnderPressure
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A node keeps evicting pods for lack of memory, disk or process
            ids: {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_under_pressure", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_under_pressure", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_under_pressure", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseRuntimeRestartsPods
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRuntimeRestartsPods
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A node keeps restarting unrelated pods: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_restarts_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_restarts_pods", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="runtime_restarts_pods", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseNodeDown
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeDown
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A node is down: {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_down", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_down", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_down", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-operators
      rules:
      - alert: KubecauseReadyButIncomplete
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseReadyButIncomplete
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A custom resource says Ready, but something that it must produce
            does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="ready_but_incomplete", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="ready_but_incomplete", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="ready_but_incomplete", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseOperatorNotRunning
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseOperatorNotRunning
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Custom resources wait for an operator that is scaled to zero or
            not installed: {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="operator_not_running", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="operator_not_running", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="operator_not_running", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseCustomReferenceMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCustomReferenceMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A custom resource needs another that does not exist: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_reference_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_reference_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_reference_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseCustomResourceFailing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCustomResourceFailing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A custom resource fails, by its operator''s own account: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_resource_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_resource_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="custom_resource_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-probes
      rules:
      - alert: KubecauseProbeMisconfigured
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseProbeMisconfigured
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A probe can never pass as it is written: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="probe_misconfigured", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="probe_misconfigured", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="probe_misconfigured", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseContainerThrottled
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerThrottled
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container fails its probes because its CPU limit holds it back:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_throttled", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_throttled", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_throttled", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseLivenessProbeFailing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseLivenessProbeFailing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A liveness probe keeps killing a container: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="liveness_probe_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="liveness_probe_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="liveness_probe_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseStartupProbeFailing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseStartupProbeFailing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A startup probe keeps killing a container: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="startup_probe_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="startup_probe_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="startup_probe_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseReadinessProbeFailing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseReadinessProbeFailing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container runs but fails its readiness probe: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_probe_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_probe_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_probe_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseReadinessGateUnmet
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-probes?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseReadinessGateUnmet
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod''s containers are ready, but a readiness gate is not: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_gate_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_gate_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="readiness_gate_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-quota
      rules:
      - alert: KubecauseQuotaExceeded
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaExceeded
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A quota refuses what a workload or an operator must create: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_exceeded", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_exceeded", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_exceeded", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseQuotaUsageStale
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaUsageStale
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A quota counts pods that do not exist: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_usage_stale", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_usage_stale", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_usage_stale", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseQuotaRequiresResources
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaRequiresResources
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A quota refuses pods that set no requests or limits: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_requires_resources", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_requires_resources", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_requires_resources", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseQuotaScopeMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseQuotaScopeMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A priority class needs a quota that the namespace lacks: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_scope_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_scope_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="quota_scope_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseLimitRangeRefuses
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-quota?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseLimitRangeRefuses
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A LimitRange refuses pods that ask for too little or too much:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="limit_range_refuses", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="limit_range_refuses", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="limit_range_refuses", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-scaling
      rules:
      - alert: KubecauseAutoscalerTargetMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerTargetMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An autoscaler cannot find its target: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_target_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_target_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_target_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseAutoscalerRequestMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerRequestMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An autoscaler''s pods have a container without a request: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_request_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_request_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_request_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseMetricsApiMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseMetricsApiMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Nothing serves the metrics API that autoscalers need: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="metrics_api_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="metrics_api_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="metrics_api_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseAutoscalerMetricUnavailable
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerMetricUnavailable
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An autoscaler gets no reading of a metric: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_metric_unavailable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_metric_unavailable", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_metric_unavailable", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseAutoscalersSharePods
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalersSharePods
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Two autoscalers claim the same pods: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscalers_share_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscalers_share_pods", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscalers_share_pods", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseAutoscalerAtMaximum
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAutoscalerAtMaximum
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An autoscaler is held at its maximum, and needs more: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 15m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_at_maximum", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_at_maximum", severity!="info"} + 900
          )[35m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 1020)
          )[35m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="autoscaler_at_maximum", severity!="info"})
          )[35m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[35m:15s])) - 90)
      - alert: KubecauseBudgetBlocksDrain
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-controllers?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseBudgetBlocksDrain
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A disruption budget blocks a drain: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="budget_blocks_drain", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="budget_blocks_drain", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="budget_blocks_drain", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-scheduling
      rules:
      - alert: KubecauseScaleUpAtLimit
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseScaleUpAtLimit
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod needs a new node, and the autoscaler is at its maximum:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_at_limit", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_at_limit", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_at_limit", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseScaleUpFailed
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseScaleUpFailed
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod needs a new node, and the cloud does not deliver one: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_failed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scale_up_failed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecausePodTooBig
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePodTooBig
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod requests more than any node has: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_too_big", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_too_big", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_too_big", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseNodeSelectorUnmatched
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeSelectorUnmatched
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}No node has the labels that a pod asks for: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_selector_unmatched", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_selector_unmatched", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_selector_unmatched", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseResourceNotOffered
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseResourceNotOffered
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod requests a resource that no node offers: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="resource_not_offered", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="resource_not_offered", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="resource_not_offered", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseTaintNotTolerated
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseTaintNotTolerated
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}The nodes that could take a pod have a taint that it does not
            tolerate: {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="taint_not_tolerated", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="taint_not_tolerated", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="taint_not_tolerated", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseNodeCordoned
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeCordoned
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}The only nodes that could take a pod are cordoned: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cordoned", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cordoned", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cordoned", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseNodesFull
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodesFull
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}No node has room for a pod: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="nodes_full", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="nodes_full", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="nodes_full", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseDaemonPodDoesNotFit
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseDaemonPodDoesNotFit
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A DaemonSet''s pod does not fit on its node: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="daemon_pod_does_not_fit", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="daemon_pod_does_not_fit", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="daemon_pod_does_not_fit", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseRolloutBlockedByOwnPods
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRolloutBlockedByOwnPods
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A rollout''s new pod is kept off every node by the old ones: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rollout_blocked_by_own_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rollout_blocked_by_own_pods", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rollout_blocked_by_own_pods", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseHostPortTaken
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseHostPortTaken
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod''s host port is taken on every node: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="host_port_taken", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="host_port_taken", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="host_port_taken", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseAntiAffinityUnmet
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAntiAffinityUnmet
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Anti-affinity keeps a pod off every node: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="anti_affinity_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="anti_affinity_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="anti_affinity_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecausePodAffinityUnmet
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePodAffinityUnmet
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod must run beside another that is not there: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_affinity_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_affinity_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_affinity_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseSpreadUnmet
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseSpreadUnmet
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A topology spread constraint keeps a pod off every node: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="spread_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="spread_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="spread_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseDeviceClaimUnmet
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseDeviceClaimUnmet
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod''s device claim cannot be met: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="device_claim_unmet", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="device_claim_unmet", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="device_claim_unmet", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecausePodGroupIncomplete
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePodGroupIncomplete
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A gang has too few pods to be scheduled: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_group_incomplete", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_group_incomplete", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_group_incomplete", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseSchedulerAbsent
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseSchedulerAbsent
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}No scheduler looks at a pod: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduler_absent", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduler_absent", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduler_absent", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseSchedulingGateStuck
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-scheduling?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseSchedulingGateStuck
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A scheduling gate is never removed: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduling_gate_stuck", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduling_gate_stuck", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="scheduling_gate_stuck", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-storage
      rules:
      - alert: KubecauseClaimDeletedInUse
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimDeletedInUse
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A deleted claim stays Terminating, because pods still use it:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_deleted_in_use", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_deleted_in_use", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_deleted_in_use", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[28m:15s])) - 90)
      - alert: KubecauseClaimMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Pods use a PersistentVolumeClaim that does not exist: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseVolumeReleased
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeReleased
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A claim''s volume is still reserved for an earlier claim: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_released", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_released", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_released", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseStorageClassMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseStorageClassMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Claims ask for a StorageClass that does not exist: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="storage_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="storage_class_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="storage_class_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseNoDefaultStorageClass
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNoDefaultStorageClass
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Claims name no StorageClass, and none is the default: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_default_storage_class", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_default_storage_class", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_default_storage_class", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseClaimNeedsScheduler
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseClaimNeedsScheduler
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod sets nodeName, and its claim waits for the scheduler: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_needs_scheduler", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_needs_scheduler", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="claim_needs_scheduler", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseVolumeGone
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeGone
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A claim''s volume has been deleted: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_gone", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_gone", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_gone", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseAccessModeUnsupported
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseAccessModeUnsupported
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A claim asks for an access mode that its StorageClass cannot give:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="access_mode_unsupported", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="access_mode_unsupported", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="access_mode_unsupported", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseProvisioningFailed
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseProvisioningFailed
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A StorageClass''s provisioner cannot make a volume: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioning_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioning_failed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioning_failed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseProvisionerMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseProvisionerMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Nothing answers for the provisioner that a StorageClass names:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioner_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioner_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="provisioner_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseNoMatchingVolume
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNoMatchingVolume
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}No existing volume suits a claim, and none will be made for it:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_matching_volume", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_matching_volume", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="no_matching_volume", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseVolumeOutOfReach
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeOutOfReach
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}No node that a pod may run on can reach its volume: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_out_of_reach", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_out_of_reach", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_out_of_reach", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseVolumeAttachmentStale
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeAttachmentStale
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A volume is still attached to a node that no longer uses it: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attachment_stale", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attachment_stale", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attachment_stale", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseRwoRolloutDeadlock
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRwoRolloutDeadlock
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A rolling update waits for a disk that its own old pod holds:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_rollout_deadlock", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_rollout_deadlock", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_rollout_deadlock", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRwoClaimShared
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRwoClaimShared
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Pods on two nodes share a ReadWriteOnce claim: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_claim_shared", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_claim_shared", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="rwo_claim_shared", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseVolumeAttachLimit
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeAttachLimit
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A node takes no more disks: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attach_limit", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attach_limit", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_attach_limit", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseVolumeDriverUnregistered
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeDriverUnregistered
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A volume''s CSI driver is not registered on the pod''s node: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_driver_unregistered", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_driver_unregistered", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_driver_unregistered", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseVolumeMountFailed
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeMountFailed
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A volume cannot be attached or mounted: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_mount_failed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_mount_failed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_mount_failed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseVolumeFull
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-storage?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseVolumeFull
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container fails while a volume that it writes to is full: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_full", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_full", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="volume_full", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-traffic
      rules:
      - alert: KubecauseClusterDnsBypassed
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseClusterDnsBypassed
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A pod''s own DNS settings keep it from resolving Services: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_bypassed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_bypassed", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_bypassed", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseClusterDnsDown
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseClusterDnsDown
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}The cluster''s DNS has no pods: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_down", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_down", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="cluster_dns_down", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseNetworkPolicyDeniesCall
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesCall
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A NetworkPolicy denies a call that a workload needs: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_call", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_call", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_call", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseNetworkPolicyDeniesDns
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNetworkPolicyDeniesDns
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A NetworkPolicy keeps pods from the cluster''s DNS: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_dns", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_dns", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="network_policy_denies_dns", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseNodeCannotReachServices
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseNodeCannotReachServices
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Pods on one node cannot reach Services: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cannot_reach_services", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cannot_reach_services", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="node_cannot_reach_services", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseServiceScaledToZero
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceScaledToZero
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A workload is scaled to zero while it is called: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_scaled_to_zero", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_scaled_to_zero", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_scaled_to_zero", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseServiceWrongTargetPort
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceWrongTargetPort
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A Service''s targetPort is not one that its pods serve: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_target_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_target_port", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_target_port", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseServiceWrongProtocol
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceWrongProtocol
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A Service''s port has another protocol than its pods'' port: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_protocol", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_protocol", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_wrong_protocol", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRouteServiceMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRouteServiceMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A route sends requests to a Service that does not exist: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_service_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_service_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_service_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRoutePortMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRoutePortMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A route names a port that its Service lacks: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_port_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_port_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_port_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRouteClassMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRouteClassMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An Ingress or a Gateway has no class that exists: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_class_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_class_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_class_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseGatewayMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseGatewayMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A route asks for a Gateway that does not exist: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRouteRefused
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRouteRefused
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A Gateway does not accept a route, or cannot resolve its references:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_refused", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_refused", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="route_refused", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseGatewayNotProgrammed
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseGatewayNotProgrammed
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A Gateway, or one of its listeners, is not programmed: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_not_programmed", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_not_programmed", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="gateway_not_programmed", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseCalledServiceMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCalledServiceMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Workloads call a Service that does not exist: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_service_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_service_missing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_service_missing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseCalledPortMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCalledPortMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Workloads call a port that their Service does not have: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_port_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_port_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="called_port_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-webhooks
      rules:
      - alert: KubecauseWebhookOrphaned
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookOrphaned
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Webhooks call a Service that nothing serves: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_orphaned", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_orphaned", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_orphaned", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseWebhookWrongPort
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookWrongPort
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Webhooks call a port that their Service does not have: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_wrong_port", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_wrong_port", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_wrong_port", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseWebhookCertificateInvalid
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookCertificateInvalid
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}The API server does not accept a webhook''s certificate: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_certificate_invalid", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_certificate_invalid", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_certificate_invalid", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseWebhookUnreachable
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseWebhookUnreachable
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}The API server gets no answer from a webhook that is up: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_unreachable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_unreachable", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="webhook_unreachable", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseApiServiceOrphaned
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseApiServiceOrphaned
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An APIService points at a Service that nothing serves: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_orphaned", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_orphaned", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_orphaned", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseApiServiceUnreachable
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-webhooks?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseApiServiceUnreachable
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}The API server gets no answer from an aggregated API that is up:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_unreachable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_unreachable", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="api_service_unreachable", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-workloads
      rules:
      - alert: KubecauseFinalizerStuck
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseFinalizerStuck
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A finalizer keeps a namespace, a pod or a claim Terminating: {{
            $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="finalizer_stuck", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="finalizer_stuck", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="finalizer_stuck", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[28m:15s])) - 90)
      - alert: KubecausePodNotStopping
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePodNotStopping
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A deleted pod stays past its grace period, on a node that is up:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_not_stopping", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_not_stopping", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pod_not_stopping", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[28m:15s])) - 90)
      - alert: KubecauseServiceSelectsNothing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseServiceSelectsNothing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A Service selects no pods: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_selects_nothing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_selects_nothing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="service_selects_nothing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseLoadBalancerPending
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-traffic?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseLoadBalancerPending
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A LoadBalancer Service gets no address: {{ $labels.kind }} {{
            $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="load_balancer_pending", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="load_balancer_pending", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="load_balancer_pending", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseImageNotFound
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseImageNotFound
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container''s image does not exist: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_not_found", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_not_found", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_not_found", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseImagePullDenied
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseImagePullDenied
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A registry denies access to a container''s image: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_pull_denied", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_pull_denied", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_pull_denied", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseImageRejected
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseImageRejected
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A node''s runtime will not pull a container''s image: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_rejected", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_rejected", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="image_rejected", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRegistryRateLimited
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRegistryRateLimited
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A registry refuses pulls because there are too many: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_rate_limited", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_rate_limited", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_rate_limited", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseRegistryUnreachable
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRegistryUnreachable
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Nodes cannot get an answer from a registry: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_unreachable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_unreachable", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="registry_unreachable", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseWrongArchitecture
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseWrongArchitecture
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container''s image is not built for its node: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="wrong_architecture", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="wrong_architecture", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="wrong_architecture", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseConfigMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseConfigMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A ConfigMap or Secret that pods need does not exist: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseConfigKeyMissing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseConfigKeyMissing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A ConfigMap or Secret lacks a key that pods need: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_key_missing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_key_missing", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="config_key_missing", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseInitContainerStuck
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseInitContainerStuck
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}An init container does not finish: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="init_container_stuck", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="init_container_stuck", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="init_container_stuck", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseCommandNotRunnable
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseCommandNotRunnable
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container''s command cannot be run: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="command_not_runnable", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="command_not_runnable", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="command_not_runnable", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseRootUserForbidden
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseRootUserForbidden
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container must not run as root, and may: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 2m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="root_user_forbidden", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="root_user_forbidden", severity!="info"} + 120
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 240)
          )[22m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="root_user_forbidden", severity!="info"})
          )[22m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[22m:15s])) - 90)
      - alert: KubecauseStartHookFailing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseStartHookFailing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A postStart hook keeps failing: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="start_hook_failing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="start_hook_failing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="start_hook_failing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseKubeletRejectsPods
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseKubeletRejectsPods
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}The kubelet keeps rejecting a workload''s pods: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="kubelet_rejects_pods", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="kubelet_rejects_pods", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="kubelet_rejects_pods", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseContainerOutOfMemory
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerOutOfMemory
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container keeps being killed for lack of memory: {{ $labels.kind
            }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_out_of_memory", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_out_of_memory", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_out_of_memory", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseContainerNotRestarted
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerNotRestarted
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container has ended, and its own restart policy leaves it so:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_not_restarted", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_not_restarted", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_not_restarted", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseContainerPortConflict
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerPortConflict
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Two containers of a pod want the same port: {{ $labels.kind }}
            {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_port_conflict", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_port_conflict", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_port_conflict", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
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
    app.kubernetes.io/version: 0.1.0
spec:
  groups:
    - interval: 15s
      name: kubecause-workloads-2
      rules:
      - alert: KubecauseContainerCrashing
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseContainerCrashing
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A container keeps exiting: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_crashing", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_crashing", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="container_crashing", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecausePodsEvicted
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecausePodsEvicted
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}A workload''s pods keep being evicted: {{ $labels.kind }} {{ $labels.name
            }}{{ end }}'
        expr: |
          # It has been seen older than 5m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pods_evicted", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pods_evicted", severity!="info"} + 300
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 420)
          )[25m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="pods_evicted", severity!="info"})
          )[25m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[25m:15s])) - 90)
      - alert: KubecauseUnexplained
        annotations:
          changed: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.changed
            }}{{ end }}'
          command: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.command
            }}{{ else }}kubecause diagnose{{ end }}'
          dashboard_url: http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{
            with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}{{ with $labels.namespace
            }}&var-namespace={{ . }}{{ end }}
          description: |-
            {{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}` $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ with .Labels.rollout }}{{ . }}.
            {{ end }}{{ with .Labels.holds_up }}It holds up {{ . }}.
            {{ end }}{{ .Labels.advice }}:
            {{ .Labels.command }}{{ else }}See the evidence and the fix:
            kubecause diagnose{{ end }}
          finding_url: http://localhost:9797/findings/{{ $labels.finding }}?cause={{ $labels.cause
            }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}{{
            with $labels.namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject
            }}&subject={{ . | urlquery }}{{ end }}
          runbook_url: http://localhost:9797/runbooks/KubecauseUnexplained
          summary: '{{ $info := printf `kubecause_finding_info{kubecause_install="", finding=%q,cluster=%q}`
            $labels.finding (or $labels.cluster "") }}{{ range printf `topk(1, %[1]s or
            on () max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}{{ .Labels.summary
            }}{{ else }}Something is stuck, for a reason that kubecause does not know:
            {{ $labels.kind }} {{ $labels.name }}{{ end }}'
        expr: |
          # It has been seen older than 8m,
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="unexplained", severity!="info"})
            > kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="unexplained", severity!="info"} + 480
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 600)
          )[28m:15s])) - 90)
          and
          # and it is still there.
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            timestamp(kubecause_finding_since_timestamp_seconds{kubecause_install="", cause="unexplained", severity!="info"})
          )[28m:15s]))
          > on (cluster) group_left () (max by (cluster) (max_over_time((
            timestamp(kubecause_ready_seconds{kubecause_install=""}) * (kubecause_ready_seconds{kubecause_install=""} > bool 120)
          )[28m:15s])) - 90)
