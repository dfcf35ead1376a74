{apiVersion: v1, kind: Namespace, metadata: {name: walled}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: walled-apps}}
---
apiVersion: v1
kind: Service
metadata: {name: hook, namespace: walled}
spec: {selector: {app: hook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hook, namespace: walled}
spec:
  selector: {matchLabels: {app: hook}}
  template:
    metadata: {labels: {app: hook}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: hook
          image: lab.invalid/busybox:1
          command: [nc, -ll, -p, "8443", -e, sleep, "10"]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: slow.walled.example}
webhooks:
  - name: slow.walled.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 2
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: walled-apps}}
    clientConfig: {service: {namespace: walled, name: hook}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: walled-apps, labels: {step: later}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: web, image: "lab.invalid/busybox:1"}
