# A revision that has scaled to zero is Ready, and only its Active condition is false.
customResources:
  - group: serving.knative.dev
    kind: Service
    plural: services
    operator: &operator ["app.kubernetes.io/name=knative-serving,app.kubernetes.io/component=controller"]
    signs: &gradual-rollout [{means: resting, condition: Ready, is: [Unknown], reason: [RolloutInProgress]}]
    parts: {label: serving.knative.dev/service, onlyIf: [Revision, Deploying, "Ready=Unknown"]}
    messages: &messages
      - has: [Unable to fetch image]
        and: [MANIFEST_UNKNOWN, NAME_UNKNOWN, 404 Not Found]
        says: its image does not exist
        fix: Correct the image's name, or push it
      - has: [Unable to fetch image]
        and: [UNAUTHORIZED, DENIED, "401 ", "403 "]
        says: the registry denies access to its image
        fix: Correct the image's name, or give it imagePullSecrets
      - has: [Container failed with]
        says: its container exits
      - has: [ProgressDeadlineExceeded, Initial scale was never achieved]
        says: its pods did not become ready in time
      - has: [IngressNotConfigured, Waiting for load balancer to be ready]
        says: Knative's networking layer has not taken up its route
        fix: See that the ingress that config-network names, such as Kourier or Istio, is installed and runs
      - has: [referenced in traffic not found]
        says: its traffic names a revision or a configuration that does not exist
        fix: Correct spec.traffic
    steps:
      - {text: See its revisions and routes, command: "{kubectl} get revisions.serving.knative.dev,routes.serving.knative.dev"}

  - {group: serving.knative.dev, kind: Configuration, plural: configurations, role: part, operator: *operator, messages: *messages}

  - group: serving.knative.dev
    kind: Route
    plural: routes
    role: part
    operator: *operator
    signs: *gradual-rollout
    needs:
      - {at: spec.traffic, nameKey: configurationName, kinds: [Configuration], onlyIf: [RevisionMissing]}
    messages: *messages

  - {group: serving.knative.dev, kind: Revision, plural: revisions, role: attempt, operator: *operator, messages: *messages}

  # Knative's own workings, which a dump may hold. At rest, some of them are not Ready.
  - {group: autoscaling.internal.knative.dev, kind: PodAutoscaler, role: ignored}
  - {group: autoscaling.internal.knative.dev, kind: Metric, role: ignored}
  - {group: networking.internal.knative.dev, kind: ServerlessService, role: ignored}
  - {group: networking.internal.knative.dev, kind: Ingress, role: ignored}
