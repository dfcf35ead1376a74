# The pods' own fields show why they cannot become ready.
lab: running
survives_without_events: true
findings:
  - cause: readiness_gate_unmet
    object: Deployment unready/gated
    severity: critical
    twin: Deployment well/gated
    says: [Readiness gate lab.invalid/registered]
  - cause: probe_misconfigured
    object: Deployment unready/misnamed
    subject: misnamed
    severity: critical
    twin: Deployment well/web
    says: [names a port that the pod does not declare]
