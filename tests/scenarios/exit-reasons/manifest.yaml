{apiVersion: v1, kind: Namespace, metadata: {name: reasons}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: watcher, namespace: reasons}}
---
{apiVersion: v1, kind: Secret, metadata: {name: keys, namespace: reasons}, stringData: {tls.key: none}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unset, namespace: reasons}
spec:
  selector: {matchLabels: {app: unset}}
  template:
    metadata: {labels: {app: unset}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [sh, -c, ': "${DATABASE_URL:?}"; exec sleep infinity']
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: read-only, namespace: reasons}
spec:
  selector: {matchLabels: {app: read-only}}
  template:
    metadata: {labels: {app: read-only}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [sh, -ec, "mkdir -p /tmp/cache; exec sleep infinity"]
          securityContext: {readOnlyRootFilesystem: true}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: locked-out, namespace: reasons}
spec:
  selector: {matchLabels: {app: locked-out}}
  template:
    metadata: {labels: {app: locked-out}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext: {runAsUser: 1001}
      volumes: [{name: keys, secret: {secretName: keys, defaultMode: 256}}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [sh, -ec, "cat /keys/tls.key >/dev/null; exec sleep infinity"]
          volumeMounts: [{name: keys, mountPath: /keys}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: watcher, namespace: reasons, labels: {step: later}}
spec:
  selector: {matchLabels: {app: watcher}}
  template:
    metadata: {labels: {app: watcher}}
    spec:
      terminationGracePeriodSeconds: 1
      serviceAccountName: watcher
      hostNetwork: true   # so that its calls do not depend on how the host filters its bridges
      volumes: [{name: programs, hostPath: {path: /var/lib/lab}}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [sh, -ec, "/lab/loader /lab/kubectl get configmaps >/dev/null; exec sleep infinity"]
          volumeMounts: [{name: programs, mountPath: /lab, readOnly: true}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: well, namespace: reasons}
spec:
  selector: {matchLabels: {app: well}}
  template:
    metadata: {labels: {app: well}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext: {runAsUser: 1001, fsGroup: 1001}
      volumes: [{name: keys, secret: {secretName: keys, defaultMode: 256}}, {name: tmp, emptyDir: {}}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [sh, -ec, ': "${DATABASE_URL:?}"; mkdir -p /tmp/cache; cat /keys/tls.key >/dev/null; exec sleep infinity']
          env: [{name: DATABASE_URL, value: "postgres://app:hunter2@db.example/shop"}]
          securityContext: {readOnlyRootFilesystem: true}
          volumeMounts: [{name: keys, mountPath: /keys}, {name: tmp, mountPath: /tmp}]
