{{- $monitor := .Values.serviceMonitor }}
{{- $operator := include "kubecause.operator" . }}
{{- if and $monitor.enabled (ne $operator "none") }}
{{- $selector := include "kubecause.selector" (dict "root" .) }}
{{- $selectedBy := include "kubecause.selectedBy" (dict "root" . "selector" "serviceMonitorSelector") | fromYaml }}
{{- $metadata := dict "root" . "namespace" $monitor.namespace "labels" (list $selectedBy $monitor.additionalLabels) }}
{{- $endpoint := dict "port" "metrics" "scheme" (include "kubecause.scheme" .) "interval" $monitor.interval
      "authorization" $monitor.authorization }}
{{- $needsToken := and (ne .Values.web.auth "none") (not $monitor.authorization) }}
{{- if and $needsToken (not $monitor.allowTokenFile) }}
  {{- fail "with web.auth, a Prometheus that allows no token file needs serviceMonitor.authorization" }}
{{- end }}
{{- if and .Values.web.tlsSecret (not $monitor.tlsConfig) }}
  {{- fail "web.tlsSecret needs serviceMonitor.tlsConfig, with the certificate's CA and serverName, or every scrape fails" }}
{{- end }}

{{- if eq $operator "google" }}
{{- if $needsToken }}{{ fail "with web.auth, Google's collectors need serviceMonitor.authorization" }}{{ end }}
{{- if $monitor.relabelings }}{{ fail "Google's collectors have no serviceMonitor.relabelings" }}{{ end }}
{{- $_ := merge $endpoint (dict "timeout" $monitor.scrapeTimeout "tls" $monitor.tlsConfig "metricRelabeling" $monitor.metricRelabelings) }}
apiVersion: monitoring.googleapis.com/v1
kind: ClusterPodMonitoring
{{ include "kubecause.metadata" (set $metadata "clusterWide" true) }}
spec:
  selector:
    matchLabels: {{- nindent 6 $selector }}
  # It cannot honour labels, so the exporter's own namespace and pod must not be attached.
  targetLabels:
    metadata: []
  {{- with $monitor.sampleLimit }}
  limits: {samples: {{ int . }}}
  {{- end }}

{{- else }}
{{- /* Left on, these would give a finding on a StorageClass the exporter's own namespace and pod. */}}
{{- $relabelings := prepend $monitor.relabelings (dict "action" "labeldrop" "regex" "namespace|pod|container|service|endpoint") }}
{{- $_ := merge $endpoint (pick $monitor "scrapeTimeout" "honorLabels" "tlsConfig") }}
{{- if $needsToken }}{{ $_ := set $endpoint "bearerTokenFile" "/var/run/secrets/kubernetes.io/serviceaccount/token" }}{{ end }}
{{- if eq $operator "prometheus" }}
{{- $_ := merge $endpoint (dict "relabelings" $relabelings "metricRelabelings" $monitor.metricRelabelings) }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{- else }}
{{- $_ := merge $endpoint (dict "relabelConfigs" $relabelings "metricRelabelConfigs" $monitor.metricRelabelings) }}
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMServiceScrape
{{- end }}
{{ include "kubecause.metadata" $metadata }}
spec:
  selector:
    matchLabels: {{- nindent 6 $selector }}
  namespaceSelector:
    matchNames: [{{ include "kubecause.namespace" . | quote }}]
  {{- include "kubecause.optional" (list 2 (dict "jobLabel" $monitor.jobLabel "sampleLimit" (int $monitor.sampleLimit))) }}
{{- end }}
  endpoints:
    - path: /metrics
      {{- include "kubecause.optional" (list 6 $endpoint) }}
{{- end }}
