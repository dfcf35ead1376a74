{apiVersion: v1, kind: Namespace, metadata: {name: renewed}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: renewed-apps}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: server, namespace: renewed}
data: {port: "8452"}
---
apiVersion: v1
kind: Service
metadata: {name: hook, namespace: renewed}
spec: {selector: {app: hook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hook, namespace: renewed}
spec:
  selector: {matchLabels: {app: hook}}
  template:
    metadata: {labels: {app: hook}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: hook
          image: lab.invalid/busybox:1
          command: [nc, -ll, -p, "8443", -e, nc, 10.99.0.1, $(PORT)]
          env: [{name: PORT, valueFrom: {configMapKeyRef: {name: server, key: port}}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: hook.renewed.example}
webhooks:
  - name: hook.renewed.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 10
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: renewed-apps}}
    clientConfig: {service: {namespace: renewed, name: hook}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: renewed-apps, labels: {step: later}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: web, image: "lab.invalid/busybox:1"}
