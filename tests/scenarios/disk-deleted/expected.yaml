# The claim and the volume both say Bound.
stand_in: the node, and the attacher with its error
fix: true
findings:
  - cause: volume_gone
    object: PersistentVolumeClaim ledger/data-db-0
    severity: critical
    twin: PersistentVolumeClaim dense/first
    certainty: likely
    affects: [StatefulSet ledger/db]
    says: [a disk that does not exist, Check with the storage provider, Its data is lost]
survives_without_events: true
