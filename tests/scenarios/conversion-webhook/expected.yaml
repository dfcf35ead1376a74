# Deleting the CRD would delete its objects, so that must never be the advice.
fix: true
findings:
  - cause: webhook_orphaned
    object: Service tenants/converter
    severity: critical
    twin: Service guarded/hook
    affects: [CustomResourceDefinition tenants.tenants.example]
    never_says: [kubectl delete]
metrics:
  orphaned_webhook_info{kind="CustomResourceDefinition",name="tenants.tenants.example"}: [1, 1]
