# Another namespace has a quota of the same name.
stand_in: the operator, which is really refused
demo: true
fix: true
needs_logs_or_taps: true
findings:
  - cause: quota_exceeded
    object: ResourceQuota knative-serving-ingress/loadbalancer-quota
    subject: services.loadbalancers
    severity: critical
    certainty: confirmed
    affects: [Deployment knative-operator/operator, KnativeServing.operator.knative.dev knative-serving/knative-serving]
    says: [allows no services.loadbalancers, cannot create Service kourier, says Ready all the same, deliberate ban, ClusterIP]
when_blind:
  - cause: ready_but_incomplete
    object: KnativeServing.operator.knative.dev knative-serving/knative-serving
    subject: Service/kourier
    severity: critical
