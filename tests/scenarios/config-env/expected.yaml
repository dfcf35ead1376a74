# One missing Secret stops two workloads, and another Secret lacks a key.
lab: running
survives_without_events: true
findings:
  - cause: config_missing
    object: Secret environment/tokens
    severity: critical
    affects: [Deployment environment/api, Deployment environment/worker]
    twin: Deployment well/configured
    says: [get secrets]
  - cause: config_key_missing
    object: Secret environment/db
    subject: password
    severity: critical
    affects: [Deployment environment/reports]
    twin: Deployment well/configured
    says: [has no key password]
