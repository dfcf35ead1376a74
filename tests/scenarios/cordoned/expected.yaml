# One node is full, and the one with room was never uncordoned. Daemon pods run there all the same.
lab: scheduling
stand_in: the nodes
fix: true
survives_without_events: true
findings:
  - cause: node_cordoned
    object: Node drained-2
    severity: warning
    affects: [Deployment drained/web]
    says: ['kubectl uncordon node/drained-2']
    twin: DaemonSet drained/agent
