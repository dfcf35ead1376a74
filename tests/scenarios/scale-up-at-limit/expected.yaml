# The larger count in its message is not the cause.
stand_in: the node, and the autoscaler's event
findings:
  - cause: scale_up_at_limit
    object: Deployment batch/encoder
    twin: Deployment full/resident
    severity: warning
    says: [at its maximum]
when_blind:
  - {cause: nodes_full, object: Deployment batch/encoder, severity: warning}
