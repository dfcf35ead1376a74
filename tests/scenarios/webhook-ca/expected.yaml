# Bundles that have expired, will soon, or are empty. Nothing has been refused, and the first webhook fails open.
lab: services
findings:
  - cause: webhook_certificate_invalid
    object: Service trust/expired
    severity: warning
    certainty: confirmed
    affects: [ValidatingWebhookConfiguration expired.trust.example]
    twin: Service guarded/hook
    says: [are being skipped, fails open, expired on]
  - cause: webhook_certificate_invalid
    object: Service trust/empty
    severity: warning
    certainty: likely
    twin: Service guarded/hook
    says: [holds no certificate]
  - cause: webhook_ca_expiring
    object: Service trust/expiring
    severity: info
    twin: Service guarded/hook
    says: [cannot be called after]
survives_without_events: true
