# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.
groups:
  - name: kubecause
    rules:
      - alert: KubecauseWebhookOrphaned
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="webhook_orphaned", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}Webhooks call a Service that nothing serves: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}If the product is gone, or its webhooks block its own pods, delete the configurations that the finding names; a reinstall brings them back. Otherwise bring the backend up. Never delete a CustomResourceDefinition to be rid of its webhook: that deletes all of its objects.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseStorageClassMissing
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="storage_class_missing", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}Claims ask for a StorageClass that does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Create the class, and the waiting claims bind by themselves. If the name is a mistake, the claims must be deleted and made again, because a claim's class cannot be changed; they hold no data yet.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseVolumeGone
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="volume_gone", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A claim's volume has been deleted: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Save the data if it is still within reach. Then delete the claim and, after it, the pod, so that a StatefulSet makes new ones. The new volume is empty. The finding says first if a new claim could not bind.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseAccessModeUnsupported
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="access_mode_unsupported", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A claim asks for an access mode that its StorageClass cannot give: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Make the claim again with ReadWriteOnce, and give its Deployment `strategy: Recreate`. If several nodes really must write to it, use a class of shared file systems. The claim holds no data yet.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseRwoRolloutDeadlock
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="rwo_rollout_deadlock", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A rolling update waits for a disk that its own old pod holds: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Give the Deployment `strategy: Recreate`. The old pod then stops first, which means a short outage at each rollout.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseRwoClaimShared
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="rwo_claim_shared", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}Pods on two nodes share a ReadWriteOnce claim: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Run one pod, keep the pods on one node with pod affinity, or give each its own claim, as a StatefulSet does.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseQuotaExceeded
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="quota_exceeded", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A quota refuses what a workload or an operator must create: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Raise the limit to the figure that the finding gives, or free what the namespace uses. A rollout that only lacks room for its extra pod can do without it: `maxSurge: 0`.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseQuotaRequiresResources
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="quota_requires_resources", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A quota refuses pods that set no requests or limits: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Set the missing fields on the containers that the finding names, or give the namespace a LimitRange with defaults, which also covers added containers.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseLimitRangeRefuses
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="limit_range_refuses", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A LimitRange refuses pods that ask for too little or too much: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Change the pods' requests or limits, in the workload or in the operator's settings, or widen the LimitRange.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseScaleUpAtLimit
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="scale_up_at_limit", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A pod needs a new node, and the autoscaler is at its maximum: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Raise the maximum of the group or pool that would take the pod, or free capacity.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseScaleUpFailed
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="scale_up_failed", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A pod needs a new node, and the cloud does not deliver one: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Look in the cloud for an exhausted quota, subnet or instance type, or for machines that start but do not join.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecausePodTooBig
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="pod_too_big", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A pod requests more than any node has: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Lower the requests, which are often a slip of the unit, or add a larger node.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseHttpProbeOnGrpcPort
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="http_probe_on_grpc_port", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}An httpGet probe calls a gRPC port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Use a `grpc` probe if the server has the gRPC health service, and a `tcpSocket` probe if not.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseScrapeOnGrpcPort
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="scrape_on_grpc_port", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}Prometheus is told to scrape a gRPC port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Name the metrics port in the monitor, or in `prometheus.io/port`.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseProxyDowngradesGrpc
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="proxy_downgrades_grpc", severity!="info"})[2m:15s])
          ) > 120 # 2m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}An Ingress or a mesh carries gRPC calls over HTTP/1: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Give the Ingress the backend protocol `GRPC` (`GRPCS` if the server has TLS), or the Service's port the `appProtocol` `grpc`.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseGrpcWrongClient
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="grpc_wrong_client", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A client keeps speaking the wrong protocol to a gRPC port: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Point the client at the server's HTTP port, or make it speak gRPC with the server's TLS setting. To find an unknown client, add a tap to the server's pod.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseLivenessProbeFailing
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="liveness_probe_failing", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A liveness probe keeps killing a container: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Read the log of the last run. An HTTP 5xx means that the process is up and reports itself unhealthy, often because of something that it depends on. A refused connection means a wrong port, or a start that needs a startup probe. A timeout may need a longer `timeoutSeconds`.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseStartupProbeFailing
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="startup_probe_failing", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A startup probe keeps killing a container: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Read the log of the last run. If the start was only slow, raise the probe's `failureThreshold`. Otherwise check the probe's port and path, and what the start waits for.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseReadinessProbeFailing
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="readiness_probe_failing", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A container runs but fails its readiness probe: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Read the container's log, and check what it depends on. If the process is healthy, check the probe's port, path and timeout.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseReadyButIncomplete
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="ready_but_incomplete", severity!="info"})[2m:15s])
          ) > 300 # 5m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}A custom resource says Ready, but something that it must produce does not exist: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Read the operator's log. With `--pod-logs.namespace`, kubecause reads it for refusals by itself.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
      - alert: KubecauseUnexplained
        expr: |
          max without (instance, job, pod, container, endpoint, service) (
            max_over_time((time() - kubecause_finding_since_timestamp_seconds{cause="unexplained", severity!="info"})[2m:15s])
          ) > 480 # 8m
        annotations:
          summary: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "summary" }}{{ else }}Something is stuck, for a reason that kubecause does not know: {{ $labels.kind }} {{ $labels.name }}{{ end }}
          description: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "advice" }}: {{ . | first | label "command" }}{{ else }}Start from the quoted messages and the finding's first command.{{ end }}{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` $labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}
          command: >-
            {{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}{{ . | first | label "command" }}{{ else }}kubecause diagnose{{ end }}
