{{/* What follows from the values and the cluster. Each gives a word, or nothing for "no". */}}

{{- define "kubecause.operator" -}}
{{- $served := .Capabilities.APIVersions }}
{{- if ne .Values.monitoring.operator "auto" }}{{ .Values.monitoring.operator }}
{{- else if and ($served.Has "monitoring.coreos.com/v1/ServiceMonitor") ($served.Has "monitoring.coreos.com/v1/PrometheusRule") }}prometheus
{{- else if $served.Has "operator.victoriametrics.com/v1beta1/VMServiceScrape" }}victoriametrics
{{- else if and .Values.rbac.useClusterRole ($served.Has "monitoring.googleapis.com/v1/ClusterPodMonitoring") }}google
{{- else if $served.Has "monitoring.coreos.com/v1/ServiceMonitor" }}prometheus
{{- else }}none
{{- end }}
{{- end }}

{{/* Some agents bring the ServiceMonitor's CRD, and not the PrometheusRule's. */}}
{{- define "kubecause.hasRules" -}}
{{- $operator := include "kubecause.operator" . }}
{{- $isGuessed := and (eq $operator "prometheus") (eq .Values.monitoring.operator "auto") }}
{{- $lacksTheKind := and $isGuessed (not (.Capabilities.APIVersions.Has "monitoring.coreos.com/v1/PrometheusRule")) }}
{{- if and .Values.prometheusRule.enabled (ne $operator "none") (not $lacksTheKind) }}yes{{ end }}
{{- end }}

{{/* The labels that Prometheus selects by, as YAML. Takes root, and the name of its selector. */}}
{{- define "kubecause.selectedBy" -}}
{{- $root := .root }}
{{- $labels := $root.Values.monitoring.labels }}
{{- $mayLook := and $root.Values.monitoring.detectLabels $root.Values.rbac.useClusterRole }}
{{- if and (not $labels) $mayLook ($root.Capabilities.APIVersions.Has "monitoring.coreos.com/v1/Prometheus") }}
  {{- $all := (lookup "monitoring.coreos.com/v1" "Prometheus" "" "").items | default list }}
  {{- if eq (len $all) 1 }}{{ $labels = dig "spec" .selector "matchLabels" dict (first $all) }}{{ end }}
{{- end }}
{{- toYaml $labels }}
{{- end }}

{{- define "kubecause.findings" -}}
{{- if ne .Values.web.findings "auto" }}{{ .Values.web.findings }}
{{- else if eq .Values.web.auth "none" }}loopback
{{- else }}metricsPort
{{- end }}
{{- end }}

{{- define "kubecause.scheme" -}}
{{ if .Values.web.tlsSecret }}https{{ else }}http{{ end }}
{{- end }}

{{- define "kubecause.readsKubelets" -}}
{{ if and .Values.kubelets.enabled .Values.rbac.useClusterRole }}yes{{ end }}
{{- end }}

{{/* The name of the Secret that the exporter shares with its taps, if any are wanted. */}}
{{- define "kubecause.tapSecret" -}}
{{- if .Values.tap.existingSecret }}{{ .Values.tap.existingSecret }}
{{- else if or .Values.tap.node.enabled .Values.tap.sidecarNamespaces }}{{ include "kubecause.fullname" . }}-tap
{{- end }}
{{- end }}

{{/* Fills in what the generated rules and dashboards leave open about this installation. Takes root and JSON text. */}}
{{- define "kubecause.forSite" -}}
{{- $site := .root.Values.monitoring }}
{{- $text := .text | replace "@namespace" $site.namespaceLabel | replace "@cluster" $site.clusterLabel }}
{{- range $open, $url := dict "@kubecause_url" $site.kubecauseUrl "@grafana_url" $site.grafanaUrl }}
  {{- $escaped := regexReplaceAll "/+$" $url "" | toRawJson | trimPrefix "\"" | trimSuffix "\"" }}
  {{- $text = replace $open $escaped $text }}
{{- end }}
{{- $text }}
{{- end }}
