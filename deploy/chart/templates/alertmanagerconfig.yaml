{{- with .Values.alertmanagerConfig }}{{ if .enabled }}
{{- $site := $.Values.monitoring }}
{{- $shipped := $.Files.Get "generated/alertmanager.json" | replace "\"cluster\"" (quote $site.clusterLabel) | fromJson }}
{{- $chosen := .receivers }}
{{- $unknown := keys $chosen }}
{{- range $shipped.receivers }}
  {{- $_ := merge . (get $chosen .name | default dict) }}
  {{- $unknown = without $unknown .name }}
{{- end }}
{{- with $unknown }}{{ fail (printf "alertmanagerConfig.receivers: no route leads to %s" (join ", " .)) }}{{ end }}
apiVersion: monitoring.coreos.com/v1alpha1
kind: AlertmanagerConfig
{{ include "kubecause.metadata" (dict "root" $ "namespace" .namespace "labels" (list $site.labels .additionalLabels)) }}
spec: {{- toYaml $shipped | nindent 2 }}
{{- end }}{{ end }}
