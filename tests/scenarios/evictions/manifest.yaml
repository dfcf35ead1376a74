{apiVersion: v1, kind: Namespace, metadata: {name: evictions}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: thumbnails, namespace: evictions}
spec:
  selector: {matchLabels: {app: thumbnails}}
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: scratch, emptyDir: {sizeLimit: 1Mi}}]
      containers:
        - name: thumbnails
          image: lab.invalid/busybox:1
          command: [sh, -c, 'head -c "$BYTES" /dev/zero >/scratch/data; exec sleep infinity']
          env: [{name: BYTES, value: "0"}]
          volumeMounts: [{name: scratch, mountPath: /scratch}]
          readinessProbe: {exec: {command: [sh, -c, 'test "$BYTES" = 0']}, timeoutSeconds: 10}
