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
metadata: {name: config.functions.example, labels: {step: later}}
webhooks:
  - name: config.functions.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 2
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: functions}}
    clientConfig: {service: {namespace: functions, name: webhook}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [configmaps]}]
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: operator, namespace: functions}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: operator, namespace: functions}
rules: [{apiGroups: [""], resources: [configmaps], verbs: [create]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: operator, namespace: functions}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: operator}
subjects: [{kind: ServiceAccount, name: operator, namespace: functions}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: functions, labels: {step: later}}
spec:
  selector: {matchLabels: {app: operator}}
  template:
    metadata: {labels: {app: operator, lab.invalid/logs: read}}
    spec:
      terminationGracePeriodSeconds: 2
      serviceAccountName: operator
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: operator
          image: lab.invalid/busybox:1
          command:
            - /lab/operator
            - non rbac manifest
            - /api/v1/namespaces/functions/configmaps
            - '{"metadata": {"name": "config-defaults"}}'
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
