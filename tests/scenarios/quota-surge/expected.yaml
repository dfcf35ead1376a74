# Both have room for no more pods, once the init container is counted, but only one needs an extra pod to roll out.
lab: scheduling
stand_in: the node
fix: true
survives_without_events: true
findings:
  - cause: quota_rollout_at_risk
    object: Deployment surge/api
    subject: compute
    severity: info
    says: ['1100m of 1450m is used, and each pod takes 500m', 'to 1600m', 'down during each rollout']
    twin: Deployment surge/worker
metrics:
  quota_headroom_pods{namespace="surge",workload="api"}: [0, 0]
  quota_headroom_pods{namespace="surge",workload="small",resource="requests.cpu"}: [3, 3]
