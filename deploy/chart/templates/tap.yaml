{{- $tap := .Values.tap }}
{{- $node := $tap.node }}
{{- $secretName := include "kubecause.tapSecret" . }}
{{- $home := include "kubecause.namespace" . }}
{{- $ours := dict "root" . "suffix" "tap" "component" "tap" }}

{{- if and $secretName (not $tap.existingSecret) }}
{{- $secret := dig "data" "secret" (randAlphaNum 40 | b64enc) (lookup "v1" "Secret" $home $secretName) }}
{{- range concat (list $home (and $node.enabled $node.namespace)) $tap.sidecarNamespaces | compact | uniq }}
---
apiVersion: v1
kind: Secret
{{ include "kubecause.metadata" (merge (dict "namespace" .) $ours) }}
data:
  secret: {{ $secret }}
{{- end }}
{{- end }}

{{- if $node.enabled }}
{{- if $node.createNamespace }}
---
apiVersion: v1
kind: Namespace
{{ include "kubecause.metadata" (merge (dict "name" $node.namespace "clusterWide" true "labels" (list (dict
     "pod-security.kubernetes.io/enforce" "privileged"
     "pod-security.kubernetes.io/audit" "privileged"
     "pod-security.kubernetes.io/warn" "privileged"))) $ours) }}
{{- end }}
{{- $selector := include "kubecause.selector" $ours | fromYaml }}
{{- $exporter := printf "%s.%s.svc:%d" (include "kubecause.fullname" .) $home (int .Values.service.port) }}
{{- with .Values.service.clusterIP }}
  {{- if eq . "None" }}{{ $exporter = regexReplaceAll "[0-9]+$" $exporter "9797" }}
  {{- else }}{{ $exporter = printf (contains ":" . | ternary "[%s]:%d" "%s:%d") . (int $.Values.service.port) }}
  {{- end }}
{{- end }}
---
# It has no permissions and no token. It exists so that a policy, such as OpenShift's, can name the taps.
apiVersion: v1
kind: ServiceAccount
{{ include "kubecause.metadata" (merge (dict "namespace" $node.namespace) $ours) }}
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: DaemonSet
{{ include "kubecause.metadata" (merge (dict "namespace" $node.namespace) $ours) }}
spec:
  updateStrategy:
    rollingUpdate: {maxUnavailable: 25%}
  selector:
    matchLabels: {{- toYaml $selector | nindent 6 }}
  template:
    metadata:
      labels: {{- toYaml $selector | nindent 8 }}
    spec:
      serviceAccountName: {{ include "kubecause.fullname" . }}-tap
      automountServiceAccountToken: false
      enableServiceLinks: false
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      containers:
        - name: tap
          image: {{ include "kubecause.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - tap
            - --node=$(NODE_NAME)
            - --exporter={{ include "kubecause.scheme" . }}://{{ $exporter }}
            # The node's own address, and not its public ones.
            - --web.listen-address=$(POD_IP):{{ $node.port }}
            {{- range $node.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
            - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
            - {name: KUBECAUSE_TAP_SECRET, valueFrom: {secretKeyRef: {name: {{ quote $secretName }}, key: secret}}}
          ports:
            - {name: kubecause-tap, containerPort: {{ $node.port }}}
          readinessProbe:
            httpGet: {path: /readyz, port: kubecause-tap}
            timeoutSeconds: 5
          terminationMessagePolicy: FallbackToLogsOnError
          # Kubernetes gives an added capability to root alone. The tap gives it up once its socket is open.
          securityContext:
            runAsUser: 0
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL], add: [NET_RAW]}
            seccompProfile: {type: RuntimeDefault}
          {{- include "kubecause.optional" (list 10 (pick $node "resources")) }}
      {{- include "kubecause.optional" (list 6 (merge
            (dict "imagePullSecrets" (include "kubecause.imagePullSecrets" . | fromYamlArray))
            (pick $node "priorityClassName" "nodeSelector" "affinity" "tolerations"))) }}
{{- end }}
