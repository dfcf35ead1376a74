# The certificate and the caBundle were renewed, and the server goes on with the one that it started with.
lab: services
fix: true
findings:
  - cause: webhook_certificate_invalid
    object: Service renewed/hook
    severity: critical
    certainty: confirmed
    affects: [ValidatingWebhookConfiguration hook.renewed.example, Deployment renewed-apps/web]
    twin: Service guarded/hook
    says: [their caBundle disagree, rollout restart deployment/hook]
