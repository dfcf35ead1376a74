lab: scheduling
stand_in: the node
survives_without_events: true
findings:
  - cause: priority_class_missing
    object: PriorityClass business-critical
    severity: critical
    affects: [Deployment classes/urgent]
    twin: Deployment classes/right
  - cause: runtime_class_missing
    object: RuntimeClass gvisor
    severity: critical
    affects: [Deployment classes/sandboxed]
    twin: Deployment classes/right
