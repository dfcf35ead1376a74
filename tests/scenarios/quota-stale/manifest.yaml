{apiVersion: v1, kind: Namespace, metadata: {name: stale}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: stale}
spec:
  hard: {requests.memory: 1Gi}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: frozen-quota, labels: {step: later}}
spec:
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: stale}}
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [resourcequotas/status]}]
  validations: [{expression: "oldObject.status.?used[?'requests.memory'].orValue('') != '1000Mi'", message: frozen}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: frozen-quota, labels: {step: later}}
spec: {policyName: frozen-quota, validationActions: [Deny]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: stale, labels: {step: later}}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {memory: 64Mi}}}]
