# The request is within a node's allocatable, but not beside the daemon pods that every node has.
lab: scheduling
stand_in: the node, and Karpenter's event
survives_without_events: true
findings:
  - cause: pod_too_big
    object: Deployment pool/solver
    subject: cpu
    severity: critical
    says: ['beside its daemon pods is 1500m', 'no instance type has enough resources']
    twin: Deployment full/resident
