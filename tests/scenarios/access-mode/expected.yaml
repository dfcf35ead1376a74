stand_in: the node, and the provisioner with its refusal
fix: true
findings:
  - cause: access_mode_unsupported
    object: PersistentVolumeClaim catalog/mongo-data
    subject: ReadWriteMany
    severity: critical
    twin: PersistentVolumeClaim dense/first
    certainty: confirmed
    affects: [Deployment catalog/mongo]
    says: [StorageClass block]
