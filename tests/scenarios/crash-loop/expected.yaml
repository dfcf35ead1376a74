# It exits cleanly by itself, after just as long as its liveness probe would take to kill it. That probe passes.
findings:
  - cause: container_crashing
    object: Deployment billing/worker
    subject: worker
    severity: critical
    twin: Deployment healthy/web
    says: [keeps exiting, exit code 0]
