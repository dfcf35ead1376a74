# Two of four pods fit.
demo: true
fix: true
findings:
  - cause: quota_exceeded
    object: ResourceQuota render/compute
    twin: ResourceQuota healthy/tight
    subject: requests.memory
    severity: warning
    certainty: confirmed
    affects: [Deployment render/renderer]
    says: [80Mi of 100Mi is used, '{"requests.memory":"160Mi"}']
metrics:
  quota_headroom_ratio{namespace="render",quota_kind="ResourceQuota",resource="requests.memory"}: [0.2, 0.2]
