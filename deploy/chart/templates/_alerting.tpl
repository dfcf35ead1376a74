{{/* For the alerts of others: the way to Alertmanager, and the sidecar. */}}

{{- define "kubecause.sidecarName" -}}
{{ include "kubecause.fullname" . | trunc 55 | trimSuffix "-" }}-sidecar
{{- end }}

{{- define "kubecause.sidecarSecret" -}}
{{ with .Values.alertSidecar }}{{ if .enabled }}{{ .existingSecret | default (include "kubecause.sidecarName" $) }}{{ end }}{{ end }}
{{- end }}

{{/* The exporter's options, as YAML. An empty one is left out. */}}
{{- define "kubecause.alertingOptions" -}}
{{- $site := .Values.monitoring }}
{{- $target := .Values.alertmanager | default dict }}
{{- $isOn := include "kubecause.sidecarSecret" . }}
{{- $url := regexReplaceAllLiteral (printf "\\{\\{\\s*\\$labels\\.%s\\s*\\}\\}" $site.clusterLabel) $site.kubecauseUrl ($site.clusterName | default "") }}
{{- if and $isOn (contains "{{" $url) }}
  {{- fail "alertSidecar can fill in no template in monitoring.kubecauseUrl but that of the cluster's label" }}
{{- end }}
{{- toYaml (dict
      "cluster-name" $site.clusterName
      "cluster-label" (and (ne $site.clusterLabel "cluster") $site.clusterLabel)
      "kubecause-url" (and $isOn $url)
      "sidecar.listen-address" (and $isOn ":9799")
      "sidecar.token-file" (and $isOn "/etc/kubecause/sidecar/token")
      "alertmanager.url" (join "," $target.urls)
      "alertmanager.token-file" (and $target.tokenSecret "/etc/kubecause/alertmanager-token/token")
      "alertmanager.username" $target.username
      "alertmanager.password-file" (and $target.passwordSecret "/etc/kubecause/alertmanager-password/password")
      "alertmanager.ca-file" (and $target.caConfigMap (printf "/etc/kubecause/alertmanager-ca/%s" ($target.caKey | default "ca.crt")))
      "alertmanager.server-name" $target.serverName
      "alertmanager.cert-file" (and $target.clientCertSecret "/etc/kubecause/alertmanager-client/tls.crt")
      "alertmanager.key-file" (and $target.clientCertSecret "/etc/kubecause/alertmanager-client/tls.key")) }}
{{- end }}

{{/* The volumes that those name, as YAML. */}}
{{- define "kubecause.alertingVolumes" -}}
{{- $target := .Values.alertmanager | default dict }}
{{- $volumes := dict }}
{{- range $name, $secret := dict "sidecar" (include "kubecause.sidecarSecret" .) "alertmanager-token" $target.tokenSecret
      "alertmanager-password" $target.passwordSecret "alertmanager-client" $target.clientCertSecret }}
  {{- with $secret }}{{ $_ := set $volumes $name (dict "secret" (dict "secretName" .)) }}{{ end }}
{{- end }}
{{- with $target.caConfigMap }}{{ $_ := set $volumes "alertmanager-ca" (dict "configMap" (dict "name" .)) }}{{ end }}
{{- toYaml $volumes }}
{{- end }}

{{/* The options with which `kubecause rules` fits this install. */}}
{{- define "kubecause.rulesOptions" -}}
{{- $site := .Values.monitoring -}}
--matcher kubecause_install={{ include "kubecause.installName" . }}
{{- if ne $site.namespaceLabel "namespace" }} --namespace-label {{ $site.namespaceLabel }}{{ end }}
{{- if ne $site.clusterLabel "cluster" }} --cluster-label {{ $site.clusterLabel }}{{ end }}
{{- if ne $site.kubecauseUrl "http://localhost:9797" }} --kubecause-url {{ $site.kubecauseUrl | replace "'" `'\''` | squote }}{{ end }}
{{- end }}
