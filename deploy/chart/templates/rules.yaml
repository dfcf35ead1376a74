{{- /* Fills in generated/alerts.json as `kubecause rules` would. A test holds that the two agree. */}}

{{- define "kubecause.seconds" -}}
{{- $seconds := 0 }}
{{- range regexFindAll "[0-9]+[hms]" . -1 }}
  {{- $unit := get (dict "h" 3600 "m" 60 "s" 1) (trunc -1 .) }}
  {{- $seconds = add $seconds (mul $unit (regexFind "[0-9]+" . | atoi)) }}
{{- end }}
{{- if gt (int $seconds) 86400 }}{{ fail (printf "prometheusRule: the wait %s is longer than 24h" .) }}{{ end }}
{{- $seconds }}
{{- end }}

{{- /* One rule, as JSON. Takes root, alert, and the generated targetLabels. */}}
{{- define "kubecause.rule" -}}
{{- $alert := .alert }}
{{- $choices := .root.Values.prometheusRule }}
{{- $wait := coalesce (get $choices.waits $alert.id) (get $choices.waits $alert.name) (and $alert.family $choices.wait) $alert.wait }}
{{- $severity := coalesce (get $choices.severities $alert.id) (get $choices.severities $alert.name) (and $alert.family $choices.severity) }}

{{- $labels := mergeOverwrite (dict) $alert.labels $choices.labels }}
{{- with $severity }}{{ $_ := set $labels "severity" . }}{{ end }}
{{- if eq (toString $severity) "critical" }}{{ $_ := unset $labels "paging" }}{{ end }}

{{- $cluster := .root.Values.monitoring.clusterLabel }}
{{- $target := without (concat .targetLabels $choices.targetLabels) $cluster }}
{{- $dropped := without (concat .targetLabels $alert.changing (keys $labels | sortAlpha) $choices.targetLabels) $cluster $alert.kept }}
{{- $expr := $alert.expr | replace "@dropped" (join ", " $dropped) | replace "@target" (join ", " $target) }}

{{- $rule := dict "alert" $alert.name "expr" $expr "annotations" $alert.annotations }}
{{- with $labels }}{{ $_ := set $rule "labels" . }}{{ end }}
{{- with $alert.for }}{{ $_ := set $rule "for" . }}{{ end }}
{{- $matcher := printf `kubecause_install=\"%s\"` (include "kubecause.installName" .root) }}
{{- $text := toRawJson $rule | replace "@matchers" (print $matcher ", ") | replace "@selector" (print "{" $matcher "}") }}
{{- range regexFindAll "@(seconds|duration)\\([0-9]+\\)" $text -1 | uniq }}
  {{- $seconds := add (include "kubecause.seconds" $wait | atoi) (regexFind "[0-9]+" . | atoi) }}
  {{- $duration := eq (mod $seconds 60) 0 | ternary (printf "%dm" (div $seconds 60)) (printf "%ds" $seconds) }}
  {{- $text = replace . (hasPrefix "@seconds" . | ternary (toString $seconds) $duration) $text }}
{{- end }}
{{- include "kubecause.forSite" (dict "root" .root "text" $text) }}
{{- end }}

{{- $choices := .Values.prometheusRule }}
{{- $operator := include "kubecause.operator" . }}
{{- if include "kubecause.hasRules" . }}
{{- $generated := .Files.Get "generated/alerts.json" | fromJson }}

{{- $unknown := concat (keys $choices.waits $choices.severities) $choices.enable $choices.disable }}
{{- /* One object for each family, so that none outgrows the 256 KiB that `kubectl apply` can keep of it. */}}
{{- $groups := dict }}
{{- range $generated.alerts }}
  {{- $unknown = without $unknown .id .name }}
  {{- $isEnabled := or (not .optional) (has .id $choices.enable) (has .name $choices.enable) }}
  {{- if and $isEnabled (not (has .id $choices.disable)) (not (has .name $choices.disable)) }}
    {{- $rule := include "kubecause.rule" (dict "root" $ "alert" . "targetLabels" $generated.targetLabels) | fromJson }}
    {{- $part := .family | default "health" }}
    {{- $_ := set $groups $part (dict "name" .group "interval" .interval "rules" (append (dig $part "rules" list $groups) $rule)) }}
  {{- end }}
{{- end }}
{{- with $unknown }}{{ fail (printf "prometheusRule: there is no alert %s; docs/causes.md and docs/alerts.md list them" (join ", " .)) }}{{ end }}

{{- $kind := get (dict
      "prometheus" (dict "apiVersion" "monitoring.coreos.com/v1" "kind" "PrometheusRule")
      "victoriametrics" (dict "apiVersion" "operator.victoriametrics.com/v1beta1" "kind" "VMRule")
      "google" (dict "apiVersion" "monitoring.googleapis.com/v1" "kind" "ClusterRules")) $operator }}
{{- $selectedBy := include "kubecause.selectedBy" (dict "root" . "selector" "ruleSelector") | fromYaml }}
{{- range $part, $group := $groups }}
---
{{ toYaml $kind }}
{{ include "kubecause.metadata" (dict "root" $ "suffix" $part "namespace" $choices.namespace "clusterWide" (eq $operator "google")
     "labels" (list $selectedBy $choices.additionalLabels)) }}
spec:
  groups: {{- toYaml (list $group) | nindent 4 }}
{{- end }}
{{- end }}
