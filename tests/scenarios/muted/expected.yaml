# A workload mutes one cause, and a namespace all. A missing class that also hurts another team is not muted by one
# of them, and a misspelt cause mutes nothing.
lab: scheduling
survives_without_events: true
findings:
  - cause: node_selector_unmatched
    object: Deployment parked/spare
    severity: info
  - cause: node_selector_unmatched
    object: Deployment playground/toy
    severity: info
  - cause: node_selector_unmatched
    object: Deployment parked/typo
    severity: critical
    says: ['names node_selector_unmached, which is not a cause']
  - cause: runtime_class_missing
    object: RuntimeClass kata
    severity: critical
    affects: [Deployment parked/vm, Deployment playground/vm]
metrics:
  affected_workload_info{workload="spare",severity="info",muted="true"}: [1, 1]
  affected_workload_info{workload="typo",muted="true"}: null
when_blind:
  - {cause: node_selector_unmatched, object: Deployment playground/toy, severity: critical}
  - {cause: node_selector_unmatched, object: Deployment parked/spare, severity: critical}
