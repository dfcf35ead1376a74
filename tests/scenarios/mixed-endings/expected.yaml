# Every other run crashes at once. The rest start more slowly than the liveness probe allows. It is one finding
# throughout.
lab: running
findings:
  - cause: liveness_probe_failing
    object: Deployment mixed/ledger
    subject: ledger
    severity: critical
    twin: Deployment well/web
    says: [the connection is refused, add a startup probe]
# If the killing stopped, the readiness probe would be what is left.
when_blind:
  - {cause: readiness_probe_failing, object: Deployment mixed/ledger, subject: ledger, severity: critical}
