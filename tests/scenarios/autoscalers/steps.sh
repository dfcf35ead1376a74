# shellcheck shell=bash
serve_tls 8471 metrics.scaled.svc answer-metrics
kubectl wait apiservice/v1beta1.metrics.k8s.io --for condition=Available --timeout 180s
kubectl -n scaled wait deployments --all --for condition=Available --timeout 180s
# The autoscaler ignores the CPU of a pod that has no start time, which only a real kubelet gives.
kubectl -n scaled get pods --field-selector spec.nodeName=scaled-1 -o name |
  xargs kubectl -n scaled patch --subresource status -p "{\"status\": {\"startTime\": \"$(date -u +%FT%TZ)\"}}"
apply_later
