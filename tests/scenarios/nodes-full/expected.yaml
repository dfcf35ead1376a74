# The control plane has room, and is not meant for these pods. One pod must run beside another, on a node that has
# all the pods that it may, while the scheduler's larger count is of nodes that lack the companion.
lab: scheduling
stand_in: the nodes
survives_without_events: true
findings:
  - cause: nodes_full
    object: Deployment full/newcomer
    severity: critical
    certainty: confirmed
    says: ['short of cpu', 'has 500m free: 300m short']
    never_says: ['memory:', 'full-master']
    twin: Deployment full/modest
  - cause: nodes_full
    object: Deployment full/cache
    severity: critical
    says: ['Node full-3 runs as many pods as it may', 'by its rules about other pods']
  - cause: daemon_pod_does_not_fit
    object: DaemonSet full/agent
    severity: critical
    says: ['node full-1 has 500m free: 100m short', 'priorityClassName']
    twin: DaemonSet drained/agent
