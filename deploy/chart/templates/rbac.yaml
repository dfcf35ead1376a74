{{- /* The RBAC rules for a list of generated kinds: one for each API group and set of verbs. */}}
{{- define "kubecause.rbacRules" -}}
{{- $rules := dict }}
{{- range . }}
  {{- $key := printf "%s %s" .group .verbs }}
  {{- $resources := append (dig $key "resources" list $rules) .resource | sortAlpha }}
  {{- $_ := set $rules $key (dict "apiGroups" (list .group) "resources" $resources "verbs" .verbs) }}
{{- end }}
{{- range $rules }}
- apiGroups: {{ toJson .apiGroups }}
  resources: [{{ join ", " .resources }}]
  verbs: [{{ join ", " .verbs }}]
{{- end }}
{{- end }}

{{- /* A role, and a binding if it has subjects. Takes root, suffix, rules (YAML), subjects, and for a Role its namespace. */}}
{{- define "kubecause.role" }}
{{- $kind := empty .namespace | ternary "ClusterRole" "Role" }}
{{- $metadata := include "kubecause.metadata" (merge (dict "clusterWide" (empty .namespace)) (pick . "root" "suffix" "namespace")) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
{{ $metadata }}
rules: {{- .rules | trim | nindent 2 }}
{{- with .subjects }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
{{ $metadata }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ (fromYaml $metadata).metadata.name | quote }}
subjects: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{- $values := .Values }}
{{- $account := dict "kind" "ServiceAccount" "name" (include "kubecause.serviceAccount" .) "namespace" (include "kubecause.namespace" .) }}
{{- $ours := dict "root" . "subjects" (list $account) }}

{{- if $values.serviceAccount.create }}
---
apiVersion: v1
kind: ServiceAccount
{{ include "kubecause.metadata" (dict "root" . "name" $account.name "annotations" $values.serviceAccount.annotations) }}
automountServiceAccountToken: false
{{- end }}

{{- if $values.rbac.create }}
{{- $inNamespaces := list }}
{{- $clusterWide := list }}
{{- range (.Files.Get "generated/permissions.yaml" | fromYaml).kinds }}
  {{- /* Nobody may grant what they do not hold, and a tenant holds nothing on an add-on that is not installed. */}}
  {{- $isServed := regexMatch (printf "[ \\[]%s/" (regexQuoteMeta .group)) (toString $.Capabilities.APIVersions) }}
  {{- $isOff := and .preset (not (get ($values.presets | default dict) (.preset | default ""))) }}
  {{- if or $isOff (has .group $values.rbac.withoutApiGroups) (and .addOn (not $values.rbac.useClusterRole) (not $isServed)) }}
  {{- else if and .namespaced $values.namespaces }}{{ $inNamespaces = append $inNamespaces . }}
  {{- else }}{{ $clusterWide = append $clusterWide . }}
  {{- end }}
{{- end }}
{{- if include "kubecause.readsKubelets" . }}
  {{- $clusterWide = append $clusterWide (dict "group" "" "resource" "nodes/metrics" "verbs" (list "get")) }}
{{- end }}
{{- $extra := "" }}
{{- with $values.rbac.extraRules }}{{ $extra = printf "\n%s" (toYaml .) }}{{ end }}

{{- if $values.rbac.useClusterRole }}
  {{- $rules := print (include "kubecause.rbacRules" $clusterWide) (empty $values.namespaces | ternary $extra "") }}
  {{- include "kubecause.role" (merge (dict "rules" $rules) $ours) }}
{{- end }}
{{- range $values.namespaces }}
  {{- $rules := print (include "kubecause.rbacRules" $inNamespaces) $extra }}
  {{- include "kubecause.role" (merge (dict "rules" $rules "namespace" .) $ours) }}
{{- end }}

{{- $everywhere := $values.namespaces | default (list "") }}
{{- $logged := list }}
{{- if or $values.podLogs.namespaces $values.podLogs.selector }}
  {{- $logged = $values.podLogs.namespaces | default $everywhere }}
{{- end }}
{{- if ($values.crashLogs).enabled }}
  {{- $logged = concat $logged ($values.crashLogs.namespaces | default $everywhere) | uniq }}
{{- end }}
{{- range has "" $logged | ternary (list "") $logged }}
  {{- $rules := include "kubecause.rbacRules" (list (dict "group" "" "resource" "pods/log" "verbs" (list "get"))) }}
  {{- include "kubecause.role" (merge (dict "suffix" "logs" "rules" $rules "namespace" .) $ours) }}
{{- end }}

{{- if $values.configMapMetadata }}
  {{- $rules := include "kubecause.rbacRules" (list (dict "group" "" "resource" "configmaps" "verbs" (list "get"))) }}
  {{- range $values.namespaces | default (list "") }}
    {{- include "kubecause.role" (merge (dict "suffix" "configmaps" "rules" $rules "namespace" .) $ours) }}
  {{- end }}
{{- end }}

{{- if ne $values.web.auth "none" }}
  {{- $reviews := include "kubecause.rbacRules" (list
        (dict "group" "authentication.k8s.io" "resource" "tokenreviews" "verbs" (list "create"))
        (dict "group" "authorization.k8s.io" "resource" "subjectaccessreviews" "verbs" (list "create"))) }}
  {{- include "kubecause.role" (merge (dict "suffix" "auth" "rules" $reviews) $ours) }}
  {{- $routes := dict "metrics" (list "/metrics") "findings" (list "/" "/findings/*" "/api/v1/findings" "/explain" "/api/v1/explain" "/runbooks/*") }}
  {{- range $what, $paths := $routes }}
    {{- $rules := toYaml (list (dict "nonResourceURLs" $paths "verbs" (list "get"))) }}
    {{- $subjects := get $values.web (printf "%sReaders" $what) }}
    {{- include "kubecause.role" (dict "root" $ "suffix" (printf "%s-reader" $what) "rules" $rules "subjects" $subjects) }}
  {{- end }}
{{- end }}
{{- end }}
