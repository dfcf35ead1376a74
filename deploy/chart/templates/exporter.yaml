{{- define "kubecause.arguments" -}}
{{- $values := .Values }}
{{- $addresses := dict "loopback" "127.0.0.1:9798" "ownPort" ":9798" "metricsPort" "same" "disabled" "off" }}
{{- $logSelector := list }}
{{- range $name, $value := $values.podLogs.selector }}{{ $logSelector = append $logSelector (printf "%s=%s" $name $value) }}{{ end }}
{{- $presets := list }}
{{- range $name, $isOn := $values.presets }}{{ if $isOn }}{{ $presets = append $presets $name }}{{ end }}{{ end }}
{{- $options := dict
      "web.findings-address" (get $addresses $values.web.findings)
      "web.auth" (ne $values.web.auth "none" | ternary $values.web.auth "")
      "web.tls-cert-file" (and $values.web.tlsSecret "/etc/kubecause/tls/tls.crt")
      "web.tls-key-file" (and $values.web.tlsSecret "/etc/kubecause/tls/tls.key")
      "namespaces" (join "," $values.namespaces)
      "namespaces-denylist" (join "," $values.namespacesDenylist)
      "kubelet.ca-file" (and $values.kubelets.caConfigMap (printf "/etc/kubecause/kubelet-ca/%s" $values.kubelets.caKey))
      "pod-logs.namespace" (join "," $values.podLogs.namespaces)
      "pod-logs.selector" (join "," $logSelector)
      "config.file" (and (or $values.expectations $values.customResources) "/etc/kubecause/config/config.yaml")
      "presets" (join "," $presets)
      "paging.namespaces" $values.pagingNamespaces
      "copy-label" (join "," $values.copyLabels)
      "install-name" (include "kubecause.installName" .)
      "log.level" $values.logLevel
      "log.format" $values.logFormat -}}
- serve
{{- range $name, $value := merge $options (include "kubecause.alertingOptions" . | fromYaml) }}{{ with $value }}
- {{ printf "--%s=%s" $name . | quote }}
{{- end }}{{ end }}
{{- if $values.configMapMetadata }}
- --metadata.configmaps
{{- end }}
{{- if not (include "kubecause.readsKubelets" .) }}
- --kubelet.disable
{{- else if $values.kubelets.insecureTls }}
- --kubelet.insecure-tls
{{- end }}
{{- if ($values.crashLogs).enabled }}
- --crash-logs
{{- with $values.crashLogs.namespaces }}
- {{ printf "--crash-logs.namespace=%s" (join "," .) | quote }}
{{- end }}
{{- end }}
{{- range $values.extraArgs }}
- {{ quote . }}
{{- end }}
{{- end }}

{{- $values := .Values }}
{{- $selector := include "kubecause.selector" (dict "root" .) | fromYaml }}
{{- $scheme := include "kubecause.scheme" . }}
{{- $hasFindingsPort := eq (include "kubecause.findings" .) "ownPort" }}

{{- $annotations := deepCopy $values.podAnnotations }}
{{- /* A job for annotated pods sends no token, and should not: any pod could ask for it. */}}
{{- if and $values.monitoring.scrapeAnnotations (eq $values.web.auth "none") (eq (include "kubecause.operator" .) "none") }}
  {{- $_ := merge $annotations (dict "prometheus.io/scrape" "true" "prometheus.io/port" "9797" "prometheus.io/scheme" $scheme) }}
{{- end }}

{{- $mounted := include "kubecause.alertingVolumes" . | fromYaml }}
{{- with $values.web.tlsSecret }}{{ $_ := set $mounted "tls" (dict "secret" (dict "secretName" .)) }}{{ end }}
{{- with $values.kubelets.caConfigMap }}{{ $_ := set $mounted "kubelet-ca" (dict "configMap" (dict "name" .)) }}{{ end }}
{{- if or $values.expectations $values.customResources }}
  {{- $sections := dict "version" 1 }}
  {{- range $name, $entries := pick $values "expectations" "customResources" }}{{ with $entries }}{{ $_ := set $sections $name . }}{{ end }}{{ end }}
  {{- $config := toYaml $sections }}
  {{- $_ := set $mounted "config" (dict "configMap" (dict "name" (include "kubecause.fullname" $))) }}
  {{- $_ := set $annotations "checksum/config" (sha256sum $config) }}
---
apiVersion: v1
kind: ConfigMap
{{ include "kubecause.metadata" (dict "root" $) }}
data:
  config.yaml: | {{- nindent 4 $config }}
{{- end }}
{{- $volumes := $values.volumes }}
{{- $mounts := $values.volumeMounts }}
{{- range $name, $source := $mounted }}
  {{- $volumes = append $volumes (set $source "name" $name) }}
  {{- $mounts = append $mounts (dict "name" $name "mountPath" (printf "/etc/kubecause/%s" $name) "readOnly" true) }}
{{- end }}

{{- $env := $values.env }}
{{- with include "kubecause.tapSecret" . }}
  {{- $env = append $env (dict "name" "KUBECAUSE_TAP_SECRET" "valueFrom" (dict "secretKeyRef" (dict "name" . "key" "secret"))) }}
{{- end }}

{{- $spread := $values.topologySpreadConstraints }}
{{- if not $spread }}
  {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
    {{- $spread = append $spread (dict "topologyKey" . "maxSkew" 1 "whenUnsatisfiable" "ScheduleAnyway"
          "labelSelector" (dict "matchLabels" $selector) "matchLabelKeys" (list "pod-template-hash")) }}
  {{- end }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
{{ include "kubecause.metadata" (dict "root" .) }}
spec:
  replicas: {{ $values.replicas }}
  # In a cluster that cannot start pods, an upgrade must not cost a replica.
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- toYaml $selector | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (dict) $selector $values.podLabels | toYaml | nindent 8 }}
      {{- include "kubecause.optional" (list 6 (dict "annotations" $annotations)) }}
    spec:
      serviceAccountName: {{ include "kubecause.serviceAccount" . | quote }}
      automountServiceAccountToken: true
      # A Service named kubecause would set KUBECAUSE_* variables, which are read as options.
      enableServiceLinks: false
      containers:
        - name: kubecause
          image: {{ include "kubecause.image" . | quote }}
          imagePullPolicy: {{ $values.image.pullPolicy }}
          args: {{- include "kubecause.arguments" . | nindent 12 }}
          ports:
            - {name: metrics, containerPort: 9797}
            {{- if $hasFindingsPort }}
            - {name: findings, containerPort: 9798}
            {{- end }}
            {{- if ($values.alertSidecar).enabled }}
            - {name: alerts, containerPort: 9799}
            {{- end }}
          {{- range $probe, $path := dict "livenessProbe" "/healthz" "readinessProbe" "/readyz" }}
          {{ $probe }}:
            httpGet: {path: {{ $path }}, port: metrics, scheme: {{ upper $scheme }}}
            {{- include "kubecause.optional" (list 12 (get $values $probe | default dict)) }}
          {{- end }}
          terminationMessagePolicy: FallbackToLogsOnError
          {{- include "kubecause.optional" (list 10 (merge (dict "env" $env "volumeMounts" $mounts)
                (pick $values "resources" "securityContext"))) }}
      {{- include "kubecause.optional" (list 6 (merge
            (dict "securityContext" $values.podSecurityContext "volumes" $volumes "topologySpreadConstraints" $spread
                  "imagePullSecrets" (include "kubecause.imagePullSecrets" . | fromYamlArray))
            (pick $values "priorityClassName" "nodeSelector" "affinity" "tolerations"))) }}
---
apiVersion: v1
kind: Service
{{ include "kubecause.metadata" (dict "root" . "annotations" $values.service.annotations) }}
spec:
  {{- include "kubecause.optional" (list 2 (pick $values.service "type" "clusterIP" "ipFamilyPolicy" "ipFamilies")) }}
  selector: {{- toYaml $selector | nindent 4 }}
  ports:
    - {name: metrics, port: {{ $values.service.port }}, targetPort: metrics}
    {{- if $hasFindingsPort }}
    - {name: findings, port: 9798, targetPort: findings}
    {{- end }}

{{- if $values.podDisruptionBudget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
{{ include "kubecause.metadata" (dict "root" .) }}
spec:
  maxUnavailable: {{ $values.podDisruptionBudget.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- toYaml $selector | nindent 6 }}
{{- end }}

{{- with $values.networkPolicy }}{{ if .enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "kubecause.metadata" (dict "root" $) }}
spec:
  podSelector:
    matchLabels: {{- toYaml $selector | nindent 6 }}
  policyTypes: [Ingress{{ if .egress }}, Egress{{ end }}]
  ingress:
    - ports: [{port: 9797}{{ if ($values.alertSidecar).enabled }}, {port: 9799}{{ end }}]
      {{- include "kubecause.optional" (list 6 (dict "from" .metricsFrom)) }}
    {{- if and $hasFindingsPort .findingsFrom }}
    - ports: [{port: 9798}]
      from: {{- toYaml .findingsFrom | nindent 8 }}
    {{- end }}
  {{- include "kubecause.optional" (list 2 (pick . "egress")) }}
{{- end }}{{ end }}
