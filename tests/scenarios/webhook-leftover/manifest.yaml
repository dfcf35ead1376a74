{apiVersion: v1, kind: Namespace, metadata: {name: functions}}
---
apiVersion: v1
kind: Service
metadata: {name: webhook, namespace: functions}
spec: {selector: {app: webhook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: webhook.functions.example}
webhooks:
  - name: webhook.functions.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 2
    clientConfig: {service: {namespace: functions, name: webhook}}
    rules: [{apiGroups: ["functions.example"], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [services, routes]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: validation.functions.example}
webhooks:
  - name: validation.functions.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 2
    clientConfig: {service: {namespace: functions, name: webhook}}
    rules: [{apiGroups: ["functions.example"], apiVersions: ["*"], operations: [CREATE, UPDATE, DELETE], resources: [services, routes]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: config.functions.example}
webhooks:
  - name: config.functions.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 2
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: functions}}
    clientConfig: {service: {namespace: functions, name: webhook}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [configmaps]}]
