# The scheduler's message has no taint's name, and its only other word is of a lack of GPUs.
# A second pool's one node reports disk pressure, which is not to be tolerated.
lab: scheduling
stand_in: the nodes
survives_without_events: true
findings:
  - cause: taint_not_tolerated
    object: Deployment tainted/notebook
    subject: dedicated
    severity: critical
    says: ['dedicated=ml:NoSchedule', 'node tainted-gpu']
    twin: Deployment tainted/trainer
  - cause: taint_not_tolerated
    object: Node tainted-disk
    subject: node.kubernetes.io/disk-pressure
    severity: critical
    affects: [Deployment tainted/logs]
    never_says: ['add the toleration']
when_blind:
  - {cause: nodes_full, object: Deployment tainted/notebook, severity: critical}
