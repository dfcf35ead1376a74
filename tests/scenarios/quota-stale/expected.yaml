# The quota says that it is nearly used up, in a namespace with no pods.
lab: scheduling
stand_in: a policy keeps the quota controller from recounting
fix: true
survives_without_events: true
findings:
  - cause: quota_usage_stale
    object: ResourceQuota stale/compute
    severity: critical
    affects: [Deployment stale/app]
    says: ['says that 1000Mi of 1Gi is used, but the pods that exist use 0', 'Do not raise it']
    twin: ResourceQuota scoped/reserved
when_blind:
  - {cause: quota_exceeded, object: ResourceQuota stale/compute, subject: requests.memory, severity: critical}
