# One ServiceAccount that two workloads need.
lab: scheduling
fix: true
survives_without_events: true
findings:
  - cause: service_account_missing
    object: ServiceAccount accounts/writer
    severity: critical
    affects: [Deployment accounts/api, Deployment accounts/worker]
    twin: Deployment accounts/reader
