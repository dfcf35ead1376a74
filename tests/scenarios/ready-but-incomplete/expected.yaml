# One asked for Kourier and has none. The other uses Istio, so needs none, but
# owns a Deployment that is stuck.
stand_in: both resources' status
findings:
  - cause: ready_but_incomplete
    object: KnativeServing.operator.knative.dev team-functions/knative-serving
    twin: KnativeServing.operator.knative.dev mesh-functions/knative-serving
    subject: Service/kourier
    severity: critical
  - cause: image_not_found
    object: Deployment istio-functions/controller
    subject: controller
    twin: Deployment healthy/web
    severity: critical
    affects: [Deployment istio-functions/controller, KnativeServing.operator.knative.dev istio-functions/knative-serving]
    says: [says that it is Ready all the same]
