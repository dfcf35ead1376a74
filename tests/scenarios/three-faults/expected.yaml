# Each container of one pod has a fault of its own. Fixing one would not help the others.
lab: running
survives_without_events: true
findings:
  - cause: image_not_found
    object: Deployment several/shop
    subject: web
    severity: critical
    twin: Deployment well/web
    says: [pull policy is Never]
  - cause: config_missing
    object: Secret several/sync
    severity: critical
    twin: Deployment well/configured
    says: [does not exist]
  - cause: container_crashing
    object: Deployment several/shop
    subject: metrics
    severity: critical
    twin: Deployment well/web
    says: [exit code 3]
