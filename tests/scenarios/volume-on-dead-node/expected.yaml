# A node goes down with a disk attached. The replacement pod waits for that disk on a healthy node, which is the dead one's fault.
lab: storage
stand_in: the nodes and the disk
findings:
  - cause: node_down
    object: Node outage-1
    severity: critical
    affects: [Deployment outage/db]
    twin: Node outage-2
    says: [has a pod that waits for a volume, out-of-service]
survives_without_events: true
