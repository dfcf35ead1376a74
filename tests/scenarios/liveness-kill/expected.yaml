# The process answers its probes with errors and exits cleanly when it is killed, so it never looks like a crash.
demo: true
findings:
  - cause: liveness_probe_failing
    object: Deployment serving/activator
    subject: activator
    severity: critical
    twin: Deployment healthy/web
    says: [HTTP 500, exit code 0, reports itself unhealthy, --previous]
    never_says: [may contribute]
metrics:
  probe_failure_ratio{namespace="serving",container="activator",probe="liveness",method="kubelet"}: [1, 1]
  probe_failure_ratio{namespace="serving",container="activator",probe="readiness",method="kubelet"}: [1, 1]
# If the killing stopped, the readiness probe would be what is left.
an_hour_later:
  - {cause: readiness_probe_failing, object: Deployment serving/activator, subject: activator, severity: critical}
