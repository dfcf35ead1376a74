# The PersistentVolume hangs in Terminating. The pod still runs, and a new claim would find no class.
findings:
  - cause: volume_gone
    object: PersistentVolumeClaim queue/data-broker-0
    severity: info
    twin: PersistentVolumeClaim healthy/data-db-0
    says: [is being deleted, copy the data out, "A new claim could not bind: StorageClass gp2 does not exist"]
metrics:
  pvc_unbound_seconds{namespace="queue",persistentvolumeclaim="data-broker-0",storageclass="gp2"}: [1, 3600]
survives_without_events: true
