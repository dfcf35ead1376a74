# A database loses a variable and crashes. Three of its five callers stay ready, and two do not.
lab: traffic
fix: true
findings:
  - cause: container_crashing
    object: Deployment dead-database/db
    subject: db
    severity: critical
    affects:
      - Deployment dead-database/db
      - Deployment dead-database/accounts
      - Deployment dead-database/invoices
      - Deployment dead-database/orders
      - Deployment dead-database/reports
      - Deployment dead-database/search
    says: [DATA_DIR]
needs_logs_or_taps: true
when_blind:
  - {cause: readiness_probe_failing, object: Deployment dead-database/accounts, subject: accounts, severity: critical}
  - {cause: readiness_probe_failing, object: Deployment dead-database/search, subject: search, severity: critical}
