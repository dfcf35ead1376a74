{apiVersion: v1, kind: Namespace, metadata: {name: misdialled}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: misdialled-apps}}
---
apiVersion: v1
kind: Service
metadata: {name: hook, namespace: misdialled}
spec: {selector: {app: hook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hook, namespace: misdialled}
spec:
  selector: {matchLabels: {app: hook}}
  template:
    metadata: {labels: {app: hook}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: hook
          image: lab.invalid/busybox:1
          command: [nc, -ll, -p, "8443", -e, nc, 10.99.0.1, "8451"]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: hook.misdialled.example}
webhooks:
  - name: hook.misdialled.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 10
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: misdialled-apps}}
    clientConfig: {service: {namespace: misdialled, name: hook, port: 8443}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: misdialled-apps, labels: {step: later}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: web, image: "lab.invalid/busybox:1"}
