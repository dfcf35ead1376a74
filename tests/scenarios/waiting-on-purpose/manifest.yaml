{apiVersion: v1, kind: Namespace, metadata: {name: queued}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: nightly, namespace: queued}
spec:
  template:
    spec:
      restartPolicy: Never
      schedulingGates: [{name: example.com/queue}]
      containers: [{name: nightly, image: "lab.invalid/busybox:1"}]
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: filler}, value: -1000}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: filler, namespace: queued}
spec:
  selector: {matchLabels: {app: filler}}
  template:
    metadata: {labels: {app: filler}}
    spec:
      terminationGracePeriodSeconds: 2
      priorityClassName: filler
      containers:
        - name: filler
          image: lab.invalid/busybox:1
          resources: {requests: {cpu: "4000"}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: scratch, namespace: queued}
spec: {storageClassName: on-demand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
