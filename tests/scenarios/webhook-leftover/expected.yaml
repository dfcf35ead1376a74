# An uninstall left three configurations and a Service behind. Nothing has been refused yet.
demo: true
fix: true
findings:
  - cause: webhook_orphaned
    object: Service functions/webhook
    severity: critical
    certainty: confirmed
    affects:
      - MutatingWebhookConfiguration webhook.functions.example
      - ValidatingWebhookConfiguration config.functions.example
      - ValidatingWebhookConfiguration validation.functions.example
    says:
      - routes.functions.example
      - "can block their own backend's return: they match the creation of configmaps"
      - kubectl delete mutatingwebhookconfiguration/webhook.functions.example
      - kubectl delete validatingwebhookconfiguration/config.functions.example
      - kubectl delete validatingwebhookconfiguration/validation.functions.example
metrics:
  orphaned_webhooks{failure_policy="Fail"}: [3, 99]
  orphaned_webhook_info{name="config.functions.example",service="webhook",reason="no_ready_endpoint"}: [1, 1]
