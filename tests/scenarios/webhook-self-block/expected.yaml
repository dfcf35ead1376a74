# The webhook refuses the pods that would serve it: a cycle, which is one finding.
fix: true
findings:
  - cause: webhook_orphaned
    object: Service mesh/injector
    severity: critical
    twin: Service installing/hook
    certainty: confirmed
    affects: [Deployment mesh/injector, MutatingWebhookConfiguration injector.mesh.example]
    says: [They block their own backend, kubectl delete mutatingwebhookconfiguration/injector.mesh.example]
