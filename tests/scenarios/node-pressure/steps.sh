# shellcheck shell=bash
rolled_out pressure deployment/search
spared=$(kubectl -n pressure get pods -o jsonpath='{.items[0].metadata.name}')
evict() {
  local pod
  pod=$(kubectl -n pressure get pods --field-selector "status.phase=Running,metadata.name!=$spared" -o name)
  kubectl -n pressure patch "$pod" --subresource status --patch-file /dev/stdin <<YAML
status:
  phase: Failed
  reason: Evicted
  message: "The node was low on resource: memory. Threshold quantity: 100Mi, available: 71420Ki. "
  conditions: [{type: Ready, status: "False", lastTransitionTime: "$(date -u +%FT%TZ)"}]
YAML
}
for _ in $(seq 30); do evict || true; sleep 30; done >"$LAB/logs/evictions.log" 2>&1 </dev/null &
