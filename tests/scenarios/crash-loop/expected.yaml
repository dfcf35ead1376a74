# It exits cleanly by itself, after just as long as its liveness probe would take to kill it. That probe passes.
findings:
  - cause: unexplained
    object: Deployment billing/worker
    severity: critical
    says: [keeps restarting, exit code 0]
