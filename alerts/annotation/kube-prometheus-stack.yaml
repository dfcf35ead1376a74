# Made by `kubecause rules --annotation`. It puts the cause into any alert that names an object in trouble.
defaultRules:
  additionalRuleAnnotations:
    kubecause: |-
      {{- $kind := "" }}{{ $name := "" }}{{ $part := "" }}{{ $in := printf `namespace=%+q,` (or $labels.exported_namespace $labels.namespace "") }}
      {{- if $name = or $labels.exported_persistentvolumeclaim $labels.persistentvolumeclaim }}{{ $kind = "PersistentVolumeClaim" }}
      {{- else if $name = or $labels.exported_persistentvolume $labels.persistentvolume }}{{ $kind = "PersistentVolume" }}{{ $in = "" }}
      {{- else if $name = or $labels.exported_horizontalpodautoscaler $labels.horizontalpodautoscaler }}{{ $kind = "HorizontalPodAutoscaler" }}
      {{- else if $name = or $labels.exported_poddisruptionbudget $labels.poddisruptionbudget }}{{ $kind = "PodDisruptionBudget" }}
      {{- else if $name = or $labels.exported_resourcequota $labels.resourcequota }}{{ $kind = "ResourceQuota" }}
      {{- else if $name = or $labels.exported_job_name $labels.job_name }}{{ $kind = "Job" }}
      {{- else if $name = or $labels.exported_cronjob $labels.cronjob }}{{ $kind = "CronJob" }}
      {{- else if $name = or $labels.exported_deployment $labels.deployment }}{{ $kind = "Deployment" }}
      {{- else if $name = or $labels.exported_statefulset $labels.statefulset }}{{ $kind = "StatefulSet" }}
      {{- else if $name = or $labels.exported_daemonset $labels.daemonset }}{{ $kind = "DaemonSet" }}
      {{- else if $name = $labels.exported_pod }}{{ $kind = "Pod" }}{{ $part = or $labels.exported_container $labels.container "" }}
      {{- else if $name = $labels.exported_service }}{{ $kind = "Service" }}
      {{- else if $name = or $labels.exported_ingress $labels.ingress }}{{ $kind = "Ingress" }}
      {{- else if $name = and (not $labels.exported_namespace) (not (match "kube-state-metrics" (or $labels.pod ""))) ($labels.pod) }}{{ $kind = "Pod" }}{{ $part = or $labels.exported_container $labels.container "" }}
      {{- else if $name = and (eq (or $labels.workload_type "") "deployment") ($labels.workload) }}{{ $kind = "Deployment" }}
      {{- else if $name = and (eq (or $labels.workload_type "") "statefulset") ($labels.workload) }}{{ $kind = "StatefulSet" }}
      {{- else if $name = and (eq (or $labels.workload_type "") "daemonset") ($labels.workload) }}{{ $kind = "DaemonSet" }}
      {{- else if $name = and (not $labels.exported_namespace) (or $labels.exported_node $labels.node) }}{{ $kind = "Node" }}{{ $in = "" }}
      {{- else if $name = and (not $labels.exported_namespace) (not $labels.pod) $labels.job ($labels.service) }}{{ $kind = "Service" }}{{ $part = "targets" }}
      {{- else if $name = and (not $labels.exported_namespace) (not $labels.pod) ($labels.service) }}{{ $kind = "Service" }}
      {{- end }}
      {{- if $kind }}{{ $ours := printf `cluster=%+q` (or $labels.cluster "") }}
      {{- $object := printf `kubecause_explained_object_info{%s,%skind=%q,name=%+q` $ours $in $kind $name }}
      {{- range $held := printf `topk(1, %s,part=%+q} or on () %[1]s,part=""})` $object $part | query }}
      {{- range printf `topk(1, kubecause_finding_info{%s,finding=%+q})` $ours $held.Labels.finding | query }}
      {{- if eq $held.Labels.certainty "confirmed" }}Cause{{ else }}Likely cause{{ end }}: {{ .Labels.summary }}.
      {{ with .Labels.rollout }}{{ . }}.
      {{ end }}{{ with .Labels.changed }}Changed: {{ . }}
      {{ end }}{{ .Labels.advice }}:
      {{ .Labels.command }}
      {{ if eq $held.Labels.more "true" }}Other faults hold it up too: see kubecause diagnose.
      {{ end }}http://localhost:9797/findings/{{ .Labels.finding }}
      {{- end }}{{ end }}{{ end }}
