# A reinstall made the claim again. Its retained volume remembers the old one, and its class is only a name.
lab: storage
stand_in: the node
fix: true
findings:
  - cause: volume_released
    object: PersistentVolume reinstalled-data
    severity: critical
    certainty: confirmed
    affects: [PersistentVolumeClaim reinstalled/data, Deployment reinstalled/db]
    twin: PersistentVolume records-large
    says: [with the data that is on it]
when_blind:
  - {cause: storage_class_missing, object: StorageClass kept, severity: critical}
survives_without_events: true
