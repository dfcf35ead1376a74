# Two workloads name a scheduler that was never installed, and a third waits behind a gate.
lab: scheduling
stand_in: the nodes
survives_without_events: true
findings:
  - cause: scheduler_absent
    object: Scheduler volcano
    severity: critical
    certainty: likely
    affects: [Deployment unseen/gang, StatefulSet unseen/workers]
    twin: Deployment unseen/ordinary
an_hour_later:
  - cause: scheduler_absent
    object: Scheduler volcano
    severity: critical
  - cause: scheduling_gate_stuck
    object: Deployment unseen/gated
    subject: example.com/approval
    severity: critical
    twin: Job queued/nightly
