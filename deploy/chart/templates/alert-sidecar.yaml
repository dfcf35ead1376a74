{{- $sidecar := .Values.alertSidecar | default dict }}
{{- if $sidecar.enabled }}
{{- $home := include "kubecause.namespace" . }}
{{- $ours := dict "root" . "name" (include "kubecause.sidecarName" .) "component" "alert-sidecar" }}

{{- if not $sidecar.existingSecret }}
{{- $token := dig "data" "token" (randAlphaNum 40 | b64enc) (lookup "v1" "Secret" $home $ours.name) }}
{{- range prepend ($sidecar.senderNamespaces | default list) $home | uniq }}
---
apiVersion: v1
kind: Secret
{{ include "kubecause.metadata" (merge (dict "namespace" .) $ours) }}
data:
  token: {{ $token }}
{{- end }}
{{- end }}
---
# Its name stands for the pods that are ready, so Prometheus stops waiting for one that hangs.
apiVersion: v1
kind: Service
{{ include "kubecause.metadata" $ours }}
spec:
  clusterIP: None
  selector: {{- include "kubecause.selector" (dict "root" .) | nindent 4 }}
  ports:
    - {name: alerts, port: 9799, targetPort: alerts}
{{- end }}
