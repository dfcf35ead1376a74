# shellcheck shell=bash
serve_tls 8454 usage.aggregated.svc answer-discovery
kubectl wait apiservice/v1.usage.example --for condition=Available --timeout 180s
is_discovered() { ! { kubectl api-resources 2>&1 || true; } | grep 'usage.example/v1:'; }
until_ok is_discovered
kubectl delete namespace doomed --wait=false
