# The backend is ready, and no answer ever comes back, as behind a firewall.
lab: services
findings:
  - cause: webhook_unreachable
    object: Service walled/hook
    severity: critical
    certainty: confirmed
    affects: [ValidatingWebhookConfiguration slow.walled.example, Deployment walled-apps/web]
    twin: Service guarded/hook
    says: [pod port 8443, 10250, until failurePolicy is Fail again]
