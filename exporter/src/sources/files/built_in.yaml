version: 1
expectations:
  - group: operator.knative.dev
    kind: KnativeServing
    produces:
      - kind: Service
        name: kourier
        # OpenShift, the upstream operator, and plain manifests.
        namespaces: ["{namespace}-ingress", "{namespace}", kourier-system]
        when:
          - enabled: spec.ingress.kourier.enabled
          # OpenShift uses Kourier without being asked to.
          - namespaceExists: "{namespace}-ingress"
        unless:
          - enabled: spec.ingress.istio.enabled
          - enabled: spec.ingress.contour.enabled
          - enabled: spec.ingress.gateway-api.enabled
        quota: [services.loadbalancers, services.nodeports, services, count/services]
        workaround: Or do without a load balancer, by setting spec.ingress.kourier.service-type to ClusterIP
