# shellcheck shell=bash
rolled_out edge deployment/proxy
rolled_out edge daemonset/agent
not_ready='"type": "Ready", "status": "False", "lastTransitionTime": "'$(date -u +%FT%TZ)'"'
kubectl patch node edge-1 --subresource status \
  -p "{\"status\": {\"conditions\": [{$not_ready, \"reason\": \"KubeletNotReady\", \"message\": \"container runtime is down\"}]}}"
for pod in $(kubectl -n edge get pods -o name); do
  kubectl -n edge patch "$pod" --subresource status -p "{\"status\": {\"conditions\": [{$not_ready}]}}"
done
