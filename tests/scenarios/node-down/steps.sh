# shellcheck shell=bash
rolled_out edge deployment/proxy
rolled_out edge daemonset/agent
kubectl patch node edge-1 --subresource status -p '{"status": {"conditions": [{"type": "Ready", "status": "False",
  "reason": "KubeletNotReady", "message": "container runtime is down", "lastTransitionTime": "'"$(date -u +%FT%TZ)"'"}]}}'
