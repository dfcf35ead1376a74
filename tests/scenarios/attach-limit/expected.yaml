# The one node that suits both pods takes one disk.
lab: storage
stand_in: the node, its driver and the disks
findings:
  - cause: volume_attach_limit
    object: Deployment dense/second
    severity: critical
    certainty: confirmed
    twin: Deployment dense/first
    says: [Node dense-1 has 1 of the 1 disks]
survives_without_events: true
