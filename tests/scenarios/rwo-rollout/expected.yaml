# Each node takes one pod, so the second deploy lands on the other.
stand_in: the nodes and the disk
fix: true
findings:
  - cause: rwo_rollout_deadlock
    object: Deployment orders/mongo
    subject: mongo-data
    severity: warning
    twin: Deployment wiki/uploads
    certainty: confirmed
    says: [old pod mongo-, on node disks-, "strategy: Recreate"]
survives_without_events: true
