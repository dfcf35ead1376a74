# The PersistentVolume was removed by hand, finalizer and all.
demo: true
fix: true
findings:
  - cause: volume_gone
    object: PersistentVolumeClaim kafka/data-zookeeper-0
    severity: critical
    twin: PersistentVolumeClaim healthy/data-db-0
    certainty: confirmed
    affects: [StatefulSet kafka/zookeeper]
    says: [Its data is lost, delete pvc/data-zookeeper-0, delete pod/zookeeper-0]
    never_says: [could not bind]
metrics:
  pvc_unbound_seconds{namespace="kafka",persistentvolumeclaim="data-zookeeper-0"}: [1, 3600]
survives_without_events: true
