# A zone whose only node is set aside still counts, unless the constraint says otherwise.
lab: scheduling
stand_in: the nodes
survives_without_events: true
findings:
  - cause: spread_unmet
    object: Deployment spread/strict
    subject: topology.kubernetes.io/zone
    severity: warning
    says: ['no node in zone-y can take', '0 in zone-y and 1 in zone-x']
    twin: Deployment spread/lenient
  - cause: spread_unmet
    object: Deployment spread/racks
    subject: example.com/rack
    severity: critical
    says: ['its nodes have no label example.com/rack']
