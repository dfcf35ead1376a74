# An uninstall left three configurations and a Service behind. The next install fails, and only its log says so.
stand_in: the operator, which is really refused
needs_logs_or_taps: true
demo: true
fix: true
findings:
  - cause: webhook_orphaned
    object: Service functions/webhook
    severity: critical
    twin: Service guarded/hook
    certainty: confirmed
    affects:
      - Deployment functions/operator
      - MutatingWebhookConfiguration webhook.functions.example
      - ValidatingWebhookConfiguration config.functions.example
      - ValidatingWebhookConfiguration validation.functions.example
    says:
      - routes.functions.example
      - "can block their own backend's return: they match the creation of configmaps"
      - Deployment functions/operator logs that it cannot create
      - kubectl delete mutatingwebhookconfiguration/webhook.functions.example validatingwebhookconfiguration/config.functions.example validatingwebhookconfiguration/validation.functions.example
metrics:
  orphaned_webhooks{failure_policy="Fail"}: [3, 99]
  orphaned_webhook_info{name="config.functions.example",service="webhook",reason="no_ready_endpoint"}: [1, 1]
