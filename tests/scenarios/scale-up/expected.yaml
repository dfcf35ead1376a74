# A rollout's extra pod waits while a node is added.
stand_in: the node, and the autoscaler's event
findings:
  - cause: scale_up_in_progress
    object: Deployment deploys/auth
    twin: Deployment full/resident
    severity: info
    says: [Insufficient cpu]
metrics:
  pod_pending_seconds{namespace="deploys",workload="auth",stage="new_node"}: [1, 3600]
an_hour_later:
  - cause: scale_up_failed
    object: Deployment deploys/auth
    twin: Deployment full/resident
    severity: warning
    says: [overdue]
when_blind:
  - {cause: nodes_full, object: Deployment deploys/auth, severity: warning}
