# Paths that the node does not have, in a pod and behind a claim.
lab: storage
findings:
  - cause: volume_mount_failed
    object: Deployment mounts/ranker
    subject: models
    severity: critical
    certainty: confirmed
    twin: Deployment mounts/trainer
    says: [cannot be mounted, hostPath type check failed]
  - cause: volume_mount_failed
    object: PersistentVolumeClaim mounts/logs
    severity: critical
    affects: [Deployment mounts/shipper]
    twin: PersistentVolumeClaim pinned-disks/spool
