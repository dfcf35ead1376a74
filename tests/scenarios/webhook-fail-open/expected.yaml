# A missing Service blocks nothing here. The configuration's other webhook must survive the fix.
fix: true
findings:
  - cause: webhook_orphaned
    object: Service audit/gone
    severity: warning
    twin: Service guarded/hook
    says: [are being skipped, does not exist, keep the configuration's others]
    never_says: [kubectl delete]
metrics:
  orphaned_webhooks{failure_policy="Ignore"}: [1, 1]
  orphaned_webhook_info{webhook="labels.audit.example",reason="service_missing"}: [1, 1]
  orphaned_webhook_info{webhook="remote.audit.example"}: null
