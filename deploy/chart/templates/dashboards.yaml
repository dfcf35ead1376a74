{{- with .Values.dashboards }}{{ if .enabled }}
{{- $choices := . }}
{{- range $path, $json := $.Files.Glob "generated/dashboards/*.json" }}
---
apiVersion: v1
kind: ConfigMap
{{ include "kubecause.metadata" (dict "root" $ "suffix" (base $path | trimSuffix ".json" | replace "kubecause-" "dashboard-")
     "namespace" $choices.namespace "labels" (list $choices.labels) "annotations" $choices.annotations) }}
data:
  {{ base $path }}: | {{- include "kubecause.forSite" (dict "root" $ "text" (toString $json)) | trim | nindent 4 }}
{{- end }}
{{- end }}{{ end }}
