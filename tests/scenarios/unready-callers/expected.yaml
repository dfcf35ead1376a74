# A broker never passes its startup probe. Two callers, one in another namespace, are unready. The twin is ready.
lab: services
findings:
  - cause: startup_probe_failing
    object: StatefulSet workflow/broker
    subject: broker
    severity: critical
    certainty: likely
    affects: [StatefulSet workflow/broker, Deployment workflow/gateway, Deployment workflow-ui/operate]
    twin: Deployment workflow-ui/docs
    says: ["Probably as a result: Container gateway", its settings name Service workflow/broker]
when_blind:
  - {cause: readiness_probe_failing, object: Deployment workflow/gateway, subject: gateway, severity: critical}
  - {cause: readiness_probe_failing, object: Deployment workflow-ui/operate, subject: operate, severity: critical}
