{apiVersion: v1, kind: Namespace, metadata: {name: audit}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: checks.audit.example}
webhooks:
  - name: labels.audit.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 2
    clientConfig: {service: {namespace: audit, name: gone}}
    rules: [{apiGroups: ["audit.example"], apiVersions: ["*"], operations: [CREATE], resources: [reports]}]
  - name: remote.audit.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 2
    clientConfig: {url: "https://127.0.0.1:1/hunter2"}
    rules: [{apiGroups: ["audit.example"], apiVersions: ["*"], operations: [CREATE], resources: [reports]}]
