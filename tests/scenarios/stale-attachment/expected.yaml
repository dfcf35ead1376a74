# The node was deleted, and the driver cannot detach the disk from a machine that it does not find.
lab: storage
stand_in: the nodes, and the attacher with its finalizer and its error
fix: true
findings:
  - cause: volume_attachment_stale
    object: VolumeAttachment csi-12417e7b856a0425b3190a0ab69de96715e8296460efae397bcaab0639f8823f
    severity: critical
    certainty: confirmed
    affects: [Deployment failover/db]
    twin: Deployment dense/first
    says: ["node failover-1, which no longer exists", the data is destroyed]
when_blind:
  - {cause: volume_mount_failed, object: PersistentVolumeClaim failover/data, severity: critical}
survives_without_events: true
