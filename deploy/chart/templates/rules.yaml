{{- /*
Puts the values into the templates of generated/alerts.json. Every decision about a rule or a group is in that file, which
is made from exporter/src/outputs/alerts/: template.rs there explains the placeholders.
*/}}

{{- /* A wait such as 1h30m, in seconds. Takes wait and longestHours. */}}
{{- define "kubecause.seconds" -}}
{{- $seconds := 0 }}
{{- range regexFindAll "[0-9]+[hms]" .wait -1 }}
  {{- $seconds = add $seconds (mul (get (dict "h" 3600 "m" 60 "s" 1) (trunc -1 .)) (regexFind "[0-9]+" . | atoi)) }}
{{- end }}
{{- if gt $seconds (mul 3600 .longestHours) }}{{ fail (printf "prometheusRule: the wait %s is longer than %vh" .wait .longestHours) }}{{ end }}
{{- $seconds }}
{{- end }}

{{- /* What @seconds(...), @duration(...) or @labels(...) stands for. Takes call, wait and lists. */}}
{{- define "kubecause.answer" -}}
{{- $argument := regexReplaceAll `.*\((.*)\)` .call "$1" }}
{{- if hasPrefix "@labels" .call }}
  {{- $labels := list }}
  {{- range $word := splitList " " $argument }}
    {{- $name := trimPrefix "-" $word }}
    {{- range dig $name (list $name) $.lists }}
      {{- $labels = hasPrefix "-" $word | ternary (without $labels .) (append $labels .) }}
    {{- end }}
  {{- end }}
  {{- join ", " $labels }}
{{- else }}
  {{- $seconds := add .wait (atoi $argument) }}
  {{- if hasPrefix "@seconds" .call }}{{ $seconds }}{{ else if mod $seconds 60 }}{{ $seconds }}s{{ else }}{{ div $seconds 60 }}m{{ end }}
{{- end }}
{{- end }}

{{- /* One rule, as JSON. Takes root, rule, wait, and labels: a list of maps, in which null removes a label. */}}
{{- define "kubecause.rule" -}}
{{- $rule := .rule }}
{{- range .labels }}{{ range $name, $value := . }}
  {{- if kindIs "string" $value }}{{ $_ := set $rule.labels $name $value }}{{ else }}{{ $_ := unset $rule.labels $name }}{{ end }}
{{- end }}{{ end }}
{{- $lists := dict "@rule_labels" (keys $rule.labels | sortAlpha) "@target_labels" .root.Values.prometheusRule.targetLabels
      "@cluster" (list .root.Values.monitoring.clusterLabel) }}
{{- range $field, $text := pick $rule "expr" "for" }}
  {{- range regexFindAll `@(seconds|duration|labels)\([^)]*\)` $text -1 | uniq }}
    {{- $text = replace . (include "kubecause.answer" (dict "call" . "wait" $.wait "lists" $lists)) $text }}
  {{- end }}
  {{- $_ := set $rule $field $text }}
{{- end }}
{{- if not $rule.labels }}{{ $_ := unset $rule "labels" }}{{ end }}
{{- include "kubecause.forSite" (dict "root" .root "text" (toRawJson $rule | replace "@install_name" (include "kubecause.installName" .root))) }}
{{- end }}

{{- if include "kubecause.hasRules" . }}
{{- $generated := .Files.Get "generated/alerts.json" | fromJson }}
{{- $values := .Values.prometheusRule }}

{{- /* Each setting's values, under the keys that the templates look for. */}}
{{- $enabled := dict }}
{{- range $values.enable }}{{ $_ := set $enabled . true }}{{ end }}
{{- $disabled := dict }}
{{- range $values.disable }}{{ $_ := set $disabled . false }}{{ end }}
{{- $given := dict "enabled" dict "wait" dict "severity" dict }}
{{- range $setting, $value := pick $values "wait" "severity" }}
  {{- with $value }}{{ $_ := set (get $given $setting) $generated.keyOfEveryCause . }}{{ end }}
{{- end }}
{{- range $setting, $maps := dict "enabled" (list $enabled $disabled) "wait" (list $values.waits) "severity" (list $values.severities) }}
  {{- range $maps }}{{ range $alert, $value := . }}
    {{- $key := get $generated.keyOfAlert $alert }}
    {{- if not $key }}{{ fail (printf "prometheusRule: there is no alert %s; docs/causes.md and docs/alerts.md list them" $alert) }}{{ end }}
    {{- if toString $value }}{{ $_ := set (get $given $setting) $key $value }}{{ end }}
  {{- end }}{{ end }}
{{- end }}

{{- $operator := include "kubecause.operator" . }}
{{- $kind := get (dict
      "prometheus" (dict "apiVersion" "monitoring.coreos.com/v1" "kind" "PrometheusRule")
      "victoriametrics" (dict "apiVersion" "operator.victoriametrics.com/v1beta1" "kind" "VMRule")
      "google" (dict "apiVersion" "monitoring.googleapis.com/v1" "kind" "ClusterRules")) $operator }}
{{- $selectedBy := include "kubecause.selectedBy" (dict "root" . "selector" "ruleSelector") | fromYaml }}

{{- $set := empty $values.compact | ternary "full" "compact" }}
{{- range $group := $generated.groups }}
  {{- $rules := list }}
  {{- range .templates }}
    {{- $chosen := dict "enabled" (get .enabledIn $set) "wait" .wait }}
    {{- $isInSet := hasKey .enabledIn $set }}
    {{- $template := . }}
    {{- range $key := .keys }}{{ range $setting, $byKey := $given }}
      {{- if hasKey $byKey $key }}
        {{- if not (or $isInSet (eq $key $generated.keyOfEveryCause)) }}
          {{- fail (printf "prometheusRule: the %s set of rules has no alert %s" $set $template.rule.alert) }}
        {{- end }}
        {{- $_ := set $chosen $setting (get $byKey $key) }}
        {{- if and (eq $setting "wait") $template.exprWithGivenWait }}{{ $_ := set $template.rule "expr" $template.exprWithGivenWait }}{{ end }}
      {{- end }}
    {{- end }}{{ end }}
    {{- if $chosen.enabled }}
      {{- $wait := include "kubecause.seconds" (dict "wait" $chosen.wait "longestHours" $generated.longestWaitHours) | atoi }}
      {{- $labels := list $values.labels (dig (get $chosen "severity") dict $generated.severityLabels) }}
      {{- $rules = append $rules (include "kubecause.rule" (dict "root" $ "rule" .rule "wait" $wait "labels" $labels) | fromJson) }}
    {{- end }}
  {{- end }}
  {{- with $rules }}
---
{{ toYaml $kind }}
{{ include "kubecause.metadata" (dict "root" $ "suffix" $group.suffix "namespace" $values.namespace "clusterWide" (eq $operator "google")
     "labels" (list $selectedBy $values.additionalLabels)) }}
spec:
  groups: {{- toYaml (list (dict "name" $group.name "interval" $group.interval "rules" .)) | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
