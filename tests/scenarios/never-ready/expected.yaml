# The process stays up, and the probe asks for a path that it does not serve.
findings:
  - cause: readiness_probe_failing
    object: Deployment search/indexer
    subject: indexer
    severity: critical
    twin: Deployment healthy/web
    says: [HTTP 404, "HTTP GET :8012/ready"]
