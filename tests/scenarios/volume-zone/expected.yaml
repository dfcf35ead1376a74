# The scheduler's message mostly counts full nodes, but no node at all is in the disk's zone.
lab: storage
stand_in: the nodes
findings:
  - cause: volume_out_of_reach
    object: PersistentVolumeClaim zonal/stranded
    severity: critical
    certainty: confirmed
    affects: [Deployment zonal/stranded]
    twin: PersistentVolumeClaim zonal/near
    says: ["zone-c, and there is no such node", 2 Insufficient cpu]
metrics:
  pod_pending_seconds{namespace="zonal",workload="stranded",stage="volume"}: [5, 3600]
survives_without_events: true
