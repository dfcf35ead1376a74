# A claim was deleted under a running pod. In a deleted namespace, the kubelet cannot stop a pod.
lab: storage
stand_in: the node and its kubelet
fix: true
findings:
  - cause: claim_deleted_in_use
    object: PersistentVolumeClaim lingering/notes
    severity: warning
    twin: PersistentVolumeClaim finalized/kept
    says: [Pod lingering/notebook still uses it, Its data is lost]
  - cause: pod_not_stopping
    object: Pod torn-down/reader
    severity: warning
    certainty: likely
    affects: [Namespace torn-down, Pod torn-down/reader]
    twin: Pod lingering/notebook
    says: [can corrupt their data]
survives_without_events: true
