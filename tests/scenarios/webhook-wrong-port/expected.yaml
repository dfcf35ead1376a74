# The webhook names the pod's port, and not the Service's.
lab: services
fix: true
findings:
  - cause: webhook_wrong_port
    object: Service misdialled/hook
    severity: critical
    certainty: confirmed
    affects: [ValidatingWebhookConfiguration hook.misdialled.example, Deployment misdialled-apps/web]
    twin: Service guarded/hook
    says: [they call port 8443, fails closed]
survives_without_events: true
