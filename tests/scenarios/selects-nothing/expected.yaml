# Three Services select nothing. A pod needs one and an Ingress another. Nothing needs the twin.
lab: services
fix: true
findings:
  - cause: service_selects_nothing
    object: Service mislabelled/api
    severity: critical
    certainty: likely
    affects: [Deployment mislabelled/web]
    twin: Service mislabelled/spare
    says: [app=api-server, If it is meant for Deployment mislabelled/api]
  - cause: service_selects_nothing
    object: Service mislabelled/site
    severity: critical
    affects: [Ingress mislabelled/site]
    twin: Service mislabelled/spare
when_blind:
  - {cause: readiness_probe_failing, object: Deployment mislabelled/web, subject: web, severity: critical}
survives_without_events: true
