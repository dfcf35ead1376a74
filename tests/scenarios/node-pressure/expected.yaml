# One of two replicas is evicted, and so is each pod that replaces it.
lab: running
survives_without_events: true
stand_in: the node and its evictions
findings:
  - cause: node_under_pressure
    object: Node tight-1
    severity: warning
    affects: [Deployment pressure/search]
    twin: DaemonSet well/agent
    says: [short of memory]
