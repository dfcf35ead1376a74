version: 1
expectations:
  - group: operator.knative.dev
    kind: KnativeServing
    produces:
      - kind: Deployment
        name: unwanted
        unless:
          - namespaceExists: "{namespace}"
      - kind: Service
        name: "{name}-gateway"
        namespaces: ["{namespace}-ingress", "{namespace}"]
        when:
          - enabled: spec.ingress.kourier.enabled
          - namespaceExists: "{namespace}-ingress"
        unless:
          - enabled: spec.ingress.istio.enabled
        quota: [services.loadbalancers]
        workaround: Or share a gateway
  - group: db.example.com
    kind: Cluster
