# The request is below the namespace's minimum.
findings:
  - cause: limit_range_refuses
    object: Deployment tiny/solver
    subject: memory
    severity: critical
    says: ["with 64Mi memory: a LimitRange's minimum is 128Mi"]
