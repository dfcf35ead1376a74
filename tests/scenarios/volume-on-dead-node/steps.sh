# shellcheck shell=bash
rolled_out outage deployment/db
apply_later
silent='"type": "Ready", "status": "Unknown", "reason": "NodeStatusUnknown", "message": "Kubelet stopped posting node status."'
kubectl patch node outage-1 --subresource status \
  -p "{\"status\": {\"conditions\": [{$silent, \"lastTransitionTime\": \"$(date -u +%FT%TZ)\"}]}}"
kubectl cordon outage-1
kubectl -n outage patch "$(kubectl -n outage get pods -o name)" --subresource status \
  -p '{"status": {"conditions": [{"type": "Ready", "status": "False"}]}}'
kubectl -n outage delete pods --all --wait=false
