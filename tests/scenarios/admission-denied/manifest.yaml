{apiVersion: v1, kind: Namespace, metadata: {name: ruled}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: team-label}
spec:
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ruled}}
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations: [{expression: "has(object.metadata.labels) && 'team' in object.metadata.labels", message: "set a team label, or exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: team-label}
spec: {policyName: team-label, validationActions: [Deny]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: images.ruled.example}
webhooks:
  - name: images.ruled.example
    admissionReviewVersions: [v1]
    sideEffects: None
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ruled}}
    objectSelector: {matchLabels: {team: shadow}}
    clientConfig: {url: "https://10.99.0.1:8451"}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: labelled, namespace: ruled, labels: {step: later}}
spec:
  selector: {matchLabels: {app: labelled}}
  template:
    metadata: {labels: {app: labelled, team: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unlabelled, namespace: ruled, labels: {step: later}}
spec:
  selector: {matchLabels: {app: unlabelled}}
  template:
    metadata: {labels: {app: unlabelled}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unsigned, namespace: ruled, labels: {step: later}}
spec:
  selector: {matchLabels: {app: unsigned}}
  template:
    metadata: {labels: {app: unsigned, team: shadow}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
