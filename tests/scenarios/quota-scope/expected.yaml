# The lab's API server admits the class `reserved` only under a quota for it.
lab: scheduling
fix: true
survives_without_events: true
findings:
  - cause: quota_scope_missing
    object: ResourceQuota unscoped/reserved-pods
    severity: critical
    affects: [Deployment unscoped/agent]
    twin: Deployment scoped/agent
metrics:
  quota_headroom_pods{namespace="scoped",workload="agent",resourcequota="reserved",resource="pods"}: [4, 4]
