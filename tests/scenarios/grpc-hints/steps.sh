# shellcheck shell=bash
until_ok kubectl get servicemonitors,podmonitors
monitor() {
  kubectl create -f - <<YAML
apiVersion: monitoring.coreos.com/v1
kind: $1
metadata: {name: $2, namespace: rates}
spec: {selector: {matchLabels: {app: quotes}}, $3}
YAML
}
monitor ServiceMonitor right 'endpoints: [{port: metrics}]'
monitor ServiceMonitor wrong 'endpoints: [{port: http}]'
monitor PodMonitor wrong 'podMetricsEndpoints: [{port: api}]'
