# The quota has been raised since the last refusal.
lab: scheduling
stand_in: a controller in its longest back-off
findings:
  - cause: controller_backing_off
    object: Job raised/report
    severity: info
    says: [quota compute has room now]
    twin: Job healthy/once
# Without the quota, the last refusal is all that is known.
when_blind:
  - {cause: quota_exceeded, object: ResourceQuota raised/compute, subject: pods, severity: warning}
