# The custom resources are in steps.sh. Some hold the password hunter2, which no recording may have.
{apiVersion: v1, kind: Namespace, metadata: {name: certificates}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: gitops}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: serverless}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: secret-sync}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: portal, namespace: certificates, labels: {step: later}}
spec:
  selector: {matchLabels: {app: portal}}
  template:
    metadata: {labels: {app: portal}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: portal, image: "lab.invalid/busybox:1", command: [sleep, infinity], volumeMounts: [{name: tls, mountPath: /tls}]}
      volumes: [{name: tls, secret: {secretName: portal-tls}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: resize-00002-deployment, namespace: serverless, labels: {step: later}}
spec:
  selector: {matchLabels: {app: resize}}
  template:
    metadata: {labels: {app: resize}}
    spec:
      terminationGracePeriodSeconds: 2
      containers: [{name: user-container, image: "lab.invalid/absent:1", imagePullPolicy: Never}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: external-secrets, namespace: secret-sync}
spec:
  replicas: 0
  selector: {matchLabels: {app.kubernetes.io/name: external-secrets}}
  template:
    metadata: {labels: {app.kubernetes.io/name: external-secrets}}
    spec:
      terminationGracePeriodSeconds: 2
      containers: [{name: operator, image: "lab.invalid/busybox:1", command: [sleep, infinity]}]
