# Nothing ever listens. The liveness probe is the same, but never gets its turn.
findings:
  - cause: startup_probe_failing
    object: Deployment metadata/api
    subject: api
    severity: critical
    twin: Deployment healthy/web
    says: [the connection is refused]
