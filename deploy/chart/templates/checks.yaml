{{- /* Values that are each valid, but that would together install something that cannot work. */}}
{{- $values := .Values }}
{{- if not $values.rbac.useClusterRole }}
  {{- if not $values.namespaces }}
    {{- fail "rbac.useClusterRole=false needs `namespaces`: the namespaces to read" }}
  {{- end }}
  {{- if and $values.rbac.create (ne $values.web.auth "none") }}
    {{- fail "web.auth=kubernetes needs rbac.useClusterRole=true: tokens can only be reviewed with a ClusterRole" }}
  {{- end }}
  {{- range regexReplaceAll "\\([^)]*\\)" $values.pagingNamespaces "" | splitList "," }}
    {{- if and (trim .) (not (regexMatch "^!?\\s*kubernetes\\.io/metadata\\.name($|[\\s=!])" (trim .))) }}
      {{- fail "without a ClusterRole, namespaces' labels cannot be read: pagingNamespaces can only use kubernetes.io/metadata.name" }}
    {{- end }}
  {{- end }}
{{- end }}
{{- range $values.namespaces }}
  {{- if has . $values.namespacesDenylist }}{{ fail (printf "%s is in both namespaces and namespacesDenylist" .) }}{{ end }}
{{- end }}
{{- $web := $values.web }}
{{- if eq $web.auth "none" }}
  {{- if or $web.metricsReaders $web.findingsReaders }}
    {{- fail "web.metricsReaders and web.findingsReaders need web.auth=kubernetes: without it, they keep nobody out" }}
  {{- end }}
{{- else if not (or $web.tlsSecret $web.allowTokensWithoutTls) }}
  {{- fail "web.auth needs web.tlsSecret, or Prometheus' token crosses the network in the clear. To accept that, set web.allowTokensWithoutTls=true" }}
{{- end }}
{{- if and $values.networkPolicy.findingsFrom (ne $web.findings "ownPort") }}
  {{- fail "networkPolicy.findingsFrom needs web.findings=ownPort: a NetworkPolicy can only tell ports apart" }}
{{- end }}
{{- range $name, $logs := pick $values "crashLogs" "podLogs" }}
  {{- range $logs.namespaces }}
    {{- if or (has . $values.namespacesDenylist) (and $values.namespaces (not (has . $values.namespaces))) }}
      {{- fail (printf "%s.namespaces has %s, which is not among the namespaces that are read" $name .) }}
    {{- end }}
  {{- end }}
{{- end }}
{{- if and ($values.crashLogs).namespaces (not $values.crashLogs.enabled) }}
  {{- fail "crashLogs.namespaces needs crashLogs.enabled=true" }}
{{- end }}
{{- if and $values.kubelets.insecureTls $values.kubelets.caConfigMap }}
  {{- fail "kubelets.insecureTls and kubelets.caConfigMap exclude each other" }}
{{- end }}
{{- $node := $values.tap.node }}
{{- if and $node.enabled $node.createNamespace (eq $node.namespace (include "kubecause.namespace" .)) }}
  {{- fail "tap.node.namespace must not be the exporter's, which would become privileged" }}
{{- end }}
{{- if and $values.rbac.create (not $values.serviceAccount.create) (not $values.serviceAccount.name) }}
  {{- fail "serviceAccount.create=false needs serviceAccount.name, or every pod of the namespace would get these permissions" }}
{{- end }}
{{- $alertmanager := $values.alertmanager | default dict }}
{{- if and ($values.alertSidecar).enabled (not $alertmanager.urls) }}
  {{- fail "alertSidecar needs alertmanager.urls: where to add the causes" }}
{{- end }}
{{- if or (ne (empty $alertmanager.username) (empty $alertmanager.passwordSecret)) (and $alertmanager.username $alertmanager.tokenSecret) }}
  {{- fail "give alertmanager either a tokenSecret, or a username with a passwordSecret" }}
{{- end }}
{{- if and (contains "https://" (join "," $alertmanager.urls)) (not $alertmanager.caConfigMap) (not $values.volumeMounts) }}
  {{- fail "https in alertmanager.urls needs alertmanager.caConfigMap, since the image has no roots of its own" }}
{{- end }}
