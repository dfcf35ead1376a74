# Each waits for the other before it turns ready, which is one finding.
lab: services
findings:
  - cause: readiness_probe_failing
    object: Deployment mutual/orders
    subject: orders
    severity: critical
    certainty: likely
    affects: [Deployment mutual/orders, Deployment mutual/stock]
    twin: Deployment workflow-ui/docs
    says: ["Probably as a result: Container stock"]
when_blind:
  - {cause: readiness_probe_failing, object: Deployment mutual/stock, subject: stock, severity: critical}
survives_without_events: true
