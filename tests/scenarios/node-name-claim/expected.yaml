# Both pods want one node and a claim that binds late. Only the one with `nodeName` passes the scheduler by.
lab: storage
fix: true
findings:
  - cause: claim_needs_scheduler
    object: Deployment pinned-disks/cache
    subject: cache
    severity: critical
    certainty: confirmed
    twin: Deployment pinned-disks/spool
    says: [WaitForFirstConsumer, kubernetes.io/hostname]
survives_without_events: true
