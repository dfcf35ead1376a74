# `strategy: Recreate` cannot help two replicas.
stand_in: the nodes and the disk
fix: true
findings:
  - cause: rwo_claim_shared
    object: PersistentVolumeClaim media/library
    severity: warning
    twin: PersistentVolumeClaim wiki/files
    affects: [Deployment media/player]
    never_says: [Recreate]
survives_without_events: true
