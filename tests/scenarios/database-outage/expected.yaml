# A caller is well until its database is scaled to zero. It then crashes, is ready during each run, and is deleted.
lab: services
fix: true
findings:
  - cause: service_scaled_to_zero
    object: Deployment outage/db
    severity: critical
    certainty: likely
    affects: [Service outage/db, Deployment outage/orders]
    twin: Service mislabelled/spare
    says: [scaled to zero]
when_blind:
  - {cause: container_crashing, object: Deployment outage/orders, subject: orders, severity: critical}
