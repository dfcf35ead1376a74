# Finalizers whose controller is gone: on a pod, on a claim, and on an object in a namespace. The twins were never deleted.
lab: storage
fix: true
findings:
  - cause: finalizer_stuck
    object: StatefulSet finalized/db
    subject: example.com/drain
    severity: critical
    certainty: confirmed
    affects: [StatefulSet finalized/db]
    twin: Deployment mounts/trainer
    says: [stays behind]
  - cause: finalizer_stuck
    object: PersistentVolumeClaim finalized/old
    subject: example.com/backup
    severity: warning
    twin: PersistentVolumeClaim finalized/kept
  - cause: finalizer_stuck
    object: Namespace retired
    severity: warning
    twin: Namespace finalized
    says: [finalizer example.com/bucket from its configmaps]
survives_without_events: true
