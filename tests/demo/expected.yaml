# What `kubecause demo` has besides the scenarios that say `demo: true`: a Helm upgrade that loses a variable, a Service
# that is edited to a wrong port, a probe that fails now and then, a wait for a node, and a team for each namespace.
stand_in: the node, and the autoscaler's event
findings:
  - cause: container_crashing
    object: Deployment payments/api
    subject: api
    severity: warning
    certainty: confirmed
    says: [DATABASE_URL is not set, (by helm) removed env DATABASE_URL, from 2.13.0 to 2.14.0]
  - cause: service_wrong_target_port
    object: Service catalog/products
    subject: "80"
    severity: warning
    affects: [Deployment storefront/web]
    says: [targetPort 8000, serve port 8080]
  - {cause: scale_up_in_progress, object: Deployment identity/auth, severity: info}
metrics:
  probe_failure_ratio{namespace="storefront",workload="cache",probe="readiness",method="kubelet"}: [0.2, 0.3]
  pod_pending_seconds{namespace="identity",workload="auth",stage="new_node"}: [1, 3600]
