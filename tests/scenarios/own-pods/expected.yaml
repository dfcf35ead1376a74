# Two replicas on two nodes, one to a node. One Deployment is in a rollout, one has it ahead, and two are safe from it.
lab: scheduling
stand_in: the nodes
fix: true
survives_without_events: true
findings:
  - cause: rollout_blocked_by_own_pods
    object: Deployment rolling/stuck
    severity: warning
    says: ['"maxSurge":0']
    twin: Deployment rolling/in-place
  - cause: own_pods_rollout_at_risk
    object: Deployment rolling/next
    severity: info
    says: ['host port 9000']
    twin: Deployment rolling/by-revision
when_blind:
  - {cause: anti_affinity_unmet, object: Deployment rolling/stuck, subject: kubernetes.io/hostname, severity: warning}
