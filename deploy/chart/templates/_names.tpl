{{- define "kubecause.fullname" -}}
{{- $name := .Values.nameOverride | default .Chart.Name }}
{{- $joined := contains $name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name $name) }}
{{- .Values.fullnameOverride | default $joined | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "kubecause.namespace" -}}
{{ .Values.namespaceOverride | default .Release.Namespace }}
{{- end }}

{{- define "kubecause.serviceAccount" -}}
{{ .Values.serviceAccount.name | default (.Values.serviceAccount.create | ternary (include "kubecause.fullname" .) "default") }}
{{- end }}

{{/* The label kubecause_install of its series. An install for the whole cluster has none. */}}
{{- define "kubecause.installName" -}}
{{ if .Values.namespaces }}{{ include "kubecause.namespace" . }}/{{ include "kubecause.fullname" . }}{{ end }}
{{- end }}

{{/* A pod has no label that changes with a release, since some scrapes copy them all onto alerts. */}}
{{- define "kubecause.selector" -}}
app.kubernetes.io/name: kubecause
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
app.kubernetes.io/component: {{ .component | default "exporter" }}
{{- end }}

{{/* Takes root, and optionally: suffix or name, namespace, clusterWide, component, labels (a list of maps), annotations. */}}
{{- define "kubecause.metadata" -}}
{{- $root := .root }}
{{- $labels := deepCopy $root.Values.commonLabels }}
{{- $labels = mergeOverwrite $labels (include "kubecause.selector" . | fromYaml) (dict
      "app.kubernetes.io/version" $root.Chart.AppVersion
      "app.kubernetes.io/managed-by" $root.Release.Service) }}
{{- /* These win, since something else selects the object by them. */}}
{{- range .labels }}{{ $labels = mergeOverwrite $labels . }}{{ end -}}
metadata:
  name: {{ .name | default (list (include "kubecause.fullname" $root) .suffix | compact | join "-") | quote }}
  {{- if not .clusterWide }}
  namespace: {{ .namespace | default (include "kubecause.namespace" $root) | quote }}
  {{- end }}
  labels: {{- toYaml $labels | nindent 4 }}
  {{- with .annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}

{{- define "kubecause.image" -}}
{{- $image := .Values.image }}
{{- list (.Values.global.imageRegistry | default $image.registry) $image.repository | compact | join "/" }}:
{{- $image.tag | default .Chart.AppVersion }}
{{- with $image.sha }}@sha256:{{ trimPrefix "sha256:" . }}{{ end }}
{{- end }}

{{/* Other charts share `global`, and write these as names or as objects. */}}
{{- define "kubecause.imagePullSecrets" -}}
{{- range concat .Values.imagePullSecrets (.Values.global.imagePullSecrets | default list) }}
- {{ kindIs "string" . | ternary (dict "name" .) . | toJson }}
{{- end }}
{{- end }}

{{/* The fields of a map that are not empty, each on a new line. */}}
{{- define "kubecause.optional" -}}
{{- $fields := dict }}
{{- range $name, $value := index . 1 }}{{ if $value }}{{ $_ := set $fields $name $value }}{{ end }}{{ end }}
{{- with $fields }}{{ toYaml . | nindent (index $ 0) }}{{ end }}
{{- end }}
