{apiVersion: v1, kind: Namespace, metadata: {name: trust}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hook, namespace: trust}
spec:
  selector: {matchLabels: {app: hook}}
  template:
    metadata: {labels: {app: hook}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: hook, image: "lab.invalid/busybox:1"}
---
apiVersion: v1
kind: Service
metadata: {name: expired, namespace: trust}
spec: {selector: {app: hook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: expired.trust.example, labels: {step: later}}
webhooks:
  - name: expired.trust.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 10
    clientConfig: {service: {namespace: trust, name: expired}}
    rules: [{apiGroups: [trust.example], apiVersions: ["*"], operations: [CREATE], resources: [reports]}]
---
apiVersion: v1
kind: Service
metadata: {name: expiring, namespace: trust}
spec: {selector: {app: hook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: expiring.trust.example, labels: {step: later}}
webhooks:
  - name: expiring.trust.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 10
    clientConfig: {service: {namespace: trust, name: expiring}}
    rules: [{apiGroups: [trust.example], apiVersions: ["*"], operations: [CREATE], resources: [reports]}]
---
apiVersion: v1
kind: Service
metadata: {name: empty, namespace: trust}
spec: {selector: {app: hook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: empty.trust.example, labels: {step: later}}
webhooks:
  - name: empty.trust.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 10
    clientConfig: {service: {namespace: trust, name: empty}}
    rules: [{apiGroups: [trust.example], apiVersions: ["*"], operations: [CREATE], resources: [reports]}]
