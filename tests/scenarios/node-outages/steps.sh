# shellcheck shell=bash
since=$(date -u -d '3 minutes ago' +%FT%TZ)
# fail GROUP CONDITION
fail() {
  rolled_out regions "daemonset/$1"
  kubectl patch node "$1"-{1,2,3} --subresource status \
    -p "status: {conditions: [{type: Ready, $2, lastTransitionTime: '$since'}]}"
  kubectl -n regions get pods -l "app=$1" -o name | xargs kubectl -n regions patch --subresource status \
    -p '{"status": {"conditions": [{"type": "Ready", "status": "False"}]}}'
}
silent="status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status."
fail east "$silent"
fail spot "$silent"
fail rack "status: 'False', reason: KubeletNotReady, message: 'PLEG is not healthy: pleg was last seen active 3m5s ago'"
fail unwired "status: 'False', reason: KubeletNotReady, message: 'container runtime network not ready: NetworkReady=false \
reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'"
