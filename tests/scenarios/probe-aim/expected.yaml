# Both serve plain HTTP on the port that they declare. One probe speaks HTTPS, and the other calls another port.
lab: running
fix: true
findings:
  - cause: probe_misconfigured
    object: Deployment aim/scheme
    subject: scheme
    severity: critical
    twin: Deployment well/web
    says: [speaks HTTPS to a plaintext port]
  - cause: readiness_probe_failing
    object: Deployment aim/port
    subject: port
    severity: critical
    twin: Deployment well/web
    says: ["port 80, which it does not declare", answer on port 8080]
when_blind:
  - {cause: readiness_probe_failing, object: Deployment aim/scheme, subject: scheme, severity: critical}
