# Both are healthy, and the one with `strategy: Recreate` will stay so.
stand_in: the nodes and the disks
fix: true
findings:
  - cause: rwo_rollout_at_risk
    object: Deployment wiki/wiki
    subject: pages
    severity: info
    twin: Deployment wiki/uploads
survives_without_events: true
