{apiVersion: v1, kind: Namespace, metadata: {name: policy}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: rules, namespace: policy}
spec: {storageClassName: gp3, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Service
metadata: {name: gate, namespace: policy}
spec: {selector: {app: gate}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gate, namespace: policy}
spec:
  selector: {matchLabels: {app: gate}}
  template:
    metadata: {labels: {app: gate}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: rules}}]
      containers:
        - name: gate
          image: lab.invalid/busybox:1
          command: [sh, -c, "touch /tmp/up; exec nc -ll -p 8443 -e nc 10.99.0.1 8441"]
          readinessProbe: {exec: {command: [test, -e, /tmp/up]}, periodSeconds: 5}
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: gate.policy.example}
webhooks:
  - name: gate.policy.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 2
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}
    clientConfig: {service: {namespace: policy, name: gate}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: shop, labels: {step: later}}
spec:
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: checkout, image: "lab.invalid/busybox:1"}
