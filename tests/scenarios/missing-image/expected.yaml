# No cause covers this, so it is reported once, in Kubernetes' own words. The old version still serves.
findings:
  - cause: unexplained
    object: Deployment storefront/web
    severity: warning
    says: [waits for an image, ErrImageNeverPull]
metrics:
  pod_pending_seconds{namespace="storefront",workload="web",stage="image"}: [60, 3600]
