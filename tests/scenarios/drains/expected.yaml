# A real drain moves a pair of pods one by one, and hangs on two others. A second node is only cordoned.
lab: work
stand_in: the nodes
survives_without_events: true
findings:
  - cause: budget_blocks_drain
    object: PodDisruptionBudget draining/single
    severity: warning
    certainty: confirmed
    affects: [Node draining-1]
    says: ["with minAvailable 1, it needs every replica of Deployment draining/single", --replicas=2]
    twin: PodDisruptionBudget draining/pair
  - cause: budget_blocks_drain
    object: PodDisruptionBudget draining/doubled-too
    severity: warning
    says: [budget doubled also covers a pod]
  - cause: budget_allows_no_eviction
    object: PodDisruptionBudget draining/rigid
    severity: info
    twin: PodDisruptionBudget draining/pair
