# Several classes and no default. The twin names its class.
lab: storage
stand_in: the node and the provisioner
fix: true
findings:
  - cause: no_default_storage_class
    object: StorageClass (default)
    severity: critical
    certainty: confirmed
    affects: [PersistentVolumeClaim invoices/data, Deployment invoices/db]
    twin: PersistentVolumeClaim invoices/named
    says: [none is marked as the default]
survives_without_events: true
