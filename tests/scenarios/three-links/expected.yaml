# A missing class keeps a webhook's pod Pending, so that another team's Deployment gets no pods.
demo: true
fix: true
findings:
  - cause: storage_class_missing
    object: StorageClass gp3
    severity: critical
    twin: Service guarded/hook
    certainty: confirmed
    affects:
      - PersistentVolumeClaim policy/rules
      - Deployment policy/gate
      - ValidatingWebhookConfiguration gate.policy.example
      - Deployment shop/checkout
    says: [standard (default), "As a result: Deployment shop/checkout cannot create pods"]
metrics:
  pvc_unbound_seconds{namespace="policy",persistentvolumeclaim="rules",storageclass="gp3"}: [5, 3600]
  pod_pending_seconds{namespace="policy",workload="gate",stage="volume"}: [5, 3600]
  affected_workload_info{cause="storage_class_missing",namespace="shop",workload="checkout"}: [1, 1]
